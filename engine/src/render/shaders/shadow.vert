#version 450
#include "frame.glsl"
#include "instance.glsl"

layout(location = 0) out vec2 uv;

out gl_PerVertex {
    vec4 gl_Position;
    float gl_ClipDistance[2];
};

// One draw fills every cascade: each instance goes to its own square of the map, and is clipped at that square's sides.
void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    vec3 inLight = (frame.toLight * vec4(position, 1)).xyz;
    vec2 inWindow = (inLight.xy - inTint.xy) * inTint.z;
    uv = inUv;
    gl_ClipDistance[0] = 1 + inWindow.x;
    gl_ClipDistance[1] = 1 - inWindow.x;
    gl_Position =
        vec4((inWindow.x + 1 + 2 * float(inIndices.y)) * frame.shadowMap.y - 1, inWindow.y, min(inLight.z, 1), 1);
}
