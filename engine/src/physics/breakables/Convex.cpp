#include "physics/breakables/Convex.h"

#include <algorithm>
#include <cmath>

namespace kke::breaking {
namespace {

/// m within which two points of a piece are one: a few roundings of its largest coordinate.
float toleranceOf(const FracturePiece& piece) {
    return 2e-6f * glm::length(glm::max(glm::abs(piece.bounds.min), glm::abs(piece.bounds.max)));
}

float heightOver(const Plane& plane, Vec3 point) {
    return glm::dot(point - plane.point, plane.normal);
}

Plane planeOf(const PieceFace& face) {
    return {face.corners[0], face.normal};
}

void addOnce(std::vector<Vec3>& points, Vec3 point, float tolerance) {
    if (std::ranges::none_of(points, [&](Vec3 other) { return glm::distance(other, point) <= tolerance; })) {
        points.push_back(point);
    }
}

/// Keeps the part of a polygon that lies behind the plane.
void clip(std::vector<Vec3>& polygon, const Plane& plane, float tolerance) {
    if (std::ranges::none_of(polygon, [&](Vec3 corner) { return heightOver(plane, corner) > tolerance; })) {
        return;
    }
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        Vec3 from = polygon[i];
        Vec3 to = polygon[(i + 1) % polygon.size()];
        if (heightOver(plane, from) <= tolerance) {
            kept.push_back(from);
        } else {
            std::swap(from, to); // So that the two faces of an edge find the very same point.
        }
        const float below = heightOver(plane, from);
        const float above = heightOver(plane, to);
        if (below < -tolerance && above > tolerance) {
            kept.push_back(from + (to - from) * (below / (below - above)));
        }
    }
    polygon = std::move(kept);
}

float areaOf(std::span<const Vec3> polygon) {
    Vec3 sum(0);
    for (std::size_t i = 1; i + 1 < polygon.size(); ++i) {
        sum += glm::cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    }
    return glm::length(sum) / 2;
}

void sortRound(std::vector<Vec3>& points, Vec3 normal) {
    Vec3 middle(0);
    for (const Vec3 point : points) {
        middle += point / static_cast<float>(points.size());
    }
    const Vec3 u = points[0] - middle;
    const Vec3 v = glm::cross(normal, u);
    std::ranges::stable_sort(
        points, {}, [&](Vec3 point) { return std::atan2(glm::dot(point - middle, v), glm::dot(point - middle, u)); });
}

void measure(FracturePiece& piece) {
    piece.bounds = {};
    piece.volume = 0;
    if (piece.faces.empty()) {
        return;
    }
    const Vec3 apex = piece.faces[0].corners[0];
    Vec3 moment(0);
    for (const PieceFace& face : piece.faces) {
        std::ranges::for_each(face.corners, [&](Vec3 corner) { piece.bounds.include(corner); });
        for (std::size_t i = 1; i + 1 < face.corners.size(); ++i) {
            const Mat3 edges(face.corners[0] - apex, face.corners[i] - apex, face.corners[i + 1] - apex);
            const float volume = glm::dot(edges[0], glm::cross(edges[1], edges[2])) / 6;
            piece.volume += volume;
            moment += edges * Vec3(volume / 4);
        }
    }
    piece.center = piece.volume > 0 ? apex + moment / piece.volume : apex;
}

float distanceToFace(const PieceFace& face, Vec3 point) {
    float nearest = kInfinity;
    bool over = true;
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const Vec3 from = face.corners[i];
        const Vec3 edge = face.corners[(i + 1) % face.corners.size()] - from;
        const float along =
            glm::clamp(glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-20f), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(point, from + edge * along));
        over = over && glm::dot(glm::cross(edge, point - from), face.normal) >= 0;
    }
    return over ? heightOver(planeOf(face), point) : nearest;
}

} // namespace

