#include "physics/Checks.h"
#include "physics/breakables/Debris.h"
#include "physics/breakables/Insides.h"
#include "physics/breakables/Materials.h"
#include "physics/breakables/Wreck.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace kke {
namespace {

using namespace breaking;

constexpr float kMaxThickness = 0.5f; ///< m that count towards its strength: a larger thing is mostly hollow.
constexpr float kMinReach = 0.2f;     ///< m round a blow that only just breaks it.
constexpr float kHeavyBlow = 20;      ///< Times the energy that breaks it, at which half the speed will do.
constexpr float kEnergyKept = 0.55f;  ///< By the striker, of what the breaking leaves.
constexpr float kEndlessMass = 1e6f;  ///< kg, of what no blow moves.

struct Entry {
    BreakableSettings settings;
    BodyId body;
    bool adopted = false;
    std::uint64_t armedAt = 0; ///< Tick.
    std::unique_ptr<Wreck> wreck;
    std::vector<Vec3> colors;
    int version = 0;

    /// Of its middle, when its body is at `at`.
    [[nodiscard]] Transform placed(const Transform& at) const {
        const Transform offset = adopted ? settings.transform : Transform();
        return {at.position + at.rotation * offset.position, at.rotation * glm::normalize(offset.rotation)};
    }

    /// J
    [[nodiscard]] float breakingEnergy() const {
        const Vec3 size = sizeOf(settings);
        return factsOf(settings.material).toughness * settings.strength *
               std::min({size.x, size.y, size.z, kMaxThickness});
    }
};

/// A contact, as a blow on one of its two bodies.
struct Knock {
    BodyId target;
    BodyId striker;
    Strike blow;
};

BodySettings bodyOf(const BreakableSettings& settings, CollisionShape shape, const Transform& at) {
    const MaterialFacts& facts = factsOf(settings.material);
    return {.shape = std::move(shape),
            .transform = at,
            .density = facts.density,
            .friction = facts.friction,
            .material = settings.surface,
            .opaque = facts.opaque};
}

float massOf(const BodyState& body) {
    return body.mass > 0 ? body.mass : kEndlessMass;
}

} // namespace

struct Breakables::State {
    State(RigidWorld& physics, const BreakablesSettings& settings)
        : world(physics), debris(physics, settings.debrisBudget) {}

    BreakableId enter(const BreakableSettings& settings, BodyId body, bool adopted) {
        ++last.value;
        const auto armTicks = static_cast<std::uint64_t>(std::lround(settings.arm * kTicksPerSecond));
        entries.emplace(last, Entry{settings, body, adopted, ticks + armTicks});
        standing.emplace(body, last);
        return last;
    }

    [[nodiscard]] Entry* find(BreakableId id) {
        const auto found = entries.find(id);
        return found == entries.end() ? nullptr : &found->second;
    }

    /// `blow.velocity` is relative to the body. It gives the share of that speed which is left.
    float hit(BodyId target, const Strike& blow) {
        const auto found = standing.find(target);
        const auto body = world.body(target);
        if (found == standing.end() || !body) {
            return 0;
        }
        const BreakableId id = found->second;
        Entry& entry = entries.at(id);
        const BreakableSettings& settings = entry.settings;
        const float speed = glm::length(blow.velocity);
        const float energy = speed * speed / 2 / (1 / blow.mass + 1 / massOf(*body));
        const float needed = entry.breakingEnergy();
        const float leastSpeed = factsOf(settings.material).leastSpeed * std::sqrt(settings.strength) *
                                 (energy > kHeavyBlow * needed ? 0.5f : 1);
        if (ticks < entry.armedAt || patternOf(settings) == BreakPattern::Solid || energy < needed ||
            speed < leastSpeed) {
            return 0;
        }

        const Transform at = entry.placed(body->transform);
        const Quat toOwn = glm::conjugate(at.rotation);
        const Blow own{.position = toOwn * (blow.position - at.position),
                       .direction = toOwn * blow.velocity / speed,
                       .speed = speed,
                       .energy = energy,
                       .radius = blow.radius,
                       .reach = kMinReach * std::cbrt(energy / needed)};
        if (!entry.wreck) {
            entry.wreck = std::make_unique<Wreck>(settings, own.position);
        }
        const std::vector<Thrown> thrown = entry.wreck->take(own);
        ++entry.version;
        refit(entry);
        release(id, thrown, at, *body);
        pending.push_back({id, settings.material, blow.position, static_cast<int>(thrown.size())});
        return std::sqrt(kEnergyKept * (1 - needed / energy));
    }

