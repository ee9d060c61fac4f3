#include "assets/kit/Solids.h"

#include <kke/core/Noise.h>

#include <algorithm>
#include <map>
#include <numbers>

namespace kke::kit {
namespace {

/// Adds a face of a convex solid round the origin, whichever way its corners run.
void addOutwardFace(Shape& shape, std::vector<std::uint32_t> corners) {
    shape.addFace(std::move(corners));
    Face& face = shape.faces.back();
    if (glm::dot(shape.areaNormal(face), shape.center(face)) < 0) {
        std::ranges::reverse(face.corners);
    }
}

/// Centred on the origin. Bit n of a corner's number says that it lies on the positive side of axis n.
Shape centeredBox(Vec3 half, float bevel) {
    Shape shape;
    const std::uint32_t pointsPerCorner = bevel > 0 ? 3 : 1;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
        const Vec3 side = Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0f - 1.0f;
        for (std::uint32_t axis = 0; axis < pointsPerCorner; ++axis) {
            Vec3 extent = half - bevel;
            extent[static_cast<int>(axis)] += bevel;
            shape.addPoint(side * extent);
        }
    }
    const auto point = [&](std::uint32_t corner, std::uint32_t axis) {
        return corner * pointsPerCorner + axis % pointsPerCorner;
    };
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
        const std::uint32_t second = (axis + 1) % 3;
        const std::uint32_t third = (axis + 2) % 3;
        const std::uint32_t along = 1u << axis;
        const std::uint32_t u = 1u << second;
        const std::uint32_t v = 1u << third;
        for (const std::uint32_t base : {0u, along}) {
            addOutwardFace(
                shape, {point(base, axis), point(base | u, axis), point(base | u | v, axis), point(base | v, axis)});
        }
        for (const std::uint32_t base : {0u, u, v, u | v}) {
            if (bevel > 0) {
                addOutwardFace(shape, {point(base, second), point(base | along, second), point(base | along, third),
                                       point(base, third)});
            }
        }
    }
    for (std::uint32_t corner = 0; corner < 8 && bevel > 0; ++corner) {
        addOutwardFace(shape, {point(corner, 0), point(corner, 1), point(corner, 2)});
    }
    return shape;
}

/// With a corner at each pole.
Shape icosahedron() {
    Shape shape;
    for (int corner = 0; corner < 10; ++corner) {
        const float angle = static_cast<float>(corner) * std::numbers::pi_v<float> / 5;
        shape.addPoint(glm::normalize(Vec3(std::sin(angle), corner % 2 == 0 ? 0.5f : -0.5f, std::cos(angle))));
    }
    const std::uint32_t top = shape.addPoint(kUp);
    const std::uint32_t bottom = shape.addPoint(-kUp);
    for (std::uint32_t corner = 0; corner < 10; ++corner) {
        addOutwardFace(shape, {corner, (corner + 1) % 10, (corner + 2) % 10});
        addOutwardFace(shape, {corner, (corner + 2) % 10, corner % 2 == 0 ? top : bottom});
    }
    return shape;
}

Shape geodesicSphere(int detail) {
    const Shape coarse = icosahedron();
    Shape shape;
    std::map<std::array<int, 12>, std::uint32_t> known; // By the share of each coarse corner, so seams match exactly.
    for (const Face& face : coarse.faces) {
        const auto point = [&](int u, int v) {
            std::array<int, 12> shares{};
            shares[face.corners[0]] = detail - u - v;
            shares[face.corners[1]] = u;
            shares[face.corners[2]] = v;
            const auto [entry, isNew] = known.try_emplace(shares);
            if (isNew) {
                Vec3 sum(0);
                for (const std::uint32_t corner : face.corners) {
                    sum += coarse.points[corner].position * static_cast<float>(shares[corner]);
                }
                entry->second = shape.addPoint(glm::normalize(sum));
            }
            return entry->second;
        };
        for (int u = 0; u < detail; ++u) {
            for (int v = 0; u + v < detail; ++v) {
                shape.addFace({point(u, v), point(u + 1, v), point(u, v + 1)});
                if (u + v + 1 < detail) {
                    shape.addFace({point(u + 1, v), point(u + 1, v + 1), point(u, v + 1)});
                }
            }
        }
    }
    return shape;
}

} // namespace

Shape box(const BoxSettings& settings) {
    const Vec3 half = settings.size * 0.5f;
    Shape shape = centeredBox(half, std::min(settings.bevel, 0.95f * std::min({half.x, half.y, half.z})));
    for (Point& point : shape.points) {
        const float height = point.position.y + half.y;
        const Vec2 taper = glm::mix(Vec2(1), settings.taper, height / settings.size.y);
        point.position = atHeight(onGround(point.position) * taper, height);
    }
    return shape;
}

Shape blob(const BlobSettings& settings) {
    Shape shape = geodesicSphere(settings.detail);
    for (Point& point : shape.points) {
        const float bump = 0.7f * valueNoise(point.position * 1.4f + 11.3f, settings.seed) +
                           0.3f * valueNoise(point.position * 3.7f, settings.seed + 1);
        point.position *= settings.radius * (1 + settings.roughness * bump);
    }
    return shape;
}

} // namespace kke::kit
