#include "EditorRig.h"

#include <kke/core/Random.h>

namespace sandbox {
namespace {

using kke::Vec3;
using testing::ElementsAre;
using testing::HasSubstr;

using Panels = EditorRig;

TEST_F(Panels, TheInspectorEditsAllThatAnObjectHolds) {
    click("objects.2");
    fill("item.Name", "Old wéll");
    click("item.Position.x");
    type("1,5\t");
    type("2\t");
    type("-3\n");
    fill("item.Yaw", "45");
    fill("item.Size", "2");
    fill("item.Scale.y", "3");
    fill("item.Step.x", "4");
    fill("item.Count.x", "3");
    choose("item.Collision", "Box");
    choose("item.Breaks as", "Stone");
    fill("item.Crack seed", "4000000001");
    fill("item.Asset", "fountain");
    choose("item.Pack.list", "kit");
    fill("item.Texture", "Winter.png");
    click("item.Place it by its pivot");
    fill("item.Tags", " wet, old,, wet");
    const kke::SceneObject wanted{.asset = "fountain",
                                  .position = {1.5f, 2, -3},
                                  .yaw = 45,
                                  .scale = {2, 3, 2},
                                  .collision = kke::Collision::Box,
                                  .pivot = true,
                                  .grid = {3, 1, {4, 0}},
                                  .pack = "kit",
                                  .texture = "Winter.png",
                                  .breakable = kke::SceneBreakable::Stone,
                                  .fractureSeed = 4'000'000'001,
                                  .name = "Old wéll",
                                  .tags = {"wet", "old"}};
    EXPECT_EQ(kke::SceneFile{.objects = {scene().objects[0]}}.text(), kke::SceneFile{.objects = {wanted}}.text());
}

TEST_F(Panels, TheInspectorEditsAllThatASceneHolds) {
    choose("scene.Mood.list", "dusk");
    click("scene.A sun of its own");
    fill("scene.Bearing", "90");
    fill("scene.Height", "30");
    fill("scene.Sunlight", "#ff0000");
    fill("scene.Intensity", "2");
    click("scene.Ambient light of its own");
    fill("scene.Ambient", "0000ff");
    fill("scene.Size.z", "80");
    fill("scene.Colour", "#00ff00");
    fill("scene.Grass", "9");
    fill("scene.Name", "Yard");
    fill("scene.Description", "Small.");
    fill("scene.Packs", "B, A");
    fill("scene.World seed", "7");
    const kke::SceneFile edited = scene();
    EXPECT_EQ(edited.mood, "dusk");
    EXPECT_TRUE(kke::test::near(edited.sun.value().direction, {-0.866f, -0.5f, 0}));
    EXPECT_EQ(edited.sun->color, Vec3(1, 0, 0));
    EXPECT_EQ(edited.sun->intensity, 2);
    EXPECT_EQ(edited.ambient, Vec3(0, 0, 1));
    EXPECT_EQ(edited.ground, (kke::Ground{.size = {40, 80}, .color = {0, 1, 0}, .cover = 2}));
    EXPECT_EQ(edited.name + edited.description, "YardSmall.");
    EXPECT_THAT(edited.packs, ElementsAre("B", "A"));
    EXPECT_EQ(edited.worldSeed, 7U);
}

TEST_F(Panels, WhatCannotBeIsRefusedWithAReason) {
    fill("scene.Mood", "dusky");
    EXPECT_THAT(told("news"), HasSubstr("dusky"));
    click("objects.2");
    fill("item.Scale.x", "0");
    EXPECT_THAT(told("news"), HasSubstr("must not be zero"));
    fill("item.Yaw", "north");
    click("item.Name");
    type("never\x1b");
    EXPECT_EQ(told("undo"), "");
    EXPECT_EQ(scene().text(), yard.text());
}

TEST_F(Panels, ADragOnANumberIsOneStepAndMovesAllThatIsSelected) {
    click("objects.2");
    hold("Left Shift", true);
    click("objects.3");
    hold("Left Shift", false);
    const Vec2 field = editor->pixelOf("item.Position.z").value();
    pointAt(field);
    press(true);
    pointAt(field - Vec2(20, 0));
    pointAt(field - Vec2(400, 0));
    press(false);
    EXPECT_EQ(scene().objects[0].position, Vec3(0, 0, -20));
    EXPECT_EQ(scene().objects[1].position, Vec3(4, 0, -20));
    click("bar.undo");
    EXPECT_EQ(scene().text(), yard.text());
}

TEST_F(Panels, AClickElsewhereKeepsWhatWasTypedForTheItemThatItWasTypedFor) {
    click("objects.2");
    keys({"F2"});
    type("first");
    click("objects.3");
    EXPECT_EQ(scene().objects[0].name, "first");
    EXPECT_EQ(scene().objects[1].name, "");
}

TEST_F(Panels, ACopyOfANamedObjectGetsANameOfItsOwn) {
    click("objects.2");
    fill("item.Name", "well");
    click("selection.duplicate");
    EXPECT_EQ(scene().objects.back().name, "well_2");
}

TEST_F(Panels, TheListFindsByWordsAndThePaletteBySearchOrGroup) {
    fill("objects.filter", "BARR");
    EXPECT_FALSE(editor->pixelOf("objects.2"));
    EXPECT_TRUE(editor->pixelOf("objects.3"));
    choose("palette.group", "Town");
    EXPECT_FALSE(editor->pixelOf("palette.tile.Barn"));
    fill("palette.search", "bench park");
    pointAt("palette.tile.Park bench");
    press(true);
    pointAt(editor->pixelOf(Vec3(-4, 0, 3)).value());
    press(false);
    EXPECT_EQ(scene().objects.back().asset, "park_bench");
    EXPECT_TRUE(kke::test::near(scene().objects.back().position, {-4, 0, 3}));
}

TEST_F(Panels, AnyRunOfClicksAndTypingCanBeUndoneAndRedone) {
    const std::array<std::string, 8> words{"3\n",    "-0.5\t", "0\n",         "\x7f\n",
                                           "1e99\n", "oak\n",  "é\x02\b\x1b", "#1a2b3c\n"};
    kke::Random random(3);
    for (int step = 0; step < 700; ++step) {
        tick();
        const kke::Value widgets = editor->report()["widgets"];
        const std::string id = widgets.keys()[random.below(static_cast<std::uint32_t>(widgets.keys().size()))];
        const Vec2 anywhere{random.range(260, 1000), random.range(100, 680)};
        if (app.typing && random.chance(0.8f)) {
            type(words.at(random.below(words.size())));
        } else if (random.chance(0.3f)) {
            click(anywhere);
        } else if (!std::ranges::contains(std::array{"bar.menu", "bar.new", "bar.open", "bar.saveAs", "bar.save"},
                                          id)) {
            pointAt(id);
            press(true);
            pointAt(random.chance(0.2f) ? anywhere
                                        : *editor->pixelOf(id).or_else([&] { return std::optional(anywhere); }));
            press(false);
        }
    }
    tick(1, {.typed = "\x1b"});
    keys({"Escape"});
    keys({"Left Ctrl", "A"});
    keys({"PageUp"});
    const std::string edited = scene().text();
    int steps = 0;
    for (; !told("undo").empty(); ++steps) {
        keys({"Left Ctrl", "Z"});
    }
    EXPECT_GT(steps, 30);
    EXPECT_EQ(scene().text(), yard.text());
    for (; steps > 0; --steps) {
        keys({"Left Ctrl", "Y"});
    }
    EXPECT_EQ(scene().text(), edited);
}

TEST(PanelLayout, APictureOfNoSizeStillHasAViewport) {
    for (const Vec2 pixels : {Vec2(0), Vec2(1), Vec2(1280, 0)}) {
        const Vec2 size = Layout(pixels).viewport.size();
        EXPECT_GT(std::min(size.x, size.y), 100);
    }
}

TEST(LineEditor, EditsByWholeLetters) {
    LineEditor line{"old"};
    EXPECT_EQ(line.type("aé€\x02\x02"
                        "x\x06\b\x05!\x01\x7f"),
              LineEditor::Ending::None);
    EXPECT_EQ(line.text, "x€!");
    EXPECT_EQ(line.type("\x03"
                        "b\nignored"),
              LineEditor::Ending::Enter);
    EXPECT_EQ(line.text, "b");
}

} // namespace
} // namespace sandbox
