#include "render/DrawListContents.h"
#include "support/Support.h"

#include <kke/app/CrowdView.h>
#include <kke/assets/AssetCatalog.h>

namespace kke {
namespace {

class Crowds : public testing::Test {
protected:
    AgentId addSheep(Vec3 position, float yaw = 0) {
        const AgentId id = ai.spawn({.species = "sheep", .position = position, .yaw = yaw}).value();
        crowd.add(id, look);
        return id;
    }

    DrawListContents show(Vec3 eye) {
        crowd.animate(ai, 1, 0.3f, eye);
        draws.clear();
        crowd.draw(draws);
        return DrawListContents(draws);
    }

    std::vector<AgentId> closeOnes() const {
        std::vector<AgentId> ids;
        std::ranges::transform(crowd.close(), std::back_inserter(ids), &CrowdView::Close::id);
        return ids;
    }

    Log log{{.print = false}};
    Workers workers{1};
    AiWorld ai{workers};
    CreatureLook look{AssetCatalog::open({}, log)->load({.name = "sheep"}).model, {.height = 1.2f, .yawOffset = 20}};
    CrowdView crowd{{.closeCount = 4}};
    DrawList draws;
};

TEST_F(Crowds, TheNearestAreAnimatedInFullAndTheRestSharePoses) {
    std::vector<AgentId> flock(1000);
    for (std::size_t i = 0; i < flock.size(); ++i) {
        flock[i] = addSheep(Vec3(i * 2, 0, 0));
    }
    EXPECT_EQ(show(Vec3(0)).instances.size(), 1000u);
    EXPECT_LT(DrawListContents(draws).joints.size(), look.model()->joints.size() * 40);
    EXPECT_THAT(closeOnes(), testing::UnorderedElementsAreArray(flock.begin(), flock.begin() + 4));
    EXPECT_EQ(show({2000, 0, 0}).instances.size(), 1000u);
    EXPECT_THAT(closeOnes(), testing::UnorderedElementsAreArray(flock.end() - 4, flock.end()));
}

TEST_F(Crowds, AnIdNamesItsMemberWhoeverElseLeaves) {
    const AgentId first = addSheep({1, 0, 0});
    const AgentId last = addSheep({5, 0, 3});
    show(Vec3(0));
    crowd.remove(first);
    crowd.remove(first);
    crowd.setTint(last, Vec4(0.5f));
    crowd.setTint(first, Vec4(0.25f));
    const auto instances = show(Vec3(0)).instances;
    ASSERT_EQ(instances.size(), 1u);
    EXPECT_EQ(instances[0].tint, Vec4(0.5f));
    EXPECT_EQ(crowd.pose(last).position, Vec3(5, 0, 3));
    EXPECT_TRUE(crowd.muzzle(last));
    EXPECT_FALSE(crowd.pose(first).id || crowd.muzzle(first));

    crowd.add(last, look);
    EXPECT_EQ(show(Vec3(0)).instances.size(), 1u);
}

TEST_F(Crowds, EachIsDrawnWhereItStandsUntilItIsRemoved) {
    const AgentId first = addSheep({1, 0, 0});
    addSheep({5, 0, 3}, 70);
    EXPECT_EQ(show(Vec3(0)).instances.size(), 2u);
    ai.remove(first);
    const auto instances = show(Vec3(0)).instances;
    ASSERT_EQ(instances.size(), 1u);
    const Vec3 nose = transformPoint(instances[0].matrix, {0, 0, 1});
    EXPECT_TRUE(test::near(nose, Vec3(5, 0, 3) + directionFromYaw(90) * look.scale(), 0.01f));
}

TEST_F(Crowds, AFlipbookKeepsTheStrideOfAnAnimator) {
    const CreatureFlipbook book(look);
    for (const float speed : {0.8f, 2.5f, 5.5f}) {
        CreatureAnimator animator(look);
        CreatureFlipbook::Playhead playhead;
        std::set<std::uint32_t> pages;
        for (int frame = 0; frame < 200; ++frame) {
            animator.update("walk", speed, kTickSeconds);
            book.update(playhead, CreatureFlipbook::findAnim("walk"), speed, 1, kTickSeconds);
            pages.insert(playhead.page);
        }
        EXPECT_NEAR(wrapDegrees((playhead.phase - animator.animator().phase()) * 360), 0, 2) << speed;
        EXPECT_GE(pages.size(), 12u);
        EXPECT_TRUE(test::near(book.skin(playhead.page).back()[3], animator.skin().back()[3], 0.2f)) << speed;
    }
    CreatureFlipbook::Playhead playhead;
    book.update(playhead, CreatureFlipbook::findAnim("run"), std::nanf(""), 1, kInfinity);
    EXPECT_LT(playhead.page, book.pageCount());
}

} // namespace
} // namespace kke
