#include "water/floating/Touches.h"

#include <algorithm>
#include <cmath>

namespace kke::floating {
namespace {

struct Capsule {
    Vec3 middle{0};
    Vec3 half{0}; ///< From the middle to one end of its core.
    float radius = 0;

    [[nodiscard]] Vec3 nearest(Vec3 point) const {
        const float lengthSquared = glm::dot(half, half);
        return lengthSquared > 1e-8f ? at(glm::dot(point - middle, half) / lengthSquared) : middle;
    }

    [[nodiscard]] Vec3 at(float share) const { return middle + half * std::clamp(share, -1.0f, 1.0f); }
};

/// From `origin`, and flattened onto the map if `level`.
Capsule capsuleOf(const Floater& floater, Vec3 origin, bool level) {
    const Vec3 size = floater.settings.size;
    const int axis = size.z >= std::max(size.x, size.y) ? 2 : (size.x >= size.y ? 0 : 1);
    const float radius = std::max(size[(axis + 1) % 3], size[(axis + 2) % 3]) / 2;
    const Vec3 keep(1, level ? 0 : 1, 1);
    return {(floater.pose.position - origin) * keep, floater.axes[axis] * (size[axis] / 2 - radius) * keep, radius};
}

/// Two that are afloat meet on the map, so that neither rides over the other however the waves lift them.
void touchPair(Floater& a, Floater& b, std::vector<Touch>& touches) {
    const bool level = a.afloat() && b.afloat();
    const Vec3 origin = (a.pose.position + b.pose.position) / 2.0f;
    const Capsule first = capsuleOf(a, origin, level);
    const Capsule second = capsuleOf(b, origin, level);
    const Vec3 apart = first.middle - second.middle;
    const float reach = a.reach() + b.reach();

    const auto tryNear = [&](Vec3 point) {
        const Vec3 onSecond = second.nearest(point);
        const Vec3 between = first.nearest(onSecond) - onSecond;
        const float distance = glm::length(between);
        const float gap = distance - first.radius - second.radius;
        if (gap < reach) {
            const Vec3 abeam = normalizeOr(glm::cross(kUp, second.half), {1, 0, 0}); // For cores that cross.
            const Vec3 normal =
                distance > 1e-3f ? between / distance : abeam * (glm::dot(abeam, apart) < 0 ? -1.0f : 1.0f);
            touches.push_back({.a = &a,
                               .b = &b,
                               .position = origin + onSecond + normal * (second.radius + gap / 2),
                               .normal = normal,
                               .gap = gap,
                               .friction = level ? 0.1f : 0.4f,
                               .level = level});
        }
    };
    const Vec3 square = glm::cross(first.half, second.half);
    const float skew = glm::dot(square, square);
    if (skew > 0.02f * glm::dot(first.half, first.half) * glm::dot(second.half, second.half) + 1e-12f) {
        tryNear(first.at(glm::dot(glm::cross(second.half, apart), square) / skew));
    } else { // Side by side, they rest on both ends of the stretch that they share.
        tryNear(first.at(-1));
        tryNear(first.at(1));
    }
}

} // namespace

void findCapsuleTouches(std::span<Floater> floaters, std::vector<Touch>& touches) {
    struct Ball {
        Vec3 middle;
        float radius;
        Floater* floater;
    };
    std::vector<Ball> balls;
    for (Floater& floater : floaters) {
        if (floater.settings.collides) {
            balls.push_back({floater.pose.position, floater.radius() + floater.reach(), &floater});
        }
    }
    const auto west = [](const Ball& ball) { return ball.middle.x - ball.radius; };
    std::ranges::stable_sort(balls, {}, west);
    for (auto one = balls.begin(); one != balls.end(); ++one) {
        for (auto other = one + 1; other != balls.end() && west(*other) < one->middle.x + one->radius; ++other) {
            const Vec3 between = one->middle - other->middle;
            const float range = one->radius + other->radius;
            if (glm::dot(between, between) < range * range &&
                !(one->floater->settings.remote && other->floater->settings.remote)) {
                touchPair(*std::min(one->floater, other->floater), *std::max(one->floater, other->floater), touches);
            }
        }
    }
}

} // namespace kke::floating
