#include "ai/mind/Utility.h"
#include "support/Support.h"

#include <kke/ai/AiWorld.h>

#include <cmath>

namespace kke::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Result<std::vector<Species>> parse(std::string_view text, Log& log) {
    static const std::vector<Species> kKnown = builtinSpecies();
    return DataFile::parse(text, "x.yaml").and_then([&](const DataFile& file) {
        return readSpecies(file, kKnown, log);
    });
}

Result<std::vector<Species>> parse(std::string_view text) {
    Log log({.print = false});
    return parse(text, log);
}

ResponseCurve curveFrom(const std::string& keys) {
    const auto species = parse("{id: a, actions: [{name: idle, considerations: [{input: x, " + keys + "}]}]}");
    return species.value()[0].actions[0].considerations[0].curve;
}

TEST(Species, TheBuiltInOnesAreTheFileWithNoWarning) {
    Log log({.print = false});
    const auto species =
        readSpecies(DataFile::load(sourceDirectory() / "assets/species/builtin", log).value(), {}, log);
    ASSERT_OK(species);
    EXPECT_THAT(log.warnings(), IsEmpty());
    EXPECT_TRUE(*species == builtinSpecies());
    std::vector<std::string> ids;
    std::ranges::transform(*species, std::back_inserter(ids), &Species::id);
    EXPECT_THAT(ids, ElementsAre("sheep", "cow", "pig", "horse", "fox", "dog", "chicken", "goose", "cat", "farmer"));
}

TEST(Species, AFileIsOneAListOrAnObjectWithAList) {
    for (const char* text : {"id: yak", "- id: yak", "species: [{id: yak}]", R"({"id": "yak"})"}) {
        EXPECT_TRUE(parse(text).value() == std::vector<Species>({{.id = "yak", .label = "yak"}})) << text;
    }
}

TEST(Species, APatchChangesOnlyItsKeysAndResetsTheActions) {
    Species expected = builtinSpecies().front();
    expected.runSpeed = 9;
    expected.senses.fov = 90;
    expected.fears = {"cat"};
    const auto patched = parse("- {id: sheep, runSpeed: 9, actions: [{name: rest}]}\n"
                               "- {id: sheep, senses: {fovDegrees: 90}, fears: [cat]}");
    EXPECT_TRUE(patched.value() == std::vector{expected});
}

TEST(Species, ErrorsNameTheFileTheLineAndTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"id: a\nrunSpeed: -1", "x.yaml:2: runSpeed must be above 0"},
        {"id: a\nsenses:\n  fov: wide", "x.yaml:3: senses.fov"},
        {"label: A", "id is missing"},
        {"id: ''", "must have an id"},
        {"7", "must hold a species"},
        {"", "x.yaml:1: the file is empty"},
        {"version: 2\nspecies: []", "x.yaml:1: version is 2"},
        {"id: a\nactions:\n- name: dance", "x.yaml:3: actions[0] needs a behavior"},
        {"id: a\nactions:\n- {name: b, behavior: flea}", "flee"},
        {"id: a\nactions:\n- {name: idle, considerations: [{input: x, curve: logisitc}]}", "logistic"},
        {"id: a\nactions:\n- {name: idle, considerations: [{input: x, m: 1, slope: 2}]}", "give only one"},
        {"id: a\nneeds: [{name: n}, {name: n}]", "name of its own"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_THAT(errorOf(parse(text)), HasSubstr(message)) << text;
    }
    Log log({.print = false});
    ASSERT_OK(parse("id: a\nrunSped: 3", log));
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("runSpeed")));
    EXPECT_THAT(errorOf(checkSpecies({.id = "a", .radius = std::nanf("")})), HasSubstr("species \"a\": radius"));
}

TEST(Species, OneBadEntryDefinesNothing) {
    const TempDirectory folder;
    Workers workers(1);
    AiWorld ai(workers);
    Log log({.print = false});
    EXPECT_THAT(errorOf(ai.loadSpecies(folder.write("a.yml", "- id: yak\n- {id: sheep, radius: 0}"), log)),
                HasSubstr("a.yml:2"));
    EXPECT_EQ(ai.species("yak"), nullptr);
    EXPECT_THAT(errorOf(ai.loadSpecies(folder / "none.yml", log)), HasSubstr("none.yml"));
}

TEST(Species, AMangledFileIsRefusedOrLivable) {
    const std::string good = readFile(sourceDirectory() / "assets/species/builtin.yaml").value().substr(0, 1400);
    Workers workers(1);
    AiWorld ai(workers);
    const AgentId sheep = ai.spawn({.species = "sheep"}).value();
    ASSERT_OK(ai.spawn({.species = "dog", .position = {1, 0, 0}}));
    Random random(1);
    int accepted = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string text = good.substr(0, good.find("  - id: cow"));
        text[random.below(static_cast<std::uint32_t>(text.size()))] = "09-e: [{\n*"[random.below(10)];
        const auto species = parse(text);
        for (const Species& one : species.value_or(std::vector<Species>())) {
            ASSERT_OK(ai.defineSpecies(one));
            ++accepted;
        }
        ai.tick();
        ASSERT_TRUE(species || species.error().message.starts_with("x.yaml"));
        ASSERT_TRUE(std::isfinite(ai.view(sheep)->position.x));
    }
    EXPECT_GT(accepted, 30);
}

