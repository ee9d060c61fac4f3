#include "support/Support.h"

#include <kke/anim/Gait.h>
#include <kke/assets/CreatureLook.h>
#include <kke/assets/Import.h>
#include <kke/assets/detail/Recipe.h>

#include <algorithm>

namespace kke {
namespace {

void play(CreatureAnimator& animal, std::string_view anim, float speed, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        animal.update(anim, speed, kTickSeconds);
    }
}

const Clip& clipOf(const CreatureAnimator& animal) {
    return animal.look().model()->clips.at(animal.animator().clip());
}

Vec3 posedVertex(CreatureAnimator& animal, std::size_t index) {
    const Model& model = *animal.look().model();
    Vec3 sum(0);
    for (int i = 0; i < 4; ++i) {
        const SkinWeights& skin = model.skin[index];
        sum += transformPoint(animal.skin()[skin.joints[i]], model.vertices[index].position) * skin.weights[i];
    }
    return sum;
}

/// The median speed over the ground of whichever vertex is lowest, as a fraction of the animal's.
float slip(CreatureAnimator animal, float speed) {
    constexpr float kStep = 1.0f / 240;
    const Mat4 matrix = animal.matrix(Vec3(0), 0);
    play(animal, "walk", speed, 60);
    std::vector<float> slips;
    for (int step = 0; step < 400; ++step) {
        std::size_t lowest = 0;
        Vec3 from(kInfinity);
        for (std::size_t i = 0; i < animal.look().model()->vertices.size(); i += 3) {
            if (const Vec3 point = posedVertex(animal, i); point.y < from.y) {
                from = point;
                lowest = i;
            }
        }
        animal.update("walk", speed, kStep);
        slips.push_back((Mat3(matrix) * (posedVertex(animal, lowest) - from)).z / kStep / speed + 1);
    }
    std::ranges::sort(slips);
    return std::abs(slips[slips.size() / 2]);
}

float stridesPerSecond(CreatureAnimator animal, float speed) {
    const float before = animal.animator().phase();
    animal.update("walk", speed, 0.01f);
    return glm::fract(animal.animator().phase() - before) / 0.01f;
}

class CreatureLookTest : public ::testing::Test {
protected:
    void SetUp() override {
        auto loaded = loadRecipe(test::sourceDirectory() / "assets/kit/animals/german_shepherd.lua", log);
        ASSERT_OK(loaded);
        dog = std::make_shared<const Model>(std::move(*loaded));
    }

    ModelRef dogWithOnly(std::initializer_list<std::pair<const char*, const char*>> clips) const {
        Model model = *dog;
        model.clips.clear();
        for (const auto& [own, name] : clips) {
            Clip& clip = model.clips.emplace_back(*std::ranges::find(dog->clips, own, &Clip::name));
            clip.name = name;
            clip.groundSpeed = 0;
        }
        return std::make_shared<const Model>(std::move(model));
    }

