#include "anim/FootTracker.h"

#include "anim/ModelSpace.h"

#include <kke/anim/Blend.h>
#include <kke/anim/LookAt.h>
#include <kke/core/Spring.h>

#include <algorithm>
#include <cmath>

namespace kke::anim {
namespace {

// In this file, constant lengths are in leg lengths, of about 0.85 m, and speeds in leg lengths a second.
constexpr float kTouching = 0.014f;
constexpr float kStill = 0.06f;
constexpr float kMaxTwist = 40;          // Degrees
constexpr float kReturnHalfLife = 0.06f; // s

Vec3 flat(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

float approach(float from, float to, float most) {
    return from + std::clamp(to - from, -most, most);
}

/// The point that was lowest all through a frame: the one that the foot rolled on.
std::size_t pivotOf(const ClipFoot& foot, const ClipFoot& before) {
    std::array<float, SolePoints> highest{};
    std::ranges::transform(foot.lifts, before.lifts, highest.begin(), [](float a, float b) { return std::max(a, b); });
    return static_cast<std::size_t>(std::ranges::min_element(highest) - highest.begin());
}

} // namespace

/// Looks for ground within reach of one height.
class FootTracker::Prober {
public:
    Prober(const RayCaster& ground, float middle, float reach) : m_ground(ground), m_middle(middle), m_reach(reach) {}

    [[nodiscard]] std::optional<RayHit> under(Vec3 point) const {
        constexpr float kSteepestGround = 0.55f; // The Y of its normal.
        const Ray ray{.origin = {point.x, m_middle + m_reach, point.z}, .direction = -kUp, .length = 2 * m_reach};
        const std::optional<RayHit> hit = m_ground ? m_ground(ray) : std::nullopt;
        const bool inWall = hit && hit->distance <= 0;
        return hit && !inWall && hit->normal.y > kSteepestGround ? hit : std::nullopt;
    }

