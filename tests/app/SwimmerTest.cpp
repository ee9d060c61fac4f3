#include "support/Support.h"

#include <kke/anim/Humanoid.h>
#include <kke/anim/Skeleton.h>
#include <kke/app/CharacterView.h>

#include <algorithm>
#include <string>
#include <vector>

namespace kke {
namespace {

/// In deep water whose surface is at y = 0.
class Swimmer : public testing::Test {
protected:
    /// Returns the space that `bone` has moved through.
    Bounds swim(int ticks, LocomotionInput input, int bone = 0) {
        input.water = 0;
        Bounds swept;
        for (int tick = 0; tick < ticks; ++tick) {
            body.tick(input);
            EXPECT_TRUE(world.step());
            view.animate(body, kTickSeconds, 1);
            if (states.empty() || states.back() != view.state()) {
                states.emplace_back(view.state());
            }
            swept.include(transformPoint(view.matrix(), bonePosition(view.model()->skeleton, view.pose(), bone)));
        }
        return swept;
    }

    Log log{{.print = false}};
    AssetCatalog kit = AssetCatalog::open({}, log).value();
    RigidWorld world;
    Locomotion body = Locomotion::create(world, {0, 2, 0}).value();
    CharacterView view = CharacterView::create(kit).value();
    Humanoid bones = findHumanoid(view.model()->skeleton).value();
    std::vector<std::string> states;
};

TEST_F(Swimmer, TreadsWaterUprightAndSwimsProneWithItsHeadOut) {
    const LocomotionInput onwards{.move = {0, 0, 1}};
    swim(180, {});
    EXPECT_GT(swim(120, {}, bones.head).min.y, 0.1f);
    EXPECT_LT(swim(120, {}, bones.legs[0].foot).max.y, -0.7f);

    swim(60, onwards);
    EXPECT_GT(swim(90, onwards, bones.head).min.y, 0.05f);
    EXPECT_GT(swim(90, onwards, bones.legs[0].foot).min.y, -0.6f);
    const Bounds stroke = swim(90, onwards, bones.arms[0].hand);
    EXPECT_GT(stroke.max.y, 0.1f);
    EXPECT_LT(stroke.min.y, -0.3f);

    swim(60, {});
    swim(1, {.jump = true});
    swim(10, {});
    EXPECT_THAT(states, testing::ElementsAre("fall", "tread", "swim", "tread", "jump"));
}

} // namespace
} // namespace kke
