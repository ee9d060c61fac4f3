#include "anim/Marks.h"

#include <kke/anim/Animator.h>
#include <kke/anim/Blend.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke {
namespace {

constexpr int kMaxStatesAnUpdate = 64; // States of no length may follow each other in a ring.

/// Also turns what is not a number into 0.
float notNegative(float value) {
    return std::isfinite(value) && value > 0 ? value : 0;
}

float fractionOf(float phase) {
    return notNegative(phase - std::floor(phase));
}

} // namespace

Animator::Animator(const Skeleton& skeleton, std::span<const Clip> clips, std::span<const AnimatorState> states)
    : m_skeleton(&skeleton), m_clips(clips), m_states(states) {
    for (const AnimatorState& state : states) {
        KKE_ASSERT(state.blend || (state.clip >= 0 && static_cast<std::size_t>(state.clip) < clips.size()));
        KKE_ASSERT(state.next.empty() || stateNamed(state.next) >= 0);
        for (const AnimatorMark& mark : state.marks) {
            KKE_ASSERT(!mark.name.empty() && mark.phase >= 0 && mark.phase <= 1);
        }
    }
}

void Animator::play(int clip, const PlaySettings& settings) {
    KKE_ASSERT(clip >= 0 && static_cast<std::size_t>(clip) < m_clips.size());
    if (newest().clip == clip && newest().state < 0 && newest().loop && settings.loop) {
        setSpeed(settings.speed);
        return;
    }
    const float whole = m_clips[clip].seconds;
    start({.clip = clip,
           .seconds = settings.endSeconds > 0 ? std::min(settings.endSeconds, whole) : whole,
           .phase = settings.startPhase,
           .speed = notNegative(settings.speed),
           .loop = settings.loop},
          settings.fadeSeconds, settings.keepPhase);
}

void Animator::enter(std::string_view state, const EnterSettings& settings) {
    const int index = stateNamed(state);
    KKE_ASSERT(index >= 0);
    if (newest().state == index && (newest().loop || !settings.restart)) {
        return;
    }
    const AnimatorState& wanted = m_states[index];
    Layer next{.state = index, .phase = settings.startPhase, .groundSpeed = m_groundSpeed, .yaw = m_yaw};
    if (!wanted.blend) {
        next.clip = wanted.clip;
        next.seconds = m_clips[wanted.clip].seconds;
        next.speed = settings.seconds > 0 ? notNegative(next.seconds / settings.seconds) : 1;
        next.loop = wanted.loop;
    }
    start(next, settings.fadeSeconds.value_or(wanted.fadeSeconds), blends(next) && blends(newest()));
}

void Animator::setGroundSpeed(float speed, float yaw) {
    m_groundSpeed = speed;
    m_yaw = yaw;
}

void Animator::setSpeed(float speed) {
    if (m_count > 0) {
        m_layers[m_count - 1].speed = notNegative(speed);
    }
}

void Animator::setPhase(float phase) {
    if (m_count > 0) {
        m_layers[m_count - 1].phase = std::min(notNegative(phase), 1.0f);
        m_endReported = m_endReported && finished();
    }
}

void Animator::update(float seconds) {
    m_events.clear();
    seconds = notNegative(seconds);
    for (int round = 0; round < kMaxStatesAnUpdate && m_count > 0; ++round) {
        float used = seconds;
        if (newest().state < 0) {
            advance(m_layers[m_count - 1], seconds);
        } else {
            used = advanceState(seconds);
        }
        for (Layer& older : std::span(m_layers).first(m_count - 1)) {
            advance(older, used);
            older.phase = older.inStep ? phase() : older.phase;
        }
        if (m_count > 1) {
            advanceFade(used);
        }
        if (newest().state < 0 || !finished() || m_states[newest().state].next.empty()) {
            return;
        }
        enter(m_states[newest().state].next, {.restart = true});
        seconds -= used;
    }
}

void Animator::sample(std::span<Transform> pose) const {
    KKE_ASSERT(pose.size() == m_skeleton->bones.size());
    const auto rest = [&](std::span<Transform> out) {
        std::ranges::transform(m_skeleton->bones, out.begin(), &Bone::rest);
    };
    rest(pose);
    Pose other;
    float total = 0;
    const auto add = [&](int clip, float time, float weight) {
        if (weight > 0 && total == 0) {
            sampleClip(m_clips[clip], time, pose);
        } else if (weight > 0) {
            other.resize(pose.size());
            rest(other);
            sampleClip(m_clips[clip], time, other);
            blendPoses(pose, other, weight / (total + weight));
        }
        total += weight;
    };
    for (const Layer& layer : std::span(m_layers).first(m_count)) {
        if (!blends(layer)) {
            add(layer.clip, layer.phase * layer.seconds, layer.weight);
            continue;
        }
        for (const BlendSpace::Share& share : mixOf(layer).shares) {
            const float own = share.still ? layer.stillPhase : fractionOf(layer.phase + share.footfall);
            add(share.clip, own * share.seconds, layer.weight * share.weight);
        }
    }
}

std::string_view Animator::state() const {
    return newest().state < 0 ? std::string_view() : m_states[newest().state].name;
}

int Animator::clip() const {
    return blends(newest()) ? std::ranges::max(mixOf(newest()).shares, {}, &BlendSpace::Share::weight).clip
                            : newest().clip;
}

float Animator::phase() const {
    return newest().phase;
}

float Animator::speed() const {
    return newest().speed;
}

bool Animator::finished() const {
    return !newest().loop && newest().phase >= 1;
}

