// An old television: a curved glass, scan lines and dark corners.
vec4 effect(vec2 uv) {
    vec2 centred = uv * 2.0 - 1.0;
    centred *= 1.0 + 0.06 * centred.yx * centred.yx;
    vec2 inside = 1.0 - smoothstep(0.98, 1.0, abs(centred));
    float lines = 0.88 + 0.12 * cos(centred.y * 120.0 * 3.14159);
    float corners = 1.0 - 0.22 * dot(centred, centred);
    return vec4(smooth_source(centred * 0.5 + 0.5).rgb * inside.x * inside.y * lines * corners, 1.0);
}
