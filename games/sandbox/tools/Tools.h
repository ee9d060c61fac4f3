#pragma once

// All that the pointer and the keys do in the viewport: the camera, selecting, the handles, placing and the brushes.

#include "stage/StageView.h"
#include "tools/Workspace.h"

#include <kke/core/StateHash.h>
#include <kke/input/InputMap.h>

namespace sandbox {

struct ToolInput {
    const kke::Actions& actions;
    kke::Rect area;        ///< Of the viewport, in points.
    kke::Vec2 pointer{-1}; ///< Points. Negative while the mouse is captured, to turn the camera.
    bool over = false;     ///< It is over the viewport, with no panel in the way. A drag goes on wherever it goes.
};

/// How the spawn is first seen: from behind and a little to one side, and low enough to show the sky.
struct OpeningView {
    float ahead = 14;    ///< m before the spawn at which it looks.
    float turn = 12;     ///< Degrees from the way that the spawn faces.
    float pitch = 17;    ///< Degrees below the horizon.
    float distance = 36; ///< m
};

class Tools {
public:
    /// Defines the actions, whose ids all start with "edit.". Both must outlive it.
    Tools(Workspace& workspace, kke::InputMap& input, std::uint32_t seed);
    ~Tools();
    Tools(const Tools&) = delete;
    Tools& operator=(const Tools&) = delete;

    /// Afterwards the stage has followed the document.
    void tick(const ToolInput& input);

    /// Whether a drag is under way. cancel() ends it, and takes its changes back.
    [[nodiscard]] bool isDragging() const;
    void cancel();

    /// Swings the camera to the selection or, with none, to the whole scene.
    void focus();

    /// Puts the camera, at once, where it shows the spawn and what lies before it.
    void resetCamera(const OpeningView& view = {});

    /// `fraction` blends the last two ticks.
    [[nodiscard]] Viewport viewport(float fraction = 1) const;

    /// The point on the ground that the camera turns round.
    [[nodiscard]] kke::Vec3 pivot() const;

    /// What the pointer and the keys would do now, in a line for Canvas::richText().
    [[nodiscard]] std::string hint() const;

    [[nodiscard]] ItemId hovered() const;
    [[nodiscard]] std::span<const Item> ghosts() const;

    /// The handles, the brush's ring, the selection's box, the measures of a drag and the compass. The canvas is in the
    /// viewport's points, and clipped to it.
    void paint(kke::Canvas& canvas, const Viewport& viewport) const;

    void hashState(kke::StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace sandbox
