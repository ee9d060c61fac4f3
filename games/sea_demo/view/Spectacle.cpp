#include "view/Spectacle.h"

#include <cmath>

namespace sea {
namespace {

using kke::Vec3;

constexpr float kSpeedOfSound = 340; ///< m/s

/// A long thing, such as a mast, splashes all along itself.
void plop(const BattleEvent& event, kke::ParticleEffects& effects) {
    const int count = 1 + static_cast<int>(event.size / 5);
    for (int i = 0; i < count; ++i) {
        const float along = (static_cast<float>(i) + 0.5f) / static_cast<float>(count) - 0.5f;
        const Vec3 point = event.position + kke::atHeight(kke::onGround(event.direction)) * (along * event.size);
        effects.play("splash", {.position = point, .scale = std::min(0.4f + 0.6f * event.size, 3.0f)});
    }
}

} // namespace

void showEvent(const BattleEvent& event, const Sea& sea, float distance, kke::ParticleEffects& effects,
               kke::Audio& audio) {
    const Ship* ship = sea.find(event.ship);
    const auto show = [&](std::string_view name, float scale = 1) {
        const Vec3 velocity = ship != nullptr ? ship->state.velocity : Vec3(0);
        effects.play(name, {event.position, event.direction, velocity, event.size * scale});
    };
    const auto sound = [&](std::string_view name, float range, float volume = 1) {
        audio.play(name, {.position = event.position,
                          .volume = volume,
                          .pitch = std::clamp(1 / std::sqrt(event.size), 0.7f, 1.5f),
                          .range = range,
                          .delay = distance / kSpeedOfSound});
    };
    switch (event.kind) {
        using enum BattleEvent::Kind;
    case Fired:
        show("muzzle_flash");
        sound("cannon", 900, 0.8f);
        break;
    case Splash:
        show("water_column");
        sound("ball_splash", 300);
        break;
    case Plop:
        plop(event, effects);
        sound(event.size > 5 ? "ball_splash" : "splash", 100 + 10 * event.size, std::min(event.size, 1.0f));
        break;
    case HullHit:
    case FlotsamHit:
        show("wood_hit");
        sound("cannon_hit", 500);
        break;
    case LandHit:
        show("dust");
        sound("impact_dirt", 400);
        break;
    case FortHit:
    case MastSnapped:
        show("wood_hit", 1.3f);
        sound("timber_crack", 600);
        break;
    case Bump:
        show("splash", 1.5f);
        sound("timber_creak", 200, std::min(event.size, 1.0f));
        break;
    case Sinking:
        show("explosion", 1.3f);
        sound("explosion", 900);
        break;
    case Salvaged:
        show("splash", 1.5f);
        sound("pickup", 400);
        break;
    case Reloaded:
        if (ship != nullptr && ship->team == Team::Players) {
            sound("knock_wood", 200, 0.6f);
        }
        break;
    }
}

} // namespace sea
