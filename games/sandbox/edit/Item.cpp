#include "edit/Item.h"

#include <algorithm>

namespace sandbox {

kke::Vec3 positionOf(const Item& item) {
    return std::visit([](const auto& each) { return each.position; }, item);
}

void setPosition(Item& item, kke::Vec3 position) {
    std::visit([&](auto& each) { each.position = position; }, item);
}

float yawOf(const Item& item) {
    if (const auto* spawn = std::get_if<kke::SceneSpawn>(&item)) {
        return spawn->heading();
    }
    const auto* object = std::get_if<kke::SceneObject>(&item);
    return object != nullptr ? object->yaw : 0;
}

void setYaw(Item& item, float yaw) {
    if (auto* object = std::get_if<kke::SceneObject>(&item)) {
        object->yaw = yaw;
    } else if (auto* spawn = std::get_if<kke::SceneSpawn>(&item)) {
        // Games differ on what a spawn's yaw means, and agree on `facing`.
        spawn->yaw = yaw;
        spawn->facing = glm::round(kke::onGround(kke::directionFromYaw(yaw)) * 1e5f) / 1e5f + 0.0f;
    }
}

std::string readableName(std::string_view name) {
    for (const std::string_view prefix : {"SM_", "SK_", "Bld_", "Prop_", "Env_", "Veh_", "Generic_"}) {
        if (name.starts_with(prefix) && name.size() > prefix.size()) {
            name.remove_prefix(prefix.size());
        }
    }
    std::string words = kke::lowerCase(name);
    std::ranges::replace(words, '_', ' ');
    std::ranges::replace(words, '-', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

std::string labelOf(const Item& item) {
    const auto counted = [](const std::string& words, int count) {
        return count == 1 ? words : kke::formatText("{} ×{}", words, count);
    };
    if (const auto* object = std::get_if<kke::SceneObject>(&item)) {
        return counted(object->name.empty() ? readableName(object->asset) : object->name,
                       object->grid.countX * object->grid.countZ);
    }
    if (const auto* herd = std::get_if<kke::SceneHerd>(&item)) {
        return counted(readableName(herd->species), herd->count);
    }
    if (const auto* place = std::get_if<kke::ScenePlace>(&item)) {
        return readableName(place->kind);
    }
    return std::holds_alternative<kke::SceneLight>(item) ? "Light" : "Spawn";
}

} // namespace sandbox
