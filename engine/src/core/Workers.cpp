#include <kke/core/Result.h>
#include <kke/core/Workers.h>

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <vector>

#ifdef KKE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace kke {

namespace {

// The thread sanitizer cannot see oneTBB's own waiting. These tell it that what a thread did before handOver() comes
// before what another does after takeOver() of the same token.
#ifdef KKE_THREAD_SANITIZER
void handOver(void* token) {
    __tsan_release(token);
}
void takeOver(void* token) {
    __tsan_acquire(token);
}
#else
void handOver(void* /*token*/) {}
void takeOver(void* /*token*/) {}
#endif

} // namespace

struct Workers::State {
    explicit State(int count) : threads(count), arena(count), seats(count) {}

    int threads;
    tbb::task_arena arena;
    std::vector<char> seats; ///< A token for each value of Slice::thread.
};

// oneTBB never runs more threads than there are cores, and complains when asked to.
Workers::Workers(int threads)
    : m_state(std::make_unique<State>(threads > 0 ? std::min(threads, tbb::info::default_concurrency())
                                                  : tbb::info::default_concurrency())) {}

Workers::~Workers() = default;

int Workers::threadCount() const {
    return m_state->threads;
}

void Workers::parallelFor(std::size_t count, std::size_t grain, const std::function<void(Slice)>& body) {
    KKE_ASSERT(grain > 0);
    const std::size_t slices = (count + grain - 1) / grain;
    const auto run = [&](std::size_t slice, int thread) {
        body({.begin = slice * grain, .end = std::min(count, (slice + 1) * grain), .thread = thread});
    };
    if (slices <= 1 || m_state->threads == 1) {
        for (std::size_t slice = 0; slice < slices; ++slice) {
            run(slice, 0);
        }
        return;
    }
    char begun = 0;
    char ended = 0;
    handOver(&begun);
    // Isolation keeps a thread that waits for a nested loop from taking up a second slice of the outer one.
    m_state->arena.execute([&] {
        tbb::this_task_arena::isolate([&] {
            tbb::parallel_for(std::size_t{0}, slices, [&](std::size_t slice) {
                const int thread = tbb::this_task_arena::current_thread_index();
                takeOver(&begun);
                takeOver(m_state->seats.data() + thread);
                run(slice, thread);
                handOver(m_state->seats.data() + thread);
                handOver(&ended);
            });
        });
    });
    takeOver(&ended);
}

} // namespace kke
