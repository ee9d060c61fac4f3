#pragma once

// Models that never move, sorted once by where they stand, so that a view passes over all that lie outside it.
//
//     const auto forest = std::make_shared<const Scenery>(trees);
//     draws.addScenery(forest); // Each frame, at a cost that does not grow with the forest.

#include <kke/assets/Model.h>

#include <cstdint>
#include <span>
#include <vector>

namespace kke {

class Scenery {
public:
    struct Item {
        ModelRef model; ///< Drawn in its rest pose.
        Mat4 matrix{1};
    };

    explicit Scenery(std::span<const Item> items);

private:
    friend class MeshBatches;

    struct Copy {
        Mat4 matrix;
        std::uint32_t model; ///< Index into m_models.
    };

    struct Patch {
        Bounds bounds;
        std::vector<Copy> copies;
    };

    std::vector<ModelRef> m_models;
    std::vector<Patch> m_patches;
};

} // namespace kke
