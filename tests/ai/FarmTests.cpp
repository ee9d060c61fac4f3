#include "ai/TestFarm.h"
#include "support/Support.h"

#include <algorithm>
#include <map>
#include <set>

namespace kke::test {
namespace {

using Kind = AiEvent::Kind;

class FarmLife : public ::testing::TestWithParam<std::uint64_t> {
protected:
    /// --gtest_random_seed=N tries other seeds.
    static std::uint64_t seed() { return GetParam() + 10 * static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)); }
};
INSTANTIATE_TEST_SUITE_P(Seeds, FarmLife, ::testing::Range<std::uint64_t>(1, 5));

float spreadOf(const TestFarm& farm, const std::vector<AgentId>& herd) {
    float sum = 0;
    for (const AgentId id : herd) {
        sum += glm::distance(farm.at(id), farm.middleOf(herd));
    }
    return sum / static_cast<float>(herd.size());
}

int countDoing(const TestFarm& farm, const std::vector<AgentId>& herd, Behavior behavior) {
    return static_cast<int>(std::ranges::count(herd, behavior, [&](AgentId id) { return farm.view(id).behavior; }));
}

bool faces(const AgentView& view, Vec3 point) {
    return glm::dot(directionFromYaw(view.yaw), glm::normalize(point - view.position)) > 0.8f;
}

bool inMeadow(Vec2 point) {
    return point.x > -40 && point.x < -10 && point.y > 0 && point.y < 30;
}

TEST_P(FarmLife, LooksAliveFromTheFirstSecondAndStaysInItsFields) {
    TestFarm farm({.seed = seed()});
    const std::vector<AgentId> sheep = farm.all("sheep");
    farm.run(1);
    std::set<std::string_view> anims;
    for (const AgentId id : sheep) {
        anims.insert(farm.view(id).anim);
    }
    EXPECT_TRUE(anims.contains("eat") && anims.size() >= 2);

    int grazing = 0;
    for (int second = 0; second < 120; ++second) {
        farm.run(1);
        grazing += countDoing(farm, sheep, Behavior::Graze);
        ASSERT_TRUE(std::ranges::all_of(sheep, [&](AgentId id) { return farm.view(id).fear == 0; }));
    }
    EXPECT_GT(grazing, 120 * 14 / 4);
    EXPECT_GE(std::ranges::count_if(sheep, [&](AgentId id) { return inMeadow(farm.at(id)); }), 13);
}

TEST_P(FarmLife, SheepBoltTogetherRegroupAndCalmDown) {
    TestFarm farm({.seed = seed(), .dog = {-25, -14}});
    const std::vector<AgentId> sheep = farm.all("sheep");
    farm.run(3);
    ASSERT_TRUE(farm.runUntil(5, [&] { return countDoing(farm, sheep, Behavior::Flee) > 0; }, {-25, 15}, kSprint));
    farm.run(1.2f, {-25, 15}, kSprint);
    EXPECT_EQ(countDoing(farm, sheep, Behavior::Flee), 14);
    Vec3 headings(0);
    for (const AgentId id : sheep) {
        headings += directionFromYaw(farm.view(id).yaw) / 14.0f;
    }
    EXPECT_GT(headings.z, 0.7f);

    farm.run(2, {-25, 15}, kSprint);
    std::set<AgentId> calmed;
    for (int tick = 0; tick < 30 * kTicksPerSecond; ++tick) {
        farm.step(tick < 3 * kTicksPerSecond ? Vec2(-25, -10) : Vec2(-45, -60), kSprint);
        for (const AgentId id : sheep) {
            if (farm.happened(Kind::Calmed, id)) {
                calmed.insert(id);
            }
        }
    }
    EXPECT_EQ(calmed.size(), 14U);
    EXPECT_EQ(countDoing(farm, sheep, Behavior::Flee), 0);
    EXPECT_LT(spreadOf(farm, sheep), 7);
}

