#pragma once

#include <kke/scene/SceneFile.h>

#include <array>
#include <string_view>

namespace kke {

inline constexpr std::string_view kSceneFormat = "kke.scene";
inline constexpr int kSceneVersion = 1;

// In the order of their enums.
inline constexpr std::array<std::string_view, 3> kCollisionWords{"mesh", "box", "none"};
inline constexpr std::array<std::string_view, 5> kBreakableWords{"wood", "stone", "glass", "ceramic", "metal"};
inline constexpr std::array<std::string_view, 4> kPaintWords{"path", "mud", "straw", "flowers"};

/// Fills everything but the path and the syntax.
[[nodiscard]] Result<SceneFile> sceneFromDocument(const DataFile& file, Log& log);

[[nodiscard]] Value documentFromScene(const SceneFile& scene);

} // namespace kke
