uniform vec4 color;
uniform float time;

vec4 effect(vec2 uv) {
    vec2 across = vec2(1.0 / source_size.x, 0.0);
    vec2 down = vec2(0.0, 1.0 / source_size.y);
    float near = source(uv + across).a + source(uv - across).a + source(uv + down).a + source(uv - down).a;
    vec4 here = source(uv);
    return here + color * min(near, 1.0) * (1.0 - here.a) * (0.75 + 0.25 * sin(time * 6.0));
}
