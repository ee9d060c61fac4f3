#version 450
#include "air.glsl"
#include "frame.glsl"
#include "instance.glsl"
#include "light.glsl"
#include "quick.glsl"
#include "tone.glsl"

void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    vec3 albedo = inColor.rgb * inTint.rgb;
    float shine = inSurface.y * 2;
    passQuick(position, normal, surfaceLight(position, normal, albedo, inSurface.x, shine, inSurface.z * 8, 1),
              surfaceLight(position, normal, albedo, inSurface.x, shine, inSurface.z * 8, 0));
}
