#pragma once

// What drawing a crowd needs, and no more. AiWorld::poses() fills a list of them.
//
//     ai.poses(frame.between, poses);
//     for (const AgentPose& pose : poses) { draw(pose.position, pose.heading, clips[pose.anim]); }

#include <kke/ai/Agent.h>

#include <array>

namespace kke {

/// Every value that AgentView::anim takes.
inline constexpr std::array<std::string_view, 9> kAgentAnims{"idle",  "walk",  "run",  "eat",   "drink",
                                                             "sniff", "alert", "rest", "attack"};

struct AgentPose {
    AgentId id;
    Vec3 position{0};
    Vec2 heading{0, 1};    ///< X and Z of the way it faces, of length 1: the sine and cosine of its yaw.
    float speed = 0;       ///< m/s, over the ground
    std::uint8_t anim = 0; ///< An index in kAgentAnims.
};

} // namespace kke
