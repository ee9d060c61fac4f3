#include "art/Flags.h"

#include <algorithm>

namespace sea::art {
namespace {

/// Between two joints a flag is flat. The kit cuts its flags at the same places, so that their patterns lie snug.
constexpr std::size_t kFolds = 8;

struct Flag {
    Vec3 hoist{0};
    float length = 1; ///< m
    float height = 1; ///< m

    void pose(const Moment& moment, std::span<Mat4> joints) const {
        const float step = length / kFolds;
        const float yaw = kke::yawFromDirection(moment.downwind);
        const float ripples = std::min(5.5f + 0.5f * length / height, 9.0f); // Radians from end to end.
        const float droop = glm::radians(glm::mix(78.0f, 5.0f, glm::smoothstep(0.0f, 0.8f, moment.breeze)));
        const float phase = hoist.y + 2 * hoist.z;
        Vec3 at = hoist;
        for (std::size_t fold = 0; fold <= kFolds; ++fold) {
            const float along = static_cast<float>(fold) / kFolds;
            const float ripple =
                moment.wave(1.5f, phase - ripples * along) + 0.4f * moment.wave(0.55f, phase - 2 * along);
            const float swing = glm::mix(12.0f, 42.0f, moment.breeze) * (0.4f + 0.6f * along) * ripple;
            const Vec3 rest = hoist - Vec3(0, 0, length * along);
            const kke::Mat3 axes(kke::directionFromYaw(yaw + swing - 90), kke::kUp, -moment.downwind);
            joints[fold] = Mat4(axes);
            joints[fold][3] = Vec4(at - axes * rest, 1);

            const float dip = droop + 0.13f * moment.breeze * moment.wave(1.1f, phase - 0.8f * ripples * along);
            at += (kke::directionFromYaw(yaw + swing) * std::cos(dip) - kke::kUp * std::sin(dip)) * step;
        }
    }
};

void bindFlag(Piece& piece, std::span<const Pole> poles, Rig& rig) {
    // Rings round the pole reach as far ahead of it as to each side.
    const Bounds box = piece.bounds();
    Flag flag{.hoist = {box.center().x, box.max.y, box.max.z - box.size().x / 2}};
    const Pole& pole = nearestPole(poles, flag.hoist);
    const bool isOnMast = pole.distanceTo(flag.hoist) < 1 + pole.radius;
    if (isOnMast) {
        flag.hoist = kke::atHeight(kke::onGround(pole.foot), box.max.y);
    }
    flag.length = std::max(flag.hoist.z - box.min.z, 0.01f);
    flag.height = std::max(box.size().y, 0.01f);

    const std::uint16_t first =
        rig.add({.masts = isOnMast ? pole.falls : Masts(), .only = piece.only}, kFolds + 1,
                [flag](const Moment& moment, std::span<Mat4> joints) { flag.pose(moment, joints); });
    for (Corner& corner : piece.corners) {
        const float folds = glm::clamp((flag.hoist.z - corner.vertex.position.z) / flag.length, 0.0f, 1.0f) * kFolds;
        const float before = std::min(std::floor(folds), kFolds - 1.0f);
        const auto joint = static_cast<std::uint16_t>(first + static_cast<int>(before));
        corner.skin = {.joints = {joint, static_cast<std::uint16_t>(joint + 1), joint, joint},
                       .weights = {1 - (folds - before), folds - before, 0, 0}};
        corner.vertex.occlusion = 1;
    }
}

} // namespace

void rigFlags(Pieces& pieces, std::span<const Pole> poles, Rig& rig) {
    for (const Kind kind : {Kind::Ensign, Kind::Pennant}) {
        for (const Piece& piece : take(pieces, kind)) {
            for (Piece& flag : kind == Kind::Ensign ? Pieces{piece} : piece.things()) {
                bindFlag(flag, poles, rig);
                pieces.push_back(std::move(flag));
            }
        }
    }
}

} // namespace sea::art
