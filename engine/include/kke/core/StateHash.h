#pragma once

// What lets a replay name the first tick that differs.
//
//     void hashState(StateHash& hash) const override { hash.add(m_score); }

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace kke {

/// Sums up a simulation's state, bit for bit, so that two runs can be compared. It is no defence against forgery.
class StateHash {
public:
    void addBytes(std::span<const std::byte> bytes);
    void addText(std::string_view text) { addBytes(std::as_bytes(std::span(text))); }

    /// `T` must have no padding, which would be hashed too, and hold no address, which differs from run to run.
    template <class T>
        requires std::is_trivially_copyable_v<T> && (!std::is_pointer_v<T>) && (!std::ranges::view<T>)
    void add(const T& item) {
        addBytes(std::as_bytes(std::span(&item, 1)));
    }

    template <class T>
    void add(const std::optional<T>& item) {
        add(item.has_value());
        if (item) {
            add(*item);
        }
    }

    [[nodiscard]] std::uint64_t value() const { return m_value; }

    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string text() const;

private:
    std::uint64_t m_value = 0;
};

} // namespace kke
