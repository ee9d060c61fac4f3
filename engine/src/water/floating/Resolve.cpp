#include "water/floating/Touches.h"

#include <algorithm>
#include <cmath>

namespace kke::floating {
namespace {

constexpr int kRounds = 8;
constexpr float kSlop = 0.003f;     ///< m of overlap that is left alone.
constexpr float kRecoveryRate = 12; ///< 1/s

using Which = Movement Floater::*;

/// One direction in which a touch can push.
class Row {
public:
    Row(const Touch& touch, Vec3 direction) : m_direction(direction) {
        float softness = 0;
        for (Floater* floater : {touch.a, touch.b}) {
            if (floater != nullptr) {
                const float sign = floater == touch.a ? 1 : -1;
                const Vec3 arm = (touch.position - floater->center()) * Vec3(1, touch.level ? 0 : 1, 1);
                const Vec3 lever = glm::cross(arm, direction) * sign;
                const End& end = m_ends[m_count++] = {floater, sign, lever, floater->inverseInertia * lever};
                softness += floater->inverseMass + glm::dot(lever, end.turn);
            }
        }
        m_mass = 1 / softness;
    }

    /// m/s at which the two are parting.
    [[nodiscard]] float speed(Which which = &Floater::movement) const {
        float sum = 0;
        for (const End& end : std::span(m_ends).first(m_count)) {
            const Movement& movement = end.floater->*which;
            sum += end.sign * glm::dot(movement.linear, m_direction) + glm::dot(movement.angular, end.lever);
        }
        return sum;
    }

    [[nodiscard]] float impulseFor(float wanted, Which which = &Floater::movement) const {
        return (wanted - speed(which)) * m_mass;
    }

    void push(float impulse, Which which = &Floater::movement) const {
        for (const End& end : std::span(m_ends).first(m_count)) {
            Movement& movement = end.floater->*which;
            movement.linear += m_direction * (impulse * end.sign * end.floater->inverseMass);
            movement.angular += end.turn * impulse;
        }
    }

    /// Pushes towards a speed of `least`. It may take back what it has given so far, in `total`, but never pulls.
    void hold(float least, float& total, Which which = &Floater::movement) const {
        const float impulse = std::max(impulseFor(least, which), -total);
        total += impulse;
        push(impulse, which);
    }

private:
    struct End {
        Floater* floater = nullptr;
        float sign = 1;
        Vec3 lever{0};
        Vec3 turn{0};
    };

    Vec3 m_direction;
    std::array<End, 2> m_ends;
    std::size_t m_count = 0;
    float m_mass = 0;
};

struct Constraint {
    Constraint(const Touch& source, Vec3 tangent)
        : touch(&source),
          normal(source, source.normal),
          along(source, tangent),
          across(source, glm::cross(source.normal, tangent)),
          closing(-normal.speed()) {}

    void improve() {
        normal.hold(-std::clamp(touch->gap / kTickSeconds, 0.0f, touch->fastest), pressed);
        if (pressed > 0 || rubbed != Vec2(0)) {
            Vec2 wanted = rubbed + Vec2(along.impulseFor(0), across.impulseFor(0));
            const float most = touch->friction * pressed;
            if (const float size = glm::length(wanted); size > most) {
                wanted *= most / size;
            }
            along.push(wanted.x - rubbed.x);
            across.push(wanted.y - rubbed.y);
            rubbed = wanted;
        }
        if (touch->gap < -kSlop) {
            normal.hold(std::min((-touch->gap - kSlop) * kRecoveryRate, touch->recovery), parted, &Floater::recovery);
        }
    }

    const Touch* touch;
    Row normal;
    Row along;
    Row across;
    float closing;

    // N s so far.
    float pressed = 0;
    float parted = 0;
    Vec2 rubbed{0};
};

} // namespace

std::vector<FloaterContact> resolve(std::span<const Touch> touches) {
    std::vector<Constraint> constraints;
    constraints.reserve(touches.size());
    for (const Touch& touch : touches) {
        const Vec3 other = std::abs(touch.normal.y) < 0.7f ? kUp : Vec3(1, 0, 0);
        constraints.emplace_back(touch, glm::normalize(glm::cross(touch.normal, other)));
    }
    for (int round = 0; round < kRounds; ++round) {
        std::ranges::for_each(constraints, &Constraint::improve);
    }
    std::vector<FloaterContact> contacts;
    for (const Constraint& constraint : constraints) {
        if (const Touch& touch = *constraint.touch; constraint.pressed > 0 || constraint.parted > 0) {
            touch.a->supported = touch.a->supported || touch.b == nullptr;
            contacts.push_back({touch.a->id, touch.b != nullptr ? touch.b->id : FloaterId(), touch.position,
                                std::max(0.0f, constraint.closing)});
        }
    }
    return contacts;
}

} // namespace kke::floating
