#include "app/scripting/RouteAutopilot.h"

namespace kke {
namespace {

constexpr float kArrivedWithin = 0.4f;  ///< m, on the map.
constexpr float kJumpAbove = 0.5f;      ///< m above the feet.
constexpr float kJumpWithin = 1.6f;     ///< m, on the map.
constexpr float kTurnSpeed = 0.012f;    ///< Of the look stick, for each degree that the camera is off the way ahead.
constexpr int kTicksBetweenStarts = 90; ///< Or the players would run in a heap.

} // namespace

std::vector<ScriptFunction> RouteAutopilot::functions() {
    return {{.name = "autopilot.route",
             .about = "Says where each player goes when the game is run with `--autopilot`. It uses the player's own "
                      "controls: it runs straight to each point, vaults or climbs what is in the way, and jumps for a "
                      "point that is above it. Only games on foot have it.",
             .parameters = {{"points", "Vec[]", "Places for the feet, in order."}},
             .run = [this](ScriptArguments in) {
                 m_route.clear();
                 for (const ScriptValue& point : in[0].items()) {
                     m_route.push_back(point.vec());
                 }
                 m_next = {};
                 m_owner = m_host->current();
                 return ScriptValue();
             }}};
}

void RouteAutopilot::forget(ScriptId script) {
    if (script == m_owner) {
        m_route.clear();
    }
}

void RouteAutopilot::play(const Player& player, Actions& actions, int seat) {
    if (m_waited[seat] < seat * kTicksBetweenStarts) {
        ++m_waited[seat];
        return;
    }
    std::size_t& next = m_next[seat];
    while (next < m_route.size() && player.walkTowards(m_route[next], actions, kArrivedWithin)) {
        ++next;
    }
    if (next >= m_route.size()) {
        return;
    }
    const Vec3 way = m_route[next] - player.position();
    const bool leaps = way.y > kJumpAbove && glm::length(onGround(way)) < kJumpWithin && player.grounded();
    if (leaps || player.locomotion().ledgeAhead()) {
        actions.tap(player.controls().jump);
    }
    const float offCourse = wrapDegrees(player.rig().yaw() - yawFromDirection(way));
    actions.setAxis(player.controls().lookRate, {glm::clamp(offCourse * kTurnSpeed, -1.0f, 1.0f), 0});
}

} // namespace kke
