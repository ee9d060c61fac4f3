#include "assets/creature/Repertoire.h"

#include <kke/assets/CreatureLook.h>
#include <kke/core/Result.h>

namespace kke {

CreatureLook::CreatureLook(ModelRef model, const CreatureLookSettings& settings)
    : m_model(std::move(model)), m_turn(onGround(directionFromYaw(settings.yawOffset))) {
    KKE_ASSERT(m_model != nullptr);
    m_repertoire =
        std::make_shared<CreatureRepertoire>(findRepertoire(*m_model, directionFromYaw(-settings.yawOffset)));

    const float top = m_model->bounds.empty() ? 0 : m_model->bounds.max.y;
    m_scale = settings.height > 0 && top > 0 ? settings.height / top : 1;
    m_height = top * m_scale;
    m_headHeight = m_repertoire->headHeight * m_scale;
}

Mat4 CreatureLook::matrix(Vec3 position, float yaw, float size) const {
    return matrixFacing(position, onGround(directionFromYaw(yaw)), size);
}

Mat4 CreatureLook::matrixFacing(Vec3 position, Vec2 heading, float size) const {
    const float scale = m_scale * size;
    const float sine = (heading.x * m_turn.y + heading.y * m_turn.x) * scale;
    const float cosine = (heading.y * m_turn.y - heading.x * m_turn.x) * scale;
    return {Vec4(cosine, 0, -sine, 0), Vec4(0, scale, 0, 0), Vec4(sine, 0, cosine, 0), Vec4(position, 1)};
}

} // namespace kke
