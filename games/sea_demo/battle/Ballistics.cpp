#include "battle/Ballistics.h"

#include <algorithm>
#include <cmath>

namespace sea {

float Arc::secondsToFallTo(float height) const {
    const float squared = velocity.y * velocity.y + 2 * kGravity * (origin.y - height);
    return std::max((velocity.y + std::sqrt(std::max(squared, 0.0f))) / kGravity, 0.0f);
}

std::optional<float> elevationFor(const Reach& reach) {
    const float squared = reach.muzzleSpeed * reach.muzzleSpeed;
    const float needed = kGravity * (kGravity * reach.range * reach.range + 2 * reach.rise * squared);
    if (needed > squared * squared) {
        return std::nullopt;
    }
    // The usual (v² - root) / (g x), rearranged so that no two large numbers cancel.
    const float root = std::sqrt(squared * squared - needed);
    return glm::degrees(std::atan2(needed / (squared + root), kGravity * reach.range));
}

Arc arcTowards(kke::Vec3 muzzle, kke::Vec3 mark, float muzzleSpeed) {
    const kke::Vec3 way = mark - muzzle;
    const auto wanted =
        elevationFor({.range = glm::length(kke::onGround(way)), .muzzleSpeed = muzzleSpeed, .rise = way.y});
    const float elevation = glm::radians(std::clamp(wanted.value_or(90), -kHighestElevation, kHighestElevation));
    const kke::Vec3 level = kke::normalizeOr({way.x, 0, way.z}, {1, 0, 0});
    return {muzzle, (level * std::cos(elevation) + kke::kUp * std::sin(elevation)) * muzzleSpeed};
}

float longestRange(float muzzleSpeed) {
    return muzzleSpeed * muzzleSpeed * std::sin(glm::radians(2 * kHighestElevation)) / kGravity;
}

float ballMass(float pounds) {
    return 0.4536f * pounds;
}

float ballRadius(float pounds) {
    return 0.065f * std::cbrt(pounds);
}

} // namespace sea
