// Colours one pixel of a quad. A user's code follows this text, so all that is not meant for it starts
// with tethys_.

flat in vec4 tethys_box;
flat in vec4 tethys_source;
flat in vec2 tethys_start;
flat in vec4 tethys_steps;
flat in vec4 tethys_tint;
flat in ivec4 tethys_reading;
flat in vec4 tethys_outline;
flat in vec4 tethys_gradient;
flat in float tethys_skew;

uniform sampler2D tethys_slots[8];

out vec4 tethys_color;

// Never reads beyond the source, which has neighbours on its sheet and in the atlas.
vec4 tethys_read_from(sampler2D page, vec2 texel, bool filtered) {
    vec2 inside = tethys_source.xy + clamp(filtered ? texel : floor(texel) + 0.5, vec2(0.5), tethys_source.zw - 0.5);
    return filtered ? textureLod(page, inside / vec2(textureSize(page, 0)), 0.0) : texelFetch(page, ivec2(inside), 0);
}

// An array of samplers takes only constant indices.
vec4 tethys_read(vec2 texel, bool filtered) {
    switch (tethys_reading.x) {
        case 0: return tethys_read_from(tethys_slots[0], texel, filtered);
#ifndef TETHYS_EFFECT
        case 1: return tethys_read_from(tethys_slots[1], texel, filtered);
        case 2: return tethys_read_from(tethys_slots[2], texel, filtered);
        case 3: return tethys_read_from(tethys_slots[3], texel, filtered);
        case 4: return tethys_read_from(tethys_slots[4], texel, filtered);
        case 5: return tethys_read_from(tethys_slots[5], texel, filtered);
        case 6: return tethys_read_from(tethys_slots[6], texel, filtered);
        case 7: return tethys_read_from(tethys_slots[7], texel, filtered);
#endif
    }
    return vec4(1.0);
}

#ifdef TETHYS_EFFECT
vec2 source_size;
vec4 source(vec2 uv) { return tethys_read(uv * tethys_source.zw, tethys_reading.y != 0); }
vec4 smooth_source(vec2 uv) { return tethys_read(uv * tethys_source.zw, true); }
vec4 effect(vec2 uv);
#endif

bool tethys_within(vec2 point, vec2 low, vec2 high) {
    return all(greaterThanEqual(point, low)) && all(lessThan(point, high));
}

vec2 tethys_place_on_ramp() {
    vec2 point = gl_FragCoord.xy - tethys_gradient.zw;
    vec2 away = point * tethys_gradient.xy + vec2(point.y * tethys_skew, 0.0);
    float place = tethys_reading.w == 2 ? length(away) : away.x + away.y;
    return vec2(clamp(place, 0.0, 1.0) * 255.0 + 0.5, 0.5);
}

float tethys_box_coverage(vec2 point) {
    vec2 beyond = abs(point) - (tethys_outline.xy - tethys_outline.z);
    float depth = tethys_outline.z + 0.5 - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    return clamp(depth, 0.0, 1.0) - clamp(depth - tethys_outline.w, 0.0, 1.0);
}

void main() {
    vec2 texel = tethys_start + mat2(tethys_steps) * (gl_FragCoord.xy - tethys_box.xy);
#ifdef TETHYS_EFFECT
    source_size = tethys_source.zw;
    vec4 color = effect(texel / source_size);
#else
    vec4 color = tethys_read(tethys_reading.w == 0 ? texel : tethys_place_on_ramp(), tethys_reading.y != 0);
    if (tethys_reading.z == 2) {
        color *= tethys_box_coverage(texel);
    }
#endif
    bool covered = tethys_within(gl_FragCoord.xy, tethys_box.xy, tethys_box.zw) &&
                   (tethys_reading.z != 1 || tethys_within(texel, vec2(0.0), tethys_source.zw));
    tethys_color = covered ? color * tethys_tint : vec4(0.0);
}