    Log log{{.print = false}};
    ModelRef dog;
};

TEST_F(CreatureLookTest, ScalesToAHeightAndTurnsByTheOffset) {
    EXPECT_EQ(CreatureLook(dog).scale(), 1);
    const CreatureLook look(dog, {.height = 2, .yawOffset = 30});
    EXPECT_FLOAT_EQ(look.height(), 2);
    EXPECT_NEAR(look.headHeight(), 1.56f, 0.1f);
    const CreatureAnimator small(look, 1, 0.5f);
    const float top = dog->bounds.max.y;
    EXPECT_TRUE(test::near(transformPoint(small.matrix({5, 0, 0}, 60), {0, top, top}), {6, 1, 0}));
    EXPECT_FLOAT_EQ(small.headHeight(), look.headHeight() / 2);
}

TEST_F(CreatureLookTest, LoopsAClipOfTheModelsOwnAndStandsIdleWithoutIt) {
    CreatureAnimator animal{CreatureLook(dog)};
    play(animal, "Trot", 0, 2);
    EXPECT_EQ(clipOf(animal).name, "trot");
    play(animal, "juggle", 0, 2);
    EXPECT_EQ(clipOf(animal).name, "idle");
}

TEST_F(CreatureLookTest, ChoosesTheGaitBySpeedAndDoesNotDither) {
    CreatureAnimator animal{CreatureLook(dog)};
    for (const auto& [speed, gait] : {std::pair{1.0f, "walk"}, {3.2f, "trot"}, {7.0f, "run"}, {0.5f, "walk"}}) {
        play(animal, "walk", speed, 2);
        EXPECT_EQ(clipOf(animal).name, gait);
        EXPECT_FLOAT_EQ(animal.animator().speed() * clipOf(animal).groundSpeed, speed);
    }
    const float border = std::sqrt(3.2f * 7);
    play(animal, "run", 3.2f, 1);
    play(animal, "run", border * 1.04f, 1);
    EXPECT_EQ(clipOf(animal).name, "trot");
    play(animal, "run", 7, 1);
    play(animal, "run", border * 0.96f, 1);
    EXPECT_EQ(clipOf(animal).name, "run");
}

TEST_F(CreatureLookTest, FeetGripAtAnySizeAndWhenTheClipDoesNotGiveItsSpeed) {
    EXPECT_LT(slip(CreatureAnimator(CreatureLook(dog, {.height = 2}), 3, 0.8f), 2), 0.05f);
    EXPECT_LT(slip(CreatureAnimator(CreatureLook(dogWithOnly({{"walk", "Rig|Walking"}}))), 0.8f), 0.05f);
}

TEST_F(CreatureLookTest, LoopsAWalkWhereItsFeetStop) {
    Model padded = *dogWithOnly({{"walk", "Walk"}});
    padded.clips[0].seconds *= 2.2f;
    const CreatureAnimator animal{CreatureLook(std::make_shared<const Model>(std::move(padded)))};
    EXPECT_LT(slip(animal, 1), 0.05f);
}

TEST_F(CreatureLookTest, CountsFourFootfallsAStrideAtAnyFrameRate) {
    for (const int rate : {2, 30, 144}) {
        CreatureAnimator animal(CreatureLook(dog), 5);
        int footfalls = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) {
            animal.update("run", 7, 1 / static_cast<float>(rate));
            footfalls += animal.footfalls();
        }
        EXPECT_NEAR(static_cast<float>(footfalls), 4 * 10 / clipOf(animal).seconds, 2) << rate;
        animal.update("idle", 0, 1);
        EXPECT_EQ(animal.footfalls(), 0);
    }
}

TEST_F(CreatureLookTest, ABarkPlaysOnceAndLeavesRunningLegsAlone) {
    const CreatureLook look(dog);
    const int jaw = dog->skeleton.find("jaw").value();
    const int foot = dog->skeleton.find("hand.L").value();
    CreatureAnimator quiet(look, 1);
    CreatureAnimator barking(look, 1);
    play(quiet, "run", 7, 38);
    play(barking, "run", 7, 30);
    play(barking, "bark", 7, 1);
    play(barking, "run", 7, 7);
    EXPECT_TRUE(test::near(barking.skin()[foot][3], quiet.skin()[foot][3]));
    EXPECT_FALSE(test::near(barking.skin()[jaw][3], quiet.skin()[jaw][3], 0.02f));

    play(quiet, "run", 7, 60);
    play(barking, "bark", 7, 60);
    EXPECT_TRUE(test::near(barking.skin()[jaw][3], quiet.skin()[jaw][3]));
}

TEST_F(CreatureLookTest, SeedsKeepAnimalsOutOfStepAndRepeat) {
    const auto phase = [&](std::uint64_t seed, const char* anim) {
        CreatureAnimator animal(CreatureLook(dog), seed);
        play(animal, anim, 1, 20);
        return animal.animator().phase();
    };
    for (const char* anim : {"idle", "walk", "eat"}) {
        EXPECT_EQ(phase(1, anim), phase(1, anim));
        EXPECT_GT(std::abs(phase(1, anim) - phase(2, anim)), 0.01f);
    }
}

