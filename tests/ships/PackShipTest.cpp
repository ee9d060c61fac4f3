#include "art/Piece.h"
#include "assets/FbxFile.h"
#include "ships/Shipyard.h"

#include <kke/assets/Export.h>

namespace sea::test {
namespace {

using Point = Drawn::Point;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Vec3 kWind{3, 0, 8};

class PackShip : public Shipyard {
protected:
    /// The kit's brig as a pack would have it: one file for each kind of part, at another scale and facing another way.
    void exportBrig(const std::string& prefix, const kke::Transform& drawnAs) {
        using art::Kind;
        const kke::ModelRef brig = open().load({.name = "ship_brig"}).model;
        std::filesystem::create_directories(folder / "Pirates");
        for (const auto& [name, kinds] : std::map<std::string, std::vector<Kind>>{{"Hull", {Kind::Hull}},
                                                                                  {"Masts", {Kind::Mast, Kind::Yard}},
                                                                                  {"Sails_01", {Kind::Sail}},
                                                                                  {"Rigging", {Kind::Rigging}}}) {
            std::vector<kke::MeshPart> parts = brig->parts;
            std::erase_if(parts,
                          [&](const auto& part) { return !std::ranges::contains(kinds, art::kindOf(part.name)); });
            art::Piece piece = art::pieceOf(*brig, parts, kinds[0]);
            piece.transform(drawnAs.matrix());
            ASSERT_OK(kke::exportGlb(art::modelOf(piece.corners), folder / "Pirates" / (prefix + name + ".glb")));
        }
    }

    static void expectItSails(const ShipArt& art, const ShipClass& ship) {
        const kke::Bounds hull = art.hull()->bounds;
        EXPECT_NEAR(hull.min.y, -ship.deck(), 0.05f);
        EXPECT_NEAR(hull.size().x / ship.size.x, 1.04f, 0.07f);
        EXPECT_NEAR(hull.size().z / ship.size.z, 1.04f, 0.07f);

        const Drawn full = drawn(art, {.wind = kWind});
        EXPECT_GT(full.area(), drawn(art, {.wind = kWind, .canvas = 0}).area() + 100);
        EXPECT_GT(drawn(art, {.seconds = 0.4, .wind = kWind}).movedSince(full).size(), 200u);
        EXPECT_NEAR(full.bounds().max.y / std::ranges::max(ship.masts, {}, &Mast::top).top, 1, 0.3f);
        EXPECT_LT(drawn(art, {.wind = kWind, .fallen = 0xff}).bounds().max.y, 0.5f * full.bounds().max.y);
    }

