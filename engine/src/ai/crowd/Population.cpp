#include "ai/crowd/Population.h"

#include <algorithm>

namespace kke::ai {

std::optional<Body> Population::add() {
    const AgentId id{m_handles.add({m_slotCount, static_cast<std::uint32_t>(m_ids.size())})};
    if (!id) {
        return std::nullopt;
    }
    if (m_slotCount == capacity()) {
        grow();
    }
    m_ids.push_back(id);
    const Body added = body(m_slotCount++);
    added[Tag::Id] = id.value;
    return added;
}

void Population::remove(AgentId id) {
    const Whereabouts gone = m_handles[id.value];
    m_ids[gone.listed] = m_ids.back();
    m_handles[m_ids.back().value].listed = gone.listed;
    m_ids.pop_back();
    m_handles.release(id.value);
    clear(gone.slot);
}

void Population::reorder(std::span<const Slot> order) {
    constexpr Slot kEmpty = ~Slot{0};
    const auto living = static_cast<Slot>(order.size());
    std::fill_n(m_destinations.begin(), m_slotCount, kEmpty);
    for (Slot slot = 0; slot < living; ++slot) {
        m_destinations[order[slot]] = slot;
    }
    for (Slot slot = 0; slot < living; ++slot) {
        const Body moving = body(order[slot]);
        m_handles[moving.id().value].slot = slot;
        std::size_t kept = 0;
        for (std::size_t rank = 0; rank < kNeighbors; ++rank) {
            const Slot destination = m_destinations[std::exchange(moving.neighbor(rank), slot)];
            if (destination != kEmpty) {
                moving.neighbor(kept++) = destination;
            }
        }
    }
    for (Slot slot = 0; slot < m_slotCount; ++slot) {
        for (Slot to = m_destinations[slot]; to != slot && to != kEmpty; to = m_destinations[slot]) {
            exchange(slot, to);
            std::swap(m_destinations[slot], m_destinations[to]);
        }
    }
    for (Slot slot = living; slot < m_slotCount; ++slot) {
        clear(slot);
    }
    m_slotCount = living;
}

void Population::grow() {
    const std::size_t before = capacity();
    const std::size_t after = (before + before / 16 + kChunk) / kChunk * kChunk;
    resizeExactly(m_blocks, after / kLanes);
    resizeExactly(m_minds, after);
    resizeExactly(m_destinations, after);
    m_ids.reserve(after);
    m_handles.reserve(after + 1); // add() takes a handle before it grows.
    for (std::size_t slot = before; slot < after; ++slot) {
        clear(static_cast<Slot>(slot));
    }
}

void Population::clear(Slot slot) {
    BodyBlock& block = m_blocks[slot / kLanes];
    for (auto& field : block.fields) {
        field[slot % kLanes] = 0;
    }
    for (auto& tag : block.tags) {
        tag[slot % kLanes] = 0;
    }
    const Body empty = body(slot);
    empty[Field::Radius] = -1e6f; // Touches nobody who still lists it as a neighbour.
    empty[Field::HeadingZ] = empty[Field::WantZ] = 1;
    for (std::size_t rank = 0; rank < kNeighbors; ++rank) {
        empty.neighbor(rank) = slot;
    }
    m_minds[slot] = Mind();
}

void Population::exchange(Slot a, Slot b) {
    BodyBlock& blockA = m_blocks[a / kLanes];
    BodyBlock& blockB = m_blocks[b / kLanes];
    for (std::size_t field = 0; field < blockA.fields.size(); ++field) {
        std::swap(blockA.fields[field][a % kLanes], blockB.fields[field][b % kLanes]);
    }
    for (std::size_t tag = 0; tag < blockA.tags.size(); ++tag) {
        std::swap(blockA.tags[tag][a % kLanes], blockB.tags[tag][b % kLanes]);
    }
    std::swap(m_minds[a], m_minds[b]);
}

} // namespace kke::ai
