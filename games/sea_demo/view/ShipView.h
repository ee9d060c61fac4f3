#pragma once

#include "art/ShipArt.h"
#include "play/Onlooker.h"

#include <kke/app/Game.h>
#include <kke/render/ParticleEffects.h>

namespace sea {

/// How one ship looks: its pose, its dents, its wake and its fires.
class ShipView {
public:
    /// `art` and `effects` must outlive it. `colours` is a pose with the crew's flags.
    ShipView(const ShipArt& art, kke::ParticleEffects& effects, const ShipPose& colours);
    ~ShipView();
    ShipView(const ShipView&) = delete;
    ShipView& operator=(const ShipView&) = delete;

    void noteShot(Side side, std::size_t gun);
    void animate(const Sea& sea, const Ship& ship, const kke::FrameTime& time, kke::Audio& audio);

    /// Takes one onlooker for each view.
    void fadeSails(const Sea& sea, const Ship& ship, std::span<const Onlooker> onlookers, float seconds);
    void draw(kke::DrawList& draws, const Ship& ship);

private:
    /// Keeps an effect going, at `place`, for as long as it is wanted.
    void sustain(kke::EffectId& effect, std::string_view name, bool wanted, const kke::EffectPlace& place);

    void churn(const Sea& sea, const Ship& ship, float seconds);
    void row(const Ship& ship, float seconds, kke::Audio& audio);
    void dent(const Ship& ship);
    [[nodiscard]] kke::Vec3 toWorld(kke::Vec3 own) const { return kke::transformPoint(m_pose.matrix, own); }

    const ShipArt& m_art;
    kke::ParticleEffects& m_effects;
    ShipPose m_pose;
    float m_lateness = 0; ///< s by which the frame lies before the last tick.
    kke::ModelRef m_hull;
    std::size_t m_scarsShown = 0;
    std::vector<float> m_sailOpacity; ///< By view.

    std::array<std::array<float, ShipClass::kMaxGuns>, 2> m_sinceShot; ///< s
    std::array<kke::EffectId, 3> m_wakes;
    std::array<kke::EffectId, std::tuple_size_v<decltype(Ship::fires)>> m_fires;
    kke::EffectId m_bubbles;
    float m_bowDepth = 0;   ///< m
    float m_sinceSpray = 0; ///< s
};

} // namespace sea
