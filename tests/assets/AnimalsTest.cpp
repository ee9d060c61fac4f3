// The kit's animals, and the verbs that they are made with.

#include "support/Support.h"

#include <kke/anim/Gait.h>
#include <kke/assets/detail/Recipe.h>

#include <algorithm>
#include <map>

namespace kke {
namespace {

struct Animal {
    const char* name = "";
    float height = 0; ///< m, to its highest point.
    float walk = 0;   ///< m/s
    float run = 0;
    std::size_t feet = 4;
    float drinkHeight = 0.45f;
};

void PrintTo(const Animal& animal, std::ostream* out) {
    *out << animal.name;
}

class KitAnimal : public ::testing::TestWithParam<Animal> {
protected:
    void SetUp() override {
        Log log({.print = false});
        auto loaded =
            loadRecipe(test::sourceDirectory() / formatText("assets/kit/animals/{}.lua", GetParam().name), log);
        ASSERT_OK(loaded);
        model = std::move(*loaded);
    }

    const Clip& clip(std::string_view name) const {
        const auto found = std::ranges::find(model.clips, name, &Clip::name);
        KKE_ASSERT(found != model.clips.end());
        return *found;
    }

    std::vector<Vec3> positions(const Clip& played, float phase) const {
        Pose pose = model.skeleton.restPose();
        sampleClip(played, phase * played.seconds, pose);
        return posedPositions(model, pose);
    }

    /// Of the vertices that a bone carries, and that pass `keep`, the foremost.
    template <class Keep>
    std::size_t foremost(int bone, Keep keep) const {
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < model.vertices.size(); ++i) {
            const Vec3 position = model.vertices[i].position;
            if (model.skin[i].joints[0] == bone && keep(position) &&
                (!best || position.z > model.vertices[*best].position.z)) {
                best = i;
            }
        }
        return best.value();
    }

    std::vector<std::size_t> toes() const {
        std::vector<std::size_t> found;
        for (const char* name : {"foot.L", "foot.R", "hand.L", "hand.R"}) {
            if (const auto bone = model.skeleton.find(name)) {
                found.push_back(foremost(*bone, [](Vec3 position) { return position.y < 0.006f; }));
            }
        }
        return found;
    }

    float lowestMuzzle(const Clip& played) const {
        const int head = model.skeleton.find("head").value();
        const float behindNose = model.bounds.max.z - 0.04f * model.bounds.max.y;
        float lowest = kInfinity;
        for (int i = 0; i < 48; ++i) {
            const std::vector<Vec3> posed = positions(played, static_cast<float>(i) / 48);
            for (std::size_t vertex = 0; vertex < posed.size(); ++vertex) {
                if (model.skin[vertex].joints[0] == head && model.vertices[vertex].position.z > behindNose) {
                    lowest = std::min(lowest, posed[vertex].y);
                }
            }
        }
        return lowest;
    }

