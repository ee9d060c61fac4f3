#version 450
#include "air.glsl"
#include "frame.glsl"
#include "tone.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inOffset;
layout(location = 2) in vec4 inColor;
layout(location = 0) out vec2 offset;
layout(location = 1) out vec4 color;

void main() {
    offset = inOffset;
    gl_Position = frame.viewProjection * vec4(inPosition, 1);
#ifdef LIT
    vec4 air = airBefore(inPosition);
    vec3 light = inColor.rgb * (frame.skyLight.rgb + frame.sunLight.rgb * 0.6);
    color = vec4(toneMap(light * air.a + air.rgb), inColor.a);
#else
    color = vec4(pow(inColor.rgb, vec3(1 / 2.2)), inColor.a);
    gl_Position.z *= 1.004; // A little nearer, to show on the surface that it marks.
#endif
}