    /// The move that takes a foot off a tread which only its tip or only its heel is over.
    [[nodiscard]] Vec3 offEdge(const SolePlaces& sole, float leg, float room) const {
        constexpr float kRiser = 0.06f;
        for (const auto& [end, inner] : {std::pair(Tip, Ball), std::pair(Heel, Arch)}) {
            const Vec3 beyond = sole[end] + normalizeOr(flat(sole[end] - sole[inner]), Vec3(0)) * room * leg;
            const auto high = under(beyond);
            const auto low = under(sole[inner]);
            if (high && low && glm::dot(high->position - low->position, low->normal) > kRiser * leg) {
                return flat(sole[inner] - beyond);
            }
        }
        return Vec3(0);
    }

private:
    const RayCaster& m_ground;
    float m_middle;
    float m_reach;
};

void FootTracker::follow(const ClipFoot& foot, const Stride& stride, bool mayStep, const RayCaster& ground,
                         const FootPlacerSettings& settings) {
    constexpr float kStandingStray = 0.07f; // From its clip, before it takes a step.
    constexpr float kWalkingStray = 0.3f;
    constexpr float kStandingTwist = 22; // Degrees
    constexpr float kArrived = 0.012f;
    constexpr float kEdgeRoom = 0.03f; // Between a standing foot and a riser.
    const float leg = stride.legLength;
    const float reach = settings.reach * leg;
    m_level = m_before ? std::clamp(m_level, stride.floor - 2 * reach, stride.floor + 2 * reach) : stride.floor;
    const Prober prober(ground, glm::mix(stride.floor, m_level, 1.0f / 3), reach);
    const bool standing = glm::length(stride.velocity) < kStill * leg;
    const Vec3 home = standing && settings.lock ? prober.offEdge(foot.sole, leg, kEdgeRoom) : Vec3(0);
    m_move = stride.settled ? home : flat(m_move);

    readSwing(foot, stride);
    const float stray = glm::distance(m_move, home) / leg;
    if (m_stepping) {
        m_stepping = stray > kArrived || std::abs(m_twist) > kStandingTwist / 8;
    } else if (m_held && !m_swinging) {
        const auto awkward = [&] {
            return stray > kStandingStray || std::abs(m_twist) > kStandingTwist ||
                   (stray > kArrived && prober.offEdge(m_sole, leg, kEdgeRoom / 2) != Vec3(0));
        };
        m_stepping = stray > kWalkingStray || std::abs(m_twist) >= kMaxTwist || (standing && mayStep && awkward());
    }

    chooseHeight(foot, stride);
    m_held = !(m_swinging || m_stepping) || m_height < kTouching * leg;
    if (settings.lock && m_before && m_held) {
        hold(foot, *m_before, stride);
    } else {
        springTowards(m_move, m_shiftChange, home, kReturnHalfLife, stride.seconds);
        m_twist -= m_twist * easeFraction(1 / kReturnHalfLife, stride.seconds);
    }
    stand(foot, stride, prober, settings);
    m_before = foot;
}

/// A foot swings when it is in the air, or gains on the body: a slow shuffle hardly leaves the floor.
void FootTracker::readSwing(const ClipFoot& foot, const Stride& stride) {
    constexpr float kDownBelow = 0.03f;
    constexpr float kUpAbove = 0.042f;
    if (!m_before) {
        m_velocity = Vec3(0);
    } else if (stride.seconds > 0) {
        const std::size_t pivot = pivotOf(foot, *m_before);
        m_velocity = flat(foot.sole[pivot] - m_before->sole[pivot]) / stride.seconds;
    }
    const float gain = glm::dot(m_velocity - stride.velocity, normalizeOr(stride.velocity, Vec3(0)));
    const float lift = std::ranges::min(foot.lifts);
    m_swinging = lift > (m_swinging ? kDownBelow : kUpAbove) * stride.legLength ||
                 gain > (m_swinging ? kStill / 2 : kStill) * stride.legLength;
}

void FootTracker::chooseHeight(const ClipFoot& foot, const Stride& stride) {
    constexpr float kSwingClearance = 0.028f;
    constexpr float kStepClearance = 0.06f;
    constexpr float kRaiseSpeed = 0.7f;
    const float lift = std::ranges::min(foot.lifts);
    const float clearance = (m_stepping ? kStepClearance : kSwingClearance) * stride.legLength;
    const float wanted = m_swinging || m_stepping ? std::max(lift, clearance) : 0;
    m_raise =
        approach(m_raise, wanted - lift, stride.settled ? kInfinity : kRaiseSpeed * stride.legLength * stride.seconds);
    m_raise = std::max(m_raise, -lift);
    m_height = lift + m_raise;
}

void FootTracker::hold(const ClipFoot& foot, const ClipFoot& before, const Stride& stride) {
    constexpr float kMaxStray = 0.45f; // Beyond which it is dragged.
    m_twist = std::clamp(m_twist + wrapDegrees(before.yaw - foot.yaw), -kMaxTwist, kMaxTwist);
    const Quat turn = arcBetween(stride.up, m_normal) * glm::angleAxis(glm::radians(m_twist), stride.up);
    const std::size_t pivot = pivotOf(foot, before);
    m_move = flat(m_sole[pivot] - foot.ankle - turn * (foot.sole[pivot] - foot.ankle));
    const float most = kMaxStray * stride.legLength;
    m_move *= most / std::max(glm::length(m_move), most);
    m_shiftChange = Vec3(0);
}

/// Finds the height and the tilt, now that the place on the map is known.
void FootTracker::stand(const ClipFoot& foot, const Stride& stride, const Prober& prober,
                        const FootPlacerSettings& settings) {
    constexpr float kLookAhead = 0.09f; // s
    constexpr float kMinLevelSpeed = 1.5f;
    constexpr float kMaxLevelSpeed = 2; // At a standstill.
    m_turn = arcBetween(stride.up, m_normal) * glm::angleAxis(glm::radians(m_twist), stride.up);
    const Vec3 ankle = foot.ankle + m_move;
    const float ankleAboveSole =
        glm::dot(foot.ankle - foot.sole[Heel], stride.up) + foot.lifts[Heel] - std::ranges::min(foot.lifts);

    // The lowest that the foot could be with no part of it in the ground.
    float resting = -kInfinity;
    Vec3 normals(0);
    for (std::size_t i = 0; i < SolePoints; ++i) {
        const Vec3 offset = m_turn * (foot.sole[i] - foot.ankle);
        m_sole[i] = ankle + offset;
        if (const auto hit = prober.under(m_sole[i])) {
            resting = std::max(resting, hit->position.y - offset.y - ankleAboveSole);
            normals += hit->normal;
        }
    }
    m_overGround = std::isfinite(resting);
    resting = m_overGround ? resting : stride.floor;

    // A slope is followed at once, and only steps are eased. A swinging foot rises for one before it gets there.
    const auto riseOver = [&](Vec3 way) { return -glm::dot(flat(way), m_normal) / m_normal.y; };
    float wanted = resting;
    if (m_swinging) {
        const Vec3 ahead = m_sole[Tip] + (m_velocity - stride.velocity * 0.5f) * kLookAhead;
        if (const auto hit = prober.under(ahead)) {
            wanted = std::max(wanted, hit->position.y - riseOver(ahead - ankle));
        }
    }
    const float ease = stride.settled ? 1 : easeFraction(settings.rate, stride.seconds);
    m_level += m_before && m_overGround ? riseOver(ankle - m_ankle) : 0;
    const float stretch = stride.legLength * stride.seconds;
    const float most = kMaxLevelSpeed * stretch + 0.5f * glm::length(stride.velocity) * stride.seconds;
    const float change = std::clamp(std::abs(wanted - m_level) * ease, kMinLevelSpeed * stretch, most);
    m_level = stride.settled ? wanted : approach(m_level, wanted, change);
    m_level = std::max(m_level, resting - m_height);

    m_move.y = m_level + m_height + ankleAboveSole - foot.ankle.y;
    m_ankle = ankle;
    m_normal = glm::normalize(glm::mix(m_normal, turnTowards(kUp, normals, settings.maxTilt), ease));
}

void FootTracker::fade(float share) {
    FootTracker faded;
    faded.m_move = m_move * share;
    faded.m_turn = blendRotations({1, 0, 0, 0}, m_turn, share);
    *this = faded;
}

void FootTracker::carry(Vec3 move) {
    for (std::size_t i = 0; i < SolePoints && m_before; ++i) {
        m_sole[i] += move;
        m_before->sole[i] += move;
    }
    m_ankle += move;
    m_level += move.y;
}

} // namespace kke::anim
