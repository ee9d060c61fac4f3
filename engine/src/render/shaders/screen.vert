#version 450

layout(location = 0) out vec2 uv;

// One triangle that covers the viewport, behind everything.
void main() {
    uv = vec2(gl_VertexIndex & 2, (gl_VertexIndex << 1) & 2);
    gl_Position = vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1);
}
