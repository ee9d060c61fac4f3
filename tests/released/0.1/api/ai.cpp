// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/ai/Agent.h>
#include <kke/ai/AgentPose.h>
#include <kke/ai/AiAction.h>
#include <kke/ai/AiWorld.h>
#include <kke/ai/Explanation.h>
#include <kke/ai/Lessons.h>
#include <kke/ai/Order.h>
#include <kke/ai/Species.h>

namespace kke::released {

// Agent.h
static_assert(kExists<AgentId>);
static_assert(kExists<PlaceId>);

static_assert(kIs<std::string_view, decltype(AgentSettings::species)>);
static_assert(kIs<Vec3, decltype(AgentSettings::position)>);
static_assert(kIs<float, decltype(AgentSettings::yaw)>);
static_assert(kIs<std::optional<Vec3>, decltype(AgentSettings::home)>);
static_assert(inOrder({offsetof(AgentSettings, species), offsetof(AgentSettings, position),
                       offsetof(AgentSettings, yaw), offsetof(AgentSettings, home)}));
static_assert(kTakes<AgentSettings, std::string_view, Vec3, float, std::optional<Vec3>>);

static_assert(kIs<std::string_view, decltype(Place::kind)>);
static_assert(kIs<Vec3, decltype(Place::position)>);
static_assert(kIs<float, decltype(Place::radius)>);
static_assert(inOrder({offsetof(Place, kind), offsetof(Place, position), offsetof(Place, radius)}));
static_assert(kTakes<Place, std::string_view, Vec3, float>);

static_assert(kIs<Vec3, decltype(Noise::position)>);
static_assert(kIs<float, decltype(Noise::loudness)>);
static_assert(kIs<AgentId, decltype(Noise::source)>);
static_assert(kIs<bool, decltype(Noise::frightening)>);
static_assert(inOrder({offsetof(Noise, position), offsetof(Noise, loudness), offsetof(Noise, source),
                       offsetof(Noise, frightening)}));
static_assert(kTakes<Noise, Vec3, float, AgentId, bool>);

static_assert(kIs<AgentId, decltype(AgentView::id)>);
static_assert(kIs<std::string_view, decltype(AgentView::species)>);
static_assert(kIs<bool, decltype(AgentView::actor)>);
static_assert(kIs<Vec3, decltype(AgentView::position)>);
static_assert(kIs<Vec3, decltype(AgentView::previousPosition)>);
static_assert(kIs<float, decltype(AgentView::yaw)>);
static_assert(kIs<float, decltype(AgentView::previousYaw)>);
static_assert(kIs<Vec3, decltype(AgentView::velocity)>);
static_assert(kIs<std::string_view, decltype(AgentView::action)>);
static_assert(kIs<Behavior, decltype(AgentView::behavior)>);
static_assert(kIs<float, decltype(AgentView::score)>);
static_assert(kIs<std::string_view, decltype(AgentView::anim)>);
static_assert(kIs<float, decltype(AgentView::fear)>);
static_assert(kIs<std::span<const float>, decltype(AgentView::needs)>);
static_assert(kIs<AgentId, decltype(AgentView::focus)>);
static_assert(kIs<std::optional<Vec3>, decltype(AgentView::lookAt)>);
static_assert(inOrder({offsetof(AgentView, id), offsetof(AgentView, species), offsetof(AgentView, actor),
                       offsetof(AgentView, position), offsetof(AgentView, previousPosition), offsetof(AgentView, yaw),
                       offsetof(AgentView, previousYaw), offsetof(AgentView, velocity), offsetof(AgentView, action),
                       offsetof(AgentView, behavior), offsetof(AgentView, score), offsetof(AgentView, anim),
                       offsetof(AgentView, fear), offsetof(AgentView, needs), offsetof(AgentView, focus),
                       offsetof(AgentView, lookAt)}));
static_assert(kTakes<AgentView, AgentId, std::string_view, bool, Vec3, Vec3, float, float, Vec3, std::string_view,
                     Behavior, float, std::string_view, float, std::span<const float>, AgentId, std::optional<Vec3>>);

static_assert(kIs<AiEvent::Kind, decltype(AiEvent::kind)>);
static_assert(kIs<Behavior, decltype(AiEvent::behavior)>);
static_assert(kIs<std::uint16_t, decltype(AiEvent::noise)>);
static_assert(kIs<AgentId, decltype(AiEvent::agent)>);
static_assert(kIs<AgentId, decltype(AiEvent::other)>);
static_assert(inOrder({offsetof(AiEvent, kind), offsetof(AiEvent, behavior), offsetof(AiEvent, noise),
                       offsetof(AiEvent, agent), offsetof(AiEvent, other)}));
static_assert(kTakes<AiEvent, AiEvent::Kind, Behavior, std::uint16_t, AgentId, AgentId>);
static_assert(countsUp({AiEvent::Kind::Spotted, AiEvent::Kind::Lost, AiEvent::Kind::Heard, AiEvent::Kind::Scared,
                        AiEvent::Kind::Calmed, AiEvent::Kind::Attack, AiEvent::Kind::Arrived,
                        AiEvent::Kind::ActionChanged, AiEvent::Kind::GaveUp}));

// AgentPose.h
static_assert(kExists<decltype(kAgentAnims)>);

static_assert(kIs<AgentId, decltype(AgentPose::id)>);
static_assert(kIs<Vec3, decltype(AgentPose::position)>);
static_assert(kIs<Vec2, decltype(AgentPose::heading)>);
static_assert(kIs<float, decltype(AgentPose::speed)>);
static_assert(kIs<std::uint8_t, decltype(AgentPose::anim)>);
static_assert(inOrder({offsetof(AgentPose, id), offsetof(AgentPose, position), offsetof(AgentPose, heading),
                       offsetof(AgentPose, speed), offsetof(AgentPose, anim)}));
static_assert(kTakes<AgentPose, AgentId, Vec3, Vec2, float, std::uint8_t>);

// AiAction.h
static_assert(countsUp({Behavior::Idle, Behavior::Watch, Behavior::Wander, Behavior::Graze, Behavior::Drink,
                        Behavior::Rest, Behavior::Flee, Behavior::Fight, Behavior::Hunt, Behavior::Investigate,
                        Behavior::Regroup, Behavior::GoTo, Behavior::Follow, Behavior::Attack, Behavior::Hold,
                        Behavior::Interact}));
static_assert(kIs<std::string_view, decltype(behaviorName(a<Behavior>()))>);

static_assert(kIs<ResponseCurve::Shape, decltype(ResponseCurve::shape)>);
static_assert(kIs<float, decltype(ResponseCurve::m)>);
static_assert(kIs<float, decltype(ResponseCurve::k)>);
static_assert(kIs<float, decltype(ResponseCurve::c)>);
static_assert(kIs<float, decltype(ResponseCurve::b)>);
static_assert(kIs<bool, decltype(ResponseCurve::invert)>);
static_assert(inOrder({offsetof(ResponseCurve, shape), offsetof(ResponseCurve, m), offsetof(ResponseCurve, k),
                       offsetof(ResponseCurve, c), offsetof(ResponseCurve, b), offsetof(ResponseCurve, invert)}));
static_assert(kTakes<ResponseCurve, ResponseCurve::Shape, float, float, float, float, bool>);
static_assert(countsUp({ResponseCurve::Shape::Linear, ResponseCurve::Shape::Quadratic, ResponseCurve::Shape::Logistic,
                        ResponseCurve::Shape::Logit, ResponseCurve::Shape::Step, ResponseCurve::Shape::Constant}));
static_assert(kIs<ResponseCurve, decltype(ResponseCurve::inverse())>);
static_assert(kIs<ResponseCurve, decltype(ResponseCurve::step())>);
static_assert(kIs<ResponseCurve, decltype(ResponseCurve::step(a<float>()))>);
static_assert(kIs<ResponseCurve, decltype(ResponseCurve::logistic())>);
static_assert(kIs<ResponseCurve, decltype(ResponseCurve::logistic(a<float>(), a<float>()))>);
static_assert(kIs<float, decltype(a<const ResponseCurve&>().operator()(a<float>()))>);

static_assert(kIs<std::string, decltype(Consideration::input)>);
static_assert(kIs<ResponseCurve, decltype(Consideration::curve)>);
static_assert(inOrder({offsetof(Consideration, input), offsetof(Consideration, curve)}));
static_assert(kTakes<Consideration, std::string, ResponseCurve>);

static_assert(kIs<std::string, decltype(AiAction::name)>);
static_assert(kIs<Behavior, decltype(AiAction::behavior)>);
static_assert(kIs<float, decltype(AiAction::weight)>);
static_assert(kIs<float, decltype(AiAction::momentum)>);
static_assert(kIs<float, decltype(AiAction::cooldown)>);
static_assert(kIs<std::vector<Consideration>, decltype(AiAction::considerations)>);
static_assert(inOrder({offsetof(AiAction, name), offsetof(AiAction, behavior), offsetof(AiAction, weight),
                       offsetof(AiAction, momentum), offsetof(AiAction, cooldown),
                       offsetof(AiAction, considerations)}));
static_assert(kTakes<AiAction, std::string, Behavior, float, float, float, std::vector<Consideration>>);

// AiWorld.h
static_assert(kIs<std::uint64_t, decltype(AiWorldSettings::seed)>);
static_assert(kIs<const NavMesh*, decltype(AiWorldSettings::navMesh)>);
static_assert(kIs<RayCaster, decltype(AiWorldSettings::rayCaster)>);
static_assert(kIs<int, decltype(AiWorldSettings::pathWorkPerTick)>);
static_assert(inOrder({offsetof(AiWorldSettings, seed), offsetof(AiWorldSettings, navMesh),
                       offsetof(AiWorldSettings, rayCaster), offsetof(AiWorldSettings, pathWorkPerTick)}));
static_assert(kTakes<AiWorldSettings, std::uint64_t, const NavMesh*, RayCaster, int>);

static_assert(kIs<AiWorld, decltype(AiWorld(a<Workers&>()))>);
static_assert(kIs<AiWorld, decltype(AiWorld(a<Workers&>(), a<AiWorldSettings>()))>);
static_assert(kIs<AiWorld, decltype(AiWorld(a<AiWorld&&>()))>);
static_assert(kIs<AiWorld&, decltype(a<AiWorld&>().operator=(a<AiWorld&&>()))>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().defineSpecies(a<const Species&>()))>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().loadSpecies(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<const Species*, decltype(a<const AiWorld&>().species(a<std::string_view>()))>);
static_assert(kIs<std::vector<std::string_view>, decltype(a<const AiWorld&>().speciesIds())>);
static_assert(kIs<void, decltype(a<AiWorld&>().setNavMesh(a<const NavMesh*>()))>);
static_assert(kIs<Result<AgentId>, decltype(a<AiWorld&>().spawn(a<const AgentSettings&>()))>);
static_assert(kIs<Result<AgentId>, decltype(a<AiWorld&>().addActor(a<const AgentSettings&>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().remove(a<AgentId>()))>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().setActorSpecies(a<AgentId>(), a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setTransform(a<AgentId>(), a<Vec3>(), a<Vec3>(), a<float>()))>);
static_assert(kIs<bool, decltype(a<AiWorld&>().setHome(a<AgentId>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setSize(a<AgentId>(), a<float>()))>);
static_assert(kIs<Vec3, decltype(a<const AiWorld&>().keepClear(a<AgentId>(), a<Vec3>()))>);
static_assert(kIs<Result<PlaceId>, decltype(a<AiWorld&>().addPlace(a<const Place&>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().removePlace(a<PlaceId>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().makeNoise(a<const Noise&>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setWind(a<Vec2>()))>);
static_assert(kIs<bool, decltype(a<AiWorld&>().setNeed(a<AgentId>(), a<std::string_view>(), a<float>()))>);
static_assert(
    kIs<bool, decltype(a<AiWorld&>().setInput(a<AgentId>(), a<std::string_view>(), a<std::optional<float>>()))>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().give(a<AgentId>(), a<const Order&>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().dismiss(a<AgentId>()))>);
static_assert(kIs<std::optional<Order>, decltype(a<const AiWorld&>().order(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setTeam(a<AgentId>(), a<int>()))>);
static_assert(kIs<int, decltype(a<const AiWorld&>().team(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setAttitude(a<AgentId>(), a<AgentId>(), a<std::optional<Attitude>>()))>);
static_assert(kIs<std::optional<Attitude>, decltype(a<const AiWorld&>().attitude(a<AgentId>(), a<AgentId>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setTemperament(a<AgentId>(), a<std::optional<Temperament>>()))>);
static_assert(kIs<std::optional<Temperament>, decltype(a<const AiWorld&>().temperament(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().setDriven(a<AgentId>(), a<bool>()))>);
static_assert(kIs<std::optional<Steering>, decltype(a<const AiWorld&>().steering(a<AgentId>()))>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().teach(a<AgentId>(), a<std::string_view>()))>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().teach(a<AgentId>(), a<std::string_view>(), a<AgentId>()))>);
static_assert(kIs<Result<Learning>, decltype(a<AiWorld&>().learn(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().unlearn(a<std::string_view>()))>);
static_assert(kIs<Learning, decltype(a<const AiWorld&>().learning(a<std::string_view>()))>);
static_assert(kIs<std::span<const Lessons>, decltype(a<const AiWorld&>().lessons())>);
static_assert(kIs<Result<>, decltype(a<AiWorld&>().setLessons(a<std::vector<Lessons>>()))>);
static_assert(kIs<void, decltype(a<AiWorld&>().tick())>);
static_assert(kIs<std::span<const AiEvent>, decltype(a<const AiWorld&>().events())>);
static_assert(kIs<std::span<const Noise>, decltype(a<const AiWorld&>().noises())>);
static_assert(kIs<std::span<const AgentId>, decltype(a<const AiWorld&>().agents())>);
static_assert(kIs<void, decltype(a<const AiWorld&>().poses(a<float>(), a<std::vector<AgentPose>&>()))>);
static_assert(kIs<std::optional<AgentView>, decltype(a<const AiWorld&>().view(a<AgentId>()))>);
static_assert(kIs<std::optional<float>, decltype(a<const AiWorld&>().need(a<AgentId>(), a<std::string_view>()))>);
static_assert(kIs<float, decltype(a<const AiWorld&>().awareness(a<AgentId>(), a<AgentId>()))>);
static_assert(kIs<std::string, decltype(a<const AiWorld&>().describe(a<AgentId>()))>);
static_assert(kIs<std::optional<Explanation>, decltype(a<const AiWorld&>().explain(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<const AiWorld&>().hashState(a<StateHash&>()))>);

// Explanation.h
static_assert(kIs<std::vector<Explanation::Option>, decltype(Explanation::options)>);
static_assert(kIs<std::vector<Explanation::Known>, decltype(Explanation::known)>);
static_assert(kIs<float, decltype(Explanation::sightRange)>);
static_assert(kIs<float, decltype(Explanation::fov)>);
static_assert(kIs<float, decltype(Explanation::touchRange)>);
static_assert(kIs<float, decltype(Explanation::hearingRange)>);
static_assert(kIs<float, decltype(Explanation::smellRange)>);
static_assert(kIs<std::optional<Vec3>, decltype(Explanation::goal)>);
static_assert(kIs<std::vector<Vec3>, decltype(Explanation::path)>);
static_assert(kIs<bool, decltype(Explanation::waitingForPath)>);
static_assert(kIs<bool, decltype(Explanation::fallsShort)>);
static_assert(inOrder({offsetof(Explanation, options), offsetof(Explanation, known), offsetof(Explanation, sightRange),
                       offsetof(Explanation, fov), offsetof(Explanation, touchRange),
                       offsetof(Explanation, hearingRange), offsetof(Explanation, smellRange),
                       offsetof(Explanation, goal), offsetof(Explanation, path), offsetof(Explanation, waitingForPath),
                       offsetof(Explanation, fallsShort)}));
static_assert(kTakes<Explanation, std::vector<Explanation::Option>, std::vector<Explanation::Known>, float, float,
                     float, float, float, std::optional<Vec3>, std::vector<Vec3>, bool, bool>);

static_assert(kIs<std::string, decltype(Explanation::Reason::input)>);
static_assert(kIs<float, decltype(Explanation::Reason::value)>);
static_assert(kIs<float, decltype(Explanation::Reason::score)>);
static_assert(inOrder({offsetof(Explanation::Reason, input), offsetof(Explanation::Reason, value),
                       offsetof(Explanation::Reason, score)}));
static_assert(kTakes<Explanation::Reason, std::string, float, float>);

static_assert(kIs<std::string, decltype(Explanation::Option::name)>);
static_assert(kIs<Behavior, decltype(Explanation::Option::behavior)>);
static_assert(kIs<Explanation::Option::State, decltype(Explanation::Option::state)>);
static_assert(kIs<float, decltype(Explanation::Option::score)>);
static_assert(kIs<std::vector<Explanation::Reason>, decltype(Explanation::Option::reasons)>);
static_assert(inOrder({offsetof(Explanation::Option, name), offsetof(Explanation::Option, behavior),
                       offsetof(Explanation::Option, state), offsetof(Explanation::Option, score),
                       offsetof(Explanation::Option, reasons)}));
static_assert(kTakes<Explanation::Option, std::string, Behavior, Explanation::Option::State, float,
                     std::vector<Explanation::Reason>>);
static_assert(countsUp({Explanation::Option::State::Ready, Explanation::Option::State::Running,
                        Explanation::Option::State::Impossible, Explanation::Option::State::CoolingDown}));

static_assert(kIs<AgentId, decltype(Explanation::Known::who)>);
static_assert(kIs<Vec3, decltype(Explanation::Known::position)>);
static_assert(kIs<Attitude, decltype(Explanation::Known::attitude)>);
static_assert(kIs<float, decltype(Explanation::Known::awareness)>);
static_assert(kIs<bool, decltype(Explanation::Known::spotted)>);
static_assert(kIs<float, decltype(Explanation::Known::secondsAgo)>);
static_assert(inOrder({offsetof(Explanation::Known, who), offsetof(Explanation::Known, position),
                       offsetof(Explanation::Known, attitude), offsetof(Explanation::Known, awareness),
                       offsetof(Explanation::Known, spotted), offsetof(Explanation::Known, secondsAgo)}));
static_assert(kTakes<Explanation::Known, AgentId, Vec3, Attitude, float, bool, float>);

// Lessons.h
static_assert(kExists<decltype(kMaxExamples)>);

static_assert(kIs<std::string, decltype(LessonExample::action)>);
static_assert(kIs<std::string, decltype(LessonExample::about)>);
static_assert(kIs<float, decltype(LessonExample::distance)>);
static_assert(kIs<float, decltype(LessonExample::menace)>);
static_assert(kIs<float, decltype(LessonExample::noise)>);
static_assert(kIs<float, decltype(LessonExample::danger)>);
static_assert(kIs<std::map<std::string, float>, decltype(LessonExample::inputs)>);
static_assert(kIs<Value, decltype(LessonExample::unknownKeys)>);
static_assert(inOrder({offsetof(LessonExample, action), offsetof(LessonExample, about),
                       offsetof(LessonExample, distance), offsetof(LessonExample, menace),
                       offsetof(LessonExample, noise), offsetof(LessonExample, danger), offsetof(LessonExample, inputs),
                       offsetof(LessonExample, unknownKeys)}));
static_assert(
    kTakes<LessonExample, std::string, std::string, float, float, float, float, std::map<std::string, float>, Value>);

static_assert(kIs<std::string, decltype(Lessons::species)>);
static_assert(kIs<std::vector<LessonExample>, decltype(Lessons::examples)>);
static_assert(kIs<std::uint32_t, decltype(Lessons::learnt)>);
static_assert(kIs<Value, decltype(Lessons::unknownKeys)>);
static_assert(inOrder({offsetof(Lessons, species), offsetof(Lessons, examples), offsetof(Lessons, learnt),
                       offsetof(Lessons, unknownKeys)}));
static_assert(kTakes<Lessons, std::string, std::vector<LessonExample>, std::uint32_t, Value>);

static_assert(kIs<std::vector<Lessons>, decltype(LessonsFile::lessons)>);
static_assert(kIs<Value, decltype(LessonsFile::unknownKeys)>);
static_assert(inOrder({offsetof(LessonsFile, lessons), offsetof(LessonsFile, unknownKeys)}));
static_assert(kTakes<LessonsFile, std::vector<Lessons>, Value>);

static_assert(kIs<int, decltype(Learning::examples)>);
static_assert(kIs<int, decltype(Learning::waiting)>);
static_assert(kIs<int, decltype(Learning::unusable)>);
static_assert(kIs<float, decltype(Learning::accuracy)>);
static_assert(kIs<std::optional<float>, decltype(Learning::heldOutAccuracy)>);
static_assert(inOrder({offsetof(Learning, examples), offsetof(Learning, waiting), offsetof(Learning, unusable),
                       offsetof(Learning, accuracy), offsetof(Learning, heldOutAccuracy)}));
static_assert(kTakes<Learning, int, int, int, float, std::optional<float>>);
static_assert(kIs<Result<>, decltype(checkLessons(a<std::span<const Lessons>>()))>);
static_assert(kIs<Value, decltype(writeLessons(a<std::span<const Lessons>>()))>);
static_assert(kIs<Value, decltype(writeLessons(a<std::span<const Lessons>>(), a<const Value&>()))>);
static_assert(kIs<Result<LessonsFile>, decltype(readLessons(a<const DataFile&>(), a<Log&>()))>);

// Order.h
static_assert(countsUp({Attitude::Ignore, Attitude::Friendly, Attitude::Curious, Attitude::Fear, Attitude::Hostile,
                        Attitude::Hunt}));

static_assert(kIs<Order::Kind, decltype(Order::kind)>);
static_assert(kIs<AgentId, decltype(Order::target)>);
static_assert(kIs<std::optional<Vec3>, decltype(Order::position)>);
static_assert(kIs<float, decltype(Order::distance)>);
static_assert(kIs<bool, decltype(Order::run)>);
static_assert(inOrder({offsetof(Order, kind), offsetof(Order, target), offsetof(Order, position),
                       offsetof(Order, distance), offsetof(Order, run)}));
static_assert(kTakes<Order, Order::Kind, AgentId, std::optional<Vec3>, float, bool>);
static_assert(countsUp({Order::Kind::GoTo, Order::Kind::Follow, Order::Kind::Attack, Order::Kind::Hold,
                        Order::Kind::Flee, Order::Kind::Fetch}));
static_assert(kIs<Order, decltype(Order::goTo(a<Vec3>()))>);
static_assert(kIs<Order, decltype(Order::goTo(a<Vec3>(), a<bool>()))>);
static_assert(kIs<Order, decltype(Order::follow(a<AgentId>()))>);
static_assert(kIs<Order, decltype(Order::follow(a<AgentId>(), a<float>()))>);
static_assert(kIs<Order, decltype(Order::attack(a<AgentId>()))>);
static_assert(kIs<Order, decltype(Order::hold())>);
static_assert(kIs<Order, decltype(Order::hold(a<std::optional<Vec3>>()))>);
static_assert(kIs<Order, decltype(Order::flee(a<AgentId>()))>);
static_assert(kIs<Order, decltype(Order::flee(a<Vec3>()))>);
static_assert(kIs<Order, decltype(Order::fetch(a<AgentId>()))>);
static_assert(kIs<Order, decltype(Order::fetch(a<AgentId>(), a<bool>()))>);
static_assert(kIs<Order, decltype(Order::fetch(a<Vec3>()))>);
static_assert(kIs<Order, decltype(Order::fetch(a<Vec3>(), a<bool>()))>);

static_assert(kIs<Vec3, decltype(Steering::velocity)>);
static_assert(kIs<float, decltype(Steering::yaw)>);
static_assert(inOrder({offsetof(Steering, velocity), offsetof(Steering, yaw)}));
static_assert(kTakes<Steering, Vec3, float>);

// Species.h
static_assert(kExists<decltype(kMaxNeeds)>);
static_assert(kExists<decltype(kMaxActions)>);
static_assert(kExists<decltype(kMaxGameInputs)>);

static_assert(kIs<float, decltype(Senses::sightRange)>);
static_assert(kIs<float, decltype(Senses::fov)>);
static_assert(kIs<float, decltype(Senses::touchRange)>);
static_assert(kIs<float, decltype(Senses::hearing)>);
static_assert(kIs<float, decltype(Senses::smell)>);
static_assert(kIs<float, decltype(Senses::awarenessGain)>);
static_assert(kIs<float, decltype(Senses::awarenessDecay)>);
static_assert(kIs<float, decltype(Senses::memorySeconds)>);
static_assert(kIs<float, decltype(Senses::eyeHeight)>);
static_assert(inOrder({offsetof(Senses, sightRange), offsetof(Senses, fov), offsetof(Senses, touchRange),
                       offsetof(Senses, hearing), offsetof(Senses, smell), offsetof(Senses, awarenessGain),
                       offsetof(Senses, awarenessDecay), offsetof(Senses, memorySeconds),
                       offsetof(Senses, eyeHeight)}));
static_assert(kTakes<Senses, float, float, float, float, float, float, float, float, float>);

static_assert(kIs<float, decltype(Temperament::boldness)>);
static_assert(kIs<float, decltype(Temperament::curiosity)>);
static_assert(kIs<float, decltype(Temperament::aggression)>);
static_assert(kIs<float, decltype(Temperament::sociability)>);
static_assert(inOrder({offsetof(Temperament, boldness), offsetof(Temperament, curiosity),
                       offsetof(Temperament, aggression), offsetof(Temperament, sociability)}));
static_assert(kTakes<Temperament, float, float, float, float>);

static_assert(kIs<float, decltype(Flocking::separation)>);
static_assert(kIs<float, decltype(Flocking::alignment)>);
static_assert(kIs<float, decltype(Flocking::cohesion)>);
static_assert(kIs<float, decltype(Flocking::separationDistance)>);
static_assert(inOrder({offsetof(Flocking, separation), offsetof(Flocking, alignment), offsetof(Flocking, cohesion),
                       offsetof(Flocking, separationDistance)}));
static_assert(kTakes<Flocking, float, float, float, float>);

static_assert(kIs<std::string, decltype(Need::name)>);
static_assert(kIs<float, decltype(Need::perSecond)>);
static_assert(kIs<float, decltype(Need::start)>);
static_assert(inOrder({offsetof(Need, name), offsetof(Need, perSecond), offsetof(Need, start)}));
static_assert(kTakes<Need, std::string, float, float>);

static_assert(kIs<std::string, decltype(Species::id)>);
static_assert(kIs<std::string, decltype(Species::label)>);
static_assert(kIs<float, decltype(Species::walkSpeed)>);
static_assert(kIs<float, decltype(Species::runSpeed)>);
static_assert(kIs<float, decltype(Species::acceleration)>);
static_assert(kIs<float, decltype(Species::turnRate)>);
static_assert(kIs<float, decltype(Species::radius)>);
static_assert(kIs<Senses, decltype(Species::senses)>);
static_assert(kIs<Temperament, decltype(Species::temperament)>);
static_assert(kIs<std::vector<std::string>, decltype(Species::fears)>);
static_assert(kIs<std::vector<std::string>, decltype(Species::hunts)>);
static_assert(kIs<std::vector<std::string>, decltype(Species::friends)>);
static_assert(kIs<std::vector<std::string>, decltype(Species::hostileTo)>);
static_assert(kIs<std::vector<std::string>, decltype(Species::eats)>);
static_assert(kIs<std::vector<std::string>, decltype(Species::drinks)>);
static_assert(kIs<float, decltype(Species::fearDistance)>);
static_assert(kIs<float, decltype(Species::investigateDistance)>);
static_assert(kIs<float, decltype(Species::attackRange)>);
static_assert(kIs<float, decltype(Species::attackCooldown)>);
static_assert(kIs<float, decltype(Species::homeRadius)>);
static_assert(kIs<bool, decltype(Species::flocks)>);
static_assert(kIs<float, decltype(Species::flockRadius)>);
static_assert(kIs<Flocking, decltype(Species::flock)>);
static_assert(kIs<float, decltype(Species::footstepsWalk)>);
static_assert(kIs<float, decltype(Species::footstepsRun)>);
static_assert(kIs<float, decltype(Species::scent)>);
static_assert(kIs<std::vector<Need>, decltype(Species::needs)>);
static_assert(kIs<std::vector<AiAction>, decltype(Species::actions)>);
static_assert(inOrder({offsetof(Species, id),
                       offsetof(Species, label),
                       offsetof(Species, walkSpeed),
                       offsetof(Species, runSpeed),
                       offsetof(Species, acceleration),
                       offsetof(Species, turnRate),
                       offsetof(Species, radius),
                       offsetof(Species, senses),
                       offsetof(Species, temperament),
                       offsetof(Species, fears),
                       offsetof(Species, hunts),
                       offsetof(Species, friends),
                       offsetof(Species, hostileTo),
                       offsetof(Species, eats),
                       offsetof(Species, drinks),
                       offsetof(Species, fearDistance),
                       offsetof(Species, investigateDistance),
                       offsetof(Species, attackRange),
                       offsetof(Species, attackCooldown),
                       offsetof(Species, homeRadius),
                       offsetof(Species, flocks),
                       offsetof(Species, flockRadius),
                       offsetof(Species, flock),
                       offsetof(Species, footstepsWalk),
                       offsetof(Species, footstepsRun),
                       offsetof(Species, scent),
                       offsetof(Species, needs),
                       offsetof(Species, actions)}));
static_assert(
    kTakes<Species, std::string, std::string, float, float, float, float, float, Senses, Temperament,
           std::vector<std::string>, std::vector<std::string>, std::vector<std::string>, std::vector<std::string>,
           std::vector<std::string>, std::vector<std::string>, float, float, float, float, float, bool, float, Flocking,
           float, float, float, std::vector<Need>, std::vector<AiAction>>);
static_assert(kIs<std::vector<Species>, decltype(builtinSpecies())>);
static_assert(kIs<std::vector<AiAction>, decltype(defaultActions(a<const Species&>()))>);
static_assert(kIs<Result<>, decltype(checkSpecies(a<const Species&>()))>);
static_assert(kIs<Result<std::vector<Species>>,
                  decltype(readSpecies(a<const DataFile&>(), a<std::span<const Species>>(), a<Log&>()))>);

} // namespace kke::released
