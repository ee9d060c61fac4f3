#pragma once

// Loops on several threads. A game's pool is App::workers.
//
//     workers.parallelFor(seeds.size(), 256, [&](Workers::Slice slice) { grow(slice.begin, slice.end); });

#include <cstddef>
#include <functional>
#include <memory>

namespace kke {

/// A pool of threads for loops whose iterations do not depend on one another.
class Workers {
public:
    /// `threads` counts the caller's own; 0 means one for each core.
    explicit Workers(int threads = 0);
    ~Workers();

    [[nodiscard]] int threadCount() const;

    /// One slice of a loop. `thread` is below threadCount() and no two slices of one loop hold the same one at
    /// once, so it can index scratch memory. A loop within another, or beside it, needs memory of its own.
    struct Slice {
        std::size_t begin = 0;
        std::size_t end = 0;
        int thread = 0;
    };

    /// Calls `body` for [0, grain), [grain, 2 grain) and so on up to `count`, and waits for them all. The slices are
    /// the same at any thread count; only their order and threads differ. Give it `std::cref(lambda)` where even one
    /// allocation is too many.
    void parallelFor(std::size_t count, std::size_t grain, const std::function<void(Slice)>& body);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kke
