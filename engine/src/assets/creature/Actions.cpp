#include "assets/creature/Motion.h"

#include <algorithm>
#include <cmath>

namespace kke::creature {
namespace {

constexpr float kLoopSeconds = 6;
constexpr int kLoopFrames = 144;

/// 0..1, `count` times in a loop.
float beat(float phase, float count) {
    return 0.5f + 0.5f * wave(count * phase - 0.25f);
}

/// Breath, blinks, ear flicks and tail: what goes on whatever it is doing. `interest`, 0..1, livens the tail.
Posture alive(const Body& body, float phase, float interest) {
    Posture posture;
    posture.breath = wave(3 * phase);
    posture.blink = pulse(phase, 0.21f, 0.25f) + pulse(phase, 0.77f, 0.81f);
    posture.earsBack = {38 * (pulse(phase, 0.14f, 0.19f) + pulse(phase, 0.19f, 0.24f)), 42 * pulse(phase, 0.63f, 0.7f)};
    switch (body.anatomy.tailHabit) {
    case TailHabit::Wag:
        posture.tailLift = (0.2f + 0.6f * interest) * body.anatomy.tailLift;
        posture.tailSwing = (14 + 20 * interest) * (0.8f + 0.2f * wave(2 * phase));
        posture.tailPhase = phase * (interest > 0.5f ? 18.0f : 11.0f);
        break;
    case TailHabit::Swish:
        posture.tailSwing = 4 + 30 * during(phase, 0.3f, 0.68f, 0.1f);
        posture.tailLift = 0.3f * posture.tailSwing;
        posture.tailPhase = phase * 6;
        break;
    case TailHabit::Sway:
        posture.tailSwing = 12 + 6 * interest;
        posture.tailPhase = phase * 2;
        break;
    }
    return posture;
}

void chew(float phase, float amount, Posture& posture) {
    posture.jaw += 7 * amount * beat(phase, 11);
    posture.chew += 4 * amount * wave(11 * phase);
}

bool grazes(const Body& body) {
    return body.anatomy.feet == Feet::Hooves;
}

Posture idle(const Body& body, float phase) {
    Posture posture = alive(body, phase, 0.2f);
    const float edge = body.bird() ? 0.025f : 0.11f;
    const float look = during(phase, 0.08f, 0.4f, edge) - 0.8f * during(phase, 0.55f, 0.88f, edge);
    posture.shift = Vec3(0.012f * wave(phase), -0.004f * (1 - posture.breath), 0) * body.legLength();
    posture.neckYaw = 12 * look;
    posture.headYaw = (body.bird() ? 30.0f : 12.0f) * look;
    posture.headRoll = -5 * look;
    posture.neckPitch = 3 + 2.5f * wave(2 * phase);
    if (body.bird()) {
        posture.headPitch = 14 * during(phase, 0.25f, 0.48f, edge) - 10 * during(phase, 0.7f, 0.95f, edge);
        posture.wings = 16 * during(phase, 0.44f, 0.56f, 0.03f) * beat(phase, 30);
    } else if (grazes(body)) {
        chew(phase, during(phase, 0.3f, 0.98f, 0.05f), posture);
    } else if (body.anatomy.pants) {
        posture.jaw = 11 + 3 * wave(15 * phase);
    }
    return posture;
}

Posture eat(const Body& body, float phase, float down) {
    Posture posture = alive(body, phase, 0.3f);
    posture.neckYaw = 7 * wave(phase);
    if (body.bird()) {
        const float pecking = during(phase, 0.02f, 0.4f, 0.05f) + during(phase, 0.48f, 0.88f, 0.05f);
        const float peck = beat(phase, 12) * beat(phase, 12);
        stoop(body, down * (0.4f + pecking * (0.32f + 0.28f * peck)), posture);
        posture.jaw = 14 * pecking * beat(phase + 0.02f, 12);
        return posture;
    }
    const float raised = during(phase, 0.66f, 0.96f, 0.12f);
    stoop(body, down - 0.16f * raised, posture);
    posture.headPitch -= 7 * beat(phase, 7) * (1 - raised); // tugging at the grass
    posture.headYaw = 5 * wave(3 * phase);
    chew(phase, grazes(body) ? 1.0f : 2.0f, posture);
    posture.steps[2].offset.z = 0.12f * body.legLength();
    posture.steps[3].offset.z = -0.1f * body.legLength();
    return posture;
}

Posture drink(const Body& body, float phase, float down) {
    Posture posture = alive(body, phase, 0.1f);
    // A bird cannot suck: it fills its beak and tips its head back.
    const float swallow = body.bird() ? during(glm::fract(2 * phase), 0.45f, 0.98f, 0.2f) : 0;
    stoop(body, down * (1 - swallow), posture);
    posture.headPitch += 1.5f * wave(9 * phase) - 40 * swallow;
    posture.jaw = (grazes(body) ? 3.0f : 12.0f) * beat(phase, 18);
    return posture;
}

Posture sniff(const Body& body, float phase, float down) {
    Posture posture = alive(body, phase, 0.6f);
    const float snuffle = during(phase, 0.05f, 0.35f, 0.05f) + during(phase, 0.55f, 0.85f, 0.05f);
    stoop(body, down * (0.92f + 0.08f * wave(2 * phase)), posture);
    posture.headPitch = 0.45f * posture.headPitch + 2.5f * snuffle * wave(24 * phase);
    posture.neckStretch += 0.06f * snuffle;
    posture.shift.z = 0.04f * body.legLength();
    posture.neckYaw = 11 * wave(phase);
    posture.headYaw = 9 * wave(2 * phase);
    posture.earsBack = {posture.earsBack[0] - 12, posture.earsBack[1] - 12};
    return posture;
}

Posture alert(const Body& body, float phase) {
    Posture posture = alive(body, phase, 1);
    posture.neckPitch = -15;
    posture.neckStretch = 0.08f;
    posture.headPitch = -8;
    posture.headRoll = 14 * during(phase, 0.35f, 0.7f, 0.05f);
    posture.headYaw = 7 * during(phase, 0.05f, 0.3f, 0.04f) - 7 * during(phase, 0.72f, 0.95f, 0.04f);
    posture.earsBack = {0.4f * posture.earsBack[0] - 14, 0.4f * posture.earsBack[1] - 14};
    return posture;
}

Posture rest(const Body& body, float phase) {
    Posture posture = alive(body, phase, 0);
    posture.lying = true;
    posture.shift.y = -body.anatomy.belly;
    if (!body.bird()) {
        // The rump comes down further than the chest, which is the deeper of the two.
        const float trunk = glm::distance(body.anatomy.hips, body.anatomy.chest);
        const float slump = (grazes(body) ? 0.07f : 0.16f) * body.legLength();
        posture.shift.y -= slump;
        posture.pitch = -glm::degrees(std::atan2(slump, trunk));
        posture.bend = 7 * body.anatomy.suppleness;
    }
    posture.breath = 1.4f * wave(2 * phase);
    posture.neckPitch = 8 - posture.pitch + 1.5f * wave(2 * phase);
    posture.neckStretch = body.bird() ? -0.25f : 0;
    posture.neckYaw = 12 + 4 * wave(phase);
    posture.headPitch = 6;
    // Prey dozes and looks about; a hunter sleeps with its head down.
    const bool sleeps = !body.bird() && !grazes(body);
    posture.neckPitch += sleeps ? 40.0f : 0.0f;
    posture.blink = sleeps ? 1 : 1 - during(phase, 0.5f, 0.85f, 0.06f);
    posture.tailLift = std::min(body.anatomy.tailLift, 0.0f) * 1.5f;
    posture.tailSwing *= 0.25f;
    chew(phase, grazes(body) ? 0.8f : 0, posture);
    return posture;
}

Posture bark(const Body& body, float phase) {
    Posture posture;
    const float ready = during(phase, 0, 1, 0.12f);
    const float call = body.anatomy.pants ? pulse(phase, 0.02f, 0.42f) + 0.85f * pulse(phase, 0.42f, 0.84f)
                                          : during(phase, 0.05f, 0.92f, 0.2f);
    posture.shift = Vec3(0, -0.025f * ready, 0.05f * call - 0.02f * ready) * body.legLength();
    posture.pitch = -1.5f * call;
    posture.neckPitch = 13 * call - 6 * ready;
    posture.neckStretch = 0.14f * call;
    posture.headPitch = -8 * ready - 17 * call;
    posture.jaw = (grazes(body) ? 18.0f : 34.0f) * call;
    posture.breath = -1.5f * call;
    posture.earsBack.fill(20 * call - 8 * ready);
    posture.tailLift = std::max(body.anatomy.tailLift, 0.0f) * 0.8f * ready;
    posture.wings = 25 * call;
    return posture;
}

Posture attack(const Body& body, float phase) {
    Posture posture;
    const float gather = pulse(phase, 0, 0.45f);
    const float strike = glm::smoothstep(0.25f, 0.45f, phase) * (1 - glm::smoothstep(0.55f, 1.0f, phase));
    posture.shift = Vec3(0, -0.09f * gather - 0.05f * strike, 0.26f * strike - 0.12f * gather) * body.legLength();
    posture.neckPitch = 10 * gather + 32 * strike;
    posture.neckStretch = 0.15f * strike;
    // Hoofed animals butt; the others bite.
    posture.headPitch = grazes(body) ? 25 * gather + 42 * pulse(phase, 0.2f, 0.7f) - 14 * pulse(phase, 0.5f, 0.95f)
                                     : -10 * pulse(phase, 0.15f, 0.55f);
    posture.jaw = grazes(body) ? 0 : 40 * pulse(phase, 0.15f, 0.55f);
    posture.headRoll = 14 * pulse(phase, 0.45f, 0.9f) * wave(4 * phase);
    posture.earsBack.fill(45 * during(phase, 0, 1, 0.2f));
    posture.wings = 80 * during(phase, 0, 1, 0.3f) * (0.7f + 0.3f * wave(3 * phase));
    for (std::size_t leg = 2; leg < 4; ++leg) {
        const float air = pulse(phase, 0.22f, 0.48f) + 0.6f * pulse(phase, 0.66f, 0.94f);
        const float ahead = glm::smoothstep(0.27f, 0.43f, phase) * (1 - glm::smoothstep(0.71f, 0.89f, phase));
        posture.steps[leg] = {.offset = Vec3(0, 0.12f * air, 0.3f * ahead) * body.legLength(), .fold = 35 * air};
    }
    return posture;
}

} // namespace

std::vector<Motion> actionMotions(const Body& body) {
    const Anatomy& anatomy = body.anatomy;
    const float food = stoopFor(body, 0.025f * body.legLength());
    const float water = stoopFor(body, anatomy.drinkHeight);
    const float scent = stoopFor(body, 0.55f * anatomy.muzzle.y);
    const auto loop = [](std::string name, std::function<Posture(float)> posture) {
        return Motion{std::move(name), kLoopSeconds, kLoopFrames, 0, std::move(posture)};
    };
    return {loop("idle", [&body](float phase) { return idle(body, phase); }),
            loop("eat", [&body, food](float phase) { return eat(body, phase, food); }),
            loop("drink", [&body, water](float phase) { return drink(body, phase, water); }),
            loop("sniff", [&body, scent](float phase) { return sniff(body, phase, scent); }),
            loop("alert", [&body](float phase) { return alert(body, phase); }),
            loop("rest", [&body](float phase) { return rest(body, phase); }),
            {"bark", anatomy.pants ? 0.6f : 1.1f, 30, 0, [&body](float phase) { return bark(body, phase); }},
            {"attack", 0.8f, 36, 0, [&body](float phase) { return attack(body, phase); }}};
}

} // namespace kke::creature
