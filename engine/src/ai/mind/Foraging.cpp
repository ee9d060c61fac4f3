#include "ai/mind/Foraging.h"

#include "ai/mind/Utility.h"
#include "ai/motion/Travel.h"

namespace kke::ai {
namespace {

constexpr int kAttempts = 3;

bool canWalkTo(Thought& thought, const Places::Site& site) {
    // A trough may stand against a fence, with the nearest ground on the far side.
    const Vec2 toHome = unitOr(onGround(thought.mind.home - site.position), Vec2(0));
    return std::ranges::any_of(std::array{0.0f, 0.5f}, [&](float fraction) {
        const Vec3 probe = site.position + atHeight(toHome * site.radius * fraction);
        return thought.footing.connected(thought.here(), thought.footing.nearest(probe, site.radius + 2));
    });
}

PlaceId nearestPlace(Thought& thought, Places::Kind kind) {
    const Vec2 home = onGround(thought.mind.home);
    const float range = 2 * thought.species.homeRadius;
    float nearest = kInfinity;
    PlaceId chosen;
    thought.world.places.forEachNear(home, range, [&](PlaceId id, const Places::Site& site) {
        const float distance = glm::distance(home, onGround(site.position)) - site.radius;
        if (site.kind == kind && distance <= range && distance < nearest && id != thought.mind.shunned &&
            canWalkTo(thought, site)) {
            nearest = distance;
            chosen = id;
        }
    });
    return chosen;
}

/// Whether anyone else is within `radius` of a spot.
bool isTaken(const Thought& thought, Vec2 spot, float radius) {
    const Census& census = thought.world.census;
    bool taken = false;
    census.grid.forEachNear(spot, radius + census.widestGirth, [&](Slot slot) {
        const Body other = thought.world.population.body(slot);
        taken =
            taken || (slot != thought.body.slot() && glm::distance(other.position(), spot) < other.radius() + radius);
    });
    return taken;
}

/// Walks in from the place's rim on several sides, and takes the free spot that gets nearest its middle.
std::optional<Vec3> pickSpot(Thought& thought, const Places::Site& site) {
    const Vec2 middle = onGround(site.position);
    const Vec2 near = unitOr(thought.position - middle, -thought.body.heading());
    const float shift = thought.mind.random.range(-20, 20);
    float best = kInfinity;
    std::optional<Vec3> spot;
    for (const float angle : {0.0f, 40.0f, -40.0f, 80.0f, -80.0f, 130.0f, -130.0f, 180.0f}) {
        const Vec2 outward = turned(near, angle + shift);
        const Vec3 onRim = site.position + atHeight(outward * (site.radius + thought.body.radius()));
        const NavPoint rim = thought.footing.nearest(onRim, site.radius + 2);
        if (!thought.footing.connected(thought.here(), rim)) {
            continue;
        }
        const NavWalk walk = thought.footing.walkStraight(rim, middle);
        const Vec3 end = walk.blocked
                             ? thought.footing.stopShort(rim, middle, thought.wallMargin())
                             : glm::mix(walk.end.position, rim.position, thought.mind.random.range(0.4f, 0.6f));
        const float depth = walk.blocked ? glm::distance(onGround(walk.end.position), middle) : 0;
        const bool cramped = walk.blocked && end == rim.position; // A crack between the place and a fence.
        const bool taken = isTaken(thought, onGround(end), thought.body.radius());
        const float cost = depth + std::abs(angle) / 120 + (taken ? 2.0f : 0.0f) + (cramped ? 3.0f : 0.0f);
        if (cost < best && depth < site.radius + thought.body.radius()) {
            best = cost;
            spot = end;
        }
    }
    return spot;
}

/// True once it stands at the place.
bool approach(Thought& thought, PlaceId id, const Places::Site& site) {
    Mind& mind = thought.mind;
    if (!mind.trip.active) {
        const auto spot = mind.attempts < kAttempts ? pickSpot(thought, site) : std::nullopt;
        if (!spot) {
            mind.attempts = kAttempts;
            abandonAction(thought);
            // A place that is only crowded is worth another try in a few seconds.
            if (mind.failed && !isTaken(thought, onGround(site.position), site.radius)) {
                mind.shunned = id;
                mind.placesVersion = 0;
            }
            return false;
        }
        ++mind.attempts;
        setGoal(thought, *spot);
    }
    const Progress progress = travel(thought, thought.species.walkSpeed * mind.pace, 0.25f);
    const float reach = thought.wallMargin() + 0.3f;
    if ((progress == Progress::Blocked || mind.trip.frustration > 0) &&
        glm::distance(thought.position, onGround(site.position)) < site.radius &&
        thought.footing.wallNear(thought.body, reach).distance < reach) {
        return true; // It is held up, but it can reach from here.
    }
    if (progress == Progress::Blocked) { // Someone got there first: it tries another spot.
        mind.trip = {};
    }
    return progress == Progress::Arrived;
}

} // namespace

void reviewPlaces(Thought& thought) {
    Mind& mind = thought.mind;
    const Places& places = thought.world.places;
    if (mind.placesVersion == places.version() && (thought.now < mind.placesAt || mind.busy)) {
        return;
    }
    mind.placesVersion = places.version();
    mind.placesAt = mind.shunned ? thought.after(10, 20) : thought.after(60, 120);
    const PlaceId fedAt = mind.behavior == Behavior::Graze ? mind.food : mind.water;

    const Places::Diet& diet = places.diet(thought.body.kind());
    mind.food = places.hasFood() && !diet.eats.empty() ? nearestPlace(thought, Places::kFood) : PlaceId();
    mind.water = {};
    mind.grassUnderfoot = false;
    for (std::size_t i = 0; i < diet.eats.size() && !mind.food && !mind.grassUnderfoot; ++i) {
        mind.grassUnderfoot = diet.eats[i] == Places::kGrass && places.grassEverywhere();
        mind.food = mind.grassUnderfoot ? PlaceId() : nearestPlace(thought, diet.eats[i]);
    }
    for (std::size_t i = 0; i < diet.drinks.size() && !mind.water; ++i) {
        mind.water = nearestPlace(thought, diet.drinks[i]);
    }
    mind.shunned = {};
    if ((mind.behavior == Behavior::Graze && mind.food != fedAt) ||
        (mind.behavior == Behavior::Drink && mind.water != fedAt)) {
        mind.finished = true;
    }
}

void feed(Thought& thought) {
    Mind& mind = thought.mind;
    const bool eating = mind.behavior == Behavior::Graze;
    const PlaceId id = eating ? mind.food : mind.water;
    const Places::Site* site = thought.world.places.find(id);
    mind.busy = true;
    if (!mind.arrived) {
        if (site != nullptr ? !approach(thought, id, *site) : makeRoom(thought)) {
            return;
        }
        mind.arrived = true;
        mind.trip = {};
        mind.timer = thought.after(5, 12);
        if (site != nullptr) {
            thought.emit(AiEvent::Kind::Arrived);
        }
    }
    thought.intent = {.pose = eating ? Anim::Eat : Anim::Drink};
    if (site != nullptr && site->kind != Places::kGrass) {
        thought.intent.face = onGround(site->position);
    }
    if (relieve(thought, eating ? thought.breed.hunger : thought.breed.thirst, 1.0f / 15) &&
        thought.now >= mind.timer) {
        finishAction(thought);
    }
}

bool makeRoom(Thought& thought) {
    Mind& mind = thought.mind;
    const Species& species = thought.species;
    if (std::exchange(mind.attempts, 1) == 0) {
        Vec2 away(0);
        float steps = 0; // m
        thought.forEachNeighbor([&](Body other) {
            const Vec2 offset = thought.position - other.position();
            if (glm::length(offset) < thought.body.radius() + other.radius() + species.flock.separationDistance / 2) {
                away += unitOr(offset, Vec2(0));
                steps = 0.8f + species.flock.separationDistance;
            }
        });
        for (const PlaceId id : {mind.food, mind.water}) {
            const Places::Site* site = thought.world.places.find(id);
            const Vec2 offset = site ? thought.position - onGround(site->position) : Vec2(0);
            if (site && site->kind != Places::kGrass &&
                glm::length(offset) < site->radius + 2 * thought.body.radius()) {
                away += unitOr(offset, Vec2(0)) * 2.0f;
                steps = 1.5f + 3 * thought.body.radius();
            }
        }
        if (steps > 0) {
            const Vec2 direction = unitOr(away + thought.body.heading() * 0.7f, thought.body.heading());
            const Vec3 goal =
                thought.footing.stopShort(thought.here(), thought.position + direction * steps, thought.wallMargin());
            if (glm::distance(onGround(goal), thought.position) > 1) {
                setStraightGoal(thought, goal);
            }
        }
    }
    if (mind.trip.active && travel(thought, 0.7f * species.walkSpeed * mind.pace, 0.4f) != Progress::Going) {
        mind.trip = {};
    }
    return mind.trip.active;
}

bool relieve(Thought& thought, std::optional<std::uint8_t> need, float perSecond) {
    if (!need) {
        return true;
    }
    float& level = thought.mind.needs[*need];
    const float grown = level < 1 ? std::max(thought.species.needs[*need].perSecond, 0.0f) : 0;
    level = saturate(level - (perSecond + grown) * thought.seconds);
    return level == 0;
}

} // namespace kke::ai
