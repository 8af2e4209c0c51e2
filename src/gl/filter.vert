// One triangle that covers the whole sheet. A scissor cuts it to what is wanted.

void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); }
