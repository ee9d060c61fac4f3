#pragma once

// Shows something that another machine moves: snapshots in, however they arrive, and a smooth pose out.
//
//     track.add({sentAt, position, rotation, velocity}, input.networkSeconds);   // for each message
//     const PoseSnapshot pose = track.advance(input.networkSeconds);             // once a tick

#include <kke/core/Math.h>

#include <vector>

namespace kke {

struct PoseSnapshot {
    double seconds = 0; ///< Of the shared clock.
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 velocity{0};
};

struct PoseTrackSettings {
    float minDelay = 0.05f;        ///< s
    float maxDelay = 1;            ///< s
    float maxExtrapolation = 0.3f; ///< s past the newest snapshot. Then it stands still.
    float teleportDistance = 10;   ///< m from where its velocity would have taken it: further is a jump, not a glide.
};

class PoseTrack {
public:
    explicit PoseTrack(const PoseTrackSettings& settings = {}) : m_settings(settings) {}

    /// False for one that is of no use: a duplicate, too old, over a second ahead of `now`, or not finite.
    bool add(const PoseSnapshot& snapshot, double now);

    /// The pose to show at `now`, which must not go back. Its `seconds` is `now` less the delay.
    PoseSnapshot advance(double now);

    [[nodiscard]] bool empty() const { return m_snapshots.empty(); }

    /// s. It follows how late and how far apart snapshots come, by playing a little slower or faster.
    [[nodiscard]] double delay() const { return m_delay; }

private:
    [[nodiscard]] PoseSnapshot at(double seconds) const;
    [[nodiscard]] PoseSnapshot beyondNewest(double seconds) const;
    [[nodiscard]] bool jumps(const PoseSnapshot& from, const PoseSnapshot& to) const;
    void noteAge(double age);

    PoseTrackSettings m_settings;
    std::vector<PoseSnapshot> m_snapshots; ///< Oldest first.
    std::vector<double> m_ages;            ///< s: how old the newest had got, each time that a newer one came.
    double m_wantedDelay = 0;
    double m_delay = 0;
    double m_now = 0;

    // What snapshots have changed of a pose that was already shown. It fades.
    Vec3 m_shift{0};
    Quat m_turn{1, 0, 0, 0};
};

} // namespace kke
