#include "ai/Simulation.h"

#include "ai/motion/Motion.h"
#include "ai/motion/Rerouting.h"
#include "ai/senses/Perception.h"

#include <functional>

namespace kke::ai {
namespace {

constexpr std::size_t kChunk = Population::kChunk;
constexpr std::size_t kThinkersInAChunk = kChunk / kThinkTicks;
constexpr std::size_t kSmallWorld = 4 * kChunk;
constexpr Tick kScentTicks = 12;
constexpr Tick kReorderTicks = 600;

static_assert(kChunk % kLanes == 0 && kChunk % kThinkTicks == 0 && kReorderTicks % kThinkTicks == 0);
static_assert(sizeof(AiEvent) == 12, "room for six is set aside for every agent");

template <std::size_t Bytes>
[[gnu::always_inline]] inline void prefetch(const void* first) {
#pragma GCC unroll 32
    for (std::size_t offset = 0; offset < Bytes; offset += 64) {
        __builtin_prefetch(static_cast<const char*>(first) + offset);
    }
}

/// Starts to load what others read of a block's bodies, and whom those push. Nothing, past the last block.
[[gnu::always_inline]] inline void prefetchForNeighbors(std::span<const BodyBlock> blocks, std::size_t index) {
    if (index < blocks.size()) {
        prefetch<sizeof(Float8) * (std::to_underlying(Field::Urge) + 1)>(&blocks[index].fields);
        prefetch<sizeof(BodyBlock::tags)>(&blocks[index].tags);
    }
}

/// Starts to load what a thought will read of those that it remembers.
void prefetchBodies(Population& population, Slot slot) {
    for (const Memory& memory : population.mind(slot).memories) {
        const Body other = population.body(population.guessSlot(memory.who));
        __builtin_prefetch(&other[Field::X]);
        __builtin_prefetch(&other[Field::VelocityX]);
        __builtin_prefetch(&other[Field::Speed]);
        __builtin_prefetch(&other[Tag::Kind]);
    }
}

} // namespace

Simulation::Simulation(Workers& workers, AiWorldSettings settings)
    : m_workers(workers), m_pathWork(std::max(settings.pathWorkPerTick, 1)) {
    m_world.rayCaster = std::move(settings.rayCaster);
    setNavMesh(settings.navMesh);
}

void Simulation::setNavMesh(const NavMesh* navMesh) {
    m_footings.clear();
    for (int thread = 0; thread < m_workers.threadCount(); ++thread) {
        m_footings.emplace_back(navMesh);
    }
    m_meshVersion = navMesh != nullptr ? navMesh->version() : 0;
}

void Simulation::populationChanged(std::size_t scented) {
    m_censusStale = true;
    m_world.scents.reserve(scented, m_world.population.ids().size());
    const std::size_t capacity = m_world.population.capacity();
    m_world.briefs.reserve(capacity);
    if (m_outboxes.size() * kChunk == capacity) {
        return;
    }
    m_world.census.reserve(capacity);
    m_paths.reserve(capacity);
    m_order.reserve(capacity);
    resizeExactly(m_outboxes, capacity / kChunk);
    for (Outbox& outbox : m_outboxes) {
        outbox.events.reserve(kThinkersInAChunk * kMaxEventsInAThought);
        outbox.pathRequests.reserve(kThinkersInAChunk);
        outbox.marks.reserve(kThinkersInAChunk);
    }
    m_events.reserve(capacity * (kMaxEventsFromNoises + kMaxEventsInAThought / kThinkTicks));
}

void Simulation::makeNoise(const Noise& noise) {
    if (m_noises.size() < std::numeric_limits<decltype(AiEvent::noise)>::max()) {
        m_noises.push_back(noise);
    }
}

void Simulation::tick() {
    ++m_world.now;
    m_events.clear();
    followGround();
    takeStock();
    m_heard.swap(m_noises);
    m_noises.clear();
    for (std::size_t index = 0; index < m_heard.size(); ++index) {
        const std::size_t first = m_events.size();
        hear(m_world, m_heard[index], m_events);
        for (AiEvent& event : std::span(m_events).subspan(first)) {
            event.noise = static_cast<std::uint16_t>(index);
        }
    }

    // Positions hold still while minds think, and minds are not touched while bodies move.
    const std::size_t slots = m_world.population.slotCount();
    m_workers.parallelFor(slots, kChunk, [this](Workers::Slice slice) { thinkAndPush(slice); });
    collect();
    const auto tensOfThousands = static_cast<std::int64_t>(std::max<std::size_t>(slots, 10000));
    m_paths.serve(m_world.population, m_footings, m_workers, m_pathWork * tensOfThousands / 10000);
    m_workers.parallelFor(slots, kChunk, [this](Workers::Slice slice) { move(slice); });
}

void Simulation::followGround() {
    const NavQuery* query = footing().query();
    if (query == nullptr || query->meshVersion() == m_meshVersion) {
        return;
    }
    m_workers.parallelFor(m_world.population.slotCount(), kChunk, [this](Workers::Slice slice) {
        for (auto slot = static_cast<Slot>(slice.begin); slot < slice.end; ++slot) {
            if (const Body body = m_world.population.body(slot); body.id() && !isActorKind(body.kind())) {
                catchUpWithGround(m_world, m_footings[slice.thread].fitting(body.radius()), body, m_meshVersion);
            }
        }
    });
    m_meshVersion = query->meshVersion();
    // A way that has closed does not wait for the next thought to be asked about.
    Population& population = m_world.population;
    for (Slot slot = 0; slot < population.slotCount(); ++slot) {
        if (const Mind& mind = population.mind(slot); mind.trip.wantsPath && !mind.queued) {
            m_paths.push(population, population.body(slot).id());
        }
    }
}

void Simulation::takeStock() {
    Population& population = m_world.population;
    if (m_world.now % kReorderTicks == 1) {
        m_world.census.take(population, m_world.breeds, m_workers);
        m_world.census.grid.listInStrips(m_order);
        population.reorder(m_order);
    }
    if (std::exchange(m_censusStale, false) || m_world.now % kThinkTicks == 1) {
        m_world.census.take(population, m_world.breeds, m_workers);
        m_world.briefs.countTeams(population, m_world.census);
    }
    if (m_world.now % kScentTicks == 4) {
        m_world.scents.refresh(m_world.now);
    }
    m_world.places.refresh();
}

void Simulation::thinkAndPush(Workers::Slice slice) {
    Population& population = m_world.population;
    Outbox& outbox = m_outboxes[slice.begin / kChunk];
    // Slots lie in spatial order, so a run of them looks at the same ground and takes much the same branches. A small
    // world stays in the cache anyway, and looks better when neighbours think in different ticks.
    const bool inRuns = population.slotCount() > kSmallWorld;
    const auto stride = static_cast<Slot>(inRuns ? 1 : kThinkTicks);
    const std::size_t first = slice.begin + m_world.now % kThinkTicks * (inRuns ? kThinkersInAChunk : 1);
    const std::size_t last = std::min(first + kThinkersInAChunk * stride, slice.end);
    for (auto slot = static_cast<Slot>(first); slot < last; slot += stride) {
        if (inRuns) {
            // Thoughts leave the memory idle, so each fetches some of what the next thoughts, and the next chunk, need.
            const std::size_t done = slot - first;
            const auto after = [&](std::size_t count) {
                const std::size_t skipped = done + count < kThinkersInAChunk ? 0 : kChunk - kThinkersInAChunk;
                return std::min(static_cast<Slot>(slot + count + skipped), population.slotCount() - 1);
            };
            prefetch<offsetof(Mind, cooldowns)>(&population.mind(after(3)));
            if (slot + 1 < last) { // This reads the mind, so it must be one of this thread's.
                prefetchBodies(population, slot + 1);
            }
            if (after(kLanes) % kLanes == 0) {
                prefetch<sizeof(BodyBlock)>(&population.blocks()[after(kLanes) / kLanes]);
            }
            if (done < kChunk / kLanes) {
                prefetchForNeighbors(population.blocks(), slice.end / kLanes + done);
            }
        }
        if (const Body body = population.body(slot); body.id()) {
            think(m_world, m_footings[slice.thread].fitting(body.radius()), outbox, body);
        }
    }
    for (std::size_t block = slice.begin / kLanes; block * kLanes < slice.end; ++block) {
        pushApart(population.blocks(), block);
    }
}

void Simulation::collect() {
    for (Outbox& outbox : m_outboxes) {
        m_events.insert(m_events.end(), outbox.events.begin(), outbox.events.end());
        for (const AgentId id : outbox.pathRequests) {
            m_paths.push(m_world.population, id);
        }
        for (const ScentMark& mark : outbox.marks) {
            m_world.scents.leave(mark);
        }
        outbox.events.clear();
        outbox.pathRequests.clear();
        outbox.marks.clear();
    }
}

void Simulation::move(Workers::Slice slice) {
    Population& population = m_world.population;
    for (auto first = static_cast<Slot>(slice.begin); first < slice.end; first += kLanes) {
        if (const std::size_t ahead = first / kLanes + 2; ahead < population.blocks().size()) {
            prefetch<sizeof(BodyBlock::fields)>(&population.blocks()[ahead]);
        }
        forEachLane(advance(population.blocks()[first / kLanes]), [&](std::uint32_t lane) {
            const Body body = population.body(first + lane);
            m_footings[slice.thread].fitting(body.radius()).rein(body);
        });
    }
}

void Simulation::hashState(StateHash& hash) {
    Population& population = m_world.population;
    hash.add(m_world.now);
    hash.add(m_world.wind);
    hash.addBytes(std::as_bytes(population.blocks()));
    for (Slot slot = 0; slot < population.slotCount(); ++slot) {
        hash.add(population.mind(slot));
    }
    m_world.briefs.hashState(hash);
    hash.addBytes(std::as_bytes(m_world.scents.marks()));
    hash.addBytes(std::as_bytes(m_paths.waiting()));
    hash.add(m_world.places.version());
    for (const Noise& noise : m_noises) {
        hash.add(noise.position);
        hash.add(noise.loudness);
    }
}

} // namespace kke::ai
