#include <kke/net/PoseTrack.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr std::size_t kMaxSnapshots = 256;
constexpr std::size_t kAgesKept = 60;
constexpr double kMaxAhead = 1;    ///< s
constexpr double kSlowDown = 0.1;  ///< How much slower it may play, to lengthen the delay.
constexpr double kSpeedUp = 0.03;  ///< And how much faster.
constexpr double kDelayEasing = 2; ///< 1/s
constexpr float kFadeRate = 5;     ///< 1/s
constexpr Quat kNoTurn{1, 0, 0, 0};

bool isUsable(const PoseSnapshot& snapshot) {
    const float turn = glm::length(snapshot.rotation);
    return std::isfinite(snapshot.seconds + glm::length(snapshot.position) + glm::length(snapshot.velocity) + turn) &&
           turn > 1e-3f;
}

/// A cubic that meets both snapshots at their own velocities.
PoseSnapshot between(const PoseSnapshot& from, const PoseSnapshot& to, double seconds) {
    const auto span = static_cast<float>(to.seconds - from.seconds);
    const auto t = static_cast<float>((seconds - from.seconds) / (to.seconds - from.seconds));
    const Vec3 mean = (to.position - from.position) / span;
    const Vec3 second = 3.0f * mean - 2.0f * from.velocity - to.velocity;
    const Vec3 third = from.velocity + to.velocity - 2.0f * mean;
    return {seconds, from.position + (from.velocity + (second + third * t) * t) * (t * span),
            glm::slerp(from.rotation, to.rotation, t), from.velocity + (2.0f * second + 3.0f * t * third) * t};
}

} // namespace

bool PoseTrack::add(const PoseSnapshot& snapshot, double now) {
    constexpr double kSameTime = 1e-3;
    if (!isUsable(snapshot) || snapshot.seconds > now + kMaxAhead) {
        return false;
    }
    PoseSnapshot added = snapshot;
    added.rotation = glm::normalize(added.rotation);
    if (empty()) {
        m_snapshots = {added};
        m_now = now;
        m_delay = m_wantedDelay =
            std::clamp<double>(now - added.seconds + m_settings.minDelay, m_settings.minDelay, m_settings.maxDelay);
        return true;
    }
    const auto next = std::ranges::lower_bound(m_snapshots, added.seconds - kSameTime, {}, &PoseSnapshot::seconds);
    const bool newest = next == m_snapshots.end();
    if (next == m_snapshots.begin() || (!newest && next->seconds < added.seconds + kSameTime)) {
        return false;
    }
    if (newest) {
        noteAge(now - m_snapshots.back().seconds);
    }

    const PoseSnapshot before = at(m_now - m_delay);
    m_snapshots.insert(next, added);
    if (m_snapshots.size() > kMaxSnapshots) {
        m_snapshots.erase(m_snapshots.begin());
    }
    const PoseSnapshot after = at(m_now - m_delay);
    m_shift += before.position - after.position;
    m_turn = glm::normalize(m_turn * before.rotation * glm::conjugate(after.rotation));
    if (glm::length(m_shift) > m_settings.teleportDistance) {
        m_shift = Vec3(0);
        m_turn = kNoTurn;
    }
    return true;
}

/// The delay is to outlast nineteen waits in twenty. Extrapolation covers the rest.
void PoseTrack::noteAge(double age) {
    if (m_ages.size() == kAgesKept) {
        m_ages.erase(m_ages.begin());
    }
    m_ages.push_back(age);
    std::vector<double> sorted = m_ages;
    const auto chosen = sorted.begin() + std::ssize(sorted) * 19 / 20;
    std::ranges::nth_element(sorted, chosen);
    m_wantedDelay = std::clamp<double>(*chosen, m_settings.minDelay, m_settings.maxDelay);
}

PoseSnapshot PoseTrack::advance(double now) {
    if (empty()) {
        return {now};
    }
    const double passed = std::max(now - m_now, 0.0);
    m_now += passed;
    const double wanted = (m_wantedDelay - m_delay) * std::min(kDelayEasing * passed, 1.0);
    m_delay += std::clamp(wanted, -kSpeedUp * passed, kSlowDown * passed);

    const float faded = easeFraction(kFadeRate, static_cast<float>(passed));
    m_shift *= 1 - faded;
    m_turn = glm::slerp(m_turn, kNoTurn, faded);

    const double shown = m_now - m_delay;
    while (m_snapshots.size() > 2 && m_snapshots[2].seconds <= shown) {
        m_snapshots.erase(m_snapshots.begin());
    }
    PoseSnapshot pose = at(shown);
    pose.position += m_shift;
    pose.rotation = glm::normalize(m_turn * pose.rotation);
    return pose;
}

bool PoseTrack::jumps(const PoseSnapshot& from, const PoseSnapshot& to) const {
    const Vec3 travelled = (from.velocity + to.velocity) * static_cast<float>((to.seconds - from.seconds) / 2);
    return glm::distance(from.position + travelled, to.position) > m_settings.teleportDistance;
}

PoseSnapshot PoseTrack::at(double seconds) const {
    const auto next = std::ranges::upper_bound(m_snapshots, seconds, {}, &PoseSnapshot::seconds);
    if (next == m_snapshots.end()) {
        return beyondNewest(seconds);
    }
    if (next == m_snapshots.begin()) {
        const double early = std::min<double>(next->seconds - seconds, m_settings.maxExtrapolation);
        return {seconds, next->position - next->velocity * static_cast<float>(early), next->rotation, next->velocity};
    }
    const PoseSnapshot& from = *(next - 1);
    if (jumps(from, *next)) {
        const double late = std::min<double>(seconds - from.seconds, m_settings.maxExtrapolation);
        return {seconds, from.position + from.velocity * static_cast<float>(late), from.rotation, from.velocity};
    }
    return between(from, *next, seconds);
}

/// It goes on moving and turning as it last did.
PoseSnapshot PoseTrack::beyondNewest(double seconds) const {
    const PoseSnapshot& last = m_snapshots.back();
    const bool stopped = seconds - last.seconds > m_settings.maxExtrapolation;
    const float late = stopped ? m_settings.maxExtrapolation : static_cast<float>(seconds - last.seconds);
    PoseSnapshot pose{seconds, last.position + last.velocity * late, last.rotation, stopped ? Vec3(0) : last.velocity};
    if (m_snapshots.size() > 1 && !jumps(m_snapshots.end()[-2], last)) {
        const PoseSnapshot& before = m_snapshots.end()[-2];
        const float spans = std::min(late / static_cast<float>(last.seconds - before.seconds), 3.0f);
        pose.rotation = glm::normalize(glm::slerp(before.rotation, last.rotation, 1 + spans));
    }
    return pose;
}

} // namespace kke
