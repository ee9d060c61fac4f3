#version 450
#include "air.glsl"
#include "frame.glsl"
#include "light.glsl"
#include "tone.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inFooting;

#ifdef QUICK
#include "quick.glsl"
#else
layout(location = 0) out vec3 outPlace;
layout(location = 1) out vec3 outAlbedo;
layout(location = 2) out vec4 outAir;
layout(location = 3) out vec4 outFooting;
#endif

void main() {
    // A plant sinks into the ground before it reaches the distance at which it is no longer drawn.
    vec3 root = inPosition - vec3(0, inFooting.w, 0);
    float away = distance(frame.camera.xyz, root) / (inColor.a * frame.wind.w);
    vec4 footing = vec4(inFooting.xyz, inFooting.w * (1 - smoothstep(0.7, 1, away)) - 0.01);
    vec3 place = root + vec3(0, footing.w, 0);
    place.xz += windAt(inPosition).xz * max(footing.w - 0.05, 0) * 0.45;
    vec3 albedo = inColor.rgb * inColor.rgb;
#ifdef QUICK
    passQuick(place, footing.xyz, grassLight(place, footing, albedo, 1), grassLight(place, footing, albedo, 0));
#else
    outPlace = place;
    outFooting = footing;
    outAlbedo = albedo;
    outAir = airBefore(place);
    gl_Position = frame.viewProjection * vec4(place, 1);
#endif
}
