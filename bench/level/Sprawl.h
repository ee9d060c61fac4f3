#pragma once

// A very large level of the kit's models, for the benchmark and the tests of how loading grows.

#include <kke/scene/SceneFile.h>

#include <cstddef>

namespace kke::bench {

enum class Layout {
    Objects, ///< One object for each instance, each with a yaw and a scale of its own.
    Grids,   ///< Grids of 1,000.
};

/// Trees, fences, bales and troughs, with both kinds of collision, one to every 16 m² of a square of ground.
/// For grids, `instances` is a multiple of 1,000.
[[nodiscard]] SceneFile sprawl(int instances, Layout layout);

/// The bytes that the process holds from malloc. It is 0 under a sanitizer, which has an allocator of its own.
[[nodiscard]] std::size_t heapBytes();

} // namespace kke::bench
