#version 450
#include "frame.glsl"
#include "light.glsl"
#include "shadows.glsl"
#include "tone.glsl"

layout(set = 2, binding = 1) uniform sampler2D groundMap;
layout(set = 2, binding = 2) uniform sampler2D noise;

layout(location = 0) in vec2 place;
layout(location = 1) centroid in vec4 air;
#ifdef RELIEF
layout(location = 2) centroid in vec4 relief; // xy: the normal's X and Z; z: -1 in a hollow, 1 on a crest; w: height
#endif
layout(location = 0) out vec4 outColor;

const vec3 kPath = vec3(0.38, 0.25, 0.115);
const vec3 kMud = vec3(0.125, 0.078, 0.042);
const vec3 kStraw = vec3(0.5, 0.38, 0.11);

// GroundCover.cpp does the same sum for its tufts.
vec3 grassShade(vec4 broad) {
    vec3 patches = mix(vec3(0.66, 0.82, 0.9), vec3(1.45, 1.18, 0.95), smoothstep(0.3, 0.7, broad.b));
    return patches * (0.75 + 0.5 * broad.a);
}

#ifdef RELIEF
const vec3 kEarth = vec3(0.235, 0.145, 0.07);
const vec3 kRock = vec3(0.2, 0.18, 0.155);

vec3 dice(vec3 cell) {
    cell = fract(cell * vec3(0.1379, 0.1183, 0.0911));
    cell += dot(cell, cell.yzx + 27.61);
    return fract(cell.xxy * cell.yzz + cell.zyx * 7.3) - 0.5;
}

// Cuts space into angular stones. xyz: three numbers, -0.5..0.5, for the one round a point; w: 0 at its edge.
vec4 stoneAt(vec3 point) {
    vec3 first = floor(point - 0.5);
    vec3 own = vec3(0);
    vec2 nearest = vec2(9);
    for (int i = 0; i < 8; ++i) {
        vec3 cell = first + vec3(i & 1, (i >> 1) & 1, i >> 2);
        vec3 rolled = dice(cell);
        vec3 offset = cell + 0.5 + rolled * 0.7 - point;
        float squared = dot(offset, offset);
        own = squared < nearest.x ? rolled : own;
        nearest = vec2(min(nearest.x, squared), clamp(squared, nearest.x, nearest.y));
    }
    return vec4(own, nearest.y - nearest.x);
}

// Turf gives way to earth, and earth to crags. GroundCover.cpp stops its tufts at the same slope.
void bareSlope(inout vec3 albedo, inout vec3 normal, vec3 position, vec4 detail, float pixel) {
    float steep = 1 - normal.y + detail.a * 0.12 + detail.r * 0.05;
    if (steep < 0.1) {
        return;
    }
    albedo *= 1 + smoothstep(0.1, 0.2, steep) * vec3(0.3, 0, 0);
    if (steep < 0.15) {
        return;
    }
    // Seen from above, a cliff has no room for a pattern, so this one fills space. Its beds dip a little.
    vec4 stone = stoneAt(position * mat3(0.3, 0.06, 0.2, -0.1, 0.55, 0.05, -0.2, 0.05, 0.3));
    float softness = min(0.006 + pixel * 0.05, 0.05);
    float rocky = smoothstep(0.3 - softness, 0.3 + softness, steep + stone.z * 0.16);
    float crack = 1 - smoothstep(0, 0.05 + pixel * 0.3, stone.w);
    vec3 earth = kEarth * (0.7 + 0.3 * smoothstep(0.2, 0.24, steep) + detail.b * 0.4 + detail.g * 0.2);
    vec3 rock = kRock * (1 + stone.x * vec3(0.4, 0.3, 0.2)) * (1 - crack * 0.12 / (1 + pixel * 3));
    albedo = mix(albedo, mix(earth, rock, rocky), smoothstep(0.2 - softness, 0.2 + softness, steep));
    normal = normalize(normal + stone.yzx * (1.1 * rocky));
}
#endif

void main() {
    vec4 paint = textureLod(groundMap, place * frame.groundMap.xy + 0.5, 0);
    vec4 broad = textureLod(noise, place / 97, 0);

    // Detail fades with the size of a pixel, which does the work of mipmaps for far less.
    float pixel = abs(dFdy(place.x)) + abs(dFdy(place.y));
    vec4 detail = (textureLod(noise, place / 9.3, 0) - 0.5) / (1 + pixel * 2.5);
#ifdef FINE
    detail += (textureLod(noise, place.yx / 2.1, 0) - 0.5) * 0.55 / (1 + pixel * 25);
#endif

    // Crisp-edged blotches of darker clover and paler dry grass, as a painter would dab them on.
    float dabs =
        smoothstep(0.05, 0.075 + pixel, detail.b + (broad.r - 0.5) * 0.4) - smoothstep(0.1, 0.125 + pixel, detail.a);
    vec3 shade =
        grassShade(broad) * (1 + detail.b * vec3(0.4, 0.3, 0.2) + detail.g * 0.14 + dabs * vec3(0.16, 0.1, 0.04));
    vec3 albedo = frame.groundColor.rgb * mix(vec3(1), shade, 0.1 + 0.9 * frame.groundColor.w);
    if (paint.r + paint.g + paint.b > 0) {
        vec3 edges = paint.rgb + detail.aar * 0.55 * min(paint.rgb * 5, 1);
        float softness = min(0.02 + pixel * 0.3, 0.3);
        albedo = mix(albedo, kStraw * (1 + detail.g * 0.5), smoothstep(0.3, 0.7, edges.b) * 0.9);
        albedo *= 1 + paint.r * vec3(0.7, 0.15, 0.1); // Trodden grass yellows.
        albedo = mix(albedo, kPath * (0.68 + 0.3 * paint.r + 0.3 * broad.a + detail.b * 0.35 + detail.g * 0.12),
                     smoothstep(0.5 - softness, 0.5 + softness, edges.r));
        albedo = mix(albedo, kMud * (1.75 - 0.8 * paint.g + detail.r * 0.9),
                     smoothstep(0.42 - softness, 0.55 + softness, edges.g));
    }

#ifdef RELIEF
    vec3 normal = vec3(relief.x, sqrt(max(1 - dot(relief.xy, relief.xy), 0)), relief.y);
    vec3 position = vec3(place.x, relief.w, place.y);
    albedo *= 1 + relief.z * vec3(0.3, 0.17, 0.04); // Crests are dry, and hollows lush.
    // Where the sun grazes a slope its shadow map is coarse, so the light fades out before that shows.
    float reach =
        sunReach(position, normal) * smoothstep(0, min(frame.towardSun.y, 0.2), dot(normal, frame.towardSun.xyz));
    bareSlope(albedo, normal, position, detail, pixel);
    float sunlit = max(dot(normal, frame.towardSun.xyz), 0) * reach;
#else
    const vec3 normal = vec3(0, 1, 0);
    vec3 position = vec3(place.x, 0, place.y);
    float sunlit = frame.towardSun.y * sunReach(position, normal);
#endif
    vec3 sun = frame.sunLight.rgb * (sunlit * (0.75 + 0.25 * paint.a));
    vec3 light = albedo * (sun + ambientLight(normal) * (0.35 + 0.65 * paint.a) + pointLight(position, normal));
    outColor = vec4(toneMap(light * air.a + air.rgb), 1);
}
