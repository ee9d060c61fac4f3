#version 450
#include "air.glsl"
#include "light.glsl"
#include "ocean_foam.glsl"
#include "ocean_hull.glsl"
#include "shadows.glsl"
#include "tone.glsl"

layout(set = 2, binding = 3) uniform sampler2D shoreMap; // See ShoreMap.
#ifndef QUICK
layout(set = 2, binding = 4) uniform sampler2D clouds;
layout(set = 2, binding = 5) uniform sampler2D below;
layout(set = 2, binding = 6) uniform sampler2D mirror;
#endif

layout(location = 0) centroid in vec3 position;
layout(location = 1) centroid in vec2 rest;
layout(location = 2) centroid in vec4 air;
layout(location = 0) out vec4 outColor;

const vec3 kUp = vec3(0, 1, 0);
const vec3 kSand = vec3(0.62, 0.54, 0.34);
const vec3 kFoam = vec3(0.86, 0.9, 0.92);
const vec3 kAbsorbed = vec3(0.75, 0.22, 0.2); // 1/m

bool isInDryHull() {
    bool inside = false;
    for (int i = 0; i < int(ocean.shallowColor.w); ++i) {
        vec3 local = vec4(position, 1) * ocean.dryHulls[i];
        inside = inside || (abs(local.z) < 1 && abs(local.x) < hullWidth(local.z) && abs(local.y - 0.4) < 1.6);
    }
    return inside;
}

// x: metres of water over the bed; y: metres to the shore.
vec2 shoreAt(vec2 place) {
    vec2 uv = place * ocean.shoreMap.xy + ocean.shoreMap.zw;
    vec2 shore = ocean.shore.xy;
    if (ocean.shoreMap.x > 0) {
        shore = min(shore, textureLod(shoreMap, uv, 0).xy + vec2(ocean.shore.z, 0));
    }
    return vec2(shore.x + position.y - ocean.water.x, shore.y);
}

// The sky's gradient is drawn tighter, so that a sunset gives gold and blue rather than the brown between them.
vec3 skyIn(vec3 direction, float roughness) {
    float toward = max(dot(direction, frame.towardDisc.xyz), 0);
    toward *= toward;
    toward *= toward;
    float rise = smoothstep(0.05, 0.7 + 0.3 * toward, pow(direction.y, frame.zenith.w));
    vec3 sky = mix(frame.horizon.rgb, frame.zenith.rgb + frame.skyLight.rgb * 0.3, rise);
    float cover = frame.sky.x * frame.sky.x * frame.sky.x;
#ifndef QUICK
    vec2 onDome = direction.xz / (direction.y + 0.32) * 0.23 + vec2(0.8, 0.5) * -frame.wind.z; // As sky.frag has it.
    float thickness = textureLod(clouds, onDome, 0).r - mix(0.78, 0.12, frame.sky.x);
    cover = mix(smoothstep(-0.05, 0.2, thickness) * min(frame.sky.x * 20, 1), cover, min(0.65 + roughness * 60, 1));
#endif
    vec3 cloud = mix(frame.cloudShade.rgb, frame.cloudLit.rgb, 0.45);
    return mix(sky, cloud, cover * smoothstep(0.01, 0.16, direction.y)) +
           frame.discColor.rgb * (frame.horizon.w * 0.6 * toward * toward * toward);
}

// The share of a light that facets of this roughness send to the eye: Cox and Munk's glitter.
float glint(vec3 toLight, vec3 toEye, vec2 slope, float roughness) {
    vec3 halfway = normalize(toLight + toEye);
    vec2 miss = halfway.xz / max(halfway.y, 0.05) + slope;
    float grazing = 1 - dot(halfway, toEye);
    float squared = grazing * grazing;
    float fresnel = 0.02 + 0.98 * squared * squared * grazing;
    return fresnel * exp(-dot(miss, miss) / (2 * roughness)) / (8 * roughness * (abs(toEye.y) + 0.15));
}

// Flashes and fires: what they add to the light on the water, and their streaks in it.
void addPointLights(vec3 toEye, Surface here, inout vec3 light, inout vec3 glints) {
    if (hasPointLights()) {
        for (uvec2 left = lightsNear(position); left != uvec2(0);) {
            vec3 toLight;
            vec3 arriving = takeLight(left, position, toLight);
            light += arriving * (0.3 + 0.7 * max(toLight.y, 0));
            glints += arriving * (0.02 + 4 * min(glint(toLight, toEye, here.slope, here.roughness + 0.008), 2));
        }
    }
}

