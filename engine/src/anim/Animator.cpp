#include <kke/anim/Animator.h>
#include <kke/anim/Blend.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

/// Also turns what is not a number into 0.
float notNegative(float value) {
    return std::isfinite(value) && value > 0 ? value : 0;
}

} // namespace

Animator::Animator(const Skeleton& skeleton, std::span<const Clip> clips) : m_skeleton(&skeleton), m_clips(clips) {}

void Animator::play(int clip, const PlaySettings& settings) {
    KKE_ASSERT(clip >= 0 && static_cast<std::size_t>(clip) < m_clips.size());
    if (newest().clip == clip && newest().loop && settings.loop) {
        setSpeed(settings.speed);
        return;
    }

    const bool inStep = settings.keepPhase && m_count > 0;
    const float whole = m_clips[clip].seconds;
    Layer next{.clip = clip,
               .seconds = settings.endSeconds > 0 ? std::min(settings.endSeconds, whole) : whole,
               .phase = inStep ? phase() : std::min(notNegative(settings.startPhase), 1.0f),
               .speed = notNegative(settings.speed),
               .loop = settings.loop};
    for (std::size_t i = 0; i < m_count; ++i) {
        m_layers[i].inStep = inStep && (m_layers[i].inStep || i + 1 == m_count);
    }

    // A loop that is still fading out comes back from where it is, even if that is out of step.
    for (std::size_t i = 0; i < m_count && settings.loop; ++i) {
        if (m_layers[i].clip == clip && m_layers[i].loop) {
            const bool wasInStep = m_layers[i].inStep;
            next.phase = m_layers[i].phase;
            next.weight = m_layers[i].weight;
            remove(i);
            for (Layer& layer : m_layers) {
                layer.inStep = layer.inStep && wasInStep;
            }
            break;
        }
    }
    makeRoom();

    m_fadeSeconds = m_count == 0 ? 0 : notNegative(settings.fadeSeconds);
    m_fade = 0;
    m_startWeight = next.weight;
    m_layers[m_count++] = next;
    advanceFade(0);
}

void Animator::setSpeed(float speed) {
    if (m_count > 0) {
        m_layers[m_count - 1].speed = notNegative(speed);
    }
}

void Animator::update(float seconds) {
    seconds = notNegative(seconds);
    for (std::size_t i = m_count; i-- > 0;) {
        Layer& layer = m_layers[i];
        if (layer.inStep) {
            layer.phase = newest().phase;
        } else if (layer.seconds <= 0) {
            layer.phase = layer.loop ? 0 : 1;
        } else {
            const float reached = layer.phase + seconds * layer.speed / layer.seconds;
            layer.phase = layer.loop ? notNegative(reached - std::floor(reached)) : std::min(reached, 1.0f);
        }
    }
    if (m_count > 1) {
        advanceFade(seconds);
    }
}

void Animator::sample(std::span<Transform> pose) const {
    KKE_ASSERT(pose.size() == m_skeleton->bones.size());
    sampleLayer(m_layers[0], pose);
    if (m_count < 2) {
        return;
    }
    Pose other(pose.size());
    float total = m_layers[0].weight;
    for (std::size_t i = 1; i < m_count; ++i) {
        total += m_layers[i].weight;
        if (m_layers[i].weight > 0) {
            sampleLayer(m_layers[i], other);
            blendPoses(pose, other, m_layers[i].weight / total);
        }
    }
}

int Animator::clip() const {
    return newest().clip;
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
    for (std::size_t i = 0; i < m_count; ++i) {
        total += m_layers[i].clip == clip ? m_layers[i].weight : 0;
    }
    return total;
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

void Animator::sampleLayer(const Layer& layer, std::span<Transform> pose) const {
    for (std::size_t i = 0; i < pose.size(); ++i) {
        pose[i] = m_skeleton->bones[i].rest;
    }
    if (layer.clip >= 0) {
        sampleClip(m_clips[layer.clip], layer.phase * layer.seconds, pose);
    }
}

} // namespace kke
