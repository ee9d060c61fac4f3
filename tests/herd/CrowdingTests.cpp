#include "support/Support.h"

#include <kke/ai/AiWorld.h>
#include <kke/nav/NavMesh.h>

namespace kke {
namespace {

/// A field with a fence across it at X = 0, and a gate 2 m wide in the middle of that.
NavMesh fieldWithAGate(Workers& workers) {
    NavGeometry field;
    field.triangles.addQuad({-50, 0, -30}, {-50, 0, 30}, {60, 0, 30}, {60, 0, -30});
    field.obstacles.push_back({.footprint = {{0, -31}, {0, -1}}, .maxY = 1.2f});
    field.obstacles.push_back({.footprint = {{0, 1}, {0, 31}}, .maxY = 1.2f});
    return NavMesh::build(field, {}, workers).value();
}

/// For how long each pair has been more than a tenth of their width inside one another.
class Overlaps {
public:
    Overlaps(std::size_t count, float radius) : m_ticks(count * count), m_least(0.9f * 2 * radius) {}

    /// Call it in every third tick.
    void note(std::span<const AgentPose> poses) {
        for (std::size_t a = 0; a < poses.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                int& ticks = m_ticks[a * poses.size() + b];
                ticks = glm::distance(poses[a].position, poses[b].position) < m_least ? ticks + 3 : 0;
                longest = std::max(longest, ticks);
            }
        }
    }

    int longest = 0; ///< ticks

private:
    std::vector<int> m_ticks;
    float m_least;
};

class Gate : public ::testing::Test {
protected:
    Gate() {
        for (int i = 0; i < 200; ++i) {
            const Vec3 position(-6 - 1.5f * std::floor(static_cast<float>(i) / 14), 0,
                                1.5f * static_cast<float>(i % 14) - 10);
            KKE_ASSERT(ai.spawn({.species = "sheep", .position = position, .yaw = 90}).has_value());
        }
    }

    void expectAllToPassWithin(int seconds) {
        Overlaps overlaps(200, ai.species("sheep")->radius);
        std::vector<AgentPose> poses;
        std::vector<bool> passed(200);
        int lastPassedAt = 0;
        int longestLull = 0;
        int tick = 0;
        for (; tick < seconds * kTicksPerSecond && std::ranges::contains(passed, false); ++tick) {
            ai.tick();
            ai.poses(1, poses);
            if (tick % 3 == 0) {
                overlaps.note(poses);
            }
            for (std::size_t index = 0; index < poses.size(); ++index) {
                if (!passed[index] && poses[index].position.x > 0) {
                    EXPECT_LT(std::abs(poses[index].position.z), 1) << "it went through the fence";
                    passed[index] = true;
                    lastPassedAt = tick;
                }
            }
            longestLull = std::max(longestLull, lastPassedAt > 0 ? tick - lastPassedAt : 0);
        }
        RecordProperty("ticks", tick);
        RecordProperty("longestLull", longestLull);
        RecordProperty("longestOverlap", overlaps.longest);
        EXPECT_EQ(std::ranges::count(passed, true), 200);
        EXPECT_LT(longestLull, 4 * kTicksPerSecond);
        EXPECT_LT(overlaps.longest, kTicksPerSecond);
    }

    Workers workers{1};
    NavMesh mesh = fieldWithAGate(workers);
    AiWorld ai{workers, {.navMesh = &mesh}};
};

TEST_F(Gate, TwoHundredSheepWalkThrough) {
    for (const AgentId id : ai.agents()) {
        ASSERT_OK(ai.give(id, Order::goTo({35, 0, 0})));
    }
    expectAllToPassWithin(160);

    // They gather round the goal, and do not stop in a line back to the gate.
    for (int tick = 0; tick < 60 * kTicksPerSecond; ++tick) {
        ai.tick();
    }
    for (const AgentId id : ai.agents()) {
        EXPECT_LT(glm::distance(ai.view(id)->position, Vec3(35, 0, 0)), 15) << ai.describe(id);
        EXPECT_LT(glm::length(ai.view(id)->velocity), 0.3f) << ai.describe(id);
    }
}

TEST_F(Gate, TwoHundredSheepRunThrough) {
    for (const AgentId id : ai.agents()) {
        ASSERT_OK(ai.give(id, Order::goTo({35, 0, 0}, true)));
    }
    expectAllToPassWithin(90);
}

TEST(Crowding, AnimalsSpawnedOnOnePointSeparate) {
    Workers workers(1);
    const NavMesh mesh = fieldWithAGate(workers);
    // In the open, against the fence, and in a corner of the field.
    for (const Vec3 point : {Vec3(-20, 0, 0), Vec3(-0.1f, 0, 10), Vec3(-50, 0, -30)}) {
        for (const std::string_view species : {"sheep", "cow", "chicken"}) {
            AiWorld ai(workers, {.navMesh = &mesh});
            const AgentId a = *ai.spawn({.species = species, .position = point});
            const AgentId b = *ai.spawn({.species = species, .position = point});
            for (int tick = 0; tick < kTicksPerSecond; ++tick) {
                ai.tick();
            }
            EXPECT_GT(glm::distance(ai.view(a)->position, ai.view(b)->position), 1.95f * ai.species(species)->radius)
                << species << " at X = " << point.x;
        }
    }
}

} // namespace
} // namespace kke
