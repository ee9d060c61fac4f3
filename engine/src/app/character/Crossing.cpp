#include "app/character/Crossing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke::character {
namespace {

constexpr float kArrival = 0.25f;  ///< The phase at which every clip gets to its obstacle.
constexpr float kClear = 0.75f;    ///< The phase at which the hips have passed the far edge.
constexpr float kLettingGo = 0.1f; ///< In phase.
constexpr float kHighestHurdle = 0.7f;

const CrossingClip& clipFor(const std::array<CrossingClip, 3>& clips, const Ledge& ledge, float size) {
    const auto& [hurdle, vault, climb] = clips;
    if (ledge.kind == Traversal::Climb) {
        return climb;
    }
    return ledge.height < kHighestHurdle * size ? hurdle : vault;
}

Vec3 intoLedgeSpace(const Ledge& ledge, Vec3 point) {
    return transformPoint(glm::inverse(ledgeMatrix(ledge)), point);
}

/// A ledge's own depth is measured the way that the vault goes, which may be aslant.
float depthSquareOn(const Ledge& ledge, Vec3 travel) {
    return ledge.kind == Traversal::Climb ? kInfinity
                                          : ledge.depth * normalizeOr(atHeight(onGround(travel)), {0, 0, 1}).z;
}

} // namespace

std::array<CrossingClip, 3> takeCrossingClips(std::span<Clip> clips) {
    std::array<CrossingClip, 3> crossings{
        {{.name = "hurdle", .height = 0.5f, .depth = 0.3f, .release = {0.4f, 0.4f}},
         {.name = "vault", .height = 1, .depth = 0.3f, .handsApart = 0.38f, .release = {0.6f, 0.36f}},
         {.name = "climb", .height = 2, .depth = kInfinity, .handsApart = 0.5f, .release = {0.7f, 0.56f}}}};
    for (CrossingClip& crossing : crossings) {
        const auto clip = std::ranges::find(clips, crossing.name, &Clip::name);
        if (clip != clips.end() && !clip->tracks.empty() && clip->tracks.front().bone == 0) {
            crossing.root = std::exchange(clip->tracks.front().position, {});
            for (float& time : crossing.root.times) {
                time /= clip->seconds;
            }
        }
    }
    return crossings;
}

Mat4 ledgeMatrix(const Ledge& ledge) {
    return Transform{ledge.point, rotationFromYaw(yawFromDirection(-ledge.normal))}.matrix();
}

Crossing::Crossing(const std::array<CrossingClip, 3>& clips, const Ledge& ledge, Vec3 start, const CrossingBody& body)
    : m_clip(&clipFor(clips, ledge, body.size)),
      m_size(body.size),
      m_start(intoLedgeSpace(ledge, start)),
      m_landing(intoLedgeSpace(ledge, ledge.landing)),
      m_depth(depthSquareOn(ledge, m_landing - m_start)) {
    const Vec3 lift = kUp * body.hipLift;
    const float release = m_clip->release[0];
    if (ledge.kind == Traversal::Climb) {
        // A lower ledge is joined later in the clip, where the body is as high as it already stands.
        float arrival = kArrival;
        while (arrival < 0.9f && rootAt(arrival).y + lift.y < m_start.y) {
            arrival += 0.01f;
        }
        const float first = arrival > kArrival ? arrival : 0;
        m_knots = {{first, m_start - rootAt(first)}, {arrival, lift}};
        if (arrival < release) {
            m_knots.push_back({release, lift});
        }
    } else {
        const float further = std::min(m_depth - m_clip->depth * m_size, m_landing.z - 0.1f - rootAt(kClear).z);
        m_knots = {{0, m_start - rootAt(0)}, {kArrival, lift}, {release, lift}, {kClear, lift + Vec3(0, 0, further)}};
    }
    m_knots.push_back({1, m_landing - rootAt(1)});
    shareTime(ledge.kind == Traversal::Climb ? 1.7f : 1.0f);
}

/// Each stretch takes as long as its length asks for, so that the body keeps its speed.
void Crossing::shareTime(float approachPace) {
    constexpr float kShortest = 0.25f; // m: even a stretch that goes nowhere changes the pose.
    constexpr float kTakeOff = 0.55f;  // m: the same for the first, in which the arms have far to go.
    for (std::size_t i = 1; i < m_knots.size(); ++i) {
        const Knot& from = m_knots[i - 1];
        Vec3 travel = rootAt(m_knots[i].phase) + m_knots[i].offset - rootAt(from.phase) - from.offset;
        travel.z /= i == 1 ? approachPace : 1;
        m_knots[i].progress = from.progress + std::hypot(glm::length(travel), (i == 1 ? kTakeOff : kShortest) * m_size);
    }
    const float total = m_knots.back().progress;
    for (Knot& knot : m_knots) {
        knot.progress /= total;
    }
}

Vec3 Crossing::rootAt(float phase) const {
    const auto& [times, values] = m_clip->root;
    const auto next =
        static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, phase) - times.begin());
    const Vec3 root =
        glm::mix(values[next - 1], values[next], (phase - times[next - 1]) / (times[next] - times[next - 1]));
    return (root - kUp * m_clip->height) * m_size;
}

Crossing::Moment Crossing::at(float progress) const {
    const auto to = std::ranges::upper_bound(m_knots.begin() + 1, m_knots.end() - 1, progress, {}, &Knot::progress);
    const Knot& from = *(to - 1);
    const float part = std::clamp((progress - from.progress) / (to->progress - from.progress), 0.0f, 1.0f);
    const float eased = glm::smoothstep(0.0f, 1.0f, part);

    Moment moment{.phase = glm::mix(from.phase, to->phase, part)};
    moment.position = rootAt(moment.phase) + glm::mix(from.offset, to->offset, Vec3(part, eased, part));
    for (std::size_t hand = 0; hand < 2 && m_clip->handsApart > 0; ++hand) {
        const float release = m_clip->release[hand];
        moment.grip[hand] = glm::smoothstep(0.4f, 1.0f, progress / arrival()) *
                            (1 - glm::smoothstep(release, release + kLettingGo, moment.phase));
    }
    return moment;
}

Vec3 Crossing::palm(std::size_t hand) const {
    return {(hand == 0 ? 0.5f : -0.5f) * m_clip->handsApart * m_size, 0, std::min(0.06f * m_size, m_depth / 2)};
}

Vec3 Crossing::wayOut(Vec3 point, Vec2 margin) const {
    margin *= m_size;
    const float up = margin.y - point.y;
    const float back = point.z + margin.x;
    const float on = m_depth + margin.x - point.z;
    const float least = std::min({up, back, on});
    Vec3 way(0);
    if (least > 0) {
        way = least == up ? kUp * up : Vec3(0, 0, least == back ? -back : on);
    }
    const float ground = point.z + way.z < 0 ? m_start.y : std::min(m_landing.y, 0.0f);
    way.y = std::max(way.y, ground + margin.y - point.y);
    return way;
}

} // namespace kke::character
