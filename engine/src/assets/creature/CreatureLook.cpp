#include "assets/creature/Repertoire.h"

#include <kke/assets/CreatureLook.h>
#include <kke/core/Result.h>

namespace kke {

CreatureLook::CreatureLook(ModelRef model, const CreatureLookSettings& settings)
    : m_model(std::move(model)), m_yawOffset(settings.yawOffset) {
    KKE_ASSERT(m_model != nullptr);
    m_repertoire = std::make_shared<CreatureRepertoire>(findRepertoire(*m_model, directionFromYaw(-m_yawOffset)));

    const float top = m_model->bounds.empty() ? 0 : m_model->bounds.max.y;
    m_scale = settings.height > 0 && top > 0 ? settings.height / top : 1;
    m_height = top * m_scale;
    m_headHeight = m_repertoire->headHeight * m_scale;
}

Mat4 CreatureLook::matrix(Vec3 position, float yaw, float size) const {
    return Transform{position, rotationFromYaw(yaw + m_yawOffset), Vec3(m_scale * size)}.matrix();
}

} // namespace kke