float Animator::weight(int clip) const {
    float total = 0;
    for (const Layer& layer : std::span(m_layers).first(m_count)) {
        for (const BlendSpace::Share& share : mixOf(layer).shares) {
            total += share.clip == clip ? layer.weight * share.weight : 0;
        }
    }
    return total;
}

float Animator::weight(std::string_view state) const {
    float total = 0;
    for (const Layer& layer : std::span(m_layers).first(m_count)) {
        total += layer.state >= 0 && m_states[layer.state].name == state ? layer.weight : 0;
    }
    return total;
}

int Animator::stateNamed(std::string_view name) const {
    const auto found = std::ranges::find(m_states, name, &AnimatorState::name);
    return found == m_states.end() ? -1 : static_cast<int>(found - m_states.begin());
}

BlendSpace::Mix Animator::mixOf(const Layer& layer) const {
    if (layer.state >= 0) {
        if (const auto& blend = m_states[layer.state].blend) {
            return blend->mix(layer.groundSpeed, layer.yaw);
        }
    }
    return {.shares = {{{.clip = layer.clip, .weight = 1, .seconds = layer.seconds}}}};
}

void Animator::start(Layer next, float fadeSeconds, bool keepPhase) {
    const bool inStep = keepPhase && m_count > 0;
    next.phase = inStep ? phase() : std::min(notNegative(next.phase), 1.0f);
    m_atStart = !inStep;
    m_endReported = false;
    for (std::size_t i = 0; i < m_count; ++i) {
        m_layers[i].inStep = inStep && (m_layers[i].inStep || i + 1 == m_count);
    }

    // A loop that is still fading out comes back from where it is, even if that is out of step.
    for (std::size_t i = 0; i < m_count && next.loop; ++i) {
        if (const Layer old = m_layers[i]; old.clip == next.clip && old.state == next.state && old.loop) {
            next.phase = old.phase;
            next.stillPhase = old.stillPhase;
            next.weight = old.weight;
            m_atStart = false;
            remove(i);
            for (Layer& layer : m_layers) {
                layer.inStep = layer.inStep && old.inStep;
            }
            break;
        }
    }
    makeRoom();

    m_fadeSeconds = m_count == 0 ? 0 : notNegative(fadeSeconds);
    m_fade = 0;
    m_startWeight = next.weight;
    m_layers[m_count++] = next;
    advanceFade(0);
}

void Animator::remove(std::size_t index) {
    for (std::size_t i = index; i + 1 < m_count; ++i) {
        m_layers[i] = m_layers[i + 1];
    }
    --m_count;
}

void Animator::makeRoom() {
    if (m_count == m_layers.size()) {
        remove(static_cast<std::size_t>(std::ranges::min_element(m_layers, {}, &Layer::weight) - m_layers.begin()));
    }
}

/// Returns the phase that it reached, before that was wrapped or stopped at 1.
float Animator::advance(Layer& layer, float seconds) const {
    seconds *= layer.speed;
    float reached = layer.loop ? 0 : 1;
    if (blends(layer)) {
        const BlendSpace::Mix mix = mixOf(layer);
        reached = layer.phase + seconds * mix.stridesPerSecond;
        if (const auto still = std::ranges::find(mix.shares, true, &BlendSpace::Share::still);
            still != mix.shares.end()) {
            layer.stillPhase = fractionOf(layer.stillPhase + seconds / still->seconds);
        }
    } else if (layer.seconds > 0) {
        reached = layer.phase + seconds / layer.seconds;
    }
    reached = std::isnan(reached) ? layer.phase : reached;
    layer.phase = layer.loop ? fractionOf(reached) : std::min(reached, 1.0f);
    return reached;
}

/// Moves the newest layer and reports its events. Returns the time that it took: less when it has a next state to go
/// to.
float Animator::advanceState(float seconds) {
    Layer& layer = m_layers[m_count - 1];
    const AnimatorState& state = m_states[layer.state];
    layer.groundSpeed = m_groundSpeed;
    layer.yaw = m_yaw;
    anim::Passage passage{.from = layer.phase, .atStart = m_atStart, .loop = layer.loop};
    passage.to = advance(layer, seconds);
    if (passage.to > passage.from || !layer.loop) {
        for (const BlendSpace::Share& share : mixOf(layer).shares) {
            passage.strength = notNegative(passage.strength - (share.still ? share.weight : 0));
        }
        anim::reportMarks(state, passage, m_events);
        m_atStart = false;
    }
    if (!finished()) {
        return seconds;
    }
    if (!std::exchange(m_endReported, true)) {
        m_events.push_back({.state = state.name});
    }
    return state.next.empty() ? seconds
                              : std::min(notNegative((1 - passage.from) * layer.seconds / layer.speed), seconds);
}

void Animator::advanceFade(float seconds) {
    m_fade = m_fadeSeconds > 0 ? m_fade + seconds / m_fadeSeconds : 1;
    float older = 0;
    for (std::size_t i = 0; i + 1 < m_count; ++i) {
        older += m_layers[i].weight;
    }
    if (m_fade >= 1 || older <= 0) {
        m_layers[0] = newest();
        m_layers[0].weight = 1;
        m_count = 1;
        return;
    }
    // The older layers keep their proportions, so the picture that was interrupted fades as one.
    const float share = glm::mix(m_startWeight, 1.0f, glm::smoothstep(0.0f, 1.0f, m_fade));
    for (std::size_t i = 0; i + 1 < m_count; ++i) {
        m_layers[i].weight *= (1 - share) / older;
    }
    m_layers[m_count - 1].weight = share;
}

} // namespace kke