    kke::test::TempDirectory folder;
};

TEST_F(PackShip, KenneysSailByAChangeOfTheModelsNameAlone) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    const kke::Path packs = *kke::test::outsideData() / "packs";
    for (const auto& [id, model] : {std::pair{"schooner", "ship-small"},
                                    {"brig", "ship-pirate-medium"},
                                    {"man_o_war", "ship-large"},
                                    {"brig", "ship-ghost"}}) {
        SCOPED_TRACE(model);
        kind(id).look.model = model;
        const ShipArt art = artOf(kind(id), {packs});
        EXPECT_THAT(art.packAssets(), ElementsAre(model));
        expectItSails(art, kind(id));
        const auto flags = [&](float x) {
            return drawn(art, {.wind = {x, 0, 0}}).bounds([](const Point& point) { return point.isPennant; }).center();
        };
        EXPECT_GT(flags(8).x, 0.5f);
        EXPECT_LT(flags(-8).x, -0.5f);
    }
    kind("rowing_boat").look.model = "boat-row-small";
    const ShipArt boat = artOf(kind("rowing_boat"), {packs});
    EXPECT_THAT(drawn(boat, {.stroke = 0.5f, .rowing = 1}).movedSince(drawn(boat, {.rowing = 1})),
                testing::Not(IsEmpty()));
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(PackShip, LoosePartsWinAndEachSailFindsItsMast) {
    exportBrig("SM_Veh_Boat_Large_",
               {.position = {0, 0.024f, 0}, .rotation = kke::rotationFromYaw(90), .scale = Vec3(0.01f)});
    ShipClass& ship = kind("brig");
    ship.look.turn = -90;
    const ShipArt art = artOf(ship, {folder.path()});
    EXPECT_THAT(art.packAssets(), testing::AllOf(testing::SizeIs(4), testing::Contains("SM_Veh_Boat_Large_Sails_01")));
    expectItSails(art, ship);

    const auto isCanvasAloft = [](const Point& point) { return point.posed.y > 14 && std::abs(point.posed.x) > 2; };
    for (std::size_t mast = 0; mast < 2; ++mast) {
        const kke::Bounds sails = drawnMast(art, {.wind = {0, 0, 8}}, mast).bounds(isCanvasAloft);
        EXPECT_GT(sails.size().x, 7);
        EXPECT_NEAR(sails.center().z, ship.masts[mast].z, 2);
    }
    EXPECT_NE(drawn(art, {.colours = Colours::British}).points.size(), drawn(art, {}).points.size()) << "an ensign";
    EXPECT_THAT(artOf(kind("schooner"), {folder.path()}).packAssets(), IsEmpty());
    EXPECT_THAT(log.warnings(), IsEmpty());

    ship.look.without = {"Rigging"};
    ship.look.lift = 0.5f;
    const ShipArt bare = artOf(ship, {folder.path()});
    EXPECT_THAT(bare.packAssets(), testing::SizeIs(3));
    EXPECT_NEAR(bare.hull()->bounds.min.y, art.hull()->bounds.min.y + 0.5f, 1e-3f);

    ship.look.without = {"Hull"};
    EXPECT_THAT(artOf(ship, {folder.path()}).packAssets(), IsEmpty());
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("no hull with it, so it is drawn as ship_brig")));
}

TEST_F(PackShip, AUnitFixOfOneSmallPartIsUndone) {
    folder.write("Pirates/SM_Veh_Boat_Large_Hull.fbx", kke::test::FbxFile{.side = 28}.text());
    folder.write("Pirates/SM_Veh_Boat_Large_Wheel.fbx", kke::test::FbxFile{.side = 7}.text());
    ASSERT_EQ(open({folder.path()}).load({.name = "SM_Veh_Boat_Large_Wheel"}).unitFix, 100);
    const ShipArt art = artOf(kind("brig"), {folder.path()});
    EXPECT_NEAR(drawn(art, {}).bounds().size().y, art.hull()->bounds.size().y, 0.01f);
}

TEST_F(PackShip, AMissingModelIsAWarningAndABoxOfTheShipsSize) {
    ShipClass& ship = kind("brig");
    ship.look.model = "ship_brog";
    const ShipArt art = artOf(ship);
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("Missing asset \"ship_brog\"")));
    EXPECT_NEAR(drawn(art, {.wind = kWind}).bounds().size().z, ship.length(), 0.5f);
    EXPECT_THAT(drawnMast(art, {}, 1).points, IsEmpty());
}

TEST_F(PackShip, MistakesInALookNameTheKey) {
    const auto errorWith = [&](const std::string& look) {
        const auto file = kke::DataFile::load(
            folder.write("ships.yaml", "version: 1\nships:\n- { id: a, size: [2, 1, 5], speed: 3, turnRate: 9, rowed: "
                                       "true, health: 9, guns: { decks: [{ count: 1 }] },\n    look: { model: a, " +
                                           look + " } }\n"),
            log);
        return kke::test::errorOf(readShipClasses(file.value(), log));
    };
    EXPECT_EQ(errorWith("turn: 180, lift: -1, without: [Torn], ensigns: [a, b, c]"), "");
    EXPECT_THAT(errorWith("ensigns: [a, b]"), HasSubstr("ships.yaml:4: ships[0].look.ensigns must name three models"));
    EXPECT_THAT(errorWith("parts: ['']"), HasSubstr("look.parts has an empty name"));
    EXPECT_THAT(errorWith("lift: 99"), HasSubstr("look.lift"));
}

} // namespace
} // namespace sea::test
