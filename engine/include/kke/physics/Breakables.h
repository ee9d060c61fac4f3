#pragma once

// Boxes that break: wood into splinters along its grain, stone into chunks, glass into shards. See docs/breakables.md.
//
//     Breakables breakables(world);
//     const auto wall = breakables.add({.size = {4, 3, 0.2f}, .transform = {{0, 1.5f, 0}}, .anchored = true});
//     world.step();        // In every tick,
//     breakables.step();   // and then this.
//     for (const BreakEvent& broken : breakables.breaks()) { ... }

#include <kke/physics/RigidWorld.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace kke {

struct BreakableLook;

/// The same one is never given out twice.
using BreakableId = Handle<struct BreakableTag>;

enum class BreakMaterial : std::uint8_t { Wood, Stone, Glass, Ice, Ceramic, Iron };
enum class BreakPattern : std::uint8_t { Splinters, Voronoi, Shards, Radial, Solid };

inline constexpr int kMaxBreakableCells = 400;

struct BreakableSettings {
    Vec3 size{1};        ///< m. Wood's grain runs along Y in one that is anchored, and else along the longest side.
    Transform transform; ///< Of its middle. The scale must be 1.
    BreakMaterial material = BreakMaterial::Wood;
    std::optional<BreakPattern> pattern; ///< Without one, the material's own.

    /// It stands fixed by its foot, as a wall does: pieces leave it only round a hit, or when nothing holds them up.
    bool anchored = false;
    bool pointed = false; ///< The planks of an anchored wall of splinters are sharpened stakes, as in a stockade.
    float strength = 1;   ///< Multiplies the material's.
    std::uint32_t seed = 0;

    int cells = 0;     ///< The most pieces that it is cut into, up to kMaxBreakableCells; 0 suits its size.
    float chunk = 0;   ///< m across a piece or a plank; 0 suits its size. It grows where `cells` would be too few.
    Vec3 velocity{0};  ///< m/s, of one that is not anchored.
    float arm = 0;     ///< s for which it cannot break.
    bool ball = false; ///< A sphere `size.x` across, in place of a box. It cannot be anchored.
    std::optional<Vec3> color; ///< Linear. Without one, the material's own.
    std::uint16_t surface = 0; ///< The `material` of its bodies: the game's own number.
};

/// A blow from something that is no body of the world, such as a cannonball.
struct Strike {
    Vec3 position{0};
    Vec3 velocity{0};    ///< m/s
    float mass = 10;     ///< kg
    float radius = 0.1f; ///< m
};

struct BreakEvent {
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

    /// Makes a body of the game's breakable, and leaves the drawing of it to the game. A hard hit removes the body, and
    /// pieces fill `settings.size` in its place. `settings.transform` is from the body. It cannot be anchored.
    [[nodiscard]] Result<BreakableId> adopt(BodyId body, const BreakableSettings& settings);

    /// With its debris. An adopted body stays.
    void remove(BreakableId id);

    /// The one body of all that has not come loose; none when nothing is left.
    [[nodiscard]] BodyId body(BreakableId id) const;

    /// What a body is a part of, as debris too; none when it is not a breakable's.
    [[nodiscard]] BreakableId ofBody(BodyId body) const;

    /// Breaks what lies round the blow, if it is hard enough, and gives the share of its speed that is left, 0..1.
    /// The next step() reports it. Debris is shoved aside and takes no speed; a body that is no breakable's takes all.
    float strike(BodyId body, const Strike& blow);

    /// Once a tick, after the world's step: breaks what that hit hard enough, and keeps the debris to its budget.
    void step();

    /// Of the last step, in the order in which they happened.
    [[nodiscard]] std::span<const BreakEvent> breaks() const;

    /// 0..1 of its volume that has not come loose.
    [[nodiscard]] float intact(BreakableId id) const;

    /// How many of its pieces have come loose, with those that have shrunk away since.
    [[nodiscard]] int piecesLost(BreakableId id) const;

    /// The bodies of all the loose pieces, oldest first. There are never more than the budget.
    [[nodiscard]] std::span<const BodyId> debris() const;

    /// Gives each piece of a broken one the linear colour that `colorAt` has for the piece's middle, in its own space.
    void paint(BreakableId id, const std::function<Vec3(Vec3)>& colorAt);

    /// For a view: each one that has something to draw, `fraction` of the way from the last tick but one to the last.
    /// `BreakableLook` is in Fracture.h.
    void show(float fraction, const std::function<void(const BreakableLook&)>& visit) const;

    /// All but the bodies, which are the world's to add.
    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
