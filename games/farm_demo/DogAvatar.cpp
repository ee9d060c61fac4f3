#include "DogAvatar.h"

namespace farm {
namespace {

using kke::Result;
using kke::Vec3;

constexpr float kFastest = 100;  ///< m/s on each axis
constexpr float kFarthest = 500; ///< m beyond the level

Result<> checkNear(const kke::Level& level, Vec3 point) {
    const kke::Bounds bounds = level.bounds();
    if (!(glm::distance(point, glm::clamp(point, bounds.min, bounds.max)) < kFarthest)) {
        return kke::fail("({}, {}, {}) is too far from the farm for the dog", point.x, point.y, point.z);
    }
    return {};
}

} // namespace

DogAvatar::DogAvatar(Farm& farm)
    : m_farm(&farm),
      m_walls(farm.level().rayCaster()),
      m_speeds{dog().settings().walkSpeed, dog().settings().walkSpeed, dog().settings().runSpeed},
      m_respawnPoint{dog().position(), dog().yaw()} {
    moveCamera(0);
}

void DogAvatar::tick() {
    moveCamera(kke::kTickSeconds);
}

void DogAvatar::moveCamera(float seconds) {
    const Vec3 feet = dog().drawnPosition(1);
    m_farm->rig().track(feet);
    m_camera = m_follower.follow(m_farm->rig(), {.target = feet, .seconds = seconds, .shake = 0}, m_walls);
}

Result<> DogAvatar::teleport(Vec3 feet, std::optional<float> yaw) {
    KKE_TRY(checkNear(m_farm->level(), feet));
    m_farm->dog().place(feet, kke::wrapDegrees(yaw.value_or(dog().yaw())), m_farm->ai());
    if (yaw) {
        rig().cutTo({dog().yaw(), rig().pitch()});
    }
    m_follower.reset();
    moveCamera(0);
    ++m_cuts;
    return {};
}

Result<> DogAvatar::launch(Vec3 velocity) {
    if (!glm::all(glm::lessThanEqual(glm::abs(velocity), Vec3(kFastest)))) {
        return kke::fail("the velocity must be at most {} m/s on each axis", kFastest);
    }
    m_farm->dog().launch(velocity);
    return {};
}

Result<> DogAvatar::setSpeeds(const kke::AvatarSpeeds& speeds) {
    m_speeds = speeds;
    m_farm->dog().setSpeeds(speeds.run, speeds.sprint);
    return {};
}

Result<> DogAvatar::setModel(kke::ModelRef model) {
    m_model = std::move(model);
    return {};
}

Result<> DogAvatar::setRespawnPoint(const kke::RespawnPoint& point) {
    KKE_TRY(checkNear(m_farm->level(), point.feet));
    m_respawnPoint = point;
    return {};
}

Result<> DogAvatar::setFrozen(bool frozen) {
    m_frozen = frozen;
    return {};
}

void DogAvatar::hashState(kke::StateHash& hash) const {
    hash.add(m_speeds);
    hash.add(m_respawnPoint);
    hash.add(m_frozen);
    hash.add(m_camera.position);
    hash.addText(m_model ? m_model->name : "");
}

} // namespace farm
