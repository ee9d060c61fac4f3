#include "ai/motion/Motion.h"

namespace kke::ai {

namespace {

constexpr auto kFloatsInABlock = static_cast<std::int32_t>(sizeof(BodyBlock) / sizeof(float));

} // namespace

void pushApart(std::span<BodyBlock> blocks, std::size_t index) {
    BodyBlock& block = blocks[index];
    const Int8 self = kLaneNumbers + static_cast<std::int32_t>(index * kLanes);
    const auto* floats = reinterpret_cast<const float*>(blocks.data());
    const Float8 give = block[Field::Give];
    Float8 pushX{};
    Float8 pushZ{};
    Float8 shares{};

    for (std::size_t rank = 0; rank < kNeighbors; ++rank) {
        const auto& slots = block.tags[std::to_underlying(Tag::Neighbor) + rank];
        const auto other = loadLanes<Int8>(slots.data());
        if (laneBits(other != self) == 0) {
            break;
        }
        const auto offsets =
            std::bit_cast<std::array<std::int32_t, kLanes>>((other >> 3) * kFloatsInABlock + (other & 7));
        const auto theirs = [&](Field field) {
            return gather(floats + std::size_t{std::to_underlying(field)} * kLanes, offsets.data());
        };
        Float8 dx = block[Field::X] - theirs(Field::X);
        Float8 dz = block[Field::Z] - theirs(Field::Z);
        const Float8 reach = block[Field::Radius] + theirs(Field::Radius);
        const Float8 squared = dx * dx + dz * dz;
        const Int8 touching = (other != self) & (squared < reach * magnitude(reach));
        if (laneBits(touching) == 0) {
            continue;
        }

        // Two bodies on one point part in opposite directions, which their slots pick.
        const Int8 stacked = squared < 1e-8f;
        const Float8 sign = self < other ? splat(1e-3f) : splat(-1e-3f);
        dx = stacked ? sign : dx;
        dz = stacked ? sign * __builtin_convertvector(((self + other) & 3) - 1, Float8) : dz;
        const Float8 distance = squareRoot(dx * dx + dz * dz);
        const Float8 share = give / (give + theirs(Field::Give) + 1e-9f);
        const Float8 scale = touching ? (reach - distance) * share * kOverlapRemoved / distance : Float8{};
        pushX += dx * scale;
        pushZ += dz * scale;
        shares += touching ? share : Float8{};
    }
    // Wedged between several that will not give, the full sum would throw it from one to another.
    const Float8 mean = 1 / most(shares, splat(1));
    block.store(Field::PushX, pushX * mean);
    block.store(Field::PushZ, pushZ * mean);
}

unsigned advance(BodyBlock& block) {
    const Float8 speedStep = block[Field::SpeedStep];
    const Int8 moved = speedStep > 0;
    const auto update = [&](Field field, Float8 lanes) { block.store(field, moved ? lanes : block[field]); };

    const Float8 oldX = block[Field::HeadingX];
    const Float8 oldZ = block[Field::HeadingZ];
    const Float8 ahead = oldX * block[Field::WantX] + oldZ * block[Field::WantZ];
    const Float8 aside = oldX * block[Field::WantZ] - oldZ * block[Field::WantX];
    const Float8 error = ahead < 0 ? (aside < 0 ? splat(-100) : splat(100)) : aside * kTurnGain;
    const Float8 turn = least(most(error, -block[Field::TurnStep]), block[Field::TurnStep]);
    Float8 headingX = oldX - oldZ * turn;
    Float8 headingZ = oldZ + oldX * turn;
    const Float8 length = squareRoot(headingX * headingX + headingZ * headingZ);
    headingX /= length;
    headingZ /= length;

    Float8 pushX = block[Field::PushX];
    Float8 pushZ = block[Field::PushZ];
    const Float8 limit = kLongestPush / most(squareRoot(pushX * pushX + pushZ * pushZ), splat(kLongestPush));
    pushX *= limit;
    pushZ *= limit;

    // It slows for a sharp turn, and stops pressing on a body in front of it, so that it never slides far sideways.
    const Float8 wanted = block[Field::WantSpeed] * most(0.4f + 0.6f * ahead, splat(0.15f));
    const Float8 resisted = least(pushX * headingX + pushZ * headingZ, Float8{}) * (0.5f * kTicksPerSecond);
    Float8 speed = block[Field::Speed];
    speed = most(speed + least(most(wanted - speed, -kBraking * speedStep), speedStep) + resisted, Float8{});

    Float8 velocityX = headingX * speed + pushX * float{kTicksPerSecond};
    Float8 velocityZ = headingZ * speed + pushZ * float{kTicksPerSecond};

    // It comes to rest before a nudge sends it back, or it would rattle between two who press on it in turn.
    const Float8 lastX = block[Field::VelocityX];
    const Float8 lastZ = block[Field::VelocityZ];
    const Int8 settling = (velocityX * lastX + velocityZ * lastZ < 0) &
                          (lastX * lastX + lastZ * lastZ > kAtRest * kAtRest) &
                          (velocityX * velocityX + velocityZ * velocityZ < kNudge * kNudge);
    velocityX = settling ? lastX * kSettling : velocityX;
    velocityZ = settling ? lastZ * kSettling : velocityZ;
    const Float8 x = block[Field::X] + velocityX * kTickSeconds;
    const Float8 z = block[Field::Z] + velocityZ * kTickSeconds;

    update(Field::PreviousX, block[Field::X]);
    update(Field::PreviousZ, block[Field::Z]);
    update(Field::PreviousY, block[Field::Y]);
    update(Field::PreviousHeadingX, oldX);
    update(Field::PreviousHeadingZ, oldZ);
    update(Field::X, x);
    update(Field::Z, z);
    update(Field::HeadingX, headingX);
    update(Field::HeadingZ, headingZ);
    update(Field::Speed, speed);
    update(Field::Urge, block[Field::WantSpeed]);
    update(Field::VelocityX, velocityX);
    update(Field::VelocityZ, velocityZ);
    update(Field::Give,
           (0.1f + speed) / (block[Field::Radius] * block[Field::Radius])); // The small and the moving yield.

    const Float8 strayX = x - block[Field::AnchorX];
    const Float8 strayZ = z - block[Field::AnchorZ];
    return laneBits(moved & (strayX * strayX + strayZ * strayZ > block[Field::Leash] * block[Field::Leash]));
}

} // namespace kke::ai
