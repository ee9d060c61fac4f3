#version 450
#include "frame.glsl"
#include "light.glsl"
#include "shadows.glsl"
#include "tone.glsl"

// Centroid: with several samples, a sliver's values must not be taken from outside it.
layout(location = 0) centroid in vec4 placeAndOcclusion;
layout(location = 1) centroid in vec4 normalAndShine;
layout(location = 2) centroid in vec4 color;
layout(location = 3) centroid in vec4 air;
layout(location = 4) centroid in vec3 uvAndGlow;
layout(location = 0) out vec4 outColor;

#ifdef TEXTURED
layout(set = 2, binding = 1) uniform sampler2D picture;
layout(std140, set = 3, binding = 1) uniform Material {
    float cutoff;
};
#endif

void main() {
    vec4 albedo = color;
#ifdef TEXTURED
    albedo *= texture(picture, uvAndGlow.xy);
#endif
#ifdef CUTOUT
    // Small mipmaps average thin leaves away, so alpha is raised with their level. Nearer, the cutoff is exact.
    if (albedo.a * (1 + 0.35 * max(textureQueryLod(picture, uvAndGlow.xy).y - 3, 0)) < cutoff) {
        discard;
    }
#endif
    vec3 position = placeAndOcclusion.xyz;
    vec3 normal = normalize(gl_FrontFacing ? normalAndShine.xyz : -normalAndShine.xyz);
    float sun = dot(normal, frame.towardSun.xyz) > 0 ? sunReach(position, normal) : 0;
    vec3 light = surfaceLight(position, normal, albedo.rgb, placeAndOcclusion.w, normalAndShine.w, uvAndGlow.z, sun);
    outColor = vec4(toneMap(light * air.a + air.rgb), albedo.a);
}
