#include "support/Support.h"

#include <kke/core/System.h>
#include <kke/scene/Mood.h>
#include <kke/scene/SceneFile.h>

namespace kke {
namespace {

using test::errorOf;
using testing::HasSubstr;

class Moods : public testing::Test {
protected:
    Result<Mood> parse(std::string_view text) { return Mood::load(folder.write("dawn.yaml", text), log); }

    test::TempDirectory folder;
    Log log{{.print = false}};
};

TEST_F(Moods, AllFourteenBuiltInOnesLoadWithNoWarningAndHaveASky) {
    EXPECT_THAT(Mood::builtInNames(),
                testing::UnorderedElementsAre("clear_day", "morning", "noon", "golden_hour", "sunset", "dusk", "night",
                                              "arena_night", "overcast", "misty_morning", "stormy", "playful", "studio",
                                              "cave"));
    for (const std::string& name : Mood::builtInNames()) {
        const auto mood = Mood::load(name, log);
        ASSERT_OK(mood);
        EXPECT_TRUE(mood->sky && !mood->sky->image) << name;
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
    EXPECT_EQ(Mood::load("Night", log)->ambience, "night_crickets");
    EXPECT_THAT(errorOf(Mood::load("sunst", log)), HasSubstr("did you mean \"sunset\""));
}

TEST_F(Moods, OtherFilesAmongTheBuiltInOnesAreNotMoods) {
    for (const char* name : {"dawn.yaml", "dawn.yaml~", "dawn.json", "notes.txt", "panorama.hdr"}) {
        folder.write(Path("assets/moods") / name, "{}");
    }
    const std::string before = environmentValue("KKE_DATA_DIR").value_or("");
    setenv("KKE_DATA_DIR", folder.path().c_str(), 1);
    EXPECT_THAT(Mood::builtInNames(), testing::ElementsAre("dawn"));
    EXPECT_THAT(errorOf(Mood::load("notes", log)), HasSubstr("no such mood"));
    setenv("KKE_DATA_DIR", before.c_str(), 1);
}

TEST_F(Moods, WhatAFileLeavesOutIsOff) {
    const auto mood = parse("title: Bare");
    ASSERT_OK(mood);
    EXPECT_FALSE(mood->sky || mood->fog);
    EXPECT_EQ(mood->look.power, Vec3(1));
    EXPECT_EQ(mood->sun.azimuth, 215);
}

TEST_F(Moods, ReadsColoursLooksAndTheWayToTheSun) {
    const auto mood = parse("sky: {zenith: '#ffffff'}\nsun: {azimuth: 90, elevation: 30, color: [1, 0.5, 0]}\n"
                            "fog: {color: Sky}\nlook: {preset: Cool, power: 2, slope: [1, 2, 3]}");
    ASSERT_OK(mood);
    EXPECT_TRUE(test::near(mood->sky->zenith, Vec3(1)));
    EXPECT_EQ(mood->sky->sunColor, Vec3(1, 0.5f, 0));
    EXPECT_TRUE(test::near(mood->sun.toward(), {0.86603f, 0.5f, 0}));
    EXPECT_TRUE(test::near(MoodSun{.azimuth = 0, .elevation = 0}.toward(), {0, 0, -1}));
    EXPECT_FALSE(mood->fog->color);
    EXPECT_EQ(mood->look.power, Vec3(2));
    EXPECT_EQ(mood->look.slope, Vec3(1, 2, 3));
    EXPECT_EQ(mood->look.saturation, 1.1f);
    EXPECT_EQ(parse("look: punchy")->look.saturation, 1.3f);
}

TEST_F(Moods, AValueOutOfRangeRefusesTheFile) {
    EXPECT_THAT(errorOf(parse("title: A\nexposure: 100")),
                HasSubstr("dawn.yaml:2: exposure must be at least 0.01 and at most 64"));
    EXPECT_THAT(errorOf(parse("sky: {sunSize: 0}")), HasSubstr("sky.sunSize"));
    EXPECT_THAT(errorOf(parse("look: punchi")), HasSubstr("did you mean \"punchy\""));
    EXPECT_THAT(errorOf(parse("version: 2")), HasSubstr("version is 2"));
    ASSERT_OK(parse("sky: {sunSize: 0.05, horizonFalloff: 0.1}\nfog: {heightFalloff: 0.0001}\nexposure: 0.01"));
}

TEST_F(Moods, APanoramaGivesTheSunAndAMissingOneTheGradient) {
    std::string pixels;
    for (int i = 0; i < 4 * 4; ++i) {
        pixels += i == 4 + 2 ? "\x80\x80\x40\x88" : "\x20\x40\x80\x80";
    }
    folder.write("field.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4 +X 4\n" + pixels);
    const auto mood = parse("sky: {image: field, yaw: 10}");
    ASSERT_OK(mood);
    ASSERT_TRUE(mood->sky->image);
    EXPECT_FLOAT_EQ(mood->sun.azimuth, 55);
    EXPECT_FLOAT_EQ(mood->sun.elevation, 22.5f);
    EXPECT_TRUE(test::near(mood->sun.color, {1, 1, 0.5f}));

    EXPECT_FALSE(parse("sky: {image: absent}")->sky->image);
    EXPECT_THAT(log.warnings(), testing::ElementsAre(HasSubstr("absent.hdr was not found")));
}

TEST_F(Moods, AScenesSunReplacesTheMoods) {
    Mood mood;
    mood.applySceneLighting({.sun = SceneSun{.direction = {-3, -4, 0}, .intensity = 7}, .ambient = Vec3(0.5f)});
    EXPECT_TRUE(test::near(mood.sun.toward(), {0.6f, 0.8f, 0}));
    EXPECT_EQ(mood.sun.intensity, 7);
    EXPECT_EQ(mood.ambient, Vec3(0.5f));
}

} // namespace
} // namespace kke
