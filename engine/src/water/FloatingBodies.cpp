#include "water/WaveKernel.h"
#include "water/floating/Touches.h"
#include "water/floating/WaterForces.h"

#include <kke/water/FloatingBodies.h>

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

namespace kke {
namespace {

using floating::Floater;
using floating::kFastest;

constexpr float kFarthest = 1e7f;    ///< m from the origin, on any axis.
constexpr float kStrongest = 1e12f;  ///< N, N s or kg
constexpr float kFastestSpin = 6000; ///< Degrees a second
constexpr float kLongestMove = 8; ///< m in a tick. A remote floater that goes farther has jumped, and shoves nothing.
constexpr int kTouchTicks = 20;   ///< For which a touch is remembered, so that a scrape is one meeting.

/// NaN fails it.
bool between(Vec3 vector, Vec3 low, Vec3 high) {
    return glm::all(glm::greaterThanEqual(vector, low)) && glm::all(glm::lessThanEqual(vector, high));
}

bool within(Vec3 vector, float limit) {
    return between(vector, Vec3(-limit), Vec3(limit));
}

bool isRotation(Quat rotation) {
    return glm::length(rotation) > 0.5f && glm::length(rotation) < 2;
}

Result<> check(const FloaterSettings& settings) {
    const auto each = [](std::string_view name, Vec3 value, float low, float high) -> Result<> {
        if (!between(value, Vec3(low), Vec3(high))) {
            return fail("{} must be from {} to {} on each axis, not ({}, {}, {})", name, low, high, value.x, value.y,
                        value.z);
        }
        return {};
    };
    KKE_TRY(each("size", settings.size, 0.01f, 500));
    KKE_TRY(each("position", settings.position, -kFarthest, kFarthest));
    KKE_TRY(each("velocity", settings.velocity, -kFastest, kFastest));
    KKE_TRY(each("spin", settings.spin, -kFastestSpin, kFastestSpin));
    KKE_TRY(each("drag", settings.drag.value_or(Vec3(0)), 0, 1000));
    if (!isRotation(settings.rotation)) {
        return fail("rotation must be a quaternion of length 1, not {}", glm::length(settings.rotation));
    }
    if (!(settings.density >= 10 && settings.density <= 25'000)) {
        return fail("density must be from 10 to 25000, not {}", settings.density);
    }
    if (!(settings.keel >= 0 && settings.keel <= 100)) {
        return fail("keel must be from 0 to 100, not {}", settings.keel);
    }
    if (!between(settings.centerOfMass, settings.size / -2.0f, settings.size / 2.0f)) {
        return fail("centerOfMass must lie inside the box");
    }
    return {};
}

/// The movement that takes a remote floater to its goal in one tick.
floating::Movement towardsGoal(const Floater& floater) {
    const Vec3 travel = floater.goal.position + floater.goal.rotation * floater.balance - floater.center();
    if (glm::length(travel) > kLongestMove) {
        return {};
    }
    const Quat turn = floater.goal.rotation * glm::conjugate(floater.pose.rotation);
    return {travel / kTickSeconds, Vec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -2.0f : 2.0f) / kTickSeconds};
}

} // namespace

Transform FloaterState::blended(float fraction) const {
    return {glm::mix(previous.position, transform.position, fraction),
            glm::slerp(previous.rotation, transform.rotation, fraction)};
}

struct FloatingBodies::State {
    Floater* find(FloaterId id) {
        const auto found = std::ranges::lower_bound(floaters, id, {}, &Floater::id);
        return found != floaters.end() && found->id == id ? &*found : nullptr;
    }

