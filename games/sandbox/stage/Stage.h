#pragma once

// A document with its models loaded and placed, sorted by where they stand. It belongs to the tick.
// Following an edit costs by what was edited, and not by the size of the scene.

#include "edit/Document.h"
#include "stage/Viewport.h"

#include <kke/assets/AssetCatalog.h>

namespace sandbox {

struct StageContents;

struct StageHit : kke::RayHit {
    ItemId item; ///< None for the ground.
};

/// The rectangle of ground that a building stands on.
struct Plot {
    kke::Vec2 center{0};
    kke::Vec2 along{1, 0}; ///< Its own X, of length 1.
    kke::Vec2 half{0};     ///< m along that, and across it.

    [[nodiscard]] float distanceTo(kke::Vec2 place) const;
    bool operator==(const Plot&) const = default;
};

class Stage {
public:
    /// All must outlive it.
    Stage(kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// Catches up with the document, through Document::takeChanged(). With no change it costs nothing.
    void follow(Document& document);

    /// Forgets all, before it follows another document.
    void clear();

    /// What a click at this point means: a marker's badge (light, herd, place, spawn), or else the nearest model, on
    /// its triangles, that no hill hides. A herd's animals and the spawn's figure count as models. None for neither.
    [[nodiscard]] ItemId pick(const Viewport& viewport, kke::Vec2 point) const;

    /// While markers are hidden, pick() and pickWithin() pass over them.
    void setMarkersShown(bool shown);

    /// The items whose middle, or that of one of their cells, shows in `box`.
    [[nodiscard]] Selection pickWithin(const Viewport& viewport, const kke::Rect& box) const;

    /// Where something would be put down: on the nearest model's triangles, or on the ground, which has no edge.
    [[nodiscard]] std::optional<StageHit> surface(const kke::Ray& ray, const Selection& ignoring = {}) const;

    /// In the level, round all its cells; a small box for a marker. Empty when there is no such item.
    [[nodiscard]] kke::Bounds boundsOf(ItemId id) const;

    /// Of those that reach into `area`, seen from above. A building is solid and tall, on a base that is wide both
    /// ways.
    [[nodiscard]] std::vector<Plot> plotsIn(const kke::Bounds& area) const;

    /// As a game would load it in this scene. The object need not be in the document.
    [[nodiscard]] kke::Asset assetOf(const kke::SceneObject& object) const;

private:
    friend class StageView;

    std::unique_ptr<StageContents> m_contents;
};

} // namespace sandbox
