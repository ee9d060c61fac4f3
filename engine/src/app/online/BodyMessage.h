#pragma once

// How a machine tells the others of its players on foot.

#include <kke/net/NetEvent.h>
#include <kke/physics/Locomotion.h>

namespace kke {

struct SeatedBody {
    int seat = 0;
    LocomotionPose pose; ///< Nothing of the tick before is sent, and the position is at the smooth height.
};

struct BodyMessage {
    double seconds = 0; ///< Of the shared clock.
    std::vector<SeatedBody> bodies;

    [[nodiscard]] NetBytes encode() const;
    [[nodiscard]] static std::optional<BodyMessage> decode(NetByteSpan bytes);
};

[[nodiscard]] inline bool isCrossing(const LocomotionPose& pose) {
    return pose.state == LocomotionState::Vaulting || pose.state == LocomotionState::Climbing;
}

} // namespace kke
