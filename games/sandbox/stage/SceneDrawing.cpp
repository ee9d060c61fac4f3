#include "stage/SceneDrawing.h"

#include <kke/app/LevelView.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace sandbox {

kke::Vec4 tintFor(bool selected, bool hovered) {
    if (selected) {
        return {1.5f, 1.27f, 0.9f, 1};
    }
    return hovered ? kke::Vec4(1.3f, 1.25f, 1.12f, 1) : kke::Vec4(1);
}

SceneDrawing::SceneDrawing(const StageContents& stage, std::optional<kke::Mood> chosen, kke::Log& log)
    : m_stage(stage), m_log(log), m_chosen(std::move(chosen)) {}

void SceneDrawing::outdateAll() {
    for (const auto& [key, models] : m_models) {
        m_moved.insert(key);
    }
    for (const auto& [key, chunk] : m_stage.chunks) {
        m_moved.insert(key);
    }
}

void SceneDrawing::retint(const Selection& selection, ItemId hovered) {
    std::vector<ItemId> changed;
    std::ranges::set_symmetric_difference(selection, m_selection, std::back_inserter(changed));
    if (!changed.empty()) {
        m_selection = selection;
    }
    if (hovered != m_hovered) {
        changed.insert(changed.end(), {std::exchange(m_hovered, hovered), hovered});
    }
    for (const ItemId id : changed) {
        const std::span<const ChunkKey> keys = m_stage.chunksOf(id);
        m_retinted.insert(keys.begin(), keys.end());
    }
}

void SceneDrawing::redoModels(ChunkKey key) {
    const auto chunk = m_stage.chunks.find(key);
    if (chunk == m_stage.chunks.end()) {
        m_models.erase(key);
        return;
    }
    std::vector<kke::PlacedModels::Item> items;
    items.reserve(chunk->second.pieces.size());
    for (const auto& [id, piece] : chunk->second.pieces) {
        const kke::Vec4 tint = tintFor(m_selection.contains(id), id == m_hovered);
        for (const StagedCell& cell : piece.cells) {
            items.push_back({piece.model(), cell.matrix, tint});
        }
    }
    m_models.insert_or_assign(key, kke::PlacedModels(items));
}

bool SceneDrawing::redoFootprints(ChunkKey key) {
    std::vector<kke::Footprint> now;
    if (const auto chunk = m_stage.chunks.find(key); chunk != m_stage.chunks.end()) {
        for (const auto& [id, piece] : chunk->second.pieces) {
            m_measures.append(piece, m_stage, now);
        }
    }
    return m_footprints.set(key, std::move(now));
}

void SceneDrawing::redoMood() {
    const kke::SceneFile& scene = *m_stage.settings;
    if (!m_settings || m_settings->mood != scene.mood || m_settings->path != scene.path) {
        auto mood = kke::moodFor({.path = scene.path, .mood = scene.mood}, m_chosen, m_log);
        if (!mood) {
            m_log.warn("{}", mood.error().message);
            mood = kke::moodFor({}, m_chosen, m_log);
        }
        m_named = std::move(mood).value_or(kke::Mood());
    }
    m_mood = m_named;
    if (!m_chosen) {
        m_mood.applySceneLighting(scene);
    }
}

void SceneDrawing::catchUp(const Selection& selection, ItemId hovered) {
    bool groundChanged = false;
    if (m_settings != m_stage.settings) {
        groundChanged = !m_settings || m_settings->ground != m_stage.settings->ground;
        redoMood();
        m_settings = m_stage.settings;
    }
    retint(selection, hovered);
    for (const ChunkKey key : m_moved) {
        groundChanged = redoFootprints(key) || groundChanged;
    }
    m_retinted.merge(std::exchange(m_moved, {}));
    for (const ChunkKey key : std::exchange(m_retinted, {})) {
        redoModels(key);
    }
    if (groundChanged) {
        m_ground = std::make_shared<const kke::GroundLook>(
            kke::GroundLook{.ground = m_settings->ground, .shared = m_footprints.tree()});
    }
}

void SceneDrawing::draw(kke::DrawList& draws, const kke::Camera& camera, double seconds) const {
    constexpr float kCornerReach = 1.6f; // The far plane's corners are farther than its middle.
    draws.setMood(m_mood);
    draws.setGround(m_ground);
    forEachNear(m_models, grown({camera.position, camera.position}, camera.farPlane * kCornerReach),
                [&](ChunkKey /*key*/, const kke::PlacedModels& models) { models.draw(draws, seconds); });
    for (const auto& [id, marker] : m_stage.markers) {
        if (const auto* light = std::get_if<kke::SceneLight>(marker.get())) {
            draws.addLight(kke::pointLightOf(*light, m_stage.heights().above(light->position)));
        }
    }
}

} // namespace sandbox
