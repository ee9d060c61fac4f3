#pragma once

// Boxes that break: wood into splinters along its grain, stone into chunks, glass into shards. See docs/breakables.md.
//
//     Breakables breakables(world);
//     const auto wall = breakables.add({.size = {4, 3, 0.2f}, .transform = {{0, 1.5f, 0}}, .anchored = true});
//     world.step();        // In every tick,
//     breakables.step();   // and then this.
//     for (const Break& broken : breakables.breaks()) { ... }

#include <kke/physics/RigidWorld.h>

#include <memory>
#include <optional>
#include <span>

namespace kke {

/// The same one is never given out twice.
using BreakableId = Handle<struct BreakableTag>;

enum class BreakMaterial : std::uint8_t { Wood, Stone, Glass, Ice, Ceramic, Iron };
enum class BreakPattern : std::uint8_t { Splinters, Voronoi, Shards, Radial, Solid };

struct BreakableSettings {
    Vec3 size{1};        ///< m. Wood's grain runs along Y in one that is anchored, and else along the longest side.
    Transform transform; ///< Of its middle. The scale must be 1.
    BreakMaterial material = BreakMaterial::Wood;
    std::optional<BreakPattern> pattern; ///< Without one, the material's own.

    /// It stands fixed by its foot, as a wall does: pieces leave it only round a hit, or when nothing holds them up.
    bool anchored = false;
    float strength = 1; ///< Multiplies the material's.
    std::uint32_t seed = 0;
};

/// A blow from something that is no body of the world, such as a cannonball.
struct Strike {
    Vec3 position{0};
    Vec3 velocity{0};    ///< m/s
    float mass = 10;     ///< kg
    float radius = 0.1f; ///< m
};

struct Break {
    BreakableId breakable;
    BreakMaterial material = BreakMaterial::Wood;
    Vec3 position{0};
    int pieces = 0; ///< That came loose.
};

struct BreakablesSettings {
    int debrisBudget = 60; ///< Loose pieces at once. Beyond it, the oldest shrink away.
};

/// The id of a removed breakable is harmless: changes do nothing, and questions get no answer.
class Breakables {
public:
    /// `world` must outlive it. Its bodies leave with it.
    explicit Breakables(RigidWorld& world, const BreakablesSettings& settings = {});
    ~Breakables();
    Breakables(const Breakables&) = delete;
    Breakables& operator=(const Breakables&) = delete;

    [[nodiscard]] Result<BreakableId> add(const BreakableSettings& settings);

    /// With its debris.
    void remove(BreakableId id);

    /// What a body is a part of; none when it is not a breakable's.
    [[nodiscard]] BreakableId ofBody(BodyId body) const;

    /// Breaks what lies round the blow, if it is hard enough, and gives the share of its speed that is left, 0..1.
    /// The next step() reports it.
    float strike(BodyId body, const Strike& blow);

    /// Once a tick, after the world's step: breaks what that hit hard enough, and keeps the debris to its budget.
    void step();

    /// Of the last step, in the order in which they happened.
    [[nodiscard]] std::span<const Break> breaks() const;

    /// 0..1 of its volume that has not come loose.
    [[nodiscard]] float intact(BreakableId id) const;

    /// The bodies of all the loose pieces.
    [[nodiscard]] std::span<const BodyId> debris() const;

    /// All but the bodies, which are the world's to add.
    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
