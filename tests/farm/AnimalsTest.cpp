#include "farm/Play.h"

#include <set>

namespace farm::test {
namespace {

using kke::Behavior;
using Kind = kke::AiEvent::Kind;

int countDoing(const Play& play, std::span<const AgentId> herd, Behavior behavior) {
    return static_cast<int>(std::ranges::count(herd, behavior, [&](AgentId id) { return play.view(id).behavior; }));
}

float distanceToNearest(std::string_view asset, Vec2 point) {
    float nearest = kke::kInfinity;
    for (const kke::LevelInstance& instance : Shipped::get().level.instances()) {
        if (instance.asset == asset) {
            nearest = std::min(nearest, glm::distance(kke::onGround(instance.position), point));
        }
    }
    return nearest;
}

/// Steps until each of `waiting` has been seen `doing` it, and fails for those that never were.
void expectEach(Play& play, std::vector<AgentId> waiting, float seconds, const std::function<bool(AgentId)>& doing,
                std::optional<Vec2> goal = {}, Pace pace = Pace::Walk) {
    ASSERT_FALSE(waiting.empty());
    const auto done = [&] {
        std::erase_if(waiting, doing);
        return waiting.empty();
    };
    play.until(seconds, done, goal, pace);
    for (const AgentId id : waiting) {
        ADD_FAILURE() << play.ai().describe(id) << " at " << play.at(id).x << ", " << play.at(id).y;
    }
}

TEST(Animals, SheepBoltTogetherRegroupAndAreCalmWithinThirtySeconds) {
    std::vector<std::uint32_t> tried{13, 101}; // On these the far fence tempts the flock to swerve early.
    std::ranges::copy(seeds(), std::back_inserter(tried));
    for (const std::uint32_t seed : tried) {
        Play play(seed);
        const std::vector<AgentId> sheep = play.all("sheep");
        ASSERT_EQ(sheep.size(), 14U);
        const Vec2 start = play.middleOf(sheep);
        ASSERT_TRUE(play.until(8, [&] { return countDoing(play, sheep, Behavior::Flee) > 0; }, start, Pace::Run));
        EXPECT_TRUE(play.until(2, [&] { return countDoing(play, sheep, Behavior::Flee) == 14; }, start, Pace::Run));
        play.pass(0.6f, start, Pace::Run);
        Vec3 heading(0);
        for (const AgentId id : sheep) {
            heading += kke::normalizeOr(play.view(id).velocity, Vec3(0)) / 14.0f;
        }
        EXPECT_GT(glm::dot(kke::onGround(heading), glm::normalize(start - play.dog())), 0.7f);

        play.goTo(start, Pace::Run);
        play.pass(30, Vec2(3, -15), Pace::Run);
        EXPECT_EQ(countDoing(play, sheep, Behavior::Flee), 0);
        float spread = 0;
        for (const AgentId id : sheep) {
            EXPECT_LT(play.view(id).fear, 0.1f) << play.ai().describe(id);
            spread += glm::distance(play.at(id), play.middleOf(sheep)) / 14;
        }
        EXPECT_LT(spread, 7);
    }
}

TEST(Animals, ASprintScaresFromHalfAsFarAgainAsAWalk) {
    for (const std::uint32_t seed : seeds()) {
        const auto scaredAt = [&](Pace pace) {
            Play play(seed, Herds::None);
            const AgentId sheep = play.spawnFacingDog("sheep", {0, 42});
            // It grazes where it stands, and does not go off to the trough with its back to the dog.
            EXPECT_TRUE(play.ai().setNeed(sheep, "hunger", 1));
            for (int tick = 0; tick < 1800 && !play.happened(Kind::Scared, sheep); ++tick) {
                play.step(play.at(sheep), pace);
            }
            EXPECT_TRUE(play.happened(Kind::Scared, sheep));
            return play.distanceToDog(sheep);
        };
        EXPECT_GE(scaredAt(Pace::Run), 1.5f * scaredAt(Pace::Walk)) << "seed " << seed;
    }
}

TEST(Animals, OrdinaryEarsHearABarkAt24MetresAndNotAt30) {
    for (const std::uint32_t seed : seeds()) {
        Play play(seed, Herds::None);
        ASSERT_EQ(play.ai().species("cow")->senses.hearing, 1);
        const AgentId near = play.spawnFacingDog("cow", play.dog() + Vec2(0, 24));
        const AgentId far = play.spawnFacingDog("cow", play.dog() + Vec2(0, 30));
        EXPECT_NEAR(play.distanceToDog(near), 24, 0.05);
        EXPECT_NEAR(play.distanceToDog(far), 30, 0.05);
        play.step();
        EXPECT_FALSE(play.happened(Kind::Heard, near));
        play.step({}, Pace::Walk, true);
        EXPECT_TRUE(play.happened(Kind::Heard, near));
        EXPECT_FALSE(play.happened(Kind::Heard, far));
        EXPECT_FALSE(play.until(1, [&] { return play.happened(Kind::Heard, far); }));
    }
}

TEST(Animals, TheBarnHidesTheDog) {
    const auto instances = Shipped::get().level.instances();
    const auto barn = std::ranges::find(instances, "SM_Bld_Barn_01", &kke::LevelInstance::asset);
    ASSERT_NE(barn, instances.end());
    const float middle = barn->bounds.center().z;
    for (const std::uint32_t seed : seeds()) {
        Play play(seed, Herds::None);
        play.goTo({barn->bounds.max.x + 0.5f, middle});
        play.pass(1);
        const AgentId behind = play.spawnFacingDog("horse", {barn->bounds.min.x - 0.5f, middle});
        const AgentId inTheOpen =
            play.spawnFacingDog("horse", play.dog() + Vec2(0.28f, 0.96f) * play.distanceToDog(behind));
        const AgentId dog = play.farm().dog().id();
        EXPECT_FALSE(play.until(3, [&] { return play.ai().awareness(behind, dog) > 0; }));
        EXPECT_GT(play.ai().awareness(inTheOpen, dog), 0) << play.distanceToDog(inTheOpen) << " m away";
    }
}

TEST(Animals, CowsComeToLook) {
    for (const std::uint32_t seed : seeds()) {
        Play play(seed);
        const std::vector<AgentId> cows = play.all("cow");
        play.goTo({27.5f, 8});
        std::set<AgentId> came;
        const auto mostCame = [&] {
            for (const AgentId id : cows) {
                const AgentView cow = play.view(id);
                if (cow.behavior == Behavior::Investigate && cow.focus == play.farm().dog().id() &&
                    play.distanceToDog(id) < 4) {
                    came.insert(id);
                }
            }
            return came.size() >= 3;
        };
        EXPECT_TRUE(play.until(45, mostCame)) << came.size() << " came";
    }
}

TEST(Animals, PigsReachTheHay) {
    for (const std::uint32_t seed : seeds()) {
        Play play(seed);
        expectEach(play, play.all("pig"), 90, [&](AgentId id) {
            return play.view(id).anim == "eat" && distanceToNearest("SM_Prop_Hay_Pile_01", play.at(id)) < 2.8f;
        });
    }
}

TEST(Animals, TheThirstyDrinkAtATrough) {
    for (const std::uint32_t seed : seeds()) {
        Play play(seed);
        std::vector<AgentId> thirsty;
        for (const char* species : {"sheep", "cow", "pig", "horse"}) {
            for (const AgentId id : play.all(species)) {
                ASSERT_TRUE(play.ai().setNeed(id, "thirst", 0.8f));
                thirsty.push_back(id);
            }
        }
        expectEach(play, thirsty, 150, [&](AgentId id) {
            return play.view(id).anim == "drink" && *play.ai().need(id, "thirst") < 0.3f &&
                   distanceToNearest("SM_Prop_Trough_01", play.at(id)) < 3.2f;
        });
    }
}

TEST(Animals, HorsesGallopOff) {
    for (const std::uint32_t seed : seeds()) {
        Play play(seed);
        const std::vector<AgentId> horses = play.all("horse");
        const Vec2 start = play.middleOf(horses);
        const auto gallops = [&](AgentId id) {
            return play.view(id).anim == "run" && glm::length(play.view(id).velocity) > 6;
        };
        expectEach(play, horses, 9, gallops, start, Pace::Run);
        play.goTo(start, Pace::Run);
        play.pass(2);
        for (const AgentId id : horses) {
            EXPECT_GT(play.distanceToDog(id), 10) << play.ai().describe(id);
        }
    }
}

TEST(Animals, TheFoxKeepsItsDistance) {
    constexpr int kTicks = 60 * kke::kTicksPerSecond;
    for (const std::uint32_t seed : seeds()) {
        Play play(seed);
        const AgentId fox = play.all("fox").at(0);
        while (play.distanceToDog(fox) > 25 && play.farm().ticks() < kTicks) {
            play.step(play.at(fox));
        }
        ASSERT_LE(play.distanceToDog(fox), 25);
        float nearest = kke::kInfinity;
        float sum = 0;
        for (int tick = 0; tick < kTicks; ++tick) {
            play.step(play.at(fox));
            nearest = std::min(nearest, play.distanceToDog(fox));
            sum += play.distanceToDog(fox);
        }
        EXPECT_GT(nearest, 4);
        EXPECT_GT(sum / kTicks, 10);
    }
}

} // namespace
} // namespace farm::test
