#pragma once

#include <kke/anim/Humanoid.h>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kke::anim {

enum class BoneRole : std::uint8_t {
    None,
    Spine,
    Neck,
    Head,
    Collar,
    Shoulder, ///< The collarbone in most rigs, and the upper arm in Synty's.
    UpperArm,
    Forearm,
    Hand,
    Thigh,
    Leg, ///< The shin in most rigs, and the thigh in some.
    Shin,
    Foot,
    Toes,
    Thumb, ///< The five fingers are in the order of HumanArm's.
    Index,
    Middle,
    Ring,
    Little,
    Fingers, ///< One chain for several.
};

/// What a bone's name says of it.
struct BoneName {
    BoneRole role = BoneRole::None;
    std::optional<BodySide> side;
};

[[nodiscard]] BoneName readBoneName(std::string_view name);

} // namespace kke::anim
