#include "app/world/ThingPainter.h"

#include "app/world/MeshMaker.h"

#include <kke/anim/Blend.h>

#include <algorithm>
#include <cmath>

namespace kke::looks {
namespace {

constexpr Vec4 kHiddenColor{1, 0.25f, 0.8f, 1};
constexpr Vec4 kTriggerColor{0.1f, 1, 0.35f, 1};
constexpr Vec3 kCream{0.85f, 0.8f, 0.68f};

Vec4 tintOf(const ThingLook& look) {
    return look.glass ? Vec4(glm::mix(look.color, Vec3(0.9f), look.cloudy / 2), glm::mix(0.3f, 0.9f, look.cloudy))
                      : Vec4(look.color, 1);
}

Pose poseOf(const Model& model, const PlayingClip& playing, float fraction) {
    Pose pose = model.skeleton.restPose();
    if (playing.clip >= 0) {
        const Clip& clip = model.clips[playing.clip];
        sampleClip(clip, playing.timeIn(clip.seconds, fraction), pose);
    }
    return pose;
}

void drawModel(DrawList& draws, const ThingLook& look, const Transform& at, float fraction) {
    const Model& model = *look.model;
    std::vector<Mat4> skin;
    if (!model.joints.empty() && (look.playing.clip >= 0 || look.fading.clip >= 0)) {
        Pose pose = poseOf(model, look.playing, fraction);
        if (look.fadeLeft > 0) {
            const float left = (look.fadeLeft + (1 - fraction) * kTickSeconds) / ThingLook::kFadeSeconds;
            blendPoses(pose, poseOf(model, look.fading, fraction), glm::smoothstep(0.0f, 1.0f, left));
        }
        skin = skinMatrices(model, pose);
    }
    draws.add(look.model, look.modelMatrix(at), {.tint = tintOf(look), .skin = skin});
}

void outline(DrawList& draws, const Bounds& bounds, bool round, const Transform& at, Vec4 color) {
    constexpr int kSegments = 32;
    const Mat4 matrix = at.matrix() * Transform{.position = bounds.center(), .scale = bounds.size() / 2.0f}.matrix();
    const auto line = [&](Vec3 from, Vec3 to) {
        draws.addLine(transformPoint(matrix, from), transformPoint(matrix, to), color);
    };
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 along = Mat3(1)[axis];
        const Vec3 u = Mat3(1)[(axis + 1) % 3];
        const Vec3 v = Mat3(1)[(axis + 2) % 3];
        if (!round) {
            for (const Vec3 corner : {u + v, u - v, v - u, -u - v}) {
                line(corner - along, corner + along);
            }
            continue;
        }
        const auto onRim = [&](int segment) {
            const Vec3 way = directionFromYaw(360.0f * static_cast<float>(segment) / kSegments);
            return u * way.x + v * way.z;
        };
        for (int segment = 0; segment < kSegments; ++segment) {
            line(onRim(segment), onRim(segment + 1));
        }
    }
}

void outlineIfHidden(DrawList& draws, const Thing& thing, const Transform& at, bool hasBody) {
    if (thing.trigger) {
        outline(draws, {thing.trigger->size / -2.0f, thing.trigger->size / 2.0f}, thing.trigger->sphere, at,
                kTriggerColor);
    }
    if (hasBody && !thing.look.visible && thing.look.shape != LookShape::None) {
        outline(draws, thing.look.bounds(), thing.look.shape == LookShape::Sphere, at, kHiddenColor);
    }
}

/// Axes whose Y is `way`.
Mat3 axesAlong(Vec3 way) {
    const Vec3 side = normalizeOr(glm::cross(way, Vec3(0, 0, 1)), {1, 0, 0});
    return {side, way, glm::cross(side, way)};
}

} // namespace

ThingPainter::ThingPainter()
    : m_ball(makeStripedBall({.shine = 0.3f})),
      m_metalBall(makeStripedBall({.shine = kMetalShine})),
      m_glassBall(makeWholeBall({.shine = 1})),
      m_glowingBall(makeWholeBall({.glow = kGlow})),
      m_rod(makeRod()) {}