    /// Asks for the surface over every corner of every hull, and after those over each one's middle.
    void sound(const OceanWaves& waves, double seconds) {
        std::size_t corners = 0;
        for (const Floater& floater : floaters) {
            corners += floater.hull.corners.size();
        }
        soundings.resize(corners);
        probes.resize(corners + floaters.size());
        readings.resize(probes.size());
        std::size_t next = 0;
        std::size_t middle = corners;
        for (const Floater& floater : floaters) {
            const Vec2 velocity = onGround(floater.movement.linear);
            const Vec3 balance = floater.axes * floater.balance;
            for (const Vec3 corner : floater.hull.corners) {
                const Vec3 arm = floater.axes * corner;
                const Vec3 point = floater.pose.position + arm;
                soundings[next] = {.arm = onGround(arm - balance), .depth = -point.y};
                probes[next++] = {onGround(point), velocity};
            }
            probes[middle++] = {onGround(floater.pose.position), velocity};
        }
        readWaves(waves, probes, seconds, readings);
        for (std::size_t i = 0; i < corners; ++i) {
            soundings[i].depth += readings[i].height;
            soundings[i].rise = readings[i].rise;
        }
    }

    /// Keeps the hardest push of each pair that was not touching already.
    void report(std::vector<FloaterContact> pushes) {
        std::erase_if(touching, [](const auto& entry) { return entry.second == 1; });
        std::ranges::for_each(touching, [](auto& entry) { --entry.second; });
        std::ranges::stable_sort(pushes, {},
                                 [](const FloaterContact& push) { return std::tuple(push.a, push.b, -push.speed); });
        contacts.clear();
        for (const FloaterContact& push : pushes) {
            if (touching.insert_or_assign({push.a, push.b}, kTouchTicks).second) {
                contacts.push_back(push);
            }
        }
    }

    std::shared_ptr<const Seabed> seabed;
    std::vector<Floater> floaters; ///< By id.
    FloaterId last;
    std::map<std::pair<FloaterId, FloaterId>, int> touching; ///< Ticks left to remember it.
    std::vector<FloaterContact> contacts;

