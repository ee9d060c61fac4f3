#version 450

layout(location = 0) in vec4 inPlace; // xy: its middle in the window, -1..1; zw: a metre along it
layout(location = 1) in vec4 inShape; // xy: metres from its middle to its edges; z: a hull's collar; w: 1 for a hull
layout(location = 2) in vec4 inStyle; // x: strength; y: hollow; z: window
layout(location = 0) out vec2 offset;
layout(location = 1) flat out vec4 shape;
layout(location = 2) flat out vec2 style;

void main() {
    offset = (vec2(gl_VertexIndex & 1, gl_VertexIndex >> 8) * 2 - 1) * inShape.xy;
    shape = inShape;
    style = inStyle.xy;
    vec2 point = inPlace.xy + vec2(inPlace.w, -inPlace.z) * offset.x + inPlace.zw * offset.y;
    gl_Position = vec4((point.x + 2 * inStyle.z - 2) / 3, -point.y, 0, 1);
}
