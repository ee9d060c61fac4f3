#include "art/Piece.h"
#include "ships/Shipyard.h"

#include <kke/core/Random.h>

namespace sea::test {
namespace {

using Point = Drawn::Point;
using testing::IsEmpty;

constexpr Vec3 kFollowingWind{0, 0, 8};

art::Piece partsOf(const kke::Model& model, art::Kind kind) {
    std::vector<kke::MeshPart> parts = model.parts;
    std::erase_if(parts, [&](const kke::MeshPart& part) { return art::kindOf(part.name) != kind; });
    return art::pieceOf(model, parts, kind);
}

float gapTo(const art::Piece& piece, Vec3 point) {
    float gap = kke::kInfinity;
    for (const art::Corner& corner : piece.corners) {
        gap = std::min(gap, glm::distance(corner.vertex.position, point));
    }
    return gap;
}

TEST(PartNames, TheLastWordThatMeansSomethingCounts) {
    using art::Kind;
    EXPECT_EQ(art::kindOf("sail-a"), Kind::Sail);
    EXPECT_EQ(art::kindOf("SM_Veh_Boat_Warship_01_Mast_SailUp_01"), Kind::Sail);
    EXPECT_EQ(art::kindOf("ForeMast2"), Kind::Mast);
    EXPECT_EQ(art::kindOf("PADDLES"), Kind::Oar);
    for (const char* name : {"", "ship-pirate-medium", "sailor", "gunwale", "master", "_-1"}) {
        EXPECT_EQ(art::kindOf(name), std::nullopt) << name;
    }
}

TEST_F(Shipyard, TheKitsShipsAgreeWithTheirClasses) {
    kke::AssetCatalog catalog = open();
    for (const ShipClass& ship : classes) {
        SCOPED_TRACE(ship.id);
        const kke::ModelRef model = catalog.load({.name = ship.look.model}).model;
        EXPECT_LE(model->triangleCount(), 8000u);
        const art::Piece guns = partsOf(*model, art::Kind::Gun);
        for (std::size_t gun = 0; gun < ship.guns.size(); ++gun) {
            EXPECT_LT(gapTo(guns, ship.muzzle(Side::Port, gun)), 0.3f);
            EXPECT_LT(gapTo(guns, ship.muzzle(Side::Starboard, gun)), 0.3f);
        }
        for (const Mast& mast : ship.masts) {
            EXPECT_LT(gapTo(partsOf(*model, art::Kind::Mast), {0, mast.top, mast.z}), 0.15f);
        }
        const ShipArt art(ship, catalog, log);
        const kke::Bounds hull = art.hull()->bounds;
        EXPECT_EQ(hull.min, partsOf(*model, art::Kind::Hull).bounds().min) << "it needs no fitting";
        EXPECT_NEAR(hull.size().x / ship.size.x, 1.05f, 0.06f);
        EXPECT_NEAR(hull.size().z / ship.size.z, 1.1f, 0.1f);
        EXPECT_NEAR(hull.min.y, -ship.deck(), 0.2f);
        EXPECT_THAT(art.packAssets(), IsEmpty());
    }
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(Shipyard, AnyPoseStaysRoundTheShip) {
    kke::Random random(4);
    for (const ShipClass& ship : classes) {
        const ShipArt art = artOf(ship);
        for (int trial = 0; trial < 6; ++trial) {
            const Vec3 axis = kke::directionFromYaw(random.range(0, 360));
            ShipPose pose{.matrix = kke::Transform{.rotation = glm::angleAxis(random.range(0, 3), axis)}.matrix(),
                          .seconds = 1e5 * random.unit(),
                          .wind = kke::directionFromYaw(random.range(0, 360)) * (6.0f * static_cast<float>(trial)),
                          .canvas = random.unit(),
                          .rudder = random.range(-1, 1),
                          .stroke = random.range(0, 500),
                          .rowing = random.unit(),
                          .colours = static_cast<Colours>(trial % 3),
                          .fallen = random.below(4)};
            const auto isNear = [&](const Point& point) { return glm::length(point.posed) < ship.length() * 1.1f; };
            EXPECT_TRUE(std::ranges::all_of(drawn(art, pose).points, isNear)) << ship.id << " " << trial;
        }
    }
}

TEST_F(Shipyard, CanvasIsSetInThreeSteps) {
    for (const char* id : {"schooner", "brig", "man_o_war"}) {
        const ShipArt art = artOf(kind(id));
        const auto areaAt = [&](float canvas) { return drawn(art, {.wind = kFollowingWind, .canvas = canvas}).area(); };
        const float all = areaAt(1) - areaAt(0);
        EXPECT_GT(all, 0.6f * kind(id).length() * kind(id).length()) << id;
        EXPECT_NEAR((areaAt(0.5f) - areaAt(0)) / all, 0.5f, 0.15f) << id;
    }
}

TEST_F(Shipyard, SailsFillByTheWindsStrengthAndAngle) {
    const ShipArt art = artOf(kind("brig"));
    const auto belly = [&](Vec3 wind) {
        const auto isMainTopsail = [](const Point& point) {
            return std::abs(point.rest.y - 16) < 2 && std::abs(point.rest.z + 2.9f) < 0.2f && !point.isPennant;
        };
        return drawn(art, {.wind = wind}).bounds(isMainTopsail).max.z + 2.9f;
    };
    EXPECT_GT(belly(kFollowingWind), 1.5f);
    EXPECT_LT(belly(kFollowingWind * 0.4f), 0.7f * belly(kFollowingWind));
    EXPECT_LT(belly(Vec3(0)), 0.6f);
    EXPECT_LT(belly(-kFollowingWind), 0.65f * belly(kFollowingWind));
}

TEST_F(Shipyard, YardsAndBoomsAreTrimmedAndTakeTheirRopes) {
    const ShipArt art = artOf(kind("brig"));
    for (const float side : {1.0f, -1.0f}) {
        const Drawn ship = drawn(art, {.wind = {8 * side, 0, 2}});
        const auto round = [&](Vec3 place) {
            return ship.bounds([=](const Point& point) { return glm::distance(point.rest, place) < 0.25f; });
        };
        const kke::Bounds leeYardArm = round({5 * side, 19.2f, -3});
        EXPECT_LT(leeYardArm.center().z, -5);
        EXPECT_LT(glm::length(leeYardArm.size()), 0.6f) << "the brace has come away";
        const kke::Bounds boomEnd = round({0, 8, -11.5f});
        EXPECT_GT(boomEnd.center().x * side, 2);
        EXPECT_LT(glm::length(boomEnd.size()), 0.6f) << "the sheet has come away";
    }
}

TEST_F(Shipyard, PennantsStreamDownwindRippleAndHangInACalm) {
    const ShipArt art = artOf(kind("brig"));
    const Vec3 masthead(0, 25.25f, -3.5f);
    const auto isMainPennant = [](const Point& point) { return point.isPennant && point.rest.y > 24; };
    for (const float yaw : {0.0f, 100.0f, -140.0f}) {
        const kke::Mat4 matrix = kke::Transform{.rotation = kke::rotationFromYaw(70)}.matrix();
        Vec3 streams(0);
        for (const double seconds : {0.0, 0.45, 0.9, 1.35}) {
            const ShipPose pose{.matrix = matrix, .seconds = seconds, .wind = kke::directionFromYaw(yaw) * 8.0f};
            streams += (drawn(art, pose).bounds(isMainPennant).center() - masthead) / 4.0f;
        }
        EXPECT_NEAR(kke::wrapDegrees(kke::yawFromDirection(streams) + 70 - yaw), 0, 8);
        EXPECT_GT(glm::length(kke::onGround(streams)), 2.3f);
    }
    EXPECT_LT(drawn(art, {}).bounds(isMainPennant).min.y, masthead.y - 5);

    const auto at = [&](double seconds) { return drawn(art, {.seconds = seconds, .wind = kFollowingWind}); };
    const auto fastest = [](const auto& moves) {
        float most = 0;
        for (const auto& [from, to] : moves) {
            most = std::max(most, glm::distance(from, to));
        }
        return most;
    };
    constexpr double kEightHours = 8 * 3600;
    EXPECT_GT(fastest(at(kEightHours + 0.3).movedSince(at(kEightHours))), 0.4f);
    EXPECT_LT(fastest(at(kEightHours + 0.01).movedSince(at(kEightHours))), 0.15f);
}

TEST_F(Shipyard, AFallenMastLeavesAStumpAndIsDrawnApart) {
    const ShipClass& ship = kind("man_o_war");
    const ShipArt art = artOf(ship);
    const ShipPose whole{.wind = kFollowingWind};
    float areaOfMasts = 0;
    for (std::size_t mast = 0; mast < ship.masts.size(); ++mast) {
        const auto isOnIt = [&](const Point& point) {
            return glm::distance(kke::onGround(point.posed), {0, ship.masts[mast].z}) < 0.7f;
        };
        ShipPose pose = whole;
        pose.fallen.set(mast);
        const auto isLow = [&](const Point& point) { return isOnIt(point) && point.posed.y < 12; };
        EXPECT_GT(drawn(art, pose).bounds(isLow).max.y, ship.deck() + 3) << "the stump";
        EXPECT_LT(drawn(art, pose).bounds(isOnIt).max.y, 12);
        EXPECT_NEAR(drawnMast(art, pose, mast).bounds(isOnIt).max.y, ship.masts[mast].top, 0.2f);
        areaOfMasts += drawnMast(art, pose, mast).area();
    }
    const Drawn hulk = drawn(art, {.wind = kFollowingWind, .fallen = 0b111});
    EXPECT_TRUE(hulk.bounds([](const Point& point) { return point.posed.y > 13 && point.rest.z > -20; }).empty());
    EXPECT_NEAR((hulk.area() + areaOfMasts) / drawn(art, whole).area(), 1, 0.02f);
}

TEST_F(Shipyard, OneGunRunsInAndTheRudderTurns) {
    const ShipClass& ship = kind("man_o_war");
    const ShipArt art = artOf(ship);
    const Drawn still = drawn(art, {});
    for (const std::size_t gun : {0, 7, 13}) {
        ShipPose pose;
        pose.recoil[static_cast<std::size_t>(Side::Starboard)][gun] = 1;
        const auto moves = drawn(art, pose).movedSince(still);
        EXPECT_THAT(moves, testing::Not(IsEmpty()));
        for (const auto& [from, to] : moves) {
            ASSERT_LT(glm::distance(from, ship.muzzle(Side::Starboard, gun)), 3.1f);
            ASSERT_GT(to.x - from.x, 0.8f);
        }
    }
    kke::Bounds blade;
    for (const auto& [from, to] : drawn(art, {.rudder = 1}).movedSince(still)) {
        blade.include(from.y < 0 ? to : Vec3(0, 0, -20));
    }
    EXPECT_LT(blade.min.x, -0.5f);
    EXPECT_LT(blade.max.x, 0.2f);
}

TEST_F(Shipyard, OarsPullInTheWaterAndComeBackAboveIt) {
    for (const char* id : {"rowing_boat", "longboat"}) {
        const ShipArt art = artOf(kind(id));
        for (const float side : {1.0f, -1.0f}) {
            const auto blades = [&](float stroke, float rowing = 1) {
                return drawn(art, {.stroke = stroke, .rowing = rowing}).bounds([&](const Point& point) {
                    return point.rest.x * side > 1.2f * kind(id).size.x;
                });
            };
            EXPECT_LT(blades(7.25f).center().y, 0) << id;
            EXPECT_GT(blades(7.75f).min.y, 0.1f) << id;
            EXPECT_LT(blades(7.45f).center().z, blades(7.05f).center().z - 1) << id;
            EXPECT_GT(blades(7.25f, 0).min.y, 0.1f) << id;
        }
        const auto isHead = [](const Point& point) { return point.rest.y > 1 && std::abs(point.rest.z - 0.3f) < 0.3f; };
        const auto headAt = [&](float stroke) { return drawn(art, {.stroke = stroke, .rowing = 1}).bounds(isHead); };
        EXPECT_GT(headAt(0.5f).center().z, headAt(0).center().z + 0.3f) << id;
    }
}

} // namespace
} // namespace sea::test
