#pragma once

#include <kke/camera/Camera.h>
#include <kke/ui/Theme.h>
#include <kke/world/Picking.h>

namespace sandbox {

/// The part of the picture that shows the level. All is in the interface's points.
struct Viewport {
    kke::Rect area{{0, 0}, {1280, 720}};
    kke::Camera camera;

    [[nodiscard]] kke::Ray rayThrough(kke::Vec2 point) const {
        return kke::rayThrough(camera, point - area.min, area.size());
    }

    /// Nothing for what is behind the camera.
    [[nodiscard]] std::optional<kke::Vec2> project(kke::Vec3 place) const {
        return camera.project(place, area.size()).transform([this](kke::Vec2 point) { return point + area.min; });
    }
};

} // namespace sandbox
