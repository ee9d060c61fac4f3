#version 450
#include "cascade.glsl"
#include "frame.glsl"
#include "instance.glsl"

// One draw fills every cascade: each instance says which it goes to.
void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    uv = inUv;
    castInto(inTint.xyz, float(inIndices.y), position);
}
