#include "Herd.h"

#include <algorithm>
#include <cmath>

namespace kke::bench {
namespace {

constexpr int kAnimalsForADog = 500;
constexpr std::size_t kAnimalsForARover = 4; // Left to themselves, only about half would be under way.
constexpr float kDogSpeed = 7;               // m/s
constexpr float kDogRange = 50;              // m to the next herd that it runs at
constexpr std::size_t kBarkTicks = kTicksPerSecond;
constexpr float kListenerRange = 150; // m

struct Share {
    std::string_view species;
    int onTheFarm = 0;
    bool alone = false;
};

constexpr std::array<Share, 8> kMix{{{"sheep", 14},
                                     {"cow", 5},
                                     {"chicken", 5},
                                     {"pig", 4},
                                     {"horse", 3},
                                     {"goose", 3},
                                     {"fox", 1, true},
                                     {"cat", 1, true}}};

} // namespace

Herd::Herd(const Ranch& ranch, Workers& workers, const HerdSettings& settings)
    : m_ai(workers, {.seed = settings.seed, .navMesh = &ranch.mesh, .rayCaster = ranch.solids.rayCaster()}),
      m_query(ranch.mesh),
      m_random(settings.seed),
      m_middle(m_query.nearestPoint(Vec3(0))),
      m_animals(ranch.animals),
      m_listeners(settings.listeners) {
    for (const Vec2 trough : ranch.troughs) {
        KKE_ASSERT(m_ai.addPlace({.kind = "water", .position = atHeight(trough), .radius = 2.2f}).has_value());
    }
    for (const Vec2 hay : ranch.hay) {
        KKE_ASSERT(m_ai.addPlace({.kind = "grain", .position = atHeight(hay), .radius = 2}).has_value());
    }
    if (settings.listeners > 0) {
        addListeners(ranch, settings.listeners);
    }
    addAnimals(ranch.animals - settings.listeners);
    for (std::size_t index = settings.listeners; index < m_ai.agents().size(); index += kAnimalsForARover) {
        KKE_ASSERT(m_ai.setInput(m_ai.agents()[index], "restless", 1));
        m_ai.setNeed(m_ai.agents()[index], "hunger", 0);
    }
    while (std::ssize(m_dogs) * kAnimalsForADog < ranch.animals) {
        if (const NavPoint at = m_query.randomPoint(m_random); m_query.connected(at, m_middle)) {
            m_dogs.push_back({.id = m_ai.addActor({.species = "dog", .position = at.position}).value(), .at = at});
        }
    }
}

void Herd::addGroup(std::string_view species, int count, NavPoint home) {
    const float spread = (1 + 2 * m_ai.species(species)->radius) * std::sqrt(static_cast<float>(count));
    for (int i = 0; i < count; ++i) {
        const Vec3 position = m_query.randomPointNear(home, spread, m_random).position;
        const float yaw = m_random.range(-180, 180);
        KKE_ASSERT(
            m_ai.spawn({.species = species, .position = position, .yaw = yaw, .home = home.position}).has_value());
    }
    if (count > 1) {
        m_homes.push_back(home);
    }
}

void Herd::addListeners(const Ranch& ranch, int count) {
    Species listener = *m_ai.species("cow");
    listener.id = "listener";
    listener.senses.hearing = 2;
    listener.temperament.curiosity = 0.25f; // Only a noise interests it,
    listener.homeRadius = 2 * ranch.side;   // wherever that is.
    listener.actions = {{.name = "idle", .behavior = Behavior::Idle, .weight = 0.01f},
                        {.name = "investigate", .behavior = Behavior::Investigate}};
    KKE_ASSERT(m_ai.defineSpecies(listener).has_value());

    for (int placed = 0; placed < count;) {
        const bool shut = placed < count / 2;
        const NavPoint home = m_query.randomPoint(m_random);
        const bool inClosedPaddock = std::ranges::any_of(ranch.paddocks, [&](const Ranch::Paddock& paddock) {
            return paddock.closed && glm::all(lessThan(abs(onGround(home.position) - paddock.middle), paddock.half));
        });
        const float distance = glm::length(home.position);
        if (distance > 20 && distance < kListenerRange - 12 &&
            (shut ? inClosedPaddock : m_query.connected(home, m_middle))) {
            const int size = std::min(20, (shut ? count / 2 : count) - placed);
            addGroup(listener.id, size, home);
            placed += size;
        }
    }
}

void Herd::addAnimals(int count) {
    std::array<float, kMix.size()> farms{}; // How many farms' worth of each species there are so far.
    while (count > 0) {
        const auto fewest = static_cast<std::size_t>(std::ranges::min_element(farms) - farms.begin());
        const Share& share = kMix[fewest];
        const int size = share.alone ? 1 : 8 + static_cast<int>(m_random.below(23));
        if (size > count) { // The last few are foxes.
            addGroup("fox", 1, m_query.randomPoint(m_random));
            --count;
            continue;
        }
        addGroup(share.species, size, m_query.randomPoint(m_random));
        farms[fewest] += static_cast<float>(size) / static_cast<float>(share.onTheFarm);
        count -= size;
    }
}

void Herd::runDog(Dog& dog) {
    if (dog.next == dog.count) {
        NavPoint goal = m_query.randomPointNear(dog.at, kDogRange, m_random);
        std::uint32_t candidates = 0;
        for (const NavPoint home : m_homes) {
            const float distance = glm::distance(home.position, dog.at.position);
            if (distance > kDogRange / 2 && distance < kDogRange && m_query.connected(dog.at, home) &&
                m_random.below(++candidates) == 0) {
                goal = home;
            }
        }
        dog.count = m_query.findPath(dog.at, goal, dog.corners, 0.5f).cornerCount;
        dog.next = 0;
        KKE_ASSERT(dog.count > 0);
    }
    const Vec3 from = dog.at.position;
    const Vec3 offset = dog.corners[dog.next] - from;
    const float reach = kDogSpeed * kTickSeconds;
    dog.at = m_query.moveAlongSurface(dog.at, from + offset * (reach / std::max(glm::length(offset), reach)));
    const Vec3 step = dog.at.position - from;
    dog.next += glm::length(step) < reach / 2 ? 1 : 0;
    m_ai.setTransform(dog.id, dog.at.position, step / kTickSeconds, yawFromDirection(offset));
}

void Herd::tick() {
    ++m_ticks;
    for (std::size_t index = 0; index < m_dogs.size(); ++index) {
        Dog& dog = m_dogs[index];
        runDog(dog);
        if ((m_ticks + 7 * index) % kBarkTicks == 0) {
            m_ai.makeNoise({.position = dog.at.position, .loudness = 25, .source = dog.id});
        }
    }
    m_ai.tick();
}

void Herd::run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
        tick();
    }
}

double Herd::moving() const {
    const auto underWay = [&](AgentId id) { return glm::length(m_ai.view(id)->velocity) > 0.3f; };
    return static_cast<double>(std::ranges::count_if(animals(), underWay)) / static_cast<double>(m_animals);
}

void Herd::call() {
    m_ai.makeNoise({.position = m_middle.position, .loudness = 0.8f * kListenerRange});
}

int Herd::unanswered() const {
    return static_cast<int>(std::ranges::count_if(animals().first(m_listeners), [&](AgentId id) {
        const AgentView view = *m_ai.view(id);
        if (view.behavior != Behavior::Investigate || view.anim != "idle") {
            return view.behavior != Behavior::Investigate;
        }
        const Explanation why = *m_ai.explain(id); // It may have its path, and stand behind others on it.
        return why.waitingForPath || why.path.empty();
    }));
}

int Herd::shutIn() const {
    return static_cast<int>(std::ranges::count_if(animals().first(m_listeners), [&](AgentId id) {
        return !m_query.connected(m_query.nearestPoint(m_ai.view(id)->position), m_middle);
    }));
}

} // namespace kke::bench
