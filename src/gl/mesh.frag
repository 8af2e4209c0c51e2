// Colours one pixel of a mesh.

centroid in vec2 texel;
in vec4 color;

uniform sampler2D page;
// Corner and size. The size is zero without a picture.
uniform vec4 source;
uniform bool filtered;

out vec4 result;

void main() {
    // With several samples, a colour may be worked out beyond its triangle.
    result = clamp(color, 0.0, 1.0);
    if (source.z > 0.0) {
        vec2 inside = source.xy + clamp(filtered ? texel : floor(texel) + 0.5, vec2(0.5), source.zw - 0.5);
        result *= filtered ? textureLod(page, inside / vec2(textureSize(page, 0)), 0.0) : texelFetch(page, ivec2(inside), 0);
    }
}
