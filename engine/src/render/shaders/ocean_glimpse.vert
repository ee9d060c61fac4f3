#version 450
#include "instance.glsl"
#include "light.glsl"
#include "ocean.glsl"

// A model as the sea shows it: under the surface, or mirrored in it. It is lit plainly, at its vertices.

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 light;
layout(location = 2) out vec2 uv;

void main() {
    vec3 normal;
    placeVertex(position, normal);
    light = surfaceLight(position, normal, inColor.rgb * inTint.rgb, inSurface.x, 0, inSurface.z * 8, 0.85);
    uv = inUv;
    vec3 shown = position;
#ifdef MIRROR
    shown.y = 2 * surfaceOver(position.xz) - position.y;
#endif
    gl_Position = frame.viewProjection * vec4(shown, 1);
}
