// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/physics/Body.h>
#include <kke/physics/Breakables.h>
#include <kke/physics/CollisionShape.h>
#include <kke/physics/Fracture.h>
#include <kke/physics/Joint.h>
#include <kke/physics/Ledge.h>
#include <kke/physics/Locomotion.h>
#include <kke/physics/RigidWorld.h>
#include <kke/physics/StaticGeometry.h>

namespace kke::released {

// Body.h
static_assert(kExists<BodyId>);
static_assert(countsUp({Motion::Static, Motion::Kinematic, Motion::Dynamic}));

static_assert(kIs<CollisionShape, decltype(BodySettings::shape)>);
static_assert(kIs<Transform, decltype(BodySettings::transform)>);
static_assert(kIs<Motion, decltype(BodySettings::motion)>);
static_assert(kIs<Vec3, decltype(BodySettings::velocity)>);
static_assert(kIs<Vec3, decltype(BodySettings::spin)>);
static_assert(kIs<float, decltype(BodySettings::density)>);
static_assert(kIs<float, decltype(BodySettings::friction)>);
static_assert(kIs<float, decltype(BodySettings::bounce)>);
static_assert(kIs<float, decltype(BodySettings::linearDamping)>);
static_assert(kIs<float, decltype(BodySettings::angularDamping)>);
static_assert(kIs<std::uint16_t, decltype(BodySettings::material)>);
static_assert(kIs<std::uint32_t, decltype(BodySettings::group)>);
static_assert(kIs<bool, decltype(BodySettings::opaque)>);
static_assert(kIs<bool, decltype(BodySettings::sensor)>);
static_assert(inOrder({offsetof(BodySettings, shape), offsetof(BodySettings, transform), offsetof(BodySettings, motion),
                       offsetof(BodySettings, velocity), offsetof(BodySettings, spin), offsetof(BodySettings, density),
                       offsetof(BodySettings, friction), offsetof(BodySettings, bounce),
                       offsetof(BodySettings, linearDamping), offsetof(BodySettings, angularDamping),
                       offsetof(BodySettings, material), offsetof(BodySettings, group), offsetof(BodySettings, opaque),
                       offsetof(BodySettings, sensor)}));
static_assert(kTakes<BodySettings, CollisionShape, Transform, Motion, Vec3, Vec3, float, float, float, float, float,
                     std::uint16_t, std::uint32_t, bool, bool>);

static_assert(kIs<Transform, decltype(BodyState::transform)>);
static_assert(kIs<Transform, decltype(BodyState::previous)>);
static_assert(kIs<Vec3, decltype(BodyState::centerOfMass)>);
static_assert(kIs<Vec3, decltype(BodyState::velocity)>);
static_assert(kIs<Vec3, decltype(BodyState::spin)>);
static_assert(kIs<float, decltype(BodyState::mass)>);
static_assert(kIs<Motion, decltype(BodyState::motion)>);
static_assert(kIs<std::uint16_t, decltype(BodyState::material)>);
static_assert(kIs<bool, decltype(BodyState::awake)>);
static_assert(inOrder({offsetof(BodyState, transform), offsetof(BodyState, previous), offsetof(BodyState, centerOfMass),
                       offsetof(BodyState, velocity), offsetof(BodyState, spin), offsetof(BodyState, mass),
                       offsetof(BodyState, motion), offsetof(BodyState, material), offsetof(BodyState, awake)}));
static_assert(kTakes<BodyState, Transform, Transform, Vec3, Vec3, Vec3, float, Motion, std::uint16_t, bool>);
static_assert(kIs<Transform, decltype(a<const BodyState&>().blended(a<float>()))>);

static_assert(kIs<BodyId, decltype(Contact::a)>);
static_assert(kIs<BodyId, decltype(Contact::b)>);
static_assert(kIs<Vec3, decltype(Contact::position)>);
static_assert(kIs<Vec3, decltype(Contact::normal)>);
static_assert(kIs<float, decltype(Contact::speed)>);
static_assert(kIs<std::uint16_t, decltype(Contact::materialA)>);
static_assert(kIs<std::uint16_t, decltype(Contact::materialB)>);
static_assert(kIs<bool, decltype(Contact::sensor)>);
static_assert(inOrder({offsetof(Contact, a), offsetof(Contact, b), offsetof(Contact, position),
                       offsetof(Contact, normal), offsetof(Contact, speed), offsetof(Contact, materialA),
                       offsetof(Contact, materialB), offsetof(Contact, sensor)}));
static_assert(kTakes<Contact, BodyId, BodyId, Vec3, Vec3, float, std::uint16_t, std::uint16_t, bool>);

static_assert(kIs<BodyId, decltype(BodyHit::body)>);
static_assert(kIs<std::uint16_t, decltype(BodyHit::material)>);
static_assert(std::is_base_of_v<RayHit, BodyHit>);

static_assert(kIs<BodyId, decltype(BodyFilter::ignore)>);
static_assert(kIs<bool, decltype(BodyFilter::dynamic)>);
static_assert(kIs<bool, decltype(BodyFilter::characters)>);
static_assert(kIs<bool, decltype(BodyFilter::sensors)>);
static_assert(kIs<bool, decltype(BodyFilter::statics)>);
static_assert(inOrder({offsetof(BodyFilter, ignore), offsetof(BodyFilter, dynamic), offsetof(BodyFilter, characters),
                       offsetof(BodyFilter, sensors), offsetof(BodyFilter, statics)}));
static_assert(kTakes<BodyFilter, BodyId, bool, bool, bool, bool>);

static_assert(kIs<Vec3, decltype(Capsule::feet)>);
static_assert(kIs<float, decltype(Capsule::radius)>);
static_assert(kIs<float, decltype(Capsule::height)>);
static_assert(inOrder({offsetof(Capsule, feet), offsetof(Capsule, radius), offsetof(Capsule, height)}));
static_assert(kTakes<Capsule, Vec3, float, float>);

// Breakables.h
static_assert(kExists<BreakableId>);
static_assert(countsUp({BreakMaterial::Wood, BreakMaterial::Stone, BreakMaterial::Glass, BreakMaterial::Ice,
                        BreakMaterial::Ceramic, BreakMaterial::Iron}));
static_assert(countsUp({BreakPattern::Splinters, BreakPattern::Voronoi, BreakPattern::Shards, BreakPattern::Radial,
                        BreakPattern::Solid}));
static_assert(kExists<decltype(kMaxBreakableCells)>);

static_assert(kIs<Vec3, decltype(BreakableSettings::size)>);
static_assert(kIs<Transform, decltype(BreakableSettings::transform)>);
static_assert(kIs<BreakMaterial, decltype(BreakableSettings::material)>);
static_assert(kIs<std::optional<BreakPattern>, decltype(BreakableSettings::pattern)>);
static_assert(kIs<bool, decltype(BreakableSettings::anchored)>);
static_assert(kIs<bool, decltype(BreakableSettings::pointed)>);
static_assert(kIs<float, decltype(BreakableSettings::strength)>);
static_assert(kIs<std::uint32_t, decltype(BreakableSettings::seed)>);
static_assert(kIs<int, decltype(BreakableSettings::cells)>);
static_assert(kIs<float, decltype(BreakableSettings::chunk)>);
static_assert(kIs<Vec3, decltype(BreakableSettings::velocity)>);
static_assert(kIs<float, decltype(BreakableSettings::arm)>);
static_assert(kIs<bool, decltype(BreakableSettings::ball)>);
static_assert(kIs<std::optional<Vec3>, decltype(BreakableSettings::color)>);
static_assert(kIs<std::uint16_t, decltype(BreakableSettings::surface)>);
static_assert(inOrder(
    {offsetof(BreakableSettings, size), offsetof(BreakableSettings, transform), offsetof(BreakableSettings, material),
     offsetof(BreakableSettings, pattern), offsetof(BreakableSettings, anchored), offsetof(BreakableSettings, pointed),
     offsetof(BreakableSettings, strength), offsetof(BreakableSettings, seed), offsetof(BreakableSettings, cells),
     offsetof(BreakableSettings, chunk), offsetof(BreakableSettings, velocity), offsetof(BreakableSettings, arm),
     offsetof(BreakableSettings, ball), offsetof(BreakableSettings, color), offsetof(BreakableSettings, surface)}));
static_assert(kTakes<BreakableSettings, Vec3, Transform, BreakMaterial, std::optional<BreakPattern>, bool, bool, float,
                     std::uint32_t, int, float, Vec3, float, bool, std::optional<Vec3>, std::uint16_t>);

static_assert(kIs<Vec3, decltype(Strike::position)>);
static_assert(kIs<Vec3, decltype(Strike::velocity)>);
static_assert(kIs<float, decltype(Strike::mass)>);
static_assert(kIs<float, decltype(Strike::radius)>);
static_assert(inOrder({offsetof(Strike, position), offsetof(Strike, velocity), offsetof(Strike, mass),
                       offsetof(Strike, radius)}));
static_assert(kTakes<Strike, Vec3, Vec3, float, float>);

static_assert(kIs<BreakableId, decltype(BreakEvent::breakable)>);
static_assert(kIs<BreakMaterial, decltype(BreakEvent::material)>);
static_assert(kIs<Vec3, decltype(BreakEvent::position)>);
static_assert(kIs<int, decltype(BreakEvent::pieces)>);
static_assert(inOrder({offsetof(BreakEvent, breakable), offsetof(BreakEvent, material), offsetof(BreakEvent, position),
                       offsetof(BreakEvent, pieces)}));
static_assert(kTakes<BreakEvent, BreakableId, BreakMaterial, Vec3, int>);

static_assert(kIs<int, decltype(BreakablesSettings::debrisBudget)>);

static_assert(kIs<Breakables, decltype(Breakables(a<RigidWorld&>()))>);
static_assert(kIs<Breakables, decltype(Breakables(a<RigidWorld&>(), a<const BreakablesSettings&>()))>);
static_assert(kIs<Result<BreakableId>, decltype(a<Breakables&>().add(a<const BreakableSettings&>()))>);
static_assert(kIs<Result<BreakableId>, decltype(a<Breakables&>().adopt(a<BodyId>(), a<const BreakableSettings&>()))>);
static_assert(kIs<void, decltype(a<Breakables&>().remove(a<BreakableId>()))>);
static_assert(kIs<BodyId, decltype(a<const Breakables&>().body(a<BreakableId>()))>);
static_assert(kIs<BreakableId, decltype(a<const Breakables&>().ofBody(a<BodyId>()))>);
static_assert(kIs<float, decltype(a<Breakables&>().strike(a<BodyId>(), a<const Strike&>()))>);
static_assert(kIs<void, decltype(a<Breakables&>().step())>);
static_assert(kIs<std::span<const BreakEvent>, decltype(a<const Breakables&>().breaks())>);
static_assert(kIs<float, decltype(a<const Breakables&>().intact(a<BreakableId>()))>);
static_assert(kIs<int, decltype(a<const Breakables&>().piecesLost(a<BreakableId>()))>);
static_assert(kIs<std::span<const BodyId>, decltype(a<const Breakables&>().debris())>);
static_assert(kIs<void, decltype(a<Breakables&>().paint(a<BreakableId>(), a<const std::function<Vec3(Vec3)>&>()))>);
static_assert(kIs<void, decltype(a<const Breakables&>().show(a<float>(),
                                                             a<const std::function<void(const BreakableLook&)>&>()))>);
static_assert(kIs<void, decltype(a<const Breakables&>().hashState(a<StateHash&>()))>);

// CollisionShape.h
static_assert(kIs<Result<CollisionShape>, decltype(CollisionShape::box(a<Vec3>()))>);
static_assert(kIs<Result<CollisionShape>, decltype(CollisionShape::box(a<Vec3>(), a<Vec3>()))>);
static_assert(kIs<Result<CollisionShape>, decltype(CollisionShape::sphere(a<float>()))>);
static_assert(kIs<Result<CollisionShape>, decltype(CollisionShape::capsule(a<float>(), a<float>()))>);
static_assert(kIs<Result<CollisionShape>, decltype(CollisionShape::hull(a<std::span<const Vec3>>()))>);
static_assert(kIs<Result<CollisionShape>, decltype(CollisionShape::mesh(a<const TriangleMesh&>()))>);
static_assert(kIs<bool, decltype(a<const CollisionShape&>().empty())>);
static_assert(kIs<Bounds, decltype(a<const CollisionShape&>().bounds())>);
static_assert(kIs<float, decltype(a<const CollisionShape&>().volume())>);

// Fracture.h
static_assert(countsUp({FaceKind::Outside, FaceKind::Seam, FaceKind::Broken}));

static_assert(kIs<Vec3, decltype(PieceFace::normal)>);
static_assert(kIs<std::vector<Vec3>, decltype(PieceFace::corners)>);
static_assert(kIs<FaceKind, decltype(PieceFace::kind)>);
static_assert(inOrder({offsetof(PieceFace, normal), offsetof(PieceFace, corners), offsetof(PieceFace, kind)}));
static_assert(kTakes<PieceFace, Vec3, std::vector<Vec3>, FaceKind>);

static_assert(kIs<std::vector<PieceFace>, decltype(FracturePiece::faces)>);
static_assert(kIs<Vec3, decltype(FracturePiece::center)>);
static_assert(kIs<float, decltype(FracturePiece::volume)>);
static_assert(kIs<Bounds, decltype(FracturePiece::bounds)>);
static_assert(kIs<int, decltype(FracturePiece::board)>);
static_assert(inOrder({offsetof(FracturePiece, faces), offsetof(FracturePiece, center), offsetof(FracturePiece, volume),
                       offsetof(FracturePiece, bounds), offsetof(FracturePiece, board)}));
static_assert(kTakes<FracturePiece, std::vector<PieceFace>, Vec3, float, Bounds, int>);

static_assert(kIs<BreakPattern, decltype(Fracture::pattern)>);
static_assert(kIs<std::vector<FracturePiece>, decltype(Fracture::boards)>);
static_assert(kIs<std::vector<FracturePiece>, decltype(Fracture::pieces)>);
static_assert(kIs<int, decltype(Fracture::along)>);
static_assert(kIs<int, decltype(Fracture::across)>);
static_assert(kIs<int, decltype(Fracture::through)>);
static_assert(inOrder({offsetof(Fracture, pattern), offsetof(Fracture, boards), offsetof(Fracture, pieces),
                       offsetof(Fracture, along), offsetof(Fracture, across), offsetof(Fracture, through)}));
static_assert(kTakes<Fracture, BreakPattern, std::vector<FracturePiece>, std::vector<FracturePiece>, int, int, int>);
static_assert(kIs<Result<>, decltype(checkBreakable(a<const BreakableSettings&>()))>);
static_assert(kIs<Fracture, decltype(fracture(a<const BreakableSettings&>()))>);
static_assert(kIs<Fracture, decltype(fracture(a<const BreakableSettings&>(), a<Vec3>()))>);
static_assert(countsUp({PieceState::Standing, PieceState::Exposed, PieceState::Lost}));

static_assert(kIs<int, decltype(LoosePiece::piece)>);
static_assert(kIs<Transform, decltype(LoosePiece::transform)>);
static_assert(inOrder({offsetof(LoosePiece, piece), offsetof(LoosePiece, transform)}));
static_assert(kTakes<LoosePiece, int, Transform>);

static_assert(kIs<BreakableId, decltype(BreakableLook::id)>);
static_assert(kIs<const BreakableSettings&, decltype(BreakableLook::settings)>);
static_assert(kIs<std::optional<Transform>, decltype(BreakableLook::transform)>);
static_assert(kIs<const Fracture*, decltype(BreakableLook::broken)>);
static_assert(kIs<std::span<const PieceState>, decltype(BreakableLook::states)>);
static_assert(kIs<std::span<const Vec3>, decltype(BreakableLook::colors)>);
static_assert(kIs<std::span<const LoosePiece>, decltype(BreakableLook::loose)>);
static_assert(kIs<int, decltype(BreakableLook::version)>);
static_assert(kTakes<BreakableLook, BreakableId, const BreakableSettings&, std::optional<Transform>, const Fracture*,
                     std::span<const PieceState>, std::span<const Vec3>, std::span<const LoosePiece>, int>);

// Joint.h
static_assert(kExists<JointId>);
static_assert(countsUp({JointType::Hinge, JointType::Slider, JointType::Spring, JointType::Rope, JointType::Ball,
                        JointType::Fixed}));

static_assert(kIs<JointType, decltype(JointSettings::type)>);
static_assert(kIs<BodyId, decltype(JointSettings::a)>);
static_assert(kIs<BodyId, decltype(JointSettings::b)>);
static_assert(kIs<Vec3, decltype(JointSettings::anchor)>);
static_assert(kIs<std::optional<Vec3>, decltype(JointSettings::anchorB)>);
static_assert(kIs<Vec3, decltype(JointSettings::axis)>);
static_assert(kIs<std::optional<float>, decltype(JointSettings::min)>);
static_assert(kIs<std::optional<float>, decltype(JointSettings::max)>);
static_assert(kIs<float, decltype(JointSettings::frequency)>);
static_assert(kIs<float, decltype(JointSettings::damping)>);
static_assert(kIs<float, decltype(JointSettings::friction)>);
static_assert(kIs<bool, decltype(JointSettings::collide)>);
static_assert(inOrder({offsetof(JointSettings, type), offsetof(JointSettings, a), offsetof(JointSettings, b),
                       offsetof(JointSettings, anchor), offsetof(JointSettings, anchorB), offsetof(JointSettings, axis),
                       offsetof(JointSettings, min), offsetof(JointSettings, max), offsetof(JointSettings, frequency),
                       offsetof(JointSettings, damping), offsetof(JointSettings, friction),
                       offsetof(JointSettings, collide)}));
static_assert(kTakes<JointSettings, JointType, BodyId, BodyId, Vec3, std::optional<Vec3>, Vec3, std::optional<float>,
                     std::optional<float>, float, float, float, bool>);
static_assert(countsUp({MotorMode::Off, MotorMode::Velocity, MotorMode::Position}));

static_assert(kIs<MotorMode, decltype(Motor::mode)>);
static_assert(kIs<float, decltype(Motor::target)>);
static_assert(kIs<float, decltype(Motor::maxForce)>);
static_assert(inOrder({offsetof(Motor, mode), offsetof(Motor, target), offsetof(Motor, maxForce)}));
static_assert(kTakes<Motor, MotorMode, float, float>);

static_assert(kIs<float, decltype(JointState::value)>);
static_assert(kIs<float, decltype(JointState::force)>);
static_assert(inOrder({offsetof(JointState, value), offsetof(JointState, force)}));
static_assert(kTakes<JointState, float, float>);

// Ledge.h
static_assert(countsUp({Traversal::Vault, Traversal::Climb}));

static_assert(kIs<Traversal, decltype(Ledge::kind)>);
static_assert(kIs<Vec3, decltype(Ledge::point)>);
static_assert(kIs<Vec3, decltype(Ledge::normal)>);
static_assert(kIs<float, decltype(Ledge::height)>);
static_assert(kIs<float, decltype(Ledge::depth)>);
static_assert(kIs<Vec3, decltype(Ledge::landing)>);
static_assert(kIs<BodyId, decltype(Ledge::body)>);
static_assert(inOrder({offsetof(Ledge, kind), offsetof(Ledge, point), offsetof(Ledge, normal), offsetof(Ledge, height),
                       offsetof(Ledge, depth), offsetof(Ledge, landing), offsetof(Ledge, body)}));
static_assert(kTakes<Ledge, Traversal, Vec3, Vec3, float, float, Vec3, BodyId>);

static_assert(kIs<Capsule, decltype(LedgeSearch::capsule)>);
static_assert(kIs<Vec3, decltype(LedgeSearch::direction)>);
static_assert(kIs<float, decltype(LedgeSearch::reach)>);
static_assert(kIs<float, decltype(LedgeSearch::minHeight)>);
static_assert(kIs<float, decltype(LedgeSearch::maxVaultHeight)>);
static_assert(kIs<float, decltype(LedgeSearch::maxVaultDepth)>);
static_assert(kIs<float, decltype(LedgeSearch::vaultClearance)>);
static_assert(kIs<float, decltype(LedgeSearch::maxClimbHeight)>);
static_assert(kIs<float, decltype(LedgeSearch::maxSlope)>);
static_assert(inOrder({offsetof(LedgeSearch, capsule), offsetof(LedgeSearch, direction), offsetof(LedgeSearch, reach),
                       offsetof(LedgeSearch, minHeight), offsetof(LedgeSearch, maxVaultHeight),
                       offsetof(LedgeSearch, maxVaultDepth), offsetof(LedgeSearch, vaultClearance),
                       offsetof(LedgeSearch, maxClimbHeight), offsetof(LedgeSearch, maxSlope)}));
static_assert(kTakes<LedgeSearch, Capsule, Vec3, float, float, float, float, float, float, float>);
static_assert(kIs<std::optional<Ledge>, decltype(findLedge(a<const RigidWorld&>(), a<const LedgeSearch&>()))>);

// Locomotion.h
static_assert(kIs<float, decltype(LocomotionSettings::radius)>);
static_assert(kIs<float, decltype(LocomotionSettings::height)>);
static_assert(kIs<float, decltype(LocomotionSettings::crouchHeight)>);
static_assert(kIs<float, decltype(LocomotionSettings::mass)>);
static_assert(kIs<float, decltype(LocomotionSettings::pushForce)>);
static_assert(kIs<float, decltype(LocomotionSettings::walkSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::runSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::sprintSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::crouchSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::swimSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::acceleration)>);
static_assert(kIs<float, decltype(LocomotionSettings::braking)>);
static_assert(kIs<float, decltype(LocomotionSettings::turnRate)>);
static_assert(kIs<float, decltype(LocomotionSettings::sprintTurnRate)>);
static_assert(kIs<float, decltype(LocomotionSettings::airTurnRate)>);
static_assert(kIs<float, decltype(LocomotionSettings::sharpTurn)>);
static_assert(kIs<float, decltype(LocomotionSettings::sharpTurnSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::reversalBand)>);
static_assert(kIs<float, decltype(LocomotionSettings::jumpSpeed)>);
static_assert(kIs<float, decltype(LocomotionSettings::airSteering)>);
static_assert(kIs<float, decltype(LocomotionSettings::coyoteTime)>);
static_assert(kIs<float, decltype(LocomotionSettings::jumpBuffer)>);
static_assert(kIs<float, decltype(LocomotionSettings::groundSnap)>);
static_assert(kIs<float, decltype(LocomotionSettings::stepHeight)>);
static_assert(kIs<float, decltype(LocomotionSettings::maxSlope)>);
static_assert(kIs<float, decltype(LocomotionSettings::maxVaultHeight)>);
static_assert(kIs<float, decltype(LocomotionSettings::maxVaultDepth)>);
static_assert(kIs<float, decltype(LocomotionSettings::vaultClearance)>);
static_assert(kIs<float, decltype(LocomotionSettings::minVaultTime)>);
static_assert(kIs<float, decltype(LocomotionSettings::maxVaultTime)>);
static_assert(kIs<float, decltype(LocomotionSettings::vaultSpeedKept)>);
static_assert(kIs<float, decltype(LocomotionSettings::climbHeight)>);
static_assert(kIs<float, decltype(LocomotionSettings::sprintClimbHeight)>);
static_assert(kIs<float, decltype(LocomotionSettings::airClimbHeight)>);
static_assert(kIs<float, decltype(LocomotionSettings::climbTime)>);
static_assert(kIs<float, decltype(LocomotionSettings::squareUpTime)>);
static_assert(kIs<float, decltype(LocomotionSettings::reach)>);
static_assert(kIs<float, decltype(LocomotionSettings::sprintReach)>);
static_assert(kIs<float, decltype(LocomotionSettings::airReach)>);
static_assert(inOrder({offsetof(LocomotionSettings, radius),
                       offsetof(LocomotionSettings, height),
                       offsetof(LocomotionSettings, crouchHeight),
                       offsetof(LocomotionSettings, mass),
                       offsetof(LocomotionSettings, pushForce),
                       offsetof(LocomotionSettings, walkSpeed),
                       offsetof(LocomotionSettings, runSpeed),
                       offsetof(LocomotionSettings, sprintSpeed),
                       offsetof(LocomotionSettings, crouchSpeed),
                       offsetof(LocomotionSettings, swimSpeed),
                       offsetof(LocomotionSettings, acceleration),
                       offsetof(LocomotionSettings, braking),
                       offsetof(LocomotionSettings, turnRate),
                       offsetof(LocomotionSettings, sprintTurnRate),
                       offsetof(LocomotionSettings, airTurnRate),
                       offsetof(LocomotionSettings, sharpTurn),
                       offsetof(LocomotionSettings, sharpTurnSpeed),
                       offsetof(LocomotionSettings, reversalBand),
                       offsetof(LocomotionSettings, jumpSpeed),
                       offsetof(LocomotionSettings, airSteering),
                       offsetof(LocomotionSettings, coyoteTime),
                       offsetof(LocomotionSettings, jumpBuffer),
                       offsetof(LocomotionSettings, groundSnap),
                       offsetof(LocomotionSettings, stepHeight),
                       offsetof(LocomotionSettings, maxSlope),
                       offsetof(LocomotionSettings, maxVaultHeight),
                       offsetof(LocomotionSettings, maxVaultDepth),
                       offsetof(LocomotionSettings, vaultClearance),
                       offsetof(LocomotionSettings, minVaultTime),
                       offsetof(LocomotionSettings, maxVaultTime),
                       offsetof(LocomotionSettings, vaultSpeedKept),
                       offsetof(LocomotionSettings, climbHeight),
                       offsetof(LocomotionSettings, sprintClimbHeight),
                       offsetof(LocomotionSettings, airClimbHeight),
                       offsetof(LocomotionSettings, climbTime),
                       offsetof(LocomotionSettings, squareUpTime),
                       offsetof(LocomotionSettings, reach),
                       offsetof(LocomotionSettings, sprintReach),
                       offsetof(LocomotionSettings, airReach)}));
static_assert(kTakes<LocomotionSettings, float, float, float, float, float, float, float, float, float, float, float,
                     float, float, float, float, float, float, float, float, float, float, float, float, float, float,
                     float, float, float, float, float, float, float, float, float, float, float, float, float, float>);
static_assert(countsUp({Pace::Walk, Pace::Run, Pace::Sprint}));

static_assert(kIs<Vec3, decltype(LocomotionInput::move)>);
static_assert(kIs<Pace, decltype(LocomotionInput::pace)>);
static_assert(kIs<bool, decltype(LocomotionInput::crouch)>);
static_assert(kIs<bool, decltype(LocomotionInput::jump)>);
static_assert(kIs<std::optional<float>, decltype(LocomotionInput::facing)>);
static_assert(kIs<std::optional<float>, decltype(LocomotionInput::water)>);
static_assert(inOrder({offsetof(LocomotionInput, move), offsetof(LocomotionInput, pace),
                       offsetof(LocomotionInput, crouch), offsetof(LocomotionInput, jump),
                       offsetof(LocomotionInput, facing), offsetof(LocomotionInput, water)}));
static_assert(kTakes<LocomotionInput, Vec3, Pace, bool, bool, std::optional<float>, std::optional<float>>);
static_assert(countsUp({LocomotionState::Grounded, LocomotionState::Airborne, LocomotionState::Vaulting,
                        LocomotionState::Climbing}));

static_assert(kIs<LocomotionState, decltype(LocomotionPose::state)>);
static_assert(kIs<bool, decltype(LocomotionPose::crouching)>);
static_assert(kIs<bool, decltype(LocomotionPose::swimming)>);
static_assert(kIs<Vec3, decltype(LocomotionPose::position)>);
static_assert(kIs<Vec3, decltype(LocomotionPose::previousPosition)>);
static_assert(kIs<float, decltype(LocomotionPose::yaw)>);
static_assert(kIs<float, decltype(LocomotionPose::previousYaw)>);
static_assert(kIs<float, decltype(LocomotionPose::smoothHeight)>);
static_assert(kIs<float, decltype(LocomotionPose::previousSmoothHeight)>);
static_assert(kIs<Vec3, decltype(LocomotionPose::velocity)>);
static_assert(kIs<Vec3, decltype(LocomotionPose::groundNormal)>);
static_assert(kIs<float, decltype(LocomotionPose::progress)>);
static_assert(kIs<float, decltype(LocomotionPose::previousProgress)>);
static_assert(kIs<float, decltype(LocomotionPose::duration)>);
static_assert(kIs<Ledge, decltype(LocomotionPose::ledge)>);
static_assert(inOrder({offsetof(LocomotionPose, state), offsetof(LocomotionPose, crouching),
                       offsetof(LocomotionPose, swimming), offsetof(LocomotionPose, position),
                       offsetof(LocomotionPose, previousPosition), offsetof(LocomotionPose, yaw),
                       offsetof(LocomotionPose, previousYaw), offsetof(LocomotionPose, smoothHeight),
                       offsetof(LocomotionPose, previousSmoothHeight), offsetof(LocomotionPose, velocity),
                       offsetof(LocomotionPose, groundNormal), offsetof(LocomotionPose, progress),
                       offsetof(LocomotionPose, previousProgress), offsetof(LocomotionPose, duration),
                       offsetof(LocomotionPose, ledge)}));
static_assert(kTakes<LocomotionPose, LocomotionState, bool, bool, Vec3, Vec3, float, float, float, float, Vec3, Vec3,
                     float, float, float, Ledge>);
static_assert(kIs<Vec3, decltype(a<const LocomotionPose&>().drawnPosition(a<float>()))>);
static_assert(kIs<float, decltype(a<const LocomotionPose&>().drawnYaw(a<float>()))>);

static_assert(kIs<LocomotionEvent::Kind, decltype(LocomotionEvent::kind)>);
static_assert(kIs<Vec3, decltype(LocomotionEvent::position)>);
static_assert(kIs<float, decltype(LocomotionEvent::speed)>);
static_assert(inOrder({offsetof(LocomotionEvent, kind), offsetof(LocomotionEvent, position),
                       offsetof(LocomotionEvent, speed)}));
static_assert(kTakes<LocomotionEvent, LocomotionEvent::Kind, Vec3, float>);
static_assert(countsUp({LocomotionEvent::Kind::Jumped, LocomotionEvent::Kind::Landed, LocomotionEvent::Kind::Vaulted,
                        LocomotionEvent::Kind::Climbed}));

static_assert(kIs<Result<Locomotion>, decltype(Locomotion::create(a<RigidWorld&>(), a<Vec3>()))>);
static_assert(kIs<Result<Locomotion>, decltype(Locomotion::create(a<RigidWorld&>(), a<Vec3>(), a<float>(),
                                                                  a<const LocomotionSettings&>()))>);
static_assert(kIs<Locomotion, decltype(Locomotion(a<Locomotion&&>()))>);
static_assert(kIs<Locomotion&, decltype(a<Locomotion&>().operator=(a<Locomotion&&>()))>);
static_assert(kIs<void, decltype(a<Locomotion&>().tick())>);
static_assert(kIs<void, decltype(a<Locomotion&>().tick(a<const LocomotionInput&>()))>);
static_assert(kIs<Result<>, decltype(a<Locomotion&>().teleport(a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<Locomotion&>().teleport(a<Vec3>(), a<std::optional<float>>()))>);
static_assert(kIs<Result<>, decltype(a<Locomotion&>().launch(a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<Locomotion&>().setSpeeds(a<float>(), a<float>(), a<float>(), a<float>()))>);
static_assert(kIs<const LocomotionPose&, decltype(a<const Locomotion&>().pose())>);
static_assert(kIs<const LocomotionSettings&, decltype(a<const Locomotion&>().settings())>);
static_assert(kIs<const std::optional<Ledge>&, decltype(a<const Locomotion&>().ledgeAhead())>);
static_assert(kIs<std::span<const LocomotionEvent>, decltype(a<const Locomotion&>().events())>);
static_assert(kIs<int, decltype(a<const Locomotion&>().vaultCount())>);
static_assert(kIs<int, decltype(a<const Locomotion&>().climbCount())>);
static_assert(kIs<BodyId, decltype(a<const Locomotion&>().body())>);
static_assert(kIs<BodyId, decltype(a<const Locomotion&>().ground())>);
static_assert(kIs<void, decltype(a<const Locomotion&>().hashState(a<StateHash&>()))>);

// RigidWorld.h
static_assert(kIs<Vec3, decltype(RigidWorldSettings::gravity)>);
static_assert(kIs<int, decltype(RigidWorldSettings::maxBodies)>);
static_assert(kIs<int, decltype(RigidWorldSettings::maxContacts)>);
static_assert(kIs<int, decltype(RigidWorldSettings::threads)>);
static_assert(inOrder({offsetof(RigidWorldSettings, gravity), offsetof(RigidWorldSettings, maxBodies),
                       offsetof(RigidWorldSettings, maxContacts), offsetof(RigidWorldSettings, threads)}));
static_assert(kTakes<RigidWorldSettings, Vec3, int, int, int>);

static_assert(kIs<Vec3, decltype(WaterPlane::point)>);
static_assert(kIs<Vec3, decltype(WaterPlane::normal)>);
static_assert(kIs<Vec3, decltype(WaterPlane::velocity)>);
static_assert(kIs<float, decltype(WaterPlane::density)>);
static_assert(inOrder({offsetof(WaterPlane, point), offsetof(WaterPlane, normal), offsetof(WaterPlane, velocity),
                       offsetof(WaterPlane, density)}));
static_assert(kTakes<WaterPlane, Vec3, Vec3, Vec3, float>);

static_assert(kIs<RigidWorld, decltype(RigidWorld())>);
static_assert(kIs<RigidWorld, decltype(RigidWorld(a<const RigidWorldSettings&>()))>);
static_assert(kIs<RigidWorld, decltype(RigidWorld(a<RigidWorld&&>()))>);
static_assert(kIs<Result<BodyId>, decltype(a<RigidWorld&>().add(a<const BodySettings&>()))>);
static_assert(kIs<Result<std::vector<BodyId>>, decltype(a<RigidWorld&>().addAll(a<std::span<const BodySettings>>()))>);
static_assert(kIs<void, decltype(a<RigidWorld&>().remove(a<BodyId>()))>);
static_assert(kIs<void, decltype(a<RigidWorld&>().removeAll(a<std::span<const BodyId>>()))>);
static_assert(kIs<std::optional<BodyState>, decltype(a<const RigidWorld&>().body(a<BodyId>()))>);
static_assert(kIs<std::size_t, decltype(a<const RigidWorld&>().bodyCount())>);
static_assert(kIs<std::vector<BodyId>, decltype(a<const RigidWorld&>().dynamicBodiesBelow(a<float>()))>);
static_assert(kIs<std::uint64_t, decltype(a<const RigidWorld&>().staticVersion())>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().teleport(a<BodyId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().teleport(a<BodyId>(), a<Vec3>(), a<Quat>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().moveTo(a<BodyId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().moveTo(a<BodyId>(), a<Vec3>(), a<Quat>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().setVelocity(a<BodyId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().setSpin(a<BodyId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().addImpulse(a<BodyId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().addImpulse(a<BodyId>(), a<Vec3>(), a<std::optional<Vec3>>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().addForce(a<BodyId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().addForce(a<BodyId>(), a<Vec3>(), a<std::optional<Vec3>>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().addBuoyancy(a<BodyId>(), a<const WaterPlane&>()))>);
static_assert(kIs<Result<JointId>, decltype(a<RigidWorld&>().addJoint(a<const JointSettings&>()))>);
static_assert(kIs<void, decltype(a<RigidWorld&>().removeJoint(a<JointId>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().setMotor(a<JointId>(), a<const Motor&>()))>);
static_assert(kIs<std::optional<JointState>, decltype(a<const RigidWorld&>().joint(a<JointId>()))>);
static_assert(kIs<Result<>, decltype(a<RigidWorld&>().step())>);
static_assert(kIs<std::span<const Contact>, decltype(a<const RigidWorld&>().contacts())>);
static_assert(kIs<std::optional<BodyHit>, decltype(a<const RigidWorld&>().castRay(a<const Ray&>()))>);
static_assert(
    kIs<std::optional<BodyHit>, decltype(a<const RigidWorld&>().castRay(a<const Ray&>(), a<const BodyFilter&>()))>);
static_assert(kIs<std::optional<BodyHit>, decltype(a<const RigidWorld&>().castSphere(a<const Ray&>(), a<float>()))>);
static_assert(kIs<std::optional<BodyHit>,
                  decltype(a<const RigidWorld&>().castSphere(a<const Ray&>(), a<float>(), a<const BodyFilter&>()))>);
static_assert(
    kIs<std::optional<BodyHit>, decltype(a<const RigidWorld&>().castCapsule(a<const Capsule&>(), a<Vec3>()))>);
static_assert(kIs<std::optional<BodyHit>, decltype(a<const RigidWorld&>().castCapsule(a<const Capsule&>(), a<Vec3>(),
                                                                                      a<const BodyFilter&>()))>);
static_assert(kIs<std::vector<BodyId>, decltype(a<const RigidWorld&>().overlapSphere(a<Vec3>(), a<float>()))>);
static_assert(kIs<std::vector<BodyId>,
                  decltype(a<const RigidWorld&>().overlapSphere(a<Vec3>(), a<float>(), a<const BodyFilter&>()))>);
static_assert(kIs<std::vector<BodyId>, decltype(a<const RigidWorld&>().overlapCapsule(a<const Capsule&>()))>);
static_assert(kIs<std::vector<BodyId>,
                  decltype(a<const RigidWorld&>().overlapCapsule(a<const Capsule&>(), a<const BodyFilter&>()))>);
static_assert(kIs<std::vector<BodyId>, decltype(a<const RigidWorld&>().overlapBox(a<Vec3>(), a<Vec3>()))>);
static_assert(kIs<std::vector<BodyId>, decltype(a<const RigidWorld&>().overlapBox(a<Vec3>(), a<Vec3>(), a<Quat>(),
                                                                                  a<const BodyFilter&>()))>);
static_assert(kIs<RayCaster, decltype(a<const RigidWorld&>().rayCaster())>);
static_assert(kIs<RayCaster, decltype(a<const RigidWorld&>().rayCaster(a<const BodyFilter&>()))>);
static_assert(kIs<SphereCaster, decltype(a<const RigidWorld&>().sphereCaster())>);
static_assert(kIs<SphereCaster, decltype(a<const RigidWorld&>().sphereCaster(a<const BodyFilter&>()))>);
static_assert(kIs<void, decltype(a<const RigidWorld&>().hashState(a<StateHash&>()))>);

// StaticGeometry.h
static_assert(kIs<Result<StaticGeometry>, decltype(StaticGeometry::build(a<const TriangleMesh&>()))>);
static_assert(
    kIs<Result<StaticGeometry>, decltype(StaticGeometry::build(a<const TriangleMesh&>(), a<const TriangleMesh&>()))>);
static_assert(kIs<std::optional<RayHit>, decltype(a<const StaticGeometry&>().castRay(a<const Ray&>()))>);
static_assert(kIs<std::optional<RayHit>, decltype(a<const StaticGeometry&>().castSphere(a<const Ray&>(), a<float>()))>);
static_assert(kIs<RayCaster, decltype(a<const StaticGeometry&>().rayCaster())>);
static_assert(kIs<SphereCaster, decltype(a<const StaticGeometry&>().sphereCaster())>);

} // namespace kke::released
