#include "ai/senses/Scan.h"

namespace kke::ai {

Sightings scan(const Census& census, const Scanner& scanner) {
    Sightings seen;
    Float8 herdX{};
    Float8 herdZ{};
    Float8 herdCount{};
    const Slot* slots = census.grid.items().data();
    const Scanner self = scanner; // A copy, which the compiler knows that `seen` cannot change.
    const float cone = self.coneCosine * std::abs(self.coneCosine);

    const auto scanEight = [&](std::uint32_t first, Int8 inRun) {
        const Float8 dx = loadLanes<Float8>(&census.x[first]) - self.position.x;
        const Float8 dz = loadLanes<Float8>(&census.z[first]) - self.position.y;
        const Float8 squared = dx * dx + dz * dz;

        const Float8 girth = loadLanes<Float8>(&census.girth[first]);
        const Float8 closeRange = girth + self.closeRange;
        forEachLane(laneBits(inRun & (squared < closeRange * closeRange)), [&](std::uint32_t lane) {
            if (slots[first + lane] != self.slot) {
                seen.close.offer(first + lane, girth[lane] - std::sqrt(squared[lane]));
            }
        });

        const Int8 kin = loadLanes<Int8>(&census.kind[first]) == self.kind;
        const Int8 inHerd = inRun & kin & (squared < self.herdRange * self.herdRange);
        herdX += inHerd ? dx : Float8{};
        herdZ += inHerd ? dz : Float8{};
        herdCount += inHerd ? splat(1) : Float8{};
        const Float8 alarm = loadLanes<Float8>(&census.alarm[first]);
        forEachLane(laneBits(inHerd & (alarm > 0) & (squared < self.alarmRange * self.alarmRange)),
                    [&](std::uint32_t lane) {
                        if (slots[first + lane] != self.slot) {
                            seen.alarmed.offer(first + lane, alarm[lane]);
                        }
                    });

        // Signed squares keep the cone test free of square roots.
        const Float8 ahead = dx * self.heading.x + dz * self.heading.y;
        const Float8 sight = loadLanes<Float8>(&census.visibility[first]) * self.sightRange;
        const Float8 sound = loadLanes<Float8>(&census.footsteps[first]) * self.hearing;
        const Float8 reach =
            most(ahead * magnitude(ahead) >= cone * squared ? sight : Float8{}, most(sound, splat(self.touchRange)));
        const Int8 sensed = inRun & ~kin & (squared < reach * reach);
        if (laneBits(sensed) != 0) {
            const Float8 salience = gather(self.priorities, &census.kind[first]) * (2.0f - squared / (reach * reach));
            forEachLane(laneBits(sensed & (salience > self.leastSalience)),
                        [&](std::uint32_t lane) { seen.noticed.offer(first + lane, salience[lane]); });
        }
    };

    const float range = std::max({self.noticeRange, self.herdRange, self.closeRange + census.widestGirth});
    census.grid.forEachRun(self.position, range, [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t first = begin; first < end; first += kLanes) {
            scanEight(first, kLaneNumbers < static_cast<std::int32_t>(end - first));
        }
    });
    seen.herdOffset = {total(herdX), total(herdZ)};
    seen.herdCount = total(herdCount);
    return seen;
}

} // namespace kke::ai
