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

std::optional<LocalHit> hitTriangles(const LocalRay& ray, const Model& model, float length) {
    std::optional<LocalHit> nearest;
    for (std::size_t i = 0; i + 2 < model.indices.size(); i += 3) {
        const Vec3 corner = model.vertices[model.indices[i]].position;
        const Vec3 first = model.vertices[model.indices[i + 1]].position - corner;
        const Vec3 second = model.vertices[model.indices[i + 2]].position - corner;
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

std::optional<RayHit> hitModel(const Ray& ray, const ThingLook& look, const Transform& at) {
    const Mat4 toLocal = glm::inverse(look.modelMatrix(at));
    const LocalRay local{transformPoint(toLocal, ray.origin), Mat3(toLocal) * ray.direction};
    auto hit = hitBounds(local, look.model->bounds, ray.length);
    if (hit && look.model->joints.empty()) {
        hit = hitTriangles(local, *look.model, ray.length);
    }
    if (!hit) {
        return std::nullopt;
    }
    const Vec3 normal = normalizeOr(hit->normal / glm::length(hit->normal) * Mat3(toLocal), -ray.direction);
    return RayHit{ray.origin + ray.direction * hit->distance, glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                  hit->distance};
}

/// A cast can leave out one body, so it starts again behind each hidden one.
std::optional<ThingHit> hitShownBody(Things& things, const RigidWorld& physics, const Ray& ray) {
    constexpr int kMostHidden = 16;
    constexpr float kNudge = 0.001f; // m
    BodyFilter filter;
    float passed = 0;
    for (int tries = 0; tries <= kMostHidden; ++tries) {
        // Bodies that are made hidden are not opaque, so the last try gets out of any that overlap.
        const Ray rest{ray.origin + ray.direction * passed, ray.direction, ray.length - passed,
                       tries < kMostHidden ? ray.stops : RayStops::AtOpaque};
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
