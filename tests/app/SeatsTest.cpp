// The lobby and split screen as players meet them, through runGame().

#include "support/Process.h"
#include "support/Steps.h"

#include <kke/app/Game.h>

namespace kke::test {
namespace {

using testing::ElementsAre;

/// What a run left behind, by seat.
struct Played {
    Seated seated;
    std::array<float, kMaxSeats> steered{};
    std::array<int, kMaxSeats> jumps{};
    std::array<int, kMaxSeats> ships{};
    std::array<bool, kMaxSeats> held{};
    std::array<InputStyle, kMaxSeats> styles{};
    std::array<std::string, kMaxSeats> rows;
    Value report;
};

class SeatedGame final : public Game {
public:
    SeatedGame(App& app, bool hasStartMenu, Played& played)
        : m_app(app),
          m_played(played),
          m_move(app.input.defineStandard("move")),
          m_jump(app.input.defineStandard("jump")) {
        if (hasStartMenu) {
            app.panel.startMenu().button("Play", [&app] { app.panel.close(); });
            for (int seat = 0; seat < app.seats(); ++seat) {
                app.panelOf(seat)
                    .startMenu()
                    .choice("Ship", {"Brig", "Schooner", "Longboat", "Raft"}, played.ships[seat])
                    .text("The all-rounder. 8 guns a side.");
            }
            app.panel.openStartMenu();
        }
    }

    void tick(const TickInput& input) override {
        m_played.seated = input.seated;
        for (std::size_t seat = 0; seat < input.players.size(); ++seat) {
            const Actions& actions = input.players[seat];
            m_played.steered[seat] += actions.axis(m_move).x;
            m_played.jumps[seat] += actions.pressed(m_jump) ? 1 : 0;
            m_played.held[seat] = actions.held(m_jump);
            m_played.styles[seat] = actions.style;
        }
    }

    void autopilot(Actions& actions) override { actions.tap(m_jump); }
    void autopilotGuest(int seat, Actions& actions) override { actions.setAxis(m_move, {static_cast<float>(seat), 0}); }

    void animate(const FrameTime& /*time*/) override {
        for (int seat = 0; seat < m_app.seats(); ++seat) {
            m_played.rows[seat] = m_app.panelOf(seat).focusedRow();
        }
    }

    void draw(DrawList& /*draws*/, std::vector<View>& views) override { views.emplace_back(); }

    void hashState(StateHash& hash) const override {
        hash.add(static_cast<int>(m_played.seated.to_ulong()));
        std::ranges::for_each(m_played.steered, [&](float sum) { hash.add(sum); });
    }

private:
    App& m_app;
    Played& m_played;
    ActionId m_move;
    ActionId m_jump;
};

/// "2a" taps A on pad 2; anything else is a step for steps().
std::string script(std::string_view list) {
    std::string plain;
    for (const auto part : std::views::split(list, std::string_view(", "))) {
        const std::string_view step(part);
        plain += plain.empty() ? "" : ", ";
        plain +=
            step[0] <= '9' ? formatText("pad{0} {1} down, pad{0} {1} up", step[0], step.substr(1)) : std::string(step);
    }
    return steps(plain);
}

class Seats : public testing::Test {
protected:
    Played run(std::vector<std::string> flags, int status = 0) {
        flags.insert(flags.begin(), {"game", "--headless", "--user-dir", (folder / "user").string(), "--report",
                                     (folder / "report.json").string()});
        std::vector<const char*> arguments(flags.size());
        std::ranges::transform(flags, arguments.begin(), &std::string::c_str);
        Played played;
        const auto create = [&](App& app) -> Result<std::unique_ptr<Game>> {
            return std::make_unique<SeatedGame>(app, hasStartMenu, played);
        };
        EXPECT_EQ(runGame(static_cast<int>(arguments.size()), arguments.data(),
                          {.name = "seats", .seats = seats, .create = create}),
                  status);
        played.report = status == 2 ? Value() : readData(folder / "report.json");
        return played;
    }

    /// Also checks that its recording replays.
    Played play(std::string_view list, int guests = 0) {
        folder.write("steps.txt", script(list));
        std::vector<std::string> flags{"--input", (folder / "steps.txt").string(), "--record", replay};
        if (guests > 0) {
            flags.push_back(formatText("--guests={}", guests));
        }
        const Played played = run(flags);
        EXPECT_EQ(run({"--replay", replay}).seated, played.seated);
        return played;
    }

