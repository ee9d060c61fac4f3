#include "ai/Allocations.h"
#include "ai/TestFarm.h"
#include "support/Support.h"

#include <algorithm>

namespace kke::test {
namespace {

using Kind = AiEvent::Kind;
using ::testing::HasSubstr;

/// The farm with no herds, and its dog far away.
class Orders : public ::testing::Test, protected TestFarm {
protected:
    Orders() : TestFarm({.herds = false}) {}

    bool until(float seconds, Kind kind, AgentId agent) {
        return runUntil(seconds, [&] { return happened(kind, agent); });
    }
    int count(float seconds, Kind kind, AgentId agent) {
        int times = 0;
        runUntil(seconds, [&] {
            times += happened(kind, agent) ? 1 : 0;
            return false;
        });
        return times;
    }
    [[nodiscard]] float apart(AgentId a, AgentId b) const { return glm::distance(at(a), at(b)); }
};

TEST_F(Orders, GoToFindsTheGateArrivesAndHoldsUntilDismissed) {
    const AgentId sheep = spawn("sheep", {-14, 25});
    const Vec2 goal(-5, 27);
    ASSERT_OK(ai.give(sheep, Order::goTo(atHeight(goal))));
    ASSERT_TRUE(runUntil(40, [&] {
        EXPECT_FALSE(FarmLevel::get().blocks(view(sheep).previousPosition, view(sheep).position));
        EXPECT_LE(glm::length(view(sheep).velocity), 1.2f);
        return happened(Kind::Arrived, sheep);
    }));
    EXPECT_EQ(ai.order(sheep)->kind, Order::Kind::Hold);

    ai.setNeed(sheep, "hunger", 1);
    placeDog(goal + Vec2(3, 0));
    bark();
    EXPECT_EQ(count(5, Kind::Arrived, sheep), 0);
    EXPECT_EQ(view(sheep).action, "order_hold");
    EXPECT_LT(glm::distance(at(sheep), goal), 0.5f);

    ai.setTransform(sheep, atHeight(goal + Vec2(0, 5)), {}, 0);
    run(8);
    EXPECT_LT(glm::distance(at(sheep), goal), 0.8f);

    ai.dismiss(sheep);
    bark();
    run(0.3f);
    EXPECT_FALSE(ai.order(sheep));
    EXPECT_EQ(view(sheep).action, "flee");
}

TEST_F(Orders, AGoalWithNoWayToItIsGivenUpNearby) {
    const AgentId horse = spawn("horse", {20, -8});
    ASSERT_OK(ai.give(horse, Order::goTo({20, 0, -25}, true))); // In the barn.
    ASSERT_TRUE(runUntil(6, [&] {
        EXPECT_FALSE(happened(Kind::Arrived, horse));
        return happened(Kind::GaveUp, horse);
    }));
    EXPECT_LT(at(horse).y, -14);
    EXPECT_EQ(ai.order(horse)->kind, Order::Kind::Hold);
}

TEST_F(Orders, AGoalJustInsideAWallIsNotReached) {
    const AgentId sheep = spawn("sheep", {20, -8});
    const Vec3 inside = query.walkStraight(query.nearestPoint({20, 0, -8}), {20, 0, -25}).end.position - Vec3(0, 0, 3);
    ASSERT_OK(ai.give(sheep, Order::goTo(inside, true)));
    EXPECT_TRUE(until(6, Kind::GaveUp, sheep));
}

TEST_F(Orders, AnOrderRepeatedInEveryTickArrivesOnce) {
    const AgentId fox = spawn("fox", {50, -40});
    int arrivals = 0;
    for (int tick = 0; tick < 300; ++tick) {
        ASSERT_OK(ai.give(fox, Order::goTo({54, 0, -40}, true)));
        ai.tick();
        arrivals += happened(Kind::Arrived, fox) ? 1 : 0;
    }
    EXPECT_EQ(arrivals, 1);
}

TEST_F(Orders, AGoalThatMovesEveryTickDoesNotRestartTheAction) {
    const AgentId fox = spawn("fox", {50, -40});
    int starts = 0;
    for (int tick = 0; tick < 240; ++tick) {
        ASSERT_OK(ai.give(fox, Order::goTo({50 + tick / 20, 0, 0}, true)));
        step();
        starts += happened(Kind::ActionChanged, fox) ? 1 : 0;
    }
    EXPECT_EQ(starts, 1);
    EXPECT_GT(at(fox).y, -18);
}

TEST_F(Orders, ACrowdSentToOnePointAllSettlesRoundIt) {
    const Vec3 goal(60, 0, 20);
    for (int i = 0; i < 80; ++i) {
        ASSERT_OK(ai.give(spawn("sheep", Vec2(55 + i % 10, -5 + i / 10)), Order::goTo(goal, true)));
    }
    const std::vector<AgentId> flock = all("sheep");
    EXPECT_TRUE(runUntil(
        45, [&] { return std::ranges::all_of(flock, [&](AgentId id) { return view(id).action == "order_hold"; }); }));
    for (const AgentId sheep : flock) {
        EXPECT_LT(glm::distance(view(sheep).position, goal), 12);
    }
}

TEST_F(Orders, AFollowerKeepsItsDistanceUntilItsLeaderIsGone) {
    const AgentId leader = spawn("horse", {55, -40});
    const AgentId puppy = spawn("dog", {55, -55});
    ASSERT_OK(ai.give(leader, Order::goTo({55, 0, 0})));
    ASSERT_OK(ai.give(puppy, Order::follow(leader, 3)));
    run(8);
    runUntil(12, [&] {
        EXPECT_NEAR(apart(puppy, leader), 3, 0.8f);
        EXPECT_EQ(view(puppy).anim, "walk");
        return HasFailure();
    });
    run(10);
    EXPECT_NEAR(apart(puppy, leader), 3, 0.8f);
    EXPECT_EQ(view(puppy).anim, "idle");
    EXPECT_EQ(view(puppy).focus, leader);

    ai.remove(leader);
    run(0.2f);
    EXPECT_FALSE(ai.order(puppy));
    EXPECT_NE(view(puppy).behavior, Behavior::Follow);
}

TEST_F(Orders, LeaderFarLetsASpeciesLiveItsLifeOnALongLead) {
    Species lamb = *ai.species("sheep");
    lamb.id = "lamb";
    lamb.actions = {
        {.name = "heel", .behavior = Behavior::Follow, .considerations = {{"leader_far", ResponseCurve::step(0.9f)}}},
        {.name = "doze", .behavior = Behavior::Rest, .weight = 0.5f}};
    ASSERT_OK(ai.defineSpecies(lamb));
    const AgentId id = spawn("lamb", at(dog) + Vec2(-6, 0));
    ASSERT_OK(ai.give(id, Order::follow(dog, 4)));
    run(1);
    EXPECT_EQ(view(id).action, "doze");
    EXPECT_NEAR(ai.explain(id)->options[0].reasons[0].value, 0.75f, 0.02f);
    placeDog(at(dog) + Vec2(0, 15));
    run(1);
    EXPECT_EQ(view(id).action, "heel");
    EXPECT_THAT(errorOf(ai.give(id, Order::attack(dog))), HasSubstr("order_attack"));
}

TEST_F(Orders, AttackReachesAnUnseenFriendAndStrikesAtItsCooldown) {
    const AgentId hound = spawn("dog", {20, -12});
    const AgentId farmer = ai.addActor({.species = "farmer", .position = {20, 0, -38}}).value(); // Behind the barn.
    ASSERT_OK(ai.give(hound, Order::attack(farmer)));
    ASSERT_TRUE(until(12, Kind::Attack, hound));
    EXPECT_EQ(view(hound).focus, farmer);
    EXPECT_EQ(count(6.4f, Kind::Attack, hound), 4);
    ai.remove(farmer);
    EXPECT_EQ(count(3, Kind::Attack, hound), 0);
    EXPECT_FALSE(ai.order(hound));
}

TEST_F(Orders, FleeEndsAtASafeDistanceFromSomeoneOrSomewhere) {
    const AgentId cow = spawn("cow", {60, -30});
    const AgentId other = spawn("cow", {60, -27});
    ASSERT_OK(ai.give(other, Order::hold()));
    ASSERT_OK(ai.give(cow, Order::flee(other)));
    EXPECT_TRUE(runUntil(8, [&] { return !ai.order(cow); }));
    EXPECT_GE(apart(cow, other), 12);

    ASSERT_OK(ai.give(other, Order::flee(Vec3(60, 0, -28))));
    EXPECT_TRUE(runUntil(8, [&] { return !ai.order(other); }));
    EXPECT_GT(at(other).y, -18);
}

TEST_F(Orders, FetchEndsBesideTheThingAndNamesIt) {
    const AgentId hound = spawn("dog", {0, 10});
    const AgentId bird = ai.addActor({.species = "chicken", .position = {-25, 0, 20}}).value();
    ASSERT_OK(ai.give(hound, Order::fetch(bird)));
    ASSERT_TRUE(until(8, Kind::Arrived, hound));
    EXPECT_THAT(ai.events(), ::testing::Contains(AiEvent{Kind::Arrived, Behavior::Interact, 0, hound, bird}));
    EXPECT_LT(apart(hound, bird), 1.2f);
    EXPECT_FALSE(ai.order(hound));

    ASSERT_OK(ai.give(hound, Order::fetch(Vec3(-30, 0, 10), false)));
    ASSERT_TRUE(until(12, Kind::Arrived, hound));
    EXPECT_LT(glm::distance(at(hound), Vec2(-30, 10)), 1);
}

TEST_F(Orders, ABadOrderIsRefusedAndTheOldOneStands) {
    const AgentId sheep = spawn("sheep", {60, 0});
    const AgentId gone = spawn("sheep", {60, 5});
    ai.remove(gone);
    const Order good = Order::follow(dog);
    ASSERT_OK(ai.give(sheep, good));
    for (const Order& bad : {Order::goTo(Vec3(kInfinity)), Order{.kind = Order::Kind::GoTo}, Order::follow(sheep),
                             Order::follow(dog, 0), Order::follow(dog, std::nanf("")), Order::attack(gone),
                             Order::fetch(AgentId()), Order::flee(gone), Order{.target = dog}}) {
        EXPECT_NE(errorOf(ai.give(sheep, bad)), "");
    }
    EXPECT_EQ(ai.order(sheep), good);
    EXPECT_THAT(errorOf(ai.give(dog, Order::hold())), HasSubstr("actor"));
    EXPECT_THAT(errorOf(ai.give(gone, Order::hold())), HasSubstr("no agent"));

    ai.setTeam(sheep, 4);
    ai.remove(sheep);
    const AgentId heir = spawn("sheep", {60, 0});
    ai.setDriven(heir, false);
    EXPECT_FALSE(ai.order(heir));
    EXPECT_EQ(ai.team(heir), 0);
}

TEST_F(Orders, TeamsMakeFoesOfKinAndFriendsOfFoes) {
    const AgentId red = spawn("dog", {60, 0});
    const AgentId blue = spawn("dog", {60, 6}, 180);
    const AgentId fox = spawn("fox", {62, 1});
    ai.setTeam(red, 1);
    ai.setTeam(fox, 1);
    EXPECT_EQ(ai.attitude(red, blue), Attitude::Friendly);
    EXPECT_EQ(ai.attitude(blue, fox), Attitude::Hostile);
    EXPECT_EQ(ai.attitude(fox, red), Attitude::Friendly);
    ai.setTeam(blue, 2);
    ASSERT_TRUE(until(4, Kind::Attack, red));
    EXPECT_EQ(view(red).focus, blue);
    EXPECT_EQ(ai.awareness(red, fox), 0);

    ai.setTeam(blue, 1);
    run(2);
    EXPECT_EQ(count(4, Kind::Attack, red), 0);
    EXPECT_EQ(ai.awareness(red, blue), 0);
}

TEST_F(Orders, AnAttitudeOutranksTeamAndSpeciesForOnePairOnly) {
    const AgentId timid = spawn("pig", {60, 0});
    const AgentId bully = spawn("pig", {60, 2}, 180);
    ASSERT_OK(ai.give(bully, Order::hold()));
    ai.setTeam(timid, 1);
    ai.setTeam(bully, 1);
    ai.setAttitude(timid, bully, Attitude::Fear);
    EXPECT_EQ(ai.attitude(bully, timid), Attitude::Friendly);
    ASSERT_TRUE(until(2, Kind::Scared, timid));
    EXPECT_EQ(view(timid).focus, bully);
    ai.setAttitude(timid, bully, std::nullopt);
    EXPECT_EQ(ai.attitude(timid, bully), Attitude::Friendly);

    const AgentId deaf = spawn("pig", at(dog) + Vec2(-2, 0), 90);
    ai.setAttitude(deaf, dog, Attitude::Ignore);
    bark();
    EXPECT_EQ(count(2, Kind::Scared, deaf), 0);
}

TEST_F(Orders, ATemperamentOfItsOwnTurnsOneSheepToFight) {
    const AgentId ram = spawn("sheep", at(dog) + Vec2(-3, 0), 90);
    const AgentId ewe = spawn("sheep", at(dog) + Vec2(0, 3), 180);
    ai.setTemperament(ram, Temperament{.boldness = 7, .aggression = 0.9f});
    ai.setTemperament(ram, Temperament{.boldness = std::nanf("")});
    EXPECT_EQ(ai.temperament(ram)->boldness, 1);
    run(1);
    EXPECT_EQ(view(ram).action, "fight");
    EXPECT_EQ(view(ewe).action, "flee");
    ai.setTemperament(ram, std::nullopt);
    EXPECT_EQ(ai.temperament(ram), ai.species("sheep")->temperament);
    EXPECT_TRUE(until(3, Kind::Scared, ram));
}

TEST_F(Orders, ADrivenAgentWantsAWayAndOnlyTheGameMovesIt) {
    const AgentId sheep = spawn("sheep", {-14, 25});
    ai.setDriven(sheep, true);
    ASSERT_OK(ai.give(sheep, Order::goTo({-5, 0, 27}, true)));
    const Vec3 start = view(sheep).position;
    run(0.5f);
    EXPECT_EQ(view(sheep).position, start);
    EXPECT_GT(glm::length(ai.steering(sheep)->velocity), 1);

    Vec3 position = start;
    Vec3 velocity(0);
    ASSERT_TRUE(runUntil(30, [&] { // A sluggish body, slower than the mind would like.
        EXPECT_EQ(view(sheep).position, position);
        const Steering wanted = *ai.steering(sheep);
        velocity = glm::mix(velocity, wanted.velocity * 0.5f, 0.15f);
        EXPECT_FALSE(FarmLevel::get().blocks(position, position + velocity * kTickSeconds));
        position += velocity * kTickSeconds;
        ai.setTransform(sheep, position, velocity, wanted.yaw);
        return happened(Kind::Arrived, sheep);
    }));
    EXPECT_LT(glm::distance(at(sheep), Vec2(-5, 27)), 0.8f);
    EXPECT_EQ(ai.steering(sheep)->velocity, Vec3(0));

    ai.setTransform(sheep, {-5, 3, 35}, {}, 0); // Thrown into the air, and then let go.
    EXPECT_EQ(view(sheep).position.y, 3);
    ai.setDriven(sheep, false);
    run(10);
    EXPECT_LT(glm::distance(view(sheep).position, Vec3(-5, 0, 27)), 1);
}

TEST_F(Orders, AnExplanationShowsScoresKnowledgeSensesAndPath) {
    const AgentId sheep = spawn("sheep", at(dog) + Vec2(-3, 0), 90);
    ASSERT_TRUE(until(2, Kind::Scared, sheep));
    const Explanation why = *ai.explain(sheep);
    ASSERT_EQ(why.options.size(), defaultActions(*ai.species("sheep")).size());
    const auto& best = *std::ranges::max_element(why.options, {}, &Explanation::Option::score);
    EXPECT_EQ(best.name, "flee");
    EXPECT_EQ(best.state, Explanation::Option::State::Running);
    EXPECT_NEAR(best.score, view(sheep).score, 1e-3f);
    EXPECT_EQ(best.reasons[0].input, "fear");
    EXPECT_EQ(best.reasons[0].value, view(sheep).fear);
    EXPECT_FLOAT_EQ(2 * best.reasons[0].score, best.score);
    EXPECT_EQ(why.options[0].state, Explanation::Option::State::Impossible);
    ASSERT_EQ(why.known.size(), 1U);
    EXPECT_EQ(why.known[0].who, dog);
    EXPECT_EQ(why.known[0].attitude, Attitude::Fear);
    EXPECT_EQ(why.known[0].awareness, ai.awareness(sheep, dog));
    EXPECT_EQ(why.sightRange, 22);
    EXPECT_FLOAT_EQ(why.hearingRange, 12);
    EXPECT_FALSE(ai.explain(dog));

    const AgentId penned = spawn("sheep", {-14, 25});
    ASSERT_OK(ai.give(penned, Order::goTo({-5, 0, 27})));
    run(0.3f);
    const std::vector<Vec3> path = ai.explain(penned)->path;
    ASSERT_GE(path.size(), 3U);
    EXPECT_EQ(path.front(), view(penned).position);
    EXPECT_LT(glm::distance(path.back(), Vec3(-5, 0, 27)), 0.3f);
    for (std::size_t corner = 1; corner < path.size(); ++corner) {
        EXPECT_FALSE(FarmLevel::get().blocks(path[corner - 1], path[corner]));
    }
}

TEST(OrderedWorld, RepeatsAtAnyThreadCountExplainedOrNotAndAllocatesNothing) {
    const auto history = [](int threads, bool explained) {
        TestFarm farm({.threads = threads});
        for (int i = 0; i < 600; ++i) {
            const AgentId id = farm.spawn(i % 5 == 0 ? "dog" : "sheep", Vec2(48 + i % 20, -30 + i / 20));
            farm.ai.setTeam(id, i % 3);
        }
        Random random(7);
        const auto anyone = [&] { return farm.ai.agents()[1 + random.below(600)]; };
        std::int64_t allocations = 0;
        for (int tick = 0; tick < 650; ++tick) {
            const AgentId id = anyone();
            const AgentId other = anyone();
            const std::array orders{Order::goTo({55, 0, 5}, true),
                                    Order::follow(other),
                                    Order::attack(other),
                                    Order::hold(),
                                    Order::flee(other),
                                    Order::fetch(other)};
            EXPECT_EQ(farm.ai.give(id, orders[tick % 6]).has_value(), id != other || !orders[tick % 6].target);
            farm.ai.setAttitude(other, id, static_cast<Attitude>(tick % 6));
            if (tick % 20 == 0) {
                farm.ai.remove(other);
                farm.spawn("pig", {60, 0});
            }
            EXPECT_TRUE(!explained || id == other || farm.ai.explain(id));
            allocations -= allocationCount();
            farm.ai.tick();
            allocations += allocationCount();
        }
        EXPECT_TRUE(threads > 1 || allocations == 0) << allocations;
        StateHash hash;
        farm.ai.hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(history(1, false), history(3, true));
}

} // namespace
} // namespace kke::test
