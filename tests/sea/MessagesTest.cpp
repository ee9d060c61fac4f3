// Machines in one process, joined by a wire that the test can write to.

#include "Voyage.h"
#include "online/Online.h"

#include <deque>

namespace sea::test {
namespace {

using kke::NetEvent;
using kke::Vec3;

struct Wire;

class Cable final : public kke::Network {
public:
    Cable(Wire& wire, int number) : m_wire(wire), m_number(number) {}

    void host() override {}
    void join(std::string_view /*address*/) override {}
    void leave() override {}
    void setContentHash(std::uint64_t /*hash*/) override {}
    [[nodiscard]] std::string status() const override { return {}; }
    void send(int to, kke::Delivery delivery, kke::NetByteSpan bytes) override;

private:
    Wire& m_wire;
    int m_number;
};

struct Machine {
    Machine(Wire& wire, int number, const BattleOptions& options, std::unique_ptr<Land> land)
        : voyage(options, kBrig, std::move(land), number), cable(wire, number), online(voyage.battle, cable) {}

    Voyage voyage;
    Cable cable;
    Online online;
    std::vector<NetEvent> inbox;
};

struct Wire {
    Voyage& add(const BattleOptions& options = kFlatCalm, std::unique_ptr<Land> land = openWater()) {
        const auto number = static_cast<int>(machines.size());
        Machine& machine = machines.emplace_back(*this, number, options, std::move(land));
        machine.inbox.push_back({number == 0 ? NetEvent::Kind::Hosting : NetEvent::Kind::Connected, number});
        for (int other = 0; other < number; ++other) {
            machine.inbox.push_back({NetEvent::Kind::Joined, other});
            machines[other].inbox.push_back({NetEvent::Kind::Joined, number});
        }
        return machine.voyage;
    }

    void run(float seconds, bool autopilot = false) {
        for (long left = std::lround(seconds * kke::kTicksPerSecond); left > 0; --left) {
            now += 1.0 / kke::kTicksPerSecond;
            for (Machine& machine : machines) {
                machine.online.receive(std::exchange(machine.inbox, {}), now);
                autopilot ? machine.voyage.autoplay() : machine.voyage.battle.tick();
                machine.online.send(now);
            }
        }
    }

    void forge(int from, const std::vector<wire::Record>& records) {
        machines[from].cable.send(kke::kEveryone, kke::Delivery::Reliable, wire::encode(records));
    }