TEST_F(CreatureLookTest, HopsWhenThereIsNoWalk) {
    CreatureAnimator animal{CreatureLook(dogWithOnly({{"idle", "Idle"}, {"attack", "Jump"}}))};
    play(animal, "walk", 0.01f, 1);
    EXPECT_EQ(clipOf(animal).name, "Jump");
    EXPECT_GE(animal.animator().speed() / clipOf(animal).seconds, 1);
    play(animal, "run", 100, 1);
    EXPECT_LE(animal.animator().speed() / clipOf(animal).seconds, 3);
    play(animal, "eat", 0, 1);
    EXPECT_EQ(clipOf(animal).name, "Idle");
}

TEST_F(CreatureLookTest, CopesWithNoClipsNoSkeletonAndBadNumbers) {
    CreatureAnimator statue{CreatureLook(std::make_shared<const Model>(), {.height = 1})};
    CreatureAnimator stiff{CreatureLook(dogWithOnly({}))};
    CreatureAnimator animal{CreatureLook(dog)};
    for (const char* anim : {"walk", "bark", "rest", "juggle", ""}) {
        play(statue, anim, 3, 2);
        play(stiff, anim, 3, 2);
        animal.update(anim, NAN, kInfinity);
        animal.update(anim, -1e30f, 1e30f);
        EXPECT_TRUE(statue.skin().empty());
        EXPECT_TRUE(test::near(posedVertex(stiff, 0), dog->vertices[0].position));
        EXPECT_LT(glm::length(posedVertex(animal, 0)), 2);
    }
    EXPECT_EQ(clipOf(animal).name, "idle");
}

TEST_F(CreatureLookTest, PacesTheAnimalsOfRealPacks) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    struct Case {
        const char* file;
        float height, walk, run;
        const char *walkClip, *runClip;
        bool grips = false; ///< A hop cannot, nor a walk whose fore and hind feet go at different speeds.
    };
    for (const Case& each : {Case{"farm_animals/FBX/Cow.fbx", 1.55f, 1, 4, "Walk", "Run", true},
                             {"farm_animals/FBX/Horse.fbx", 2, 1.6f, 8, "Walk", "Run", true},
                             {"farm_animals/FBX/Sheep.fbx", 1, 1.1f, 5.5f, "Jump", "Jump"},
                             {"farm_animals/FBX/Pig.fbx", 0.8f, 0.9f, 3.5f, "Jump", "Jump"},
                             {"ultimate_animated_animals/glTF/Husky.gltf", 0.95f, 0.9f, 7, "Walk", "Gallop"}}) {
        SCOPED_TRACE(each.file);
        auto model = importModel(*test::outsideData() / "packs" / (std::string("quaternius_") + each.file), log);
        ASSERT_OK(model);
        CreatureAnimator animal(
            CreatureLook(std::make_shared<const Model>(std::move(*model)), {.height = each.height}));
        if (each.grips) {
            EXPECT_LT(slip(animal, each.walk), 0.3f);
        }
        play(animal, "walk", each.walk, 1);
        EXPECT_EQ(clipOf(animal).name, each.walkClip);
        EXPECT_NEAR(stridesPerSecond(animal, each.walk), 1.2f, 0.8f);
        play(animal, "run", each.run, 1);
        EXPECT_EQ(clipOf(animal).name, each.runClip);
        EXPECT_NEAR(stridesPerSecond(animal, each.run), 2.5f, 1.5f);
        if (std::string_view(each.runClip) != "Jump") {
            EXPECT_EQ(measureGait(animal.look().model()->skeleton, clipOf(animal)).footfalls.size(), 4u);
        }
    }
}

} // namespace
} // namespace kke
