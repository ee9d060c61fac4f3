#include "art/Sail.h"

#include <algorithm>

namespace sea::art {
namespace {

using kke::kUp;

constexpr Vec3 kPort{1, 0, 0};
constexpr Vec3 kForward{0, 0, 1};

// Degrees at the most. The kit's shrouds stand in the wedge that these two leave free.
constexpr float kSquareTrim = 28;
constexpr float kGaffTrim = 31;

/// Whether its forward edge stands upright, close behind a mast.
bool standsOnMast(const Piece& cloth, const Pole& pole) {
    const Bounds box = cloth.bounds();
    const Vec3 throat = cloth.farthest({0, 0.15f, 1});
    return pole.distanceTo(throat) < 0.15f * box.size().z && throat.y > box.min.y + 0.4f * box.size().y;
}

/// -1..1: the side to which a fore-and-aft sail swings. With the wind dead astern it has still chosen one.
float leeOf(const Moment& moment) {
    return glm::clamp((moment.downwind.x + 0.2f * moment.downwind.z) * 10, -1.0f, 1.0f);
}

} // namespace

Sail::Sail(const Piece& cloth, std::span<const Pole> poles)
    : pole(nearestPole(poles, cloth.farthest(kUp + kForward))), center(cloth.center()) {
    const Bounds box = cloth.bounds();
    const Vec3 head = cloth.farthest(kUp);
    m_hinge = {pole.foot, pole.foot + kUp};
    if (box.size().x > box.size().z) {
        m_toShip = Mat4(Vec4(kPort, 0), Vec4(-kUp, 0), Vec4(kForward, 0), Vec4(head, 1));
    } else if (standsOnMast(cloth, pole)) {
        cut = Cut::Gaff;
        m_toShip = Mat4(Vec4(kForward, 0), Vec4(kUp, 0), Vec4(kPort, 0), Vec4(head.x, box.min.y, head.z, 1));
    } else {
        cut = Cut::Jib;
        turns = true;
        m_hinge = {cloth.farthest(kForward), head};
        const Vec3 luff = kke::normalizeOr((m_hinge.to - m_hinge.from) * Vec3(0, 1, 1), kUp);
        m_toShip = Mat4(Vec4(luff, 0), Vec4(glm::cross(luff, kPort), 0), Vec4(kPort, 0), Vec4(head, 1));
    }
    m_toLocal = glm::inverse(m_toShip);
    m_box = Bounds();
    std::vector<Vec3> points;
    for (const Corner& corner : cloth.corners) {
        m_box.include(points.emplace_back(kke::transformPoint(m_toLocal, corner.vertex.position)));
    }
    for (Vec3& point : points) {
        point = Vec3(placeOf(point), point.z);
    }
    m_belly = Belly(points);
    for (const Vec3 point : points) {
        const float depth = m_belly.depthAt(point);
        m_deepest = std::abs(depth) > std::abs(m_deepest) ? depth : m_deepest;
    }
    m_deepest = std::abs(m_deepest) > 0.04f * std::min(m_box.size().x, m_box.size().y) ? m_deepest : 0;
}

Vec2 Sail::placeOf(Vec3 local) const {
    return Vec2(2.0f * (local - m_box.center()) / glm::max(m_box.size(), 1e-4f));
}

void Sail::bindCorner(Corner& corner, std::uint16_t firstJoint, bool isFlat) const {
    kke::Vertex& vertex = corner.vertex;
    const Vec2 place = glm::clamp(placeOf(kke::transformPoint(m_toLocal, vertex.position)), -1.0f, 1.0f);
    const Vec2 square = place * place;
    const float depth = m_deepest != 0 ? m_belly.depthAt(place) / m_deepest : (1 - square.x) * (1 - square.y);
    const float middle = glm::clamp(depth, 0.0f, 1.0f);
    const Vec3 out = m_toShip[2];
    vertex.position -= out * (isFlat ? 0 : middle * m_deepest);
    if (const float facing = glm::dot(vertex.normal, out); std::abs(facing) > 0.5f) {
        vertex.normal = out * glm::sign(facing);
    }
    vertex.occlusion = glm::mix(vertex.occlusion, 1.0f, 0.6f); // Light comes through canvas.

    const float sideways = (square.x + 1e-4f) / (square.x + square.y + 2e-4f);
    const auto joint = [&](int offset) { return static_cast<std::uint16_t>(firstJoint + offset); };
    corner.skin = {.joints = {firstJoint, joint(place.x < 0 ? 1 : 2), joint(place.y < 0 ? 3 : 4), firstJoint},
                   .weights = {middle, (1 - middle) * sideways, (1 - middle) * (1 - sideways), 0}};
}

void Sail::bind(Piece& piece, std::uint16_t firstJoint) const {
    for (Corner& corner : piece.corners) {
        bindCorner(corner, firstJoint, false);
    }
}

void Sail::sewOn(Piece& emblem, std::uint16_t firstJoint) const {
    const Vec3 back = -Vec3(m_toShip[2]) * kke::transformPoint(m_toLocal, emblem.center()).z;
    for (Corner& corner : emblem.corners) {
        corner.vertex.position += back;
        bindCorner(corner, firstJoint, true);
    }
}

float Sail::spread(const Moment& moment) const {
    return glm::clamp((moment.pose.canvas - setBetween.x) / (setBetween.y - setBetween.x), 0.0f, 1.0f);
}

Mat4 Sail::trim(const Moment& moment) const {
    if (!turns) {
        return {1};
    }
    const float drawing = glm::smoothstep(0.0f, 0.3f, moment.breeze);
    if (cut == Cut::Square) {
        return turnAbout(pole.foot, kUp, kSquareTrim * std::tanh(1.5f * moment.downwind.x) * drawing);
    }
    const Vec3 axis = m_hinge.direction();
    const float toPort = glm::sign(glm::dot(glm::cross(axis, center - m_hinge.from), kPort));
    const float eased = glm::mix(10.0f, cut == Cut::Gaff ? kGaffTrim : 30.0f, 0.5f + 0.5f * moment.downwind.z);
    const float set = std::min(2 * spread(moment), 1.0f);
    return turnAbout(m_hinge.from, axis, eased * toPort * leeOf(moment) * drawing * set);
}

Mat4 Sail::furl(const Moment& moment) const {
    Mat4 squeeze(1);
    squeeze[1].y = glm::mix(leastSpread, 1.0f, spread(moment));
    return m_toShip * squeeze * m_toLocal;
}

void Sail::pose(const Moment& moment, std::span<Mat4> joints) const {
    const Vec2 size = glm::max(Vec2(m_box.size()), 1e-4f);
    const float share = glm::mix(leastSpread, 1.0f, spread(moment));
    const float fill = moment.breeze * glm::smoothstep(-1.05f, -0.35f, moment.downwind.z);
    const float side = cut == Cut::Square ? 1 : leeOf(moment);
    const float full = (m_deepest != 0 ? std::abs(m_deepest) : 0.15f * std::min(size.x, size.y)) * std::sqrt(share);
    const float phase = center.y * 0.7f + center.z;
    const float shiver = full * (0.05f + 0.22f * (moment.breeze - fill));
    const float depth = full * side * glm::mix(0.18f, 1.0f, fill) + shiver * moment.wave(0.43f, phase);

    const Vec2 billow = Vec2(moment.wave(0.71f, phase), moment.wave(1.13f, 2 * phase)) * shiver * 3.0f / size;
    const Vec2 lean = glm::clamp(3.4f * depth / (size * Vec2(1, share)), -1.0f, 1.0f);
    const std::array<Vec2, kJoints> leans{-billow * 2.0f, {-lean.x, 0}, {lean.x, 0}, {0, -lean.y}, {0, lean.y}};
    const Mat4 toShip = trim(moment) * m_toShip;
    for (std::size_t joint = 0; joint < kJoints; ++joint) {
        Mat4 local(1);
        local[1].y = share;
        local[2] = Vec4(leans[joint], 1, 0);
        if (joint == 0) {
            local[0].z = billow.x;
            local[1].z = billow.y;
            local[3].z = depth - glm::dot(billow, Vec2(m_box.center()));
        }
        joints[joint] = toShip * local * m_toLocal;
    }
}

} // namespace sea::art
