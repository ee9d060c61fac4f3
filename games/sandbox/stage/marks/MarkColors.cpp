#include "stage/marks/MarkColors.h"

#include <algorithm>

namespace sandbox {

kke::UiColor markerColor(const Item& marker) {
    if (const auto* light = std::get_if<kke::SceneLight>(&marker)) {
        // Paled, so that a dark symbol shows on any light's colour.
        const float brightest = std::max({light->color.r, light->color.g, light->color.b, 1e-6f});
        const kke::Vec3 hue = glm::clamp(light->color / brightest, 0.0f, 1.0f) * kke::Vec3(1, 0.9f, 0.6f);
        const glm::uvec3 bytes = kke::srgbFromLinear(glm::mix(hue, kke::Vec3(1), 0.12f)) * 255.0f;
        return {bytes.r << 16 | bytes.g << 8 | bytes.b};
    }
    if (const auto* place = std::get_if<kke::ScenePlace>(&marker)) {
        return place->kind == "water" ? kke::theme::kCool : kke::UiColor{0xf2cf6b};
    }
    return std::holds_alternative<kke::SceneHerd>(marker) ? kke::UiColor{0xf7b7a3} : kke::UiColor{0x8fe0c0};
}

} // namespace sandbox
