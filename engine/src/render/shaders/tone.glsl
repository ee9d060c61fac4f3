#ifndef TONE_GLSL
#define TONE_GLSL

#include "frame.glsl"

// From linear light to the screen: Troy Sobotka's AgX, with its curve as Benjamin Wrensch's polynomial fit.
// It runs in each surface's shader, so that samples are averaged as they will be seen and no pass has to follow.
vec3 toneMap(vec3 light) {
    const mat3 inset = mat3(0.8425, 0.0423, 0.0424, 0.0784, 0.8785, 0.0784, 0.0792, 0.0792, 0.8791);
    const mat3 outset = mat3(1.1969, -0.0529, -0.0530, -0.0980, 1.1519, -0.0980, -0.0990, -0.0990, 1.1511);
    vec3 x = clamp((log2(max(inset * light, 1e-6)) + 12.474) / 16.5, 0, 1);
    vec3 y = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    y = pow(max(y * frame.slope.rgb + frame.offset.rgb, 1e-5), frame.power.rgb);
    float grey = dot(y, vec3(0.2126, 0.7152, 0.0722));
    return outset * (grey + (y - grey) * frame.slope.w);
}

#endif
