#include "app/online/RemotePlayers.h"

#include <algorithm>

namespace kke {
namespace {

constexpr int kTicksBetweenMessages = 3;
constexpr std::size_t kMaxHeard = 64;
constexpr float kLongestStep = 1.5f; ///< m in a tick; more is a teleport, and is not drawn as a glide.

void advance(RemotePlayers::Remote& remote, double now) {
    const PoseSnapshot shown = remote.track.advance(now);
    while (remote.heard.size() > 1 && std::next(remote.heard.begin())->first <= shown.seconds) {
        remote.heard.erase(remote.heard.begin());
    }
    const auto& [heardAt, heard] = *remote.heard.begin();
    const LocomotionPose last = std::exchange(remote.pose, heard);
    LocomotionPose& pose = remote.pose;
    pose.position = shown.position;
    pose.smoothHeight = shown.position.y;
    pose.yaw = yawFromDirection(shown.rotation * Vec3(0, 0, 1));
    // The owner's own velocity leaves out a moving floor's, and has no ripples for a view to take for jumps.
    pose.velocity = shown.velocity == Vec3(0) ? Vec3(0) : heard.velocity;
    if (isCrossing(pose)) {
        // A view takes progress that goes back for a new vault, so rounding must not move it that way.
        const float progress = heard.progress + static_cast<float>(shown.seconds - heardAt) / heard.duration;
        const bool goesOn = last.state == pose.state && progress > last.progress - 0.25f;
        pose.previousProgress = goesOn ? last.progress : 0;
        pose.progress = std::clamp(progress, pose.previousProgress, 1.0f);
    }
    const bool glides =
        std::exchange(remote.placed, true) && glm::distance(last.position, pose.position) < kLongestStep;
    const LocomotionPose& before = glides ? last : pose;
    pose.previousPosition = before.position;
    pose.previousSmoothHeight = before.smoothHeight;
    pose.previousYaw = before.yaw;
}

} // namespace

void RemotePlayers::tick(const TickInput& input, Network& network, std::vector<SeatedBody> own) {
    for (const NetEvent& event : input.network) {
        if (event.kind == NetEvent::Kind::Closed) {
            *this = {};
        } else if (event.kind == NetEvent::Kind::Left) {
            std::erase_if(m_remotes, [&](const auto& entry) { return entry.first.first == event.machine; });
            m_newest[event.machine] = 0;
        } else if (const auto message = BodyMessage::decode(event.bytes)) {
            hear(event.machine, *message, input.networkSeconds);
        }
    }
    for (auto& [id, remote] : m_remotes) {
        const auto [machine, seat] = id;
        remote.name = network.nameOf(machine) + (seat > 0 ? formatText(" ({})", seat + 1) : "");
        advance(remote, input.networkSeconds);
    }
    if (!own.empty() && network.machines().size() > 1 && ++m_ticksUnsent >= kTicksBetweenMessages) {
        m_ticksUnsent = 0;
        network.send(kEveryone, Delivery::Unreliable, BodyMessage{input.networkSeconds, std::move(own)}.encode());
    }
}

/// Only a machine's latest message says which of its seats are taken.
void RemotePlayers::hear(int machine, const BodyMessage& message, double now) {
    const bool latest = message.seconds > m_newest[machine];
    if (latest) {
        m_newest[machine] = message.seconds;
        std::erase_if(m_remotes, [&](const auto& entry) {
            return entry.first.first == machine &&
                   !std::ranges::contains(message.bodies, entry.first.second, &SeatedBody::seat);
        });
    }
    for (const auto& [seat, pose] : message.bodies) {
        const Id id{machine, seat};
        if (!latest && !m_remotes.contains(id)) {
            continue;
        }
        Remote& remote = m_remotes[id];
        if (remote.track.add({message.seconds, pose.position, rotationFromYaw(pose.yaw), pose.velocity}, now)) {
            remote.heard[message.seconds] = pose;
        }
        if (remote.heard.size() > kMaxHeard) {
            remote.heard.erase(remote.heard.begin());
        } else if (remote.heard.empty()) {
            m_remotes.erase(id);
        }
    }
}

void RemotePlayers::hashState(StateHash& hash) const {
    for (const auto& [id, remote] : m_remotes) {
        hash.addText(remote.name);
        hash.add(remote.pose.position);
    }
}

Value RemotePlayers::report() const {
    Value list = Value::list();
    for (const auto& [id, remote] : m_remotes) {
        Value entry = Value::object();
        entry.set("machine", id.first);
        entry.set("name", remote.name);
        entry.set("position", remote.pose.position);
        entry.set("delay", remote.track.delay());
        list.push(entry);
    }
    return list;
}

} // namespace kke
