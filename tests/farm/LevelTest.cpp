#include "farm/Play.h"

#include <kke/nav/NavQuery.h>

namespace farm::test {
namespace {

using kke::kTicksPerSecond;

/// The middle line of each fence panel, taken from its model and not from the navmesh.
class Fences {
public:
    Fences() {
        for (const kke::LevelInstance& instance : Shipped::get().level.instances()) {
            if (instance.asset.contains("Fence")) {
                const kke::Bounds& box = instance.model->bounds;
                const auto end = [&](float x) {
                    return kke::onGround(kke::transformPoint(instance.matrix, {x, 0, box.center().z}));
                };
                m_panels.push_back({end(box.min.x), end(box.max.x)});
            }
        }
    }

    [[nodiscard]] bool crossed(Vec2 from, Vec2 to) const {
        const auto isLeft = [](Vec2 a, Vec2 b, Vec2 point) {
            return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
        };
        return std::ranges::any_of(m_panels, [&](const std::array<Vec2, 2>& panel) {
            const auto [a, b] = panel;
            return isLeft(a, b, from) != isLeft(a, b, to) && isLeft(from, to, a) != isLeft(from, to, b);
        });
    }

private:
    std::vector<std::array<Vec2, 2>> m_panels;
};

/// A few seconds of one body's movement.
class Track {
public:
    void add(const AgentView& view, Vec2 step) {
        ++m_ticks;
        m_stepping += view.anim == "walk" || view.anim == "run" ? 1 : 0;
        m_covered.include(view.position);
        if (glm::length(step) > 0.003f) {
            m_reversals += glm::dot(step, std::exchange(m_lastStep, step)) < 0 ? 1 : 0;
        }
        if (const float turn = kke::wrapDegrees(view.yaw - view.previousYaw); std::abs(turn) > 0.8f) {
            m_weaves += turn * std::exchange(m_lastTurn, turn) < 0 ? 1 : 0;
        }
    }

