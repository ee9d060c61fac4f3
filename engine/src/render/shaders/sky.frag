#version 450
#include "air.glsl"
#include "frame.glsl"
#include "tone.glsl"

layout(set = 2, binding = 0) uniform sampler2D picture; // The noise, or the panorama.

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

const float kPi = 3.14159265;

vec3 hash(vec3 cell) {
    uvec3 bits = uvec3(ivec3(cell)) * 1664525u + 1013904223u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> 16u;
    bits += bits.yzx * bits.zxy;
    return vec3(bits >> 8u) / 16777216.0;
}

vec3 stars(vec3 direction) {
    vec3 point = direction * 70;
    vec3 luck = hash(floor(point));
    float nearness = max(1 - length(fract(point) - 0.2 - 0.6 * luck) * 6, 0);
    float twinkle = 0.8 + 0.2 * sin(frame.wind.x * 3 + luck.y * 40);
    return mix(vec3(0.7, 0.8, 1), vec3(1, 0.9, 0.75), luck.z) *
           (nearness * nearness * (0.3 + 5 * luck.x * luck.x * luck.x) * twinkle);
}

vec3 disc(vec3 direction) {
    vec3 offset = (direction - frame.towardDisc.xyz) / frame.towardDisc.w;
    float brightness = frame.discColor.w * (1 - smoothstep(0.85, 1, dot(offset, offset)));
    if (frame.sky.y > 0) {
        brightness *=
            0.35 +
            0.65 * smoothstep(0.4, 0.6, textureLod(picture, (offset.xy + offset.z) * 0.14, 0).b); // A moon's seas.
    }
    return frame.discColor.rgb * brightness;
}

// Clouds lie on a shallow dome. Where they thin toward the sun, or toward the top of the picture, they are lit.
vec3 withClouds(vec3 sky, vec3 direction) {
    vec2 onDome = direction.xz / (direction.y + 0.32);
    vec2 point = onDome * 0.23 + vec2(0.8, 0.5) * -frame.wind.z;
    vec2 towardLight = (frame.towardDisc.xz * 0.5 - direction.xz) * 0.011;
    vec4 here = textureLod(picture, point, 0);
    float threshold = mix(0.78, 0.12, frame.sky.x);
    if (here.r + 0.045 < threshold) {
        return sky;
    }
    float puffs = textureLod(picture, point * 2 + frame.wind.z * 0.7, 0).g - 0.5;
    float thickness = here.r + puffs * 0.09 - threshold;
    float thinning = here.r - textureLod(picture, point + towardLight, 0).r;
    float lit = clamp(0.62 + thinning * 5.5 + puffs * 0.35 - min(thickness, 0.25) * 1.7, 0, 1);
    vec3 cloud = mix(frame.cloudShade.rgb, frame.cloudLit.rgb, lit * lit) + sunGlow(direction) * frame.horizon.w * 0.6;
    return mix(sky, cloud,
               smoothstep(0, 0.06, thickness) * smoothstep(0.01, 0.16, direction.y) * min(frame.sky.x * 20, 1));
}

void main() {
    vec3 direction = normalize(frame.forward.xyz + frame.right.xyz * (uv.x * 2 - 1) + frame.up.xyz * (1 - uv.y * 2));
#ifdef PANORAMA
    vec2 point = vec2(atan(direction.x, -direction.z) / (2 * kPi) + 0.5 - frame.sky.z,
                      clamp(acos(direction.y) / kPi, 0.005, 0.995));
    vec3 sky = textureLod(picture, point, 0).rgb * frame.sky.w;
#else
    vec3 sky = skyGradient(direction) + sunGlow(direction) * frame.horizon.w;
    if (dot(direction, frame.towardDisc.xyz) > cos(frame.towardDisc.w * 1.1)) {
        sky += disc(direction);
    } else if (frame.sky.y > 0) {
        sky += stars(direction) * frame.sky.y * smoothstep(0, 0.3, direction.y);
    }
    sky = withClouds(sky, direction);
#endif
    vec3 upward = vec3(0, max(direction.y, 0), 0);
    sky = mix(sky, fogLight(direction), fogOpacity(upward, 600) * 0.5);
    sky = mix(horizonLight(direction), sky, smoothstep(0, 0.03, direction.y));

    float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372)))) - 0.5;
    outColor = vec4(toneMap(sky) + dither / 255, 1);
}