    // Kept between steps only for their memory.
    std::vector<floating::Sounding> soundings;
    std::vector<WaveProbe> probes;
    std::vector<WaveReading> readings;
    std::vector<floating::Touch> touches;
};

FloatingBodies::FloatingBodies(std::shared_ptr<const Seabed> seabed) : m_state(std::make_unique<State>()) {
    setSeabed(std::move(seabed));
}

FloatingBodies::FloatingBodies(FloatingBodies&&) noexcept = default;
FloatingBodies& FloatingBodies::operator=(FloatingBodies&&) noexcept = default;
FloatingBodies::~FloatingBodies() = default;

void FloatingBodies::setSeabed(std::shared_ptr<const Seabed> seabed) {
    m_state->seabed = std::move(seabed);
}

Result<FloaterId> FloatingBodies::add(const FloaterSettings& settings) {
    KKE_TRY(check(settings));
    if (m_state->last.value == std::numeric_limits<std::uint32_t>::max()) {
        return fail("the sea has used up its handles");
    }
    ++m_state->last.value;
    return m_state->floaters.emplace_back(m_state->last, settings).id;
}

void FloatingBodies::remove(FloaterId id) {
    std::erase_if(m_state->floaters, [&](const Floater& floater) { return floater.id == id; });
}

std::optional<FloaterState> FloatingBodies::body(FloaterId id) const {
    const Floater* floater = m_state->find(id);
    if (floater == nullptr) {
        return std::nullopt;
    }
    return FloaterState{.transform = floater->pose,
                        .previous = floater->previous,
                        .size = floater->settings.size,
                        .velocity = floater->settings.remote ? floater->goalVelocity : floater->movement.linear,
                        .spin = glm::degrees(floater->movement.angular),
                        .mass = floater->mass(),
                        .water = floater->water,
                        .submerged = floater->submerged,
                        .aground = m_state->touching.contains({id, FloaterId()})};
}

std::size_t FloatingBodies::count() const {
    return m_state->floaters.size();
}

void FloatingBodies::addForce(FloaterId id, Vec3 force, std::optional<Vec3> point) {
    if (Floater* floater = m_state->find(id);
        floater != nullptr && within(force, kStrongest) && within(point.value_or(Vec3(0)), kFarthest)) {
        floater->force += force;
        floater->torque += point ? glm::cross(*point - floater->center(), force) : Vec3(0);
    }
}

void FloatingBodies::addImpulse(FloaterId id, Vec3 impulse, std::optional<Vec3> point) {
    if (Floater* floater = m_state->find(id);
        floater != nullptr && within(impulse, kStrongest) && within(point.value_or(Vec3(0)), kFarthest)) {
        floater->push(impulse, point ? glm::cross(*point - floater->center(), impulse) : Vec3(0));
    }
}

void FloatingBodies::setSpin(FloaterId id, Vec3 degreesPerSecond) {
    if (Floater* floater = m_state->find(id); floater != nullptr && within(degreesPerSecond, kStrongest)) {
        floater->movement.angular = glm::radians(glm::clamp(degreesPerSecond, -kFastestSpin, kFastestSpin));
    }
}

void FloatingBodies::steer(FloaterId id, float degreesPerSecond, float rate) {
    if (Floater* floater = m_state->find(id); floater != nullptr && within({degreesPerSecond, rate, 0}, kStrongest)) {
        floater->rudder = {glm::radians(std::clamp(degreesPerSecond, -720.0f, 720.0f)), std::max(rate, 0.0f)};
    }
}

void FloatingBodies::setWater(FloaterId id, float kilograms, Vec3 at) {
    if (Floater* floater = m_state->find(id);
        floater != nullptr && within(Vec3(kilograms), kStrongest) && within(at, kFarthest)) {
        floater->setWater(std::max(kilograms, 0.0f), at);
    }
}

void FloatingBodies::place(FloaterId id, Vec3 position, Quat rotation, Vec3 velocity) {
    Floater* floater = m_state->find(id);
    if (floater == nullptr || !within(position, kFarthest) || !isRotation(rotation) || !within(velocity, kFastest)) {
        return;
    }
    floater->goal = {position, glm::normalize(rotation)};
    floater->goalVelocity = velocity;
    if (!floater->settings.remote) {
        floater->setPose(position, floater->goal.rotation);
        floater->previous = floater->pose;
        floater->movement = {.linear = velocity};
        floater->current = Vec3(0);
        m_state->touching.erase({id, FloaterId()});
    }
}

void FloatingBodies::step(const OceanWaves& waves, double seconds) {
    State& state = *m_state;
    state.sound(waves, seconds - kTickSeconds);
    std::span<const floating::Sounding> soundings = state.soundings;
    std::size_t middle = soundings.size();
    for (Floater& floater : state.floaters) {
        if (floater.settings.remote) {
            floater.movement = towardsGoal(floater);
        }
        floater.push(std::exchange(floater.force, Vec3(0)) * kTickSeconds,
                     std::exchange(floater.torque, Vec3(0)) * kTickSeconds);
        floating::applyWater(floater, soundings.first(floater.hull.corners.size()), state.readings[middle++], waves);
        soundings = soundings.subspan(floater.hull.corners.size());
        floater.rudder.reset();
        floater.supported = false;
    }

    state.touches.clear();
    floating::findCapsuleTouches(state.floaters, state.touches);
    for (Floater& floater : state.floaters) { // The land comes last, and so has the last word.
        if (state.seabed && !floater.settings.remote) {
            floating::findLandTouches(floater, *state.seabed, waves.settings().level, state.touches);
        }
    }
    state.report(floating::resolve(state.touches));
    std::ranges::for_each(state.floaters, &Floater::advance);
}

std::span<const FloaterContact> FloatingBodies::contacts() const {
    return m_state->contacts;
}

void FloatingBodies::hashState(StateHash& hash) const {
    hash.add(m_state->last);
    for (const Floater& floater : m_state->floaters) {
        hash.add(floater.id);
        hash.add(floater.pose);
        hash.add(floater.movement);
        hash.add(floater.current);
        hash.add(floater.water);
        hash.add(floater.balance);
    }
    for (const auto& [pair, ticks] : m_state->touching) {
        hash.add(std::array{pair.first.value, pair.second.value, static_cast<std::uint32_t>(ticks)});
    }
}

} // namespace kke