    [[nodiscard]] std::string fault() const {
        const float range = glm::length(m_covered.size());
        if (m_stepping > m_ticks * 9 / 10 && range < 0.4f) {
            return "is stuck";
        }
        const bool jitters = range < 2 && (m_reversals > 8 || m_weaves > 8);
        return jitters ? kke::formatText("jitters: {} steps back and {} weaves", m_reversals, m_weaves) : "";
    }

private:
    int m_ticks = 0;
    int m_stepping = 0;
    int m_reversals = 0;
    int m_weaves = 0;
    Vec2 m_lastStep{0};
    float m_lastTurn = 0;
    kke::Bounds m_covered;
};

void chase(std::uint32_t seed, const Fences& fences) {
    constexpr int kWindow = 5 * kTicksPerSecond;
    constexpr int kTicksOnEach = 20 * kTicksPerSecond;
    Play play(seed);
    kke::Random random(seed);
    const kke::NavQuery query(*play.farm().level().navMesh());
    const std::span<const AgentId> everyone = play.ai().agents();
    std::vector<Track> tracks(everyone.size());
    std::vector<float> travelled(everyone.size());
    std::vector<Vec2> last;
    std::ranges::transform(everyone, std::back_inserter(last), [&](AgentId id) { return play.at(id); });

    AgentId quarry;
    std::size_t turn = 0;
    for (int tick = 0; tick < 600 * kTicksPerSecond; ++tick) {
        // There is no chasing a goose that stands and fights: the stick would only wag round it.
        const auto standsItsGround = [&] {
            return play.view(quarry).behavior == kke::Behavior::Fight && play.distanceToDog(quarry) < 1;
        };
        if (tick % kTicksOnEach == 0 || standsItsGround()) {
            const std::span<const HerdPlan> herds = Shipped::get().plan.herds;
            const std::vector<AgentId> herd = play.all(herds[turn++ % herds.size()].species);
            quarry = herd[random.below(static_cast<std::uint32_t>(herd.size()))];
        }
        play.step(play.at(quarry), Pace::Run, random.chance(0.004f));
        for (std::size_t i = 0; i < everyone.size(); ++i) {
            const AgentView view = play.view(everyone[i]);
            const Vec2 now = kke::onGround(view.position);
            const auto who = [&] {
                return kke::formatText("{} at {}, {} in tick {}", play.ai().describe(view.id), now.x, now.y, tick);
            };
            ASSERT_FALSE(now != last[i] && fences.crossed(last[i], now)) << who();
            ASSERT_LT(glm::distance(now, last[i]), 0.4f) << who();
            ASSERT_TRUE(tick % 10 != 0 || query.nearestPoint(view.position, {0.02f, 0.2f, 0.02f})) << who();
            tracks[i].add(view, now - last[i]);
            travelled[i] += glm::distance(now, std::exchange(last[i], now));
            if ((tick + 1) % kWindow == 0) {
                EXPECT_EQ(std::exchange(tracks[i], {}).fault(), "") << who();
            }
        }
    }
    for (std::size_t i = 0; i < everyone.size(); ++i) {
        EXPECT_GT(travelled[i], play.view(everyone[i]).actor ? 2500 : 20) << play.ai().describe(everyone[i]);
    }
}

TEST(Level, InATenMinuteChaseNobodyCrossesAFenceLeavesTheMeshSticksOrJitters) {
    const Fences fences;
    ASSERT_TRUE(fences.crossed({9, 20.3f}, {11, 20.3f}));
    for (const std::uint32_t seed : seeds()) {
        chase(seed, fences);
    }
}

TEST(Level, FieldsAreFencedButForTheirGates) {
    const kke::Level& level = Shipped::get().level;
    EXPECT_THAT(level.missingAssets(), testing::IsEmpty());
    EXPECT_THAT(Shipped::get().log.warnings(), testing::IsEmpty());

    const Fences fences;
    const kke::NavQuery query(*level.navMesh());
    const auto expectWay = [&](Vec2 from, Vec2 to, bool open) {
        SCOPED_TRACE(kke::formatText("from {}, {}", from.x, from.y));
        const kke::NavPoint start = query.nearestPoint(kke::atHeight(from));
        EXPECT_EQ(fences.crossed(from, to), !open);
        EXPECT_EQ(query.walkStraight(start, kke::atHeight(to)).blocked, !open);
    };
    expectWay({-25, -2}, {-25, 2}, true);
    expectWay({-8, 15}, {-12, 15}, true);
    expectWay({27.5f, -2}, {27.5f, 2}, true);
    expectWay({0.625f, -20.5f}, {0.625f, -23.5f}, true);
    expectWay({-33, 2}, {-33, -2}, false);
    expectWay({-38, 16}, {-42, 16}, false);
    expectWay({12, 21}, {8, 21}, false);
    expectWay({-2, -30}, {-2, -34}, false);
    EXPECT_FALSE(query.nearestPoint({6.4f, 0, -14.2f}, Vec3(1))) << "the pond";

    Play play(seeds()[0]);
    const kke::NavPoint dog = query.nearestPoint(play.farm().dog().position());
    for (const AgentId id : play.farm().animals()) {
        EXPECT_TRUE(query.connected(dog, query.nearestPoint(play.view(id).position))) << play.ai().describe(id);
    }
}

TEST(Level, OnlyNarrowAnimalsGetIntoThePigPen) {
    const Vec2 inside{0.6f, -25};
    for (const auto& [species, fits] : {std::pair{"fox", true}, {"pig", true}, {"cow", false}, {"horse", false}}) {
        Play play(seeds()[0], Herds::None);
        const AgentId animal = play.spawnFacingDog(species, {0.6f, -18});
        ASSERT_OK(play.ai().give(animal, kke::Order::goTo(kke::atHeight(inside))));
        EXPECT_EQ(play.until(20, [&] { return play.at(animal).y < -22; }), fits) << species;
    }
}

TEST(Level, EveryAnimalStartsWithAWayOutAndTheGateBarsEverySize) {
    Play play(seeds()[0]);
    const kke::NavMesh& mesh = *play.farm().navMesh();
    const auto reaches = [&](AgentId id, Vec2 goal) {
        const kke::NavQuery query(mesh, 64, mesh.sizeFor(play.ai().species(play.view(id).species)->radius));
        return query.connected(query.nearestPoint(play.view(id).position), query.nearestPoint(kke::atHeight(goal)));
    };
    const Vec2 pen{6.5f, 33};
    for (const bool open : {true, false}) {
        play.farm().gate()->setOpen(open);
        play.pass(1.5f);
        for (const AgentId id : play.farm().animals()) {
            EXPECT_TRUE(reaches(id, play.dog())) << play.ai().describe(id);
            EXPECT_EQ(reaches(id, pen), open) << play.ai().describe(id);
        }
    }
}

TEST(Dog, HasItsSpeedsItsTurnAndItsBark) {
    Play play(seeds()[0], Herds::None);
    const kke::Dog& dog = play.farm().dog();
    const auto speed = [&] { return glm::length(dog.velocity()); };
    EXPECT_EQ(dog.anim(), "idle");

    play.push({0, 1}, Pace::Walk, 15);
    EXPECT_NEAR(speed(), 3.2f * (1 - std::exp(-8 * 0.25f)), 0.01);
    play.push({0, 1}, Pace::Walk, 60);
    EXPECT_TRUE(kke::test::near(dog.velocity(), play.farm().rig().forward() * 3.2f, 0.01f));
    EXPECT_EQ(dog.anim(), "walk");

    float fastestTurn = 0;
    for (int tick = 0; tick < 90; ++tick) {
        const float before = dog.yaw();
        play.push({0, -1}, Pace::Run, 1);
        fastestTurn = std::max(fastestTurn, std::abs(kke::wrapDegrees(dog.yaw() - before)) * kTicksPerSecond);
    }
    EXPECT_NEAR(fastestTurn, 540, 0.1);
    EXPECT_NEAR(speed(), 7, 0.01);
    EXPECT_EQ(dog.anim(), "run");
    EXPECT_EQ(play.view(dog.id()).velocity, dog.velocity());

    std::vector<int> barks;
    for (int tick = 0; tick < 100; ++tick) {
        play.step({}, Pace::Walk, true);
        if (dog.justBarked()) {
            barks.push_back(tick);
            EXPECT_EQ(dog.anim(), "bark");
        }
    }
    EXPECT_THAT(barks, testing::ElementsAre(0, testing::AnyOf(54, 55)));

    play.goTo({0, 21});
    play.push({1, 0}, Pace::Run, 5 * kTicksPerSecond);
    EXPECT_LT(std::abs(play.dog().x), 10) << "a fence stops it";
    EXPECT_GT(std::abs(play.dog().x), 9);
}

} // namespace
} // namespace farm::test
