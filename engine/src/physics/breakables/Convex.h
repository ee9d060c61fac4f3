#pragma once

// Cutting and measuring convex solids.

#include <kke/physics/Fracture.h>

#include <optional>
#include <utility>

namespace kke::breaking {

struct Plane {
    Vec3 point{0};
    Vec3 normal{0, 1, 0}; ///< Of length 1.
};

[[nodiscard]] FracturePiece boxPiece(const Bounds& box);

/// Takes away what lies in front of `plane`. When that is all of it, no face is left.
void cut(FracturePiece& piece, const Plane& plane, FaceKind kind);

/// The parts behind and in front, or nothing when either would have less than `leastShare` of the volume.
[[nodiscard]] std::optional<std::pair<FracturePiece, FracturePiece>> split(const FracturePiece& piece,
                                                                           const Plane& plane, float leastShare);

/// m; 0 inside it.
[[nodiscard]] float distanceTo(const FracturePiece& piece, Vec3 point);

/// m2 over which two pieces of one solid lie against each other.
[[nodiscard]] float sharedArea(const FracturePiece& a, const FracturePiece& b);

/// Each once.
[[nodiscard]] std::vector<Vec3> cornersOf(const FracturePiece& piece);

} // namespace kke::breaking