FracturePiece boxPiece(const Bounds& box) {
    FracturePiece piece;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0f, 1.0f}) {
            const Vec3 normal = Mat3(1)[axis] * side;
            const Vec3 u = Mat3(1)[(axis + 1) % 3] * side;
            const Vec3 v = Mat3(1)[(axis + 2) % 3];
            PieceFace& face = piece.faces.emplace_back(normal);
            for (const Vec3 way : {u + v, v - u, -u - v, u - v}) {
                face.corners.push_back(glm::mix(box.min, box.max, glm::greaterThan(normal + way, Vec3(0))));
            }
        }
    }
    measure(piece);
    return piece;
}

void cut(FracturePiece& piece, const Plane& plane, FaceKind kind) {
    const float tolerance = toleranceOf(piece);
    float lowest = kInfinity;
    float highest = -kInfinity;
    for (const PieceFace& face : piece.faces) {
        for (const Vec3 corner : face.corners) {
            lowest = std::min(lowest, heightOver(plane, corner));
            highest = std::max(highest, heightOver(plane, corner));
        }
    }
    if (highest <= tolerance) {
        return;
    }
    if (lowest >= -tolerance) {
        piece.faces.clear();
    }
    PieceFace cap{.normal = plane.normal, .kind = kind};
    for (PieceFace& face : piece.faces) {
        clip(face.corners, plane, tolerance);
        for (const Vec3 corner : face.corners) {
            if (heightOver(plane, corner) >= -tolerance) {
                addOnce(cap.corners, corner, tolerance);
            }
        }
    }
    std::erase_if(piece.faces, [](const PieceFace& face) { return face.corners.size() < 3; });
    if (cap.corners.size() >= 3) {
        sortRound(cap.corners, cap.normal);
        piece.faces.push_back(std::move(cap));
    }
    measure(piece);
}

std::optional<std::pair<FracturePiece, FracturePiece>> split(const FracturePiece& piece, const Plane& plane,
                                                             float leastShare) {
    std::pair parts(piece, piece);
    cut(parts.first, plane, FaceKind::Broken);
    cut(parts.second, {plane.point, -plane.normal}, FaceKind::Broken);
    if (std::min(parts.first.volume, parts.second.volume) < leastShare * piece.volume) {
        return std::nullopt;
    }
    return parts;
}

float distanceTo(const FracturePiece& piece, Vec3 point) {
    float nearest = kInfinity;
    for (const PieceFace& face : piece.faces) {
        if (heightOver(planeOf(face), point) > 0) {
            nearest = std::min(nearest, distanceToFace(face, point));
        }
    }
    return nearest == kInfinity ? 0 : nearest;
}

float sharedArea(const FracturePiece& a, const FracturePiece& b) {
    const float tolerance = 10 * std::max(toleranceOf(a), toleranceOf(b));
    if (glm::any(
            glm::greaterThan(glm::max(a.bounds.min, b.bounds.min), glm::min(a.bounds.max, b.bounds.max) + tolerance))) {
        return 0;
    }
    for (const PieceFace& mine : a.faces) {
        const auto theirs = std::ranges::find_if(b.faces, [&](const PieceFace& face) {
            return glm::dot(face.normal, mine.normal) < -0.99999f &&
                   std::abs(heightOver(planeOf(face), mine.corners[0])) <= tolerance;
        });
        if (theirs != b.faces.end()) {
            std::vector<Vec3> shared = mine.corners;
            for (const PieceFace& face : b.faces) {
                clip(shared, planeOf(face), tolerance);
            }
            return areaOf(shared);
        }
    }
    return 0;
}

std::vector<Vec3> cornersOf(const FracturePiece& piece) {
    std::vector<Vec3> corners;
    const float tolerance = toleranceOf(piece);
    for (const PieceFace& face : piece.faces) {
        std::ranges::for_each(face.corners, [&](Vec3 corner) { addOnce(corners, corner, tolerance); });
    }
    return corners;
}

} // namespace kke::breaking
