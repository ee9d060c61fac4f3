#include "ai/senses/Scan.h"

namespace kke::ai {
namespace {

/// Entries that are bound for a Shortlist, noted without a branch for each. Where a note goes does not depend on what
/// was chosen, so that a processor need not wait for one answer before it starts on the next.
template <std::size_t Size>
class Candidates {
public:
    void add(std::uint32_t first, Int8 chosen, Float8 keys) {
        m_firsts[m_count] = first;
        storeLanes(&m_keys[m_count * kLanes], keys);
        m_chosen |= std::uint64_t{laneBits(chosen)} << (m_count * kLanes);
        if (++m_count == kRoom) [[unlikely]] {
            rank();
        }
    }

    void writeTo(Shortlist<Size>& list) {
        rank();
        for (std::size_t place = 0; place < Size; ++place) {
            const auto high = static_cast<std::uint32_t>(m_best[place] >> 32) ^ kSign;
            list.items[place] = {~static_cast<std::uint32_t>(m_best[place]), std::bit_cast<float>(inOrder(high))};
            list.count += m_best[place] != 0 ? 1 : 0;
        }
    }

private:
    static constexpr std::size_t kRoom = 8; ///< In eights.
    static constexpr std::uint32_t kSign = 1U << 31;

    /// Turns a float's bits into a signed integer that sorts as the float does, and back.
    static std::uint32_t inOrder(std::uint32_t bits) {
        return bits ^ (static_cast<std::uint32_t>(static_cast<std::int32_t>(bits) >> 31) >> 1);
    }

    /// Sinks each candidate through the best so far. Of equal keys the lower entry wins.
    void rank() {
        std::array<std::uint64_t, Size> best = m_best;
        for (; m_chosen != 0; m_chosen &= m_chosen - 1) {
            const auto index = static_cast<std::uint32_t>(std::countr_zero(m_chosen));
            const std::uint64_t high = inOrder(std::bit_cast<std::uint32_t>(m_keys[index])) ^ kSign;
            std::uint64_t sinking = high << 32 | ~(m_firsts[index / kLanes] + index % kLanes);
#pragma GCC unroll 8
            for (std::size_t place = 0; place < Size; ++place) {
                const std::uint64_t kept = std::max(best[place], sinking);
                sinking ^= best[place] ^ kept;
                best[place] = kept;
            }
        }
        m_best = best;
        m_count = 0;
    }

