#pragma once

#include <kke/world/ThingLook.h>

#include <map>
#include <tuple>

namespace kke::looks {

/// A white box of `size` round the origin, whose bevel and pattern have their real width.
[[nodiscard]] ModelRef makeBox(Vec3 size, LookPattern pattern, bool glass);

/// Boxes of nearly one size share a model, which is stretched to fit. Once there are many models, "nearly" widens, so
/// that any number of sizes takes few draw calls.
class BoxModels {
public:
    struct Fitted {
        ModelRef model;
        Mat4 matrix{1}; ///< To the thing's space.
    };

    [[nodiscard]] Fitted fit(const ThingLook& look);

    /// Once a frame: lets go of what has not been asked for in a while.
    void age();

private:
    /// The pattern, whether it is glass, and the size in steps along each axis.
    using Key = std::tuple<LookPattern, bool, int, int, int>;

    struct Entry {
        ModelRef model;
        Vec3 size{1};
        bool own = false; ///< The model is not one of the coarse ones.
        int idleFrames = 0;
    };

    [[nodiscard]] Entry make(const ThingLook& look, Vec3 steps);

    std::map<Key, Entry> m_entries;
    std::map<Key, std::weak_ptr<const Model>> m_coarse;
    int m_ownCount = 0;
};

} // namespace kke::looks