TEST_P(FarmLife, ASprintScaresFromHalfAsFarAgainAsAWalk) {
    const auto scaredAt = [](float speed) {
        TestFarm farm({.seed = seed(), .dog = {65, -40}, .herds = false});
        const AgentId sheep = farm.spawn("sheep", {65, 0}, 180);
        for (int tick = 0; tick < 2000 && !farm.happened(Kind::Scared, sheep); ++tick) {
            farm.step(farm.at(sheep), speed);
        }
        return farm.distanceToDog(sheep);
    };
    const float walk = scaredAt(kWalk);
    EXPECT_GT(walk, 5);
    EXPECT_GE(scaredAt(kSprint), 1.5f * walk);
}

TEST_P(FarmLife, ABarkCarries25MetresAndFrightensByItself) {
    TestFarm farm({.seed = seed(), .dog = {0, -60}, .herds = false});
    const AgentId near = farm.spawn("cow", {24, -60}, 90);
    const AgentId far = farm.spawn("cow", {-30, -60}, -90);
    const AgentId keen = farm.spawn("fox", {30, -60}, 90);
    const AgentId sheep = farm.spawn("sheep", {0, -72});
    farm.step();
    farm.bark();
    farm.step();
    EXPECT_TRUE(farm.happened(Kind::Heard, near));
    EXPECT_FALSE(farm.happened(Kind::Heard, far));
    EXPECT_TRUE(farm.happened(Kind::Heard, keen));
    EXPECT_TRUE(farm.runUntil(0.3f, [&] { return farm.happened(Kind::Scared, sheep); }));
}

TEST_P(FarmLife, TheBarnHidesTheDogAndAFenceDoesNot) {
    const auto spots = [](Vec2 sheepAt, Vec2 dogAt) {
        TestFarm farm({.seed = seed(), .dog = dogAt, .herds = false});
        const AgentId sheep = farm.spawn("sheep", sheepAt, 90);
        farm.ai.setNeed(sheep, "hunger", 1);
        return farm.runUntil(8, [&] { return farm.ai.awareness(sheep, farm.dog) > 0; });
    };
    EXPECT_FALSE(spots({13, -24}, {21, -17}));
    EXPECT_TRUE(spots({6, 10}, {14, 17}));
}

TEST_P(FarmLife, CowsComeToLookAndThenLoseInterest) {
    TestFarm farm({.seed = seed(), .dog = {27, 2}});
    const std::vector<AgentId> cows = farm.all("cow");
    farm.run(2, {27, 8}, kWalk);
    std::set<AgentId> came;
    farm.runUntil(45, [&] {
        for (const AgentId id : cows) {
            const AgentView cow = farm.view(id);
            if (cow.anim == "sniff" && cow.focus == farm.dog && farm.distanceToDog(id) < 4 &&
                faces(cow, farm.view(farm.dog).position)) {
                came.insert(id);
            }
        }
        return came.size() >= 3;
    });
    EXPECT_GE(came.size(), 3U);
    EXPECT_TRUE(farm.runUntil(40, [&] { return countDoing(farm, cows, Behavior::Investigate) <= 1; }));
}

TEST_P(FarmLife, ACowLooksOverTheFenceRatherThanWalkRound) {
    TestFarm farm({.seed = seed(), .dog = {7, 20}, .herds = false});
    const AgentId cow = farm.spawn("cow", {18, 20}, -90);
    farm.ai.setNeed(cow, "hunger", 0);
    EXPECT_TRUE(farm.runUntil(30, [&] { return farm.view(cow).anim == "sniff" || farm.at(cow).x < 12; }));
    EXPECT_NEAR(farm.at(cow).y, 20, 3);
}

TEST_P(FarmLife, PigsReachTheHay) {
    TestFarm farm({.seed = seed()});
    const Vec3 hay = FarmLevel::get().places.back().position;
    const std::vector<AgentId> pigs = farm.all("pig");
    std::set<AgentId> fed;
    EXPECT_TRUE(farm.runUntil(75, [&] {
        for (const AgentId id : pigs) {
            const AgentView pig = farm.view(id);
            if (pig.anim == "eat" && glm::distance(pig.position, hay) < 2.5f && faces(pig, hay)) {
                fed.insert(id);
            }
        }
        return fed.size() == pigs.size();
    }));
}

