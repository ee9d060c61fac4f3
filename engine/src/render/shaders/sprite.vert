#version 450
#include "air.glsl"
#include "frame.glsl"
#include "light.glsl"
#include "tone.glsl"

// Works out a sprite's finished colours, in shade and in light, and leaves sprite.frag only to choose between them.

struct Card {
    vec4 ball; // w: radius
    vec4 color;
    vec4 axes;  // To its side and to its top, along the picture's right and up.
    vec4 style; // shape, glow, phase, pixels of its radius
};

layout(std430, set = 0, binding = 0) readonly buffer Cards {
    Card cards[];
};

layout(location = 0) out vec2 point;
layout(location = 1) out vec3 inShade;
layout(location = 2) out vec3 inLight;
layout(location = 3) flat out vec4 lighting; // Dotted with the atlas's red, green, blue and 1, it chooses the colour.
layout(location = 4) flat out vec4 cover;    // x: worn from the edge; y: sharpness; z: opacity; w: share that hides
layout(location = 5) flat out vec4 form;     // xy: its middle in the atlas; z: licking; w: thickness / depth
layout(location = 6) flat out vec2 extra;    // x: phase of the licking, in turns; y: alpha in shade

const int kSoft = 0;
const int kPuff = 1;
const int kFlame = 2;

// The tone curve would bleach fire to a pale peach. This keeps its colour, and turns it yellow as it grows hotter.
vec3 blaze(vec3 light) {
    return sqrt(1 - exp(-1.6 * light));
}

float sum(vec3 color) {
    return color.r + color.g + color.b;
}

// Sun and sky as one light, in the sprite's own axes. It is pushed to the side, where it shows the lumps best.
vec4 lightingOf(vec4 axes, vec3 right, vec3 up, vec3 toEye) {
    vec3 toward = frame.towardSun.xyz * sum(frame.sunLight.rgb) + vec3(0, sum(frame.skyLight.rgb) + 1e-4, 0);
    vec3 seen = normalize(vec3(dot(toward, right), dot(toward, up), 0.5 * dot(toward, toEye)) + 1e-6);
    vec2 side = 0.62 * vec2(dot(seen.xy, normalize(axes.xy)), dot(seen.xy, normalize(axes.zw)));
    float front = 0.25 + 0.45 * seen.z;
    return vec4(2 * side, front, 0.33 - 0.2 * front - side.x - side.y);
}

void main() {
    Card card = cards[gl_VertexIndex >> 2];
    int shape = int(card.style.x);
    float glow = card.style.y;
    float alpha = card.color.a;
    point = vec2(gl_VertexIndex & 1, (gl_VertexIndex >> 1) & 1) * 2 - 1;

    vec3 right = normalize(frame.right.xyz);
    vec3 up = normalize(frame.up.xyz);
    vec2 corner = card.axes.xy * point.x + card.axes.zw * point.y;
    vec3 outward = right * corner.x + up * corner.y;
    vec3 position = card.ball.xyz + outward;
    vec3 toEye = normalize(frame.camera.xyz - card.ball.xyz);

    // The card lies at the front of its ball, and sprite.frag bends it back towards its edge.
    gl_Position = frame.viewProjection * vec4(position, 1);
    float thickness = card.ball.w / (gl_Position.w - card.ball.w);

    // A soft spot that glows is a halo. Its foot leans towards the camera, so that the ground does not cut it off.
    float halo = shape == kSoft ? min(glow, 1) : 0;
    float lean = -outward.y / max(frame.camera.y - card.ball.y, 0.01);
    gl_Position.z *= 1 + max(thickness, halo * min(lean, 1.5));

    vec3 normal = normalize(outward + toEye * card.ball.w);
    vec3 ambient = mix(ambientLight(normal), frame.skyLight.rgb, 0.7) * (shape == kSoft ? 1 : 0.9);
    ambient += 0.6 * pointLight(card.ball.xyz + normal * card.ball.w * 0.5, normalize(outward));
    vec2 sun = shape == kSoft ? vec2(0.6) : mix(vec2(0.3, 0.8), vec2(0.06, 1.1), alpha);
    vec4 air = airBefore(card.ball.xyz);
    inShade = toneMap(card.color.rgb * (ambient + frame.sunLight.rgb * sun.x) * air.a + air.rgb);
    inLight =
        toneMap(card.color.rgb * (ambient * (shape == kSoft ? 1 : 1.4) + frame.sunLight.rgb * sun.y) * air.a + air.rgb);

    float burning = min(glow, 1);
    vec3 heat = card.color.rgb * max(glow, 1);
    vec3 core = shape == kSoft ? heat : heat * 2 + vec3(0, 0.1, 0.022) * heat.r * glow;
    inShade = clamp(mix(inShade, blaze(heat * vec3(0.7, 0.45, 0.3)), burning * sqrt(air.a)), 0, 1);
    inLight = clamp(mix(inLight, blaze(core), burning * sqrt(air.a)), 0, 1);
    lighting = mix(lightingOf(card.axes, right, up, toEye), vec4(0, 0, 1.25, -0.25), burning);

    float sharpest = max(card.style.w * 0.45, 2.5);
    if (shape == kSoft) {
        cover = vec4(0, 1, alpha * mix(1, air.a, halo), 1 - 0.5 * halo);
        lighting = vec4(0, 0, 1, 0);
    } else if (shape == kPuff) {
        float solid = alpha * alpha;
        cover = vec4(0.3 * (1 - alpha), min(mix(2.2, 14, solid * solid), sharpest), alpha * (1.5 - 0.5 * alpha), 1);
    } else if (shape == kFlame) {
        // With no glow it is a jet of water, which is misty at its edge.
        float sharpness = min(mix(1.7, 7, burning), sharpest);
        cover = vec4(mix(0.4, 0.75, burning) * (1 - alpha), sharpness, min(alpha * mix(1, 2.5, burning), 1),
                     1 - 0.15 * burning);
        lighting = mix(lighting * 0.6 + vec4(0, 0, 0, 0.3), lighting, burning);
    } else {
        cover = vec4(0, sharpest, alpha, 1);
    }
    form = vec4(vec2(shape & 1, shape >> 1) * 0.5 + 0.25, shape == kFlame ? 0.1 : 0, shape == kPuff ? thickness : 0);
    extra = vec2((card.style.z + frame.wind.x * 12) * 0.15915494, 1 - halo);
}