    std::deque<Machine> machines;
    std::vector<kke::NetBytes> overheard;
    double now = 0;
};

void Cable::send(int to, kke::Delivery delivery, kke::NetByteSpan bytes) {
    EXPECT_LE(bytes.size(), kke::maxMessageBytes(delivery));
    m_wire.overheard.emplace_back(bytes.begin(), bytes.end());
    for (int other = 0; other < std::ssize(m_wire.machines); ++other) {
        if (other != m_number && (to == kke::kEveryone || to == other)) {
            m_wire.machines[other].inbox.push_back({.machine = m_number, .bytes = m_wire.overheard.back()});
        }
    }
}

/// All that machines must agree on, in an order of its own.
std::set<std::string> stateOf(const Battle& battle) {
    std::set<std::string> lines{kke::formatText("fort {}", battle.land().fortIntact())};
    for (const Ship& ship : battle.sea().ships) {
        if (!ship.sinking) {
            lines.insert(kke::formatText("ship {}:{} {} health {} masts {} dents {}",
                                         battle.crew(ship.crew)->owner.machine, ship.homeId.value, ship.kind->id,
                                         ship.health, ship.mastsStanding(), ship.scars.size()));
        }
    }
    for (const Crew& crew : battle.crews()) {
        lines.insert(kke::formatText("crew {}:{} {} {} {}", crew.owner.machine, crew.homeId.value, crew.name,
                                     crew.sinkings, crew.losses));
    }
    return lines;
}

void ceaseFire(Wire& wire) {
    Battle& host = wire.machines[0].voyage.battle;
    BattleOptions options = host.sea().options;
    options.damage = 0;
    options.enemiesReturn = false;
    host.setOptions(options);
    wire.run(10);
}

TEST(Online, AHitIsAppliedByTheOwnerExactlyOnce) {
    Wire wire;
    Voyage& host = wire.add();
    Voyage& guest = wire.add();
    const Voyage& bystander = wire.add();
    wire.run(1);
    host.battle.fleet().place(host.me, {0, 200}, 0);
    guest.battle.fleet().place(guest.me, {50, 200}, 0);
    guest.battle.order(guest.me, {.sails = Sails::Furled});
    wire.run(2);
    host.battle.order(host.me, {.fire = Aim{.mark = guest.ship().position() + kke::kUp * 1.5f}});
    wire.run(3);
    EXPECT_GE(host.battle.tally().hits, 6);
    EXPECT_EQ(guest.ship().scarCount, host.battle.tally().hits);
    EXPECT_NEAR(guest.ship().health, 750 - 19.2 * host.battle.tally().hits, 0.01);
    EXPECT_EQ(stateOf(guest.battle), stateOf(host.battle));
    EXPECT_EQ(stateOf(bystander.battle), stateOf(host.battle));
}

TEST(Online, AMachineSpeaksTenTimesASecondHoweverMuchHappens) {
    Wire wire;
    wire.add({.enemies = 6});
    wire.add();
    wire.run(25, true);
    int busyTicks = 0;
    const int shots = wire.machines[0].voyage.battle.tally().shots;
    for (int tick = 0; tick < 600; ++tick) {
        wire.machines[0].inbox.clear();
        wire.machines[1].inbox.clear();
        wire.machines[0].voyage.autoplay();
        wire.machines[0].online.send(wire.now);
        busyTicks += wire.machines[1].inbox.empty() ? 0 : 1;
    }
    EXPECT_GT(wire.machines[0].voyage.battle.tally().shots, shots + 10);
    EXPECT_EQ(busyTicks, 100);
}

TEST(Online, ALateJoinerSeesTheSeaTheDamageTheFortAndTheScoresAsTheyAre) {
    Wire wire;
    Voyage& host = wire.add({.enemies = 3, .windYaw = -70, .waveHeight = 3}, islands());
    Voyage& early = wire.add(kFlatCalm, islands());
    wire.run(70, true);
    const Palisade& fort = host.battle.land().palisade();
    const Vec3 middle = (fort.from + fort.to) / 2.0f + kke::kUp * 2.0f;
    ceaseFire(wire);
    for (Voyage* voyage : {&host, &early}) {
        const float before = host.battle.land().fortIntact();
        voyage->battle.fleet().place(voyage->me, kke::onGround(middle) * 0.8f, kke::yawFromDirection(middle) - 90);
        const Vec3 aside = (fort.to - fort.from) * (voyage == &host ? 0.25f : -0.25f);
        voyage->battle.order(voyage->me, {.fire = Aim{.mark = middle + aside}});
        wire.run(3);
        voyage->battle.fleet().place(voyage->me, {voyage == &host ? -60 : 60, -100}, 0);
        EXPECT_LT(host.battle.land().fortIntact(), before);
    }
    const Voyage& late = wire.add(kFlatCalm, islands());
    wire.run(1);
    EXPECT_GT(host.battle.crew(host.me)->sinkings + early.battle.crew(early.me)->sinkings, 0);
    EXPECT_EQ(stateOf(early.battle), stateOf(host.battle));
    EXPECT_EQ(stateOf(late.battle), stateOf(host.battle));
    EXPECT_EQ(late.battle.sea().options, host.battle.sea().options);
    EXPECT_NEAR(late.battle.sea().waterAt(Vec3(9)), host.battle.sea().waterAt(Vec3(9)), 1e-3);

    wire.machines[2].inbox.push_back({NetEvent::Kind::Left, 1});
    host.battle.restart();
    wire.machines[0].online.announceRestart();
    wire.run(1);
    EXPECT_EQ(late.battle.crews().size(), 5);
    EXPECT_EQ(late.battle.land().fortIntact(), 1);
    EXPECT_EQ(early.ship().healthShare(), 1);
}

TEST(Online, APeerChangesOnlyWhatItOwns) {
    Wire wire;
    Voyage& host = wire.add({.mode = Mode::Practice, .enemies = 1});
    const Voyage& cheat = wire.add();
    const Voyage& other = wire.add();
    wire.run(1);
    const auto before = stateOf(host.battle);
    const ShipId enemy = host.battle.crews()[1].ship;
    const Vec3 anchorage = host.battle.sea().find(enemy)->position();
    ASSERT_NE(enemy, cheat.ship().id);

    BattleOptions storm{.waveHeight = 5};
    wire.forge(1,
               {wire::Settings{storm, 9, 9}, wire::FortNews{true}, wire::Gone{enemy},
                wire::Condition{
                    .ship = enemy, .crew = host.battle.crews()[1].id, .masts = {2, wire::MastNews::Gone}, .sinking = 0},
                wire::Poses{wire.now, {{.ship = enemy, .position = {900, 0, 900}}}},
                wire::Roster{{{CrewId{7}, std::nullopt, "An enemy of mine"}}},
                wire::Struck{0, {enemy, cheat.me, {.pounds = 12}}}, // It has fired nothing.
                wire::Fired{cheat.ship().id}, wire::Struck{0, {enemy, cheat.me, {.pounds = 100}}},
                wire::Struck{0, {enemy, cheat.me, {.pounds = 12}, 7}}});
    wire.run(1);
    for (const Voyage* honest : {static_cast<const Voyage*>(&host), &other}) {
        EXPECT_EQ(stateOf(honest->battle), before);
        EXPECT_NE(honest->battle.sea().options.waveHeight, 5);
        EXPECT_TRUE(std::ranges::any_of(honest->battle.sea().ships, [&](const Ship& ship) {
            return glm::distance(ship.position(), anchorage) < 3;
        }));
    }
}

TEST(Online, SpeedsThatNoShipOrBallCouldHaveDoNoHarm) {
    Wire wire;
    const Voyage& host = wire.add();
    const Voyage& cheat = wire.add();
    wire.run(1);
    wire.forge(1, {wire::Fired{.ship = cheat.ship().id, .arc = {host.ship().toWorld({0, 2, 0}), Vec3(0)}}});
    wire.run(kke::kTickSeconds);
    EXPECT_EQ(host.count(BattleEvent::Kind::HullHit), 1);
    for (int tick = 0; tick < 60; ++tick) {
        wire.forge(1, {wire::Poses{wire.now + 0.5, {{.ship = cheat.ship().id, .velocity = {0, 199, 0}}}},
                       wire::Thrown{{cheat.me}}});
        wire.run(kke::kTickSeconds);
    }
    EXPECT_EQ(host.ship().healthShare(), 1);
    for (const FlotsamPiece& piece : host.battle.flotsam()) {
        EXPECT_TRUE(std::isfinite(glm::length(piece.state.transform.position)));
    }
}

TEST(Online, OneMessageCannotFillTheSeaWithCargo) {
    Wire wire;
    const Voyage& host = wire.add();
    const Voyage& guest = wire.add();
    wire.run(1);
    wire.forge(1, std::vector<wire::Record>(wire::kMaxRecords, wire::Thrown{{guest.me}}));
    wire.run(kke::kTickSeconds);
    EXPECT_EQ(host.battle.flotsam().size(), 16);
    wire.forge(1, {wire::Thrown{{guest.me}}});
    wire.run(kke::kTickSeconds);
    EXPECT_EQ(host.battle.flotsam().size(), 17);
}

TEST(Online, DamagedMessagesAreDroppedOrDoNoHarm) {
    Wire wire;
    const Voyage& host = wire.add({.enemies = 2, .damage = 3});
    const Voyage& guest = wire.add();
    wire.run(45, true);
    const std::vector<kke::NetBytes> real = std::exchange(wire.overheard, {});
    kke::Random random(5);
    int accepted = 0;
    for (int round = 0; round < 6000; ++round) {
        kke::NetBytes bytes = real[random.below(static_cast<std::uint32_t>(real.size()))];
        ASSERT_TRUE(wire::decode(bytes));
        const auto anywhere = [&] { return random.below(static_cast<std::uint32_t>(bytes.size())); };
        if (round % 4 == 0) {
            bytes.resize(round % 8 == 0 ? anywhere() : bytes.size() + 1 + anywhere());
            ASSERT_FALSE(wire::decode(bytes)) << "too short or too long";
        } else {
            for (std::uint32_t left = 1 + random.below(4); left > 0; --left) {
                bytes[anywhere()] = static_cast<std::uint8_t>(random.chance(0.3f) ? 0xff : random.next());
            }
        }
        accepted += wire::decode(bytes) ? 1 : 0;
        wire.machines[round % 2].inbox.push_back({.machine = 1 - round % 2, .bytes = bytes});
        if (round % 10 == 0) {
            wire.run(kke::kTickSeconds, true);
        }
    }
    EXPECT_GT(accepted, 500) << "some must reach the battle, or this shows nothing";
    for (const Voyage* voyage : {&host, &guest}) {
        EXPECT_LE(voyage->battle.sea().ships.size(), 2 * wire::kMaxCrews * wire::kMaxShipsOfACrew);
        for (const Ship& ship : voyage->battle.sea().ships) {
            EXPECT_TRUE(std::isfinite(glm::length(ship.position()) + ship.health));
        }
    }

    for (const float bad : {std::numeric_limits<float>::quiet_NaN(), kke::kInfinity, -1.0f, 2e6f}) {
        const wire::Record record = wire::Condition{.health = bad};
        EXPECT_FALSE(wire::decode(wire::encode({&record, 1}))) << bad;
    }
}

} // namespace
} // namespace sea::test
