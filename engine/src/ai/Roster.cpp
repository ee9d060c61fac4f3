#include "ai/Roster.h"

#include "ai/mind/Birth.h"
#include "ai/orders/Driving.h"

#include <algorithm>
#include <cmath>

namespace kke::ai {
namespace {

constexpr float kSpawnReach = 10; // m

/// It looks nearby first, because a wide search visits every polygon.
NavPoint seatFor(const Footing& footing, Vec3 position) {
    for (const float reach : {1.0f, kSpawnReach, 1e5f}) {
        if (const NavPoint point = footing.nearest(position, reach)) {
            return point;
        }
    }
    return {position};
}

void face(Body body, float yaw) {
    const Vec2 heading = onGround(directionFromYaw(yaw));
    body.setPair(Field::HeadingX, heading);
    body.setPair(Field::WantX, heading);
}

} // namespace

Result<> Roster::define(std::span<const Species> list) {
    const auto added = std::ranges::count_if(list, [&](const Species& one) { return !m_world.breeds.find(one.id); });
    if (m_world.breeds.count() + added > Breeds::kMaxCount) {
        return fail("a world holds at most {} species", Breeds::kMaxCount);
    }
    for (const Species& species : list) {
        const auto known = m_world.breeds.find(species.id);
        const Breed before = known ? m_world.breeds[*known] : Breed();
        const Breed& after = m_world.breeds[m_world.breeds.define(species)];
        for (const AgentId id : known ? m_world.population.ids() : std::span<const AgentId>()) {
            if (const Body body = *m_world.population.find(id); &breedOf(body) == &after) {
                setRadius(body, after.species.radius * sizeOf(body, before.species));
                adaptMind(mindOf(body), before, after);
                m_scented = m_scented + trailsOf(body) - (before.species.scent > 0 ? 1 : 0);
            }
        }
    }
    m_world.breeds.link();
    m_world.places.learnDiets(m_world.breeds);
    noteChange();
    return {};
}

Result<std::size_t> Roster::breedNamed(std::string_view species) const {
    if (const auto breed = m_world.breeds.find(species)) {
        return *breed;
    }
    return fail("there is no species \"{}\"; the nearest is \"{}\"", species,
                nearestWord(species, m_world.breeds.ids()));
}

Result<AgentId> Roster::add(const AgentSettings& settings, bool actor) {
    const auto breed = breedNamed(settings.species);
    KKE_TRY(breed);
    const Vec3 wantedHome = settings.home.value_or(settings.position);
    if (!usable(settings.position) || !usable(wantedHome) || !std::isfinite(settings.yaw)) {
        return fail("a {} needs a finite yaw, and a position and home within 1,000 km", settings.species);
    }
    Footing& footing = m_simulation.footing(m_world.breeds[*breed].species.radius);
    const NavPoint start = actor ? NavPoint{settings.position} : footing.nearest(settings.position, kSpawnReach);
    const NavPoint home = actor || !settings.home ? start : footing.nearest(wantedHome, kSpawnReach);
    if (!actor && (!start || !home)) {
        const Vec3 at = start ? wantedHome : settings.position;
        return fail("a {} cannot live at ({:.1f}, {:.1f}, {:.1f}): there is no navmesh within {} m", settings.species,
                    at.x, at.y, at.z, kSpawnReach);
    }
    const auto body = m_world.population.add();
    if (!body) {
        return fail("the world is full");
    }

    const Species& species = m_world.breeds[*breed].species;
    (*body)[Tag::Kind] = static_cast<std::uint32_t>(kindOf(*breed, actor));
    (*body)[Field::Radius] = species.radius;
    (*body)[Field::SpeedStep] = actor ? 0 : species.acceleration * kTickSeconds;
    footing.place(*body, start);
    face(*body, settings.yaw);
    body->rememberPose();
    mindOf(*body) = makeMind(species, home, mixSeeds(m_seed, body->id().value), m_world.now);
    m_world.breeds.notePresent(body->kind());
    m_scented += trailsOf(*body);
    noteChange();
    return body->id();
}

void Roster::remove(AgentId id) {
    if (const auto body = m_world.population.find(id)) {
        m_scented -= trailsOf(*body);
        m_world.briefs.close(*body);
        m_world.population.remove(id);
        noteChange();
    }
}

void Roster::setTransform(AgentId id, Vec3 position, Vec3 velocity, float yaw) {
    const auto found = m_world.population.find(id);
    if (!found || !usable(position) || !usable(velocity) || !std::isfinite(yaw)) {
        return;
    }
    const Body body = *found;
    Mind& mind = mindOf(body);
    if (isActorKind(body.kind())) {
        if (const Tick next = m_world.now + 1; std::exchange(mind.thoughtAt, next) != next) {
            body.rememberPose();
        }
        if (glm::distance(body.position(), onGround(position)) > 2) { // A jump, which the senses must not wait for.
            noteChange();
        }
        body.setPair(Field::X, onGround(position));
        body[Field::Y] = position.y;
        face(body, yaw);
        body.setPair(Field::VelocityX, onGround(velocity));
        body[Field::Speed] = glm::length(body.velocity());
    } else if (const Brief* brief = m_world.briefs.find(body); brief != nullptr && brief->driven) {
        if (glm::distance(body.position(), onGround(position)) > 2) {
            noteChange();
        }
        reportTransform(m_world, m_simulation.footing(body.radius()), body, position, velocity, yaw);
    } else if (const NavPoint point = m_simulation.footing(body.radius()).nearest(position, kSpawnReach)) {
        m_simulation.footing(body.radius()).place(body, point);
        face(body, yaw);
        body.rememberPose();
        body[Field::Speed] =
            std::clamp(glm::dot(onGround(velocity), body.heading()), 0.0f, breedOf(body).species.runSpeed);
        body.setPair(Field::VelocityX, body.heading() * body.speed());
        mind.finished = true;
        noteChange();
    }
}

bool Roster::setHome(AgentId id, Vec3 home) {
    const auto body = m_world.population.find(id);
    const NavPoint point =
        body && usable(home) ? m_simulation.footing(body->radius()).nearest(home, kSpawnReach) : NavPoint();
    if (point) {
        Mind& mind = mindOf(*body);
        mind.home = point.position;
        mind.homePolygon = point.polygon;
        mind.placesVersion = 0; // Its food and water are those near home.
        mind.finished = mind.finished || mind.behavior == Behavior::Wander;
    }
    return static_cast<bool>(point);
}

void Roster::setRadius(Body body, float radius) {
    const Footing& before = m_simulation.footing(body.radius());
    body[Field::Radius] = radius;
    if (Footing& footing = m_simulation.footing(radius); !isActorKind(body.kind()) && &footing != &before) {
        footing.reseat(body);
    }
}

void Roster::setSize(AgentId id, float size) {
    if (const auto body = m_world.population.find(id); body && std::isfinite(size)) {
        setRadius(*body, breedOf(*body).species.radius * std::clamp(size, 0.01f, 100.0f));
        noteChange();
    }
}

Result<> Roster::setActorSpecies(AgentId id, std::string_view species) {
    const auto breed = breedNamed(species);
    KKE_TRY(breed);
    const auto body = m_world.population.find(id);
    if (!body || !isActorKind(body->kind())) {
        return fail("there is no actor {}", id.value);
    }
    m_scented -= trailsOf(*body);
    adaptMind(mindOf(*body), breedOf(*body), m_world.breeds[*breed]);
    (*body)[Field::Radius] = m_world.breeds[*breed].species.radius * sizeOf(*body, breedOf(*body).species);
    (*body)[Tag::Kind] = static_cast<std::uint32_t>(kindOf(*breed, true));
    m_world.breeds.notePresent(body->kind());
    m_scented += trailsOf(*body);
    noteChange();
    return {};
}

void Roster::resettle() {
    for (const AgentId id : m_world.population.ids()) {
        const Body body = *m_world.population.find(id);
        if (isActorKind(body.kind())) {
            continue;
        }
        Footing& footing = m_simulation.footing(body.radius());
        footing.place(body, seatFor(footing, body.position3()));
        Mind& mind = mindOf(body);
        const NavPoint home = seatFor(footing, mind.home);
        mind.home = home.position;
        mind.homePolygon = home.polygon;
        mind.placesVersion = 0;
        if (Trip& trip = mind.trip; trip.active && trip.longest > 0 && footing.query() != nullptr) {
            trip.wantsPath = true;
        }
    }
    noteChange();
}

} // namespace kke::ai
