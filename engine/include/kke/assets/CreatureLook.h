#pragma once

// Shows an animal: any model, from the kit or from a pack, at the right size and moving as its mind says.
//
//     const CreatureLook look(sheepModel, {.height = 0.95f}); // one for the species
//     CreatureAnimator sheep(look, seed);                     // one for each animal
//
//     sheep.update("walk", groundSpeed, seconds);
//     draws.add(look.model(), sheep.matrix(position, yaw), {.skin = sheep.skin()});

#include <kke/anim/Animator.h>
#include <kke/assets/Model.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace kke {

struct CreatureLookSettings {
    float height = 0;    ///< m, to the top of the rest pose; 0 keeps the model's size.
    float yawOffset = 0; ///< Degrees that turn the model to face +Z.
};

struct CreatureRepertoire;

/// What all animals of a species share. Cheap to copy.
class CreatureLook {
public:
    /// `model` is not null. One with no skeleton or no clips is shown as it stands.
    explicit CreatureLook(ModelRef model, const CreatureLookSettings& settings = {});

    [[nodiscard]] const ModelRef& model() const { return m_model; }
    [[nodiscard]] float scale() const { return m_scale; }           ///< From model space to metres.
    [[nodiscard]] float height() const { return m_height; }         ///< m, to the top of the rest pose.
    [[nodiscard]] float headHeight() const { return m_headHeight; } ///< m, standing: where its voice comes from.

    /// The model matrix of an animal whose feet are at `position`. `size` is a factor on the species' height.
    [[nodiscard]] Mat4 matrix(Vec3 position, float yaw, float size = 1) const;

    /// The same with no trigonometry, for a crowd. `heading` is the X and Z of the way it faces, of length 1.
    [[nodiscard]] Mat4 matrixFacing(Vec3 position, Vec2 heading, float size = 1) const;

private:
    friend class CreatureAnimator;
    friend class CreatureFlipbook;

    ModelRef m_model;
    std::shared_ptr<const CreatureRepertoire> m_repertoire;
    float m_scale = 1;
    float m_height = 0;
    float m_headHeight = 0;
    Vec2 m_turn{0, 1}; ///< The sine and cosine of the yaw offset.
};

/// One animal's movement. It keeps its own copy of the look.
class CreatureAnimator {
public:
    /// Animals with different seeds are never in step. `size`, above 0, is a factor on the species' height.
    explicit CreatureAnimator(CreatureLook look, std::uint64_t seed = 0, float size = 1);

    /// Moves the clocks on; it computes no pose and allocates nothing.
    ///
    /// `anim` is idle, walk, run, eat, drink, sniff, alert, rest, bark or attack. Any other is the name of a clip to
    /// loop, or idle if the model has none of that name. For walk and run,
    /// `groundSpeed` (m/s) chooses between walk, trot and gallop and paces the feet. Bark and attack play once each
    /// time `anim` changes to them, to their end whatever follows, and the legs of a moving animal keep going beneath
    /// them.
    void update(std::string_view anim, float groundSpeed, float seconds);

    /// Computes the pose, if time has moved: one matrix for each joint, valid until the next call. Empty for a model
    /// with no skeleton.
    [[nodiscard]] std::span<const Mat4> skin();

    [[nodiscard]] Mat4 matrix(Vec3 position, float yaw) const { return m_look.matrix(position, yaw, m_size); }
    [[nodiscard]] float headHeight() const { return m_look.headHeight() * m_size; }

    /// The tip of its nose as it is posed now, in the model's space.
    [[nodiscard]] Vec3 muzzle();

    /// How many feet came down during the last update, for footstep sounds and dust.
    [[nodiscard]] int footfalls() const { return m_footfalls; }

    [[nodiscard]] const CreatureLook& look() const { return m_look; }

    /// What the body plays, beneath any bark or attack.
    [[nodiscard]] const Animator& animator() const { return m_body; }

private:
    void stand(std::size_t anim, int clip);
    void travel(float modelSpeed, float seconds);
    void updateGesture(std::size_t anim, bool moving, float seconds);

    CreatureLook m_look;
    Animator m_body;
    float m_size;
    float m_startPhase = 0;
    float m_tempo = 1; ///< Its own pace for everything but gaits.
    std::size_t m_anim = 0;
    int m_gait = -1;
    int m_footfalls = 0;

    int m_gesture = -1; ///< The clip of a bark or an attack that is playing.
    float m_gestureTime = 0;
    float m_gestureWeight = 0;
    float m_gestureBodyShare = 1; ///< 1 when it has the whole body, 0 when only the neck and head.

    bool m_posed = false;
    std::vector<Mat4> m_skin;
};

} // namespace kke
