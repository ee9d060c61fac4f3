#version 450
#include "air.glsl"
#include "ocean.glsl"

layout(location = 0) in vec4 inPlace; // xy: the patch's corner; z: its cell
layout(
    location = 1) in vec4 inShape; // x: its ring's rim; y: metres over which it blends; w: 1 to lie behind everything
layout(location = 0) out vec3 position;
layout(location = 1) out vec2 rest;
layout(location = 2) out vec4 air;

void main() {
    ivec2 corner = ivec2(gl_VertexIndex & 255, gl_VertexIndex >> 8);
    rest = inPlace.xy + vec2(corner) * inPlace.z;
    float slide = clamp(1 - (inShape.x - gridDistance(rest - frame.camera.xz)) / inShape.y, 0, 1);
    rest -= vec2(corner & 1) * inPlace.z * slide;
    position = vec3(rest.x, ocean.water.x, rest.y) + carriedBy(rest - frame.camera.xz);
    air = airBefore(position);
    gl_Position = frame.viewProjection * vec4(position, 1);
    gl_Position.z = inShape.w > 0 ? gl_Position.z * 1e-4 : gl_Position.z;
}
