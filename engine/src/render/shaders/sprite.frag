#version 450

layout(set = 2, binding = 0) uniform sampler2D atlas;

layout(location = 0) in vec2 point;
layout(location = 1) in vec3 inShade;
layout(location = 2) in vec3 inLight;
layout(location = 3) flat in vec4 lighting;
layout(location = 4) flat in vec4 cover;
layout(location = 5) flat in vec4 form;
layout(location = 6) flat in vec2 extra;
layout(location = 0) out vec4 outColor;
layout(depth_less) out float gl_FragDepth;

// A wave with a period of 1, much like a sine, and cheaper in software.
float wave(float x) {
    float saw = fract(x) * 2 - 1;
    return 4 * saw * (1 - abs(saw));
}

void main() {
    float lick = wave(point.y * 0.62 - extra.x) * form.z * (point.y + 1) * (1 - point.x * point.x);
    vec4 texel = texture(atlas, form.xy + vec2(point.x + lick, point.y) * 0.25);
    float lit = smoothstep(0, 1, dot(lighting, vec4(texel.rgb, 1)));
    float alpha = clamp((texel.a - cover.x) * cover.y, 0, 1) * cover.z * max(lit, extra.y);
    outColor = vec4(mix(inShade, inLight, lit), cover.w) * alpha;

    // A puff meets a hull or the sea along its lumps, not along a straight line.
    gl_FragDepth = gl_FragCoord.z / (1 + form.w * (1 - texel.a));
}
