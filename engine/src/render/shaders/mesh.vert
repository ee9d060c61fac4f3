#version 450
#include "air.glsl"
#include "frame.glsl"
#include "instance.glsl"

layout(location = 0) out vec4 placeAndOcclusion;
layout(location = 1) out vec4 normalAndShine;
layout(location = 2) out vec4 color;
layout(location = 3) out vec4 air;
layout(location = 4) out vec3 uvAndGlow;

void main() {
    vec3 position;
    vec3 normal;
    placeVertex(position, normal);
    placeAndOcclusion = vec4(position, inSurface.x);
    normalAndShine = vec4(normal, inSurface.y * 2);
    color = inColor * inTint;
    air = airBefore(position);
    uvAndGlow = vec3(inUv, inSurface.z * 8);
    gl_Position = frame.viewProjection * vec4(position, 1);
}