    /// Makes its body match what still stands.
    void refit(Entry& entry) {
        if (const std::vector<CollisionShape> shapes = entry.wreck->standingShapes(); !shapes.empty()) {
            reshape(world, entry.body, shapes);
        } else {
            standing.erase(entry.body);
            world.remove(std::exchange(entry.body, {}));
        }
    }

    void release(BreakableId id, std::span<const Thrown> thrown, const Transform& at, const BodyState& whole) {
        const Entry& entry = entries.at(id);
        std::vector<Debris::Newcomer> newcomers;
        for (const Thrown& each : thrown) {
            const Vec3 position = at.position + at.rotation * entry.wreck->fracture().pieces[each.piece].center;
            BodySettings body = bodyOf(entry.settings, entry.wreck->looseShape(each.piece), {position, at.rotation});
            body.velocity = at.rotation * each.velocity + whole.velocity +
                            glm::cross(glm::radians(whole.spin), position - whole.centerOfMass);
            body.spin = at.rotation * each.spin + whole.spin;
            body.angularDamping = 0.5f;
            body.opaque = false; // Or the camera would jump at every splinter.
            newcomers.push_back({each.piece, std::move(body)});
        }
        debris.add(id, newcomers);
    }

    /// All are gathered before any is dealt, since two breakables may break each other. Debris breaks nothing.
    [[nodiscard]] std::vector<Knock> knocks() const {
        constexpr float kGentle = 0.04f; // m/s; the weakest of all takes more.
        std::vector<Knock> all;
        const auto consider = [&](const Contact& contact, BodyId target, BodyId striker, Vec3 way) {
            const auto other =
                standing.contains(target) && !debris.ownerOf(striker) ? world.body(striker) : std::nullopt;
            if (other) {
                const float radius = other->mass > 0 ? innerRadius(world, striker) : 0;
                all.push_back({target, striker, {contact.position, way * contact.speed, massOf(*other), radius}});
            }
        };
        for (const Contact& contact : world.contacts()) {
            if (!contact.sensor && contact.speed > kGentle) {
                consider(contact, contact.a, contact.b, -contact.normal);
                consider(contact, contact.b, contact.a, contact.normal);
            }
        }
        return all;
    }

    /// The world has bounced the striker off what is now broken, so it gets back the speed that it should have kept.
    void deal(const Knock& knock) {
        const auto target = world.body(knock.target);
        const float share = hit(knock.target, knock.blow);
        const auto striker = world.body(knock.striker);
        if (share > 0 && striker && striker->motion == Motion::Dynamic) {
            const Vec3 way = glm::normalize(knock.blow.velocity);
            const float now = glm::dot(striker->velocity, way);
            const float together = (now * striker->mass + glm::dot(target->velocity, way) * massOf(*target)) /
                                   (striker->mass + massOf(*target));
            const float ahead = glm::length(knock.blow.velocity) * massOf(*target) / (striker->mass + massOf(*target));
            std::ignore = world.setVelocity(knock.striker, striker->velocity + way * (together + share * ahead - now));
        }
    }

    RigidWorld& world;
    Debris debris;
    std::map<BreakableId, Entry> entries;
    std::map<BodyId, BreakableId> standing;
    std::vector<BreakEvent> pending;
    std::vector<BreakEvent> reported;
    BreakableId last;
    std::uint64_t ticks = 0;
};

Breakables::Breakables(RigidWorld& world, const BreakablesSettings& settings)
    : m_state(std::make_unique<State>(world, settings)) {}

Breakables::~Breakables() {
    while (!m_state->entries.empty()) {
        remove(m_state->entries.begin()->first);
    }
}

Result<BreakableId> Breakables::add(const BreakableSettings& settings) {
    KKE_TRY(checkBreakable(settings));
    auto shape = settings.ball ? CollisionShape::sphere(settings.size.x / 2) : CollisionShape::box(settings.size);
    KKE_TRY(shape);
    BodySettings whole = bodyOf(settings, std::move(*shape), settings.transform);
    whole.motion = settings.anchored ? Motion::Static : Motion::Dynamic;
    whole.velocity = settings.velocity;
    return m_state->world.add(whole).transform([&](BodyId id) { return m_state->enter(settings, id, false); });
}

