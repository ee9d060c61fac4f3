#version 450
#include "frame.glsl"

#include "air.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 0) out vec3 place;
layout(location = 1) out vec3 albedo;
layout(location = 2) out vec4 air;

void main() {
    // A plant sinks into the ground before it reaches the distance at which it is no longer drawn.
    float away = distance(frame.camera.xyz, vec3(inPosition.x, 0, inPosition.z)) / (inColor.a * frame.wind.w);
    place = inPosition;
    place.y = place.y * (1 - smoothstep(0.7, 1, away)) - 0.01;
    place.xz += windAt(inPosition).xz * max(place.y - 0.05, 0) * 0.45;
    albedo = inColor.rgb * inColor.rgb;
    air = airBefore(place);
    gl_Position = frame.viewProjection * vec4(place, 1);
}
