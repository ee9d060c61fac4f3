#include <kke/world/Picking.h>

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

/// A ray in a model's space. Its direction is scaled with it, so distances along it stay those of the world.
struct LocalRay {
    Vec3 origin;
    Vec3 direction;
};

struct LocalHit {
    float distance = 0;
    Vec3 normal{0, 1, 0};
};

std::optional<LocalHit> hitBounds(const LocalRay& ray, const Bounds& bounds, float length) {
    LocalHit entry{0, -ray.direction};
    for (int axis = 0; axis < 3; ++axis) {
        const float origin = ray.origin[axis];
        if (ray.direction[axis] == 0) {
            length = origin < bounds.min[axis] || origin > bounds.max[axis] ? -1 : length;
            continue;
        }
        const float a = (bounds.min[axis] - origin) / ray.direction[axis];
        const float b = (bounds.max[axis] - origin) / ray.direction[axis];
        if (std::min(a, b) > entry.distance) {
            entry = {std::min(a, b), Mat3(1)[axis]};
        }
        length = std::min(length, std::max(a, b));
    }
    return entry.distance <= length ? std::optional(entry) : std::nullopt;
}

template <class PositionOf>
std::optional<LocalHit> hitTriangles(const LocalRay& ray, std::span<const std::uint32_t> indices,
                                     const PositionOf& positionOf, float length) {
    std::optional<LocalHit> nearest;
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        const Vec3 corner = positionOf(indices[i]);
        const Vec3 first = positionOf(indices[i + 1]) - corner;
        const Vec3 second = positionOf(indices[i + 2]) - corner;
        const Vec3 normal = glm::cross(first, second);
        const float facing = glm::dot(ray.direction, normal);
        if (facing == 0) {
            continue;
        }
        const Vec3 toCorner = corner - ray.origin;
        const Vec3 swept = glm::cross(toCorner, ray.direction);
        const float u = glm::dot(swept, second) / facing;
        const float v = -glm::dot(swept, first) / facing;
        const float distance = glm::dot(toCorner, normal) / facing;
        if (u >= 0 && v >= 0 && u + v <= 1 && distance >= 0 && distance <= length) {
            nearest = {distance, normal};
            length = distance;
        }
    }
    return nearest;
}

/// `test` takes the ray in the space that `matrix` moves into the world.
template <class Test>
std::optional<RayHit> hitMoved(const Ray& ray, const Mat4& matrix, const Test& test) {
    const Mat4 toLocal = glm::inverse(matrix);
    const std::optional<LocalHit> hit =
        test(LocalRay{transformPoint(toLocal, ray.origin), Mat3(toLocal) * ray.direction});
    if (!hit) {
        return std::nullopt;
    }
    const Vec3 normal = normalizeOr(hit->normal / glm::length(hit->normal) * Mat3(toLocal), -ray.direction);
    return RayHit{ray.origin + ray.direction * hit->distance, glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                  hit->distance};
}

std::optional<RayHit> hitModel(const Ray& ray, const ThingLook& look, const Transform& at) {
    const Model& model = *look.model;
    const auto positionOf = [&](std::uint32_t index) { return model.vertices[index].position; };
    return hitMoved(ray, look.modelMatrix(at), [&](const LocalRay& local) {
        const auto hit = hitBounds(local, model.bounds, ray.length);
        return hit && model.joints.empty() ? hitTriangles(local, model.indices, positionOf, ray.length) : hit;
    });
}

/// A cast can leave out one body, so it starts again behind each hidden one.
std::optional<ThingHit> hitShownBody(Things& things, const RigidWorld& physics, const Ray& ray) {
    constexpr int kMaxHidden = 16;
    constexpr float kNudge = 0.001f; // m
    BodyFilter filter;
    float passed = 0;
    for (int tries = 0; tries <= kMaxHidden; ++tries) {
        // Bodies that are made hidden are not opaque, so the last try gets out of any that overlap.
        const Ray rest{ray.origin + ray.direction * passed, ray.direction, ray.length - passed,
                       tries < kMaxHidden ? ray.stops : RayStops::AtOpaque};
        const auto hit = physics.castRay(rest, filter);
        const ThingId id = hit ? things.ofBody(hit->body) : ThingId();
        if (!id) {
            break;
        }
        if (things.find(id)->look.visible) {
            return ThingHit{{hit->position, hit->normal, hit->distance + passed, hit->opaque}, id, hit->material};
        }
        filter.ignore = hit->body;
        passed += hit->distance + kNudge;
    }
    return std::nullopt;
}

} // namespace

Ray rayThrough(const Camera& camera, Vec2 pixel, Vec2 size) {
    const Vec2 offset = size.y > 0 ? (2.0f * pixel - size) / size.y : Vec2(0);
    const Vec2 slope = offset * std::tan(glm::radians(camera.fieldOfView) / 2);
    const Vec3 direction = Vec3(slope.x, -slope.y, -1) * Mat3(camera.viewMatrix());
    return {camera.position, glm::normalize(direction), camera.farPlane};
}

std::optional<float> distanceToBox(const Ray& ray, const Bounds& box) {
    const auto hit = box.empty() ? std::nullopt : hitBounds({ray.origin, ray.direction}, box, ray.length);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

std::optional<RayHit> castOnMesh(const Ray& ray, const TriangleMesh& mesh, const Mat4& matrix) {
    const auto positionOf = [&](std::uint32_t index) { return mesh.positions[index]; };
    return hitMoved(ray, matrix,
                    [&](const LocalRay& local) { return hitTriangles(local, mesh.indices, positionOf, ray.length); });
}

std::optional<ThingHit> pick(Things& things, const RigidWorld& physics, const Ray& ray) {
    std::optional<ThingHit> nearest = hitShownBody(things, physics, ray);
    for (const ThingId id : things.all()) {
        const ThingLook& look = things.find(id)->look;
        if (!look.visible || look.shape != LookShape::Model || look.bounds().empty() || things.body(id)) {
            continue;
        }
        const Ray rest{ray.origin, ray.direction, nearest ? nearest->distance : ray.length};
        if (const auto hit = hitModel(rest, look, things.transform(id))) {
            ThingId carrier = id;
            while (carrier && !things.body(carrier)) {
                carrier = things.parent(carrier);
            }
            nearest = {*hit, carrier ? carrier : id, physics.body(things.body(carrier)).value_or(BodyState()).material};
        }
    }
    return nearest;
}

} // namespace kke
