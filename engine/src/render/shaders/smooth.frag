#version 450
#include "whole.glsl"

layout(set = 2, binding = 0) uniform sampler2D picture;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

// Blurs along edges and not across them, in the manner of FXAA's console form. Green stands in for brightness.
void main() {
    vec2 texel = vec2(dFdx(uv.x), dFdy(uv.y));
    vec3 center = texelFetch(picture, floorToInt(gl_FragCoord.xy), 0).rgb;
    vec2 slope = vec2(dFdx(center.g), dFdy(center.g));
    vec4 around = textureGather(picture, uv + texel * (0.5 - mod(floor(gl_FragCoord.xy), 2)) * -1, 1);
    slope += vec2(around.y + around.z - around.x - around.w, around.x + around.y - around.z - around.w) * 0.5;
    if (dot(slope, slope) > 0.003) {
        vec2 along = vec2(-slope.y, slope.x) * inversesqrt(dot(slope, slope)) * texel * 0.7;
        center = (center + textureLod(picture, uv + along, 0).rgb + textureLod(picture, uv - along, 0).rgb) / 3;
    }
    outColor = vec4(center, 1);
}
