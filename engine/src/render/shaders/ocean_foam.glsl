#ifndef OCEAN_FOAM_GLSL
#define OCEAN_FOAM_GLSL

#include "ocean_surface.glsl"

// How much foam there is, 0..1, from each of its causes; and the lace that this amount makes.

layout(set = 2, binding = 2) uniform sampler2D foamMap; // See FoamMap.h.

// From 1 at `full` down to 0 at `gone`.
float fadeOut(float full, float gone, float x) {
    return 1 - smoothstep(full, gone, x);
}

float outwardOf(vec4 window, vec2 place) {
    vec2 offset = abs(place - window.xy) * window.z;
    return max(offset.x, offset.y);
}

float foamIn(vec4 window, float index, vec2 place) {
    vec2 uv = (place - window.xy) * window.z * 0.5 + 0.5;
    return textureLod(foamMap, vec2((uv.x + index) / 3, uv.y), 0).r;
}

// Wakes, splashes and hulls.
float markedFoam(vec2 place) {
    const float rim = 0.98;
    bool near = outwardOf(ocean.foamWindows[0], place) < rim;
    bool middle = outwardOf(ocean.foamWindows[1], place) < rim;
    float index = near ? 0 : middle ? 1 : 2;
    vec4 window = near ? ocean.foamWindows[0] : middle ? ocean.foamWindows[1] : ocean.foamWindows[2];
    float leaving = smoothstep(0.82, rim, outwardOf(window, place));
    float amount = foamIn(window, index, place);
#ifndef QUICK
    if (leaving > 0 && index < 2) {
        return mix(amount, foamIn(near ? ocean.foamWindows[1] : ocean.foamWindows[2], index + 1, place), leaving);
    }
#endif
    return index < 2 ? amount : amount * (1 - leaving);
}

// The sharpest crests break, and leave thinner foam behind them. A gale marbles the whole sea with it.
float whitecaps(Surface here) {
    float breaks = mix(3.3, 1.1, ocean.water.z) - here.gust * 1.4 - here.blotch * 2 - here.speckle * 1.6;
    // A crest is level; its front, where the wave runs downhill, is clear.
    float downhill = -dot(here.slope - 0.5 * here.rippleSlope, ocean.wind.xy);
    float onTop = fadeOut(0.02, 0.11, downhill) * mix(0.45, 1, smoothstep(-0.12, -0.01, downhill));
    float fresh = smoothstep(breaks - 0.3, breaks + 0.7, here.crest) * onTop;
    float old = smoothstep(breaks - 1.5, breaks + 0.9, here.trail);
    float veins = fadeOut(0, 0.06, abs(here.blotch + here.speckle * 0.3)) * smoothstep(-1.2, 1, here.trail) *
                  smoothstep(0.6, 1, ocean.water.z) * fadeOut(-1, 1, here.detail);
    return max(fresh * 0.92, max(old * 0.36, veins * 0.34)) * min(ocean.water.z * 8, 1);
}

// A wash at the water's edge, and lines that roll in towards it with a sharp front and a long tail.
float surf(Surface here, float depth, float fromShore) {
    float reach = 9 + 14 * ocean.water.z;
    float bent = fromShore + here.blotch * 7;
    float line = fract(bent / (reach * 0.55) + here.gust * 3 + ocean.wind.z);
    float rolling = mix(0.4, smoothstep(0, 0.07, line) * (1 - line) * (1 - line), fadeOut(0, 2.5, here.detail));
    rolling *= fadeOut(reach * 0.2, reach * 1.3, bent);
    return max(rolling * 0.85, max(0.85 - max(depth, 0) * 1.3, 0.6 * fadeOut(0, reach * 0.4, bent)));
}

// 0 in the holes of the lace and 1 on its threads. It is drawn out along the wind, and ripples tug at it.
float laceAt(vec2 rest, Surface here) {
    vec2 point = vec2(dot(rest, vec2(ocean.wind.y, -ocean.wind.x)), dot(rest, ocean.wind.xy) * 0.75);
    point += here.rippleSlope * 0.35 + here.blotch * 1.5;
    float lace = textureLod(ripples, point / 13 + vec2(0, -ocean.wind.w), here.detail + 4.3).b;
#ifndef QUICK
    float fine = textureLod(ripples, point.yx / 3.7 + vec2(ocean.wind.w * 3, 0), here.detail + 6.1).b;
    lace += (fine - 0.5) * 0.36;
#endif
    return lace;
}

// The share of a pixel that is white. As the lace grows too fine to see, this becomes the amount itself.
float foamCover(float amount, float lace, float detail) {
    float excess = lace - 1.05 + amount * 1.25;
    float crisp = (0.22 * smoothstep(-0.3, 0.1, excess) + 0.78 * smoothstep(0, 0.3, excess)) * min(amount * 3, 1);
    return mix(crisp, amount * amount * (1.7 - 0.7 * amount), smoothstep(-2, 1.5, detail));
}

#endif
