#pragma once

// What course.yaml says. Any other level has an empty plan.

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Math.h>

#include <optional>
#include <string>
#include <vector>

namespace parkour {

/// A rectangle of the ground.
struct Area {
    kke::Vec2 min{0};
    kke::Vec2 max{0};

    [[nodiscard]] bool contains(kke::Vec3 point) const {
        return kke::onGround(point) == glm::clamp(kke::onGround(point), min, max);
    }
};

struct Liquid {
    Area area;
    float level = 0; ///< m: the height of its surface.

    /// m below the surface; 0 above it or beside it.
    [[nodiscard]] float depthOf(kke::Vec3 point) const {
        return area.contains(point) ? std::max(level - point.y, 0.0f) : 0;
    }
};

struct Station {
    std::string name;
    std::string hint; ///< It may hold prompts such as "{jump}".
    Area area;
    kke::Vec3 start{0};
    float yaw = 0;
    std::optional<Liquid> lava; ///< It sends the player back to `start`.
};

struct PropPlan {
    enum class Shape { Box, Ball };

    std::string asset;
    Shape shape = Shape::Box;
    float density = 150; ///< kg/m3
    float bounce = 0.1f;
    std::vector<kke::Vec3> places;
};

struct CoursePlan {
    kke::Path scene;
    kke::Path art; ///< A second scene whose objects dress the first; may be empty.
    std::vector<Station> stations;
    std::vector<Liquid> water;
    std::vector<PropPlan> props;

    [[nodiscard]] static kke::Result<CoursePlan> load(const kke::Path& path, kke::Log& log);

    /// m below the surface of whatever water is there.
    [[nodiscard]] float waterDepthOf(kke::Vec3 point) const;
};

} // namespace parkour
