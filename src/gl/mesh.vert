// Places one corner of a mesh. Its layout is that of Corner, in draw/triangles.hpp.

layout(location = 0) in uvec4 place_and_texel;
layout(location = 1) in uint packed_color;

uniform vec2 frame_size;

// So that with several samples it still lies inside the triangle, and a tile reads none of its neighbours.
centroid out vec2 texel;
out vec4 color;

void main() {
    // A quarter of the way to the next step settles a centre that lies on an edge, whichever rule the driver has.
    vec2 position = (vec2(ivec2(place_and_texel.xy)) - 0.75) / 256.0;
    texel = uintBitsToFloat(place_and_texel.zw);
    color = vec4(uvec4(packed_color) >> uvec4(16u, 8u, 0u, 24u) & 255u) / 255.0;
    gl_Position = vec4(position / frame_size * 2.0 - 1.0, 0.0, 1.0);
}
