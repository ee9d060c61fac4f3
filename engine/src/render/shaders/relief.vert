#version 450
#include "air.glsl"
#include "frame.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inShape; // xy: the normal's X and Z; z: crest
layout(location = 0) out vec2 place;
layout(location = 1) out vec4 air;
layout(location = 2) out vec4 relief;

void main() {
    place = inPosition.xz;
    relief = vec4(inShape, inPosition.y);
    vec3 position = inPosition - vec3(0, groundDip(distance(place, frame.camera.xz)), 0);
    air = airBefore(position);
    gl_Position = frame.viewProjection * vec4(position, 1);
}
