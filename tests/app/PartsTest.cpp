#include "app/Options.h"
#include "app/Replay.h"
#include "app/TickClock.h"
#include "app/Timings.h"
#include "app/UserSettings.h"
#include "support/Process.h"

#include <kke/core/Random.h>

namespace kke::test {
namespace {

using testing::HasSubstr;

auto parse(const std::vector<std::string>& arguments, const GameDefinition& game = {.name = "game", .seed = 9}) {
    return parseOptions(arguments, game);
}

TEST(Options, ReadTheCommonFlags) {
    EXPECT_EQ(parse({}).value().seed, 9U);
    const Options options = parse({"--headless", "--seconds", "1.5", "--size=640X360", "--quality", "Medium", "--seed",
                                   "1", "--seed", "4294967295", "--assets", "a", "--assets", "b", "--frame-rate=144"})
                                .value();
    EXPECT_TRUE(options.headless);
    EXPECT_EQ(options.lastTick, 90);
    EXPECT_EQ(options.size, glm::ivec2(640, 360));
    EXPECT_EQ(options.quality, Quality::Medium);
    EXPECT_EQ(options.seed, 4294967295U);
    EXPECT_THAT(options.packFolders, testing::ElementsAre("a", "b"));
    EXPECT_EQ(options.frameRate, 144);
}

TEST(Options, AWrongCallNamesItsFlag) {
    const std::vector<std::vector<std::string>> calls{
        {"--seconds=-1"},           {"--seconds=nan"}, {"--size=640"},     {"--size=0x0"},
        {"--size=64.5x64"},         {"--size=axb"},    {"--seed=1.5"},     {"--seed=4294967296"},
        {"--quality=ultra"},        {"--threads=0"},   {"--frame-rate=0"}, {"--shot"},
        {"--input=a", "--replay=b"}};
    for (const auto& call : calls) {
        const auto options = parse(call);
        ASSERT_FALSE(options) << call[0];
        EXPECT_EQ(options.error().status, 2);
        EXPECT_THAT(options.error().text, HasSubstr(call[0].substr(0, call[0].find('='))));
    }
}

TEST(Options, AGamesOwnFlagsAreFilledAndKeptForAReplay) {
    bool calm = false;
    int count = 0;
    Vec3 place(0);
    Path file;
    const GameDefinition game{
        .name = "game",
        .flags = {
            {"--calm", "", &calm}, {"--count", "", &count, {1, 9}}, {"--place", "", &place}, {"--file", "", &file}}};
    const Options options =
        parse({"--calm", "--count=3", "--place=1,2,-3", "--file=a.yaml", "--headless"}, game).value();
    EXPECT_EQ(file, "a.yaml");

    calm = false;
    count = 0;
    place = Vec3(0);
    EXPECT_FALSE(parse(options.worldArguments, game).value().headless);
    EXPECT_TRUE(calm);
    EXPECT_EQ(count, 3);
    EXPECT_EQ(place, Vec3(1, 2, -3));
    EXPECT_EQ(file, std::filesystem::absolute("a.yaml"));
    EXPECT_FALSE(parse({"--count=10"}, game));
    EXPECT_FALSE(parse({"--place=1,2"}, game));
}

int takeTicks(TickClock& clock) {
    int ticks = 0;
    while (clock.takeTick()) {
        ++ticks;
    }
    return ticks;
}

TEST(TickClock, GivesSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {7, 30, 59, 60, 144, 1000}) {
        TickClock clock;
        int ticks = 0;
        for (int frame = 0; frame < rate * 60; ++frame) {
            clock.advance(1.0 / rate);
            ticks += takeTicks(clock);
        }
        EXPECT_EQ(ticks, 3600) << rate;
    }
}

TEST(TickClock, LetsAHitchSlip) {
    TickClock clock;
    EXPECT_NEAR(clock.advance(5), 10.0 / 60, 1e-9);
    EXPECT_EQ(takeTicks(clock), 10);
    clock.advance(1.25 / 60);
    EXPECT_EQ(takeTicks(clock), 1);
    EXPECT_NEAR(clock.fraction(), 0.25, 1e-6);
}

TEST(Timings, KeepPercentilesToOnePercent) {
    Timings timings;
    EXPECT_EQ(timings.percentile(0.5), 0);
    for (int milliseconds = 1; milliseconds <= 1000; ++milliseconds) {
        timings.add(milliseconds / 1000.0);
    }
    EXPECT_NEAR(timings.summary()["median"].number(), 500, 5);
    EXPECT_NEAR(timings.summary()["p99"].number(), 990, 9.9);
    timings.add(0);
    timings.add(1e9);
    EXPECT_LT(timings.percentile(0), 0.001);
    EXPECT_GT(timings.percentile(1), 1000);
}

class Replays : public testing::Test {
protected:
    Replays() {
        const ActionId move = input.defineStandard("move");
        const ActionId jump = input.defineStandard("jump");
        kke::Recording recording({.game = "game", .arguments = {"--seed=3"}});
        Random random(1);
        for (int tick = 0; tick < 12; ++tick) {
            TickInput& next = ticks.emplace_back(tick % 3 == 2 ? ticks.back() : TickInput{.players = {{}, {}}});
            if (tick % 3 != 2) {
                next.players[0].setAxis(move, {random.unit(), -random.unit()});
                next.players[1].tap(jump);
                next.commands.resize(tick % 2, "say \"two\"\n  lines");
            }
            recording.add(next, hashAfter(tick), input);
        }
        EXPECT_EQ(errorOf(recording.save(path)), "");
    }

