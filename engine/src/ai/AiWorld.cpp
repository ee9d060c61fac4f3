#include "ai/Describe.h"
#include "ai/Explain.h"
#include "ai/Roster.h"
#include "ai/Simulation.h"
#include "ai/learning/School.h"
#include "ai/orders/Attitudes.h"
#include "ai/orders/Driving.h"
#include "ai/orders/Orders.h"
#include "ai/senses/Recall.h"

#include <kke/ai/AiWorld.h>

#include <algorithm>
#include <cmath>

namespace kke {

using ai::Body;
using ai::Field;

struct AiWorld::State {
    ai::Simulation simulation;
    ai::Commons& world = simulation.world();
    ai::Roster roster;
    ai::School school{world};

    State(Workers& workers, std::uint64_t seed, AiWorldSettings&& settings)
        : simulation(workers, std::move(settings)), roster(simulation, seed) {}

    [[nodiscard]] const ai::Breed& breedOf(Body body) const { return world.breeds.ofKind(body.kind()); }
    [[nodiscard]] ai::Mind& mindOf(Body body) const { return world.population.mind(body.slot()); }

    /// Nothing for an actor.
    [[nodiscard]] std::optional<Body> findThinker(AgentId id) const {
        const auto body = world.population.find(id);
        return body && !ai::isActorKind(body->kind()) ? body : std::nullopt;
    }

