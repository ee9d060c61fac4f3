#include <kke/app/PlayerView.h>

#include <utility>

namespace kke {
namespace {

constexpr float kDustAbove = 0.75f; ///< Of a footfall's strength.

} // namespace

Result<PlayerView> PlayerView::create(const Player& player, AssetCatalog& catalog, Audio& audio, Log& log,
                                      CharacterViewSettings character) {
    character.ground = player.ground();
    auto made = CharacterView::create(catalog, character);
    KKE_TRY(made);
    return PlayerView(player, catalog, audio, log, std::move(character), std::move(*made));
}

PlayerView::PlayerView(const Player& player, AssetCatalog& catalog, Audio& audio, Log& log,
                       CharacterViewSettings settings, CharacterView character)
    : m_player(&player),
      m_catalog(&catalog),
      m_audio(&audio),
      m_log(&log),
      m_settings(std::move(settings)),
      m_character(std::move(character)),
      m_camera(player.camera()) {}

void PlayerView::animate(const FrameTime& time, const PlayerFrame& frame) {
    const Player& player = *m_player;
    if (player.model() != m_worn) {
        wear(player.model());
    }
    m_character.animate(player.locomotion(), time.seconds, time.fraction);
    if (frame.footsteps) {
        for (const Footfall& footfall : m_character.footfalls()) {
            step(footfall);
        }
    }
    m_dust.update(time.seconds);

    if (std::exchange(m_cuts, player.cuts()) != player.cuts()) {
        m_follower.reset();
    }
    m_camera = m_follower.follow(player.rig(),
                                 {.target = m_character.position(),
                                  .seconds = time.seconds,
                                  .fraction = time.fraction,
                                  .pendingMouse = player.frozen() ? Vec2(0) : frame.pendingMouse,
                                  .crouch = player.crouch(),
                                  .shake = frame.shake},
                                 player.walls());

    // The ears are the player's, except on a path, which may lead far away.
    const bool flying = player.rig().mode() == CameraMode::Cinematic;
    const Vec3 head = m_character.position() + kUp * player.rig().settings().pivotHeight;
    m_audio->setListener({.position = flying ? m_camera.position : head, .forward = m_camera.forward()});
}

void PlayerView::wear(const ModelRef& model) {
    m_worn = model;
    CharacterViewSettings settings = m_settings;
    settings.model = model ? model : m_settings.model;
    if (auto made = CharacterView::create(*m_catalog, settings)) {
        m_character = std::move(*made);
    } else {
        m_log->error("the player keeps its model: {}", made.error().message);
    }
}

void PlayerView::step(const Footfall& footfall) {
    m_audio->play("step_shoe", {.position = footfall.position,
                                .volume = 0.25f + 0.6f * footfall.strength,
                                .pitch = footfall.landing ? 0.8f : 1.0f});
    if (footfall.strength > kDustAbove) {
        m_dust.emit(dustPuff(footfall.position, m_player->velocity(), footfall.landing ? 1.4f : 0.8f));
    }
}

void PlayerView::draw(DrawList& draws) const {
    const float shown = opacity();
    m_character.draw(draws, {1, 1, 1, shown});
    if (shown < 0.5f && !m_character.pose().empty()) { // So faint a body casts no shadow of its own.
        const std::vector<Mat4> skin = skinMatrices(*m_character.model(), m_character.pose());
        draws.add(m_character.model(), m_character.matrix(), {.skin = skin, .seen = false});
    }
    m_dust.draw(draws);
}

} // namespace kke
