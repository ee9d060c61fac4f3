#include "ai/Allocations.h"
#include "ai/TestFarm.h"
#include "ai/learning/Network.h"
#include "support/Support.h"

#include <algorithm>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr Vec2 kFarAway{70, -70};
constexpr Vec2 kMeadow{-25, 15};

/// Shows the lesson to one new animal, far from the herds, with the dog standing from `nearest` to `farthest` m off.
void show(TestFarm& farm, std::string_view species, std::string_view action, int times, float nearest = 6,
          float farthest = 10) {
    constexpr Vec2 kSchool{55, -55};
    const AgentId pupil = farm.spawn(species, kSchool);
    for (int time = 0; time < times; ++time) {
        const float along = static_cast<float>(time) / static_cast<float>(times);
        farm.ai.setTransform(pupil, atHeight(kSchool), Vec3(0), 0);
        farm.placeDog(kSchool + onGround(directionFromYaw(80 * along)) * glm::mix(nearest, farthest, along));
        farm.run(0.5f);
        ASSERT_OK(farm.ai.teach(pupil, action));
    }
    farm.ai.remove(pupil);
    farm.placeDog(kFarAway);
}

/// The lessons of ten "investigate" near the dog, learnt in a world of their own.
std::vector<Lessons> comingToTheDog(std::uint64_t seed = 1) {
    TestFarm farm({.seed = seed, .herds = false});
    show(farm, "sheep", "investigate", 10);
    EXPECT_EQ(errorOf(farm.ai.learn("sheep")), "");
    return {farm.ai.lessons().begin(), farm.ai.lessons().end()};
}

std::ptrdiff_t doing(const TestFarm& farm, std::string_view species, Behavior behavior) {
    return std::ranges::count(farm.all(species), behavior, [&](AgentId id) { return farm.view(id).behavior; });
}

/// How many of six new sheep, 8 to 12 m from a dog that stands at `place`, come to look at it within 25 s.
int visitorsAt(TestFarm& farm, Vec2 place) {
    farm.placeDog(place);
    std::vector<AgentId> away;
    for (const float step : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f, 5.0f}) {
        const float yaw = 15 * step;
        away.push_back(farm.spawn("sheep", place + onGround(directionFromYaw(yaw)) * (8 + 0.8f * step), yaw + 180));
        farm.ai.setNeed(away.back(), "hunger", 0); // A hungry one would eat first.
    }
    const std::vector<AgentId> sheep = away;
    const auto isVisiting = [&](AgentId id) {
        return farm.view(id).behavior == Behavior::Investigate && farm.view(id).focus == farm.dog;
    };
    farm.runUntil(25, [&] {
        std::erase_if(away, [&](AgentId id) { return farm.distanceToDog(id) < 5 && isVisiting(id); });
        return away.empty();
    });
    for (const AgentId id : sheep) {
        farm.ai.remove(id);
    }
    return static_cast<int>(sheep.size() - away.size());
}

/// Shares of the sheep's time, 0..1.
struct Day {
    double desperate = 0; ///< With a need above 0.95.
    double visiting = 0;
};

Day spendTenMinutes(TestFarm& farm) {
    constexpr int kSeconds = 600;
    const std::vector<AgentId> sheep = farm.all("sheep");
    const double share = 1.0 / kSeconds / static_cast<double>(sheep.size());
    Day day;
    for (int second = 0; second < kSeconds; ++second) {
        farm.run(1);
        for (const AgentId id : sheep) {
            day.desperate += std::ranges::max(farm.view(id).needs) > 0.95f ? share : 0;
            day.visiting += farm.view(id).behavior == Behavior::Investigate ? share : 0;
        }
    }
    return day;
}

std::uint64_t hashOf(const TestFarm& farm) {
    StateHash hash;
    farm.ai.hashState(hash);
    return hash.value();
}

Result<std::vector<Lessons>> parseLessons(std::string_view text) {
    Log log({.print = false});
    return DataFile::parse(text, "l.yaml")
        .and_then([&](const DataFile& file) { return readLessons(file, log); })
        .transform([](const LessonsFile& file) { return file.lessons; });
}

