#ifndef WHOLE_GLSL
#define WHOLE_GLSL

// For 0 to 2^23. A software driver does ivec2(value) one pixel at a time.
ivec2 floorToInt(vec2 value) {
    return floatBitsToInt(floor(value) + 8388608.0) & 0x7fffff;
}

#endif
