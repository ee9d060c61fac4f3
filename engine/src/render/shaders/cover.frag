#version 450
#include "frame.glsl"

#include "light.glsl"
#include "tone.glsl"

layout(location = 0) centroid in vec3 place;
layout(location = 1) centroid in vec3 albedo;
layout(location = 2) centroid in vec4 air;
layout(location = 0) out vec4 outColor;

// Lit as the ground is, whichever way a blade faces, so that a meadow reads as one soft surface. Tips catch a low sun.
void main() {
    const vec3 normal = vec3(0, 1, 0);
    float facing = mix(frame.towardSun.y, max(frame.towardSun.y, 0.55), min(place.y * 5, 1));
    vec3 sun = frame.sunLight.rgb * facing * sunReach(place, normal);
    vec3 light = albedo * (sun + ambientLight(normal) + pointLight(place, normal));
    outColor = vec4(toneMap(light * air.a + air.rgb), 1);
}
