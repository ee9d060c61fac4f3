#version 450
#include "air.glsl"
#include "frame.glsl"

layout(location = 0) in vec2 fromCamera;
layout(location = 0) out vec2 place;
layout(location = 1) out vec4 air;

void main() {
    place = frame.camera.xz + fromCamera;
    // A hair below zero, so that a floor tile laid at y = 0 lies on top.
    vec3 position = vec3(place.x, -0.002 - 1e-4 * length(fromCamera), place.y);
    air = airBefore(position);
    gl_Position = frame.viewProjection * vec4(position, 1);
}
