#include "assets/kit/Shape.h"

#include <algorithm>

namespace kke::kit {

std::uint32_t Shape::addPoint(Vec3 position) {
    points.push_back({.position = position});
    return static_cast<std::uint32_t>(points.size() - 1);
}

void Shape::addFace(std::vector<std::uint32_t> corners) {
    faces.push_back({.corners = std::move(corners)});
}

void Shape::append(const Shape& other) {
    const auto firstPoint = static_cast<std::uint32_t>(points.size());
    const auto firstSpin = static_cast<int>(spins.size());
    for (Point point : other.points) {
        point.spin += point.spin >= 0 ? firstSpin : 0;
        points.push_back(point);
    }
    for (Face face : other.faces) {
        for (std::uint32_t& corner : face.corners) {
            corner += firstPoint;
        }
        faces.push_back(std::move(face));
    }
    spins.insert(spins.end(), other.spins.begin(), other.spins.end());
}

void Shape::transform(const Mat4& matrix) {
    const bool mirrors = glm::determinant(Mat3(matrix)) < 0;
    for (Point& point : points) {
        point.position = transformPoint(matrix, point.position);
    }
    for (Spin& spin : spins) {
        spin.pivot = transformPoint(matrix, spin.pivot);
        spin.axis = normalizeOr(Mat3(matrix) * spin.axis, spin.axis) * (mirrors ? -1.0f : 1.0f);
    }
    if (mirrors) {
        flip();
    }
}

void Shape::flip() {
    for (Face& face : faces) {
        // The first corner stays, so that a bent quad is still split along the same diagonal.
        std::reverse(face.corners.begin() + 1, face.corners.end());
    }
}

void Shape::paint(Vec3 color) {
    for (Face& face : faces) {
        face.color = color;
    }
}

void Shape::removeUnusedPoints() {
    constexpr std::uint32_t kUnused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> renamed(points.size(), kUnused);
    std::vector<Point> kept;
    for (Face& face : faces) {
        for (std::uint32_t& corner : face.corners) {
            if (renamed[corner] == kUnused) {
                renamed[corner] = static_cast<std::uint32_t>(kept.size());
                kept.push_back(points[corner]);
            }
            corner = renamed[corner];
        }
    }
    points = std::move(kept);
}

Vec3 Shape::center(const Face& face) const {
    Vec3 sum(0);
    for (const std::uint32_t corner : face.corners) {
        sum += points[corner].position;
    }
    return sum / static_cast<float>(face.corners.size());
}

Vec3 Shape::areaNormal(const Face& face) const {
    const Vec3 origin = points[face.corners[0]].position;
    Vec3 sum(0);
    for (std::size_t index = 2; index < face.corners.size(); ++index) {
        sum += glm::cross(points[face.corners[index - 1]].position - origin,
                          points[face.corners[index]].position - origin);
    }
    return sum;
}

Bounds Shape::bounds() const {
    Bounds bounds;
    for (const Point& point : points) {
        bounds.include(point.position);
    }
    return bounds;
}

std::size_t Shape::triangleCount() const {
    std::size_t count = 0;
    for (const Face& face : faces) {
        count += face.corners.size() - 2;
    }
    return count;
}

} // namespace kke::kit
