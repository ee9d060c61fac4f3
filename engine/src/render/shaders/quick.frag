#version 450

layout(set = 2, binding = 0) uniform sampler2DShadow shadowMap; // Two cascades.

layout(location = 0) in vec4 inSun;
layout(location = 1) in vec3 inShade;
layout(location = 2) in vec4 inShadows;
layout(location = 0) out vec4 outColor;

void main() {
    bool isNear = max(abs(inShadows.x), abs(inShadows.y)) < 0.985;
    vec2 point = isNear ? inShadows.xy : inShadows.zw;
    float sun = isNear ? 0 : smoothstep(0.86, 0.985, max(abs(point.x), abs(point.y)));
    if (sun < 1 && inSun.rgb != inShade) {
        sun = max(sun,
                  textureLod(shadowMap, vec3(point * vec2(0.25, -0.5) + vec2(isNear ? 0.25 : 0.75, 0.5), inSun.w), 0));
    }
    outColor = vec4(mix(inShade, inSun.rgb, sun), 1);
}
