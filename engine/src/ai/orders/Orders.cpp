#include "ai/orders/Orders.h"

#include "ai/motion/Travel.h"

#include <atomic>

namespace kke::ai {
namespace {

using Kind = Order::Kind;

constexpr float kFledBeyond = 4;    // m past its fearDistance
constexpr float kAtGoal = 0.3f;     // m
constexpr float kPostSlack = 1;     // m that it lets itself be pushed from its post
constexpr float kFetchGap = 0.4f;   // m between it and what it has come for
constexpr float kFullGround = 0.3f; // The part of it that bodies cover.
constexpr int kWaysRound = 4;       // Tries, before it settles wherever it is.

/// By Order::Kind.
constexpr std::array kBehaviors{Behavior::GoTo, Behavior::Follow, Behavior::Attack,
                                Behavior::Hold, Behavior::Flee,   Behavior::Interact};

std::size_t inputOf(Kind kind) {
    return std::size_t{std::to_underlying(Input::OrderMoveTo)} + std::to_underlying(kind);
}

/// Some action reads the order's input, or has a behaviour that exists only to carry it out.
bool understands(const Breed& breed, Kind kind) {
    return std::ranges::any_of(breed.choices, [&](const Breed::Choice& choice) {
        return (kind != Kind::Flee && choice.behavior == kBehaviors[std::to_underlying(kind)]) ||
               std::ranges::any_of(choice.factors, [&](const auto& factor) { return factor.input == inputOf(kind); });
    });
}

Result<> check(Commons& world, Body body, const Order& order) {
    const Breed& breed = world.breeds.ofKind(body.kind());
    const std::string& name = breed.species.id;
    if (isActorKind(body.kind())) {
        return fail("that {} is an actor, which has no mind to take orders", name);
    }
    if (order.kind > Kind::Fetch || !usable(order.position.value_or(Vec3(0))) ||
        !(order.distance > 0 && order.distance <= kDistance.high)) {
        return fail("an order needs a kind, a position within 1,000 km, and a distance above 0 and at most 10 km");
    }
    const std::string_view word = kInputNames[inputOf(order.kind)];
    if (!understands(breed, order.kind)) {
        return fail("a {} cannot obey: none of its actions reads \"{}\"", name, word);
    }
    const bool placed = order.kind == Kind::GoTo || order.kind == Kind::Hold;
    const bool targeted = order.kind == Kind::Follow || order.kind == Kind::Attack || (!placed && !order.position);
    if (placed && (order.target || (order.kind == Kind::GoTo && !order.position))) {
        return fail("{} takes a position, and no target", word);
    }
    if ((targeted || order.target) && (order.target == body.id() || !world.population.find(order.target))) {
        return fail("{} needs a target that exists, other than the {} itself", word, name);
    }
    return {};
}

/// The next thought chooses afresh, whatever it was in the middle of.
void interrupt(Mind& mind) {
    mind.finished = true;
    mind.failed = false;
}

void endOrder(Thought& thought) {
    thought.brief->order.reset();
    interrupt(thought.mind);
}

/// Where the order's target is; nothing once it has gone.
std::optional<Vec3> whereIs(Commons& world, const Order& order) {
    return order.target ? world.population.find(order.target).transform(&Body::position3) : order.position;
}

/// Whether it is up against others who were sent to the same place and have stopped.
bool hasMetTheCrowd(Thought& thought) {
    bool met = false;
    thought.forEachNeighbor([&](Body other) {
        Brief* theirs = thought.world.briefs.find(other);
        // One that settles in this very tick does not count yet, so it does not matter whose thread is first.
        const Tick settledAt = theirs ? std::atomic_ref(theirs->settledAt).load(std::memory_order_relaxed) : 0;
        const float near = thought.body.radius() + other.radius() + thought.species.flock.separationDistance + 0.3f;
        met = met || (settledAt != 0 && settledAt != thought.now &&
                      glm::distance(theirs->rallyPoint, thought.brief->rallyPoint) < 2 &&
                      glm::distance(other.position(), thought.position) < near);
    });
    return met;
}

/// Whether bodies cover enough of the ground that is nearer the rally point than it is.
bool isFullFurtherIn(const Thought& thought) {
    const Vec2 middle = thought.brief->rallyPoint;
    const float radius = glm::distance(middle, thought.position);
    float covered = 0;
    thought.world.census.grid.forEachNear(middle, radius, [&](Slot slot) {
        const Body other = thought.world.population.body(slot);
        covered += glm::distance(other.position(), middle) <= radius ? other.radius() * other.radius() : 0;
    });
    return covered >= kFullGround * radius * radius;
}

/// A latecomer stops at the edge of the crowd. Where that edge sticks out, it first looks for a way round, or the
/// crowd would grow back along the road.
bool joinsTheCrowd(Thought& thought, bool blocked) {
    return hasMetTheCrowd(thought) && ((blocked && ++thought.mind.attempts >= kWaysRound) || isFullFurtherIn(thought));
}

/// Goes to `goal`, which may shift. A jam on the way is waited out: Blocked means that there is no way.
Progress approach(Thought& thought, Vec3 goal, float speed) {
    Trip& trip = thought.mind.trip;
    const float distance = glm::distance(onGround(goal), thought.position);
    if (std::exchange(thought.brief->redirected, false) || !trip.active ||
        glm::distance(goal, trip.goal) > 0.15f * distance) {
        setGoal(thought, goal);
    }
    thought.intent.urgent = thought.breed.isRunning(speed);
    const Progress progress = travel(thought, speed, kAtGoal);
    if (progress == Progress::Arrived || trip.count == 0) {
        return progress;
    }
    const bool blocked = progress == Progress::Blocked;
    const bool nearEnd = trip.next + 1 == trip.count && !trip.hasMore && !trip.wantsPath &&
                         glm::distance(trip.corners[trip.next], thought.position) < 5;
    const Kind kind = thought.brief->order->kind;
    const bool nearWillDo = kind == Kind::GoTo || kind == Kind::Hold || trip.fallsShort;
    if (nearWillDo && ((blocked && nearEnd) || joinsTheCrowd(thought, blocked))) {
        return trip.fallsShort ? Progress::Blocked : Progress::Arrived;
    }
    if (blocked) {
        trip.frustration = 0;
        setGoal(thought, goal);
    }
    return Progress::Going;
}

float speedFor(const Thought& thought, const Order& order) {
    return order.run ? thought.species.runSpeed : thought.species.walkSpeed;
}

void settle(Thought& thought, Order& order) {
    std::atomic_ref(thought.brief->settledAt).store(thought.now, std::memory_order_relaxed);
    order = Order::hold(thought.body.position3());
    thought.intent = {};
    thought.mind.trip = {};
}

void goTo(Thought& thought, Order& order) {
    const Progress progress = approach(thought, *order.position, speedFor(thought, order));
    if (progress != Progress::Going) {
        thought.emit(progress == Progress::Arrived ? AiEvent::Kind::Arrived : AiEvent::Kind::GaveUp);
        thought.brief->arrived = progress == Progress::Arrived;
        settle(thought, order);
        interrupt(thought.mind);
    }
}

void hold(Thought& thought, const Order& order, const Feelings& feelings) {
    Mind& mind = thought.mind;
    const float slack = kPostSlack + thought.body.radius();
    const bool away = glm::distance(*order.position, thought.body.position3()) > slack;
    if (mind.trip.active || (away && (thought.now >= mind.timer || thought.brief->redirected))) {
        if (approach(thought, *order.position, speedFor(thought, order)) == Progress::Going) {
            return;
        }
        mind.trip = {};
        mind.timer = thought.after(2, 4); // Its post may be taken, or shut off.
    }
    thought.intent = {};
    if (const Memory* seen = feelings.subjectOf(Behavior::Watch);
        seen && (seen->remarkable || seen->attitude != Attitude::Curious)) {
        thought.intent = {.face = onGround(seen->position), .pose = Anim::Alert};
    }
}

/// Walks straight away from a leader who stands, until it is `near` from them or can go no further.
bool stepsBack(Thought& thought, Body leader, float near) {
    const Vec2 offset = thought.position - leader.position();
    if (leader.speed() > Breed::kStill || glm::length(offset) > near - kAtGoal) {
        return false;
    }
    const Vec2 wanted = leader.position() + unitOr(offset, thought.body.heading()) * near;
    const Vec3 spot = thought.footing.walkStraight(thought.here(), wanted).end.position;
    if (const Trip& trip = thought.mind.trip; !trip.active || glm::distance(spot, trip.goal) > 0.5f * near) {
        setStraightGoal(thought, spot);
    }
    return travel(thought, thought.species.walkSpeed, kAtGoal / 2) == Progress::Going;
}

void follow(Thought& thought, const Order& order) {
    Mind& mind = thought.mind;
    const Species& species = thought.species;
    const Body leader = *thought.world.population.find(order.target);
    const float near = std::max(order.distance, thought.body.radius() + leader.radius() + 0.3f);
    const float behind = glm::distance(leader.position3(), thought.body.position3()) - near;
    const float receding = glm::dot(leader.velocity(), unitOr(leader.position() - thought.position, Vec2(0)));
    // It takes up its distance when the order is new. After that, the leader may come as near as they like.
    if (thought.brief->redirected && behind < 0) {
        if (stepsBack(thought, leader, near)) {
            mind.arrived = true;
            return;
        }
        thought.brief->redirected = false;
        mind.trip = {};
    }
    // It keeps pace with a leader that moves, rather than stop and start.
    mind.arrived = behind < (mind.arrived ? 0.6f : (receding > Breed::kStill ? -0.3f * near : 0));
    const float speed = std::min(std::max(receding + behind, 0.5f * species.walkSpeed), species.runSpeed);
    if (!mind.arrived && thought.now >= mind.timer) {
        if (approach(thought, leader.position3(), speed) == Progress::Going) {
            return;
        }
        mind.timer = thought.after(0.8f, 1.2f);
    }
    mind.trip = {};
    thought.intent = {.face = leader.position()};
}

void fetch(Thought& thought, const Order& order) {
    const auto thing = thought.world.population.find(order.target);
    const Vec3 goal = thought.mind.focusPosition;
    const float reach = thought.body.radius() + (thing ? thing->radius() : 0) + kFetchGap;
    const float room = glm::distance(goal, thought.body.position3()) - reach;
    const Progress progress = room <= 0 ? Progress::Arrived : approach(thought, goal, speedFor(thought, order));
    if (progress == Progress::Going) {
        thought.intent.remaining =
            std::min(thought.intent.remaining, room + kFetchGap / 4 + (thing ? thing->speed() : 0));
        return;
    }
    thought.emit(progress == Progress::Arrived ? AiEvent::Kind::Arrived : AiEvent::Kind::GaveUp, order.target);
    thought.intent = {.urgent = true, .face = onGround(goal), .pose = Anim::Sniff}; // It brakes hard.
    endOrder(thought);
}

} // namespace

Result<> giveOrder(Commons& world, Body body, Order order) {
    KKE_TRY(check(world, body, order));
    if (order.kind == Kind::Hold && !order.position) {
        order.position = body.position3();
    }
    Brief& brief = world.briefs.open(body);
    const bool done =
        brief.arrived && brief.order && order.kind == Kind::GoTo && onGround(*order.position) == brief.rallyPoint;
    if (brief.order == order || done) { // A game may repeat itself in every tick.
        return {};
    }
    // A game may move the goal in every tick. That bends the running action, and does not start it again.
    if (!brief.order || brief.order->kind != order.kind || brief.order->target != order.target) {
        interrupt(world.population.mind(body.slot()));
    }
    brief.order = order;
    brief.redirected = true;
    brief.rallyPoint = onGround(order.position.value_or(Vec3(0)));
    brief.settledAt = 0;
    brief.arrived = false;
    return {};
}

void dismiss(Commons& world, Body body) {
    if (Brief* brief = world.briefs.find(body); brief != nullptr && brief->order) {
        brief->order.reset();
        brief->settledAt = 0;
        interrupt(world.population.mind(body.slot()));
    }
}

bool isOrdered(const Thought& thought, Behavior behavior) {
    const Brief* brief = thought.brief;
    return brief != nullptr && brief->order && kBehaviors[std::to_underlying(brief->order->kind)] == behavior;
}

void reviewOrder(Thought& thought) {
    if (const auto& order = thought.brief->order) {
        const auto where = whereIs(thought.world, *order);
        const float safe = thought.species.fearDistance + kFledBeyond;
        if (!where || (order->kind == Kind::Flee && glm::distance(onGround(*where), thought.position) >= safe)) {
            endOrder(thought);
        }
    }
}

void heedOrder(const Thought& thought, Feelings& feelings, std::optional<Memory>& subject) {
    const auto& order = thought.brief->order;
    if (!order || order->kind == Kind::GoTo || order->kind == Kind::Hold) {
        return;
    }
    if (const auto where = whereIs(thought.world, *order)) {
        subject = Memory{.who = order->target, .position = *where, .awareness = 1, .sensedAt = thought.now};
        feelings.ordered = &*subject;
        feelings.orderedBehavior = kBehaviors[std::to_underlying(order->kind)];
    }
}

void readOrderInputs(const Thought& thought, std::span<float> inputs) {
    const auto& order = thought.brief->order;
    if (!order) {
        return;
    }
    inputs[inputOf(order->kind)] = 1;
    if (const auto leader = order->kind == Kind::Follow ? whereIs(thought.world, *order) : std::nullopt) {
        inputs[std::to_underlying(Input::LeaderFar)] =
            saturate(glm::distance(onGround(*leader), thought.position) / (2 * order->distance));
    }
}

void obey(Thought& thought, const Feelings& feelings) {
    if (!isOrdered(thought, thought.mind.behavior)) {
        return;
    }
    Order& order = *thought.brief->order;
    switch (order.kind) {
    case Kind::GoTo:
        goTo(thought, order);
        break;
    case Kind::Follow:
        follow(thought, order);
        break;
    case Kind::Hold:
        hold(thought, order, feelings);
        break;
    case Kind::Fetch:
        fetch(thought, order);
        break;
    default:
        break;
    }
}

} // namespace kke::ai
