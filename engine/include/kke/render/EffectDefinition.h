#pragma once

// What a particle effect is made of. The keys of an effects file have the same names; see docs/particles.md.

#include <kke/core/DataFile.h>
#include <kke/render/Particles.h>

#include <optional>
#include <string>
#include <vector>

namespace kke {

/// Particles of one kind. Each Vec2 is the least and the most, between which every particle gets its own value.
struct EffectLayer {
    ParticleLook look;

    int count = 0;      ///< At the start.
    float rate = 0;     ///< Each second that the effect runs.
    float perMeter = 0; ///< Each metre that it moves.
    Vec2 delay{0};      ///< s before one appears.
    Vec2 life{1};       ///< s

    float radius = 0; ///< m: they start on a level disc this big,
    Vec2 height{0};   ///< m above the effect,
    Vec2 ahead{0};    ///< and m along their own way.

    Vec2 speed{0};     ///< m/s
    Vec2 cone{0};      ///< Degrees from the effect's direction, 0..180.
    Vec2 rise{0};      ///< m/s upwards as well.
    float inherit = 0; ///< The share of the effect's velocity that they start with.
    float drag = 0;    ///< 1/s
    float gravity = 0; ///< m/s² downwards; below 0 they rise.

    float variety = 0.25f;   ///< 0..0.9: the share by which sizes differ.
    float taper = 1;         ///< The size of the fastest, as a multiple of the slowest's.
    float stretch = 0;       ///< m by which each is drawn out along the way that it was thrown.
    float turn = 180;        ///< Each is turned by up to so many degrees, either way,
    float spin = 0;          ///< and goes on turning by up to so many a second.
    std::vector<Vec3> tints; ///< Each takes one of these, if there are any.
    bool tinted = true;      ///< Whether the effect's tint colours them.
    bool joined = false;     ///< Whether each is drawn out along the effect's path, to overlap the next.
    bool weakens = false;    ///< Whether an amount below 1 lowers their alpha too.
};

struct EffectLight {
    Vec3 color{1};
    float intensity = 1;
    float range = 10;  ///< m
    float height = 0;  ///< m above the effect,
    float ahead = 0;   ///< and along its direction.
    float life = 0;    ///< s that a flash lasts. With 0 it shines while the effect runs.
    float flicker = 0; ///< 0..1: the share by which a lasting light wavers.
};

struct EffectDefinition {
    std::string name;
    std::vector<EffectLayer> layers;
    std::optional<EffectLight> light;
    float seconds = 1; ///< For which it runs when it is played and not started.
};

[[nodiscard]] Result<std::vector<EffectDefinition>> readEffects(const DataFile& file, Log& log);

} // namespace kke