TEST(Teaching, TenExamplesBringOtherSheepToTheDogAfterARestartUntilTheyForget) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        const std::array<Vec2, 2> places{Vec2(-70, -65), Vec2(55, 60)};
        TestFarm farm({.seed = seed, .herds = false});
        show(farm, "sheep", "investigate", 10);
        EXPECT_EQ(visitorsAt(farm, places[0]), 0) << "examples do nothing until they are learnt";
        EXPECT_EQ(farm.ai.learning("sheep"), Learning{.waiting = 10});
        EXPECT_EQ(farm.ai.learn("sheep"), (Learning{.examples = 10, .accuracy = 1, .heldOutAccuracy = 1}));
        EXPECT_EQ(visitorsAt(farm, places[0]), 6);

        TestFarm restarted({.seed = seed + 100, .herds = false});
        EXPECT_EQ(visitorsAt(restarted, places[1]), 0);
        const auto saved = parseLessons(DataFile{.root = writeLessons(farm.ai.lessons())}.text());
        ASSERT_OK(saved);
        ASSERT_OK(restarted.ai.setLessons(*saved));
        EXPECT_EQ(restarted.ai.learning("sheep"), farm.ai.learning("sheep"));
        EXPECT_EQ(visitorsAt(restarted, places[1]), 6);

        restarted.ai.unlearn("sheep");
        EXPECT_TRUE(restarted.ai.lessons().empty());
        EXPECT_EQ(visitorsAt(restarted, places[1]), 0);
    }
}

TEST(Teaching, WithNoDogAboutTaughtSheepLiveExactlyAsUntaughtOnes) {
    TestFarm taught({});
    TestFarm untaught({});
    ASSERT_OK(taught.ai.setLessons(comingToTheDog()));
    taught.run(90);
    untaught.run(90);
    EXPECT_NE(hashOf(taught), hashOf(untaught));
    taught.ai.unlearn("sheep");
    EXPECT_EQ(hashOf(taught), hashOf(untaught));
}

TEST(Teaching, ALessonAboutTheDogDoesNotBringSheepToAFox) {
    TestFarm farm({.herds = false});
    ASSERT_OK(farm.ai.setLessons(comingToTheDog()));
    const AgentId sheep = farm.spawn("sheep", {-60, -60});
    ASSERT_OK(farm.ai.addActor({.species = "fox", .position = {-60, 0, -57}}));
    EXPECT_TRUE(farm.runUntil(2, [&] { return farm.view(sheep).behavior == Behavior::Flee; }));
}

TEST(Teaching, TaughtSheepStillEatDrinkAndRestBesideTheDogAndLeaveOffWhenItGoes) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE(seed);
        TestFarm untaught({.seed = seed, .dog = kMeadow + Vec2(0, -7)});
        TestFarm farm({.seed = seed, .dog = kMeadow + Vec2(0, -7)});
        ASSERT_OK(farm.ai.setLessons(comingToTheDog()));
        const Day control = spendTenMinutes(untaught);
        const Day day = spendTenMinutes(farm);
        EXPECT_LT(day.desperate, control.desperate + 0.01);
        EXPECT_GT(day.visiting, 1.0 / 3);

        farm.placeDog(kFarAway);
        farm.run(15);
        EXPECT_LE(doing(farm, "sheep", Behavior::Investigate), 1);
    }
}

TEST(Teaching, AStarvingSheepLeavesItsLessonToEatButStillObeysAnOrder) {
    TestFarm farm({.dog = {-60, -52}, .herds = false});
    ASSERT_OK(farm.ai.setLessons(comingToTheDog()));
    const AgentId sheep = farm.spawn("sheep", {-60, -60});
    const auto takesUp = [&](Behavior behavior) {
        return farm.runUntil(2, [&] { return farm.view(sheep).behavior == behavior; });
    };
    farm.run(3);
    ASSERT_EQ(farm.view(sheep).behavior, Behavior::Investigate);
    farm.ai.setNeed(sheep, "hunger", 1);
    EXPECT_TRUE(takesUp(Behavior::Graze));
    ASSERT_OK(farm.ai.give(sheep, Order::hold()));
    EXPECT_TRUE(takesUp(Behavior::Hold));
}

