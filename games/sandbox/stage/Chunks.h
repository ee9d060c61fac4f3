#pragma once

// The cells of a scene's objects, sorted into squares by where their anchors stand. Each layer's squares are four
// times as wide as the last one's, and an object goes into the first layer whose squares are wider than its reach.

#include "edit/Item.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/scene/Placement.h>

#include <map>
#include <vector>

namespace sandbox {

/// What all objects that ask for one asset share.
struct LoadedModel {
    kke::Asset asset;
    kke::TriangleMesh triangles; ///< All of them, in the rest pose.
    kke::Bounds base;            ///< Round what of them touches the ground.
};

struct StagedCell : kke::PlacedCell {
    kke::Bounds bounds;
};

/// The cells of one object that stand in one chunk.
struct Piece {
    ItemRef item;
    std::shared_ptr<const LoadedModel> loaded;
    std::vector<StagedCell> cells;
    kke::Bounds bounds;

    [[nodiscard]] const kke::SceneObject& object() const { return std::get<kke::SceneObject>(*item); }
    [[nodiscard]] const kke::ModelRef& model() const { return loaded->asset.model; }

    /// An object with no grid that stands just as this cell does.
    [[nodiscard]] kke::SceneObject alone(const StagedCell& cell) const;
};

struct Chunk {
    std::map<ItemId, Piece> pieces;
    kke::Bounds bounds;
};

struct ChunkKey {
    static constexpr int kLayers = 8;

    int layer = 0;
    int z = 0;
    int x = 0;

    /// `reach` is the metres from an anchor to the farthest corner.
    [[nodiscard]] static int layerFor(float reach);
    [[nodiscard]] static float sideOf(int layer); ///< m
    [[nodiscard]] static ChunkKey at(int layer, kke::Vec3 position);

    auto operator<=>(const ChunkKey&) const = default;
};

using Chunks = std::map<ChunkKey, Chunk>;

/// Whether two boxes meet, seen from above.
[[nodiscard]] bool overlapOnMap(const kke::Bounds& a, const kke::Bounds& b);

[[nodiscard]] inline kke::Bounds grown(const kke::Bounds& box, float margin) {
    return {box.min - margin, box.max + margin};
}

/// Calls `visit(key, value)`, in order, for each entry of a map by ChunkKey whose objects could reach into `area`.
template <class Map, class Visit>
void forEachNear(Map& chunks, const kke::Bounds& area, const Visit& visit) {
    for (auto entry = chunks.begin(); entry != chunks.end();) {
        const int layer = entry->first.layer;
        const kke::Bounds wide = grown(area, ChunkKey::sideOf(layer));
        const ChunkKey least = ChunkKey::at(layer, wide.min);
        const ChunkKey most = ChunkKey::at(layer, wide.max);
        for (entry = chunks.lower_bound(least); entry != chunks.end() && entry->first <= most;) {
            const ChunkKey key = entry->first;
            if (key.x < least.x || key.x > most.x) {
                entry = chunks.lower_bound({layer, key.x < least.x ? key.z : key.z + 1, least.x});
            } else {
                visit(key, (entry++)->second);
            }
        }
        entry = chunks.lower_bound({layer + 1, std::numeric_limits<int>::min(), 0});
    }
}

/// Calls `visit(id, piece, cell)` for each cell whose bounds reach into `area`, seen from above.
template <class Visit>
void forEachCellIn(const Chunks& chunks, const kke::Bounds& area, const Visit& visit) {
    forEachNear(chunks, area, [&](ChunkKey /*key*/, const Chunk& chunk) {
        if (!overlapOnMap(chunk.bounds, area)) {
            return;
        }
        for (const auto& [id, piece] : chunk.pieces) {
            if (!overlapOnMap(piece.bounds, area)) {
                continue;
            }
            for (const StagedCell& cell : piece.cells) {
                if (overlapOnMap(cell.bounds, area)) {
                    visit(id, piece, cell);
                }
            }
        }
    });
}

} // namespace sandbox
