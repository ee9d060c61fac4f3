#pragma once

#include <cstdint>
#include <vector>

namespace kke::ai {

/// Gives out numbers that find a `Value` until it is released, and never find anything after that.
template <class Value>
class HandleTable {
public:
    /// 0 when the table is full.
    [[nodiscard]] std::uint32_t add(const Value& value) {
        if (m_free.empty()) {
            if (m_entries.size() > kIndexMask) {
                return 0;
            }
            m_free.push_back(static_cast<std::uint32_t>(m_entries.size()));
            m_entries.emplace_back();
        }
        const std::uint32_t handle = m_free.back();
        m_free.pop_back();
        m_entries[handle & kIndexMask] = {handle, value};
        return handle;
    }

    void reserve(std::size_t count) { m_entries.reserve(count + 1); }

    /// `handle` must be live.
    void release(std::uint32_t handle) {
        m_entries[handle & kIndexMask].handle = 0;
        if (const std::uint32_t reborn = handle + kIndexMask + 1; reborn > handle) { // Or else retire the index.
            m_free.push_back(reborn);
        }
    }

    [[nodiscard]] const Value* find(std::uint32_t handle) const {
        const std::uint32_t index = handle & kIndexMask;
        const bool live = handle != 0 && index < m_entries.size() && m_entries[index].handle == handle;
        return live ? &m_entries[index].value : nullptr;
    }

    /// `handle` must be 0, or have been given out. Unless it is live, the value is a blank, a stale one or another's.
    [[nodiscard]] Value& operator[](std::uint32_t handle) { return m_entries[handle & kIndexMask].value; }

private:
    static constexpr std::uint32_t kIndexMask = (1U << 22) - 1; ///< The bits above count an index's lives.

    struct Entry {
        std::uint32_t handle = 0;
        Value value{};
    };

    std::vector<Entry> m_entries{1};
    std::vector<std::uint32_t> m_free;
};

} // namespace kke::ai
