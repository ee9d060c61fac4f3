#pragma once

#include <kke/camera/CameraRig.h>

#include <array>
#include <optional>
#include <vector>

namespace kke::camera {

/// Hides each jump of the wanted camera, by adding the jump back and fading it out. The jump is measured on a cylinder
/// round the target's head, so the camera goes round the head, never dips below both ends, and keeps the target in
/// the picture. A fade that is under way goes on inside the next, so neither place nor speed jumps.
class ViewBlend {
public:
    [[nodiscard]] Camera apply(const CameraRig& rig, const Camera& wanted, Vec3 head, float seconds);

    [[nodiscard]] bool active() const { return !m_fades.empty(); }

    /// Whether every view in the blend is one that keeps on the target's side of walls.
    [[nodiscard]] bool tethered() const;

    enum Part { Bearing, Reach, Height, Aside, Tilt, Focus, Lens, PartCount };
    using Shot = std::array<float, PartCount>;

private:
    struct Fade {
        Shot jump{};
        float age = 0;     ///< s
        float seconds = 0; ///< That it lasts.
        bool tethered = false;
    };

    [[nodiscard]] Shot offset() const;

    std::vector<Fade> m_fades; ///< Oldest first.
    std::optional<Shot> m_last;
    bool m_lastSteered = false;
    int m_serial = 0;
};

} // namespace kke::camera