TEST_P(FarmLife, ThirstyAnimalsDrinkAtATrough) {
    TestFarm farm({.seed = seed()});
    std::map<AgentId, Vec3> waiting;
    for (const auto& [species, place] : {std::pair{"sheep", 0}, {"cow", 1}, {"pig", 2}}) {
        for (const AgentId id : farm.all(species)) {
            farm.ai.setNeed(id, "thirst", 0.8f);
            waiting[id] = FarmLevel::get().places[place].position;
        }
    }
    farm.runUntil(150, [&] {
        std::erase_if(waiting, [&](const auto& entry) {
            const AgentView view = farm.view(entry.first);
            return view.anim == "drink" && *farm.ai.need(view.id, "thirst") < 0.3f &&
                   glm::distance(view.position, entry.second) < 2.8f && faces(view, entry.second);
        });
        return waiting.empty();
    });
    for (const auto& [id, trough] : waiting) {
        ADD_FAILURE() << farm.ai.describe(id) << ", " << glm::distance(farm.view(id).position, trough) << " m away";
    }
}

TEST_P(FarmLife, HorsesGallopOff) {
    TestFarm farm({.seed = seed(), .dog = {0, 12}});
    const std::vector<AgentId> horses = farm.all("horse");
    const Vec2 start = farm.middleOf(horses);
    std::set<AgentId> galloped;
    for (int tick = 0; tick < 9 * kTicksPerSecond; ++tick) {
        farm.step(start, kSprint);
        for (const AgentId id : horses) {
            if (farm.view(id).anim == "run" && glm::length(farm.view(id).velocity) > 6) {
                galloped.insert(id);
            }
        }
    }
    EXPECT_EQ(galloped.size(), 3U);
    for (const AgentId id : horses) {
        EXPECT_GT(farm.distanceToDog(id), 10);
    }
}

TEST_P(FarmLife, TheFoxKeepsItsDistance) {
    TestFarm farm({.seed = seed(), .dog = {-60, 15}});
    const AgentId fox = farm.all("fox").front();
    float nearest = kInfinity;
    float sum = 0;
    constexpr int kTicks = 40 * kTicksPerSecond;
    for (int tick = 0; tick < kTicks; ++tick) {
        farm.step(farm.at(fox), kWalk);
        nearest = std::min(nearest, farm.distanceToDog(fox));
        sum += farm.distanceToDog(fox);
    }
    EXPECT_GT(nearest, 4);
    EXPECT_GT(sum / kTicks, 12);
}

TEST_P(FarmLife, StraysFindTheirWayHomeThroughTheGates) {
    TestFarm farm({.seed = seed()});
    Random random(seed());
    const std::vector<AgentId> sheep = farm.all("sheep");
    const std::vector<AgentId> pigs = farm.all("pig");
    for (const auto& [herd, where] : {std::pair{&sheep, Vec2(-52, 15)}, {&pigs, Vec2(0, -40)}}) {
        for (const AgentId id : *herd) {
            const Vec2 offset{random.range(-4, 4), random.range(-4, 4)};
            farm.ai.setTransform(id, atHeight(where + offset), Vec3(0), 0);
        }
    }
    const auto inPen = [&](AgentId id) {
        return glm::all(glm::lessThan(glm::abs(farm.at(id) - Vec2(0, -27)), Vec2(5)));
    };
    EXPECT_TRUE(farm.runUntil(150, [&] {
        return std::ranges::all_of(sheep, [&](AgentId id) { return inMeadow(farm.at(id)); }) &&
               std::ranges::all_of(pigs, inPen);
    }));
}