    static double pausedTicks(const Played& played) { return played.report["pausedTicks"].number(); }

    TempDirectory folder;
    std::string replay = (folder / "a.replay").string();
    bool hasStartMenu = false;
    int seats = 4;
};

TEST_F(Seats, OnePersonWithOnePadIsTheFirstPlayerWhateverItsNumberAndWhateverTheyTypedBefore) {
    const Played played = play("Space, 3a, 3a");
    EXPECT_EQ(played.seated, 0b0001);
    EXPECT_THAT(played.jumps, ElementsAre(3, 0, 0, 0));
}

TEST_F(Seats, AGameWithOneSeatGivesItEveryPad) {
    seats = 1;
    EXPECT_THAT(play("1a, 2a, 3a").jumps, ElementsAre(3, 0, 0, 0));
}

TEST_F(Seats, FourPadsSteerFourPlayersAndAFifthSteersNobody) {
    const Played played =
        play("1a, 2a, 3a, 4a, 5a, 3a, 4a, 4a, pad5 leftx 1, pad2 leftx -1, pad4 leftx 1, pad4 leftx 0");
    EXPECT_EQ(played.seated, 0b1111);
    EXPECT_THAT(played.jumps, ElementsAre(1, 0, 1, 2)) << "the press that joins is no jump";
    EXPECT_THAT(played.steered, ElementsAre(0, testing::Lt(-12), 0, 6));
}

TEST_F(Seats, FourPadsMoveFourCursors) {
    hasStartMenu = true;
    const Played played = play("1dpdown, 2a, 3a, 4a, 2dpright, 3dpright, 3dpright, 4dpleft, 3dpdown, 4dpup");
    EXPECT_THAT(played.rows, ElementsAre("Ship", "Ship", "Controls", "Leave"));
    EXPECT_THAT(played.ships, ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(pausedTicks(played), 0);
}

TEST_F(Seats, WithAStartMenuNobodyJoinsInPlayButAPlayerAloneMayChangePads) {
    hasStartMenu = true;
    const Played alone = play("1a, 2a");
    EXPECT_EQ(alone.seated, 0b0001);
    EXPECT_THAT(alone.jumps, ElementsAre(1, 0, 0, 0));
    const Played pair = play("1dpdown, 2a, 1dpup, 1a, 3a, 2a");
    EXPECT_EQ(pair.seated, 0b0011);
    EXPECT_THAT(pair.jumps, ElementsAre(0, 1, 0, 0));
    EXPECT_THAT(pair.rows, testing::Each(""));
}

TEST_F(Seats, TheKeyboardAndOnePadAreTwoPlayersEachWithTheirOwnPrompts) {
    const Played played = play("pad1 plug playstation, 1a, Escape, Down, Return, Return, Escape*2, 1a, 1a, 1a, Space");
    EXPECT_EQ(played.seated, 0b0011);
    EXPECT_THAT(played.jumps, ElementsAre(2, 2, 0, 0));
    EXPECT_EQ(played.styles[0], InputStyle::Keyboard);
    EXPECT_EQ(played.styles[1], InputStyle::PlayStation);
}

TEST_F(Seats, ASeatTurnedOnWithThePadLeavesThatPadWithTheFirstPlayer) {
    const Played played = play("1start, 1dpdown, 1a, 1a, 1start, 1a");
    EXPECT_EQ(played.seated, 0b0011);
    EXPECT_THAT(played.jumps, ElementsAre(1, 0, 0, 0));
}

TEST_F(Seats, AGuestPausesWithTheirOwnMenuAndLeavesAndTheOthersKeepTheirNumbers) {
    const Played paused = play("2start, 2dpdown, 1a", 2);
    EXPECT_THAT(paused.rows, ElementsAre("", "Controls", "", ""));
    EXPECT_EQ(paused.jumps[0], 0);
    const Played left = play("2start, 2dpup, 2a, 3a, pad2 leftx 1", 2);
    EXPECT_EQ(left.seated, 0b0101);
    EXPECT_THAT(left.jumps, ElementsAre(0, 0, 1, 0));
    EXPECT_THAT(left.steered, testing::Each(0));
    EXPECT_EQ(play("1x, 3x, 2start, 2dpup, 2a, 2a", 2).seated, 0b0111);
}

TEST_F(Seats, AGuestsBindingsAreTheirOwnAndAreSaved) {
    play("2start, 2dpdown, 2a, 2dpdown, 2dpdown, 2dpdown, 2dpdown, 2dpdown, 2a, 2x", 1);
    EXPECT_THAT(play("1x, 2a, 2x, 2x, 1a", 1).jumps, ElementsAre(1, 2, 0, 0));
}

TEST_F(Seats, AnUnpluggedPadLetsGoPausesAndTakesItsSeatBack) {
    EXPECT_GE(pausedTicks(play("pad2 a down, pad2 unplug, wait*3", 1)), 20);
    for (const char* back : {"pad2 plug, 2x", "pad3 plug, 3x"}) {
        const Played played = play(formatText("pad2 a down, pad2 unplug, wait, {}", back), 1);
        EXPECT_NEAR(pausedTicks(played), 12, 1) << back;
        EXPECT_EQ(played.seated, 0b0011);
        EXPECT_FALSE(played.held[1]);
    }
    EXPECT_THAT(play("1x, pad3 plug, 2x, pad2 unplug, 3a, 3a", 1).jumps, ElementsAre(0, 1, 0, 0));
}

TEST_F(Seats, TheFirstPlayerDropsASeatWhosePadIsGone) {
    const Played played = play("2x, pad2 unplug, 1start, 1dpdown, 1a, 1a, 1start, 1a", 1);
    EXPECT_EQ(played.seated, 0b0001);
    EXPECT_EQ(played.jumps[0], 1);
}

TEST_F(Seats, TheFirstPlayersPadPausesOnlyWhenItWasInUseAndAKeyGoesOn) {
    EXPECT_EQ(pausedTicks(play("1a, Space, pad1 unplug, wait")), 0);
    EXPECT_NEAR(pausedTicks(play("1a, pad1 unplug, wait, Space, wait*3")), 12, 1);
}

TEST_F(Seats, TheAutopilotPlaysEverySeatThatIsTaken) {
    const Played played = run({"--guests=2", "--autopilot", "--seconds=1"});
    EXPECT_THAT(played.steered, ElementsAre(0, 60, 120, 0));
    EXPECT_EQ(played.jumps[0], 60);
    run({"--guests=4"}, 2);
}

TEST_F(Seats, AReplayWithASeatThatTheGameLacksIsRefused) {
    play("wait", 3);
    seats = 2;
    EXPECT_THAT(run({"--replay", replay}, 1).report["errors"].items()[0].text(),
                testing::HasSubstr("a.replay:2: a seat is taken that has no player"));
}

TEST(SplitScreen, EverySetOfSeatsFillsThePictureWithNoOverlap) {
    for (unsigned long bits = 1; bits < 16; bits += 2) {
        for (const SplitLayout split : {SplitLayout::SideBySide, SplitLayout::Stacked}) {
            const std::vector<SeatView> parts = splitScreen(bits, split);
            Seated seen;
            float area = 0;
            for (const SeatView& part : parts) {
                seen.set(part.seat);
                area += part.size.x * part.size.y;
                EXPECT_LE(glm::max(part.origin + part.size, Vec2(1)).x * glm::max(part.origin + part.size, Vec2(1)).y,
                          1);
                const auto overlaps = [&](const SeatView& other) {
                    return other.area({16, 9}).overlaps(part.area({16, 9}));
                };
                EXPECT_EQ(std::ranges::count_if(parts, overlaps), 1);
            }
            EXPECT_EQ(seen, bits);
            EXPECT_EQ(area, 1);
        }
    }
}

TEST(SplitScreen, ACanvasViewMovesScalesAndClips) {
    auto canvas = Canvas::create();
    ASSERT_TRUE(canvas);
    canvas->begin({1280, 720}, 0);
    canvas->pushView({{640, 360}, {1280, 720}}, 0.5f);
    EXPECT_EQ(canvas->size(), Vec2(1280, 720));
    canvas->fill({{20, 20}, {100, 100}}, {});
    canvas->popView();
    const Overlay overlay = canvas->end();
    ASSERT_EQ(overlay.batches.size(), 1);
    EXPECT_EQ(overlay.batches[0].clip, Vec4(640, 360, 1280, 720));
    EXPECT_EQ(overlay.vertices[0].position, Vec2(650, 370));
    EXPECT_EQ(overlay.vertices[2].position, Vec2(690, 410));
}

} // namespace
} // namespace kke::test
