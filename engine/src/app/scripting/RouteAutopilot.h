#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/ui/Seats.h>
#include <kke/world/Player.h>

#include <vector>

namespace kke {

/// Lua's `autopilot`: a script says where to go, and this works the player's controls. Nothing that a script can read
/// depends on it, so a recording of it replays without it.
class RouteAutopilot final : public ScriptModule {
public:
    explicit RouteAutopilot(const ScriptHost& host) : m_host(&host) {}

    [[nodiscard]] std::vector<ScriptFunction> functions() override;
    void forget(ScriptId script) override;

    void play(const Player& player, Actions& actions, int seat = 0);

private:
    const ScriptHost* m_host;
    ScriptId m_owner;
    std::vector<Vec3> m_route;
    std::array<std::size_t, kMostSeats> m_next{};
    std::array<int, kMostSeats> m_waited{}; ///< Ticks.
};

} // namespace kke
