#pragma once

// The words in which the sources of VERSION/api say what a release's headers declared.

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <type_traits>

#pragma GCC diagnostic ignored "-Winvalid-offsetof" // Both compilers support it for any class without virtual bases.

namespace kke::released {

/// Any value of a type, for a call that is never made.
template <class T>
T a();

template <class Released, class Present>
constexpr bool kIs = std::is_same_v<Released, Present>;

template <class>
constexpr bool kExists = true;

/// Whether an aggregate can still be written with these values in braces, so that new fields stand after them.
template <class Aggregate, class... Fields>
constexpr bool kTakes = requires { Aggregate{a<Fields>()...}; };

constexpr bool inOrder(std::initializer_list<std::size_t> offsets) {
    return std::ranges::is_sorted(offsets);
}

/// Games index tables by an enum's values, and keep them in saves.
template <class Enum>
constexpr bool countsUp(std::initializer_list<Enum> words) {
    return std::ranges::all_of(words, [next = 0](Enum word) mutable { return static_cast<int>(word) == next++; });
}

} // namespace kke::released
