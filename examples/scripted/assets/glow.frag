vec4 effect(vec2 uv) { return source(uv) * vec4(1.3, 1.2, 0.8, 1.0); }
