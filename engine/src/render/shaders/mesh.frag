#version 450
#include "frame.glsl"

#include "light.glsl"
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

vec3 reflection(vec3 position, vec3 normal, float shine, float sun) {
    vec3 toEye = normalize(frame.camera.xyz - position);
    vec3 mirrored = reflect(-toEye, normal);
    float grazing = 1 - max(dot(normal, toEye), 0);
    grazing *= grazing;
    vec3 sky = mix(frame.horizon.rgb, frame.zenith.rgb, max(mirrored.y, 0)) * smoothstep(-0.6, 0.1, mirrored.y);
    float glint = pow(max(dot(mirrored, frame.towardSun.xyz), 1e-4), 6 + 120 * shine * shine) * sun;
    return (sky * (0.1 + 0.6 * grazing * grazing) + frame.sunLight.rgb * glint * (0.2 + shine)) * shine;
}

void main() {
    vec4 albedo = color;
#ifdef TEXTURED
    albedo *= texture(picture, uvAndGlow.xy);
#endif
#ifdef CUTOUT
    // Mipmaps average thin leaves away, so alpha is raised with the level.
    if (albedo.a * (1 + 0.2 * max(textureQueryLod(picture, uvAndGlow.xy).y, 0)) < cutoff) {
        discard;
    }
#endif
    vec3 position = placeAndOcclusion.xyz;
    float occlusion = placeAndOcclusion.w;
    vec3 normal = normalize(gl_FrontFacing ? normalAndShine.xyz : -normalAndShine.xyz);

    float facing = dot(normal, frame.towardSun.xyz);
    float sun = facing > 0 ? sunReach(position, normal) : 0;
    vec3 light = frame.sunLight.rgb * (max(facing, 0) * sun * (0.7 + 0.3 * occlusion)) + ambientLight(normal) * occlusion;
    light = albedo.rgb * (light + pointLight(position, normal) + uvAndGlow.z);
    if (normalAndShine.w > 0) {
        light += reflection(position, normal, normalAndShine.w, sun) * occlusion;
    }
    outColor = vec4(toneMap(light * air.a + air.rgb), albedo.a);
}
