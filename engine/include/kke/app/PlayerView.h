#pragma once

// Shows a Player: its body and camera, its footsteps and their dust. It also places the listener.
//
//     auto view = PlayerView::create(player, app.catalog, app.audio, app.log);
//
//     // In every frame:
//     view->animate(time, {.pendingMouse = app.input.pendingMotion(controls.look), .shake = app.cameraShake});
//     view->draw(draws);
//     views.push_back({view->camera()});

#include <kke/app/CharacterView.h>
#include <kke/app/Game.h>
#include <kke/render/Particles.h>
#include <kke/world/Player.h>

namespace kke {

struct PlayerFrame {
    Vec2 pendingMouse{0};       ///< Pixels (X right, Y up) that no tick has taken yet.
    float shake = 1;            ///< 0..1: how much shake the player wants to see.
    bool footsteps = true;      ///< False leaves character().footfalls() to the game, as in water.
    bool placesListener = true; ///< False leaves listener() to the game, which has several.
};

class PlayerView {
public:
    /// `character` is how it looks while Player::model() is null. The rest must outlive it, and stay where it is.
    /// Fails as CharacterView does.
    [[nodiscard]] static Result<PlayerView> create(const Player& player, AssetCatalog& catalog, Audio& audio, Log& log,
                                                   CharacterViewSettings character = {});

    void animate(const FrameTime& time, const PlayerFrame& frame = {});

    /// The body fades as the camera nears it, and is gone in first person. Its shadow stays.
    void draw(DrawList& draws) const;

    /// For split screen: it fades in each of the frame's `views` by itself.
    void draw(DrawList& draws, std::span<const View> views) const;

    [[nodiscard]] Listener listener() const;
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] const CharacterView& character() const { return m_character; }

    /// 0..1: how much of the body draw() shows.
    [[nodiscard]] float opacity() const { return m_character.opacityFrom(m_camera.position); }

private:
    PlayerView(const Player& player, AssetCatalog& catalog, Audio& audio, Log& log, CharacterViewSettings settings,
               CharacterView character);

    void wear(const ModelRef& model);
    void step(const Footfall& footfall);

    const Player* m_player;
    AssetCatalog* m_catalog;
    Audio* m_audio;
    Log* m_log;
    CharacterViewSettings m_settings;
    CharacterView m_character;
    ModelRef m_worn; ///< The Player's model when it was last looked at.
    CameraFollower m_follower;
    Camera m_camera;
    Particles m_dust;
    int m_cuts = 0;
};

} // namespace kke