void ThingPainter::draw(DrawList& draws, const Things& things, float fraction, bool outlinesHidden) {
    m_boxes.age();
    for (const ThingId id : things.all()) {
        const Thing& thing = *things.find(id);
        const ThingLook& look = thing.look;
        const Transform at = things.blended(id, fraction);
        if (outlinesHidden) {
            outlineIfHidden(draws, thing, at, things.body(id) != BodyId());
        }
        if (!look.visible) {
            continue;
        }
        if (const auto& light = thing.light) {
            draws.addLight({at.position, light->color, light->intensity, light->range});
        }
        if (const auto& tether = thing.tether; tether && (!tether->to || things.exists(tether->to))) {
            const Transform holder = things.blended(tether->to, fraction);
            drawTether(draws, *tether, at.position, holder.position + holder.rotation * tether->end, look.color);
        }
        switch (look.drawnElsewhere ? LookShape::None : look.shape) {
        case LookShape::Box:
            drawBox(draws, look, at);
            break;
        case LookShape::Sphere:
            drawSphere(draws, look, at);
            break;
        case LookShape::Model:
            drawModel(draws, look, at, fraction);
            break;
        case LookShape::None:
            break;
        }
    }
}

void ThingPainter::drawBox(DrawList& draws, const ThingLook& look, const Transform& at) {
    const auto [model, matrix] = m_boxes.fit(look);
    draws.add(model, at.matrix() * matrix, {.tint = tintOf(look)});
}

void ThingPainter::drawSphere(DrawList& draws, const ThingLook& look, const Transform& at) const {
    const Mat4 matrix = Transform{at.position, at.rotation, at.scale * look.size.x}.matrix();
    if (look.glass || look.pattern == LookPattern::Glow) {
        draws.add(look.glass ? m_glassBall : m_glowingBall, matrix, {.tint = tintOf(look)});
        return;
    }
    const bool isMetal = look.pattern == LookPattern::Metal;
    const bool isPale = std::min({look.color.r, look.color.g, look.color.b}) > 0.4f;
    const Ball& ball = isMetal ? m_metalBall : m_ball;
    draws.add(ball.body, matrix, {.tint = tintOf(look)});
    draws.add(ball.stripes, matrix,
              {.tint = Vec4(isMetal || isPale ? look.color * (isMetal ? 0.8f : 0.4f) : kCream, 1)});
}

void ThingPainter::drawTether(DrawList& draws, const ThingTether& tether, Vec3 from, Vec3 to, Vec3 color) const {
    constexpr float kThickness = 0.035f; // m
    constexpr float kCoilRadius = 0.1f;  // m
    constexpr float kCoils = 9;
    const float span = glm::distance(from, to);
    const float sag = std::sqrt(std::max(tether.length * tether.length - span * span, 0.0f)) * 0.42f;
    const Mat3 axes = axesAlong(normalizeOr(to - from, kUp));
    const auto pointAt = [&](float share) {
        const float bulge = 4 * share * (1 - share);
        const Vec3 coil = axes * directionFromYaw(360 * kCoils * share) * kCoilRadius * std::min(6 * bulge, 1.0f);
        return glm::mix(from, to, share) + (tether.coiled ? coil : kUp * (-sag * bulge));
    };
    const float pieces = tether.coiled ? 8 * kCoils : 10;
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
        const Vec3 start = pointAt(static_cast<float>(piece) / pieces);
        const Vec3 along = pointAt(static_cast<float>(piece + 1) / pieces) - start;
        const Transform rod{start,
                            glm::quat_cast(axesAlong(normalizeOr(along, kUp))),
                            {kThickness, glm::length(along) + kThickness / 4, kThickness}};
        draws.add(m_rod, rod.matrix(), {.tint = Vec4(color, 1)});
    }
}

} // namespace kke::looks
