#pragma once

#include "edit/Item.h"
#include "gui/Icons.h"

namespace sandbox {

[[nodiscard]] inline Icon iconOf(const Item& item) {
    static constexpr std::array kByKind{Icon::Object, Icon::Light, Icon::Herd, Icon::Food, Icon::Spawn};
    const auto* place = std::get_if<kke::ScenePlace>(&item);
    return place != nullptr && place->kind == "water" ? Icon::Water : kByKind.at(item.index());
}

} // namespace sandbox
