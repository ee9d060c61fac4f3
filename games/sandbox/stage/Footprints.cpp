#include "stage/Footprints.h"

#include <cmath>

namespace sandbox {

void Footprints::append(const Piece& piece, const StageContents& stage, std::vector<kke::Footprint>& all) {
    constexpr std::size_t kMaxMeasured = 8192;
    constexpr float kStepsPerDoubling = 2;
    constexpr float kDepthStep = 0.1f; // m
    constexpr float kAloft = 0.15f;    // m: grass grows under what is higher.
    const kke::SceneObject& object = piece.object();
    if (object.collision == kke::Collision::None || object.position.y >= kAloft) {
        return;
    }
    const kke::Vec3 steps = glm::round(glm::log2(glm::abs(object.scale)) * kStepsPerDoubling);
    const kke::Vec3 scale = glm::sign(object.scale) * glm::exp2(steps / kStepsPerDoubling);
    const kke::Vec3 stretch = object.scale / scale;
    const float lift = std::round(std::min(object.position.y, 0.0f) / stretch.y / kDepthStep) * kDepthStep;

    if (m_measured.size() >= kMaxMeasured) {
        m_measured.clear();
    }
    const auto [entry, isNew] =
        m_measured.try_emplace({piece.model(), object.collision, object.pivot, scale.x, scale.y, scale.z, lift});
    if (isNew) {
        kke::SceneObject example = piece.alone(piece.cells.front());
        example.position = {0, lift, 0};
        example.yaw = 0;
        example.scale = scale;
        kke::Log unheard({.print = false});
        const auto level =
            kke::Level::load({.packs = stage.settings->packs, .ground = {.size = {1, 1}}, .objects = {example}},
                             stage.catalog, stage.workers, unheard, {.bakeNavMesh = false, .rays = false});
        if (level) {
            entry->second.assign(level->footprints().begin(), level->footprints().end());
        }
    }
    const kke::Mat4 turn = kke::Transform{{}, kke::rotationFromYaw(kke::wrapDegrees(object.yaw)), stretch}.matrix();
    for (const StagedCell& cell : piece.cells) {
        for (const kke::Footprint& measured : entry->second) {
            for (kke::Vec2& point : all.emplace_back(measured)) {
                point = kke::onGround(cell.position + kke::transformPoint(turn, kke::atHeight(point)));
            }
        }
    }
}

} // namespace sandbox
