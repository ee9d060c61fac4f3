#include "play/Hero.h"

#include <kke/app/PlayerView.h>
#include <kke/app/Reports.h>

#include <algorithm>

namespace sandbox {
namespace {

class MannequinHero final : public Hero {
public:
    MannequinHero(kke::App& app, kke::World& world, kke::Player player)
        : m_app(app),
          m_world(world),
          m_player(std::move(player)),
          m_creatures(world, m_player, app.workers, app.log, {.seed = app.seed}) {
        world.watch(&m_player);
    }

    ~MannequinHero() override { m_world.watch(nullptr); }
    MannequinHero(const MannequinHero&) = delete;
    MannequinHero& operator=(const MannequinHero&) = delete;

    kke::Result<> dress() {
        auto view = kke::PlayerView::create(m_player, m_app.catalog, m_app.audio, m_app.log);
        KKE_TRY(view);
        m_view = std::move(*view);
        return {};
    }

    void tick(const kke::Actions& actions) override { m_player.tick(actions); }
    void respawn() override { m_player.respawn(); }

    kke::Creatures& creatures() override { return m_creatures; }
    [[nodiscard]] const kke::CameraRig& rig() const override { return m_player.rig(); }
    [[nodiscard]] kke::Vec3 position() const override { return m_player.position(); }
    [[nodiscard]] kke::BodyId body() const override { return m_player.body(); }

    [[nodiscard]] std::vector<std::pair<std::string, std::string>> prompts() const override {
        return {{"jump", "Jump, climb"}, {"camera.toggle", "View"}};
    }

    kke::Camera animate(const kke::FrameTime& time) override {
        m_view->animate(
            time, {.pendingMouse = m_app.input.pendingMotion(m_player.controls().look), .shake = m_app.cameraShake});
        return m_view->camera();
    }

    void draw(kke::DrawList& draws) override { m_view->draw(draws); }
    void hashState(kke::StateHash& hash) const override { m_player.hashState(hash); }
    [[nodiscard]] kke::Value report() const override { return kke::playerReport(m_player); }

private:
    kke::App& m_app;
    kke::World& m_world;
    kke::Player m_player;
    kke::Creatures m_creatures;
    std::optional<kke::PlayerView> m_view;
};

} // namespace

kke::Result<std::unique_ptr<Hero>> createMannequin(kke::App& app, kke::World& world, const kke::Level& level) {
    constexpr float kLostBelow = 15; // m under the lowest thing in the level.
    const kke::SceneFile& scene = level.scene();
    const kke::Vec3 feet = scene.ground.heights.above(scene.spawn.position);
    auto player = kke::Player::create(
        world.physics(), kke::PlayerControls(app.input),
        {.spawn = {feet, scene.spawn.heading()}, .lostBelow = std::min(level.bounds().min.y, feet.y) - kLostBelow});
    KKE_TRY(player);
    auto hero = std::make_unique<MannequinHero>(app, world, std::move(*player));
    KKE_TRY(hero->dress());
    return hero;
}

} // namespace sandbox
