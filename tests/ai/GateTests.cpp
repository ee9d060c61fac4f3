#include "ai/Allocations.h"
#include "support/Support.h"

#include <kke/ai/AiWorld.h>
#include <kke/nav/NavMesh.h>

#include <cmath>

namespace kke::test {
namespace {

NavObstacle fence(float fromZ, float toZ) {
    return {.footprint = {{0, fromZ}, {0, toZ}}, .maxY = 1.2f};
}

/// A fence along x = 0, with a gap `width` wide at z = 0 and one of 4 m at z = 24. Animals want only to go home.
class Paddocks {
public:
    explicit Paddocks(float width, int threads = 1)
        : workers(threads), mesh(bake(width)), ai(workers, {.navMesh = &mesh}), m_gate(fence(-width / 2, width / 2)) {
        for (const std::string_view id : {"sheep", "cow", "fox"}) {
            Species species = *ai.species(id);
            species.needs.clear();
            species.homeRadius = 3;
            EXPECT_EQ(errorOf(ai.defineSpecies(species)), "");
        }
    }

    AgentId spawn(std::string_view species, Vec2 at, Vec2 home) {
        return ai.spawn({.species = species, .position = atHeight(at), .yaw = 90, .home = atHeight(home)}).value();
    }

    void setShut(bool shut) {
        mesh.removeObstacle(m_shut);
        m_shut = shut ? mesh.addObstacle(m_gate).value() : NavObstacleId();
        EXPECT_EQ(errorOf(mesh.update(workers)), "");
    }

    [[nodiscard]] Vec2 at(AgentId id) const { return onGround(ai.view(id)->position); }

    void run(float seconds) {
        for (long left = std::lround(seconds / kTickSeconds); left > 0; --left) {
            ai.tick();
        }
    }

    /// Runs until it is east of `x`, and gives its z there; or not a number, after two minutes.
    float passes(AgentId id, float x) {
        for (int tick = 0; tick < 120 * kTicksPerSecond; ++tick) {
            if (at(id).x > x) {
                return at(id).y;
            }
            ai.tick();
        }
        return std::nanf("");
    }

    /// Degrees between the way that it faces and the way to `target`.
    [[nodiscard]] float angleTo(AgentId id, Vec2 target) const {
        return std::abs(wrapDegrees(ai.view(id)->yaw - yawFromDirection(atHeight(target - at(id)))));
    }

    Workers workers;
    NavMesh mesh;
    AiWorld ai;

private:
    NavMesh bake(float width) {
        NavGeometry level;
        level.triangles.addQuad({-30, 0, -20}, {-30, 0, 40}, {30, 0, 40}, {30, 0, -20});
        level.obstacles = {fence(-20, -width / 2), fence(width / 2, 22), fence(26, 40)};
        return NavMesh::build(level, {.widerRadii = {0.8f}}, workers).value();
    }

