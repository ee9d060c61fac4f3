#version 450
#include "air.glsl"
#include "frame.glsl"

layout(location = 0) in vec2 fromCamera;
layout(location = 0) out vec2 place;
layout(location = 1) out vec4 air;

void main() {
    place = frame.camera.xz + fromCamera;
    vec3 position = vec3(place.x, -groundDip(length(fromCamera)), place.y);
    air = airBefore(position);
    gl_Position = frame.viewProjection * vec4(position, 1);
}
