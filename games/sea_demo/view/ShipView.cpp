#include "view/ShipView.h"

#include <kke/assets/Dent.h>

#include <cmath>

namespace sea {
namespace {

using kke::Vec3;

constexpr float kLongAgo = 1e3f; ///< s
constexpr float kRunInSeconds = 0.1f;
constexpr float kStrokesASecond = 0.62f;

/// 1 for a brig.
float bulkOf(const ShipClass& kind) {
    return kind.size.x / 7.8f;
}

} // namespace

ShipView::ShipView(const ShipArt& art, kke::ParticleEffects& effects, const ShipPose& colours)
    : m_art(art), m_effects(effects), m_pose(colours), m_hull(art.hull()) {
    for (auto& side : m_sinceShot) {
        side.fill(kLongAgo);
    }
}

ShipView::~ShipView() {
    std::ranges::for_each(m_wakes, [&](kke::EffectId wake) { m_effects.stop(wake); });
    std::ranges::for_each(m_fires, [&](kke::EffectId fire) { m_effects.stop(fire); });
    m_effects.stop(m_bubbles);
}

void ShipView::noteShot(Side side, std::size_t gun) {
    m_sinceShot[std::to_underlying(side)][gun] = 0;
}

void ShipView::sustain(kke::EffectId& effect, std::string_view name, bool wanted, const kke::EffectPlace& place) {
    if (!wanted) {
        m_effects.stop(std::exchange(effect, {}));
    } else if (effect) {
        m_effects.move(effect, place);
    } else {
        effect = m_effects.start(name, place);
    }
}

void ShipView::animate(const Sea& sea, const Ship& ship, const kke::FrameTime& time, kke::Audio& audio) {
    const ShipClass& kind = *ship.kind;
    m_lateness = (1 - time.fraction) * kke::kTickSeconds;
    m_pose.matrix = ship.state.blended(time.fraction).matrix();
    m_pose.seconds = time.clock + ship.id.value;
    m_pose.wind = sea.options.wind();
    m_pose.canvas = ship.canvas;
    m_pose.rudder = ship.rudder;
    for (std::size_t mast = 0; mast < ship.masts.size(); ++mast) {
        m_pose.fallen[mast] = ship.masts[mast].stage != MastState::Stage::Standing;
    }
    for (std::size_t side = 0; side < 2; ++side) {
        for (std::size_t gun = 0; gun < kind.guns.size(); ++gun) {
            const float since = m_sinceShot[side][gun] += time.seconds;
            m_pose.recoil[side][gun] =
                std::min(since / kRunInSeconds, 1 - glm::smoothstep(0.55f * kind.reload, 0.9f * kind.reload, since));
        }
    }
    for (std::size_t i = 0; i < m_fires.size(); ++i) {
        const Fire& fire = ship.fires[i];
        const float scale = (0.35f + bulkOf(kind)) * std::min(0.4f + fire.left / 4, 1.0f);
        sustain(m_fires[i], "fire", fire.left > 0,
                {.position = toWorld(fire.position), .velocity = ship.state.velocity, .scale = scale});
    }
    churn(sea, ship, time.seconds);
    row(ship, time.seconds, audio);
}

void ShipView::fadeSails(const Sea& sea, const Ship& ship, std::span<const Onlooker> onlookers, float seconds) {
    constexpr float kFaintest = 0.3f;
    constexpr float kFading = 3;       // 1/s
    constexpr float kReturning = 1.2f; // 1/s
    m_sailOpacity.resize(onlookers.size(), 1);
    for (std::size_t view = 0; view < onlookers.size(); ++view) {
        const float rate = blocksView(sea, ship, onlookers[view]) ? -kFading : kReturning;
        m_sailOpacity[view] = std::clamp(m_sailOpacity[view] + rate * seconds, kFaintest, 1.0f);
    }
}

void ShipView::churn(const Sea& sea, const Ship& ship, float seconds) {
    const ShipClass& kind = *ship.kind;
    const float bulk = bulkOf(kind);
    const float pace = std::min(ship.speed() / kind.speed, 1.0f);
    const Vec3 half = kind.size / 2.0f;
    const std::array<Vec3, 3> sources{
        {{0.75f * half.x, 0, 0.62f * half.z}, {-0.75f * half.x, 0, 0.62f * half.z}, {0, 0, -0.9f * half.z}}};
    for (std::size_t i = 0; i < m_wakes.size(); ++i) {
        const Vec3 outwards = ship.abeam(Side::Port) * (glm::sign(sources[i].x) * 0.2f * ship.speed());
        sustain(m_wakes[i], "wake", pace > 0.08f && !ship.sinking,
                {.position = toWorld(sources[i]),
                 .velocity = outwards,
                 .scale = (i == 2 ? 1.9f : 1) * (0.2f + 0.8f * bulk),
                 .amount = pace});
    }

    const Vec3 middle = toWorld(Vec3(0));
    sustain(m_bubbles, "bubbles", ship.sinking > 4.0f,
            {.position = {middle.x, sea.waterAt(middle), middle.z}, .scale = 2.4f * bulk});

    // Spray flies when the bow drives down into the water, and lightly all the time at speed.
    const Vec3 bow = toWorld({0, 0, 0.9f * half.z});
    const float water = sea.waterAt(bow);
    const float plunge = seconds > 0 ? (water - bow.y - std::exchange(m_bowDepth, water - bow.y)) / seconds : 0;
    const float force = pace * (0.45f + std::clamp(plunge, 0.0f, 1.2f));
    m_sinceSpray += seconds;
    if (m_sinceSpray > 0.2f && force > 0.25f && !ship.sinking) {
        m_sinceSpray = 0;
        for (const Side side : {Side::Port, Side::Starboard}) {
            m_effects.play("bow_spray",
                           {.position = Vec3(bow.x, water, bow.z) + ship.abeam(side) * (0.12f * kind.size.x),
                            .direction = glm::normalize(ship.abeam(side) + kke::kUp * 0.9f),
                            .velocity = ship.state.velocity * 0.7f,
                            .scale = force * (0.3f + 0.7f * bulk)});
        }
    }
}

void ShipView::row(const Ship& ship, float seconds, kke::Audio& audio) {
    if (!ship.kind->rowed) {
        return;
    }
    const float effort = ship.sinking ? 0 : std::max(ship.canvas, 0.4f * std::abs(ship.rudder));
    m_pose.rowing = glm::mix(m_pose.rowing, std::min(2 * effort, 1.0f), kke::easeFraction(4, seconds));
    const float before = m_pose.stroke;
    m_pose.stroke += seconds * kStrokesASecond * (0.5f + 0.5f * effort) * m_pose.rowing;
    if (std::floor(m_pose.stroke) != std::floor(before)) {
        audio.play("oar", {.position = ship.position(), .volume = m_pose.rowing, .range = 70});
        for (const float sign : {-1.0f, 1.0f}) {
            m_effects.play("splash", {.position = toWorld({sign * 1.2f * ship.kind->size.x, 0, 0}), .scale = 0.35f});
        }
    }
}

void ShipView::dent(const Ship& ship) {
    const std::size_t fresh = std::min(ship.scarCount - std::exchange(m_scarsShown, ship.scarCount), ship.scars.size());
    std::vector<kke::Dent> dents;
    for (const Scar& scar : std::span(ship.scars).last(fresh)) {
        const float radius = std::min(0.4f * std::cbrt(scar.pounds), 0.45f * ship.kind->size.y);
        dents.push_back(
            {.position = scar.position, .direction = scar.direction, .radius = radius, .depth = 0.45f * radius});
    }
    if (!dents.empty()) {
        m_hull = std::make_shared<const kke::Model>(kke::dented(*m_hull, dents));
    }
}

void ShipView::draw(kke::DrawList& draws, const Ship& ship) {
    const ShipClass& kind = *ship.kind;
    dent(ship);
    m_art.draw(draws, m_pose, m_hull, m_sailOpacity);
    for (std::size_t i = 0; i < ship.masts.size(); ++i) {
        if (const MastState& mast = ship.masts[i]; mast.stage == MastState::Stage::Toppling) {
            ShipPose leaning = m_pose;
            leaning.matrix *= leaningMast(kind, i, mast.lean - mast.rate * m_lateness).matrix();
            m_art.drawMast(draws, leaning, i);
        }
    }
    if (ship.state.submerged < 1) {
        draws.addHull({.matrix = m_pose.matrix,
                       .size = kind.size,
                       .foam = std::min(0.45f + 0.55f * ship.speed() / kind.speed + ship.sinking.value_or(0), 1.0f),
                       .dry = kind.rowed && !(ship.sinking > 2.0f)});
    }
}

} // namespace sea
