#pragma once

// How a thing is to be drawn, as plain data. `WorldView` draws it.
//
//     things.find(crate)->look = {.shape = LookShape::Box, .pattern = LookPattern::Crate};

#include <kke/assets/Model.h>

#include <cstdint>

namespace kke {

enum class LookShape : std::uint8_t { None, Box, Sphere, Model };

/// What a box seems to be made of. It keeps its real scale at any size, and takes the box's colour.
/// A sphere knows `Metal` and `Glow`, and is a ball with a band otherwise.
enum class LookPattern : std::uint8_t { Plain, Planks, Crate, Bricks, Stone, Tiles, Metal, Glow };

struct PlayingClip {
    int clip = -1;   ///< Index into the model's clips; -1 for the rest pose.
    double time = 0; ///< s of the clip, counted on through every loop.
    float speed = 1; ///< 0 or more.
    bool loop = true;
    double previousTime = 0; ///< Before the last step.

    /// Where in a clip of `seconds` to draw it, `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] float timeIn(float seconds, float fraction) const;
};

struct ThingLook {
    static constexpr float kFadeSeconds = 0.2f; ///< From one clip to the next.

    LookShape shape = LookShape::None;
    Vec3 size{1};  ///< m, of a box or across a sphere, round the thing's position.
    Vec3 color{1}; ///< Linear. It tints a model.
    LookPattern pattern = LookPattern::Plain;
    bool glass = false;
    float cloudy = 0; ///< 0..1: from clear glass to milky.

    ModelRef model;
    Vec3 anchor{0}; ///< The point of the model that lies at the thing's position.
    PlayingClip playing;
    PlayingClip fading; ///< What played before.
    float fadeLeft = 0; ///< s

    bool visible = true;
    bool drawnElsewhere = false; ///< Another view draws it, so `WorldView` does not.

    /// Starts a clip of the model, fading from the last. One that is already looping just takes the new speed.
    void play(int clip, bool loop = true, float speed = 1);

    /// By one tick.
    void advance();

    /// In the thing's own space; empty when it has no shape.
    [[nodiscard]] Bounds bounds() const;

    /// From the model's space to the world's, for a thing that is at `thing`.
    [[nodiscard]] Mat4 modelMatrix(const Transform& thing) const;
};

} // namespace kke
