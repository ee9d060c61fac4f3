#include <kke/app/DogView.h>

#include <utility>

namespace kke {

DogView::DogView(const Dog& dog, const SpeciesLook& look, RayCaster walls, Audio& audio)
    : m_dog(&dog), m_look(&look), m_walls(std::move(walls)), m_audio(&audio), m_animator(look.body) {}

void DogView::soundBark() const {
    if (m_dog->justBarked()) {
        m_look->call(*m_audio, m_dog->position());
    }
}

void DogView::wear(const ModelRef& model) {
    if (std::exchange(m_worn, model) != model) {
        m_animator = CreatureAnimator(model ? CreatureLook(model) : m_look->body);
    }
}

void DogView::animate(const FrameTime& time, const CameraRig& rig, Vec2 pendingMouse, float shake) {
    m_position = m_dog->drawnPosition(time.fraction);
    m_heading = onGround(directionFromYaw(m_dog->drawnYaw(time.fraction)));
    m_camera = m_follower.follow(rig, {m_position, time.seconds, time.fraction, pendingMouse, 0, shake}, m_walls);
    m_audio->setListener({.position = m_position + kUp * m_animator.headHeight(), .forward = m_camera.forward()});

    m_stance.feel(m_walls, m_dog->position(), time.seconds);
    keepNoseClear(time.seconds);
    const float speed = glm::length(m_dog->velocity());
    m_animator.update(m_dog->anim(), speed, time.seconds);
    if (m_animator.footfalls() > 0) {
        m_look->step(m_audio, m_dust, {m_dog->id(), m_position, m_heading, speed}, m_camera.position);
    }
    m_dust.update(time.seconds);
}

/// The navmesh keeps the dog's middle from walls by less than the reach of its nose, so it is drawn a little way back.
void DogView::keepNoseClear(float seconds) {
    constexpr float kNoseRate = 25; // 1/s
    const CreatureLook& body = m_animator.look();
    const Vec3 ahead = atHeight(m_heading);
    const float reach = body.model()->bounds.max.z * body.scale();
    const auto wall = m_walls ? m_walls({m_position + kUp * body.headHeight() * 0.8f, ahead, reach}) : std::nullopt;
    m_noseBack +=
        ((wall && wall->normal.y < 0.6f ? reach - wall->distance : 0) - m_noseBack) * easeFraction(kNoseRate, seconds);
    m_position -= ahead * m_noseBack;
}

void DogView::draw(DrawList& draws, bool body) {
    if (body) {
        const CreatureLook& look = m_animator.look();
        draws.add(look.model(), m_stance.applied(look.matrixFacing(m_position, m_heading)),
                  {.skin = m_animator.skin()});
    }
    m_dust.draw(draws);
}

} // namespace kke