    std::array<std::uint32_t, kRoom> m_firsts; // Left unset: only what is counted is read.
    std::array<float, kRoom * kLanes> m_keys;
    std::uint64_t m_chosen = 0; ///< A bit for each key.
    std::array<std::uint64_t, Size> m_best{};
    std::size_t m_count = 0;
};

struct Offsets {
    Float8 x;
    Float8 z;
    Float8 squared;
};

Offsets offsetsTo(const Census& census, std::uint32_t first, Vec2 from) {
    const Float8 x = loadLanes<Float8>(&census.x[first]) - from.x;
    const Float8 z = loadLanes<Float8>(&census.z[first]) - from.y;
    return {x, z, x * x + z * z};
}

/// Its neighbours, and the flockmate that is most alarmed.
void scanNear(const Census& census, const Scanner& self, Sightings& seen) {
    Candidates<kNeighbors> close;
    Candidates<1> alarmed;
    const float alarmRange = std::min(self.alarmRange, self.herdRange);
    const float range = std::max(self.closeRange + census.widestGirth, alarmRange);
    forEachEight(census.grid, self.position, range, [&](const Eight& eight) {
        const std::uint32_t first = eight.first;
        const Float8 squared = offsetsTo(census, first, self.position).squared;
        const Int8 other =
            eight.present & (loadLanes<Int8>(census.grid.items().data() + first) != static_cast<int>(self.slot));
        const Float8 girth = loadLanes<Float8>(&census.girth[first]);
        const Float8 closeRange = girth + self.closeRange;
        close.add(first, other & (squared < closeRange * closeRange), girth - squareRoot(squared));

        const Float8 alarm = loadLanes<Float8>(&census.alarm[first]);
        const Int8 kin = loadLanes<Int8>(&census.kind[first]) == self.kind;
        alarmed.add(first, other & kin & (alarm > 0) & (squared < alarmRange * alarmRange), alarm);
    });
    close.writeTo(seen.close);
    alarmed.writeTo(seen.alarmed);
}

/// Offers those of `eight` that it can sense, and that matter enough.
void weigh(const Census& census, const Scanner& self, std::uint32_t first, Int8 wanted, Candidates<6>& noticed) {
    const Offsets to = offsetsTo(census, first, self.position);
    // Signed squares keep the cone test free of square roots.
    const float cone = self.coneCosine * std::abs(self.coneCosine);
    const Float8 ahead = to.x * self.heading.x + to.z * self.heading.y;
    const Float8 sight = loadLanes<Float8>(&census.visibility[first]) * self.sightRange;
    const Float8 sound = loadLanes<Float8>(&census.footsteps[first]) * self.hearing;
    const Float8 reach =
        most(ahead * magnitude(ahead) >= cone * to.squared ? sight : Float8{}, most(sound, splat(self.touchRange)));
    const Float8 salience = gather(self.priorities, &census.kind[first]) * (2.0f - to.squared / (reach * reach));
    noticed.add(first, wanted & (to.squared < reach * reach) & (salience > self.leastSalience), salience);
}

/// Its herd, and whom it notices. Most of those round it are of no interest, so a quick pass marks the eights that may
/// be.
void scanFar(const Census& census, const Scanner& self, Sightings& seen) {
    constexpr std::uint32_t kRoom = 64;
    std::array<Int8, kRoom> marks; // Left unset: only what is counted is read.
    std::array<std::uint32_t, kRoom> firsts;
    std::uint32_t count = 0;
    std::uint64_t marked = 0;
    Candidates<6> noticed;
    const auto weighMarked = [&] {
        for (; marked != 0; marked &= marked - 1) {
            const int index = std::countr_zero(marked);
            weigh(census, self, firsts[index], marks[index], noticed);
        }
        count = 0;
    };

    Float8 herdX{};
    Float8 herdZ{};
    Int8 herdCount{};
    const Vec2 position = self.position; // Copies, which the compiler knows that the stores below cannot change.
    const int ownKind = self.kind;
    const KindFilter filter = self.kinds;
    const float herdSquared = self.herdRange * self.herdRange;
    const float noticeSquared = self.noticeRange * self.noticeRange;
    forEachEight(census.grid, position, std::max(self.noticeRange, self.herdRange), [&](const Eight& eight) {
        const Offsets to = offsetsTo(census, eight.first, position);
        const Int8 kind = loadLanes<Int8>(&census.kind[eight.first]);
        const Int8 kin = kind == ownKind;
        const Int8 inHerd = eight.present & kin & (to.squared < herdSquared);
        herdX += inHerd ? to.x : Float8{};
        herdZ += inHerd ? to.z : Float8{};
        herdCount -= inHerd;

        const Int8 wanted = eight.present & ~kin & filter.passes(kind) & (to.squared < noticeSquared);
        marks[count] = wanted;
        firsts[count] = eight.first;
        marked |= std::uint64_t{laneBits(wanted) != 0} << count;
        if (++count == kRoom) [[unlikely]] {
            weighMarked();
        }
    });
    weighMarked();
    noticed.writeTo(seen.noticed);
    seen.herdOffset = {total(herdX), total(herdZ)};
    seen.herdCount = total(__builtin_convertvector(herdCount, Float8));
}

} // namespace

[[gnu::flatten]] Sightings scan(const Census& census, const Scanner& scanner) {
    Sightings seen;
    scanNear(census, scanner, seen);
    scanFar(census, scanner, seen);
    return seen;
}

} // namespace kke::ai
