#pragma once

// What farm.yaml says of the gate and the sheepdog trial. Points are X and Z.

#include <kke/core/DataReader.h>

namespace farm {

/// Two leaves that meet in the middle.
struct GatePlan {
    std::array<kke::Vec2, 2> posts{};
    kke::Vec2 swing{-90, 90}; ///< Degrees of yaw that open the leaf on each post.
    bool open = true;
};

struct TrialPlan {
    std::string species = "sheep";
    int count = 14;  ///< The flock is the first so many of the species.
    int enough = 12; ///< How many must be in the pen.
    float seconds = 180;
    float penalty = 10; ///< s for each that is left outside.
    kke::Vec2 penMin{0};
    kke::Vec2 penMax{0};
    kke::Vec2 flockStart{0};
    kke::Vec2 dogStart{0};

    [[nodiscard]] kke::Vec2 penMiddle() const { return (penMin + penMax) / 2.0f; }
};

[[nodiscard]] GatePlan readGatePlan(const kke::DataNode& node);
[[nodiscard]] TrialPlan readTrialPlan(const kke::DataNode& node);

} // namespace farm
