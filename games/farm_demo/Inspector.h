#pragma once

#include "Farm.h"

#include <kke/app/Game.h>

namespace farm {

/// Lets the player pick an animal and see why it does what it does. It only reads the farm.
class Inspector {
public:
    /// Defines its two actions. `farm` and `input` must outlive it.
    Inspector(const Farm& farm, kke::InputMap& input);

    /// After each tick of the farm.
    void tick(const kke::Actions& actions);
    void animate(const kke::FrameTime& time);

    /// Its senses and its path, on the ground.
    void draw(kke::DrawList& draws) const;

    /// Lines to what it knows of, and the card of scores. Returns the room that the card takes.
    std::optional<kke::Rect> draw(kke::Canvas& canvas, const kke::Camera& camera) const;

    /// Names nothing when no animal is picked.
    [[nodiscard]] kke::AgentId picked() const { return m_picked; }

private:
    [[nodiscard]] kke::AgentId nearestTheMiddle() const;

    const Farm* m_farm;
    const kke::InputMap* m_input;
    kke::RayCaster m_rays;
    kke::ActionId m_pick;
    kke::ActionId m_drop;
    kke::AgentId m_picked;

    // As this frame shows it.
    std::optional<kke::Explanation> m_why;
    kke::Vec3 m_position{0};
    float m_yaw = 0;
    float m_eyeHeight = 0;
};

} // namespace farm
