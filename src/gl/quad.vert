// Places one quad of a command, and works out which texel lies under each of its pixels. The rules are
// those of draw/commands.hpp, and the layout of the input is in quad.hpp.

// A stamp (draw/stamp.hpp) has only the first two, with its edges as its bounds.
layout(location = 0) in uvec4 tethys_bounds_and_source;
layout(location = 1) in uvec2 tethys_tint_and_how;
layout(location = 2) in uvec4 tethys_place;
layout(location = 3) in uvec2 tethys_place_origin;

// Left, top, right and bottom while stamps are drawn, and otherwise zero.
uniform vec4 tethys_stamp_clip;
uniform uvec4 tethys_stamp_places[64];
uniform vec2 tethys_frame_size;
uniform bool tethys_multisampled;
uniform vec4 tethys_planes[32];
uniform ivec2 tethys_palettes[32];
uniform highp usampler2D tethys_tile_data;

// Left, top, right and bottom.
flat out vec4 tethys_box;
// Corner and size.
flat out vec4 tethys_source;
// At a distance d from the box's corner lies the texel `start + mat2(steps) * d` of the source.
flat out vec2 tethys_start;
flat out vec4 tethys_steps;
flat out vec4 tethys_tint;
// The slot, or -1 for none; whether to filter; 1 to leave out pixels beyond the source, or 2 for a box; and
// 1 for a linear gradient, or 2 for a radial one.
flat out ivec4 tethys_reading;
// A box's half size, radius and thickness. Its own coordinates stand in for texels.
flat out vec4 tethys_outline;
// Scale and origin.
flat out vec4 tethys_gradient;
flat out float tethys_skew;

const uint fill = 0u;
const uint blit = 1u;
const uint warp = 2u;
const uint rounded_box = 3u;

// In pixels. It settles a centre that lies exactly between two texels, whatever the rounding.
const float nudge = 1.0 / 2048.0;

vec2 corner;
vec2 position;

vec2 halves(uint word) { return vec2(word & 0xFFFFu, word >> 16u); }
bool bit(uint word, uint index) { return (word >> index & 1u) != 0u; }

// Draws only `box`, which may be empty.
void cover(vec4 box) {
    tethys_box = vec4(max(box.xy, tethys_box.xy), min(box.zw, tethys_box.zw));
    position = mix(tethys_box.xy, max(tethys_box.zw, tethys_box.xy), corner);
}

// `start` and `steps` count texels as they lie after the flips.
void read_flipped(vec2 start, mat2 steps, bvec3 flip) {
    vec2 texels = flip.z ? tethys_source.wz : tethys_source.zw;
    vec2 direction = 1.0 - 2.0 * vec2(flip.xy);
    start = texels * vec2(flip.xy) + start * direction;
    vec4 both = vec4(steps[0] * direction, steps[1] * direction);
    tethys_start = flip.z ? start.yx : start;
    tethys_steps = flip.z ? both.yxwz : both;
}

// Stretches the source over `size` pixels from `origin`.
void read_stretched(vec2 origin, vec2 size, vec2 shift, bvec3 flip) {
    vec2 per_pixel = (flip.z ? tethys_source.wz : tethys_source.zw) / size;
    read_flipped((tethys_box.xy - origin + shift) * per_pixel, mat2(per_pixel.x, 0.0, 0.0, per_pixel.y), flip);
}

// Centres lie at multiples of 1 / (2 * size) texels, so half of that moves none but those on a boundary.
void read_snapped(vec2 origin, vec2 size, bvec3 flip) {
    read_stretched(origin, size, 0.25 / (flip.z ? tethys_source.wz : tethys_source.zw), flip);
}

void place_warp(uint how) {
    mat2 forward = mat2(uintBitsToFloat(tethys_place));
    vec2 origin = uintBitsToFloat(tethys_place_origin);
    mat2 steps = inverse(forward);
    vec2 per_pixel = abs(steps[0]) + abs(steps[1]);
    tethys_start = steps * (tethys_box.xy - origin) + nudge * min(per_pixel, 1.0);
    tethys_steps = vec4(steps[0], steps[1]);
    tethys_reading.yz = ivec2(bit(how, 6u), !tethys_multisampled);

    // Without multisampling the quad is too large, and each pixel decides for itself as on the CPU.
    vec2 margin = tethys_multisampled ? vec2(0.0) : per_pixel / 2.0;
    vec2 size = tethys_source.zw + 2.0 * margin;
    vec2 box = tethys_box.zw - tethys_box.xy;
    if (determinant(forward) == 0.0 || max(per_pixel.x, per_pixel.y) > 32768.0) {
        position = vec2(0.0);
    } else if (tethys_multisampled || abs(determinant(forward)) * size.x * size.y < box.x * box.y) {
        position = origin + forward * (corner * size - margin);
    }
}

void read_brush(uint how) {
    tethys_reading.w = int(how >> 3u & 3u);
    tethys_reading.x = tethys_reading.w == 0 ? -1 : tethys_palettes[how >> 8u].y;
    tethys_gradient = tethys_planes[how >> 8u];
    tethys_skew = intBitsToFloat(tethys_palettes[how >> 8u].x);
    tethys_source.zw = vec2(256.0, 1.0);
}

