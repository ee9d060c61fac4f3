#include "tools/Reshape.h"

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kMinScale = 0.001f;
constexpr float kMinRadius = 0.1f;

float roundedTo(float value, double parts) {
    return static_cast<float>(std::round(value * parts) / parts) + 0.0f;
}

} // namespace

float tidy(float metres) {
    return roundedTo(metres, 1000);
}

Vec2 tidy(Vec2 metres) {
    return {tidy(metres.x), tidy(metres.y)};
}

Vec3 tidy(Vec3 metres) {
    return {tidy(metres.x), tidy(metres.y), tidy(metres.z)};
}

float tidyFinely(float value) {
    return roundedTo(value, 10'000);
}

float tidyAngle(float degrees) {
    const float angle = roundedTo(kke::wrapDegrees(degrees), 100);
    return angle == -180 ? 180 : angle;
}

float snapped(float value, float step) {
    return step > 0 ? std::round(value / step) * step + 0.0f : value;
}

Vec2 snapped(Vec2 value, float step) {
    return {snapped(value.x, step), snapped(value.y, step)};
}

Vec2 rotated(Vec2 local, float yaw) {
    const Vec2 forward = kke::onGround(kke::directionFromYaw(kke::wrapDegrees(yaw)));
    return Vec2(forward.y, -forward.x) * local.x + forward * local.y;
}

float* radiusOf(Item& item) {
    if (auto* herd = std::get_if<kke::SceneHerd>(&item)) {
        return &herd->radius;
    }
    auto* place = std::get_if<kke::ScenePlace>(&item);
    return place != nullptr ? &place->radius : nullptr;
}

Vec3 middleOf(const Item& item) {
    const auto* object = std::get_if<kke::SceneObject>(&item);
    if (object == nullptr) {
        return positionOf(item);
    }
    const Vec2 span = Vec2(object->grid.countX - 1, object->grid.countZ - 1) * object->grid.step;
    return object->position + kke::atHeight(rotated(span / 2.0f, object->yaw));
}

Item moved(Item item, Vec3 offset) {
    Vec3 position = positionOf(item);
    for (int axis = 0; axis < 3; ++axis) {
        if (tidy(offset[axis]) != 0) {
            position[axis] = tidy(position[axis] + offset[axis]);
        }
    }
    setPosition(item, position);
    return item;
}

Item turned(Item item, Vec2 about, float degrees) {
    if (tidyAngle(degrees) == 0) {
        return item;
    }
    const Vec2 arm = kke::onGround(positionOf(item)) - about;
    setYaw(item, tidyAngle(yawOf(item) + degrees));
    return moved(std::move(item), kke::atHeight(rotated(arm, degrees) - arm));
}

Item scaled(Item item, Vec3 about, Vec3 factor) {
    if (factor == Vec3(1)) {
        return item;
    }
    if (auto* object = std::get_if<kke::SceneObject>(&item)) {
        for (int axis = 0; axis < 3; ++axis) {
            const float size = std::max(tidyFinely(std::abs(object->scale[axis]) * factor[axis]), kMinScale);
            object->scale[axis] = std::copysign(size, object->scale[axis]);
        }
        object->grid.step = {tidyFinely(object->grid.step.x * factor.x), tidyFinely(object->grid.step.y * factor.z)};
    } else if (float* radius = radiusOf(item)) {
        *radius = std::max(tidy(*radius * factor.x), kMinRadius);
    }
    const float yaw = yawOf(item);
    const Vec3 arm = positionOf(item) - about;
    const Vec2 grown = rotated(rotated(kke::onGround(arm), -yaw) * kke::onGround(factor), yaw);
    return moved(std::move(item), kke::atHeight(grown, arm.y * factor.y) - arm);
}

Originals::Originals(const Workspace& workspace) {
    for (const ItemId id : workspace.selection) {
        if (ItemRef item = workspace.document.find(id)) {
            m_items.emplace_back(id, std::move(item));
        }
    }
}

Vec3 Originals::middle() const {
    glm::dvec2 sum{0};
    float lowest = kke::kInfinity;
    for (const auto& [id, item] : m_items) {
        const Vec3 own = middleOf(*item);
        sum += kke::onGround(own);
        lowest = std::min(lowest, own.y);
    }
    return m_items.empty() ? Vec3(0) : kke::atHeight(sum / static_cast<double>(m_items.size()), lowest);
}

std::string Originals::label(std::string_view verb) const {
    return only() != nullptr ? kke::formatText("{} {}", verb, labelOf(*only()))
                             : kke::formatText("{} {} things", verb, m_items.size());
}

bool Originals::rewrite(Workspace& workspace, const std::function<Item(const Item&)>& change) const {
    return std::ranges::all_of(m_items, [&](const auto& entry) {
        return workspace.report(workspace.document.set(entry.first, change(*entry.second)));
    });
}

void finishStep(Workspace& workspace, bool accepted, std::string label) {
    if (accepted) {
        workspace.document.commit(std::move(label));
    } else {
        workspace.document.cancel();
    }
    workspace.stage.follow(workspace.document);
}

namespace {

std::set<std::string> namesIn(const Document& document) {
    std::set<std::string> names;
    for (const ItemId id : document.ids()) {
        if (const auto* object = std::get_if<kke::SceneObject>(document.find(id).get())) {
            names.insert(object->name);
        }
    }
    return names;
}

/// Scripts find only the first of a name, so a copy gets a number.
std::string claimName(std::set<std::string>& taken, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) {
        name = kke::formatText("{}_{}", wanted, number);
    }
    return name;
}

} // namespace

void addAndSelect(Workspace& workspace, std::span<const Item> items, std::string label) {
    Selection added;
    std::set<std::string> names;
    const bool accepted = std::ranges::all_of(items, [&](Item item) {
        if (auto* object = std::get_if<kke::SceneObject>(&item); object != nullptr && !object->name.empty()) {
            names = names.empty() ? namesIn(workspace.document) : std::move(names);
            object->name = claimName(names, object->name);
        }
        return workspace.report(workspace.document.add(item).transform([&](ItemId id) { added.insert(id); }));
    });
    finishStep(workspace, accepted, std::move(label));
    if (accepted && !added.empty()) {
        workspace.selection = std::move(added);
    }
}

} // namespace sandbox::tools
