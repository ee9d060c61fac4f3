#ifndef LIGHT_GLSL
#define LIGHT_GLSL

#include "frame.glsl"
#include "whole.glsl"

// The light that falls on a surface, shadows aside.

vec3 ambientLight(vec3 normal) {
    vec3 fill = frame.fillLight.rgb * max(dot(normal, frame.towardFill.xyz), 0);
    return mix(frame.groundLight.rgb, frame.skyLight.rgb, normal.y * 0.5 + 0.5) + fill;
}

// Ask before any loop over lights. A software driver runs a loop's body once even when no pixel enters it, and skips
// only what an `if` holds.
bool hasPointLights() {
    return frame.sunLight.w > 0;
}

// A bit for each point light that may reach a place.
uvec2 lightsNear(vec3 position) {
    ivec2 strip = floorToInt(clamp((position.xz - frame.lightArea.xy) * frame.lightArea.zw, 0, 31));
    return frame.lightStrips[strip.x].xy & frame.lightStrips[strip.y].zw;
}

// Takes one light out of `left`, and gives what arrives from it.
vec3 takeLight(inout uvec2 left, vec3 position, out vec3 toLight) {
    int i = left.x != 0u ? findLSB(left.x) : 32 + findLSB(left.y);
    left &= left - (left.x != 0u ? uvec2(1, 0) : uvec2(0, 1));
    vec3 offset = frame.lightPlaces[i].xyz - position;
    float squared = dot(offset, offset) + 1e-4;
    float window = max(1 - squared * frame.lightPlaces[i].w, 0);
    toLight = offset * inversesqrt(squared);
    return frame.lightColors[i].rgb * (window * window / (squared + 1));
}

vec3 pointLight(vec3 position, vec3 normal) {
    vec3 sum = vec3(0);
    if (hasPointLights()) {
        uvec2 left = lightsNear(position);
        if (left != uvec2(0)) {
            do {
                vec3 toLight;
                vec3 arriving = takeLight(left, position, toLight);
                sum += arriving * max(dot(normal, toLight), 0);
            } while (left != uvec2(0));
        }
    }
    return sum;
}

vec3 reflection(vec3 position, vec3 normal, float shine, float sun) {
    vec3 toEye = normalize(frame.camera.xyz - position);
    vec3 mirrored = reflect(-toEye, normal);
    float grazing = 1 - max(dot(normal, toEye), 0);
    grazing *= grazing;
    vec3 sky = mix(frame.horizon.rgb, frame.zenith.rgb, max(mirrored.y, 0)) * smoothstep(-0.6, 0.1, mirrored.y);
    float glint = pow(max(dot(mirrored, frame.towardSun.xyz), 1e-4), 6 + 120 * shine * shine) * sun;
    return (sky * (0.1 + 0.6 * grazing * grazing) + frame.sunLight.rgb * glint * (0.2 + shine)) * shine;
}

// What bare metal mirrors, before its own colour: a bright horizon over dark land, and the sun. The bands stand for
// whatever is round it, which a flat plate would otherwise show nothing of.
vec3 metalMirror(vec3 position, vec3 normal, float sun) {
    vec3 mirrored = reflect(normalize(position - frame.camera.xyz), normal);
    vec3 daylight = frame.skyLight.rgb * 0.6 + frame.sunLight.rgb * (0.55 * max(frame.towardSun.y, 0.2));
    vec3 sky =
        mix(frame.horizon.rgb * 0.5 + daylight * 1.5, frame.zenith.rgb * 0.5 + daylight * 0.5, max(mirrored.y, 0));
    vec3 land = frame.groundLight.rgb * 0.25 + daylight * (0.04 + 0.4 * max(-mirrored.y, 0));
    float phase = dot(mirrored, vec3(1.2, 0, 0.9)) + dot(position, vec3(2.6, -2.2, 1.9));
    float bands = smoothstep(0.1, 1.1, sin(phase) + 0.4 * sin(2.7 * phase));
    float toSun = max(dot(mirrored, frame.towardSun.xyz), 1e-4);
    return mix(land, sky, smoothstep(-0.06, 0.06, mirrored.y)) + daylight * (0.8 * bands) +
           frame.sunLight.rgb * (sun * (0.8 * pow(toSun, 8) + 6 * pow(toSun, 120)));
}

// What leaves a model's surface toward the camera. `sun` is 0 in shadow and 1 out of it. From 1 to 2, `shine`
// turns it to bare metal.
vec3 surfaceLight(vec3 position, vec3 normal, vec3 albedo, float occlusion, float shine, float glow, float sun) {
    float facing = max(dot(normal, frame.towardSun.xyz), 0);
    vec3 light = frame.sunLight.rgb * (facing * sun * (0.7 + 0.3 * occlusion)) + ambientLight(normal) * occlusion;
    light = albedo * (light + pointLight(position, normal) + glow);
    if (shine > 1.01) {
        light = mix(light, albedo * metalMirror(position, normal, sun) * occlusion, 0.8 * (shine - 1));
    } else if (shine > 0) {
        light += reflection(position, normal, shine, sun) * occlusion;
    }
    return light;
}

// Grass is lit as the ground is, whichever way a blade faces, so that a meadow reads as one soft surface.
// `footing` is the ground's normal, and the height above it.
vec3 grassLight(vec3 position, vec4 footing, vec3 albedo, float sun) {
    vec3 normal = footing.xyz;
    float facing = max(dot(normal, frame.towardSun.xyz), 0);
    facing = mix(facing, max(facing, 0.55), min(footing.w * 5, 1)); // Tips catch a low sun.
    return albedo * (frame.sunLight.rgb * facing * sun + ambientLight(normal) + pointLight(position, normal));
}

#endif
