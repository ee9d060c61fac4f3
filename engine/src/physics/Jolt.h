#pragma once

// Jolt's own first header must come before any other of its headers, so every file here includes this one first.

#include <kke/core/Math.h>

#include <Jolt/Jolt.h>

namespace kke {

/// Jolt keeps its allocator and its types in globals. The first call sets them up for the life of the process.
void startJolt();

inline JPH::Vec3 toJolt(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline Vec3 fromJolt(JPH::Vec3Arg vector) {
    return {vector.GetX(), vector.GetY(), vector.GetZ()};
}

inline JPH::Quat toJolt(Quat rotation) {
    return JPH::Quat(rotation.x, rotation.y, rotation.z, rotation.w).Normalized();
}

inline Quat fromJolt(JPH::QuatArg rotation) {
    return {rotation.GetW(), rotation.GetX(), rotation.GetY(), rotation.GetZ()};
}

} // namespace kke
