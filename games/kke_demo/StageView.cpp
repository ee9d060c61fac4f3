#include "StageView.h"

#include <algorithm>
#include <utility>

namespace parkour {
namespace {

using kke::Vec3;

constexpr float kAudibleKnock = 0.8f; ///< m/s
constexpr float kFlashSeconds = 0.6f;
constexpr float kEmbersASecond = 14;
constexpr kke::Vec4 kEmber{9, 2.6f, 0.4f, 0.9f};

} // namespace

StageView::StageView(const Stage& stage, kke::Mood mood, kke::PlayerView player, kke::Audio& audio)
    : m_stage(&stage),
      m_player(std::move(player)),
      m_audio(&audio),
      m_level(stage.level(), std::move(mood), {.breakable = false}) {
    audio.setAmbience(m_level.mood().ambience);
}

void StageView::noteEvents() {
    for (const kke::Contact& contact : m_stage->world().contacts()) {
        const kke::BodyId player = m_stage->player().body();
        if (contact.speed > kAudibleKnock && contact.a != player && contact.b != player) {
            m_audio->play("knock_wood", {.position = contact.position, .volume = std::min(contact.speed / 4, 1.0f)});
        }
    }
    if (!std::exchange(m_wading, m_stage->wading()) && m_wading) {
        splash(m_stage->player().pose().position, 1 - std::min(m_stage->player().pose().velocity.y, 0.0f) / 3);
    }
    if (const auto& place = m_stage->burnedAt()) {
        m_flash = 1;
        m_audio->play("sizzle");
        m_particles.emit({.position = *place,
                          .count = 40,
                          .radius = 0.4f,
                          .velocity = {0, 4, 0},
                          .spread = Vec3(2),
                          .gravity = 6,
                          .startSize = 0.14f,
                          .endSize = 0.04f,
                          .color = kEmber,
                          .life = 1.4f});
    }
}

void StageView::animate(const kke::FrameTime& time, kke::PlayerFrame frame) {
    m_time = time;
    m_flash = std::max(m_flash - time.seconds / kFlashSeconds, 0.0f);
    frame.footsteps = !m_wading;
    m_player.animate(time, frame);
    if (m_wading) {
        for (const kke::Footfall& footfall : m_player.character().footfalls()) {
            splash(footfall.position, 0.4f);
        }
    }
    raiseEmbers(time.seconds);
    m_particles.update(time.seconds);
}

void StageView::splash(Vec3 feet, float strength) {
    const Vec3 surface = feet + kke::kUp * m_stage->plan().waterDepthOf(feet);
    m_audio->play("splash", {.position = surface, .volume = std::min(strength, 1.0f)});
    m_particles.emit({.position = surface,
                      .count = static_cast<int>(24 * strength),
                      .radius = 0.3f,
                      .velocity = {0, 1.2f + strength, 0},
                      .spread = {1, 0.7f, 1},
                      .gravity = 9.8f,
                      .startSize = 0.08f,
                      .endSize = 0.16f,
                      .color = {0.9f, 0.97f, 1, 0.8f},
                      .life = 0.55f});
}

void StageView::raiseEmbers(float seconds) {
    m_embersDue += std::min(seconds, 1.0f) * kEmbersASecond;
    while (m_embersDue >= 1) {
        --m_embersDue;
        for (const Station& station : m_stage->plan().stations) {
            if (const auto& lava = station.lava) {
                const kke::Vec2 spot =
                    glm::mix(lava->area.min, lava->area.max, kke::Vec2{m_random.unit(), m_random.unit()});
                m_particles.emit({.position = kke::atHeight(spot, lava->level),
                                  .count = 1,
                                  .startSize = 0.1f,
                                  .endSize = 0.04f,
                                  .color = kEmber,
                                  .life = 2});
            }
        }
    }
}

void StageView::draw(kke::DrawList& draws) const {
    m_level.draw(draws, m_time.clock);
    for (const Prop& prop : m_stage->props()) {
        const kke::Transform centred{.position = -prop.model->bounds.center()};
        draws.add(prop.model, m_stage->world().body(prop.body)->blended(m_time.fraction).matrix() * centred.matrix());
    }
    m_player.draw(draws);
    m_particles.draw(draws);
}

} // namespace parkour
