#include "app/world/BoxModels.h"

#include <algorithm>

namespace kke::looks {
namespace {

constexpr float kStepsPerDoubling = 8;
constexpr int kMaxOwnModels = 64;
constexpr int kMaxIdleFrames = 300;

Vec3 sizeAt(Vec3 steps) {
    return glm::exp2(steps / kStepsPerDoubling);
}

/// A turn that lays a box with its sides in order of length, as far as its pattern allows, into the thing's space.
Mat3 turnFor(const ThingLook& look) {
    std::array axes{0, 1, 2};
    if (look.glass || look.pattern == LookPattern::Plain || look.pattern == LookPattern::Glow) {
        std::ranges::sort(axes, {}, [&](int axis) { return std::pair(look.size[axis], axis); });
    } else if (look.size.z > look.size.x) {
        std::swap(axes[0], axes[2]);
    }
    const Mat3 unit(1);
    return {unit[axes[0]], unit[axes[1]], glm::cross(unit[axes[0]], unit[axes[1]])};
}

} // namespace

BoxModels::Fitted BoxModels::fit(const ThingLook& look) {
    const Mat3 turn = turnFor(look);
    const Vec3 size = glm::max(glm::abs(look.size * turn), 1e-4f);
    const Vec3 steps = glm::round(glm::log2(size) * kStepsPerDoubling);
    const auto [found, isNew] = m_entries.try_emplace(Key(look.pattern, look.glass, steps.x, steps.y, steps.z));
    Entry& entry = found->second;
    if (isNew) {
        entry = make(look, steps);
    }
    entry.idleFrames = 0;
    return {entry.model, Mat4(turn) * Transform{.scale = size / entry.size}.matrix()};
}

BoxModels::Entry BoxModels::make(const ThingLook& look, Vec3 steps) {
    if (m_ownCount < kMaxOwnModels) {
        ++m_ownCount;
        return {makeBox(sizeAt(steps), look.pattern, look.glass), sizeAt(steps), true};
    }
    steps = glm::round(steps / kStepsPerDoubling) * kStepsPerDoubling;
    std::weak_ptr<const Model>& shared = m_coarse[Key(look.pattern, look.glass, steps.x, steps.y, steps.z)];
    const ModelRef model = shared.expired() ? makeBox(sizeAt(steps), look.pattern, look.glass) : shared.lock();
    shared = model;
    return {model, sizeAt(steps)};
}

void BoxModels::age() {
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        if (++entry->second.idleFrames > kMaxIdleFrames) {
            m_ownCount -= entry->second.own ? 1 : 0;
            entry = m_entries.erase(entry);
        } else {
            ++entry;
        }
    }
    std::erase_if(m_coarse, [](const auto& entry) { return entry.second.expired(); });
}

} // namespace kke::looks
