#include "edit/Document.h"

#include "support/Support.h"

#include <kke/core/Random.h>

namespace sandbox {
namespace {

using kke::test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

kke::SceneFile yard() {
    return {.ground = {.size = {40, 40}},
            .lights = {{.position = {0, 2, 0}}},
            .objects = {{.asset = "well"}, {.asset = "oak", .position = {5, 0, 5}}, {.asset = "barn"}}};
}

Item randomItem(kke::Random& random) {
    const kke::Vec3 place{random.range(-20, 20), random.range(0, 2), random.range(-20, 20)};
    const int count = 1 + static_cast<int>(random.below(5));
    const std::array<Item, 5> items{kke::SceneObject{.asset = "rocks", .position = place, .grid = {count, 2, {1, 1}}},
                                    kke::SceneLight{.position = place}, kke::SceneHerd{"sheep", count, place},
                                    kke::ScenePlace{"water", place}, kke::SceneSpawn{.position = place}};
    return items.at(random.below(items.size()));
}

void editAtRandom(Document& document, kke::Random& random) {
    const ItemId id = document.ids()[random.below(static_cast<std::uint32_t>(document.ids().size()))];
    Item item = *document.find(id);
    kke::SceneFile settings = *document.settings();
    switch (random.below(8)) {
    case 0:
    case 1:
        ASSERT_TRUE(document.add(randomItem(random)));
        break;
    case 2:
        document.remove(id);
        break;
    case 3:
    case 4:
        setPosition(item, positionOf(randomItem(random)));
        setYaw(item, random.range(-180, 180));
        ASSERT_TRUE(document.set(id, item));
        break;
    case 5:
        settings.ground.heights.sculpt({.center = kke::onGround(positionOf(item)), .amount = random.range(-2, 2)});
        settings.ground.paint.push_back({.points = {kke::onGround(positionOf(item))}});
        ASSERT_TRUE(document.setSettings(settings));
        break;
    case 6:
        settings.worldSeed = random.next();
        ASSERT_TRUE(document.setSettings(settings));
        break;
    default:
        if (random.chance(0.2f)) {
            document.replace(yard());
        }
    }
}

TEST(Document, AnyRunOfEditsUndoneGivesTheSameFileAndRedoneTheEditedOne) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        kke::Random random(seed);
        Document document(yard());
        std::map<std::uint64_t, std::string> files{{document.state(), yard().text()}};
        for (int step = 0; step < 40; ++step) {
            for (std::uint32_t count = random.below(4); count > 0; --count) {
                editAtRandom(document, random);
            }
            if (const std::uint32_t ending = random.below(10); ending == 0) {
                document.cancel();
            } else if (ending == 1) {
                document.undo();
            } else if (ending == 2) {
                document.redo();
            } else {
                document.commit("Edit");
            }
            const std::string text = document.scene().text();
            ASSERT_EQ(files.try_emplace(document.state(), text).first->second, text);
        }
        document.remove(document.add(kke::SceneLight()).value());
        ASSERT_TRUE(document.add(kke::SceneLight()));
        document.commit("Last");
        const kke::SceneFile edited = document.scene();

        while (!document.undoLabel().empty()) {
            document.undo();
            ASSERT_EQ(document.scene().text(), files.at(document.state()));
        }
        ASSERT_EQ(document.scene(), yard());
        while (!document.redoLabel().empty()) {
            document.redo();
        }
        ASSERT_EQ(document.scene().text(), edited.text());
        ASSERT_EQ(document.scene(), edited);
        ASSERT_EQ(document.instanceCount(), edited.instanceCount());
    }
}

TEST(Document, RefusesWhatAFileCouldNotHold) {
    Document document(yard());
    EXPECT_THAT(errorOf(document.add(kke::SceneObject{.asset = "oak", .scale = kke::Vec3(0)})),
                testing::StartsWith("scale must not be zero"));
    EXPECT_THAT(errorOf(document.add(kke::SceneLight{.position = {kke::kInfinity, 0, 0}})), HasSubstr("position"));
    EXPECT_THAT(errorOf(document.add(kke::SceneHerd{"sheep", 0})), HasSubstr("count"));
    kke::SceneFile settings = *document.settings();
    settings.ground.cover = 3;
    EXPECT_THAT(errorOf(document.setSettings(settings)), testing::StartsWith("ground.cover"));
    EXPECT_FALSE(document.hasOpenStep());

    const kke::SceneObject field{.asset = "wheat", .grid = {100, 100, {1, 1}}};
    for (int count = 0; count < 99; ++count) {
        ASSERT_TRUE(document.add(field));
    }
    EXPECT_THAT(errorOf(document.add(field)), HasSubstr("1000000 instances"));
}