Result<BreakableId> Breakables::adopt(BodyId body, const BreakableSettings& settings) {
    KKE_TRY(checkBreakable(settings));
    if (settings.anchored) {
        return fail("An adopted body breaks as a whole, so it cannot be anchored");
    }
    if (!m_state->world.body(body) || ofBody(body)) {
        return fail("Body {} is not in the world, or is a breakable's already", body.value);
    }
    return m_state->enter(settings, body, true);
}

void Breakables::remove(BreakableId id) {
    if (const Entry* entry = m_state->find(id)) {
        m_state->debris.remove(id);
        m_state->standing.erase(entry->body);
        m_state->world.remove(entry->adopted ? BodyId() : entry->body);
        m_state->entries.erase(id);
    }
}

BodyId Breakables::body(BreakableId id) const {
    const Entry* entry = m_state->find(id);
    return entry != nullptr ? entry->body : BodyId();
}

BreakableId Breakables::ofBody(BodyId body) const {
    const auto found = m_state->standing.find(body);
    return found != m_state->standing.end() ? found->second : m_state->debris.ownerOf(body);
}

float Breakables::strike(BodyId body, const Strike& blow) {
    constexpr float kHardestShove = 6; // m/s
    const auto state = m_state->world.body(body);
    const bool isSane = within(blow.position, kFarthest) && within(blow.velocity, 100 * kFastest) && blow.mass > 0 &&
                        blow.radius >= 0 && blow.radius < kFarthest;
    if (!state || !isSane || !ofBody(body)) {
        return 0;
    }
    const Strike relative{blow.position, blow.velocity - state->velocity, blow.mass, blow.radius};
    const float share = m_state->debris.ownerOf(body) ? 1 : m_state->hit(body, relative);
    if (state->mass > 0) { // It does nothing to one that has shattered.
        const float impulse = std::min(glm::length(relative.velocity) * blow.mass, kHardestShove * state->mass);
        std::ignore = m_state->world.addImpulse(body, normalizeOr(relative.velocity, Vec3(0)) * impulse);
    }
    return share;
}

void Breakables::step() {
    State& state = *m_state;
    ++state.ticks;
    if (!state.standing.empty()) {
        std::ranges::for_each(state.knocks(), [&](const Knock& knock) { state.deal(knock); });
    }
    state.debris.step();
    state.reported.swap(state.pending);
    state.pending.clear();
}

std::span<const BreakEvent> Breakables::breaks() const {
    return m_state->reported;
}

float Breakables::intact(BreakableId id) const {
    const Entry* entry = m_state->find(id);
    if (entry == nullptr) {
        return 0;
    }
    return entry->wreck ? entry->wreck->intact() : 1;
}

int Breakables::piecesLost(BreakableId id) const {
    const Entry* entry = m_state->find(id);
    return entry != nullptr && entry->wreck
               ? static_cast<int>(std::ranges::count(entry->wreck->states(), PieceState::Lost))
               : 0;
}

std::span<const BodyId> Breakables::debris() const {
    return m_state->debris.bodies();
}

void Breakables::paint(BreakableId id, const std::function<Vec3(Vec3)>& colorAt) {
    if (Entry* entry = m_state->find(id); entry != nullptr && entry->wreck) {
        entry->colors.clear();
        for (const FracturePiece& piece : entry->wreck->fracture().pieces) {
            entry->colors.push_back(colorAt(piece.center));
        }
        ++entry->version;
    }
}

void Breakables::show(float fraction, const std::function<void(const BreakableLook&)>& visit) const {
    const auto loose = m_state->debris.poses(fraction);
    for (const auto& [id, entry] : m_state->entries) {
        BreakableLook look{.id = id, .settings = entry.settings, .colors = entry.colors, .version = entry.version};
        if (const auto body = entry.adopted ? std::nullopt : m_state->world.body(entry.body)) {
            look.transform = body->blended(fraction);
        }
        if (entry.wreck) {
            look.broken = &entry.wreck->fracture();
            look.states = entry.wreck->states();
            if (const auto own = loose.find(id); own != loose.end()) {
                look.loose = own->second;
            }
        }
        if (look.transform || !look.loose.empty()) {
            visit(look);
        }
    }
}

void Breakables::hashState(StateHash& hash) const {
    for (const auto& [id, entry] : m_state->entries) {
        hash.add(id);
        hash.add(entry.body);
        hash.add(entry.settings.seed);
        hash.add(entry.settings.material);
        hash.add(entry.settings.strength);
        hash.add(entry.armedAt);
        if (entry.wreck) {
            entry.wreck->hashState(hash);
        }
    }
    m_state->debris.hashState(hash);
    hash.add(m_state->pending.size());
}

} // namespace kke
