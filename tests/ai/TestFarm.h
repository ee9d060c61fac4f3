#pragma once

// The farm's fields, built from boxes, with a dog that the test steers as a player would.

#include <kke/ai/AiWorld.h>
#include <kke/nav/NavMesh.h>

#include <functional>
#include <string_view>
#include <vector>

namespace kke::test {

inline constexpr float kWalk = 3.2f; ///< m/s
inline constexpr float kSprint = 7;

struct FarmLevel {
    std::vector<Bounds> fences;
    std::vector<Bounds> walls; ///< These also block sight.
    std::vector<Place> places;
    std::optional<NavMesh> mesh;

    [[nodiscard]] static const FarmLevel& get();

    /// Whether a step from one point to another goes through any fence or wall.
    [[nodiscard]] bool blocks(Vec3 from, Vec3 to) const;
};

struct FarmSettings {
    std::uint64_t seed = 1;
    Vec2 dog{70, -70};
    bool herds = true;
    int threads = 1;
};

class TestFarm {
public:
    explicit TestFarm(const FarmSettings& settings);

    AgentId spawn(std::string_view species, Vec2 position, float yaw = 0);

    /// One tick, with the dog heading for `target`.
    void step(Vec2 target = Vec2(0), float speed = 0);

    /// Steps until `done` says so, or the time is up. True in the first case.
    bool runUntil(float seconds, const std::function<bool()>& done, Vec2 target = Vec2(0), float speed = 0);
    void run(float seconds, Vec2 target = Vec2(0), float speed = 0);

    /// One tick of a dog that hounds one animal after another through the gates, and barks now and then.
    void hound();

    void bark();
    void placeDog(Vec2 position);

    [[nodiscard]] AgentView view(AgentId id) const { return *ai.view(id); }
    [[nodiscard]] Vec2 at(AgentId id) const { return onGround(view(id).position); }
    [[nodiscard]] float distanceToDog(AgentId id) const { return glm::distance(at(id), at(dog)); }
    [[nodiscard]] std::vector<AgentId> all(std::string_view species) const;
    [[nodiscard]] Vec2 middleOf(const std::vector<AgentId>& herd) const;
    [[nodiscard]] bool happened(AiEvent::Kind kind, AgentId agent) const;

    Workers workers;
    AiWorld ai;
    NavQuery query;
    AgentId dog;
    int ticks = 0;

private:
    Random m_random;
    NavPoint m_dog;
    Vec3 m_dogVelocity{0};
    AgentId m_quarry;
    Vec2 m_waypoint{0};
    float m_houndSpeed = 0;
};

} // namespace kke::test
