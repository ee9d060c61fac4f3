#pragma once

#include <kke/input/InputMap.h>
#include <kke/script/ScriptHost.h>
#include <kke/ui/Seats.h>
#include <kke/world/Player.h>

#include <optional>
#include <set>
#include <vector>

namespace kke {

/// Lua's `autopilot`: a script says where to go and what to press, and this works the player's controls. Nothing that a
/// script can read depends on it, so a recording of it replays without it.
class RouteAutopilot final : public ScriptModule {
public:
    RouteAutopilot(const ScriptHost& host, const InputMap& input) : m_host(&host), m_input(&input) {}

    [[nodiscard]] std::vector<ScriptFunction> functions() override;
    void forget(ScriptId script) override;

    void play(const Player& player, Actions& actions, int seat = 0);

private:
    void setRoute(ScriptArguments in);
    void press(const std::string& action);

    const ScriptHost* m_host;
    const InputMap* m_input;
    std::set<ActionId> m_presses; ///< For the next tick.
    std::optional<Vec3> m_watched;
    ScriptId m_owner;
    std::vector<Vec3> m_route;
    std::array<std::size_t, kMaxSeats> m_next{};
    std::array<int, kMaxSeats> m_waited{}; ///< Ticks.
};

} // namespace kke
