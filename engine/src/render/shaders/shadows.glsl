#ifndef SHADOWS_GLSL
#define SHADOWS_GLSL

#include "frame.glsl"

// Reads the sun's shadow map, in a fragment shader.

layout(set = 2, binding = 0) uniform sampler2DShadow shadowMap;

// 0 in the middle of a cascade, 1 at its rim.
float outwardIn(vec4 cascade, vec2 inLight) {
    vec2 offset = abs(inLight - cascade.xy) * cascade.z;
    return max(offset.x, offset.y);
}

float shadowTap(vec2 uv, float depth) {
    return textureLod(shadowMap, vec3(uv, depth), 0);
}

float shadowFrom(vec4 cascade, float index, vec3 inLight, vec3 normalInLight) {
    // Looking up from a little off the surface keeps it from shading itself, and does not part a shadow from its foot.
    vec3 point = inLight + normalInLight * cascade.w * 1.6;
    vec2 uv = (point.xy - cascade.xy) * cascade.z * vec2(0.5, -0.5) + 0.5;
    uv.x = (uv.x + index) * frame.shadowMap.y;
    float depth = max(point.z + frame.shadowMap.w * (0.01 + cascade.w * 0.5), 0);
#ifdef FINE
    // A smooth 5x5 kernel from nine filtered taps (Ignacio Castaño's weights).
    vec2 texel = vec2(frame.shadowMap.y, 1) / frame.shadowMap.z;
    vec2 corner = floor(uv / texel + 0.5);
    vec2 inside = uv / texel + 0.5 - corner;
    vec2 weights[3] = vec2[](4 - 3 * inside, vec2(7), 1 + 3 * inside);
    vec2 offsets[3] = vec2[]((3 - 2 * inside) / weights[0] - 2, (3 + inside) / 7, inside / weights[2] + 2);
    float sum = 0;
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            sum += weights[x].x * weights[y].y *
                   shadowTap((corner - 0.5 + vec2(offsets[x].x, offsets[y].y)) * texel, depth);
        }
    }
    return sum / 144;
#else
    return shadowTap(uv, depth);
#endif
}

// 1 in full sun, 0 in shadow.
float sunReach(vec3 position, vec3 normal) {
    const float rim = 0.985;
    vec3 inLight = (frame.toLight * vec4(position, 1)).xyz;
    vec3 normalInLight = mat3(frame.toLight) * normal;

    // Choosing without a variable index is several times quicker in software. Unused entries repeat the last cascade.
    float last = frame.shadowMap.x - 1;
    vec4 cascade = frame.cascades[3];
    vec4 next = cascade;
    float index = last;
    for (int i = 2; i >= 0; --i) {
        bool holds = outwardIn(frame.cascades[i], inLight.xy) < rim;
        cascade = holds ? frame.cascades[i] : cascade;
        next = holds ? frame.cascades[i + 1] : next;
        index = holds ? min(i, last) : index;
    }
    float leaving = smoothstep(0.86, rim, outwardIn(cascade, inLight.xy));
    if (leaving == 1) {
        return 1;
    }
    float reach = shadowFrom(cascade, index, inLight, normalInLight);
#ifdef FINE
    if (leaving > 0 && index < last && outwardIn(next, inLight.xy) < rim) {
        return mix(reach, shadowFrom(next, index + 1, inLight, normalInLight), leaving);
    }
#endif
    return index < last ? reach : mix(reach, 1, leaving);
}

#endif
