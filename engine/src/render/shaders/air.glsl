#ifndef AIR_GLSL
#define AIR_GLSL

#include "frame.glsl"

// The sky's gradient and the fog.

vec3 sunGlow(vec3 direction) {
    float toward = max(dot(direction, frame.towardDisc.xyz), 0);
    float wide = toward * toward;
    wide *= wide;
    float tight = 0.004 / (1.004 - toward);
    return frame.discColor.rgb * (0.3 * wide * wide + 2 * tight);
}

vec3 skyGradient(vec3 direction) {
    return mix(frame.horizon.rgb, frame.zenith.rgb, pow(max(direction.y, 1e-4), frame.zenith.w));
}

vec3 fogLight(vec3 direction) {
    float toward = max(dot(direction, frame.towardDisc.xyz), 0);
    toward *= toward;
    toward *= toward;
    return frame.fogColor.rgb + frame.discColor.rgb * (0.35 * frame.fogColor.w * toward * toward);
}

// The share of light that fog replaces along `distance` metres from the camera.
float fogOpacity(vec3 direction, float distance) {
    float rise = max(frame.fog.y * direction.y * distance, -20);
    float thinning = abs(rise) > 1e-3 ? (1 - exp(-rise)) / rise : 1;
    return min(1 - exp(-frame.fog.x * distance * thinning), frame.fog.z);
}

// The sky where it meets the land.
vec3 horizonLight(vec3 direction) {
    vec3 clear = frame.horizon.rgb + sunGlow(direction) * frame.horizon.w;
    return mix(clear, fogLight(direction), fogOpacity(vec3(0), 600) * 0.5);
}

// What lies between the camera and a point: rgb is the light that it adds, and a the share that gets through.
// Whatever the fog, far land melts into the horizon, so that the world shows no edge.
vec4 airBefore(vec3 position) {
    vec3 offset = position - frame.camera.xyz;
    float distance = max(length(offset), 1e-3);
    vec3 direction = offset / distance;
    float fog = fogOpacity(direction, distance);
    float beyond = smoothstep(0.22 * frame.camera.w, frame.camera.w, distance);
    return vec4(mix(fogLight(direction) * fog, horizonLight(direction), beyond), (1 - fog) * (1 - beyond));
}

#endif