    Result<> define(std::span<const Species> list) {
        KKE_TRY(roster.define(list));
        school.relearn();
        return {};
    }
};

AiWorld::AiWorld(Workers& workers, AiWorldSettings settings)
    : m_state(std::make_unique<State>(workers, settings.seed, std::move(settings))) {
    KKE_ASSERT(m_state->define(builtinSpecies()).has_value());
}

AiWorld::AiWorld(AiWorld&& other) noexcept = default;
AiWorld& AiWorld::operator=(AiWorld&& other) noexcept = default;
AiWorld::~AiWorld() = default;

Result<> AiWorld::defineSpecies(const Species& species) {
    KKE_TRY(checkSpecies(species));
    return m_state->define(std::vector{species}); // A copy: the caller may have passed one of this world's own.
}

Result<> AiWorld::loadSpecies(const Path& path, Log& log) {
    const auto file = DataFile::load(path, log);
    KKE_TRY(file);
    const ai::Breeds& breeds = m_state->world.breeds;
    std::vector<Species> known;
    known.reserve(breeds.count());
    for (std::size_t index = 0; index < breeds.count(); ++index) {
        known.push_back(breeds[index].species);
    }
    const auto list = readSpecies(*file, known, log);
    KKE_TRY(list);
    if (const auto defined = m_state->define(*list); !defined) {
        return fail("{}: {}", file->path.string(), defined.error().message);
    }
    return {};
}

const Species* AiWorld::species(std::string_view id) const {
    const auto breed = m_state->world.breeds.find(id);
    return breed ? &m_state->world.breeds[*breed].species : nullptr;
}

std::vector<std::string_view> AiWorld::speciesIds() const {
    return m_state->world.breeds.ids();
}

void AiWorld::setNavMesh(const NavMesh* navMesh) {
    m_state->simulation.setNavMesh(navMesh);
    m_state->roster.resettle();
}

Result<AgentId> AiWorld::spawn(const AgentSettings& settings) {
    return m_state->roster.add(settings, false);
}

Result<AgentId> AiWorld::addActor(const AgentSettings& settings) {
    return m_state->roster.add(settings, true);
}

void AiWorld::remove(AgentId id) {
    m_state->roster.remove(id);
}

Result<> AiWorld::setActorSpecies(AgentId actor, std::string_view species) {
    return m_state->roster.setActorSpecies(actor, species);
}

void AiWorld::setTransform(AgentId id, Vec3 position, Vec3 velocity, float yaw) {
    m_state->roster.setTransform(id, position, velocity, yaw);
}

bool AiWorld::setHome(AgentId id, Vec3 home) {
    return m_state->roster.setHome(id, home);
}

void AiWorld::setSize(AgentId id, float size) {
    m_state->roster.setSize(id, size);
}

Vec3 AiWorld::keepClear(AgentId actor, Vec3 position) const {
    ai::Commons& world = m_state->world;
    const auto self = world.population.find(actor);
    if (!self || !ai::usable(position)) {
        return position;
    }
    Vec2 clear = onGround(position);
    world.census.grid.forEachNear(clear, self->radius() + world.census.widestGirth, [&](ai::Slot slot) {
        const Body other = world.population.body(slot);
        const float touching = self->radius() + other.radius();
        // Much smaller bodies give way by themselves.
        if (slot != self->slot() && other.radius() >= 0.7f * self->radius() &&
            glm::distance(clear, other.position()) < touching &&
            std::abs(other[Field::Y] - position.y) < touching + 1) {
            clear = other.position() + ai::unitOr(clear - other.position(), -self->heading()) * touching;
        }
    });
    return atHeight(clear, position.y);
}

Result<PlaceId> AiWorld::addPlace(const Place& place) {
    if (place.kind.empty() || !ai::usable(place.position) || !(place.radius > 0 && place.radius <= 1000)) {
        return fail("place \"{}\" needs a kind, a finite position, and a radius above 0 and at most 1000", place.kind);
    }
    if (const PlaceId id = m_state->world.places.add(place)) {
        return id;
    }
    return fail("the world is full");
}

void AiWorld::removePlace(PlaceId id) {
    m_state->world.places.remove(id);
}

void AiWorld::makeNoise(const Noise& noise) {
    if (ai::usable(noise.position) && noise.loudness > 0 && std::isfinite(noise.loudness)) {
        m_state->simulation.makeNoise(noise);
    }
}

void AiWorld::setWind(Vec2 velocity) {
    if (ai::usable(atHeight(velocity))) {
        m_state->world.wind = velocity;
    }
}

bool AiWorld::setNeed(AgentId id, std::string_view need, float level) {
    const auto body = m_state->world.population.find(id);
    const auto index = body && std::isfinite(level) ? m_state->breedOf(*body).needIndex(need) : std::nullopt;
    if (index) {
        m_state->mindOf(*body).needs[*index] = ai::saturate(level);
    }
    return index.has_value();
}

bool AiWorld::setInput(AgentId id, std::string_view input, std::optional<float> value) {
    const auto body = m_state->world.population.find(id);
    const auto index = body ? m_state->breedOf(*body).inputIndex(input) : std::nullopt;
    if (!index || !std::isfinite(value.value_or(0))) {
        return false;
    }
    ai::Mind& mind = m_state->mindOf(*body);
    const auto given = std::span(mind.gameInputs).first(mind.gameInputCount);
    if (const auto entry = std::ranges::find(given, *index); entry != given.end()) {
        *entry = given.back();
        mind.gameValues[entry - given.begin()] = mind.gameValues[--mind.gameInputCount];
    }
    if (value) {
        if (mind.gameInputCount == mind.gameInputs.size()) {
            return false;
        }
        mind.gameInputs[mind.gameInputCount] = *index;
        mind.gameValues[mind.gameInputCount++] = ai::saturate(*value);
    }
    return true;
}

Result<> AiWorld::give(AgentId id, const Order& order) {
    const auto body = m_state->world.population.find(id);
    if (!body) {
        return fail("there is no agent {} to give an order to", id.value);
    }
    return ai::giveOrder(m_state->world, *body, order);
}

void AiWorld::dismiss(AgentId id) {
    if (const auto body = m_state->findThinker(id)) {
        ai::dismiss(m_state->world, *body);
    }
}

std::optional<Order> AiWorld::order(AgentId id) const {
    const auto body = m_state->findThinker(id);
    const ai::Brief* brief = body ? m_state->world.briefs.find(*body) : nullptr;
    return brief != nullptr ? brief->order : std::nullopt;
}

void AiWorld::setTeam(AgentId id, int team) {
    if (const auto body = m_state->world.population.find(id); body && m_state->world.briefs.teamOf(*body) != team) {
        m_state->world.briefs.setTeam(*body, team);
        m_state->roster.noteChange();
    }
}

int AiWorld::team(AgentId id) const {
    const auto body = m_state->world.population.find(id);
    return body ? m_state->world.briefs.teamOf(*body) : 0;
}

void AiWorld::setAttitude(AgentId id, AgentId other, std::optional<Attitude> attitude) {
    const auto body = m_state->findThinker(id);
    if (body && other != id && m_state->world.population.find(other) && attitude <= Attitude::Hunt) {
        ai::setOpinion(m_state->world, *body, other, attitude);
    }
}

std::optional<Attitude> AiWorld::attitude(AgentId id, AgentId other) const {
    const auto body = m_state->world.population.find(id);
    const auto seen = m_state->world.population.find(other);
    if (!body || !seen) {
        return std::nullopt;
    }
    return ai::attitudeTo(m_state->world, m_state->breedOf(*body), m_state->world.briefs.find(*body), *seen);
}

void AiWorld::setTemperament(AgentId id, std::optional<Temperament> temperament) {
    const auto body = m_state->findThinker(id);
    Temperament own = temperament.value_or(Temperament());
    for (float* trait : {&own.boldness, &own.curiosity, &own.aggression, &own.sociability}) {
        if (!std::isfinite(*trait)) {
            return;
        }
        *trait = ai::saturate(*trait);
    }
    if (body) {
        m_state->world.briefs.open(*body).temperament = temperament ? std::optional(own) : std::nullopt;
    }
}

std::optional<Temperament> AiWorld::temperament(AgentId id) const {
    return m_state->findThinker(id).transform(
        [&](Body body) { return ai::temperamentOf(m_state->breedOf(body), m_state->world.briefs.find(body)); });
}

void AiWorld::setDriven(AgentId id, bool driven) {
    if (const auto body = m_state->findThinker(id)) {
        ai::setDriven(m_state->world, m_state->simulation.footing(body->radius()), *body, driven);
    }
}

std::optional<Steering> AiWorld::steering(AgentId id) const {
    return m_state->findThinker(id).transform([](Body body) {
        const Vec3 direction = atHeight(body.pair(Field::WantX));
        return Steering{direction * body[Field::WantSpeed], yawFromDirection(direction)};
    });
}

Result<> AiWorld::teach(AgentId id, std::string_view action, AgentId about) {
    return m_state->school.teach(m_state->simulation.footing(), id, action, about);
}

Result<Learning> AiWorld::learn(std::string_view species) {
    return m_state->school.learn(species);
}

void AiWorld::unlearn(std::string_view species) {
    m_state->school.unlearn(species);
}

Learning AiWorld::learning(std::string_view species) const {
    return m_state->school.learning(species);
}

std::span<const Lessons> AiWorld::lessons() const {
    return m_state->school.lessons();
}

Result<> AiWorld::setLessons(std::vector<Lessons> lessons) {
    return m_state->school.setLessons(std::move(lessons));
}

void AiWorld::tick() {
    m_state->simulation.tick();
}

std::span<const AiEvent> AiWorld::events() const {
    return m_state->simulation.events();
}

std::span<const Noise> AiWorld::noises() const {
    return m_state->simulation.heardNoises();
}

std::span<const AgentId> AiWorld::agents() const {
    return m_state->world.population.ids();
}

void AiWorld::poses(float between, std::vector<AgentPose>& poses) const {
    poses.resize(agents().size());
    ai::readPoses(m_state->world, between >= 0 ? std::min(between, 1.0f) : 0, poses);
}

std::optional<AgentView> AiWorld::view(AgentId id) const {
    return m_state->world.population.find(id).transform([&](Body body) { return ai::viewOf(m_state->world, body); });
}

std::optional<float> AiWorld::need(AgentId id, std::string_view need) const {
    const auto body = m_state->world.population.find(id);
    const auto index = body ? m_state->breedOf(*body).needIndex(need) : std::nullopt;
    return index.transform([&](std::size_t at) { return m_state->mindOf(*body).needs[at]; });
}

float AiWorld::awareness(AgentId id, AgentId other) const {
    const auto body = m_state->world.population.find(id);
    const ai::Memory* memory = body && other ? ai::recall(m_state->mindOf(*body), other) : nullptr;
    return memory ? memory->awareness : 0;
}

std::string AiWorld::describe(AgentId id) const {
    const auto body = m_state->world.population.find(id);
    return body ? ai::describe(m_state->world, *body) : formatText("agent {}: gone", id.value);
}

std::optional<Explanation> AiWorld::explain(AgentId id) const {
    return m_state->findThinker(id).transform(
        [&](Body body) { return ai::explain(m_state->world, m_state->simulation.footing(body.radius()), body); });
}

void AiWorld::hashState(StateHash& hash) const {
    m_state->simulation.hashState(hash);
    m_state->school.hashState(hash);
}

} // namespace kke
