#include "FarmView.h"

#include <algorithm>

namespace farm {
namespace {

using kke::Vec3;

constexpr kke::PingSettings kPing{};
constexpr float kEchoGlowSeconds = 0.9f;

} // namespace

FarmView::FarmView(const Farm& farm, Looks looks, kke::Mood mood, kke::Audio& audio)
    : m_farm(&farm),
      m_looks(std::move(looks)),
      m_audio(&audio),
      m_level(farm.level(), std::move(mood)),
      m_rays(farm.level().rayCaster()),
      m_random(farm.settings().seed),
      m_dog(farm.dog(), m_looks.at("dog"), m_rays, audio),
      m_crowd({.seed = farm.settings().seed}) {
    m_crowd.setGround(farm.ground().flat() ? nullptr : m_rays);
    std::ranges::for_each(farm.animals(), [&](kke::AgentId id) { addAnimal(id); });
    audio.setAmbience(m_level.mood().ambience);
}

void FarmView::addAnimal(kke::AgentId id) {
    const kke::SpeciesLook& look = m_looks.find(m_farm->ai().view(id)->species)->second;
    const kke::CrowdStyle style = m_farm->settings().lineup ? kke::CrowdStyle() : look.vary(m_random);
    m_indexOf[id] = m_animals.size();
    m_animals.push_back({id, &look, style.size});
    m_crowd.add(id, look.body, style);
    if (m_farm->settings().lineup) {
        m_lineup.emplace_back(look.body);
    }
}

void FarmView::setMood(kke::Mood mood) {
    m_audio->setAmbience(mood.ambience);
    m_level.setMood(std::move(mood));
}

void FarmView::soundEvents() {
    m_dog.soundBark();
    for (const kke::AiEvent& event : m_farm->ai().events()) {
        const bool isUpset = event.kind == kke::AiEvent::Kind::Scared || event.kind == kke::AiEvent::Kind::Attack;
        const bool greets = event.kind == kke::AiEvent::Kind::Arrived && event.other == m_farm->dog().id();
        if (!greets && !(isUpset && m_random.chance(kke::SpeciesLook::kAlarmChance))) {
            continue;
        }
        if (const auto index = m_indexOf.find(event.agent); index != m_indexOf.end()) { // It may be a script's.
            call(m_animals[index->second], isUpset, m_random.range(0, 0.5f));
        }
    }
}

void FarmView::call(const Figure& figure, bool alarmed, float delay) {
    figure.look->call(*m_audio, figure.position, figure.size, alarmed, delay);
}

void FarmView::ping() {
    m_pingOrigin = m_farm->dog().position();
    m_echoes = m_audio->ping(m_pingOrigin, m_rays, kPing);
    m_sincePing = 0;
}

void FarmView::followScripts(const kke::ModelRef& model, int cuts) {
    m_dog.wear(model);
    if (std::exchange(m_cuts, cuts) != cuts) {
        m_dog.cut();
    }
}

void FarmView::animate(const kke::FrameTime& time, kke::Vec2 pendingMouse, float shake) {
    m_clock = time.clock;
    m_sincePing += time.seconds;
    m_dog.animate(time, m_farm->rig(), pendingMouse, shake);
    m_camera = m_fromAbove ? cameraAbove() : m_dog.camera();
    animateAnimals(time);
    m_dust.update(time.seconds);
}

void FarmView::animateAnimals(const kke::FrameTime& time) {
    m_crowd.animate(m_farm->ai(), time.fraction, time.seconds, m_camera.position);
    for (Figure& figure : m_animals) {
        const kke::AgentPose pose = m_crowd.pose(figure.id);
        figure.position = pose.position;
        figure.heading = pose.heading;
    }
    for (const auto& [id, animator] : m_crowd.close()) {
        const Figure& figure = m_animals[m_indexOf.at(id)];
        const kke::AgentPose pose = m_crowd.pose(id);
        const std::string_view anim = kke::kAgentAnims[pose.anim];
        if (animator.footfalls() > 0) {
            kickUp(figure, pose.speed);
        }
        if (anim != "rest" && m_random.chance(time.seconds / figure.look->plan.callSeconds)) {
            call(figure, anim == "run");
        }
    }
    // They walk on the spot, to show that each model faces the way it goes.
    for (std::size_t i = 0; i < m_lineup.size(); ++i) {
        m_lineup[i].update("walk", m_farm->ai().species(m_farm->ai().view(m_animals[i].id)->species)->walkSpeed,
                           time.seconds);
    }
}

/// From beyond a corner of the ground, and round it as the player looks round.
kke::Camera FarmView::cameraAbove() const {
    const float reach = std::max(glm::length(m_farm->level().scene().ground.size) / 2, 20.0f);
    const Vec3 ahead = kke::directionFromYaw(m_farm->rig().yaw() + 45);
    return {.position = m_farm->ground().above((kke::kUp * 0.15f - ahead * 1.05f) * reach),
            .target = m_farm->ground().above(-ahead * reach * 0.69f),
            .fieldOfView = 58,
            .nearPlane = 1,
            .farPlane = reach * 5};
}

/// A foot has come down.
void FarmView::kickUp(const Figure& figure, float speed) {
    figure.look->step(m_audio, m_dust, {figure.id, figure.position, figure.heading, speed}, m_camera.position);
}

void FarmView::draw(kke::DrawList& draws, bool withNavMesh) {
    m_level.draw(draws, m_clock);
    if (m_fromAbove && mood().fog) { // Air that suits a dog's view would hide the far fields.
        kke::Mood clearer = mood();
        clearer.fog->density *= 0.4f;
        draws.setMood(clearer);
    }
    if (withNavMesh) {
        if (const kke::NavMesh* mesh = m_farm->navMesh();
            mesh != nullptr && std::exchange(m_navVersion, mesh->version()) != mesh->version()) {
            m_level.setNavMesh(*mesh);
        }
        m_level.drawNavMesh(draws);
    }
    m_dog.draw(draws, m_fromAbove || m_farm->rig().mode() != kke::CameraMode::First);
    for (std::size_t i = 0; i < m_lineup.size(); ++i) {
        const kke::CreatureLook& body = m_lineup[i].look();
        draws.add(body.model(), body.matrixFacing(m_animals[i].position, m_animals[i].heading),
                  {.skin = m_lineup[i].skin()});
    }
    if (m_lineup.empty()) {
        m_crowd.draw(draws);
    }
    m_dust.draw(draws);
    drawPing(draws);
}

/// A ring spreads at the pace of the echoes, and each glows where it comes from as it is heard.
void FarmView::drawPing(kke::DrawList& draws) const {
    if (const float radius = m_sincePing * kPing.speed / 2; radius < kPing.range) {
        const auto onRing = [&](int degrees, float inset) {
            return kke::directionFromYaw(static_cast<float>(degrees)) * radius * (1 - inset) + kke::kUp * 0.15f;
        };
        kke::TriangleMesh ring;
        for (int degrees = 0; degrees < 360; degrees += 6) {
            ring.addQuad(onRing(degrees, 0.03f), onRing(degrees, 0), onRing(degrees + 6, 0),
                         onRing(degrees + 6, 0.03f));
        }
        draws.addMesh(ring, {1, 1, 1, 0.6f * (1 - radius / kPing.range)},
                      kke::Transform{.position = m_pingOrigin}.matrix());
    }
    for (const kke::Echo& echo : m_echoes) {
        if (const float age = (m_sincePing - echo.delay) / kEchoGlowSeconds; age > 0 && age < 1) {
            const Vec3 glow = echo.opaque ? Vec3(3, 1.6f, 0.3f) : Vec3(0.8f, 2, 3);
            draws.addSprite({echo.position, 0.5f + age * 0.7f, kke::Vec4(glow, 0.9f * (1 - age))});
        }
    }
}

} // namespace farm
