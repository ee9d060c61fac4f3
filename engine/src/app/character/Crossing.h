#pragma once

// Fits a clip that was made for one obstacle to the one that is there. Ledge space has its origin on the near edge,
// between the hands, with +Z into the obstacle and +X to the character's left.

#include <kke/anim/Clip.h>
#include <kke/physics/Ledge.h>

#include <array>
#include <string_view>
#include <vector>

namespace kke::character {

/// What one of the mannequin's clips was made for; see `assets/kit/people/_leaps.lua`.
struct CrossingClip {
    std::string_view name;
    float height = 0;               ///< m
    float depth = 0;                ///< m; infinite for a top to stand on.
    float handsApart = 0;           ///< m; 0 when it uses none.
    std::array<float, 2> release{}; ///< The phases at which the left and the right hand let go.
    Keyframes<Vec3> root;           ///< The body's way, from the foot of the near face. Times are phases.
};

/// The hurdle, the vault and the climb, with the root's travel taken out of `clips`.
[[nodiscard]] std::array<CrossingClip, 3> takeCrossingClips(std::span<Clip> clips);

struct CrossingBody {
    float size = 1;    ///< Its height as a multiple of the mannequin's.
    float hipLift = 0; ///< m by which its hips are lower than those of a mannequin as tall.
};

class Crossing {
public:
    struct Moment {
        float phase = 0;
        Vec3 position{0};            ///< Of the model, in ledge space.
        std::array<float, 2> grip{}; ///< 0..1: how firmly the left and the right palm are on the ledge.
    };

    /// Borrows one of `clips`. `start` is where the feet were as it began, in the world.
    Crossing(const std::array<CrossingClip, 3>& clips, const Ledge& ledge, Vec3 start, const CrossingBody& body);

    [[nodiscard]] std::string_view name() const { return m_clip->name; }
    [[nodiscard]] Moment at(float progress) const;

    /// The progress at which it gets to the obstacle.
    [[nodiscard]] float arrival() const { return m_knots[1].progress; }

    /// Where a palm belongs, in ledge space: 0 is the left one.
    [[nodiscard]] Vec3 palm(std::size_t hand) const;

    /// The shortest move, in ledge space, that takes a point out of the obstacle and the ground. `margin` is how far
    /// it must stay from a face, and then from a top.
    [[nodiscard]] Vec3 wayOut(Vec3 point, Vec2 margin) const;

private:
    struct Knot {
        float phase = 0;
        Vec3 offset{0}; ///< From the clip's way to the real one.
        float progress = 0;
    };

    [[nodiscard]] Vec3 rootAt(float phase) const;
    void shareTime(float approachPace);

    const CrossingClip* m_clip;
    float m_size;
    Vec3 m_start;
    Vec3 m_landing;
    float m_depth;
    std::vector<Knot> m_knots;
};

/// From ledge space to the world.
[[nodiscard]] Mat4 ledgeMatrix(const Ledge& ledge);

} // namespace kke::character
