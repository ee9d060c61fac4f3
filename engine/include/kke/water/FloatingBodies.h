#pragma once

// Boats and flotsam: boxes that ride the waves, push one another apart and run aground. See docs/water.md.
//
//     FloatingBodies sea;
//     const auto boat = sea.add({.size = {2, 1, 5}, .density = 400});
//     sea.addForce(*boat, heading * thrust);
//     sea.step(waves, seconds);   // Once in every tick.
//     draws.add(boatModel, sea.body(*boat)->blended(fraction).matrix());

#include <kke/core/Handle.h>
#include <kke/core/Result.h>
#include <kke/core/StateHash.h>
#include <kke/water/OceanWaves.h>
#include <kke/water/Seabed.h>

#include <memory>
#include <optional>
#include <span>

namespace kke {

/// The same one is never given out twice.
using FloaterId = Handle<struct FloaterTag>;

inline constexpr float kSeaDensity = 1025; ///< kg/m3

struct FloaterSettings {
    Vec3 size{1};     ///< m. Against others it is a capsule along its longest side.
    Vec3 position{0}; ///< Of the box's middle.
    Quat rotation{1, 0, 0, 0};
    Vec3 velocity{0};     ///< m/s
    Vec3 spin{0};         ///< Degrees a second, about the world's axes.
    float density = 500;  ///< kg/m3. It floats with `density` / kSeaDensity of itself under water.
    Vec3 centerOfMass{0}; ///< m from the box's middle, along its own axes. A low one rights a boat.

    /// 1/m along each of its own axes: afloat at v m/s through the water, it slows by `drag` v² m/s². So a steady push
    /// of a m/s² ends at sqrt(a / `drag`) m/s, whatever its size. Without it, that of a plain box.
    std::optional<Vec3> drag;

    float keel = 0;       ///< 1/s: how quickly it turns a slide along its X into motion along its Z.
    bool collides = true; ///< With other floaters that do. All of them run aground.
    bool remote = false;  ///< Only place() moves it. It pushes others, and nothing pushes it.
};

struct FloaterState {
    Transform transform;
    Transform previous;  ///< Before the last step.
    Vec3 size{1};        ///< m
    Vec3 velocity{0};    ///< m/s
    Vec3 spin{0};        ///< Degrees a second, about the world's axes.
    float mass = 0;      ///< kg, with the water that it has taken on.
    float water = 0;     ///< kg
    float submerged = 0; ///< 0..1 of its volume.
    bool aground = false;

    /// Where to draw it, `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] Transform blended(float fraction) const;
};

/// Two floaters, or one and the land, that met in the last step. A scrape is one meeting, however long it lasts.
struct FloaterContact {
    FloaterId a; ///< The one that was added first.
    FloaterId b; ///< None for the land.
    Vec3 position{0};
    float speed = 0; ///< m/s at which they were closing.
};

/// The id of a removed floater is harmless: changes do nothing, and questions get no answer. A change with a number
/// that is not finite does nothing either.
class FloatingBodies {
public:
    /// Null for water with no bottom.
    explicit FloatingBodies(std::shared_ptr<const Seabed> seabed = {});
    FloatingBodies(FloatingBodies&&) noexcept;
    FloatingBodies& operator=(FloatingBodies&&) noexcept;
    ~FloatingBodies();

    void setSeabed(std::shared_ptr<const Seabed> seabed);

    /// Fails when a number is out of range.
    [[nodiscard]] Result<FloaterId> add(const FloaterSettings& settings);
    void remove(FloaterId id);

    [[nodiscard]] std::optional<FloaterState> body(FloaterId id) const;
    [[nodiscard]] std::size_t count() const;

    /// N during the next step, at a point in the world or else at the centre of mass.
    void addForce(FloaterId id, Vec3 force, std::optional<Vec3> point = {});

    /// N s
    void addImpulse(FloaterId id, Vec3 impulse, std::optional<Vec3> point = {});

    void setSpin(FloaterId id, Vec3 degreesPerSecond);

    /// A rudder: during the next step, eases its turning about the vertical towards `degreesPerSecond`, at `rate` 1/s.
    /// Held, it reaches that speed. Above 0 raises the yaw.
    void steer(FloaterId id, float degreesPerSecond, float rate = 2);

    /// How many kg of water it has taken on, and where that lies, from the box's middle. It sits lower, lists that way,
    /// and sinks once it outweighs the sea.
    void setWater(FloaterId id, float kilograms, Vec3 at = Vec3(0));

    /// Puts it there at once, with no blend between ticks. A remote one gets there in the next step.
    void place(FloaterId id, Vec3 position, Quat rotation, Vec3 velocity = Vec3(0));

    /// Advances by one tick, which ends at `seconds` on the waves' clock.
    void step(const OceanWaves& waves, double seconds);

    /// In the order of their ids.
    [[nodiscard]] std::span<const FloaterContact> contacts() const;

    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
