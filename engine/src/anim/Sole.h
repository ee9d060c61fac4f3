#pragma once

// Measuring and moving a foot.

#include <kke/anim/Humanoid.h>

#include <array>
#include <span>

namespace kke::anim {

/// From back to front.
enum SolePoint : std::size_t { Heel, Arch, Ball, Tip, SolePoints };
using SolePlaces = std::array<Vec3, SolePoints>;

class Sole {
public:
    /// `skin` is the mesh's vertices in the rest pose, or empty. The sole rests at a height of `floor`.
    Sole(const Skeleton& skeleton, const Humanoid& body, BodySide side, std::span<const Vec3> skin, float floor);

    /// In model space.
    [[nodiscard]] SolePlaces places(const Skeleton& skeleton, std::span<const Transform> pose) const;

private:
    std::array<int, SolePoints> m_bones{};
    SolePlaces m_places{}; ///< In the spaces of those bones.
};

/// From hip to ankle, stretched, in model space.
[[nodiscard]] float legLength(const Skeleton& skeleton, std::span<const Transform> pose, const HumanLeg& leg);

/// In model space.
struct FootMove {
    Vec3 move{0};
    Quat turn{1, 0, 0, 0}; ///< About the ankle.
    Vec3 kneeWay{0, 0, 1}; ///< The more that the knee is made to bend, the more it goes this way.
};

void moveFoot(const Skeleton& skeleton, const HumanLeg& leg, const FootMove& foot, std::span<Transform> pose);

} // namespace kke::anim
