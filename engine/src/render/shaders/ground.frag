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
const vec3 kRock = vec3(0.27, 0.24, 0.205);

// Turf gives way to earth, and earth to layered rock. GroundCover.cpp stops its tufts at the same slope.
void bareSlope(inout vec3 albedo, inout vec3 normal, vec3 facet, vec4 detail, float pixel) {
    float steep = 1 - normal.y + detail.a * 0.12 + detail.r * 0.05;
    if (steep < 0.1) {
        return;
    }
    // Seen from above, a cliff has no room for a pattern, so its layers are laid out by height.
    vec2 across = vec2(dot(place, vec2(0.011, 0.007)), relief.w * 0.085 + dot(place, vec2(0.004, -0.003)));
    vec4 layers = textureLod(noise, across, 0) - 0.5;
    float softness = min(0.006 + pixel * 0.05, 0.05);
    float bare = smoothstep(0.2 - softness, 0.2 + softness, steep);
    float rocky = smoothstep(0.31 - softness, 0.31 + softness, steep + layers.a * 0.25);
    float ledge = smoothstep(-0.01 - pixel * 0.2, 0.01 + pixel * 0.2, layers.b);
    albedo *= 1 + smoothstep(0.1, 0.2, steep) * vec3(0.3, 0, 0);
    vec3 earth = kEarth * (0.75 + 0.25 * smoothstep(0.2, 0.24, steep) + layers.b * 0.6 + detail.g * 0.2);
    vec3 rock = kRock * (0.85 + 0.22 * ledge + layers.a * 0.5);
    albedo = mix(albedo, mix(earth, rock, rocky), bare);
    normal = normalize(mix(normal, facet + vec3(0, layers.b * 0.7, 0), rocky * 0.8));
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
    vec3 edges = paint.rgb + detail.aar * 0.55 * min(paint.rgb * 5, 1);
    float softness = min(0.02 + pixel * 0.3, 0.3);
    albedo = mix(albedo, kStraw * (1 + detail.g * 0.5), smoothstep(0.3, 0.7, edges.b) * 0.9);
    albedo *= 1 + paint.r * vec3(0.7, 0.15, 0.1); // Trodden grass yellows.
    albedo = mix(albedo, kPath * (0.68 + 0.3 * paint.r + 0.3 * broad.a + detail.b * 0.35 + detail.g * 0.12),
                 smoothstep(0.5 - softness, 0.5 + softness, edges.r));
    albedo = mix(albedo, kMud * (1.75 - 0.8 * paint.g + detail.r * 0.9),
                 smoothstep(0.42 - softness, 0.55 + softness, edges.g));

#ifdef RELIEF
    vec3 normal = vec3(relief.x, sqrt(max(1 - dot(relief.xy, relief.xy), 0)), relief.y);
    vec3 position = vec3(place.x, relief.w, place.y);
    vec3 facet = cross(dFdy(position), dFdx(position));
    albedo *= 1 + relief.z * vec3(0.3, 0.17, 0.04); // Crests are dry, and hollows lush.
    float reach = sunReach(position, normal);
    bareSlope(albedo, normal, facet * inversesqrt(dot(facet, facet) + 1e-30), detail, pixel);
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
