#include "stage/StageContents.h"

#include <algorithm>
#include <utility>

namespace sandbox {
namespace {

constexpr std::size_t kMaxTouches = 4096;

kke::AssetRequest requestOf(const kke::SceneObject& object, const kke::SceneFile& settings) {
    kke::AssetRequest request{.name = object.asset, .packs = settings.packs, .texture = object.texture};
    if (!object.pack.empty()) {
        request.packs.insert(request.packs.begin(), object.pack);
    }
    return request;
}

std::shared_ptr<const LoadedModel> withTriangles(const kke::Asset& asset) {
    constexpr float kBaseHeight = 0.2f; // m
    LoadedModel loaded{asset, {kke::posedPositions(*asset.model), asset.model->indices}};
    for (const kke::Vec3 position : loaded.triangles.positions) {
        if (position.y < asset.model->bounds.min.y + kBaseHeight) {
            loaded.base.include(position);
        }
    }
    return std::make_shared<const LoadedModel>(std::move(loaded));
}

/// A model with nothing in it is a point.
StagedCell staged(const kke::PlacedCell& cell, const kke::Model& model) {
    return {cell,
            model.bounds.empty() ? kke::Bounds{cell.position, cell.position} : model.bounds.transformed(cell.matrix)};
}

float reachOf(const kke::SceneObject& object, const kke::Bounds& model) {
    const kke::Vec3 anchor = kke::anchorOf(object, model);
    const kke::Vec3 farthest = glm::max(glm::abs(model.min - anchor), glm::abs(model.max - anchor));
    return model.empty() ? 0 : glm::length(farthest * object.scale);
}

} // namespace

const std::shared_ptr<const LoadedModel>& StageContents::load(const kke::SceneObject& object) const {
    const auto key = std::tie(object.asset, object.pack, object.texture);
    if (const auto known = m_models.find(key); known != m_models.end()) {
        return known->second;
    }
    return m_models[key] = withTriangles(catalog.load(requestOf(object, *settings)));
}

void StageContents::loadAll(const Document& document, const Selection& ids) {
    std::set<ModelKey, std::less<>> keys;
    std::vector<kke::AssetRequest> requests;
    std::vector<const ModelKey*> order;
    for (const ItemId id : ids) {
        const ItemRef item = document.find(id);
        if (const auto* object = std::get_if<kke::SceneObject>(item.get())) {
            const auto key = std::tie(object->asset, object->pack, object->texture);
            if (!m_models.contains(key) && !keys.contains(key)) {
                order.push_back(&*keys.emplace(key).first);
                requests.push_back(requestOf(*object, *settings));
            }
        }
    }
    if (!requests.empty()) {
        const std::vector<kke::Asset> assets = catalog.loadAll(requests, workers);
        for (std::size_t i = 0; i < assets.size(); ++i) {
            m_models[*order[i]] = withTriangles(assets[i]);
        }
    }
}

std::span<const ChunkKey> StageContents::chunksOf(ItemId id) const {
    const auto found = m_chunksOf.find(id.value);
    return found != m_chunksOf.end() ? found->second : std::span<const ChunkKey>();
}

kke::Bounds StageContents::boundsOf(ItemId id) const {
    kke::Bounds bounds;
    forEachPiece(id, [&](const Piece& piece) { bounds.include(piece.bounds); });
    return bounds;
}

void StageContents::clear() {
    settings = std::make_shared<const kke::SceneFile>();
    chunks.clear();
    markers.clear();
    touches.clear();
    ++touchCount;
    m_chunksOf.clear();
    m_models.clear();
    m_blank = true;
}

void StageContents::follow(Document& document) {
    Selection ids = document.takeChanged();
    if (document.settings() != settings && document.settings()->packs != settings->packs) {
        clear();
    }
    if (std::exchange(m_blank, false)) {
        ids.insert(document.ids().begin(), document.ids().end());
    }
    std::set<ChunkKey> changed;
    if (document.settings() != settings) {
        const SettingsRef old = std::exchange(settings, document.settings());
        reseat(heights().differencesFrom(old->ground.surface()), ids, changed);
    }
    loadAll(document, ids);
    for (const ItemId id : ids) {
        takeOut(id, changed);
        put(id, document.find(id), changed);
    }
    for (const ChunkKey key : changed) {
        Chunk& chunk = chunks[key];
        chunk.bounds = {};
        for (const auto& [id, piece] : chunk.pieces) {
            chunk.bounds.include(piece.bounds);
        }
        if (chunk.pieces.empty()) {
            chunks.erase(key);
        }
    }
}

void StageContents::touch(ChunkKey key, const Piece& piece, std::set<ChunkKey>& changed) {
    changed.insert(key);
    touches.push_back({key, piece.object().collision == kke::Collision::None ? kke::Bounds() : piece.bounds});
    ++touchCount;
    if (touches.size() > kMaxTouches) {
        touches.pop_front();
    }
}

void StageContents::takeOut(ItemId id, std::set<ChunkKey>& changed) {
    markers.erase(id);
    for (const ChunkKey key : chunksOf(id)) {
        const auto entry = chunks.at(key).pieces.extract(id);
        touch(key, entry.mapped(), changed);
    }
    m_chunksOf.erase(id.value);
}

void StageContents::put(ItemId id, const ItemRef& item, std::set<ChunkKey>& changed) {
    const auto* object = std::get_if<kke::SceneObject>(item.get());
    if (object == nullptr) {
        if (item) {
            markers[id] = item;
        }
        return;
    }
    const std::shared_ptr<const LoadedModel>& loaded = load(*object);
    const kke::Model& model = *loaded->asset.model;
    const int layer = ChunkKey::layerFor(reachOf(*object, model.bounds));
    std::map<ChunkKey, Piece> pieces;
    for (const kke::PlacedCell& cell : kke::placeCells(*object, model, heights())) {
        Piece& piece = pieces.try_emplace(ChunkKey::at(layer, cell.position), item, loaded).first->second;
        piece.bounds.include(piece.cells.emplace_back(staged(cell, model)).bounds);
    }
    for (auto& [key, piece] : pieces) {
        m_chunksOf[id.value].push_back(key);
        touch(key, piece, changed);
        chunks[key].pieces.emplace(id, std::move(piece));
    }
}

/// Adds to `ids` the objects that are quicker to place afresh than cell by cell.
void StageContents::reseat(std::span<const kke::Bounds> areas, Selection& ids, std::set<ChunkKey>& changed) {
    constexpr std::size_t kCostOfCellAlone = 16; // Times that of one in a grid.
    std::map<ItemId, std::map<ChunkKey, std::set<std::size_t>>> affected;
    for (const kke::Bounds& area : areas) {
        forEachNear(chunks, area, [&](ChunkKey key, const Chunk& chunk) {
            for (const auto& [id, piece] : chunk.pieces) {
                for (std::size_t i = 0; i < piece.cells.size(); ++i) {
                    kke::Bounds base = piece.cells[i].bounds;
                    base.include(piece.cells[i].position);
                    if (overlapOnMap(area, base)) {
                        affected[id][key].insert(i);
                    }
                }
            }
        });
    }
    for (const auto& [id, cellsByChunk] : affected) {
        std::size_t count = 0;
        std::ranges::for_each(cellsByChunk, [&](const auto& entry) { count += entry.second.size(); });
        const kke::SceneGrid& grid = chunks.at(cellsByChunk.begin()->first).pieces.at(id).object().grid;
        if (ids.contains(id) || std::cmp_greater_equal(count * kCostOfCellAlone, grid.countX * grid.countZ)) {
            ids.insert(id);
            continue;
        }
        for (const auto& [key, indices] : cellsByChunk) {
            Piece& piece = chunks.at(key).pieces.at(id);
            const kke::Model& model = *piece.model();
            for (const std::size_t i : indices) {
                piece.cells[i] = staged(kke::placeCells(piece.alone(piece.cells[i]), model, heights())[0], model);
            }
            piece.bounds = {};
            std::ranges::for_each(piece.cells, [&](const StagedCell& cell) { piece.bounds.include(cell.bounds); });
            touch(key, piece, changed);
        }
    }
}

} // namespace sandbox
