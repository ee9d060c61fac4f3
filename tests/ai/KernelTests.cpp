// Each vector kernel against the same rule written plainly, one body at a time.

#include "ai/motion/Motion.h"
#include "ai/senses/Scan.h"
#include "support/Support.h"

#include <algorithm>
#include <cmath>

namespace kke::ai {
namespace {

Vec2 randomDirection(Random& random) {
    return turned({1, 0}, random.range(0, 360));
}

/// Bodies of every built-in species in random states, with random neighbours. One in ten is an actor.
struct Crowd {
    Breeds breeds;
    Population population;

    Crowd(Random& random, Slot count, float side) {
        for (const Species& species : builtinSpecies()) {
            breeds.define(species);
        }
        breeds.link();
        for (Slot slot = 0; slot < count; ++slot) {
            const Body body = *population.add();
            const bool actor = random.chance(0.1f);
            body[Tag::Kind] = kindOf(random.below(10), actor);
            breeds.notePresent(body.kind());
            body.setPair(Field::X, Vec2{random.range(0, side), random.range(0, side)});
            body.setPair(Field::AnchorX, body.position() + randomDirection(random));
            body.setPair(Field::HeadingX, randomDirection(random));
            body.setPair(Field::WantX, randomDirection(random));
            body.setPair(Field::VelocityX, randomDirection(random) * random.range(0, 1));
            body[Field::Leash] = random.range(0, 2);
            body[Field::Radius] = random.range(0.2f, 0.9f);
            body[Field::Give] = actor ? 0 : random.range(0.1f, 5);
            body[Field::Speed] = std::max(random.range(-2, 7), 0.0f);
            body[Field::WantSpeed] = random.range(0, 7);
            body[Field::SpeedStep] = actor ? 0 : random.range(0.05f, 0.3f);
            body[Field::TurnStep] = random.range(0.02f, 0.2f);
            body[Field::Alarm] = std::max(random.range(-2, 1), 0.0f);
            for (std::size_t rank = 0, used = random.below(7); rank < used; ++rank) {
                body.neighbor(rank) = (slot + 1 + random.below(count - 1)) % count;
            }
        }
    }
};

Sightings plainScan(const Census& census, const Scanner& self) {
    Sightings seen;
    for (std::uint32_t entry = 0; entry < census.grid.items().size(); ++entry) {
        const Vec2 offset = Vec2(census.x[entry], census.z[entry]) - self.position;
        const float distance = glm::length(offset);
        const bool other = census.grid.items()[entry] != self.slot;
        if (other && distance < self.closeRange + census.girth[entry]) {
            seen.close.offer(entry, census.girth[entry] - distance);
        }
        if (census.kind[entry] == self.kind) {
            seen.herdOffset += distance < self.herdRange ? offset : Vec2(0);
            seen.herdCount += distance < self.herdRange ? 1.0f : 0.0f;
            if (other && distance < self.alarmRange && census.alarm[entry] > 0) {
                seen.alarmed.offer(entry, census.alarm[entry]);
            }
            continue;
        }
        const bool inCone = glm::dot(offset, self.heading) >= self.coneCosine * distance;
        const float reach = std::max({inCone ? self.sightRange * census.visibility[entry] : 0,
                                      self.hearing * census.footsteps[entry], self.touchRange});
        const float salience = self.priorities[census.kind[entry]] * (2 - distance * distance / (reach * reach));
        if (distance < reach && salience > self.leastSalience) {
            seen.noticed.offer(entry, salience);
        }
    }
    return seen;
}

template <std::size_t Size>
std::vector<std::uint32_t> entriesOf(const Shortlist<Size>& list) {
    std::vector<std::uint32_t> entries;
    for (const auto& item : list) {
        entries.push_back(item.entry);
    }
    return entries;
}

TEST(Kernels, ScanFindsWhatAPassOverEveryoneFinds) {
    Random random(1);
    Workers workers(1);
    std::size_t noticed = 0;
    for (const float side : {10.0f, 120.0f, 3000.0f}) {
        Crowd crowd(random, 403, side);
        Census census;
        census.reserve(crowd.population.capacity());
        census.take(crowd.population, crowd.breeds, workers);
        for (Slot slot = 0; slot < 403; ++slot) {
            const Body body = crowd.population.body(slot);
            const Breed& breed = crowd.breeds.ofKind(body.kind());
            const Senses& senses = breed.species.senses;
            const Breed::Sweep& sweep = slot % 4 == 0 ? breed.urgent : breed.idle;
            const Scanner scanner{slot,
                                  body.kind(),
                                  body.position(),
                                  body.heading(),
                                  senses.sightRange,
                                  breed.coneCosine,
                                  senses.hearing,
                                  senses.touchRange,
                                  sweep.priorities.data(),
                                  sweep.range,
                                  random.range(0, 2),
                                  random.range(0.5f, 4),
                                  28,
                                  7,
                                  sweep.kinds};
            const Sightings fast = scan(census, scanner);
            const Sightings plain = plainScan(census, scanner);
            ASSERT_EQ(entriesOf(fast.close), entriesOf(plain.close));
            ASSERT_EQ(entriesOf(fast.noticed), entriesOf(plain.noticed));
            ASSERT_EQ(entriesOf(fast.alarmed), entriesOf(plain.alarmed));
            ASSERT_EQ(fast.herdCount, plain.herdCount);
            ASSERT_LT(glm::distance(fast.herdOffset, plain.herdOffset), 1e-3f);
            noticed += fast.noticed.count;
        }
    }
    EXPECT_GT(noticed, 2000U);
}

TEST(Kernels, PushApartSharesOutEachOverlap) {
    Random random(2);
    Crowd crowd(random, 203, 3);
    for (std::size_t block = 0; block < crowd.population.blocks().size(); ++block) {
        pushApart(crowd.population.blocks(), block);
    }
    int pushed = 0;
    for (Slot slot = 0; slot < 203; ++slot) {
        const Body body = crowd.population.body(slot);
        Vec2 push(0);
        float shares = 0;
        for (std::size_t rank = 0; rank < kNeighbors && body.neighbor(rank) != slot; ++rank) {
            const Body other = crowd.population.body(body.neighbor(rank));
            const float overlap = body.radius() + other.radius() - glm::distance(body.position(), other.position());
            if (overlap > 0 && body[Field::Give] > 0) {
                const float share = body[Field::Give] / (body[Field::Give] + other[Field::Give]);
                push += glm::normalize(body.position() - other.position()) * overlap * share * kOverlapRemoved;
                shares += share;
                ++pushed;
            }
        }
        ASSERT_LT(glm::distance(body.pair(Field::PushX), push / std::max(shares, 1.0f)), 1e-5f);
    }
    EXPECT_GT(pushed, 100);
}

/// Returns whether it went beyond its leash.
bool plainAdvance(Body body) {
    if (body[Field::SpeedStep] == 0) {
        return false;
    }
    body.rememberPose();
    const float ahead = glm::dot(body.heading(), body.pair(Field::WantX));
    const float aside = glm::dot(perpendicular(body.heading()), body.pair(Field::WantX));
    const float most = body[Field::TurnStep];
    const float tangent = ahead < 0 ? std::copysign(most, aside) : std::clamp(aside * kTurnGain, -most, most);
    body.setPair(Field::HeadingX, turned(body.heading(), glm::degrees(std::atan(tangent))));

    const Vec2 push = shortenedTo(body.pair(Field::PushX), kLongestPush) / kTickSeconds;
    const float wanted = body[Field::WantSpeed] * std::max(0.4f + 0.6f * ahead, 0.15f);
    const float gained = std::clamp(wanted - body.speed(), -kBraking * body[Field::SpeedStep], body[Field::SpeedStep]);
    body[Field::Speed] = std::max(body.speed() + gained + std::min(glm::dot(push, body.heading()), 0.0f) / 2, 0.0f);
    body[Field::Urge] = body[Field::WantSpeed];
    body[Field::Give] = (0.1f + body.speed()) / (body.radius() * body.radius());
    const Vec2 last = body.velocity();
    const Vec2 next = body.heading() * body.speed() + push;
    const bool settling = glm::dot(next, last) < 0 && glm::length(last) > kAtRest && glm::length(next) < kNudge;
    body.setPair(Field::VelocityX, settling ? last * kSettling : next);
    body.setPair(Field::X, body.position() + body.velocity() * kTickSeconds);
    return glm::distance(body.position(), body.pair(Field::AnchorX)) > body[Field::Leash];
}

TEST(Kernels, AdvanceMovesEachBodyAsIfAlone) {
    Random random(3);
    Crowd crowd(random, 400, 4);
    const std::span<BodyBlock> blocks = crowd.population.blocks();
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        pushApart(blocks, index);
        BodyBlock plain = blocks[index];
        const unsigned strayed = advance(blocks[index]);
        for (Slot lane = 0; lane < kLanes; ++lane) {
            ASSERT_EQ(plainAdvance({&plain, lane}), (strayed >> lane & 1) != 0);
            for (std::size_t field = 0; field < plain.fields.size(); ++field) {
                ASSERT_NEAR(blocks[index].fields[field][lane], plain.fields[field][lane], 2e-4f) << "field " << field;
            }
        }
    }
}

TEST(Population, ReorderingKeepsIdsMindsAndNeighbours) {
    Random random(4);
    Crowd crowd(random, 300, 50);
    Population& population = crowd.population;
    const auto neighborsOf = [&](Body body) {
        std::vector<std::uint32_t> ids;
        for (std::size_t rank = 0; rank < kNeighbors; ++rank) {
            if (const AgentId id = population.body(body.neighbor(rank)).id(); id && id != body.id()) {
                ids.push_back(id.value);
            }
        }
        return ids;
    };
    std::vector<Slot> order;
    for (Slot slot = 0; slot < 300; ++slot) {
        population.mind(slot).home = population.body(slot).position3();
        if (random.chance(0.2f)) {
            population.remove(population.body(slot).id());
        } else {
            order.insert(order.begin() + random.below(static_cast<std::uint32_t>(order.size() + 1)), slot);
        }
    }
    std::vector<std::pair<AgentId, std::vector<std::uint32_t>>> before;
    before.reserve(order.size());
    for (const Slot slot : order) {
        before.emplace_back(population.body(slot).id(), neighborsOf(population.body(slot)));
    }
    population.reorder(order);
    ASSERT_EQ(population.slotCount(), order.size());
    for (Slot slot = 0; slot < order.size(); ++slot) {
        ASSERT_EQ(population.find(before[slot].first)->slot(), slot);
        ASSERT_EQ(population.mind(slot).home, population.body(slot).position3());
        ASSERT_EQ(neighborsOf(population.body(slot)), before[slot].second);
    }
}

} // namespace
} // namespace kke::ai
