#pragma once

#include "ai/crowd/Body.h"
#include "ai/crowd/HandleTable.h"
#include "ai/mind/Mind.h"

#include <optional>
#include <span>
#include <vector>

namespace kke::ai {

/// Every body and mind, by slot, and the ids that find them wherever they have been moved to.
class Population {
public:
    /// Slots that one thread takes at a time: whole blocks, and as many thinkers in one tick as in the next.
    static constexpr std::size_t kChunk = 240;

    /// A blank body and mind with a new id; nothing when the ids have run out.
    [[nodiscard]] std::optional<Body> add();

    /// Its slot stays empty until the next reorder().
    void remove(AgentId id);

    /// Moves slot `order[i]` to slot `i`. `order` lists every slot that is not empty. It allocates nothing.
    void reorder(std::span<const Slot> order);

    [[nodiscard]] std::optional<Body> find(AgentId id) {
        const Whereabouts* found = m_handles.find(id.value);
        return found ? std::optional(body(found->slot)) : std::nullopt;
    }

    /// Where an id that this population gave out is now, without a check: if it has gone, some other slot.
    [[nodiscard]] Slot guessSlot(AgentId id) { return m_handles[id.value].slot; }

    [[nodiscard]] Body body(Slot slot) { return {m_blocks.data(), slot}; }
    [[nodiscard]] Mind& mind(Slot slot) { return m_minds[slot]; }
    [[nodiscard]] std::span<BodyBlock> blocks() { return {m_blocks.data(), (m_slotCount + kLanes - 1) / kLanes}; }
    [[nodiscard]] std::span<const AgentId> ids() const { return m_ids; }

    /// Empty slots included.
    [[nodiscard]] Slot slotCount() const { return m_slotCount; }

    /// Slots that there is memory for; a multiple of kChunk.
    [[nodiscard]] std::size_t capacity() const { return m_minds.size(); }

private:
    struct Whereabouts {
        Slot slot = 0;
        std::uint32_t listed = 0; ///< Its index in m_ids.
    };

    void grow();
    void clear(Slot slot);
    void exchange(Slot a, Slot b);

    std::vector<BodyBlock> m_blocks;
    std::vector<Mind> m_minds;
    std::vector<Slot> m_destinations; ///< Scratch for reorder().
    std::vector<AgentId> m_ids;
    HandleTable<Whereabouts> m_handles;
    Slot m_slotCount = 0;
};

/// Sizes `list` without the slack that growth by doubling leaves.
template <class T>
void resizeExactly(std::vector<T>& list, std::size_t size) {
    list.reserve(size);
    list.resize(size);
}

} // namespace kke::ai