TEST(Teaching, AChargeOrABarkStillScattersSheepThatWereShownACalmDog) {
    for (const bool barking : {false, true}) {
        TestFarm farm({.dog = kMeadow + Vec2(0, -7)});
        ASSERT_OK(farm.ai.setLessons(comingToTheDog()));
        farm.run(12);
        ASSERT_GE(doing(farm, "sheep", Behavior::Investigate), 8);
        ASSERT_EQ(doing(farm, "sheep", Behavior::Flee), 0);
        if (barking) {
            farm.bark();
        } else {
            farm.placeDog(kMeadow + Vec2(0, 8));
        }
        const auto scattered = [&] { return doing(farm, "sheep", Behavior::Flee) >= 8; };
        EXPECT_TRUE(farm.runUntil(3, scattered, kMeadow + Vec2(0, -7), barking ? 0 : kSprint)) << barking;
    }
}

TEST(Teaching, EachLessonOvercomesACowsCuriosity) {
    for (const Behavior lesson : {Behavior::Graze, Behavior::Rest, Behavior::Watch, Behavior::Flee}) {
        SCOPED_TRACE(behaviorName(lesson));
        TestFarm farm({.herds = false});
        show(farm, "cow", behaviorName(lesson), 5);
        ASSERT_OK(farm.ai.learn("cow"));
        farm.placeDog({-60, -52});
        const AgentId cow = farm.spawn("cow", {-60, -60});
        farm.run(3);
        EXPECT_EQ(farm.view(cow).behavior, lesson);
        if (lesson == Behavior::Watch) {
            farm.run(30);
            EXPECT_EQ(farm.view(cow).behavior, lesson) << "it does not tire of a lesson";
            EXPECT_EQ(farm.view(cow).focus, farm.dog);
        }
    }
}

TEST(Teaching, AnExplanationCountsTheLessonAndAnOrderOverrulesIt) {
    TestFarm farm({.dog = {-60, -52}, .herds = false});
    ASSERT_OK(farm.ai.setLessons(comingToTheDog()));
    const AgentId sheep = farm.spawn("sheep", {-60, -60});
    farm.run(3);
    const auto best = std::ranges::max(farm.ai.explain(sheep)->options, {}, &Explanation::Option::score);
    EXPECT_EQ(best.name, "investigate");
    EXPECT_NEAR(best.score, farm.view(sheep).score, 0.01f);
    EXPECT_GT(best.score, 1.5f);

    ASSERT_OK(farm.ai.give(sheep, Order::hold()));
    farm.run(2);
    EXPECT_EQ(farm.view(sheep).behavior, Behavior::Hold);
}

TEST(Teaching, TheNetworkTellsTwoLessonsApartByWhatDiffered) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TestFarm farm({.seed = seed, .herds = false});
        show(farm, "cow", "flee", 10, 3, 5);
        show(farm, "cow", "rest", 10, 9, 12);
        const Learning learning = farm.ai.learn("cow").value();
        EXPECT_EQ(learning.accuracy, 1);
        EXPECT_GE(learning.heldOutAccuracy, 0.9f);

        // The two pupils also differed in their needs, which new ones must not go by.
        for (const auto& [distance, lesson] : {std::pair{3.0f, Behavior::Flee}, {11.0f, Behavior::Rest}}) {
            farm.placeDog({-60, -60 + distance});
            const AgentId cow = farm.spawn("cow", {-60, -60});
            farm.ai.setNeed(cow, "hunger", 0.2f); // A hungry one would finish its meal first.
            farm.run(distance < 5 ? 1.0f : 2.5f);
            EXPECT_EQ(farm.view(cow).behavior, lesson) << seed;
            farm.ai.remove(cow);
        }
    }
}