TEST(Document, TakesNoMoreItemsThanAFileHasRoomFor) {
    kke::SceneFile scene;
    scene.lights.resize(Document::kMaxItems - 2);
    Document document(std::move(scene));
    EXPECT_TRUE(document.add(kke::SceneLight()));
    EXPECT_THAT(errorOf(document.add(kke::SceneLight())), HasSubstr("100000 things"));
}

TEST(Document, DropsAStepThatEndsWhereItBeganAndKeepsTheRedo) {
    Document document(yard());
    document.remove(document.ids().back());
    document.commit("Delete");
    const ItemId barn = *document.undo().begin();
    const Item before = *document.find(barn);
    Item moved = before;
    setPosition(moved, {1, 0, 0});
    ASSERT_TRUE(document.set(barn, moved));
    ASSERT_TRUE(document.set(barn, before));
    document.commit("Move");
    EXPECT_EQ(document.undoLabel(), "");
    EXPECT_EQ(document.redoLabel(), "Delete");
}

TEST(Document, TellsOnlyOfWhatHasChangedAndKeepsItsSpawn) {
    Document document(yard());
    EXPECT_EQ(document.takeChanged().size(), 5U);
    document.remove(kSpawn);
    document.remove({3});
    EXPECT_THAT(document.takeChanged(), ElementsAre(ItemId{3}));
    EXPECT_THAT(document.takeChanged(), ElementsAre());
}

TEST(Document, RefusesAMoveATurnOrAScaleThatNoFileCouldHold) {
    const kke::SceneObject row{.asset = "well", .grid = {.countX = 3, .step = {4000, 0}}};
    Document document({.objects = {row, {.asset = "well"}}});
    const auto accepts = [&](std::size_t index, const auto& change) {
        kke::SceneObject object = std::get<kke::SceneObject>(*document.find(document.ids()[1 + index]));
        change(object);
        return document.set(document.ids()[1 + index], object).has_value();
    };
    for (const float bad : {std::nanf(""), kke::kInfinity}) {
        EXPECT_FALSE(accepts(1, [&](auto& object) { object.position.y = bad; }));
        EXPECT_FALSE(accepts(1, [&](auto& object) { object.yaw = bad; }));
        EXPECT_FALSE(accepts(1, [&](auto& object) { object.scale.z = bad; }));
    }
    EXPECT_FALSE(accepts(1, [](auto& object) { object.scale.x = 0; }));
    EXPECT_FALSE(accepts(0, [](auto& object) { object.position.x = 99'000; }));
    EXPECT_TRUE(accepts(1, [](auto& object) { object.position.x = 99'000; }));
}

TEST(Document, LargeStepsMakeTheHistoryShorter) {
    constexpr std::size_t kCount = Document::kMaxChanges / 10;
    Document document({.objects = std::vector(kCount, kke::SceneObject{.asset = "well"})});
    const std::vector<ItemId> ids(document.ids().begin(), document.ids().end());
    for (int turn = 1; turn <= 13; ++turn) {
        for (const ItemId id : ids) {
            if (std::holds_alternative<kke::SceneObject>(*document.find(id))) {
                ASSERT_TRUE(document.set(id, kke::SceneObject{.asset = "well", .yaw = static_cast<float>(turn)}));
            }
        }
        document.commit("Turn");
    }
    while (!document.undoLabel().empty()) {
        document.undo();
    }
    EXPECT_EQ(document.scene().objects.at(0).yaw, 2) << "eleven steps are kept";
}

TEST(Document, AMuchPaintedGroundMakesTheHistoryShorter) {
    const kke::GroundPaint stroke{.points = std::vector(100, kke::Vec2(1))};
    Document document({.ground = {.size = {50, 50}, .paint = std::vector(1000, stroke)}});
    for (int step = 1; step <= 120; ++step) {
        kke::SceneFile settings = *document.settings();
        settings.ground.cover = static_cast<float>(step) / 100;
        ASSERT_TRUE(document.setSettings(std::move(settings)));
        document.commit("Grow grass");
    }
    int kept = 0;
    for (; !document.undoLabel().empty(); document.undo()) {
        ++kept;
    }
    EXPECT_GT(kept, 60);
    EXPECT_LT(kept, 100) << "each keeps nearly a megabyte";
}

} // namespace
} // namespace sandbox
