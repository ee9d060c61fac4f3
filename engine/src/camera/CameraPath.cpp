#include <kke/camera/CameraPath.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr std::size_t kMaxKeys = 1000;
constexpr float kFarthest = 1e6f;     ///< m from the origin.
constexpr float kLatest = 1e6f;       ///< s
constexpr float kShortestLeg = 1e-3f; ///< s
constexpr float kSamePlace = 1e-3f;   ///< m

/// Written so that NaN fails.
Result<> check(const std::vector<CameraKey>& keys) {
    if (keys.size() < 2 || keys.size() > kMaxKeys) {
        return fail("a path needs 2 to {} keys, not {}", kMaxKeys, keys.size());
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const CameraKey& key = keys[i];
        if (!(glm::length(key.position) <= kFarthest && glm::length(key.target) <= kFarthest)) {
            return fail("key {} must lie within 1000 km of the origin", i + 1);
        }
        if (glm::distance(key.position, key.target) < kSamePlace) {
            return fail("key {} looks at its own position", i + 1);
        }
        if (!(key.time >= 0 && key.time <= kLatest)) {
            return fail("key {} must have a time from 0 to {:.0f} s, not {}", i + 1, kLatest, key.time);
        }
        if (i > 0 && key.time - keys[i - 1].time < kShortestLeg) {
            return fail("key {} at {} s must come after key {} at {} s", i + 1, key.time, i, keys[i - 1].time);
        }
    }
    return {};
}

} // namespace

Result<CameraPath> CameraPath::create(std::vector<CameraKey> keys, bool loop) {
    KKE_TRY(check(keys));
    if (loop) {
        const CameraKey first = keys.front();
        const CameraKey last = keys.back();
        if (glm::distance(first.position, last.position) + glm::distance(first.target, last.target) > kSamePlace) {
            const float leg = (last.time - first.time) / static_cast<float>(keys.size() - 1);
            keys.push_back({first.position, first.target, last.time + leg});
        }
    }
    return CameraPath(std::move(keys), loop);
}

Camera CameraPath::at(double seconds) const {
    const double start = m_keys.front().time;
    const double end = duration();
    const double wrapped = m_loops && seconds > end ? start + std::fmod(seconds - start, end - start) : seconds;
    const auto time = static_cast<float>(std::clamp(wrapped, start, end));

    const auto next = std::ranges::upper_bound(m_keys.begin() + 1, m_keys.end() - 1, time, {}, &CameraKey::time);
    const auto to = static_cast<std::size_t>(next - m_keys.begin());
    const std::size_t from = to - 1;
    const float leg = m_keys[to].time - m_keys[from].time;
    const float done = (time - m_keys[from].time) / leg;
    const auto hermite = [&](Vec3 CameraKey::* point) {
        const Vec3 bend = velocityAt(from, point) * (1 - done) - velocityAt(to, point) * done;
        return m_keys[from].*point + (m_keys[to].*point - m_keys[from].*point) * glm::smoothstep(0.0f, 1.0f, done) +
               bend * (leg * done * (1 - done));
    };
    return {.position = hermite(&CameraKey::position), .target = hermite(&CameraKey::target)};
}

// A weighted harmonic mean of the two legs' velocities, or 0 where they disagree: a monotone cubic.
Vec3 CameraPath::velocityAt(std::size_t key, Vec3 CameraKey::* point) const {
    const std::size_t last = m_keys.size() - 1;
    const bool atAnEnd = key == 0 || key == last;
    if (atAnEnd && !m_loops) {
        return Vec3(0);
    }
    const auto legFrom = [&](std::size_t start) {
        const float seconds = m_keys[start + 1].time - m_keys[start].time;
        return std::pair((m_keys[start + 1].*point - m_keys[start].*point) / seconds, seconds);
    };
    const auto [before, secondsBefore] = legFrom(atAnEnd ? last - 1 : key - 1);
    const auto [after, secondsAfter] = legFrom(atAnEnd ? 0 : key);
    const float weight = (secondsBefore + 2 * secondsAfter) / (3 * (secondsBefore + secondsAfter));
    Vec3 velocity(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (before[axis] * after[axis] > 0) {
            velocity[axis] = 1 / (weight / before[axis] + (1 - weight) / after[axis]);
        }
    }
    return velocity;
}

void CameraPath::hashState(StateHash& hash) const {
    hash.addBytes(std::as_bytes(std::span(m_keys)));
    hash.add(m_loops);
}

} // namespace kke