TEST(Teaching, ExamplesLeftOutShowUpLessonsThatWereOnlyMemorised) {
    Random random(5);
    Lessons lessons{.species = "sheep", .learnt = 30};
    for (std::uint32_t i = 0; i < lessons.learnt; ++i) {
        LessonExample& example = lessons.examples.emplace_back(i % 2 == 0 ? "graze" : "watch", "dog");
        for (const char* input : {"hunger", "thirst", "tiredness", "alone", "alert", "threat", "curious", "prey"}) {
            example.inputs[input] = random.unit();
        }
    }
    TestFarm farm({.herds = false});
    ASSERT_OK(farm.ai.setLessons({lessons}));
    EXPECT_GE(farm.ai.learning("sheep").accuracy, 0.9f);
    EXPECT_LE(farm.ai.learning("sheep").heldOutAccuracy.value(), 0.7f);

    lessons.learnt = 1;
    ASSERT_OK(farm.ai.setLessons({lessons}));
    EXPECT_EQ(farm.ai.learning("sheep"), (Learning{.examples = 1, .waiting = 29, .accuracy = 1}));
}

TEST(Teaching, TheNetworkLearnsWhatNoStraightLineDivides) {
    Random random(2);
    const auto draw = [&] {
        const Vec2 point{random.range(-2, 2), random.range(-2, 2)};
        return ai::Network::Case{{point.x, point.y, random.range(-2, 2)}, {1, 2}, point.x * point.y > 0 ? 1U : 0U};
    };
    std::vector<ai::Network::Case> cases(200);
    std::ranges::generate(cases, draw);
    const ai::Network network(cases, 3);
    std::ranges::generate(cases, draw);
    const auto right = [&](const auto& one) { return network.odds(one.inputs, one.choices)[one.answer] > 0.5f; };
    EXPECT_GE(std::ranges::count_if(cases, right), 180);
}

TEST(Teaching, ALessonAboutNobodyHoldsOnlyWhileTheInputsAreAsShown) {
    TestFarm farm({.herds = false});
    Species sentry = *farm.ai.species("cow");
    sentry.actions = {
        {"stand", Behavior::Idle, 0.3f},
        {.name = "doze", .behavior = Behavior::Rest, .weight = 0.1f},
        {.name = "pace", .behavior = Behavior::Wander, .weight = 0.1f, .considerations = {{"night", {}}}}};
    ASSERT_OK(farm.ai.defineSpecies(sentry));
    const AgentId cow = farm.spawn("cow", {-60, -60});
    farm.ai.setInput(cow, "night", 1);
    farm.run(0.5f);
    ASSERT_OK(farm.ai.teach(cow, "doze"));
    ASSERT_OK(farm.ai.learn("cow"));
    EXPECT_EQ(farm.ai.lessons()[0].examples[0].about, "");
    farm.run(2);
    EXPECT_EQ(farm.view(cow).action, "doze");
    farm.ai.setInput(cow, "night", 0);
    farm.run(12);
    EXPECT_EQ(farm.view(cow).action, "stand");
}

TEST(Teaching, LessonsOutliveChangesToTheSpecies) {
    TestFarm farm({.herds = false});
    std::vector<Lessons> lessons = comingToTheDog();
    lessons.push_back({"unicorn", lessons[0].examples, 10});
    ASSERT_OK(farm.ai.setLessons(lessons));
    EXPECT_EQ(farm.ai.learning("unicorn"), Learning{.unusable = 10});

    Species sheep = *farm.ai.species("sheep");
    sheep.needs = {{"wool"}, {"hunger"}};
    sheep.actions = {{"stand", Behavior::Idle}};
    ASSERT_OK(farm.ai.defineSpecies(sheep));
    EXPECT_EQ(farm.ai.learning("sheep"), Learning{.unusable = 10});
    EXPECT_EQ(visitorsAt(farm, {-70, -65}), 0);

    sheep.actions = defaultActions(sheep);
    std::ranges::reverse(sheep.actions);
    ASSERT_OK(farm.ai.defineSpecies(sheep));
    EXPECT_EQ(visitorsAt(farm, {-70, -65}), 6);

    sheep.id = "unicorn";
    ASSERT_OK(farm.ai.defineSpecies(sheep));
    EXPECT_EQ(farm.ai.learning("unicorn").examples, 10);
    EXPECT_TRUE(std::ranges::equal(farm.ai.lessons(), lessons));
}

