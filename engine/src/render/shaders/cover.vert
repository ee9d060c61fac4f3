#version 450
#include "air.glsl"
#include "frame.glsl"
#include "light.glsl"
#include "tone.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec4 inColor;

#ifdef QUICK
#include "quick.glsl"
#else
layout(location = 0) out vec3 outPlace;
layout(location = 1) out vec3 outAlbedo;
layout(location = 2) out vec4 outAir;
#endif

void main() {
    // A plant sinks into the ground before it reaches the distance at which it is no longer drawn.
    float away = distance(frame.camera.xyz, vec3(inPosition.x, 0, inPosition.z)) / (inColor.a * frame.wind.w);
    vec3 place = inPosition;
    place.y = place.y * (1 - smoothstep(0.7, 1, away)) - 0.01;
    place.xz += windAt(inPosition).xz * max(place.y - 0.05, 0) * 0.45;
    vec3 albedo = inColor.rgb * inColor.rgb;
#ifdef QUICK
    passQuick(place, vec3(0, 1, 0), grassLight(place, albedo, 1), grassLight(place, albedo, 0));
#else
    outPlace = place;
    outAlbedo = albedo;
    outAir = airBefore(place);
    gl_Position = frame.viewProjection * vec4(place, 1);
#endif
}
