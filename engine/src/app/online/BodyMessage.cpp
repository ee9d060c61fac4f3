#include "app/online/BodyMessage.h"

#include <kke/net/Packet.h>
#include <kke/ui/Seats.h>

namespace kke {
namespace {

constexpr int kBodyMessage = kFirstEngineMessage + 1;
constexpr int kLastState = static_cast<int>(LocomotionState::Climbing);
constexpr Quantized kPlace{-8000, 8000, 0.001f};
constexpr Quantized kSpeed{-100, 100, 0.005f};
constexpr Quantized kAngle{-180, 180, 0.01f};
constexpr Quantized kTilt{-1, 1, 0.01f};
constexpr Quantized kShare{0, 1, 0.0001f};
constexpr Quantized kDuration{0.05f, 10, 0.001f};
constexpr Quantized kLedgeSize{0, 10, 0.001f};
constexpr Quantized kNearby{-10, 10, 0.001f};

void writeBody(PacketWriter& out, const SeatedBody& body) {
    const LocomotionPose& pose = body.pose;
    const Vec3 feet = pose.drawnPosition(1);
    out.integer(body.seat, 0, kMaxSeats - 1).integer(static_cast<int>(pose.state), 0, kLastState);
    out.flag(pose.crouching).flag(pose.swimming).vec3(feet, kPlace).number(wrapDegrees(pose.yaw), kAngle);
    out.vec3(pose.velocity, kSpeed).vec3(pose.groundNormal, kTilt);
    if (isCrossing(pose)) {
        const Ledge& ledge = pose.ledge;
        out.number(pose.progress, kShare).number(pose.duration, kDuration);
        out.vec3(ledge.point - feet, kNearby).vec3(ledge.landing - feet, kNearby);
        out.number(yawFromDirection(ledge.normal), kAngle)
            .number(ledge.height, kLedgeSize)
            .number(ledge.depth, kLedgeSize);
    }
}

SeatedBody readBody(PacketReader& in) {
    SeatedBody body{in.integer(0, kMaxSeats - 1)};
    LocomotionPose& pose = body.pose;
    pose.state = static_cast<LocomotionState>(in.integer(0, kLastState));
    pose.crouching = in.flag();
    pose.swimming = in.flag();
    pose.position = in.vec3(kPlace);
    pose.yaw = in.number(kAngle);
    pose.velocity = in.vec3(kSpeed);
    pose.groundNormal = normalizeOr(in.vec3(kTilt), kUp);
    if (isCrossing(pose)) {
        Ledge& ledge = pose.ledge;
        pose.progress = in.number(kShare);
        pose.duration = in.number(kDuration);
        ledge.kind = pose.state == LocomotionState::Climbing ? Traversal::Climb : Traversal::Vault;
        ledge.point = pose.position + in.vec3(kNearby);
        ledge.landing = pose.position + in.vec3(kNearby);
        ledge.normal = directionFromYaw(in.number(kAngle));
        ledge.height = in.number(kLedgeSize);
        ledge.depth = in.number(kLedgeSize);
    }
    return body;
}

} // namespace

NetBytes BodyMessage::encode() const {
    PacketWriter out;
    out.integer(kBodyMessage, 0, 255).precise(seconds);
    out.list(bodies, kMaxSeats, [&](const SeatedBody& body) { writeBody(out, body); });
    return out.bytes();
}

std::optional<BodyMessage> BodyMessage::decode(NetByteSpan bytes) {
    PacketReader in(bytes);
    if (in.integer(0, 255) != kBodyMessage) {
        return std::nullopt;
    }
    BodyMessage message{in.precise(0, 1e10), in.list(kMaxSeats, [&] { return readBody(in); })};
    return in.finished() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace kke