TEST(Teaching, ATaughtWorldAllocatesNothingAndRepeatsAtAnyThreadCount) {
    std::vector<std::uint64_t> hashes;
    for (const int threads : {1, 3}) {
        TestFarm farm({.threads = threads});
        show(farm, "sheep", "investigate", 6);
        show(farm, "sheep", "watch", 6, 3, 5);
        ASSERT_OK(farm.ai.learn("sheep"));
        for (int i = 0; i < 500; ++i) {
            farm.spawn("sheep", Vec2(-70, -70) + Vec2(i % 25, i / 25) * 1.2f);
        }
        farm.placeDog({-60, -72});
        const std::int64_t before = allocationCount();
        for (int tick = 0; tick < 300; ++tick) {
            farm.ai.tick();
        }
        EXPECT_TRUE(threads > 1 || allocationCount() == before);
        EXPECT_GT(doing(farm, "sheep", Behavior::Investigate), 10);
        hashes.push_back(hashOf(farm));
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(Teaching, WhatCannotBeTaughtIsRefusedWithItsReasonAndChangesNothing) {
    TestFarm farm({.herds = false});
    const AgentId fox = farm.spawn("fox", {-60, -60});
    const AgentId mate = farm.spawn("fox", {-60, -55});
    const AgentId gone = farm.spawn("pig", {0, 0});
    farm.ai.remove(gone);
    const std::uint64_t before = hashOf(farm);
    EXPECT_THAT(errorOf(farm.ai.teach(fox, "graze")), AllOf(HasSubstr("a fox cannot be taught"), HasSubstr("hunt")));
    EXPECT_THAT(errorOf(farm.ai.teach(fox, "order_hold")), HasSubstr("cannot be taught"));
    EXPECT_THAT(errorOf(farm.ai.teach(fox, "investigate")), HasSubstr("has noticed nobody"));
    EXPECT_THAT(errorOf(farm.ai.teach(fox, "watch", mate)), HasSubstr("takes no notice"));
    EXPECT_THAT(errorOf(farm.ai.teach(gone, "rest")), HasSubstr("there is no agent"));
    EXPECT_THAT(errorOf(farm.ai.teach(fox, "rest", gone)), HasSubstr("there is no agent"));
    EXPECT_THAT(errorOf(farm.ai.teach(farm.dog, "rest")), HasSubstr("moved by the game"));
    EXPECT_THAT(errorOf(farm.ai.learn("fox")), HasSubstr("no fox has been shown anything"));
    EXPECT_THAT(errorOf(farm.ai.learn("yak")), HasSubstr("there is no species \"yak\""));
    EXPECT_THAT(errorOf(farm.ai.setLessons({{"fox", {}, 1}})), HasSubstr("of only 0 examples"));
    EXPECT_THAT(errorOf(farm.ai.setLessons({{"fox"}, {"fox"}})), HasSubstr("a species of its own"));
    EXPECT_THAT(errorOf(farm.ai.setLessons({{"fox", {{.action = "rest", .noise = NAN}}}})), HasSubstr("noise must"));
    EXPECT_EQ(hashOf(farm), before);

    for (std::size_t i = 0; i < kMaxExamples; ++i) {
        ASSERT_OK(farm.ai.teach(fox, i % 2 == 0 ? "rest" : "flee", farm.dog));
    }
    EXPECT_THAT(errorOf(farm.ai.teach(fox, "rest")), HasSubstr("256 examples at most"));
    EXPECT_EQ(farm.ai.learn("fox")->accuracy, 0.5f) << "the same moment, with two answers";
}

TEST(Teaching, ABadFileNamesItsLineAndCause) {
    const std::string head = "format: kke.lessons\nversion: 1\nlessons:\n";
    const std::string sheep = head + "- species: sheep\n";
    for (const auto& [text, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {"format: kke.scene\nversion: 1\nlessons: []", 1, "must be \"kke.lessons\""},
             {"format: kke.lessons\nversion: 2\nlessons: []", 2, "version"},
             {head + "- examples: []", 4, "species"},
             {sheep + "  examples: []\n  learnt: 1", 6, "learnt"},
             {sheep + "  examples: []\n- {species: sheep, examples: []}", 6, "second time"},
             {sheep + "  examples:\n  - {about: dog}", 6, "action"},
             {sheep + "  examples:\n  - {action: rest, distance: -1}", 6, "distance"},
             {sheep + "  examples:\n  - {action: rest, inputs: {hunger: lots}}", 6, "hunger"}}) {
        EXPECT_THAT(errorOf(parseLessons(text)), AllOf(HasSubstr(formatText("l.yaml:{}:", line)), HasSubstr(cause)))
            << text;
    }
    EXPECT_EQ(parseLessons(sheep + "  examples: [{action: investigate, about: dog}]").value()[0].learnt, 1U);
}

TEST(Teaching, UnknownKeysOutliveMoreLessonsAndASave) {
    const auto file = DataFile::parse(R"({format: kke.lessons, version: 1, author: {name: Ann}, lessons: [
        {species: sheep, tags: [calm, 2], examples: [{action: rest, about: dog, note: by the barn}]}]})",
                                      "l.yaml");
    Log log({.print = false});
    const auto read = readLessons(file.value(), log);
    ASSERT_OK(read);
    EXPECT_EQ(log.warnings().size(), 3U);

    TestFarm farm({.herds = false});
    ASSERT_OK(farm.ai.setLessons(read->lessons));
    show(farm, "sheep", "watch", 1);
    ASSERT_OK(farm.ai.learn("sheep"));
    const Value saved = writeLessons(farm.ai.lessons(), read->unknownKeys);
    const Value& sheep = saved["lessons"].items()[0];
    EXPECT_EQ(saved["author"]["name"].text(), "Ann");
    EXPECT_EQ(sheep["tags"], file->root["lessons"].items()[0]["tags"]);
    ASSERT_EQ(sheep["examples"].items().size(), 2U);
    EXPECT_EQ(sheep["examples"].items()[0]["note"].text(), "by the barn");
    EXPECT_EQ(sheep["examples"].items()[1].find("note"), nullptr);
}

