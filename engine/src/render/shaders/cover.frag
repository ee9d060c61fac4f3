#version 450
#include "frame.glsl"
#include "light.glsl"
#include "shadows.glsl"
#include "tone.glsl"

layout(location = 0) centroid in vec3 place;
layout(location = 1) centroid in vec3 albedo;
layout(location = 2) centroid in vec4 air;
layout(location = 3) centroid in vec4 footing;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 light = grassLight(place, footing, albedo, sunReach(place, footing.xyz));
    outColor = vec4(toneMap(light * air.a + air.rgb), 1);
}
