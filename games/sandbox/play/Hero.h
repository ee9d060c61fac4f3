#pragma once

#include <kke/app/Game.h>
#include <kke/camera/CameraRig.h>
#include <kke/world/Creatures.h>

namespace sandbox {

/// Whoever plays the scene: a body, its camera and its view, and the minds that sense it.
class Hero {
public:
    virtual ~Hero() = default;

    /// Before the creatures' tick.
    virtual void tick(const kke::Actions& actions) = 0;
    virtual void respawn() = 0;

    [[nodiscard]] virtual kke::Creatures& creatures() = 0;
    [[nodiscard]] virtual const kke::CameraRig& rig() const = 0;
    [[nodiscard]] virtual kke::Vec3 position() const = 0;
    [[nodiscard]] virtual kke::BodyId body() const { return {}; }

    /// Pairs as for Panel::addPrompt().
    [[nodiscard]] virtual std::vector<std::pair<std::string, std::string>> prompts() const = 0;

    /// Returns the frame's camera.
    virtual kke::Camera animate(const kke::FrameTime& time) = 0;
    virtual void draw(kke::DrawList& draws) = 0;

    virtual void hashState(kke::StateHash& hash) const = 0;

    /// `player` and `view`.
    [[nodiscard]] virtual kke::Value report() const = 0;
};

// Each stands at the spawn of `level`, which is in `world`. All must outlive it.
[[nodiscard]] kke::Result<std::unique_ptr<Hero>> createMannequin(kke::App& app, kke::World& world,
                                                                 const kke::Level& level);
[[nodiscard]] kke::Result<std::unique_ptr<Hero>> createDog(kke::App& app, kke::World& world, const kke::Level& level);

} // namespace sandbox
