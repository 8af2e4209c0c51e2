uniform float time;

vec4 effect(vec2 uv) {
    return source(uv + vec2(0.006 * sin(uv.y * 90.0 + time * 3.0), 0.0));
}
