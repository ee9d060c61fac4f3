#ifndef OCEAN_GLSL
#define OCEAN_GLSL

#include "frame.glsl"

// The waves of OceanWaves, a component for each. Angles are in turns and measured from under the camera, where the CPU
// has worked them out in double precision.
struct FourWaves {
    vec4 turnsX; // a metre
    vec4 turnsZ;
    vec4 phase;
    vec4 perMetre; // 1 / length
    vec4 amplitude;
    vec4 sidewaysX;
    vec4 sidewaysZ;
    vec4 slopeX;
    vec4 slopeZ;
    vec4 crest;     // times the sines: how sharp a crest this is, in standard deviations
    vec4 trailSine; // with trailCosine: the same, a moment ago
    vec4 trailCosine;
};

// OceanUniforms.h fills it.
layout(std140, set = STAGE_SET, binding = 1) uniform Ocean {
    FourWaves waves[2];
    vec4 grid;      // x: metres of exact surface; y: growth of a cell a metre beyond; z: the eye's height; w: top crest
    vec4 water;     // x: level; y: 1 / wave height; z: gale, 0..1; w: slope of ripples
    vec4 deepColor; // w: how far the usual crest is squeezed
    vec4 shallowColor; // w: number of dry hulls
    vec4 wind;         // xy: its way; z: the surf's cycle; w: a slow cycle
    vec4 screen;       // xy: 1 / pixels; z: a pixel's size 1 m ahead
    vec4 shoreMap;     // xy: scale; zw: shift. All 0 without a seabed.
    vec4 shore;        // x: greatest depth; y: greatest distance from land; z: rise of the level since the map was made
    vec4 rippleAxes[4];   // xy: the way that a layer runs; z: tiles a metre
    vec4 rippleShifts[4]; // xy: how far it has slid; z: its mipmap for a pixel 1 m wide
    vec4 foamWindows[3];  // xy: middle; z: 1 / half side
    mat3x4 dryHulls[16];  // into -1..1 along each axis
}
ocean;

// The sine of so many turns, to 0.0001. It is the same on every device, and far quicker than sin() in software.
vec4 sineOfTurns(vec4 turns) {
    vec4 x = abs(fract(turns - 0.25) - 0.5) - 0.25;
    vec4 square = x * x;
    return x * (6.28128 + square * (-41.09525 + square * 73.58567));
}

vec4 turnsAt(FourWaves four, vec2 fromCamera) {
    return four.turnsX * fromCamera.x + four.turnsZ * fromCamera.y + four.phase;
}

float gridDistance(vec2 fromCamera) {
    return length(vec3(fromCamera, ocean.grid.z));
}

// How far the mesh carries the water that rests here. A wave fades out as the cells grow too wide to show it.
vec3 carriedBy(vec2 fromCamera) {
    float cell = max(gridDistance(fromCamera) - ocean.grid.x, 0) * ocean.grid.y;
    vec3 shift = vec3(0);
    for (int i = 0; i < 2; ++i) {
        vec4 turns = turnsAt(ocean.waves[i], fromCamera);
        vec4 kept = clamp(2 - cell * 5.5 * ocean.waves[i].perMetre, 0, 1);
        vec4 cosine = sineOfTurns(turns + 0.25) * kept;
        shift += vec3(dot(cosine, ocean.waves[i].sidewaysX), dot(sineOfTurns(turns) * kept, ocean.waves[i].amplitude),
                      dot(cosine, ocean.waves[i].sidewaysZ));
    }
    return shift;
}

// Roughly the surface's height over a place.
float surfaceOver(vec2 place) {
    vec2 fromCamera = place - frame.camera.xz;
    return ocean.water.x + carriedBy(fromCamera - carriedBy(fromCamera).xz).y;
}

// m. The picture of what lies below holds this plus each thing's height over the calm level, and 0 where there is none.
const float kDeepestSeen = 14;

#endif
