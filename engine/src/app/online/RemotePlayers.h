#pragma once

#include "app/online/BodyMessage.h"

#include <kke/app/Game.h>
#include <kke/net/PoseTrack.h>

#include <map>

namespace kke {

/// The players on foot at the other machines. They are seen, and touch nothing.
class RemotePlayers {
public:
    using Id = std::pair<int, int>; ///< Machine and seat.

    struct Remote {
        std::string name;
        LocomotionPose pose; ///< As of this tick and the last.
        PoseTrack track{{.teleportDistance = 3}};
        std::map<double, LocomotionPose> heard; ///< By the shared clock, for all that the track does not blend.
        bool placed = false;
    };

    /// Tells the others of this machine's players, and moves theirs on.
    void tick(const TickInput& input, Network& network, std::vector<SeatedBody> own);

    [[nodiscard]] const std::map<Id, Remote>& all() const { return m_remotes; }

    void hashState(StateHash& hash) const;
    [[nodiscard]] Value report() const;

private:
    void hear(int machine, const BodyMessage& message, double now);

    std::map<Id, Remote> m_remotes;
    std::array<double, kMaxMachines> m_newest{}; ///< When each machine's latest message was sent.
    int m_ticksUnsent = 0;
};

} // namespace kke
