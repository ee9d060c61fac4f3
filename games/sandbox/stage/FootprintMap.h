#pragma once

// The footprints of each chunk, gathered by region into the tree that the renderer takes.

#include "stage/Chunks.h"

#include <kke/render/DrawList.h>

namespace sandbox {

class FootprintMap {
public:
    /// Whether they differ from those that the chunk had.
    bool set(ChunkKey key, std::vector<std::vector<kke::Vec2>> footprints);

    /// It shares with the last one all that has not been set since.
    [[nodiscard]] kke::FootprintTree tree();

private:
    using Branch = std::shared_ptr<const kke::FootprintTree>;

    struct Region {
        std::map<ChunkKey, Branch> chunks;
        Branch gathered; ///< Null when it is outdated.
    };

    std::map<ChunkKey, Region> m_regions;
};

} // namespace sandbox
