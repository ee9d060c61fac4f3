#ifndef QUICK_GLSL
#define QUICK_GLSL

#include "air.glsl"
#include "tone.glsl"

// Low quality works out the finished colours at the vertices, once in sun and once in shade, and leaves quick.frag only
// to choose between them. In software that is several times faster.

layout(location = 0) out vec4 inSun; // w: depth toward the sun
layout(location = 1) out vec3 inShade;
layout(location = 2) out vec4 inShadows; // xy: in the near cascade, -1..1; zw: in the far one

void passQuick(vec3 position, vec3 normal, vec3 sunlit, vec3 shaded) {
    vec4 air = airBefore(position);
    vec3 inLight = (frame.toLight * vec4(position, 1)).xyz;
    vec2 outward = abs(inLight.xy - frame.cascades[0].xy) * frame.cascades[0].z;
    float texel = mix(frame.cascades[0].w, frame.cascades[1].w, smoothstep(0.7, 1, max(outward.x, outward.y)));
    inLight += mat3(frame.toLight) * normal * texel * 1.6;

    inSun = vec4(toneMap(sunlit * air.a + air.rgb), max(inLight.z + frame.shadowMap.w * (0.01 + texel * 0.5), 0));
    inShade = toneMap(shaded * air.a + air.rgb);
    inShadows = vec4((inLight.xy - frame.cascades[0].xy) * frame.cascades[0].z,
                     (inLight.xy - frame.cascades[1].xy) * frame.cascades[1].z);
    gl_Position = frame.viewProjection * vec4(position, 1);
}

#endif
