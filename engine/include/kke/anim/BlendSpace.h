#pragma once

// Mixes an idle and gaits by how fast the body goes, and which way, with their feet in step.
//
//     const BlendSpace moving(model.skeleton, model.clips, {{.clip = idle}, {.clip = walk}, {.clip = run}});
//
// Give it to a state of an Animator. All its gaits share one phase, which is 0 as the left foot comes down.

#include <kke/anim/Clip.h>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace kke {

struct BlendPoint {
    int clip = 0;               ///< One stride of each foot, on the spot; or a loop that stands still.
    std::optional<float> speed; ///< m/s at which it shows alone; by default, the clip's own. 0 stands still.
    float yaw = 0;              ///< Which way it travels: 0 forwards, 90 to the body's left, 180 backwards.
};

class BlendSpace {
public:
    /// Measures the clips' feet, so make it once and share it. It keeps no reference. `points` is not empty;
    /// of those that stand still, only the first is used.
    BlendSpace(const Skeleton& skeleton, std::span<const Clip> clips, const std::vector<BlendPoint>& points);

    struct Share {
        int clip = -1;
        float weight = 0;
        float seconds = 0;  ///< One loop of the clip.
        float footfall = 0; ///< 0..1: where in that loop the shared phase is 0.
        bool still = false; ///< It stands, and keeps its own time.
    };
    struct Mix {
        std::array<Share, 4> shares; ///< The weights add up to 1; a share that is not needed has none.
        float stridesPerSecond = 0;  ///< The rate of the shared phase at which planted feet do not slide.

        /// How fast its gaits then play: below 1 is slow motion. 1 when it stands still.
        [[nodiscard]] float playRate() const;
    };

    /// What shows at a speed, in m/s of model space, and a `yaw` as a BlendPoint's.
    [[nodiscard]] Mix mix(float speed, float yaw = 0) const;

private:
    struct Point {
        Share share;
        float speed = 0;
        float stride = 0; ///< m for each loop.
    };
    /// The clips that go one way, slowest first. Each starts with the one that stands still, if there is one.
    struct Spoke {
        float yaw = 0;
        std::vector<Point> points;

        /// Picks the clips on either side of a speed, and returns their mixed stride.
        float mix(float speed, Share& slower, Share& faster) const;
    };

    std::vector<Spoke> m_spokes; ///< By rising yaw, -180..180.
};

} // namespace kke
