#ifndef INSTANCE_GLSL
#define INSTANCE_GLSL

#include "frame.glsl"

// The inputs of a model's vertex, and where its instance and skeleton put it.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec4 inNormal;
layout(location = 3) in vec4 inColor;
layout(location = 4) in vec4 inSurface; // occlusion, shine / 2, glow / 8, sway
layout(location = 5) in mat3x4 inRows;
layout(location = 8) in vec4 inTint;
layout(location = 9) in uvec2 inIndices; // first joint, cascade

#ifdef SKINNED
layout(location = 10) in uvec4 inJoints;
layout(location = 11) in vec4 inWeights;

layout(std430, set = 0, binding = 0) readonly buffer Joints {
    mat3x4 joints[];
};
#endif

void placeVertex(out vec3 position, out vec3 normal) {
    position = inPosition;
    normal = inNormal.xyz;
#ifdef SKINNED
    uvec4 index = inJoints + inIndices.x;
    mat3x4 skin = joints[index.x] * inWeights.x + joints[index.y] * inWeights.y;
    if (inWeights.z + inWeights.w > 0) {
        skin += joints[index.z] * inWeights.z + joints[index.w] * inWeights.w;
    }
    position = vec4(position, 1) * skin;
    normal = vec4(normal, 0) * skin;
#endif
    position = vec4(position, 1) * inRows;
    if (inSurface.w > 0) {
        position += windAt(position) * inSurface.w;
    }

    // The cofactors carry a normal through any scale; a mirror turns them inside out.
    vec3 x = inRows[0].xyz;
    vec3 y = inRows[1].xyz;
    vec3 z = inRows[2].xyz;
    normal = normalize(normal * mat3(cross(y, z), cross(z, x), cross(x, y))) * sign(dot(x, cross(y, z)));
}

#endif
