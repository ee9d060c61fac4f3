#pragma once

#include "support/Support.h"

#include <kke/assets/Model.h>

#include <map>

namespace kke {

inline Path kitFolder() {
    return test::sourceDirectory() / "assets/kit";
}

/// Every edge is walked as often one way as the other.
inline bool isClosed(const Model& model) {
    std::map<std::array<float, 6>, int> balance;
    for (std::size_t index = 0; index < model.indices.size(); ++index) {
        const Vec3 a = model.vertices[model.indices[index]].position;
        const Vec3 b = model.vertices[model.indices[index % 3 == 2 ? index - 2 : index + 1]].position;
        ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
        --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

} // namespace kke
