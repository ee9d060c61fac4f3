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
    /// A chunk, or a square of up to four by four of the next smaller kind.
    struct Region {
        std::map<ChunkKey, Region> parts;
        std::shared_ptr<const kke::FootprintTree> gathered; ///< Null while it is out of date.
    };

    [[nodiscard]] static kke::FootprintTree gather(Region& region);

    Region m_all;
};

} // namespace sandbox
