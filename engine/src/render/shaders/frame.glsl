#ifndef FRAME_GLSL
#define FRAME_GLSL

// What every shader of a view knows; FrameUniforms.h fills it. Light is linear, with the exposure multiplied in.
layout(std140, set = STAGE_SET, binding = 0) uniform Frame {
    mat4 viewProjection;
    mat4 toLight;
    vec4 cascades[4]; // xy: middle, in light space; z: 1 / half size; w: metres a texel
    vec4 shadowMap;   // x: cascades; y: 1 / cascades; z: texels a side; w: depth a metre
    vec4 camera;      // w: metres at which land has become horizon
    vec4 forward;
    vec4 right; // to the picture's edge, 1 m ahead
    vec4 up;
    vec4 towardSun;
    vec4 sunLight; // w: number of point lights
    vec4 towardFill;
    vec4 fillLight;
    vec4 skyLight;
    vec4 groundLight;
    vec4 zenith;     // w: exponent of the gradient
    vec4 horizon;    // w: glow round the sun
    vec4 towardDisc; // w: radius of the sun, in radians
    vec4 discColor;  // w: brightness of the disc
    vec4 sky;        // x: cloud cover; y: stars; z: turn of the panorama, 0..1; w: its brightness
    vec4 cloudLit;
    vec4 cloudShade;
    vec4 fog;      // x: density at the camera; y: fall with height; z: greatest opacity
    vec4 fogColor; // w: sunlight scattered
    vec4 slope;    // w: saturation
    vec4 offset;
    vec4 power;
    vec4 wind;             // x: phase of gusts; y: strength; z: drift of clouds; w: metres to the last tuft
    vec4 groundColor;      // w: how much it is grass
    vec4 groundMap;        // xy: 1 / the metres that it covers
    vec4 lightArea;        // xy: the least X and Z that a point light reaches; zw: strips a metre
    uvec4 lightStrips[32]; // a bit for each light that reaches it. xy: strips along X; zw: along Z
    vec4 lightPlaces[64];  // w: 1 / range squared
    vec4 lightColors[64];
}
frame;

// The ground is drawn a hair low, so that a floor tile laid on it lies on top.
float groundDip(float fromCamera) {
    return 0.002 + 1e-4 * fromCamera;
}

// How far the wind moves a point whose sway is 1 m. Gusts travel across the land as waves.
vec3 windAt(vec3 position) {
    float wave = dot(position.xz, vec2(0.21, 0.13));
    float gust = sin(frame.wind.x * 1.3 - wave);
    float flutter = sin(frame.wind.x * 3.1 + position.x * 1.7 + position.z * 2.3 + position.y);
    return (vec3(0.8, 0, 0.5) * (0.25 + 0.55 * gust) + vec3(-0.2, 0.1, 0.3) * flutter) * frame.wind.y;
}

#endif
