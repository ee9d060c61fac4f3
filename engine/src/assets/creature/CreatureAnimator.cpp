#include "assets/creature/Pacing.h"

#include <kke/anim/Blend.h>
#include <kke/assets/CreatureLook.h>
#include <kke/core/Random.h>
#include <kke/core/Result.h>
#include <kke/core/Text.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using enum CreatureRepertoire::Anim;
using Pace = CreatureRepertoire::Pace;

constexpr float kMovingSpeed = 0.3f; ///< m/s above which a gesture leaves the legs to the gait.

constexpr float kGaitFade = 0.2f;
constexpr float kStandFade = 0.3f;
constexpr float kPostureFade = 0.55f;
constexpr float kLieDownFade = 0.9f;
constexpr float kGestureFadeIn = 0.06f;
constexpr float kGestureFadeOut = 0.15f;

float approach(float from, float to, float step) {
    return from + std::clamp(to - from, -step, step);
}

/// The model's own clip for a name that is no usual anim; otherwise `usual`.
int ownClipOr(const Model& model, std::string_view name, int usual) {
    if (std::ranges::contains(CreatureRepertoire::kAnimNames, name)) {
        return usual;
    }
    const auto own =
        std::ranges::find_if(model.clips, [&](const Clip& clip) { return equalIgnoringCase(clip.name, name); });
    return own == model.clips.end() ? usual : static_cast<int>(own - model.clips.begin());
}

} // namespace

CreatureAnimator::CreatureAnimator(CreatureLook look, std::uint64_t seed, float size)
    : m_look(std::move(look)), m_body(m_look.model()->skeleton, m_look.model()->clips), m_size(size) {
    KKE_ASSERT(size > 0);
    // Steps of the golden ratio keep neighbouring seeds far apart.
    m_startPhase = static_cast<float>((seed * 0x9e3779b97f4a7c15ULL) >> 40) * 0x1p-24f;
    m_tempo = Random(seed).range(0.88f, 1.12f);
    stand(Idle, m_look.m_repertoire->clips[Idle]);
}

void CreatureAnimator::update(std::string_view anim, float groundSpeed, float seconds) {
    groundSpeed = std::isfinite(groundSpeed) ? std::abs(groundSpeed) : 0;
    seconds = std::isfinite(seconds) ? std::max(seconds, 0.0f) : 0;
    const std::size_t next = animNamed(anim);
    const bool gesture = next == Bark || next == Attack;
    const bool moving = next == Walk || next == Run || (gesture && groundSpeed > kMovingSpeed);

    m_footfalls = 0;
    if (moving && !m_look.m_repertoire->gaits.empty()) {
        travel(groundSpeed / (m_look.scale() * m_size), seconds);
    } else {
        const std::size_t stance = gesture || moving ? Idle : next;
        stand(stance, ownClipOr(*m_look.model(), anim, m_look.m_repertoire->clips[stance]));
    }
    m_body.update(seconds);
    updateGesture(next, moving, seconds);
    m_anim = next;
    m_posed = false;
}

void CreatureAnimator::stand(std::size_t anim, int clip) {
    const auto& clips = m_look.m_repertoire->clips;
    const bool lying = anim == Rest || m_body.clip() == clips[Rest];
    const bool settling = m_gait >= 0 && (anim == Idle || anim == Alert);
    m_gait = -1;
    if (clip < 0) {
        m_body.setSpeed(0);
        return;
    }
    const float fade = settling ? kStandFade : (lying ? kLieDownFade : kPostureFade);
    m_body.play(clip, {.fadeSeconds = fade, .speed = m_tempo, .startPhase = m_startPhase});
}

void CreatureAnimator::travel(float modelSpeed, float seconds) {
    const auto& gaits = m_look.m_repertoire->gaits;
    const bool wasMoving = m_gait >= 0;
    m_gait = static_cast<int>(chooseGait(gaits, m_gait, modelSpeed));
    const Pace& pace = gaits[m_gait];
    m_body.play(pace.clip, {.fadeSeconds = wasMoving ? kGaitFade : kStandFade,
                            .speed = playSpeed(pace, modelSpeed, m_look.height() * m_size),
                            .startPhase = m_startPhase,
                            .endSeconds = pace.seconds,
                            .keepPhase = wasMoving});

    const float from = m_body.phase();
    const float to = from + std::min(seconds * m_body.speed() / pace.seconds, 1000.0f);
    for (const float footfall : pace.footfalls) {
        m_footfalls += static_cast<int>(std::floor(to - footfall) - std::floor(from - footfall));
    }
}

void CreatureAnimator::updateGesture(std::size_t anim, bool moving, float seconds) {
    const float bodyShare = moving ? 0 : 1;
    if ((anim == Bark || anim == Attack) && anim != m_anim && m_look.m_repertoire->clips[anim] >= 0) {
        m_gestureBodyShare = m_gesture < 0 ? bodyShare : m_gestureBodyShare;
        m_gesture = m_look.m_repertoire->clips[anim];
        m_gestureTime = 0;
    }
    if (m_gesture < 0) {
        return;
    }
    m_gestureTime += seconds;
    const float left = m_look.model()->clips[m_gesture].seconds - m_gestureTime;
    m_gestureWeight =
        std::clamp(std::min(m_gestureWeight + seconds / kGestureFadeIn, left / kGestureFadeOut), 0.f, 1.f);
    m_gestureBodyShare = approach(m_gestureBodyShare, bodyShare, seconds / kGestureFadeOut);
    if (left <= 0) {
        m_gesture = -1;
    }
}

std::span<const Mat4> CreatureAnimator::skin() {
    const Model& model = *m_look.model();
    if (m_posed || model.joints.empty()) {
        return m_skin;
    }
    Pose pose(model.skeleton.bones.size());
    m_body.sample(pose);
    if (m_gesture >= 0) {
        Pose gesture = pose;
        sampleClip(model.clips[m_gesture], m_gestureTime, gesture);
        const std::vector<float>& head = m_look.m_repertoire->headMask;
        for (std::size_t i = 0; i < pose.size(); ++i) {
            pose[i] = blendTransforms(pose[i], gesture[i], m_gestureWeight * std::max(head[i], m_gestureBodyShare));
        }
    }
    m_skin = skinMatrices(model, pose);
    m_posed = true;
    return m_skin;
}

Vec3 CreatureAnimator::muzzle() {
    const Model& model = *m_look.model();
    const std::size_t nose = m_look.m_repertoire->nose;
    const Vec3 bound = nose < model.vertices.size() ? model.vertices[nose].position : Vec3(0);
    const std::span<const Mat4> joints = skin();
    if (joints.empty() || nose >= model.skin.size()) {
        return bound;
    }
    Vec3 posed(0);
    for (int i = 0; i < Vec4::length(); ++i) {
        posed += transformPoint(joints[model.skin[nose].joints[i]], bound) * model.skin[nose].weights[i];
    }
    return posed;
}

} // namespace kke
