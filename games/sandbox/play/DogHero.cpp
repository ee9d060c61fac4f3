#include "play/Hero.h"

#include <kke/app/DogView.h>
#include <kke/world/PlayerControls.h>

namespace sandbox {
namespace {

kke::AgentId addDogActor(kke::AiWorld& ai, kke::Vec3 feet, float yaw) {
    const auto actor = ai.addActor({.species = "dog", .position = feet, .yaw = yaw});
    KKE_ASSERT(actor.has_value()); // The species is built in, and a scene's spawn is in range.
    return *actor;
}

/// Null when there is nowhere to stand.
const kke::NavMesh* freshNavMesh(kke::Navigation& navigation) {
    return navigation.query() ? navigation.mesh() : nullptr;
}

/// The farm's dog. It keeps to the navmesh, so it clears no fence and falls off nothing.
class DogHero final : public Hero {
public:
    DogHero(kke::App& app, kke::World& world, const kke::SceneFile& scene)
        : m_app(app),
          m_controls(app.input),
          m_start(scene.ground.heights.above(scene.spawn.position)),
          m_startYaw(scene.spawn.heading()),
          m_creatures(world, app.workers, app.log, {.seed = app.seed}),
          m_dog(addDogActor(m_creatures.ai(), m_start, m_startYaw), freshNavMesh(m_creatures.navigation()), m_start,
                m_startYaw),
          m_navVersion(m_creatures.navigation().version()),
          m_rig(kke::kDogCamera, {m_startYaw, kke::kDogCameraPitch}),
          m_look(kke::loadSpeciesLook("dog", kke::builtinLooks(app.log)["dog"], app.catalog, app.log)),
          m_view(m_dog, m_look, world.physics().rayCaster({.dynamic = false}), app.audio) {}

    void tick(const kke::Actions& actions) override {
        followNavMesh();
        m_rig.tick({.mouse = actions.axis(m_controls.look), .stick = actions.axis(m_controls.lookRate)});
        m_dog.tick({.direction = m_rig.movement(actions.axis(m_controls.move)),
                    .run = actions.held(m_controls.sprint),
                    .bark = actions.pressed(m_controls.jump)},
                   m_creatures.ai());
        m_view.soundBark();
    }

    void respawn() override {
        followNavMesh();
        m_dog.place(m_start, m_startYaw, m_creatures.ai());
        m_rig.cutTo({m_startYaw, kke::kDogCameraPitch});
        m_view.cut();
    }

    kke::Creatures& creatures() override { return m_creatures; }
    [[nodiscard]] const kke::CameraRig& rig() const override { return m_rig; }
    [[nodiscard]] kke::Vec3 position() const override { return m_dog.position(); }

    [[nodiscard]] std::vector<std::pair<std::string, std::string>> prompts() const override {
        return {{"jump", "Bark"}};
    }

    kke::Camera animate(const kke::FrameTime& time) override {
        m_view.animate(time, m_rig, m_app.input.pendingMotion(m_controls.look), m_app.cameraShake);
        return m_view.camera();
    }

    void draw(kke::DrawList& draws) override { m_view.draw(draws); }

    void hashState(kke::StateHash& hash) const override {
        m_dog.hashState(hash);
        m_rig.hashState(hash);
    }

    [[nodiscard]] kke::Value report() const override {
        kke::Value player = kke::Value::object();
        player.set("position", m_dog.position());
        player.set("yaw", m_dog.yaw());
        player.set("state", m_dog.anim());
        kke::Value report = kke::Value::object();
        report.set("player", player);
        report.set("view", kke::cameraModeName(m_rig.mode()));
        return report;
    }

private:
    /// Whatever breaks has it baked again.
    void followNavMesh() {
        const kke::Navigation& navigation = m_creatures.navigation();
        if (std::exchange(m_navVersion, navigation.version()) != navigation.version()) {
            m_dog.setNavMesh(navigation.mesh());
        }
    }

    kke::App& m_app;
    kke::PlayerControls m_controls;
    kke::Vec3 m_start;
    float m_startYaw;
    kke::Creatures m_creatures;
    kke::Dog m_dog;
    std::uint64_t m_navVersion;
    kke::CameraRig m_rig;
    kke::SpeciesLook m_look;
    kke::DogView m_view;
};

} // namespace

kke::Result<std::unique_ptr<Hero>> createDog(kke::App& app, kke::World& world, const kke::Level& level) {
    return std::make_unique<DogHero>(app, world, level.scene());
}

} // namespace sandbox
