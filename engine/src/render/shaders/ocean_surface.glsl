#ifndef OCEAN_SURFACE_GLSL
#define OCEAN_SURFACE_GLSL

#include "ocean.glsl"

// The shape of the sea within a pixel. What is too small for the pixel becomes roughness, so nothing sparkles far off.

layout(set = 2, binding = 1) uniform sampler2D ripples; // See rippleImage().

struct Surface {
    vec2 slope;
    vec2 rippleSlope; // the small waves' part of it
    float roughness;  // the variance of the slopes that are not shown
    float height;     // in wave heights, about -0.5..0.5
    float crest;      // how sharp a crest it is, in standard deviations
    float trail;      // the same, a moment ago
    float gust;       // -0.5..0.5, in patches many waves wide
    float blotch;     // the same, a few metres wide
    float speckle;    // the same, smaller still
    float spark;      // how steep the smallest ripples that show are: they are what catches the sun
    float detail;     // log2 of the metres that a pixel covers
};

// xy: the slope in the world; z: the share of the ripples that this mipmap has lost; w: blotches.
vec4 rippleLayer(int layer, vec2 rest, float detail) {
    vec3 axis = ocean.rippleAxes[layer].xyz;
    vec2 across = vec2(axis.y, -axis.x);
    float mipmap = detail + ocean.rippleShifts[layer].z;
    vec4 texel = vec4(0);
    if (mipmap < 6) {
        vec2 uv = vec2(dot(rest, across), dot(rest, axis.xy)) * axis.z + ocean.rippleShifts[layer].xy;
        texel = (textureLod(ripples, uv, mipmap) - 0.5) * min(6 - mipmap, 1);
    }
    return vec4((across * texel.x + axis.xy * texel.y) * 6, smoothstep(1, 5, mipmap), texel.w);
}

Surface surfaceAt(vec2 rest, vec3 toEye, float distance) {
    float across = distance * ocean.screen.z;
    float along = across / (abs(toEye.y) + 0.015);
    vec2 away = toEye.xz * inversesqrt(dot(toEye.xz, toEye.xz) + 1e-6);

    Surface here;
    here.detail = mix(log2(across), log2(along), 0.52);
    vec4 small = rippleLayer(1, rest, here.detail);
    vec4 middling = rippleLayer(2, rest, here.detail);
#ifdef QUICK
    vec4 tiny = vec4(0, 0, 0.5, 0);
#else
    vec4 tiny = rippleLayer(0, rest, here.detail);
#endif
    vec4 broad = rippleLayer(3, rest, here.detail);
    here.gust = broad.w;
    here.blotch = middling.w;
    here.speckle = small.w;
#ifdef QUICK
    here.spark = dot(small.xy, small.xy) * 0.5 + small.z * 0.3;
#else
    here.spark = dot(tiny.xy, tiny.xy) * 0.6 + tiny.z * (dot(small.xy, small.xy) * 0.5 + small.z * 0.3);
#endif

    vec2 slope = vec2(0);
    vec3 sums = vec3(0);
    here.roughness = 0;
    for (int i = 0; i < 2; ++i) {
        FourWaves four = ocean.waves[i];
        vec4 turns = turnsAt(four, rest - frame.camera.xz);
        vec4 turnsAPixel = abs(four.turnsX * away.x + four.turnsZ * away.y) * along + four.perMetre * across;
        vec4 kept = clamp(1.3 - 3 * turnsAPixel, 0, 1);
        vec4 sine = sineOfTurns(turns) * kept;
        vec4 cosine = sineOfTurns(turns + 0.25) * kept;
        // Gusts favour one wave here and another there, which hides that there are only eight.
        vec4 favoured =
            cosine *
            max(1 + (i == 0 ? vec4(0, 1, -1.5, 2) * broad.w : vec4(-3, 3, -3, 3) * (i * middling.w + broad.w)), 0);
        slope += vec2(dot(favoured, four.slopeX), dot(favoured, four.slopeZ));
        sums += vec3(dot(sine, four.amplitude), dot(sine, four.crest),
                     dot(sine, four.trailSine) + dot(cosine, four.trailCosine));
        here.roughness += 0.3 * dot(1 - kept * kept, four.slopeX * four.slopeX + four.slopeZ * four.slopeZ);
    }
    here.height = sums.x * ocean.water.y;
    here.crest = sums.y;
    here.trail = sums.z;

    float strength = ocean.water.w * clamp(1 + 2 * here.gust + 0.12 * here.crest, 0.35, 1.7);
    here.rippleSlope =
        (tiny.xy + small.xy + middling.xy * (0.55 + 0.35 * small.z) + broad.xy * 0.6 * small.z) * strength;
    here.roughness += 0.5 * strength * strength * (0.55 * tiny.z + small.z + 0.6 * middling.z);
    here.slope = slope / max(1 - 0.7 * here.crest * ocean.deepColor.w, 0.4) + here.rippleSlope;
    return here;
}

#endif
