// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/water/FloatingBodies.h>
#include <kke/water/OceanWaves.h>
#include <kke/water/Seabed.h>

namespace kke::released {

// FloatingBodies.h
static_assert(kExists<FloaterId>);
static_assert(kExists<decltype(kSeaDensity)>);

static_assert(kIs<Vec3, decltype(FloaterSettings::size)>);
static_assert(kIs<Vec3, decltype(FloaterSettings::position)>);
static_assert(kIs<Quat, decltype(FloaterSettings::rotation)>);
static_assert(kIs<Vec3, decltype(FloaterSettings::velocity)>);
static_assert(kIs<Vec3, decltype(FloaterSettings::spin)>);
static_assert(kIs<float, decltype(FloaterSettings::density)>);
static_assert(kIs<Vec3, decltype(FloaterSettings::centerOfMass)>);
static_assert(kIs<std::optional<Vec3>, decltype(FloaterSettings::drag)>);
static_assert(kIs<float, decltype(FloaterSettings::keel)>);
static_assert(kIs<bool, decltype(FloaterSettings::collides)>);
static_assert(kIs<bool, decltype(FloaterSettings::remote)>);
static_assert(
    inOrder({offsetof(FloaterSettings, size), offsetof(FloaterSettings, position), offsetof(FloaterSettings, rotation),
             offsetof(FloaterSettings, velocity), offsetof(FloaterSettings, spin), offsetof(FloaterSettings, density),
             offsetof(FloaterSettings, centerOfMass), offsetof(FloaterSettings, drag), offsetof(FloaterSettings, keel),
             offsetof(FloaterSettings, collides), offsetof(FloaterSettings, remote)}));
static_assert(
    kTakes<FloaterSettings, Vec3, Vec3, Quat, Vec3, Vec3, float, Vec3, std::optional<Vec3>, float, bool, bool>);

static_assert(kIs<Transform, decltype(FloaterState::transform)>);
static_assert(kIs<Transform, decltype(FloaterState::previous)>);
static_assert(kIs<Vec3, decltype(FloaterState::size)>);
static_assert(kIs<Vec3, decltype(FloaterState::velocity)>);
static_assert(kIs<Vec3, decltype(FloaterState::spin)>);
static_assert(kIs<float, decltype(FloaterState::mass)>);
static_assert(kIs<float, decltype(FloaterState::water)>);
static_assert(kIs<float, decltype(FloaterState::submerged)>);
static_assert(kIs<bool, decltype(FloaterState::aground)>);
static_assert(inOrder({offsetof(FloaterState, transform), offsetof(FloaterState, previous),
                       offsetof(FloaterState, size), offsetof(FloaterState, velocity), offsetof(FloaterState, spin),
                       offsetof(FloaterState, mass), offsetof(FloaterState, water), offsetof(FloaterState, submerged),
                       offsetof(FloaterState, aground)}));
static_assert(kTakes<FloaterState, Transform, Transform, Vec3, Vec3, Vec3, float, float, float, bool>);
static_assert(kIs<Transform, decltype(a<const FloaterState&>().blended(a<float>()))>);

static_assert(kIs<FloaterId, decltype(FloaterContact::a)>);
static_assert(kIs<FloaterId, decltype(FloaterContact::b)>);
static_assert(kIs<Vec3, decltype(FloaterContact::position)>);
static_assert(kIs<float, decltype(FloaterContact::speed)>);
static_assert(inOrder({offsetof(FloaterContact, a), offsetof(FloaterContact, b), offsetof(FloaterContact, position),
                       offsetof(FloaterContact, speed)}));
static_assert(kTakes<FloaterContact, FloaterId, FloaterId, Vec3, float>);

static_assert(kIs<FloatingBodies, decltype(FloatingBodies())>);
static_assert(kIs<FloatingBodies, decltype(FloatingBodies(a<std::shared_ptr<const Seabed>>()))>);
static_assert(kIs<FloatingBodies, decltype(FloatingBodies(a<FloatingBodies&&>()))>);
static_assert(kIs<FloatingBodies&, decltype(a<FloatingBodies&>().operator=(a<FloatingBodies&&>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().setSeabed(a<std::shared_ptr<const Seabed>>()))>);
static_assert(kIs<Result<FloaterId>, decltype(a<FloatingBodies&>().add(a<const FloaterSettings&>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().remove(a<FloaterId>()))>);
static_assert(kIs<std::optional<FloaterState>, decltype(a<const FloatingBodies&>().body(a<FloaterId>()))>);
static_assert(kIs<std::size_t, decltype(a<const FloatingBodies&>().count())>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().addForce(a<FloaterId>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().addForce(a<FloaterId>(), a<Vec3>(), a<std::optional<Vec3>>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().addImpulse(a<FloaterId>(), a<Vec3>()))>);
static_assert(
    kIs<void, decltype(a<FloatingBodies&>().addImpulse(a<FloaterId>(), a<Vec3>(), a<std::optional<Vec3>>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().setSpin(a<FloaterId>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().steer(a<FloaterId>(), a<float>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().steer(a<FloaterId>(), a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().setWater(a<FloaterId>(), a<float>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().setWater(a<FloaterId>(), a<float>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().place(a<FloaterId>(), a<Vec3>(), a<Quat>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().place(a<FloaterId>(), a<Vec3>(), a<Quat>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<FloatingBodies&>().step(a<const OceanWaves&>(), a<double>()))>);
static_assert(kIs<std::span<const FloaterContact>, decltype(a<const FloatingBodies&>().contacts())>);
static_assert(kIs<void, decltype(a<const FloatingBodies&>().hashState(a<StateHash&>()))>);

// OceanWaves.h
static_assert(kIs<float, decltype(OceanSettings::height)>);
static_assert(kIs<float, decltype(OceanSettings::windYaw)>);
static_assert(kIs<float, decltype(OceanSettings::length)>);
static_assert(kIs<float, decltype(OceanSettings::choppiness)>);
static_assert(kIs<float, decltype(OceanSettings::level)>);
static_assert(kIs<std::uint32_t, decltype(OceanSettings::seed)>);
static_assert(inOrder({offsetof(OceanSettings, height), offsetof(OceanSettings, windYaw),
                       offsetof(OceanSettings, length), offsetof(OceanSettings, choppiness),
                       offsetof(OceanSettings, level), offsetof(OceanSettings, seed)}));
static_assert(kTakes<OceanSettings, float, float, float, float, float, std::uint32_t>);
static_assert(kExists<decltype(OceanSettings::kMaxHeight)>);

static_assert(kIs<Vec2, decltype(GerstnerWave::direction)>);
static_assert(kIs<float, decltype(GerstnerWave::wavenumber)>);
static_assert(kIs<float, decltype(GerstnerWave::angularSpeed)>);
static_assert(kIs<float, decltype(GerstnerWave::amplitude)>);
static_assert(kIs<float, decltype(GerstnerWave::sideways)>);
static_assert(kIs<float, decltype(GerstnerWave::phase)>);
static_assert(inOrder({offsetof(GerstnerWave, direction), offsetof(GerstnerWave, wavenumber),
                       offsetof(GerstnerWave, angularSpeed), offsetof(GerstnerWave, amplitude),
                       offsetof(GerstnerWave, sideways), offsetof(GerstnerWave, phase)}));
static_assert(kTakes<GerstnerWave, Vec2, float, float, float, float, float>);
static_assert(kIs<float, decltype(a<const GerstnerWave&>().angleAt(a<Vec2>(), a<double>()))>);

static_assert(kIs<float, decltype(WaterSample::height)>);
static_assert(kIs<Vec3, decltype(WaterSample::normal)>);
static_assert(kIs<Vec3, decltype(WaterSample::velocity)>);
static_assert(inOrder({offsetof(WaterSample, height), offsetof(WaterSample, normal), offsetof(WaterSample, velocity)}));
static_assert(kTakes<WaterSample, float, Vec3, Vec3>);

static_assert(kExists<decltype(OceanWaves::kWaveCount)>);
static_assert(kIs<OceanWaves, decltype(OceanWaves())>);
static_assert(kIs<OceanWaves, decltype(OceanWaves(a<const OceanSettings&>()))>);
static_assert(kIs<const OceanSettings&, decltype(a<const OceanWaves&>().settings())>);
static_assert(kIs<std::span<const GerstnerWave, OceanWaves::kWaveCount>, decltype(a<const OceanWaves&>().waves())>);
static_assert(kIs<Vec3, decltype(a<const OceanWaves&>().carried(a<Vec2>(), a<double>()))>);
static_assert(kIs<float, decltype(a<const OceanWaves&>().height(a<Vec2>(), a<double>()))>);
static_assert(kIs<WaterSample, decltype(a<const OceanWaves&>().sample(a<Vec2>(), a<double>()))>);
static_assert(kIs<void, decltype(a<const OceanWaves&>().heights(a<std::span<const Vec2>>(), a<double>(),
                                                                a<std::span<float>>()))>);

// Seabed.h
static_assert(kIs<float, decltype(SeabedSettings::cell)>);
static_assert(kIs<float, decltype(SeabedSettings::floor)>);
static_assert(inOrder({offsetof(SeabedSettings, cell), offsetof(SeabedSettings, floor)}));
static_assert(kTakes<SeabedSettings, float, float>);

static_assert(kIs<Seabed, decltype(Seabed())>);
static_assert(kIs<Result<Seabed>, decltype(Seabed::fromTriangles(a<const TriangleMesh&>()))>);
static_assert(
    kIs<Result<Seabed>, decltype(Seabed::fromTriangles(a<const TriangleMesh&>(), a<const SeabedSettings&>()))>);
static_assert(kIs<float, decltype(a<const Seabed&>().height(a<Vec2>()))>);
static_assert(kIs<Vec3, decltype(a<const Seabed&>().normal(a<Vec2>()))>);
static_assert(kIs<std::span<const float>, decltype(a<const Seabed&>().samples())>);
static_assert(kIs<int, decltype(a<const Seabed&>().columns())>);
static_assert(kIs<int, decltype(a<const Seabed&>().rows())>);
static_assert(kIs<Vec2, decltype(a<const Seabed&>().origin())>);
static_assert(kIs<float, decltype(a<const Seabed&>().cell())>);
static_assert(kIs<float, decltype(a<const Seabed&>().floor())>);

} // namespace kke::released
