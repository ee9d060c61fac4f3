#pragma once

#include "Ranch.h"

#include <DetourCrowd.h>

#include <memory>

namespace kke::bench {

/// DetourCrowd on a ranch's own navmesh, with a walker of the same size and pace wherever a Herd starts an animal.
/// They keep apart and anticipate turns, and do not avoid obstacles. DetourCrowd holds at most 16,383.
class DetourPeer {
public:
    /// `ranch` must outlive it.
    explicit DetourPeer(const Ranch& ranch);
    ~DetourPeer();

    /// Gives a goal within 10 m to those whose turn it is: each of them every 8 s.
    void giveGoals();

    void tick();

    /// The fraction that go faster than 0.3 m/s.
    [[nodiscard]] double moving() const;

private:
    void giveGoal(int walker);

    std::unique_ptr<dtCrowd> m_crowd;
    NavQuery m_query;
    Random m_random{1};
    int m_ticks = 0;
};

} // namespace kke::bench
