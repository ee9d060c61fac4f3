// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/render/DrawList.h>
#include <kke/render/EffectDefinition.h>
#include <kke/render/Overlay.h>
#include <kke/render/ParticleEffects.h>
#include <kke/render/Particles.h>
#include <kke/render/Renderer.h>
#include <kke/render/Scenery.h>

namespace kke::released {

// DrawList.h
static_assert(kIs<std::uint32_t, decltype(SharedPose::firstJoint)>);
static_assert(kIs<std::uint32_t, decltype(SharedPose::jointCount)>);
static_assert(inOrder({offsetof(SharedPose, firstJoint), offsetof(SharedPose, jointCount)}));
static_assert(kTakes<SharedPose, std::uint32_t, std::uint32_t>);

static_assert(kIs<Vec4, decltype(DrawStyle::tint)>);
static_assert(kIs<std::span<const Mat4>, decltype(DrawStyle::skin)>);
static_assert(kIs<bool, decltype(DrawStyle::castsShadow)>);
static_assert(kIs<SharedPose, decltype(DrawStyle::sharedPose)>);
static_assert(kIs<bool, decltype(DrawStyle::seen)>);
static_assert(kIs<std::uint8_t, decltype(DrawStyle::hiddenFrom)>);
static_assert(inOrder({offsetof(DrawStyle, tint), offsetof(DrawStyle, skin), offsetof(DrawStyle, castsShadow),
                       offsetof(DrawStyle, sharedPose), offsetof(DrawStyle, seen), offsetof(DrawStyle, hiddenFrom)}));
static_assert(kTakes<DrawStyle, Vec4, std::span<const Mat4>, bool, SharedPose, bool, std::uint8_t>);

static_assert(kIs<Vec3, decltype(PointLight::position)>);
static_assert(kIs<Vec3, decltype(PointLight::color)>);
static_assert(kIs<float, decltype(PointLight::intensity)>);
static_assert(kIs<float, decltype(PointLight::range)>);
static_assert(inOrder({offsetof(PointLight, position), offsetof(PointLight, color), offsetof(PointLight, intensity),
                       offsetof(PointLight, range)}));
static_assert(kTakes<PointLight, Vec3, Vec3, float, float>);
static_assert(countsUp({SpriteShape::Soft, SpriteShape::Puff, SpriteShape::Flame, SpriteShape::Drop}));

static_assert(kIs<Vec3, decltype(Sprite::position)>);
static_assert(kIs<float, decltype(Sprite::size)>);
static_assert(kIs<Vec4, decltype(Sprite::color)>);
static_assert(kIs<SpriteShape, decltype(Sprite::shape)>);
static_assert(kIs<float, decltype(Sprite::glow)>);
static_assert(kIs<float, decltype(Sprite::turn)>);
static_assert(kIs<Vec3, decltype(Sprite::stretch)>);
static_assert(inOrder({offsetof(Sprite, position), offsetof(Sprite, size), offsetof(Sprite, color),
                       offsetof(Sprite, shape), offsetof(Sprite, glow), offsetof(Sprite, turn),
                       offsetof(Sprite, stretch)}));
static_assert(kTakes<Sprite, Vec3, float, Vec4, SpriteShape, float, float, Vec3>);

static_assert(kIs<OceanWaves, decltype(OceanLook::waves)>);
static_assert(kIs<double, decltype(OceanLook::seconds)>);
static_assert(kIs<std::shared_ptr<const Seabed>, decltype(OceanLook::seabed)>);
static_assert(kIs<Vec3, decltype(OceanLook::deepColor)>);
static_assert(kIs<Vec3, decltype(OceanLook::shallowColor)>);
static_assert(inOrder({offsetof(OceanLook, waves), offsetof(OceanLook, seconds), offsetof(OceanLook, seabed),
                       offsetof(OceanLook, deepColor), offsetof(OceanLook, shallowColor)}));
static_assert(kTakes<OceanLook, OceanWaves, double, std::shared_ptr<const Seabed>, Vec3, Vec3>);

static_assert(kIs<Vec2, decltype(Foam::position)>);
static_assert(kIs<float, decltype(Foam::size)>);
static_assert(kIs<float, decltype(Foam::strength)>);
static_assert(kIs<float, decltype(Foam::hollow)>);
static_assert(inOrder({offsetof(Foam, position), offsetof(Foam, size), offsetof(Foam, strength),
                       offsetof(Foam, hollow)}));
static_assert(kTakes<Foam, Vec2, float, float, float>);

static_assert(kIs<Mat4, decltype(HullOutline::matrix)>);
static_assert(kIs<Vec3, decltype(HullOutline::size)>);
static_assert(kIs<float, decltype(HullOutline::foam)>);
static_assert(kIs<bool, decltype(HullOutline::dry)>);
static_assert(inOrder({offsetof(HullOutline, matrix), offsetof(HullOutline, size), offsetof(HullOutline, foam),
                       offsetof(HullOutline, dry)}));
static_assert(kTakes<HullOutline, Mat4, Vec3, float, bool>);

static_assert(kIs<std::vector<std::vector<Vec2>>, decltype(FootprintTree::footprints)>);
static_assert(kIs<std::vector<std::shared_ptr<const FootprintTree>>, decltype(FootprintTree::branches)>);
static_assert(kIs<Bounds, decltype(FootprintTree::bounds)>);
static_assert(inOrder({offsetof(FootprintTree, footprints), offsetof(FootprintTree, branches),
                       offsetof(FootprintTree, bounds)}));
static_assert(
    kTakes<FootprintTree, std::vector<std::vector<Vec2>>, std::vector<std::shared_ptr<const FootprintTree>>, Bounds>);

static_assert(kIs<Ground, decltype(GroundLook::ground)>);
static_assert(kIs<std::vector<std::vector<Vec2>>, decltype(GroundLook::footprints)>);
static_assert(kIs<Vec2, decltype(GroundLook::heightsOrigin)>);
static_assert(kIs<FootprintTree, decltype(GroundLook::shared)>);
static_assert(inOrder({offsetof(GroundLook, ground), offsetof(GroundLook, footprints),
                       offsetof(GroundLook, heightsOrigin), offsetof(GroundLook, shared)}));
static_assert(kTakes<GroundLook, Ground, std::vector<std::vector<Vec2>>, Vec2, FootprintTree>);

static_assert(kIs<void, decltype(a<DrawList&>().clear())>);
static_assert(kIs<void, decltype(a<DrawList&>().add(a<const ModelRef&>(), a<const Mat4&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().add(a<const ModelRef&>(), a<const Mat4&>(), a<const DrawStyle&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addScenery(a<std::shared_ptr<const Scenery>>()))>);
static_assert(kIs<SharedPose, decltype(a<DrawList&>().addPose(a<std::span<const Mat4>>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addSprite(a<const Sprite&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addLight(a<const PointLight&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addLine(a<Vec3>(), a<Vec3>(), a<Vec4>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addMesh(a<const TriangleMesh&>(), a<Vec4>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addMesh(a<const TriangleMesh&>(), a<Vec4>(), a<const Mat4&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().setMood(a<const Mood&>()))>);
static_assert(kIs<const Mood&, decltype(a<const DrawList&>().mood())>);
static_assert(kIs<void, decltype(a<DrawList&>().setGround(a<std::shared_ptr<const GroundLook>>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addOcean(a<OceanLook>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addFoam(a<const Foam&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().addHull(a<const HullOutline&>()))>);
static_assert(kIs<void, decltype(a<DrawList&>().setTime(a<double>()))>);

// EffectDefinition.h
static_assert(kIs<ParticleLook, decltype(EffectLayer::look)>);
static_assert(kIs<int, decltype(EffectLayer::count)>);
static_assert(kIs<float, decltype(EffectLayer::rate)>);
static_assert(kIs<float, decltype(EffectLayer::perMeter)>);
static_assert(kIs<Vec2, decltype(EffectLayer::delay)>);
static_assert(kIs<Vec2, decltype(EffectLayer::life)>);
static_assert(kIs<float, decltype(EffectLayer::radius)>);
static_assert(kIs<Vec2, decltype(EffectLayer::height)>);
static_assert(kIs<Vec2, decltype(EffectLayer::ahead)>);
static_assert(kIs<Vec2, decltype(EffectLayer::speed)>);
static_assert(kIs<Vec2, decltype(EffectLayer::cone)>);
static_assert(kIs<Vec2, decltype(EffectLayer::rise)>);
static_assert(kIs<float, decltype(EffectLayer::inherit)>);
static_assert(kIs<float, decltype(EffectLayer::drag)>);
static_assert(kIs<float, decltype(EffectLayer::gravity)>);
static_assert(kIs<float, decltype(EffectLayer::variety)>);
static_assert(kIs<float, decltype(EffectLayer::taper)>);
static_assert(kIs<float, decltype(EffectLayer::stretch)>);
static_assert(kIs<float, decltype(EffectLayer::turn)>);
static_assert(kIs<float, decltype(EffectLayer::spin)>);
static_assert(kIs<std::vector<Vec3>, decltype(EffectLayer::tints)>);
static_assert(kIs<bool, decltype(EffectLayer::tinted)>);
static_assert(kIs<bool, decltype(EffectLayer::joined)>);
static_assert(kIs<bool, decltype(EffectLayer::weakens)>);
static_assert(
    inOrder({offsetof(EffectLayer, look),     offsetof(EffectLayer, count),  offsetof(EffectLayer, rate),
             offsetof(EffectLayer, perMeter), offsetof(EffectLayer, delay),  offsetof(EffectLayer, life),
             offsetof(EffectLayer, radius),   offsetof(EffectLayer, height), offsetof(EffectLayer, ahead),
             offsetof(EffectLayer, speed),    offsetof(EffectLayer, cone),   offsetof(EffectLayer, rise),
             offsetof(EffectLayer, inherit),  offsetof(EffectLayer, drag),   offsetof(EffectLayer, gravity),
             offsetof(EffectLayer, variety),  offsetof(EffectLayer, taper),  offsetof(EffectLayer, stretch),
             offsetof(EffectLayer, turn),     offsetof(EffectLayer, spin),   offsetof(EffectLayer, tints),
             offsetof(EffectLayer, tinted),   offsetof(EffectLayer, joined), offsetof(EffectLayer, weakens)}));
static_assert(kTakes<EffectLayer, ParticleLook, int, float, float, Vec2, Vec2, float, Vec2, Vec2, Vec2, Vec2, Vec2,
                     float, float, float, float, float, float, float, float, std::vector<Vec3>, bool, bool, bool>);

static_assert(kIs<Vec3, decltype(EffectLight::color)>);
static_assert(kIs<float, decltype(EffectLight::intensity)>);
static_assert(kIs<float, decltype(EffectLight::range)>);
static_assert(kIs<float, decltype(EffectLight::height)>);
static_assert(kIs<float, decltype(EffectLight::ahead)>);
static_assert(kIs<float, decltype(EffectLight::life)>);
static_assert(kIs<float, decltype(EffectLight::flicker)>);
static_assert(inOrder({offsetof(EffectLight, color), offsetof(EffectLight, intensity), offsetof(EffectLight, range),
                       offsetof(EffectLight, height), offsetof(EffectLight, ahead), offsetof(EffectLight, life),
                       offsetof(EffectLight, flicker)}));
static_assert(kTakes<EffectLight, Vec3, float, float, float, float, float, float>);

static_assert(kIs<std::string, decltype(EffectDefinition::name)>);
static_assert(kIs<std::vector<EffectLayer>, decltype(EffectDefinition::layers)>);
static_assert(kIs<std::optional<EffectLight>, decltype(EffectDefinition::light)>);
static_assert(kIs<float, decltype(EffectDefinition::seconds)>);
static_assert(inOrder({offsetof(EffectDefinition, name), offsetof(EffectDefinition, layers),
                       offsetof(EffectDefinition, light), offsetof(EffectDefinition, seconds)}));
static_assert(kTakes<EffectDefinition, std::string, std::vector<EffectLayer>, std::optional<EffectLight>, float>);
static_assert(kIs<Result<std::vector<EffectDefinition>>, decltype(readEffects(a<const DataFile&>(), a<Log&>()))>);

// Overlay.h
static_assert(kIs<Vec2, decltype(OverlayVertex::position)>);
static_assert(kIs<Vec2, decltype(OverlayVertex::uv)>);
static_assert(kIs<std::uint32_t, decltype(OverlayVertex::color)>);
static_assert(inOrder({offsetof(OverlayVertex, position), offsetof(OverlayVertex, uv),
                       offsetof(OverlayVertex, color)}));
static_assert(kTakes<OverlayVertex, Vec2, Vec2, std::uint32_t>);

static_assert(kIs<std::shared_ptr<const Image>, decltype(OverlayBatch::texture)>);
static_assert(kIs<Vec4, decltype(OverlayBatch::clip)>);
static_assert(kIs<std::uint32_t, decltype(OverlayBatch::firstIndex)>);
static_assert(kIs<std::uint32_t, decltype(OverlayBatch::indexCount)>);
static_assert(inOrder({offsetof(OverlayBatch, texture), offsetof(OverlayBatch, clip),
                       offsetof(OverlayBatch, firstIndex), offsetof(OverlayBatch, indexCount)}));
static_assert(kTakes<OverlayBatch, std::shared_ptr<const Image>, Vec4, std::uint32_t, std::uint32_t>);

static_assert(kIs<std::vector<OverlayVertex>, decltype(Overlay::vertices)>);
static_assert(kIs<std::vector<std::uint32_t>, decltype(Overlay::indices)>);
static_assert(kIs<std::vector<OverlayBatch>, decltype(Overlay::batches)>);
static_assert(inOrder({offsetof(Overlay, vertices), offsetof(Overlay, indices), offsetof(Overlay, batches)}));
static_assert(kTakes<Overlay, std::vector<OverlayVertex>, std::vector<std::uint32_t>, std::vector<OverlayBatch>>);

// ParticleEffects.h
static_assert(kExists<EffectId>);

static_assert(kIs<Vec3, decltype(EffectPlace::position)>);
static_assert(kIs<Vec3, decltype(EffectPlace::direction)>);
static_assert(kIs<Vec3, decltype(EffectPlace::velocity)>);
static_assert(kIs<float, decltype(EffectPlace::scale)>);
static_assert(kIs<float, decltype(EffectPlace::amount)>);
static_assert(kIs<Vec3, decltype(EffectPlace::tint)>);
static_assert(inOrder({offsetof(EffectPlace, position), offsetof(EffectPlace, direction),
                       offsetof(EffectPlace, velocity), offsetof(EffectPlace, scale), offsetof(EffectPlace, amount),
                       offsetof(EffectPlace, tint)}));
static_assert(kTakes<EffectPlace, Vec3, Vec3, Vec3, float, float, Vec3>);

static_assert(kIs<std::size_t, decltype(ParticleEffectsSettings::capacity)>);
static_assert(kIs<std::uint64_t, decltype(ParticleEffectsSettings::seed)>);
static_assert(inOrder({offsetof(ParticleEffectsSettings, capacity), offsetof(ParticleEffectsSettings, seed)}));
static_assert(kTakes<ParticleEffectsSettings, std::size_t, std::uint64_t>);

static_assert(
    kIs<Result<ParticleEffects>, decltype(ParticleEffects::create(a<const ParticleEffectsSettings&>(), a<Log&>()))>);
static_assert(kIs<ParticleEffects, decltype(ParticleEffects(a<ParticleEffects&&>()))>);
static_assert(kIs<ParticleEffects&, decltype(a<ParticleEffects&>().operator=(a<ParticleEffects&&>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().define(a<EffectDefinition>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().undefine(a<std::string_view>()))>);
static_assert(kIs<Result<>, decltype(a<ParticleEffects&>().load(a<const Path&>()))>);
static_assert(kIs<std::vector<std::string>, decltype(a<const ParticleEffects&>().names())>);
static_assert(kIs<const EffectDefinition*, decltype(a<const ParticleEffects&>().find(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().play(a<std::string_view>(), a<const EffectPlace&>()))>);
static_assert(kIs<EffectId, decltype(a<ParticleEffects&>().start(a<std::string_view>(), a<const EffectPlace&>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().move(a<EffectId>(), a<const EffectPlace&>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().stop(a<EffectId>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().setWind(a<Vec3>()))>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().update(a<float>()))>);
static_assert(kIs<void, decltype(a<const ParticleEffects&>().draw(a<DrawList&>()))>);
static_assert(kIs<std::size_t, decltype(a<const ParticleEffects&>().count())>);
static_assert(kIs<void, decltype(a<ParticleEffects&>().clear())>);

// Particles.h
static_assert(countsUp({ParticleShape::Soft, ParticleShape::Puff, ParticleShape::Flame, ParticleShape::Drop,
                        ParticleShape::Foam, ParticleShape::Light}));

static_assert(kIs<ParticleShape, decltype(ParticleLook::shape)>);
static_assert(kIs<LifeCurve<float>, decltype(ParticleLook::size)>);
static_assert(kIs<LifeCurve<Vec3>, decltype(ParticleLook::color)>);
static_assert(kIs<LifeCurve<float>, decltype(ParticleLook::alpha)>);
static_assert(kIs<LifeCurve<float>, decltype(ParticleLook::glow)>);
static_assert(kIs<LifeCurve<float>, decltype(ParticleLook::hollow)>);
static_assert(kIs<float, decltype(ParticleLook::wind)>);
static_assert(kIs<float, decltype(ParticleLook::streak)>);
static_assert(kIs<float, decltype(ParticleLook::length)>);
static_assert(kIs<float, decltype(ParticleLook::sway)>);
static_assert(inOrder({offsetof(ParticleLook, shape), offsetof(ParticleLook, size), offsetof(ParticleLook, color),
                       offsetof(ParticleLook, alpha), offsetof(ParticleLook, glow), offsetof(ParticleLook, hollow),
                       offsetof(ParticleLook, wind), offsetof(ParticleLook, streak), offsetof(ParticleLook, length),
                       offsetof(ParticleLook, sway)}));
static_assert(kTakes<ParticleLook, ParticleShape, LifeCurve<float>, LifeCurve<Vec3>, LifeCurve<float>, LifeCurve<float>,
                     LifeCurve<float>, float, float, float, float>);

static_assert(kIs<Vec3, decltype(Particle::origin)>);
static_assert(kIs<Vec3, decltype(Particle::velocity)>);
static_assert(kIs<float, decltype(Particle::drag)>);
static_assert(kIs<float, decltype(Particle::gravity)>);
static_assert(kIs<float, decltype(Particle::startSize)>);
static_assert(kIs<float, decltype(Particle::endSize)>);
static_assert(kIs<Vec4, decltype(Particle::color)>);
static_assert(kIs<Vec3, decltype(Particle::stretch)>);
static_assert(kIs<float, decltype(Particle::turn)>);
static_assert(kIs<float, decltype(Particle::spin)>);
static_assert(kIs<float, decltype(Particle::life)>);
static_assert(kIs<float, decltype(Particle::age)>);
static_assert(kIs<std::shared_ptr<const ParticleLook>, decltype(Particle::look)>);
static_assert(inOrder({offsetof(Particle, origin), offsetof(Particle, velocity), offsetof(Particle, drag),
                       offsetof(Particle, gravity), offsetof(Particle, startSize), offsetof(Particle, endSize),
                       offsetof(Particle, color), offsetof(Particle, stretch), offsetof(Particle, turn),
                       offsetof(Particle, spin), offsetof(Particle, life), offsetof(Particle, age),
                       offsetof(Particle, look)}));
static_assert(kTakes<Particle, Vec3, Vec3, float, float, float, float, Vec4, Vec3, float, float, float, float,
                     std::shared_ptr<const ParticleLook>>);

static_assert(kIs<Vec3, decltype(ParticleBurst::position)>);
static_assert(kIs<int, decltype(ParticleBurst::count)>);
static_assert(kIs<float, decltype(ParticleBurst::radius)>);
static_assert(kIs<Vec3, decltype(ParticleBurst::velocity)>);
static_assert(kIs<Vec3, decltype(ParticleBurst::spread)>);
static_assert(kIs<float, decltype(ParticleBurst::drag)>);
static_assert(kIs<float, decltype(ParticleBurst::gravity)>);
static_assert(kIs<float, decltype(ParticleBurst::startSize)>);
static_assert(kIs<float, decltype(ParticleBurst::endSize)>);
static_assert(kIs<Vec4, decltype(ParticleBurst::color)>);
static_assert(kIs<float, decltype(ParticleBurst::life)>);
static_assert(kIs<float, decltype(ParticleBurst::variety)>);
static_assert(
    inOrder({offsetof(ParticleBurst, position), offsetof(ParticleBurst, count), offsetof(ParticleBurst, radius),
             offsetof(ParticleBurst, velocity), offsetof(ParticleBurst, spread), offsetof(ParticleBurst, drag),
             offsetof(ParticleBurst, gravity), offsetof(ParticleBurst, startSize), offsetof(ParticleBurst, endSize),
             offsetof(ParticleBurst, color), offsetof(ParticleBurst, life), offsetof(ParticleBurst, variety)}));
static_assert(kTakes<ParticleBurst, Vec3, int, float, Vec3, Vec3, float, float, float, float, Vec4, float, float>);
static_assert(kIs<ParticleBurst, decltype(dustPuff(a<Vec3>()))>);
static_assert(kIs<ParticleBurst, decltype(dustPuff(a<Vec3>(), a<Vec3>(), a<float>()))>);

static_assert(kIs<std::size_t, decltype(ParticleSettings::capacity)>);
static_assert(kIs<std::uint64_t, decltype(ParticleSettings::seed)>);
static_assert(inOrder({offsetof(ParticleSettings, capacity), offsetof(ParticleSettings, seed)}));
static_assert(kTakes<ParticleSettings, std::size_t, std::uint64_t>);

static_assert(kIs<Particles, decltype(Particles())>);
static_assert(kIs<Particles, decltype(Particles(a<const ParticleSettings&>()))>);
static_assert(kIs<void, decltype(a<Particles&>().emit(a<const ParticleBurst&>()))>);
static_assert(kIs<void, decltype(a<Particles&>().add(a<Particle>()))>);
static_assert(kIs<void, decltype(a<Particles&>().setWind(a<Vec3>()))>);
static_assert(kIs<void, decltype(a<Particles&>().update(a<float>()))>);
static_assert(kIs<void, decltype(a<const Particles&>().draw(a<DrawList&>()))>);
static_assert(kIs<std::size_t, decltype(a<const Particles&>().count())>);
static_assert(kIs<void, decltype(a<Particles&>().clear())>);

// Renderer.h
static_assert(countsUp({Quality::Low, Quality::Medium, Quality::High}));

static_assert(kIs<Camera, decltype(View::camera)>);
static_assert(kIs<Vec2, decltype(View::origin)>);
static_assert(kIs<Vec2, decltype(View::size)>);
static_assert(inOrder({offsetof(View, camera), offsetof(View, origin), offsetof(View, size)}));
static_assert(kTakes<View, Camera, Vec2, Vec2>);

static_assert(kIs<const DrawList&, decltype(RenderFrame::draws)>);
static_assert(kIs<std::span<const View>, decltype(RenderFrame::views)>);
static_assert(kIs<const Overlay*, decltype(RenderFrame::overlay)>);
static_assert(kTakes<RenderFrame, const DrawList&, std::span<const View>, const Overlay*>);

static_assert(kIs<int, decltype(RenderStats::drawCalls)>);
static_assert(kIs<std::size_t, decltype(RenderStats::triangles)>);
static_assert(kIs<std::size_t, decltype(RenderStats::instances)>);
static_assert(kIs<float, decltype(RenderStats::cpuMilliseconds)>);
static_assert(inOrder({offsetof(RenderStats, drawCalls), offsetof(RenderStats, triangles),
                       offsetof(RenderStats, instances), offsetof(RenderStats, cpuMilliseconds)}));
static_assert(kTakes<RenderStats, int, std::size_t, std::size_t, float>);

static_assert(kIs<SDL_Window*, decltype(RendererSettings::window)>);
static_assert(kIs<bool, decltype(RendererSettings::validate)>);
static_assert(inOrder({offsetof(RendererSettings, window), offsetof(RendererSettings, validate)}));
static_assert(kTakes<RendererSettings, SDL_Window*, bool>);

static_assert(kIs<Result<Renderer>, decltype(Renderer::create(a<const RendererSettings&>(), a<Log&>()))>);
static_assert(kIs<Renderer, decltype(Renderer(a<Renderer&&>()))>);
static_assert(kIs<Renderer&, decltype(a<Renderer&>().operator=(a<Renderer&&>()))>);
static_assert(kIs<Result<>, decltype(a<Renderer&>().present(a<const RenderFrame&>(), a<Quality>()))>);
static_assert(kIs<bool, decltype(a<const Renderer&>().canTurnOffVsync())>);
static_assert(kIs<Result<>, decltype(a<Renderer&>().setVsync(a<bool>()))>);
static_assert(
    kIs<Result<Image>, decltype(a<Renderer&>().capture(a<const RenderFrame&>(), a<int>(), a<int>(), a<Quality>()))>);
static_assert(kIs<const RenderStats&, decltype(a<const Renderer&>().stats())>);
static_assert(kIs<const std::string&, decltype(a<const Renderer&>().deviceName())>);
static_assert(kIs<bool, decltype(a<const Renderer&>().isSoftware())>);

// Scenery.h
static_assert(kIs<ModelRef, decltype(Scenery::Item::model)>);
static_assert(kIs<Mat4, decltype(Scenery::Item::matrix)>);
static_assert(inOrder({offsetof(Scenery::Item, model), offsetof(Scenery::Item, matrix)}));
static_assert(kTakes<Scenery::Item, ModelRef, Mat4>);
static_assert(kIs<Scenery, decltype(Scenery(a<std::span<const Scenery::Item>>()))>);

} // namespace kke::released
