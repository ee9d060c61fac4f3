#include "ai/motion/PathQueue.h"

#include "ai/motion/Travel.h"

#include <functional>
#include <numeric>

namespace kke::ai {

void PathQueue::reserve(std::size_t count) {
    m_limit = count;
    m_waiting.reserve(count);
}

void PathQueue::push(Population& population, AgentId id) {
    if (m_waiting.size() < m_limit) {
        m_waiting.push_back(id);
        population.mind(population.find(id)->slot()).queued = true;
    }
}

void PathQueue::serve(Population& population, std::span<Footing> footings, Workers& workers, std::int64_t budget) {
    // The budget is checked between batches of a fixed size, so the thread count cannot change who is served.
    constexpr std::size_t kBatch = 16;
    std::size_t served = 0;
    while (budget > 0 && served < m_waiting.size()) {
        std::array<int, kBatch> work{};
        const auto search = [&](Workers::Slice slice) {
            for (std::size_t i = slice.begin; i < slice.end; ++i) {
                if (const auto body = population.find(m_waiting[served + i])) {
                    Mind& mind = population.mind(body->slot());
                    mind.queued = false;
                    Footing& footing = footings[slice.thread].fitting(body->radius());
                    work[i] = mind.trip.wantsPath ? findPath(footing, *body, mind.trip) : 0;
                }
            }
        };
        const std::size_t count = std::min(kBatch, m_waiting.size() - served);
        workers.parallelFor(count, 4, std::cref(search));
        budget -= std::accumulate(work.begin(), work.end(), 0);
        served += count;
    }
    m_waiting.erase(m_waiting.begin(), m_waiting.begin() + static_cast<std::ptrdiff_t>(served));
}

} // namespace kke::ai
