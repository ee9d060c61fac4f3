#pragma once

// Models that stand still, as a level's do. One with a clip called "idle", such as a windmill, plays it.
//
//     const PlacedModels yard(items);
//     yard.draw(draws, time.clock);

#include <kke/render/DrawList.h>
#include <kke/scene/SceneFile.h>

#include <memory>
#include <span>
#include <vector>

namespace kke {

class PlacedModels {
public:
    struct Item {
        ModelRef model;
        Mat4 matrix{1};
        Vec4 tint{1}; ///< With any other, it costs some time in each frame.
    };

    explicit PlacedModels(std::span<const Item> items = {});

    /// `seconds` is the clock of the clips.
    void draw(DrawList& draws, double seconds) const;

private:
    /// One that a Scenery cannot hold.
    struct Loose {
        Item item;
        const Clip* clip; ///< May be null.
        int phase;        ///< Neighbours are out of step, and those of one phase share a pose.
    };

    std::shared_ptr<const Scenery> m_scenery;
    std::vector<Loose> m_loose; ///< Sorted by model and phase.
};

/// A scene's light as it shines from `position`.
[[nodiscard]] PointLight pointLightOf(const SceneLight& light, Vec3 position);

} // namespace kke
