#include "app/scripting/RouteAutopilot.h"

#include <kke/script/detail/Values.h>

#include <utility>

namespace kke {
namespace {

constexpr float kArrivedWithin = 0.4f;  ///< m, on the map.
constexpr float kJumpAbove = 0.5f;      ///< m above the feet.
constexpr float kJumpWithin = 1.6f;     ///< m, on the map.
constexpr float kTurnSpeed = 0.012f;    ///< Of the look stick, for each degree that the camera is off the way ahead.
constexpr int kTicksBetweenStarts = 90; ///< Or the players would run in a heap.

void turnCamera(const Player& player, Vec3 way, Actions& actions) {
    const float offCourse = wrapDegrees(player.rig().yaw() - yawFromDirection(way));
    actions.setAxis(player.controls().lookRate, {glm::clamp(offCourse * kTurnSpeed, -1.0f, 1.0f), 0});
}

} // namespace

std::vector<ScriptFunction> RouteAutopilot::functions() {
    return {{.name = "autopilot.route",
             .about = "Says where each player goes when the game is run with `--autopilot`. It uses the player's own "
                      "controls: it runs straight to each point, vaults or climbs what is in the way, and jumps for a "
                      "point that is above it. Only games on foot have it.",
             .parameters = {{"points", "Vec[]", "Places for the feet, in order."},
                            {"watch", "Vec?", "What to turn the camera to at the end."}},
             .run = script::action([this](ScriptArguments in) { setRoute(in); })},
            {.name = "autopilot.press",
             .about = "Taps one of the first player's buttons in the next tick, when the game is run with "
                      "`--autopilot`. Otherwise it does nothing.",
             .parameters = {{"action", "string", "The id of an action that the game has."}},
             .run = script::action([this](ScriptArguments in) { press(in[0].text()); })}};
}

void RouteAutopilot::setRoute(ScriptArguments in) {
    m_route.clear();
    for (const ScriptValue& point : in[0].items()) {
        m_route.push_back(point.vec());
    }
    m_watched = in[1].given() ? std::optional(in[1].vec()) : std::nullopt;
    m_next = {};
    m_owner = m_host->current();
}

void RouteAutopilot::press(const std::string& action) {
    const ActionId found = m_input->find(action);
    if (!found) {
        throw ScriptError("there is no action '{}' (input.define makes one)", action);
    }
    m_presses.insert(found);
}

void RouteAutopilot::forget(ScriptId script) {
    if (script == m_owner) {
        m_route.clear();
        m_watched.reset();
    }
}

void RouteAutopilot::play(const Player& player, Actions& actions, int seat) {
    for (const ActionId action : std::exchange(m_presses, {})) { // The first player is played first.
        actions.tap(action);
    }
    if (m_waited[seat] < seat * kTicksBetweenStarts) {
        ++m_waited[seat];
        return;
    }
    std::size_t& next = m_next[seat];
    while (next < m_route.size() && player.walkTowards(m_route[next], actions, kArrivedWithin)) {
        ++next;
    }
    if (next >= m_route.size()) {
        if (m_watched) {
            turnCamera(player, *m_watched - player.position(), actions);
        }
        return;
    }
    const Vec3 way = m_route[next] - player.position();
    const bool leaps = way.y > kJumpAbove && glm::length(onGround(way)) < kJumpWithin && player.grounded();
    if (leaps || player.locomotion().ledgeAhead()) {
        actions.tap(player.controls().jump);
    }
    turnCamera(player, way, actions);
}

} // namespace kke