    static StateHash hashAfter(std::int64_t tick) {
        StateHash hash;
        hash.add(tick);
        return hash;
    }

    TempDirectory folder;
    Path path = folder / "a.replay";
    Log log{{.print = false}};
    InputMap input;
    std::vector<TickInput> ticks;
};

TEST_F(Replays, GiveBackEveryTickExactly) {
    auto replay = Replay::load(path, log);
    ASSERT_OK(replay);
    EXPECT_EQ(replay->header().game, "game");
    EXPECT_THAT(replay->header().arguments, testing::ElementsAre("--seed=3"));
    ASSERT_EQ(replay->tickCount(), 12);
    for (int tick = 0; tick < 12; ++tick) {
        EXPECT_TRUE(replay->next(input).value() == ticks[tick]) << tick;
        EXPECT_EQ(errorOf(replay->verify(hashAfter(tick))), "");
    }
    EXPECT_THAT(errorOf(replay->verify(hashAfter(99))), HasSubstr("at tick 12"));
}

TEST_F(Replays, ThatAreCutShortOrDamagedFailWithTheirName) {
    const std::string whole = *readFile(path);
    Random random(2);
    for (int attempt = 0; attempt < 200; ++attempt) {
        std::string bytes = whole;
        const std::size_t place = random.below(static_cast<std::uint32_t>(whole.size() - 2));
        const bool cut = attempt % 4 == 0;
        if (cut) {
            bytes.resize(place);
        } else {
            bytes[place] = static_cast<char>(random.below(256));
        }
        auto replay = Replay::load(folder.write("b.replay", bytes), log);
        std::string error = errorOf(replay);
        for (std::int64_t tick = 0; error.empty() && tick < replay->tickCount(); ++tick) {
            const auto next = replay->next(input);
            error = errorOf(next);
            EXPECT_TRUE(!next || !next->players.empty());
        }
        if (cut || !error.empty()) {
            EXPECT_THAT(error, HasSubstr("b.replay")) << "byte " << place;
        }
    }
}

TEST(UserSettings, AreSavedWithTheKeysThatTheyDoNotKnow) {
    const TempDirectory folder;
    Log log({.print = false});
    const Path path = folder.write("settings.json", R"({"version": 1, "volume": 0.25, "later": 3})");
    UserSettings settings;
    ASSERT_OK(settings.load(path, log));
    settings.quality = Quality::Medium;
    settings.fullScreen = true;
    ASSERT_OK(settings.save());

    UserSettings again;
    ASSERT_OK(again.load(path, log));
    EXPECT_EQ(again.volume, 0.25f);
    EXPECT_EQ(again.quality, Quality::Medium);
    EXPECT_TRUE(again.fullScreen);
    EXPECT_EQ(readData(path)["later"].number(), 3);
}

TEST(UserSettings, ABadFileIsNeitherHalfAppliedNorReplaced) {
    const TempDirectory folder;
    Log log;
    const std::string text = R"({"version": 1, "volume": 0.25, "quality": "ultra"})";
    const Path path = folder.write("settings.json", text);
    UserSettings settings;
    EXPECT_THAT(errorOf(settings.load(path, log)), HasSubstr("settings.json:1: quality"));
    EXPECT_EQ(settings.volume, UserSettings().volume);
    ASSERT_OK(settings.save());
    EXPECT_EQ(*readFile(path), text);
}

} // namespace
} // namespace kke::test
