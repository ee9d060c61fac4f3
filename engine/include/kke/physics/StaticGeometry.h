#pragma once

// Triangles that never move, sorted so that rays find them quickly.
//
//     const auto level = StaticGeometry::build(walls, fences);
//     const bool hidden = level->castRay({.origin = eye, .direction = gaze, .stops = RayStops::AtOpaque}).has_value();

#include <kke/core/RayCast.h>
#include <kke/core/Result.h>
#include <kke/core/TriangleMesh.h>

#include <memory>
#include <optional>

namespace kke {

/// Copies share the triangles, and any thread may cast rays at any time. The default one is empty.
class StaticGeometry {
public:
    /// Triangles with no area are left out. Positions are kept to about a two-millionth of the size of the whole.
    [[nodiscard]] static Result<StaticGeometry> build(const TriangleMesh& opaque, const TriangleMesh& seeThrough = {});

    /// The nearest hit, on a front face or a back face.
    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;

    /// See SphereCaster.
    [[nodiscard]] std::optional<RayHit> castSphere(const Ray& path, float radius) const;

    /// The casts as callbacks, which keep the triangles alive.
    [[nodiscard]] RayCaster rayCaster() const;
    [[nodiscard]] SphereCaster sphereCaster() const;

private:
    struct Shapes;

    std::shared_ptr<const Shapes> m_shapes;
};

} // namespace kke