void main() {
#ifdef DRY
    if (isInDryHull()) {
        discard;
    }
#endif
    float distance = length(frame.camera.xyz - position);
    vec3 toEye = (frame.camera.xyz - position) / distance;
    Surface here = surfaceAt(rest, toEye, distance);
    vec3 normal = normalize(vec3(-here.slope.x, 1, -here.slope.y));

    float sun = sunReach(position + vec3(here.rippleSlope.x, 0, here.rippleSlope.y) * 1.5, kUp);
    float facing = max(dot(normal, frame.towardSun.xyz), 0);
    vec3 lamps = vec3(0);
    float glitter = glint(frame.towardSun.xyz, toEye, here.slope, here.roughness * 0.7 + 0.0035);
    glitter = min(glitter, 3) * (0.14 + 1.6 * smoothstep(0.25, 1.8, here.spark * min(glitter * 2, 1)));
    vec3 glints = frame.sunLight.rgb * (sun * min(frame.discColor.w * 0.1 + 0.1, 1) * glitter);
    addPointLights(toEye, here, lamps, glints);
    vec3 light = frame.skyLight.rgb + frame.fillLight.rgb * 0.4 + lamps;
    vec3 inWater = light + frame.sunLight.rgb * (max(mix(frame.towardSun.y, facing, 1.5), 0.08) * (0.3 + 0.7 * sun));

    vec2 shore = shoreAt(position.xz);
    float marked = markedFoam(position.xz);
    float foam = max(max(marked, whitecaps(here)), surf(here, shore.x, shore.y));

    // Deep blue, turquoise over a shelf, and then sand. Steep coasts get a fringe of shallows too.
    float depth = max(min(shore.x, 1 + shore.y * (0.25 + 0.012 * shore.y)), 0);
    vec3 body =
        mix(ocean.deepColor.rgb * max(1 + here.height * 0.8, 0.4), ocean.shallowColor.rgb * 0.85, exp(-depth * 0.2));
    body = mix(body, kSand * exp(-kAbsorbed * depth), exp(-depth * 0.75)) * inWater;

    // Light that has come through a crest, and that bubbles under foam throw back.
    float behind = 0.5 - 0.5 * dot(toEye.xz, frame.towardSun.xz);
    float thin = smoothstep(-0.15, 0.6, here.height + here.crest * 0.07) *
                 clamp(0.45 + dot(normal.xz, toEye.xz) * 3, 0, 1.3) * (1 - toEye.y * 0.85);
    body +=
        ocean.shallowColor.rgb *
        (thin * (light * 0.36 + frame.sunLight.rgb * (sun * (0.04 + 0.2 * behind * behind))) + inWater * foam * 0.3);

    // Seen from above, water mirrors too little to show its ripples, so they shade its own colour. Cloud greys it.
    float leaning = dot(here.rippleSlope, toEye.xz + frame.towardSun.xz * 0.4 - ocean.wind.xy * 0.2);
    body *=
        1 + 0.3 * clamp(leaning * 7, -1, 1.5) + 0.16 * smoothstep(0.04, 0.06, leaning) * fadeOut(-3, -1, here.detail);
    body = mix(body, dot(body, vec3(0.2, 0.55, 0.25)) * vec3(0.6, 1.15, 1.15), 0.42 * smoothstep(0.6, 1, frame.sky.x));

    // A rough sea turns the faces of its waves to the eye, and shows the sky from higher up.
    float tilt = sqrt(here.roughness);
    float steep = clamp(dot(normal, toEye), 0, 1);
    steep = sqrt(steep * steep + here.roughness * 2.5 + 0.002);
    vec3 mirrored = reflect(-toEye, normal);
    mirrored.y = abs(mirrored.y) * 1.2 + tilt * 2 + 0.02;
    vec3 reflected = skyIn(normalize(mirrored), here.roughness);
    float grazing = max(1 - steep, 0);
    float fresnel = 0.03 + 0.8 * grazing * grazing * grazing * grazing * grazing;

#ifndef QUICK
    vec2 onScreen = gl_FragCoord.xy * ocean.screen.xy;
    vec2 bend = vec2(dot(here.slope, normalize(frame.right.xyz).xz), dot(here.slope, toEye.xz));
    vec4 sunken = textureLod(below, onScreen + bend * (0.25 / (distance + 8)), 0);
    if (sunken.a > 0) {
        float under = max(position.y - ocean.water.x + kDeepestSeen - sunken.a, 0);
        float path = under * (1 + 0.6 * (1 - abs(toEye.y)));
        body = mix(body, sunken.rgb * exp(-kAbsorbed * path) * (0.6 + 0.4 * sun),
                   exp(-path * 0.38) * min(sunken.a * 0.2, 1));
        foam = max(foam, 0.7 - under * 3);
    }
    vec4 neighbours = textureLod(mirror, onScreen + bend * vec2(0.035, -0.13) * (0.55 + 25 / (distance + 25)), 0);
    reflected = reflected * (1 - 0.85 * neighbours.a) + neighbours.rgb * 0.85;
    glints *= 1 - neighbours.a;
    fresnel += 0.05 * neighbours.a;
#endif

    vec3 color = mix(body, reflected, fresnel) + glints;
    if (foam > 0.02) {
        vec3 onFoam = light + frame.sunLight.rgb * (sun * (0.2 + 0.8 * facing));
        color = mix(color, kFoam * onFoam, foamCover(foam, laceAt(rest, here), here.detail));
    }
    if (!gl_FrontFacing) {
        color = mix(ocean.shallowColor.rgb * inWater * 0.3, frame.skyLight.rgb * 1.5,
                    smoothstep(0.45, 0.8, -dot(normal, toEye)));
    }
    outColor = vec4(toneMap(color * air.a + air.rgb), 1);
}