    NavObstacle m_gate;
    NavObstacleId m_shut;
};

constexpr Vec2 kFarGap{0, 23};

TEST(BodySizes, AFoxTakesAGapThatACowCannot) {
    Paddocks field(1.25f);
    EXPECT_NEAR(field.passes(field.spawn("fox", {-8, 0}, {8, 0}), 0), 0, 0.6f);
    EXPECT_NEAR(field.passes(field.spawn("cow", {-8, 0}, {8, 0}), 0), 24, 1.3f);
}

TEST(BodySizes, ASpeciesThatGrowsChangesItsSurface) {
    Paddocks field(1.25f);
    const AgentId sheep = field.spawn("sheep", {-0.4f, 3}, {8, 0});
    Species grown = *field.ai.species("sheep");
    grown.radius = 0.9f;
    ASSERT_OK(field.ai.defineSpecies(grown));
    EXPECT_NEAR(field.at(sheep).x, -0.8f, 0.15f);
    EXPECT_NEAR(field.passes(sheep, 0), 24, 1.3f);
}

TEST(Gates, AClosedGateReroutesWalkersWithinHalfASecond) {
    for (const std::string_view species : {"sheep", "cow", "fox"}) {
        Paddocks field(4);
        const AgentId walker = field.spawn(species, {-25, 0}, {15, 0});
        field.passes(walker, -18);
        ASSERT_GT(field.angleTo(walker, kFarGap), 40) << species;
        field.setShut(true);
        field.run(0.5f);
        EXPECT_LT(field.angleTo(walker, kFarGap), 15) << species;
        EXPECT_NEAR(field.passes(walker, 0), 24, 2) << species;
    }
}

TEST(Gates, ADrivenAgentIsReroutedAndNeverMoved) {
    Paddocks field(4);
    const AgentId walker = field.spawn("sheep", {-3, 0}, {-3, 0});
    const AgentId loiterer = field.spawn("sheep", {-0.1f, 1.2f}, {-3, 0});
    field.ai.setDriven(walker, true);
    field.ai.setDriven(loiterer, true);
    ASSERT_OK(field.ai.give(walker, Order::goTo({15, 0, 0})));
    field.run(0.3f);
    ASSERT_EQ(field.ai.explain(walker)->path.size(), 2U);
    const Vec2 inTheGate = field.at(loiterer);
    field.setShut(true);
    field.run(0.5f);
    EXPECT_GT(field.ai.explain(walker)->path.at(1).z, 20);
    EXPECT_EQ(field.at(loiterer), inTheGate);
}

TEST(Gates, AnOpenedGateCutsADetourShort) {
    Paddocks field(4);
    field.setShut(true);
    const AgentId sheep = field.spawn("sheep", {-20, 0}, {15, 0});
    field.passes(sheep, -17);
    ASSERT_LT(field.angleTo(sheep, kFarGap), 15);
    field.setShut(false);
    field.run(0.5f);
    EXPECT_LT(field.angleTo(sheep, {0, 0}), 25);
    EXPECT_NEAR(field.passes(sheep, 0), 0, 2);
}

TEST(Gates, AnimalsInAClosingGateEndOnTheirNearerSideAndStayThere) {
    Paddocks field(12);
    std::vector<std::pair<AgentId, float>> animals;
    float z = -5;
    for (const float x : {-0.3f, 0.05f, -0.05f, 0.3f, -1.0f, 0.6f}) {
        animals.emplace_back(field.spawn(std::abs(x) < 0.1f ? "cow" : "sheep", {x, z}, {x > 0 ? -6 : 6, z}), x);
        z += 2;
    }
    field.setShut(true);
    for (int tick = 0; tick < 5 * kTicksPerSecond; ++tick) {
        field.ai.tick();
        for (const auto& [id, x] : animals) {
            ASSERT_GT(field.at(id).x * glm::sign(x), 0.2f) << "from " << x << " in tick " << tick;
        }
    }
}

TEST(Gates, ACrowdNeverCrossesAShutGateAtAnyThreadCountAndWithNoAllocation) {
    const auto history = [](int threads) {
        Paddocks field(4, threads);
        Random random(1);
        for (int i = 0; i < 260; ++i) {
            const Vec2 start{random.range(-25, -1), random.range(-12, 12)};
            field.spawn(i % 10 == 0 ? "cow" : "sheep", start, {-start.x + 4, start.y});
        }
        std::int64_t allocations = 0;
        for (int round = 0; round < 8; ++round) {
            const bool shut = round % 2 == 1;
            field.setShut(shut);
            for (int tick = 0; tick < 150; ++tick) {
                const std::int64_t before = allocationCount();
                field.ai.tick();
                allocations += allocationCount() - before;
                for (const AgentId id : field.ai.agents()) {
                    const AgentView view = *field.ai.view(id);
                    EXPECT_FALSE(shut && view.position.z < 20 && std::abs(view.position.x) < 0.2f);
                }
            }
        }
        EXPECT_TRUE(threads > 1 || allocations == 0);
        StateHash hash;
        field.ai.hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(history(1), history(3));
}

} // namespace
} // namespace kke::test
