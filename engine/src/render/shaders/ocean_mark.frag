#version 450
#include "ocean_hull.glsl"

layout(location = 0) in vec2 offset;
layout(location = 1) flat in vec4 shape;
layout(location = 2) flat in vec2 style;
layout(location = 0) out vec4 outColor;

// Blends the map towards this mark's strength.
void main() {
    float share;
    if (shape.w > 0) {
        vec2 hull = shape.xy - shape.z;
        float width = hullWidth(clamp(offset.y / hull.y, -1, 1));
        share = max(1 - length(max(abs(offset) - hull * vec2(width * 0.9, 0.94), 0)) / shape.z, 0);
        share *= 0.3 + 0.55 * share;
    } else {
        float outward = length(offset) / shape.x;
        float band = 1 - style.y;
        share = smoothstep(0, 0.7 * band, 1 - outward) *
                smoothstep(-0.15 * band, 0.3 * band, outward - style.y + max(0.3 - style.y * 3, 0));
    }
    outColor = vec4(vec3(style.x), share);
}
