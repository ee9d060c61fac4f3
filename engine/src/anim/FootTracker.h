#pragma once

// Decides where one foot goes, from where its clip has it and what lies under it. All is in the world.
//
// A foot that touches the ground is held. So a foot that must travel is first lifted clear, however little its clip
// lifts it, and one that is left too far from its clip takes a step.

#include "anim/Sole.h"

#include <kke/anim/FootPlacer.h>

#include <optional>

namespace kke::anim {

/// The body that a foot belongs to, in one frame.
struct Stride {
    float seconds = 0;
    float floor = 0;      ///< The height at which the clip takes the ground to be.
    Vec3 up = kUp;        ///< The body's, which may lean.
    Vec3 velocity{0};     ///< m/s over the ground; level.
    float legLength = 1;  ///< m
    bool settled = false; ///< Nothing is eased: the body has only now come here.
};

/// A foot as its clip has it.
struct ClipFoot {
    Vec3 ankle{0};
    SolePlaces sole{};
    std::array<float, SolePoints> lifts{}; ///< m above the clip's floor.
    float yaw = 0;
};

class FootTracker {
public:
    /// It takes a step that it could do without only if it `mayStep`.
    void follow(const ClipFoot& foot, const Stride& stride, bool mayStep, const RayCaster& ground,
                const FootPlacerSettings& settings);

    /// Lets go, and keeps only a `share` of the correction.
    void fade(float share);

    void carry(Vec3 move);

    [[nodiscard]] Vec3 move() const { return m_move; }    ///< From the clip's ankle to the real one.
    [[nodiscard]] Quat turn() const { return m_turn; }    ///< About the ankle.
    [[nodiscard]] float level() const { return m_level; } ///< The height of the ground that it is over, eased.
    [[nodiscard]] float height() const { return m_height; }
    [[nodiscard]] bool firm() const { return m_held && !m_stepping; }
    [[nodiscard]] bool planted() const { return m_held && m_overGround; }

private:
    class Prober;

    void readSwing(const ClipFoot& foot, const Stride& stride);
    void chooseHeight(const ClipFoot& foot, const Stride& stride);
    void hold(const ClipFoot& foot, const ClipFoot& before, const Stride& stride);
    void stand(const ClipFoot& foot, const Stride& stride, const Prober& prober, const FootPlacerSettings& settings);

    std::optional<ClipFoot> m_before; ///< The last frame's; nothing after a time in the air.
    SolePlaces m_sole{};              ///< Where it was really put.
    Vec3 m_ankle{0};
    Vec3 m_move{0};
    Vec3 m_shiftChange{0}; ///< m/s of the level part of `m_move`.
    Vec3 m_velocity{0};    ///< m/s of the clip's lowest point; level.
    Quat m_turn{1, 0, 0, 0};
    Vec3 m_normal = kUp;
    float m_twist = 0; ///< Degrees from the clip's yaw.
    float m_level = 0;
    float m_height = 0; ///< m of the sole above the ground.
    float m_raise = 0;  ///< m by which that is more than the clip's.
    bool m_swinging = false;
    bool m_stepping = false; ///< On its way back to where the clip has it.
    bool m_held = false;
    bool m_overGround = false;
};

} // namespace kke::anim
