#ifndef CASCADE_GLSL
#define CASCADE_GLSL

#include "frame.glsl"

// What a vertex shader hands to shadow.frag.

layout(location = 0) out vec2 uv;

out gl_PerVertex {
    vec4 gl_Position;
    float gl_ClipDistance[2];
};

// Puts a point in one cascade's square of the map, and clips it at that square's sides.
void castInto(vec3 window, float cascade, vec3 position) {
    vec3 inLight = (frame.toLight * vec4(position, 1)).xyz;
    vec2 inWindow = (inLight.xy - window.xy) * window.z;
    gl_ClipDistance[0] = 1 + inWindow.x;
    gl_ClipDistance[1] = 1 - inWindow.x;
    gl_Position = vec4((inWindow.x + 1 + 2 * cascade) * frame.shadowMap.y - 1, inWindow.y, min(inLight.z, 1), 1);
}

#endif
