#pragma once

#include "tools/Reshape.h"

#include <kke/ui/Canvas.h>

namespace sandbox::tools {

/// The pointer during one tick.
struct Pointing {
    Viewport viewport;
    Vec2 point{0};
    Vec2 pressedAt{0};
    bool dragged = false; ///< Since the press it has gone further than a click's tremble.
    bool shift = false;
    bool control = false;
    float snapStep = 0; ///< m; 0 while snapping is off.
    float snapAngle = 0;

    [[nodiscard]] kke::Ray ray() const { return viewport.rayThrough(point); }
    [[nodiscard]] bool snaps() const { return snapStep > 0; }
};

/// What happens from a press of the button to its release. Its changes stay in the document's open step until finish().
class Drag {
public:
    Drag() = default;
    virtual ~Drag() = default;
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;

    /// Once a tick, those of the press and the release too.
    virtual void follow(Workspace& workspace, const Pointing& pointing) = 0;
    virtual void finish(Workspace& workspace, const Pointing& pointing) = 0;

    virtual void paint(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) const = 0;
    [[nodiscard]] virtual std::string hint() const = 0;
    [[nodiscard]] virtual std::span<const Item> ghosts() const { return {}; }
};

} // namespace sandbox::tools
