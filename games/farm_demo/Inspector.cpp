#include "Inspector.h"

#include "SenseMarks.h"
#include "WhyCard.h"

namespace farm {
namespace {

using kke::Vec3;
namespace bind = kke::bind;

constexpr float kPickRange = 60;        ///< m from the camera
constexpr float kPickAngle = 35;        ///< Degrees to either side.
constexpr float kDegreesAMetre = 0.35f; ///< What distance counts for: of two in line, the nearer is picked.

} // namespace

Inspector::Inspector(const Farm& farm, kke::InputMap& input)
    : m_farm(&farm),
      m_input(&input),
      m_rays(farm.level().rayCaster()),
      m_pick(input.define({"farm.why",
                           "Pick an animal, to see why",
                           {bind::key("F"), bind::mouse("right"), bind::pad("rightshoulder")}})),
      m_drop(input.define(
          {"farm.why.close", "Put the animal's card away", {bind::key("X"), bind::mouse("middle"), bind::pad("b")}})) {}

void Inspector::tick(const kke::Actions& actions) {
    if (actions.pressed(m_pick)) {
        const kke::AgentId nearest = nearestTheMiddle();
        m_picked = nearest == m_picked ? kke::AgentId() : nearest;
    }
    if (actions.pressed(m_drop) || !m_farm->ai().view(m_picked)) {
        m_picked = {};
    }
}

/// By the rig and not the drawn camera, so that a replay picks the same one at any frame rate.
kke::AgentId Inspector::nearestTheMiddle() const {
    const kke::CameraRig& rig = m_farm->rig();
    const Vec3 pivot = m_farm->dog().position() + kke::kUp * rig.settings().pivotHeight;
    const Vec3 eye = pivot - kke::ViewAngles{rig.yaw(), rig.pitch()}.direction() * rig.settings().armLength;
    kke::AgentId nearest;
    float least = kke::kInfinity;
    for (const kke::AgentId id : m_farm->animals()) {
        const Vec3 middle = m_farm->ai().view(id)->position + kke::kUp * 0.5f;
        const float distance = glm::distance(middle, eye);
        const float aside = std::abs(
            glm::degrees(std::atan2(glm::dot(middle - eye, rig.right()), glm::dot(middle - eye, rig.forward()))));
        const float cost = aside + kDegreesAMetre * distance;
        if (distance > kPickRange || aside > kPickAngle || cost >= least) {
            continue;
        }
        const float length = glm::distance(middle, pivot);
        if (length < 1 || !m_rays || !m_rays({pivot, (middle - pivot) / length, length, kke::RayStops::AtOpaque})) {
            least = cost;
            nearest = id;
        }
    }
    return nearest;
}

void Inspector::animate(const kke::FrameTime& time) {
    m_why = m_farm->ai().explain(m_picked);
    if (m_why) {
        const kke::AgentView animal = *m_farm->ai().view(m_picked);
        m_position = glm::mix(animal.previousPosition, animal.position, time.fraction);
        m_yaw = kke::mixDegrees(animal.previousYaw, animal.yaw, time.fraction);
        m_eyeHeight = m_farm->ai().species(animal.species)->senses.eyeHeight;
        if (!m_why->path.empty()) {
            m_why->path.front() = m_position;
        }
    }
}

void Inspector::draw(kke::DrawList& draws) const {
    if (m_why) {
        drawSenses(draws, *m_why, {m_position, m_yaw, m_eyeHeight}, m_farm->level());
        drawPath(draws, *m_why, m_farm->ground());
    }
}

std::optional<kke::Rect> Inspector::draw(kke::Canvas& canvas, const kke::Camera& camera) const {
    if (!m_why || !m_farm->ai().view(m_picked)) {
        return std::nullopt;
    }
    drawLinks(canvas, camera, *m_why, m_position + kke::kUp * m_eyeHeight);
    return drawWhyCard(canvas, m_farm->ai(), m_picked, *m_why, {*m_input});
}

} // namespace farm
