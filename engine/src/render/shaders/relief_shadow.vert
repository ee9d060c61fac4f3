#version 450
#include "cascade.glsl"
#include "frame.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inShape;

layout(std140, set = 1, binding = 1) uniform Cascade {
    ivec4 cascade;
};

// A little inside the ground that is seen, which then never shades itself where the sun grazes it.
void main() {
    uv = vec2(0);
    vec4 window = frame.cascades[cascade.x];
    vec3 normal = vec3(inShape.x, sqrt(max(1 - dot(inShape.xy, inShape.xy), 0)), inShape.y);
    castInto(window.xyz, float(cascade.x), inPosition - normal * (0.03 + 2 * window.w));
}