TEST(ResponseCurve, FollowsItsFormula) {
    EXPECT_FLOAT_EQ(curveFrom("slope: 2, c: 0.25, b: 0.1")(0.5f), 0.6f);
    EXPECT_FLOAT_EQ(curveFrom("curve: Inverse")(0.25f), 0.75f);
    EXPECT_FLOAT_EQ(curveFrom("curve: quadratic")(0.5f), 0.25f);
    EXPECT_FLOAT_EQ(curveFrom("curve: quadratic, exponent: 3, invert: true")(0.5f), 0.875f);
    EXPECT_FLOAT_EQ(curveFrom("curve: logistic")(0.6f), 1 / (1 + std::exp(-1.0f)));
    EXPECT_LT(curveFrom("curve: logistic, mid: 0.22, steepness: -14")(0.8f), 0.001f);
    EXPECT_FLOAT_EQ(curveFrom("curve: logit, m: 4, c: 0.5")(0.75f), std::log(3.0f) / 4 + 0.5f);
    EXPECT_EQ(curveFrom("curve: step")(0.5f), 1);
    EXPECT_EQ(curveFrom("curve: step, threshold: 0.6")(0.5f), 0);
    EXPECT_EQ(curveFrom("curve: constant, value: 0.3")(1), 0.3f);
}

TEST(ResponseCurve, AlwaysGivesAFraction) {
    Random random(2);
    for (int trial = 0; trial < 5000; ++trial) {
        const ResponseCurve curve{static_cast<ResponseCurve::Shape>(random.below(6)),
                                  random.range(-200, 200),
                                  random.range(-3, 3),
                                  random.range(-1, 2),
                                  random.range(-1, 1),
                                  random.chance(0.5f)};
        const float y = curve(random.range(-0.5f, 1.5f));
        ASSERT_TRUE(y >= 0 && y <= 1);
    }
}

TEST(Utility, AScoreMakesUpForItsNumberOfFactors) {
    const std::array inputs{0.5f, 0.4f};
    EXPECT_FLOAT_EQ(ai::scoreOf({.weight = 2}, inputs), 2);
    EXPECT_FLOAT_EQ(ai::scoreOf({.weight = 2, .factors = {{{}, 0}}}, inputs), 1);
    EXPECT_FLOAT_EQ(ai::scoreOf({.weight = 2, .factors = {{{}, 0}, {{}, 1}}}, inputs), 2 * (0.2f + 0.2f * 0.8f * 0.5f));
}

TEST(Species, GoblinsFromAnotherEngineChargeWaitAndBreak) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    Workers workers(1);
    AiWorld ai(workers);
    Log log({.print = false});
    ASSERT_OK(ai.loadSpecies(*outsideData() / "compat/goblin.species.yml", log));
    EXPECT_THAT(log.warnings(), IsEmpty());
    const AgentId hero = ai.addActor({.species = "hero", .position = {0, 0, 20}}).value();
    const AgentId goblin = ai.spawn({.species = "goblin"}).value();
    int blows = 0;
    const auto actionWith = [&](float morale, float crowded, int seconds) {
        EXPECT_TRUE(ai.setInput(goblin, "morale", morale) && ai.setInput(goblin, "crowded", crowded));
        blows = 0;
        for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick) {
            ai.tick();
            blows +=
                std::ranges::contains(ai.events(), AiEvent{AiEvent::Kind::Attack, Behavior::Fight, 0, goblin, hero})
                    ? 1
                    : 0;
        }
        return ai.view(goblin)->action;
    };
    const auto distance = [&] { return glm::distance(ai.view(goblin)->position, ai.view(hero)->position); };

    EXPECT_EQ(actionWith(1, 0, 2), "charge");
    EXPECT_EQ(ai.view(goblin)->anim, "run");
    EXPECT_LT(distance(), 14);

    EXPECT_EQ(actionWith(1, 1, 1), "wait_turn");
    const float waitsAt = distance();
    EXPECT_EQ(actionWith(1, 1, 3), "wait_turn");
    EXPECT_NEAR(distance(), waitsAt, 0.05f);
    EXPECT_EQ(ai.view(goblin)->focus, hero);

    EXPECT_EQ(actionWith(1, 0, 7), "charge");
    EXPECT_LT(distance(), 1.2f);
    EXPECT_GE(blows, 3);

    EXPECT_EQ(actionWith(0, 0, 1), "break");
    EXPECT_EQ(actionWith(0, 0, 4), "break");
    EXPECT_GT(distance(), 14);
    EXPECT_EQ(blows, 0);

    EXPECT_EQ(actionWith(1, 0, 3), "charge");
}

} // namespace
} // namespace kke::test
