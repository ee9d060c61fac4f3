#include <kke/app/PlayerView.h>

#include <bit>
#include <utility>

namespace kke {
namespace {

constexpr float kDustingFootfall = 0.75f; ///< Of a footfall's strength.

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
    if (frame.placesListener) {
        m_audio->setListener(listener());
    }
}

/// The ears are the player's, except on a path, which may lead far away.
Listener PlayerView::listener() const {
    const bool flying = m_player->rig().mode() == CameraMode::Cinematic;
    const Vec3 head = m_character.position() + kUp * m_player->rig().settings().pivotHeight;
    return {.position = flying ? m_camera.position : head, .forward = m_camera.forward()};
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
    if (footfall.strength > kDustingFootfall) {
        m_dust.emit(dustPuff(footfall.position, m_player->velocity(), footfall.landing ? 1.4f : 0.8f));
    }
}

void PlayerView::draw(DrawList& draws) const {
    draw(draws, std::array{View{m_camera}});
}

void PlayerView::draw(DrawList& draws, std::span<const View> views) const {
    m_dust.draw(draws);
    if (m_character.skin().empty()) {
        return;
    }
    const SharedPose pose = draws.addPose(m_character.skin());
    std::uint8_t faded = 0;
    for (std::size_t i = 0; i < views.size(); ++i) {
        const float shown = m_character.opacityFrom(views[i].camera.position);
        const auto bit = static_cast<std::uint8_t>(1u << i);
        faded |= shown < 1 ? bit : std::uint8_t{0};
        if (shown > 0 && shown < 1) {
            draws.add(m_character.model(), m_character.matrix(),
                      {.tint = {1, 1, 1, shown},
                       .castsShadow = false,
                       .sharedPose = pose,
                       .hiddenFrom = static_cast<std::uint8_t>(~bit)});
        }
    }
    draws.add(m_character.model(), m_character.matrix(),
              {.sharedPose = pose, .seen = std::cmp_less(std::popcount(faded), views.size()), .hiddenFrom = faded});
}

} // namespace kke
