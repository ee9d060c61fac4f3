#version 450
#include "ocean.glsl"

layout(set = 2, binding = 0) uniform sampler2D picture;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 light;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 color = light * texture(picture, uv).rgb;
    float above = position.y - ocean.water.x;
    if (abs(above) < ocean.grid.w + 1) {
        above = position.y - surfaceOver(position.xz);
    }
    // Each keeps a little of the other side, so that filtering finds no gap at the waterline.
    float margin = 0.15 + 0.004 * distance(position, frame.camera.xyz);
#ifdef MIRROR
    if (above < -margin) {
        discard;
    }
    // Waves scatter the image of whatever stands high over them, and leave that of its foot.
    float scattered = max(above, 0) * (1 + 2 * ocean.water.z) / (7 + 0.03 * distance(position, frame.camera.xyz));
    outColor = vec4(color, 1) / (1 + scattered * scattered);
#else
    if (above > margin) {
        discard;
    }
    outColor = vec4(color, max(position.y - ocean.water.x + kDeepestSeen, 0));
#endif
}
