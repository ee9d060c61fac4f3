#pragma once

// Draws a Locomotion as a person. It changes nothing in the world; see docs/mannequin.md.
//
//     auto view = CharacterView::create(app.catalog, {.ground = physics.rayCaster()});
//
//     view->animate(player, time.seconds, time.fraction);   // every frame
//     view->draw(draws);
//     for (const Footfall& step : view->footfalls()) { /* a sound, some dust */ }

#include <kke/assets/AssetCatalog.h>
#include <kke/core/RayCast.h>
#include <kke/physics/Locomotion.h>
#include <kke/render/DrawList.h>

#include <memory>
#include <span>
#include <string_view>

namespace kke {

struct CharacterViewSettings {
    ModelRef model;      ///< Any humanoid; null for the kit's mannequin. The mannequin lends it clips.
    float height = 1.8f; ///< m that it is scaled to: the capsule's height.
    float maxLean = 14;  ///< Degrees into a turn.
    RayCaster ground;    ///< The level, for feet to stand on stair treads. Without it they follow slopes only.
};

struct Footfall {
    Vec3 position{0};     ///< On the ground.
    float strength = 1;   ///< 0..1: about 0.3 for a walk, and 1 for a sprint or a hard landing.
    bool landing = false; ///< Both feet, after a jump, fall or vault.
};

class CharacterView {
public:
    /// Fails when the catalog has no mannequin, or the model is not a humanoid.
    [[nodiscard]] static Result<CharacterView> create(AssetCatalog& catalog,
                                                      const CharacterViewSettings& settings = {});

    CharacterView(CharacterView&&) noexcept;
    CharacterView& operator=(CharacterView&&) noexcept;
    ~CharacterView();

    /// In place of the settings' `ground`, as when the character goes to another level.
    void setGround(RayCaster ground);

    /// `seconds` have passed since the last frame, which lies `fraction` of the way between the last two ticks.
    void animate(const LocomotionPose& body, float seconds, float fraction);
    void animate(const Locomotion& body, float seconds, float fraction) { animate(body.pose(), seconds, fraction); }

    void draw(DrawList& draws, Vec4 tint = Vec4(1)) const;

    /// 0..1: an alpha for draw()'s tint that fades it out as a wall pushes the camera at `eye` into it.
    [[nodiscard]] float opacityFrom(Vec3 eye) const;

    /// The feet, between ticks and with stairs smoothed out: what a camera should follow.
    [[nodiscard]] Vec3 position() const;

    /// Those of the last animate().
    [[nodiscard]] std::span<const Footfall> footfalls() const;

    /// "move", "crouch", "jump", "fall", "land", "hurdle", "vault", "climb", "tread" or "swim".
    [[nodiscard]] std::string_view state() const;

    /// What draw() shows: the model with all its clips, its pose, and the matrix from model space to the world.
    [[nodiscard]] const ModelRef& model() const;
    [[nodiscard]] const Pose& pose() const;
    [[nodiscard]] std::span<const Mat4> skin() const; ///< The same, for DrawStyle.
    [[nodiscard]] const Mat4& matrix() const;

private:
    struct State;

    explicit CharacterView(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
