#ifndef TONE_GLSL
#define TONE_GLSL

#include "frame.glsl"

// In software, the built-in log2 and pow are a third of a surface's shader. These two are within 0.0002 of the truth,
// which no 8-bit colour shows. `value` must be above 0.
vec3 roughLog2(vec3 value) {
    ivec3 bits = floatBitsToInt(value);
    vec3 part = intBitsToFloat((bits & 0x7fffff) | 0x3f800000) - 1;
    return vec3((bits >> 23) - 127) + part * (1 + (1 - part) * (0.43807 + part * (-0.23669 + part * 0.08031)));
}

vec3 roughExp2(vec3 value) {
    value = clamp(value, -60, 60);
    vec3 whole = floor(value);
    vec3 part = value - whole;
    // Added to 2^23, a whole number lies in the low bits of the float.
    vec3 scale = intBitsToFloat(floatBitsToInt(whole + (8388608.0 + 127)) << 23);
    return scale * (1 + part * (1 - (1 - part) * (0.3045 + part * 0.07823)));
}

// From linear light to the screen: Troy Sobotka's AgX, with its curve as Benjamin Wrensch's polynomial fit.
// It runs in each surface's shader, so that samples are averaged as they will be seen and no pass has to follow.
vec3 toneMap(vec3 light) {
    const mat3 inset = mat3(0.8425, 0.0423, 0.0424, 0.0784, 0.8785, 0.0784, 0.0792, 0.0792, 0.8791);
    const mat3 outset = mat3(1.1969, -0.0529, -0.0530, -0.0980, 1.1519, -0.0980, -0.0990, -0.0990, 1.1511);
    vec3 x = clamp((roughLog2(max(inset * light, 1e-6)) + 12.474) / 16.5, 0, 1);
    vec3 y = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    y = roughExp2(roughLog2(max(y * frame.slope.rgb + frame.offset.rgb, 1e-5)) * frame.power.rgb);
    float grey = dot(y, vec3(0.2126, 0.7152, 0.0722));
    return outset * (grey + (y - grey) * frame.slope.w);
}

#endif
