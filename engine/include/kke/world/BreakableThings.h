#pragma once

// The breakables of a World, by the ids of their things. See docs/breakables.md.
//
//     const auto pane = world.breakables().add({.size = {2, 2, 0.02f}, .material = BreakMaterial::Glass});
//     KKE_TRY(world.step());
//     for (const ThingBreak& broken : world.breakables().breaks()) { ... }

#include <kke/physics/Breakables.h>
#include <kke/world/Things.h>

#include <map>

namespace kke {

class Avatar;

struct ThingBreak : BreakEvent {
    ThingId thing;
    std::string name; ///< These two outlive the thing.
    std::vector<std::string> tags;
};

/// A thing is gone once nothing of it stands. Its id is good here until it is removed from here too.
class BreakableThings {
public:
    static constexpr int kDebrisBudget = 200;

    /// Both must outlive it.
    BreakableThings(RigidWorld& physics, Things& things);

    /// Of `thing`, the name, the tags and the owner count.
    [[nodiscard]] Result<ThingId> add(const BreakableSettings& settings, ThingSettings thing = {});

    /// A thing that has a model and a body looks as it did until it is hit hard. Then pieces fill its bounds, in its
    /// colours.
    [[nodiscard]] Result<> makeBreakable(ThingId id, BreakMaterial material, std::uint32_t seed);

    /// With its thing and its debris. Removing only the thing does the same at the next step.
    void remove(ThingId id);
    void removeOwnedBy(ThingOwner owner);

    /// None when it is not one of these.
    [[nodiscard]] BreakableId find(ThingId id) const;
    [[nodiscard]] ThingOwner owner(ThingId id) const;

    /// Of those that add() made.
    [[nodiscard]] std::size_t count(std::optional<ThingOwner> owner = {}) const;

    /// To strike them, to ask after them and to draw them.
    [[nodiscard]] Breakables& all() { return m_breakables; }
    [[nodiscard]] const Breakables& all() const { return m_breakables; }

    /// Once a tick, after the RigidWorld's step. `World` calls it. Avatars, unless null, strike what they sprint into.
    void step(std::span<const Avatar* const> avatars);

    /// Of the last step.
    [[nodiscard]] std::span<const ThingBreak> breaks() const { return m_breaks; }

private:
    struct Record {
        BreakableId breakable;
        ThingOwner owner = kOwnedByGame;
        std::string name;
        std::vector<std::string> tags;
        ModelRef model; ///< The rest is for makeBreakable() only.
        Vec3 scale{1};
        Vec3 tint{1};
        BreakMaterial material = BreakMaterial::Wood;
        std::uint32_t seed = 0;
    };

    void forget(ThingId id);
    void followThings();
    void charge(const Avatar& avatar);

    RigidWorld* m_physics;
    Things* m_things;
    Breakables m_breakables;
    std::map<ThingId, Record> m_records;
    std::vector<ThingBreak> m_breaks;
};

} // namespace kke
