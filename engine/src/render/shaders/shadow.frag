#version 450

layout(location = 0) in vec2 uv;

#ifdef CUTOUT
layout(set = 2, binding = 0) uniform sampler2D picture;
layout(std140, set = 3, binding = 1) uniform Material {
    float cutoff;
};
#endif

void main() {
#ifdef CUTOUT
    if (texture(picture, uv).a < cutoff) {
        discard;
    }
#endif
}
