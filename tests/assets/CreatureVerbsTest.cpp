#include "assets/creature/Hide.h"
#include "assets/creature/Motion.h"
#include "assets/kit/Solids.h"
#include "support/Support.h"

#include <kke/assets/detail/Recipe.h>
#include <kke/core/Random.h>

namespace kke {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kRig = R"(local rig = { hips = {0.5, -0.3}, chest = {0.5, 0.2}, neck = {0.55, 0.3},
    head = {0.75, 0.45}, muzzle = {0.7, 0.7}, belly = 0.3, speeds = {walk = 1, run = 5},
    hindLeg = {{0.1, 0.5, -0.3}, {0.1, 0.33, -0.22}, {0.1, 0.17, -0.36}, {0.1, 0.04, -0.35}, {0.1, 0, -0.3}} }
)";

Result<Model> buildCreature(std::string_view recipe) {
    const test::TempDirectory folder;
    Log log({.print = false});
    return loadRecipe(folder.write("beast.lua", std::string(kRig) + std::string(recipe)), log);
}

TEST(CreatureVerbs, SectionsWithNoBoneBlendTheirNeighbours) {
    const auto model = buildCreature(R"(creature.rig(rig)
        return creature.loft { {1, 0, 0, 0, 0.5, bone = "hips"}, {1, 1, 0, 1, 0.5}, {1, 4, 0, 4, 0.5, bone = "head"} })");
    ASSERT_OK(model);
    for (std::size_t i = 0; i < model->vertices.size(); ++i) {
        const Vertex& vertex = model->vertices[i];
        float head = 0;
        for (int j = 0; j < 4; ++j) {
            head += model->skin[i].joints[j] == model->skeleton.find("head") ? model->skin[i].weights[j] : 0;
        }
        EXPECT_NEAR(head, vertex.position.z / 4, 1e-4f);
        EXPECT_GT(glm::dot(vertex.normal, vertex.position - Vec3(0, 0.5f, 2)), 0);
    }
}

TEST(CreatureVerbs, MistakesNameTheFileTheLineAndTheCause) {
    const std::vector<std::pair<std::string_view, std::string_view>> mistakes{
        {"rig.hips = nil creature.rig(rig)", "hips"},
        {"rig.tial = {} creature.rig(rig)", "did you mean 'tail'"},
        {"rig.chest = {0.5, -1} creature.rig(rig)", "chest must be in front of hips"},
        {"rig.head = rig.neck creature.rig(rig)", "points 1 and 2 are in the same place"},
        {"rig.head = {1e9, 0} creature.rig(rig)", "from the origin"},
        {"rig.belly = 2 creature.rig(rig)", "belly must be between"},
        {"rig.hindLeg[5] = nil creature.rig(rig)", "hindLeg needs 5 points"},
        {"rig.hindLeg[2][2] = 0.6 creature.rig(rig)", "hindLeg: point 2 must be lower than point 1"},
        {"rig.hindLeg[5][2] = 0.01 creature.rig(rig)", "must be on the ground"},
        {"rig.tail = {{1, 1}} creature.rig(rig)", "tail needs 2 to 9 points"},
        {"rig.ear = {{1, 1, 1}} creature.rig(rig)", "ear needs 2 points"},
        {"rig.speeds.run = 0.5 creature.rig(rig)", "speeds must rise"},
        {"rig.speeds.trot = 2 creature.rig(rig)", "cannot trot"},
        {"creature.rig(rig) creature.rig(rig)", "only one rig"},
        {"box{size = 1}:bind('head')", "call creature.rig first"},
        {"creature.rig(rig) box{size = 1}:bind('ear')", "no bone 'ear'; it has hips, back"},
        {"creature.rig(rig) box{size = 1}:bind{head = 0}", "must be above 0"},
        {"creature.rig(rig) box{size = 1}:bind{}", "1 to 4 shares"},
        {"creature.loft{{1, 0, 0, 0, 1}}", "needs 2 to 256 sections"},
        {"creature.loft{{1, 0}, {1, 1}}", "section 1 must be"},
        {"creature.loft{{1, 0, 0, 0, 1}, {1, 1, 0, 1, 0}}", "section 2 must be"},
        {"creature.loft{sides = 5, {1, 0, 0, 0, 1}, {1, 1, 0, 1, 1}}", "sides must be even"},
        {"box{size = 1}:mark{at = {0, 0, 0}, radius = 0, color = '#000000'}", "radius must be"},
        {"box{size = 1}:flank(5, 5)", "outside the shape"}};
    for (const auto& [recipe, cause] : mistakes) {
        const std::string error = test::errorOf(buildCreature(recipe));
        EXPECT_THAT(error, HasSubstr("beast.lua:4:")) << recipe;
        EXPECT_THAT(error, HasSubstr(cause)) << recipe;
    }
}