TEST(Teaching, AFileReadsBackExactlyAndADamagedOneIsRefusedOrUsable) {
    std::vector<Lessons> lessons = comingToTheDog();
    lessons[0].examples.resize(3);
    lessons[0].learnt = 2;
    EXPECT_EQ(parseLessons(DataFile{.syntax = Syntax::Yaml, .root = writeLessons(lessons)}.text()), lessons);
    const std::string whole = DataFile{.root = writeLessons(lessons)}.text();
    EXPECT_EQ(parseLessons(whole), lessons);

    Random random(9);
    TestFarm farm({.herds = false});
    int accepted = 0;
    for (int round = 0; round < 300; ++round) {
        constexpr std::string_view kDebris = "09-e.x\"[{, ";
        std::string text = whole;
        const char debris = kDebris[random.below(kDebris.size())];
        text[random.below(static_cast<std::uint32_t>(text.size()))] = debris;
        if (const auto read = parseLessons(text)) {
            ASSERT_OK(farm.ai.setLessons(*read));
            ++accepted;
        } else {
            EXPECT_THAT(read.error().message, HasSubstr("l.yaml"));
        }
    }
    EXPECT_GT(accepted, 10);
    EXPECT_LT(accepted, 290);
}

} // namespace
} // namespace kke::test
