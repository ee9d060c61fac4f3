#pragma once

// Draws a Stage as a game would draw the scene, and over it what only an editor shows.

#include "stage/Stage.h"

#include <kke/render/DrawList.h>
#include <kke/ui/Canvas.h>

namespace sandbox {

struct Overlays {
    bool collision = false;
    bool navMesh = false;
    bool grid = false; ///< Lines on the ground round the middle of the view, and the ground's edge.
    bool markers = true;
};

/// What one frame shows besides the scene.
struct StageFrame {
    Viewport viewport;
    double seconds = 0;
    Overlays overlays;
    const Selection* selection = nullptr;
    ItemId hovered;
    std::span<const Item> ghosts; ///< What a click would put down, drawn where it would stand.
};

class StageView {
public:
    /// `chosen` takes the place of the scene's mood. With `patient`, a frame waits for all that is worked out in the
    /// background, as a saved picture must. All must outlive it.
    StageView(const Stage& stage, std::optional<kke::Mood> chosen, kke::AssetCatalog& catalog, kke::Log& log,
              bool patient);
    ~StageView();
    StageView(const StageView&) = delete;
    StageView& operator=(const StageView&) = delete;

    /// Redoes what the stage's edits have outdated. draw() starts with it.
    void catchUp(const StageFrame& frame);

    /// What the navmesh's overlay shows now.
    [[nodiscard]] kke::TriangleMesh navSurface() const;

    void draw(kke::DrawList& draws, const StageFrame& frame);

    /// The markers' badges. The canvas is in the viewport's points, and clipped to it.
    void paint(kke::Canvas& canvas, const StageFrame& frame) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace sandbox
