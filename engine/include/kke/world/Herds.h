#pragma once

// A scene's `herds` and `places`, as an AiWorld takes them. `Creatures` does this for every scene of its world.
//
//     for (const AgentSettings& start : herdStarts(scene, ai, {.navMesh = level.navMesh(), .seed = 7}, log)) {
//         KKE_TRY(ai.spawn(start));
//     }

#include <kke/ai/AiWorld.h>
#include <kke/scene/SceneFile.h>

#include <span>
#include <vector>

namespace kke {

struct HerdSettings {
    const NavMesh* navMesh = nullptr; ///< The one that the AiWorld has. None is open ground.
    Vec3 origin{0};                   ///< Where the scene stands.
    std::uint64_t seed = 1;
};

/// Where each animal starts, which is its home too: spread out, and never across a fence from its herd's middle.
/// A herd of an unknown species, or with no ground to stand on, is a warning. The names point into `scene`.
[[nodiscard]] std::vector<AgentSettings> herdStarts(const SceneFile& scene, const AiWorld& ai,
                                                    const HerdSettings& settings, Log& log);

/// The names point into `scene`.
[[nodiscard]] std::vector<Place> placesOf(const SceneFile& scene, Vec3 origin = Vec3(0));

/// Warns of each herd that is of none of these species, and of each place that none of them goes to.
void checkHerds(const SceneFile& scene, std::span<const Species> species, Log& log);

} // namespace kke
