#include <kke/render/DrawList.h>

namespace kke {

void DrawList::clear() {
    m_models.clear();
    m_instances.clear();
    m_sceneries.clear();
    m_joints.clear();
    m_lights.clear();
    m_sprites.clear();
    m_ocean.reset();
    m_foam.clear();
    m_hulls.clear();
    m_lines.clear();
    m_triangles.clear();
}

void DrawList::add(const ModelRef& model, const Mat4& matrix, const DrawStyle& style) {
    KKE_ASSERT(model != nullptr);
    const SharedPose pose = style.skin.empty() ? style.sharedPose : addPose(style.skin);
    KKE_ASSERT(pose.jointCount == 0 ||
               (pose.jointCount == model->joints.size() && pose.firstJoint + pose.jointCount <= m_joints.size()));
    if (m_models.empty() || m_models.back() != model) {
        m_models.push_back(model);
    }
    m_instances.push_back({.matrix = matrix,
                           .tint = style.tint,
                           .model = static_cast<std::uint32_t>(m_models.size() - 1),
                           .firstJoint = pose.jointCount == 0 ? kRestPose : pose.firstJoint,
                           .castsShadow = style.castsShadow,
                           .seen = style.seen,
                           .hiddenFrom = style.hiddenFrom});
}

void DrawList::addScenery(std::shared_ptr<const Scenery> scenery) {
    KKE_ASSERT(scenery != nullptr);
    m_sceneries.push_back(std::move(scenery));
}

SharedPose DrawList::addPose(std::span<const Mat4> skin) {
    const SharedPose pose{static_cast<std::uint32_t>(m_joints.size()), static_cast<std::uint32_t>(skin.size())};
    for (const Mat4& joint : skin) {
        m_joints.emplace_back(glm::transpose(joint));
    }
    return pose;
}

void DrawList::addLine(Vec3 from, Vec3 to, Vec4 color) {
    m_lines.push_back({from, color});
    m_lines.push_back({to, color});
}

void DrawList::addMesh(const TriangleMesh& mesh, Vec4 color, const Mat4& matrix) {
    for (const std::uint32_t index : mesh.indices) {
        m_triangles.push_back({transformPoint(matrix, mesh.positions[index]), color});
    }
}

} // namespace kke
