#include "parkour/Run.h"

namespace parkour::test {
namespace {

class Trails : public Run {
protected:
    void expectTheForestTrail() {
        EXPECT_TRUE(autopilotPasses(-14)) << "it is at z = " << feet().z;
        EXPECT_EQ(vaults(), 4);
        EXPECT_EQ(climbs(), 1);
        EXPECT_THAT(stage->level().missingAssets(), testing::IsEmpty());
        EXPECT_THAT(log.warnings(), testing::IsEmpty());
    }

    void expectTheTownBlock() {
        Vec3 crossing(kke::kInfinity);
        EXPECT_TRUE(autopilotPasses(0, [&] {
            const kke::LocomotionPose& pose = stage->player().pose();
            crossing = pose.state == kke::LocomotionState::Vaulting ? pose.ledge.point : crossing;
        }));
        EXPECT_EQ(vaults(), 1);
        EXPECT_EQ(climbs(), 0);
        const auto endsThere = [&](const kke::LevelInstance& panel) {
            const float gap =
                std::min(std::abs(panel.bounds.min.x - crossing.x), std::abs(panel.bounds.max.x - crossing.x));
            return panel.asset.contains("Fence_White") && gap < 0.06f && std::abs(panel.position.z - crossing.z) < 0.3f;
        };
        EXPECT_EQ(std::ranges::count_if(stage->level().instances(), endsThere), 2) << "it must cross at a seam";
        EXPECT_THAT(stage->level().missingAssets(), testing::IsEmpty());
        EXPECT_THAT(log.warnings(), testing::IsEmpty());
    }

    void saveAndReload() {
        ASSERT_OK(stage->level().scene().save(folder / "copy.scene.json"));
        ASSERT_NO_FATAL_FAILURE(enter((folder / "copy.scene.json").string()));
    }

    kke::test::TempDirectory folder;
};

TEST_F(Trails, TheForestTakesFourVaultsAndAClimbAlsoAfterASave) {
    ASSERT_NO_FATAL_FAILURE(enter("forest_trail"));
    expectTheForestTrail();
    ASSERT_NO_FATAL_FAILURE(saveAndReload());
    expectTheForestTrail();
}

TEST_F(Trails, SoDoesAForestWrittenForAnotherEngine) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    ASSERT_NO_FATAL_FAILURE(enter((*kke::test::outsideData() / "compat/forest_trail.scene.json").string()));
    EXPECT_NEAR(std::abs(stage->player().pose().yaw), 180, 0.01) << "its yaw of 0 faces -Z";
    expectTheForestTrail();
    ASSERT_NO_FATAL_FAILURE(saveAndReload());
    expectTheForestTrail();
}

TEST_F(Trails, TheTownTakesOneVaultAtASeamAlsoAfterASave) {
    ASSERT_NO_FATAL_FAILURE(enter("town_block"));
    expectTheTownBlock();
    ASSERT_NO_FATAL_FAILURE(saveAndReload());
    expectTheTownBlock();
}

TEST_F(Trails, EachFolderAddsItsScenesAndTheFirstOfANameWins) {
    const kke::Path shipped = folder.write("a/town.scene.json", "");
    folder.write("b/town.scene.json", "");
    folder.write("b/sandbox.scene.yaml", "");
    const Levels listed({.sceneFolders = {folder / "a", folder / "none", folder / "b"}}, controls, catalog, workers,
                        log);
    ASSERT_EQ(listed.scenes().size(), 2U);
    EXPECT_EQ(listed.scenes()[0].title, "Sandbox");
    EXPECT_EQ(listed.scenes()[1].file, shipped);
}

TEST_F(Trails, TheEdgeOfTheGroundHoldsAndAFallEndsAtTheSpawn) {
    const auto scene = [&](std::string_view name, std::string_view rest) {
        return folder.write(name, kke::formatText(R"({{"format": "kke.scene", "version": 1, {}}})", rest)).string();
    };
    ASSERT_NO_FATAL_FAILURE(enter(scene("field.json", R"("ground": {"size": [10, 8]}, "objects": [])")));
    for (const Vec2 goal : {Vec2(20, 0), Vec2(-20, 0), Vec2(0, 20), Vec2(0, -20)}) {
        runTo(goal, 4);
        EXPECT_TRUE(std::abs(feet().x) < 5 && std::abs(feet().z) < 4 && feet().y > -0.1f);
    }

    ASSERT_NO_FATAL_FAILURE(
        enter(scene("raft.json", R"("spawn": {"position": [0, 2, 0]}, "objects": [{"asset": "course_platform"}])")));
    runTo({0, 20}, 1);
    wait(3);
    EXPECT_EQ(stage->cuts(), 1);
    EXPECT_TRUE(kke::test::near(feet(), {0, 2, 0}, 0.1f));
}

} // namespace
} // namespace parkour::test