TEST(CreatureVerbs, AMarkingCutsFacesAndKeepsTheSurfaceWhole) {
    const auto area = [](const kit::Shape& shape, bool markedOnly) {
        float total = 0;
        for (const kit::Face& face : shape.faces) {
            total += !markedOnly || face.color == Vec3(0) ? glm::length(shape.areaNormal(face)) / 2 : 0;
        }
        return total;
    };
    const kit::Shape ball = kit::blob({.radius = Vec3(1), .detail = 6});
    Random random(2);
    for (int trial = 0; trial < 10; ++trial) {
        const float radius = random.range(0.6f, 1.4f);
        kit::Shape marked = ball;
        creature::mark(marked, {.center = directionFromYaw(random.range(0, 360)), .radius = Vec3(radius)});
        EXPECT_NEAR(area(marked, false), area(ball, false), 1e-3f);
        EXPECT_NEAR(area(marked, true), 3.1416f * radius * radius, 0.1f); // Archimedes' cap
    }
}

TEST(CreatureVerbs, FleeceAndFlankLieOnTheSurface) {
    const kit::Shape ball = kit::blob({.radius = Vec3(1), .detail = 4});
    const kit::Shape wool = creature::fleece(ball, {.count = 20, .radius = 0.1f, .height = 0.05f});
    EXPECT_EQ(wool.triangleCount(), 20u * 18);
    EXPECT_TRUE(test::near(wool.bounds().size(), Vec3(2), 0.3f));
    for (const kit::Point& point : wool.points) {
        EXPECT_NEAR(glm::length(point.position), 1, 0.08f);
    }
    EXPECT_TRUE(test::near(creature::flankPoint(ball, 0.6f, 0).value(), {0.8f, 0.6f, 0}, 0.03f));
}

TEST(CreatureVerbs, AnyProportionsThatAreAcceptedGiveFiniteClips) {
    Random random(9);
    const auto point = [&](float y) {
        const float x = random.range(-0.3f, 0.3f);
        return Vec3(x, y, random.range(-1, 1));
    };
    const auto leg = [&] {
        creature::LegJoints joints{};
        const bool straight = random.chance(0.3f);
        float y = 0;
        for (std::size_t i = joints.size(); i-- > 0; y += random.range(0.003f, 0.6f)) {
            joints[i] = straight ? Vec3(0.1f, y, 0) : point(y);
        }
        return joints;
    };
    for (int trial = 0; trial < 12; ++trial) {
        creature::Anatomy anatomy{.hips = {0, 1, -1.1f},
                                  .chest = point(1),
                                  .neck = point(1),
                                  .head = point(2),
                                  .muzzle = point(0.5f),
                                  .tail = {point(1), point(0), point(3)},
                                  .hindLeg = leg()};
        anatomy.frontLeg = trial % 3 == 0 ? std::nullopt : std::optional(leg());
        const auto body = creature::buildBody(anatomy);
        ASSERT_OK(body);
        for (const Clip& clip : creature::buildClips(*body)) {
            for (const BoneTrack& track : clip.tracks) {
                for (const Quat rotation : track.rotation.values) {
                    ASSERT_NEAR(glm::length(rotation), 1, 1e-3f) << trial << " " << clip.name;
                }
                for (const Vec3 position : track.position.values) {
                    ASSERT_LT(glm::length(position), 10) << trial << " " << clip.name;
                }
            }
        }
    }
}

} // namespace
} // namespace kke
