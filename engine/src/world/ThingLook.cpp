#include <kke/core/Result.h>
#include <kke/world/ThingLook.h>

#include <algorithm>
#include <cmath>

namespace kke {

float PlayingClip::timeIn(float seconds, float fraction) const {
    const double now = std::lerp(previousTime, time, double{fraction});
    return static_cast<float>(loop && seconds > 0 ? std::fmod(now, seconds) : std::min(now, double{seconds}));
}

void ThingLook::play(int clip, bool loop, float speed) {
    KKE_ASSERT(model != nullptr && clip >= -1 && clip < std::ssize(model->clips) && speed >= 0);
    if (clip == playing.clip && loop && playing.loop) {
        playing.speed = speed;
        return;
    }
    fading = playing;
    fadeLeft = kFadeSeconds;
    playing = {.clip = clip, .speed = speed, .loop = loop};
}

void ThingLook::advance() {
    for (PlayingClip* each : {&playing, &fading}) {
        each->previousTime = each->time;
        each->time += each->clip < 0 ? 0 : double{each->speed} / kTicksPerSecond;
    }
    fadeLeft = std::max(fadeLeft - kTickSeconds, 0.0f);
    if (fadeLeft == 0) {
        fading = {};
    }
}

Bounds ThingLook::bounds() const {
    if (shape == LookShape::Box || shape == LookShape::Sphere) {
        return {size / -2.0f, size / 2.0f};
    }
    if (shape == LookShape::Model && !model->bounds.empty()) {
        return {model->bounds.min - anchor, model->bounds.max - anchor};
    }
    return {};
}

Mat4 ThingLook::modelMatrix(const Transform& thing) const {
    return Transform{thing.position - thing.rotation * (thing.scale * anchor), thing.rotation, thing.scale}.matrix();
}

} // namespace kke
