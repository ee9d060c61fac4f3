#pragma once

// The scene as a game would draw it, kept by chunk, with a tint on what is selected or under the pointer.

#include "stage/FootprintMap.h"
#include "stage/Footprints.h"

#include <kke/app/PlacedModels.h>
#include <kke/camera/Camera.h>

namespace sandbox {

/// Multiplies the colours of an item's models.
[[nodiscard]] kke::Vec4 tintFor(bool selected, bool hovered);

class SceneDrawing {
public:
    SceneDrawing(const StageContents& stage, std::optional<kke::Mood> chosen, kke::Log& log);

    void outdate(ChunkKey key) { m_moved.insert(key); }
    void outdateAll();

    /// Redoes what is outdated.
    void catchUp(const Selection& selection, ItemId hovered);

    void draw(kke::DrawList& draws, const kke::Camera& camera, double seconds) const;

private:
    void retint(const Selection& selection, ItemId hovered);
    void redoModels(ChunkKey key);

    /// Whether they have changed.
    bool redoFootprints(ChunkKey key);
    void redoMood();

    const StageContents& m_stage;
    kke::Log& m_log;

    std::set<ChunkKey> m_moved;
    std::set<ChunkKey> m_retinted;
    std::map<ChunkKey, kke::PlacedModels> m_models;
    Selection m_selection;
    ItemId m_hovered;

    Footprints m_measures;
    FootprintMap m_footprints;
    SettingsRef m_settings;
    std::shared_ptr<const kke::GroundLook> m_ground;

    std::optional<kke::Mood> m_chosen;
    kke::Mood m_named; ///< Without the scene's own sun and ambient light.
    kke::Mood m_mood;
};

} // namespace sandbox
