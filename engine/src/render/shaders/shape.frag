#version 450

layout(location = 0) in vec2 offset;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 outColor;

void main() {
    outColor = vec4(color.rgb, color.a * (1 - smoothstep(0.1, 1, dot(offset, offset))));
}
