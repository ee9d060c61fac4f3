#version 450

layout(std140, set = 1, binding = 0) uniform Screen {
    vec2 clipPerPixel;
};

layout(location = 0) in vec2 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec4 inColor;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main() {
    uv = inUv;
    color = inColor;
    gl_Position = vec4((inPosition * clipPerPixel - 1) * vec2(1, -1), 0, 1);
}
