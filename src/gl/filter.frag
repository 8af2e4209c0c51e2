// One pass of a filter. The rules are those of draw/sheet_filters.hpp, and the steps are those of
// filter_painter.hpp.

uniform int step_number;
uniform sampler2D picture;
uniform sampler2D other;
// The first and the last texel of the picture that may be read.
uniform ivec4 limits;
uniform ivec4 wholes;
uniform vec4 numbers[5];
uniform int weights[17];
// Two swaps in each.
uniform uvec4 swaps[128];

out vec4 result;

ivec2 here;

vec4 read(ivec2 texel) { return texelFetch(picture, clamp(texel, limits.xy, limits.zw), 0); }
vec4 read_other() { return texelFetch(other, here, 0); }
vec4 levels(vec4 color) { return floor(color * 255.0 + 0.5); }
vec4 unpacked(uint pixel) { return vec4(uvec4(pixel) >> uvec4(16u, 8u, 0u, 24u) & 255u) / 255.0; }

vec4 recolored(vec4 color) {
    vec4 straight = vec4(color.rgb / max(color.a, 1.0 / 255.0), color.a);
    vec4 made = clamp(mat4(numbers[0], numbers[1], numbers[2], numbers[3]) * straight + numbers[4], 0.0, 1.0);
    return color.a == 0.0 ? vec4(0.0) : vec4(made.rgb * made.a, made.a);
}

vec4 swapped(vec4 color) {
    for (int index = 0; index < wholes.x; ++index) {
        uvec2 swap = (index & 1) == 0 ? swaps[index / 2].xy : swaps[index / 2].zw;
        if (levels(unpacked(swap.x) * color.a) == levels(color)) {
            return unpacked(swap.y) * color.a;
        }
    }
    return color;
}

vec4 thickened() {
    vec4 most = vec4(0.0);
    for (int tap = -wholes.z; tap <= wholes.z; ++tap) {
        most = max(most, read(here + wholes.xy * tap));
    }
    return most;
}

vec4 weighed() {
    vec4 sum = vec4(0.0);
    for (int tap = -wholes.z; tap <= wholes.z; ++tap) {
        sum += read(here + wholes.xy * tap) * float(weights[abs(tap)]);
    }
    return sum / 256.0;
}

// Squares are stored one further right and down, as those before the frame's corner are needed too.
vec4 shrunk(int side) {
    vec4 sum = vec4(0.0);
    for (int index = 0; index < side * side; ++index) {
        sum += read((here - 1) * side + ivec2(index % side, index / side));
    }
    return sum / float(side * side);
}

vec4 stretched(int side) {
    vec2 place = gl_FragCoord.xy / float(side) + 0.5;
    ivec2 first = ivec2(place);
    vec2 share = fract(place);
    return mix(mix(read(first), read(first + ivec2(1, 0)), share.x),
               mix(read(first + ivec2(0, 1)), read(first + 1), share.x), share.y);
}

vec4 light_of(vec4 color) {
    float brightest = max(max(color.r, color.g), color.b);
    float above = max(floor(brightest * 255.0 + 0.5) - float(wholes.x), 0.0);
    return vec4(color.rgb, brightest) * min(floor(above * float(wholes.y) / 256.0), 255.0) / 255.0;
}

float facing() {
    vec2 way = mat2(numbers[0]) * (gl_FragCoord.xy - numbers[1].xy);
    vec3 normal = (levels(read_other()).rgb - 128.0) / 127.0;
    return clamp(normal.x * way.x - normal.y * way.y + normal.z, 0.0, 2.0);
}

void main() {
    here = ivec2(gl_FragCoord.xy);
    switch (step_number) {
        case 0: result = recolored(read(here)); break;
        case 1: result = swapped(read(here)); break;
        case 2: result = unpacked(uint(wholes.z)) * read(here - wholes.xy).a; break;
        case 3: result = thickened(); break;
        case 4: result = weighed(); break;
        case 5: result = shrunk(wholes.x); break;
        case 6: result = stretched(wholes.x); break;
        case 7: result = light_of(read(here)); break;
        case 8: result = read(here) + read_other() * (1.0 - read(here).a); break;
        case 9: result = read(here) + read_other() * float(wholes.x) / 256.0; break;
        default: result = read(here) * facing();
    }
}