/// Watches one animal for whatever would look wrong.
struct Critic {
    std::string_view anim;
    std::string_view action;
    int animChanges = 0; ///< These are counted over a window of a few seconds.
    int actionChanges = 0;
    int weaves = 0;
    int steppingTicks = 0;
    int overlapTicks = 0;
    float turned = 0;
    float lastTurn = 0;
    Bounds covered;
    double travelled = 0;
    double skated = 0;

    void watch(const AgentView& view) {
        if (view.anim != "attack") { // A strike is meant to be brief.
            animChanges += std::exchange(anim, view.anim) != view.anim ? 1 : 0;
        }
        actionChanges += std::exchange(action, view.action) != view.action ? 1 : 0;
        steppingTicks += view.anim == "walk" || view.anim == "run" ? 1 : 0;
        const float turn = wrapDegrees(view.yaw - view.previousYaw);
        turned += turn;
        if (std::abs(turn) > 0.8f) {
            weaves += turn * std::exchange(lastTurn, turn) < 0 ? 1 : 0;
        }
        covered.include(view.position);
        const Vec3 step = view.position - view.previousPosition;
        travelled += glm::length(step);
        skated += std::abs(glm::dot(step, directionFromYaw(view.yaw + 90)));
    }

    /// What was wrong with the window that has just ended.
    std::string verdict(int windowTicks) {
        const float range = glm::length(covered.size());
        std::string faults;
        faults += steppingTicks == windowTicks && range < 0.4f ? " stuck" : "";
        faults += weaves > 8 && range < 2 ? " jitters" : "";
        faults += std::abs(turned) > 450 && range < 1.5f ? " spins" : "";
        faults += animChanges > 9 || actionChanges > 5 ? " flickers" : "";
        faults += overlapTicks > windowTicks / 4 ? " overlaps" : "";
        *this = {.anim = anim, .action = action, .travelled = travelled, .skated = skated};
        return faults;
    }
};

TEST_P(FarmLife, ATenMinuteChaseLooksRight) {
    constexpr int kWindow = 5 * kTicksPerSecond;
    TestFarm farm({.seed = seed(), .dog = {0, 8}});
    std::vector<Critic> critics(farm.ai.agents().size());
    std::vector<AgentView> views(critics.size());
    std::vector<const Species*> species;
    for (const AgentId id : farm.ai.agents()) {
        species.push_back(farm.ai.species(farm.view(id).species));
    }
    farm.run(1);
    while (farm.ticks < 600 * kTicksPerSecond) {
        farm.hound();
        for (std::size_t i = 0; i < views.size(); ++i) {
            const AgentView& view = views[i] = farm.view(farm.ai.agents()[i]);
            ASSERT_FALSE(view.position != view.previousPosition &&
                         FarmLevel::get().blocks(view.previousPosition, view.position))
                << farm.ai.describe(view.id);
            ASSERT_TRUE(farm.ticks % 30 != 0 || farm.query.nearestPoint(view.position, Vec3(0.02f, 0.02f, 0.02f)));
            if (view.actor) {
                continue;
            }
            ASSERT_LE(std::abs(wrapDegrees(view.yaw - view.previousYaw)), species[i]->turnRate * kTickSeconds + 0.01f);
            critics[i].watch(view);
            for (std::size_t other = 0; other < i; ++other) {
                const float apart = glm::distance(view.position, views[other].position);
                critics[i].overlapTicks += apart < 0.8f * (species[i]->radius + species[other]->radius) ? 1 : 0;
            }
            if (farm.ticks % kWindow == 0) {
                EXPECT_EQ(critics[i].verdict(kWindow), "") << farm.ai.describe(view.id) << " at " << view.position.x
                                                           << ", " << view.position.z << ", tick " << farm.ticks;
            }
        }
    }
    for (std::size_t i = 1; i < views.size(); ++i) {
        EXPECT_GT(critics[i].travelled, 20) << farm.ai.describe(views[i].id);
        EXPECT_LT(critics[i].skated, 0.05 * critics[i].travelled) << farm.ai.describe(views[i].id);
    }
}

} // namespace
} // namespace kke::test
