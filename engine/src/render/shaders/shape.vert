#version 450
#include "frame.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(pow(inColor.rgb, vec3(1 / 2.2)), inColor.a);
    gl_Position = frame.viewProjection * vec4(inPosition, 1);
    gl_Position.z *= 1.004; // A little nearer, to show on the surface that it marks.
}
