#pragma once

// What a Stage holds, and its view reads.

#include "edit/Document.h"
#include "stage/Chunks.h"

#include <deque>
#include <tuple>
#include <unordered_map>

namespace sandbox {

/// A change to one chunk.
struct Touch {
    ChunkKey chunk;
    kke::Bounds solid; ///< Round what has come or gone, if that has collision.
};

struct StageContents {
    StageContents(kke::AssetCatalog& models, kke::Workers& pool, kke::Log& messages)
        : catalog(models), workers(pool), log(messages) {}

    void follow(Document& document);
    void clear();

    [[nodiscard]] const std::shared_ptr<const LoadedModel>& load(const kke::SceneObject& object) const;

    [[nodiscard]] const kke::GroundHeights& heights() const { return settings->ground.surface(); }

    /// Calls `visit(piece)` for each piece of an object.
    template <class Visit>
    void forEachPiece(ItemId id, const Visit& visit) const {
        for (const ChunkKey key : chunksOf(id)) {
            visit(chunks.at(key).pieces.at(id));
        }
    }
    [[nodiscard]] std::span<const ChunkKey> chunksOf(ItemId id) const;

    /// Of an object.
    [[nodiscard]] kke::Bounds boundsOf(ItemId id) const;

    kke::AssetCatalog& catalog;
    kke::Workers& workers;
    kke::Log& log;

    SettingsRef settings = std::make_shared<const kke::SceneFile>();
    Chunks chunks;
    std::map<ItemId, ItemRef> markers; ///< All that are not objects.
    bool markersShown = true;

    /// The latest, of `touchCount` in all. A view that has missed some starts afresh.
    std::deque<Touch> touches;
    std::uint64_t touchCount = 0;

private:
    using ModelKey = std::tuple<std::string, std::string, std::string>; ///< Asset, pack and texture.

    void loadAll(const Document& document, const Selection& ids);
    void put(ItemId id, const ItemRef& item, std::set<ChunkKey>& changed);
    void takeOut(ItemId id, std::set<ChunkKey>& changed);
    void reseat(std::span<const kke::Bounds> areas, Selection& ids, std::set<ChunkKey>& changed);
    void touch(ChunkKey key, const Piece& piece, std::set<ChunkKey>& changed);

    std::unordered_map<std::uint32_t, std::vector<ChunkKey>> m_chunksOf; ///< By the value of an object's id.
    mutable std::map<ModelKey, std::shared_ptr<const LoadedModel>, std::less<>> m_models;
    bool m_blank = true;
};

} // namespace sandbox