void place_box() {
    float slant = uintBitsToFloat(tethys_bounds_and_source.w);
    float level = sqrt(1.0 - slant * slant);
    mat2 steps = mat2(level, -slant, slant, level);
    vec2 center = uintBitsToFloat(tethys_place.xy);
    tethys_outline = uintBitsToFloat(uvec4(tethys_place.zw, tethys_place_origin));
    tethys_start = steps * (tethys_box.xy - center);
    tethys_steps = vec4(steps[0], steps[1]);
    tethys_reading.z = 2;

    vec2 size = 2.0 * tethys_outline.xy + 3.0;
    vec2 box = tethys_box.zw - tethys_box.xy;
    if (size.x * size.y < box.x * box.y) {
        position = center + (corner - 0.5) * size * steps;
    }
}

uvec4 tile_data(int texel) { return texelFetch(tethys_tile_data, ivec2(texel & 1023, texel >> 10), 0); }

void place_tile(uint how) {
    ivec2 run = ivec2(tethys_bounds_and_source.zw);
    // Each byte of the second word in turn, with its sign.
    ivec4 lattice = ivec4(run.y) << ivec4(24, 16, 8, 0) >> 24;
    ivec2 cell = ivec2(gl_VertexID / 4 % lattice.z, gl_VertexID / 4 / lattice.z);
    int index = (run.x >> 16) + cell.x * lattice.x + cell.y * lattice.y;
    uint code = cell.y < lattice.w ? tile_data((run.x & 0xFFFF) * 64 + index / 4)[index & 3] : 0u;
    if (code == 0u) {
        position = vec2(0.0);
        return;
    }

    vec4 plane = tethys_planes[how >> 8u];
    ivec2 palette = tethys_palettes[how >> 8u];
    int entry = palette.x + 2 * int(code & 0x3FFFFFFu);
    uvec4 picture = tile_data(entry);
    vec4 offset_and_size = uintBitsToFloat(tile_data(entry + 1));
    tethys_source = vec4(halves(picture.x), halves(picture.y));
    tethys_reading.x = palette.y >> 3 * int(picture.z) & 7;

    bvec3 flip = bvec3(bit(code, 31u), bit(code, 30u), bit(code, 29u));
    float turn = radians(60.0) * float(code >> 26u & 7u);
    vec2 size = flip.z ? offset_and_size.wz : offset_and_size.zw;
    vec2 anchor = uintBitsToFloat(tethys_place_origin) + mat2(uintBitsToFloat(tethys_place)) * vec2(cell);
    vec2 top_left = anchor + offset_and_size.xy - vec2(0.0, size.y);
    vec2 margin = turn == 0.0 ? vec2(0.0) : (length(size) + 2.0 - size) / 2.0;

    // Tiles that touch give this the same number for the edge that they share, so no seam can open.
    vec4 edges = vec4(top_left - margin, top_left + size + margin) * plane.xyxy + plane.zwzw;
    vec4 snapped = floor(edges + 0.5);
    cover(picture.y == 0u ? vec4(0.0) : snapped);

    if (turn != 0.0) {
        vec2 texels = flip.z ? tethys_source.wz : tethys_source.zw;
        vec2 per_unit = texels / size;
        mat2 steps = mat2(vec2(cos(turn), -sin(turn)) * per_unit / plane.x, vec2(sin(turn), cos(turn)) * per_unit / plane.y);
        read_flipped(texels / 2.0 + steps * (tethys_box.xy - (edges.xy + edges.zw) / 2.0), steps, flip);
        tethys_reading.z = 1;
    } else if (bit(how, 6u)) {
        read_stretched(edges.xy, size * plane.xy, vec2(-nudge), flip);
    } else {
        read_snapped(snapped.xy, snapped.zw - snapped.xy, flip);
    }
}

bvec3 flip_of(uint how) { return bvec3(bit(how, 3u), bit(how, 4u), bit(how, 5u)); }

void place_stamp(uint how) {
    uint spot = tethys_stamp_places[how >> 10u][how >> 8u & 3u];
    vec4 edges = vec4(halves(tethys_bounds_and_source.x), halves(tethys_bounds_and_source.y)).xzyw - 16384.0;
    tethys_source.xy += halves(spot & 0x1FFFFFFFu);
    tethys_reading.x = int(spot >> 29u);
    tethys_box = tethys_stamp_clip;
    cover(edges);
    read_snapped(edges.xy, edges.zw - edges.xy, flip_of(how));
}

void main() {
    uint how = tethys_tint_and_how.y;
    uint kind = how & 7u;
    vec2 top_left = halves(tethys_bounds_and_source.x);
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);

    tethys_box = vec4(top_left, top_left + halves(tethys_bounds_and_source.y));
    tethys_source = vec4(halves(tethys_bounds_and_source.z), halves(tethys_bounds_and_source.w));
    tethys_start = vec2(0.0);
    tethys_steps = vec4(0.0);
    tethys_tint = vec4(uvec4(tethys_tint_and_how.x) >> uvec4(16u, 8u, 0u, 24u) & 255u) / 255.0;
    tethys_reading = ivec4(how >> 8u, 0, 0, 0);
    tethys_outline = vec4(0.0);
    tethys_gradient = vec4(0.0);
    tethys_skew = 0.0;
    cover(tethys_box);

    if (tethys_stamp_clip.z > 0.0) {
        place_stamp(how);
    } else if (kind > rounded_box) {
        place_tile(how);
    } else if (gl_VertexID >= 4) {
        // A command that is one quad shares its draw call with runs of tiles.
        position = vec2(0.0);
    } else if (kind == blit) {
        read_snapped(vec2(ivec2(tethys_place.xy)), vec2(tethys_place.zw), flip_of(how));
    } else if (kind == warp) {
        place_warp(how);
    } else {
        read_brush(how);
        if (kind == rounded_box) {
            place_box();
        }
    }
    gl_Position = vec4(position / tethys_frame_size * 2.0 - 1.0, 0.0, 1.0);
}
