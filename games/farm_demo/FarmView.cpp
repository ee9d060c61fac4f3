#include "FarmView.h"

namespace farm {
namespace {

using kke::Vec3;

constexpr float kVoiceRange = 70;    ///< m
constexpr float kStepRange = 14;     ///< m, for a dog
constexpr float kDustAbove = 3.6f;   ///< m/s
constexpr float kDustRange = 45;     ///< m from the camera
constexpr float kDogHeight = 0.9f;   ///< m: what dust and footsteps are sized against.
constexpr float kAlarmChance = 0.4f; ///< That a frightened animal cries out: a whole flock at once is only noise.
constexpr float kNoseRate = 25;      ///< 1/s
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
      m_dog(makeFigure(farm.dog().id(), false)) {
    for (const kke::AgentId id : farm.animals()) {
        m_indexOf[id] = m_animals.size();
        m_animals.push_back(makeFigure(id, !farm.settings().lineup));
    }
    audio.setAmbience(m_level.mood().ambience);
}

FarmView::Figure FarmView::makeFigure(kke::AgentId id, bool varied) {
    const Look& look = m_looks.find(m_farm->ai().view(id)->species)->second;
    const float variety = varied ? look.plan.variety : 0;
    const float size = 1 + m_random.range(-variety, variety);
    const float shade = 1 + m_random.range(-2.2f, 0.6f) * variety;
    const float warmth = m_random.range(0, variety);
    return {.id = id,
            .look = &look,
            .animator = kke::CreatureAnimator(look.body, m_random.next(), size),
            .tint = kke::Vec4(Vec3(1, 1 - warmth * 0.7f, 1 - warmth * 2) * shade, 1),
            .pitch = 1 / size};
}

void FarmView::setMood(kke::Mood mood) {
    m_audio->setAmbience(mood.ambience);
    m_level.setMood(std::move(mood));
}

void FarmView::soundEvents() {
    if (m_farm->dog().justBarked()) {
        call(m_dog, false);
    }
    for (const kke::AiEvent& event : m_farm->ai().events()) {
        const bool isUpset = event.kind == kke::AiEvent::Kind::Scared || event.kind == kke::AiEvent::Kind::Attack;
        const bool greets = event.kind == kke::AiEvent::Kind::Arrived && event.other == m_dog.id;
        if (greets || (isUpset && m_random.chance(kAlarmChance))) {
            call(m_animals[m_indexOf.at(event.agent)], isUpset, m_random.range(0, 0.5f));
        }
    }
}

void FarmView::call(const Figure& figure, bool alarmed, float delay) {
    if (!figure.look->plan.voice.empty()) {
        m_audio->play(figure.look->plan.voice, {.position = figure.position + kke::kUp * figure.animator.headHeight(),
                                                .pitch = figure.pitch,
                                                .range = kVoiceRange,
                                                .delay = delay,
                                                .alarmed = alarmed});
    }
}

void FarmView::ping() {
    m_pingOrigin = m_farm->dog().position();
    m_echoes = m_audio->ping(m_pingOrigin, m_rays, kPing);
    m_sincePing = 0;
}

void FarmView::animate(const kke::FrameTime& time, kke::Vec2 pendingMouse) {
    const Dog& dog = m_farm->dog();
    m_clock = time.clock;
    m_sincePing += time.seconds;
    m_dog.position = dog.drawnPosition(time.fraction);
    m_dog.yaw = dog.drawnYaw(time.fraction);
    keepNoseClear(time.seconds);
    move(m_dog, dog.anim(), dog.velocity(), time.seconds);

    for (Figure& figure : m_animals) {
        const kke::AgentView animal = *m_farm->ai().view(figure.id);
        figure.position = glm::mix(animal.previousPosition, animal.position, time.fraction);
        figure.yaw = kke::mixDegrees(animal.previousYaw, animal.yaw, time.fraction);
        if (m_farm->settings().lineup) { // They walk on the spot, to show that each model faces the way it goes.
            figure.animator.update("walk", m_farm->ai().species(animal.species)->walkSpeed, time.seconds);
            continue;
        }
        move(figure, animal.anim, animal.velocity, time.seconds);
        if (animal.anim != "rest" && m_random.chance(time.seconds / figure.look->plan.callSeconds)) {
            call(figure, animal.behavior == kke::Behavior::Flee);
        }
    }

    m_dust.update(time.seconds);
    m_camera = m_follower.follow(m_farm->rig(),
                                 {dog.drawnPosition(time.fraction), time.seconds, time.fraction, pendingMouse}, m_rays);
    m_audio->setListener(
        {.position = m_dog.position + kke::kUp * m_dog.animator.headHeight(), .forward = m_camera.forward()});
}

/// The navmesh keeps the dog's middle from walls by less than the reach of its nose, so it is drawn a little way back.
void FarmView::keepNoseClear(float seconds) {
    const kke::CreatureLook& body = m_dog.look->body;
    const Vec3 ahead = kke::directionFromYaw(m_dog.yaw);
    const float reach = body.model()->bounds.max.z * body.scale();
    const auto wall =
        m_rays ? m_rays({m_dog.position + kke::kUp * body.headHeight() * 0.8f, ahead, reach}) : std::nullopt;
    m_noseBack += ((wall ? reach - wall->distance : 0) - m_noseBack) * kke::easeFraction(kNoseRate, seconds);
    m_dog.position -= ahead * m_noseBack;
}

void FarmView::move(Figure& figure, std::string_view anim, Vec3 velocity, float seconds) {
    const float speed = glm::length(velocity);
    figure.animator.update(anim, speed, seconds);
    if (figure.animator.footfalls() == 0) {
        return;
    }
    const float weight = figure.look->body.height() / kDogHeight;
    if (!figure.look->plan.steps.empty()) {
        m_audio->play(figure.look->plan.steps, {.position = figure.position,
                                                .volume = std::min(0.15f + speed * 0.07f, 0.7f),
                                                .pitch = 1 / std::sqrt(weight),
                                                .range = kStepRange * weight});
    }
    if (speed > kDustAbove && glm::distance(figure.position, m_camera.position) < kDustRange) {
        m_dust.emit(kke::dustPuff(figure.position - velocity / speed * (0.3f * weight), velocity, weight));
    }
}

void FarmView::draw(kke::DrawList& draws, bool withNavMesh) {
    m_level.draw(draws, m_clock);
    if (withNavMesh) {
        m_level.drawNavMesh(draws);
    }
    const auto add = [&](Figure& figure) {
        draws.add(figure.look->body.model(), figure.animator.matrix(figure.position, figure.yaw),
                  {.tint = figure.tint, .skin = figure.animator.skin()});
    };
    add(m_dog);
    std::ranges::for_each(m_animals, add);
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