    Model model;
};

TEST_P(KitAnimal, IsLifeSizeOnTheGroundAndWithinBudget) {
    EXPECT_GE(model.triangleCount(), 600u);
    EXPECT_LE(model.triangleCount(), 1500u);
    EXPECT_EQ(model.parts.size(), 1u);
    EXPECT_NEAR(model.bounds.max.y, GetParam().height, 0.1f * GetParam().height);
    EXPECT_NEAR(model.bounds.min.y, 0, 0.002f);
    EXPECT_NEAR(model.bounds.center().x, 0, 0.02f);
    EXPECT_GT(model.vertices[foremost(*model.skeleton.find("head"), [](Vec3) { return true; })].position.z,
              model.bounds.max.z - 0.01f);
}

TEST_P(KitAnimal, HasWeightsThatAddUpAndUseEveryPairedBoneOnItsOwnSide) {
    ASSERT_EQ(model.skin.size(), model.vertices.size());
    std::map<std::string, float> sides;
    for (std::size_t i = 0; i < model.skin.size(); ++i) {
        const SkinWeights& skin = model.skin[i];
        ASSERT_NEAR(glm::dot(skin.weights, Vec4(1)), 1, 1e-5f);
        for (int j = 0; j < 4; ++j) {
            ASSERT_GE(skin.weights[j], 0);
            sides[model.skeleton.bones.at(skin.joints[j]).name] += skin.weights[j] * model.vertices[i].position.x;
        }
    }
    for (const Bone& bone : model.skeleton.bones) {
        EXPECT_TRUE(!bone.name.ends_with(".L") || sides[bone.name] > 0) << bone.name;
        EXPECT_TRUE(!bone.name.ends_with(".R") || sides[bone.name] < 0) << bone.name;
    }
}

TEST_P(KitAnimal, EveryClipMovesAndEndsWhereItBegan) {
    for (const char* name : {"idle", "walk", "run", "eat", "drink", "sniff", "alert", "rest", "bark", "attack"}) {
        const auto first = positions(clip(name), 0);
        const auto middle = positions(clip(name), 0.4f);
        const auto last = positions(clip(name), 1);
        float moved = 0;
        for (std::size_t i = 0; i < first.size(); ++i) {
            ASSERT_TRUE(test::near(last[i], first[i], 1e-3f)) << name;
            moved = std::max(moved, glm::distance(first[i], middle[i]));
        }
        EXPECT_GT(moved, 0.005f) << name;
    }
}

TEST_P(KitAnimal, NoJointSnapsFromOneKeyToTheNext) {
    for (const Clip& played : model.clips) {
        for (const BoneTrack& track : played.tracks) {
            for (std::size_t i = 1; i < track.rotation.values.size(); ++i) {
                const float cosine = std::abs(glm::dot(track.rotation.values[i - 1], track.rotation.values[i]));
                ASSERT_GT(cosine, std::cos(glm::radians(30.0f / 2)))
                    << played.name << " " << model.skeleton.bones[track.bone].name << " key " << i;
            }
        }
    }
}

TEST_P(KitAnimal, PlantedToesNeitherSlideNorSink) {
    constexpr int kSteps = 173; // so that most samples fall between keys
    const float tolerance = 0.008f * GetParam().height;
    for (const Clip& gait : model.clips) {
        if (gait.groundSpeed == 0) {
            continue;
        }
        std::vector<std::vector<Vec3>> frames;
        for (int i = 0; i < kSteps; ++i) {
            frames.push_back(positions(gait, static_cast<float>(i) / kSteps));
            EXPECT_GT(std::ranges::min(frames.back(), {}, [](Vec3 point) { return point.y; }).y, -tolerance)
                << gait.name;
        }
        const float travel = gait.groundSpeed * gait.seconds / kSteps;
        for (const std::size_t toe : toes()) {
            // The longest run of frames in which the toe keeps one place in the world.
            int longest = 0;
            for (int start = 0; start < kSteps; ++start) {
                int held = 0;
                const Vec3 place(frames[start][toe].x, 0, frames[start][toe].z);
                while (held < kSteps &&
                       glm::distance(frames[(start + held) % kSteps][toe],
                                     place - Vec3(0, 0, travel * static_cast<float>(held))) < tolerance) {
                    ++held;
                }
                longest = std::max(longest, held);
            }
            const float least = gait.name == "walk" ? 0.55f : (gait.name == "trot" ? 0.29f : 0.15f);
            EXPECT_GE(static_cast<float>(longest) / kSteps, least) << gait.name;
        }
    }
}

TEST_P(KitAnimal, StandsStillOnItsFeetWhileItDoesOtherThings) {
    for (const char* name : {"idle", "eat", "drink", "sniff", "alert", "bark"}) {
        const auto first = positions(clip(name), 0);
        for (const float phase : {0.13f, 0.37f, 0.61f, 0.83f}) {
            const auto later = positions(clip(name), phase);
            for (const std::size_t toe : toes()) {
                EXPECT_TRUE(test::near(later[toe], {first[toe].x, 0, first[toe].z}, 0.007f)) << name;
            }
        }
    }
}

TEST_P(KitAnimal, HasGaitsForItsSpeeds) {
    EXPECT_NEAR(clip("walk").groundSpeed, GetParam().walk, 0.3f * GetParam().walk);
    EXPECT_NEAR(clip("run").groundSpeed, GetParam().run, 0.15f * GetParam().run);
    for (const char* name : {"walk", "run"}) {
        const Gait measured = measureGait(model.skeleton, clip(name));
        EXPECT_NEAR(measured.groundSpeed, clip(name).groundSpeed, 0.05f * clip(name).groundSpeed) << name;
        EXPECT_EQ(measured.footfalls.size(), GetParam().feet) << name;
    }
    const std::vector<float> beats = measureGait(model.skeleton, clip("walk")).footfalls;
    for (std::size_t i = 1; i < beats.size(); ++i) {
        EXPECT_NEAR(beats[i] - beats[i - 1], 1 / static_cast<float>(beats.size()), 0.05f);
    }
}

TEST_P(KitAnimal, ReachesFoodAndWaterAndLiesDown) {
    EXPECT_NEAR(lowestMuzzle(clip("eat")), 0, 0.06f * GetParam().height);
    EXPECT_NEAR(lowestMuzzle(clip("drink")), GetParam().drinkHeight, 0.07f);
    Bounds lying;
    for (const Vec3 point : positions(clip("rest"), 0.2f)) {
        lying.include(point);
    }
    EXPECT_LT(lying.max.y, 0.8f * model.bounds.max.y);
    EXPECT_NEAR(lying.min.y, 0, 0.1f * GetParam().height);
}

INSTANTIATE_TEST_SUITE_P(Kit, KitAnimal,
                         ::testing::Values(Animal{"sheep", 0.95f, 1.1f, 5.5f}, Animal{"cow", 1.65f, 1, 4},
                                           Animal{"pig", 0.78f, 0.9f, 3.5f}, Animal{"horse", 2.15f, 1.6f, 8},
                                           Animal{"german_shepherd", 0.95f, 1.5f, 7}, Animal{"fox", 0.62f, 1.2f, 7},
                                           Animal{"pug", 0.45f, 0.7f, 4.5f, 4, 0.05f},
                                           Animal{"cat", 0.45f, 0.7f, 4.5f, 4, 0.03f},
                                           Animal{"chicken", 0.45f, 0.6f, 2.6f, 2, 0.03f},
                                           Animal{"goose", 0.8f, 0.7f, 2.8f, 2}),
                         ::testing::PrintToStringParamName());

class KitPet : public KitAnimal {};

TEST_P(KitPet, SitsAndWrigglesInLoopsWithItsHindPawsPlanted) {
    for (const char* name : {"sit", "happy"}) {
        const auto first = positions(clip(name), 0);
        for (const float phase : {0.13f, 0.37f, 0.61f, 1.0f}) {
            const auto later = positions(clip(name), phase);
            float moved = 0;
            for (std::size_t i = 0; i < first.size(); ++i) {
                moved = std::max(moved, glm::distance(first[i], later[i]));
                ASSERT_GT(later[i].y, -0.02f) << name;
            }
            EXPECT_EQ(moved > 0.005f, phase < 1) << name;
            for (const std::size_t toe : {toes()[0], toes()[1]}) {
                EXPECT_TRUE(test::near(later[toe], {first[toe].x, 0, first[toe].z}, 0.007f)) << name;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Kit, KitPet, ::testing::Values(Animal{"pug"}), ::testing::PrintToStringParamName());

} // namespace
} // namespace kke
