#include "Stander.h"

#include <kke/anim/HumanArmIk.h>
#include <kke/anim/Skeleton.h>

#include <cmath>
#include <memory>
#include <utility>

namespace cookbook {
namespace {

using kke::Vec3;

kke::ModelRef makeBall() {
    constexpr std::uint32_t kRings = 18;
    constexpr std::uint32_t kSides = 2 * kRings;
    constexpr float kDegreesApart = 180.0f / kRings;
    kke::Model ball{.name = "ball", .materials = {{.color = {kke::colorFromHex(0xffd21f), 1}, .shine = 0.3f}}};
    for (std::uint32_t i = 0; i < (kRings + 1) * kSides; ++i) {
        const std::uint32_t ring = i / kSides;
        const float down = glm::radians(kDegreesApart * static_cast<float>(ring));
        const Vec3 out = kke::directionFromYaw(kDegreesApart * static_cast<float>(i % kSides));
        const Vec3 normal = out * std::sin(down) + kke::kUp * std::cos(down);
        ball.vertices.push_back({.position = normal * Stander::kBallRadius, .normal = normal});
        if (ring < kRings) {
            const std::uint32_t next = ring * kSides + (i + 1) % kSides;
            ball.indices.insert(ball.indices.end(), {i, i + kSides, next + kSides, i, next + kSides, next});
        }
    }
    ball.parts = {{.indexCount = static_cast<std::uint32_t>(ball.indices.size())}};
    ball.bounds = kke::measureBounds(ball);
    return std::make_shared<const kke::Model>(std::move(ball));
}

} // namespace

Stander::Stander(const kke::Mannequin& mannequin, kke::RayCaster ground)
    : m_mannequin(mannequin),
      m_ball(makeBall()),
      m_animator(mannequin.model->skeleton, mannequin.model->clips),
      m_feet(mannequin.model->skeleton, mannequin.body, std::move(ground), kke::posedPositions(*mannequin.model)),
      m_look(mannequin.model->skeleton, mannequin.body, {.maxDegrees = 60}),
      m_pose(mannequin.model->skeleton.restPose()) {
    m_animator.play(mannequin.idle);
}

void Stander::animate(float seconds, Vec3 eye) {
    m_time += seconds;
    const kke::Mat4 toModel = glm::inverse(matrix());

    // --8<-- [start:feet]
    // First the clip. Then the feet, because they may lower the pelvis, and all else hangs from that.
    m_animator.update(seconds);
    m_animator.sample(m_pose);
    m_feet.place(matrix(), seconds, m_pose);
    // --8<-- [end:feet]

    // --8<-- [start:arm]
    // The palm goes on the near side of the ball, a little over the top, and faces its centre.
    const kke::Skeleton& skeleton = m_mannequin.model->skeleton;
    const Vec3 center = kke::transformPoint(toModel, ball());
    const Vec3 shoulder = kke::bonePosition(skeleton, m_pose, m_mannequin.body.arm(kke::BodySide::Right).upper);
    const Vec3 outwards = glm::normalize(shoulder + Vec3(0, 0.3f, 0.15f) - center);
    kke::solveHumanArm(skeleton, m_mannequin.body,
                       {.side = kke::BodySide::Right,
                        .target = center + outwards * kBallRadius,
                        .palmDirection = -outwards,
                        .gripRadius = kBallRadius},
                       m_pose);
    // --8<-- [end:arm]

    // --8<-- [start:look]
    // The head follows the camera on a spring, as far as 60 degrees from the way that the chest faces.
    m_look.aim(kke::transformPoint(toModel, eye), seconds, m_pose);
    // --8<-- [end:look]
}

Vec3 Stander::ball() const {
    // A figure eight, out to its right, where it hides no part of the face.
    const auto wave = [&](double rate) { return static_cast<float>(std::sin(rate * m_time)); };
    return kPosition + Vec3(-0.52f + 0.13f * wave(0.6), 1.32f + 0.14f * wave(1.2), 0.3f + 0.06f * wave(0.6));
}

kke::Mat4 Stander::matrix() {
    return kke::Transform{.position = kPosition}.matrix();
}

void Stander::draw(kke::DrawList& draws) const {
    draws.add(m_mannequin.model, matrix(), {.skin = kke::skinMatrices(*m_mannequin.model, m_pose)});
    draws.add(m_ball, kke::Transform{.position = ball()}.matrix());
}

} // namespace cookbook
