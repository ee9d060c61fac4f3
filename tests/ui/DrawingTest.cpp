#include "support/Support.h"
#include "ui/FarmPanel.h"
#include "ui/Hud.h"
#include "ui/LineBreaks.h"
#include "ui/Picture.h"
#include "ui/Prompt.h"

#include <kke/assets/Image.h>
#include <kke/core/Random.h>
#include <kke/ui/Bar.h>
#include <kke/ui/ThoughtBubbles.h>
#include <kke/ui/detail/FrameGraph.h>
#include <kke/ui/detail/Notices.h>
#include <kke/ui/detail/Splash.h>

namespace kke {
namespace {

using test::Picture;
using ::testing::HasSubstr;

constexpr Vec2 kSmall{640, 360};
constexpr Vec2 kUsual{1280, 720};

/// `spread` is the share of the picture that they stand in.
std::vector<Thought> herd(Vec2 picture, int count, float spread) {
    static constexpr std::array kTitles{"Grazing", "Fleeing", "Watching you", "Resting", "Regrouping"};
    static constexpr std::array kAccents{theme::kGood, theme::kBad, theme::kAccent, theme::kCool, theme::kMuted};
    Random random(4);
    std::vector<Thought> thoughts;
    for (int i = 0; i < count; ++i) {
        const Vec2 place{random.range(-0.5f, 0.5f), random.range(-0.25f, 0.25f)};
        thoughts.push_back({static_cast<std::uint32_t>(i),
                            picture * (Vec2(0.5f, 0.58f) + place * spread),
                            24 - place.y * 80,
                            kTitles[i % 5],
                            "sheep · walk · 0.82",
                            kAccents[i % 5],
                            {{"Fear", random.unit(), theme::kBad}, {"Hunger", random.unit()}}});
    }
    return thoughts;
}

struct DrawingTest : ::testing::Test, test::FarmPanel {
    Canvas canvas = Canvas::create().value();

    Picture panelPicture(Vec2 size = kSmall) {
        return {canvas, size, [&] { panel.draw(canvas); }};
    }
    Picture textPicture(std::string_view words, const TextStyle& style = {}) {
        return {canvas, {480, 120}, [&] { canvas.richText({10, 10}, words, {input}, style); }};
    }
};

TEST_F(DrawingTest, ABarFillsFromTheLeftAndStaysInItsTrack) {
    const Picture picture(canvas, kUsual, [&] {
        drawBar(canvas, {{100, 100}, {300, 120}}, 0.25f, UiColor{0xff0000}, UiColor{0x0000ff});
        drawBar(canvas, {{100, 140}, {300, 160}}, 3, UiColor{0xff0000});
    });
    EXPECT_TRUE(test::near(picture.at({135, 110}), {255, 0, 0}, 8));
    EXPECT_TRUE(test::near(picture.at({160, 110}), {0, 0, 255}, 8));
    EXPECT_NEAR(picture.drawnBounds().size().x, 200, 3);
}

TEST_F(DrawingTest, PicturesFillTheirRectanglesTintedAndAreLetGo) {
    const auto flag = std::make_shared<const Image>(Image{1, 2, {255, 0, 0, 255, 0, 0, 255, 255}});
    const auto white = std::make_shared<const Image>(Image{1, 1, {255, 255, 255, 255}});
    {
        const Picture picture(canvas, kUsual, [&] {
            canvas.image({{100, 100}, {200, 300}}, flag);
            canvas.image({{200, 100}, {300, 300}}, white, UiColor{0x00ff00});
        });
        EXPECT_TRUE(test::near(picture.at({150, 149}), {255, 0, 0}, 8));
        EXPECT_TRUE(test::near(picture.at({150, 250}), {0, 0, 255}, 8));
        EXPECT_TRUE(test::near(picture.at({250, 200}), {0, 255, 0}, 8));
        EXPECT_LT(glm::distance(picture.drawnBounds().size(), Vec2(200)), 2);
    }
    EXPECT_EQ(flag.use_count(), 1);
}

TEST_F(DrawingTest, AHiddenHudIsNeitherSeenNorClickedButItsMenuOpens) {
    panel.showHud(false);
    EXPECT_EQ(panelPicture().drawnShare(), 0);
    Actions click;
    click.pointer = Hud::menuButton().center();
    click.tap(input.find("ui.click"));
    panel.tick(click);
    EXPECT_FALSE(panel.isOpen());

    type({"Escape"});
    EXPECT_GT(panelPicture().drawnShare(), 0);
    type({"Escape"});
    panel.showHud(true);
    EXPECT_GT(panelPicture().drawnShare(), 0);
    panel.tick(click);
    EXPECT_TRUE(panel.isOpen());
}

TEST(Canvas, AMissingOrCutFontIsAnError) {
    const test::TempDirectory folder;
    EXPECT_THAT(test::errorOf(Canvas::create(folder.path())), HasSubstr("Inter-Regular.otf"));
    const std::string font = readFile(dataDirectory() / "fonts/Inter-Regular.otf").value();
    for (const std::size_t length : {std::size_t{0}, std::size_t{30}, font.size() / 2}) {
        folder.write("Inter-Regular.otf", font.substr(0, length));
        EXPECT_THAT(test::errorOf(Canvas::create(folder.path())), HasSubstr("Inter-Regular.otf: this is not a whole"));
    }
}

TEST_F(DrawingTest, ShapesLandOnTheirPixelsInTheirColoursAndWithinTheClip) {
    const Picture picture(canvas, {1920, 1440}, [&] {
        canvas.pushClip({{0, 0}, {30, 100}});
        canvas.fill({{10, 20}, {50, 40}}, {0xff8000});
        canvas.popClip();
    });
    EXPECT_EQ(picture.drawnBounds().min, Vec2(20, 40));
    EXPECT_EQ(picture.drawnBounds().max, Vec2(60, 80));
    EXPECT_TRUE(test::near(picture.at({30, 50}), {255, 128, 0}, 0.5f));
}

TEST_F(DrawingTest, CanvasesTakeTurnsAndKeepTheirAtlasUntilANewGlyphComes) {
    Canvas second = Canvas::create().value();
    const auto frame = [&](std::string_view words) {
        canvas.begin(kSmall, 0);
        second.begin(kUsual, 0);
        canvas.text({}, words);
        second.text({}, "Another");
        Overlay overlay = canvas.end();
        EXPECT_EQ(second.end().indices.size(), 7u * 6);
        return overlay.batches.at(0).texture;
    };
    const auto first = frame("Woof");
    EXPECT_EQ(frame("fooW"), first);
    EXPECT_NE(frame("Baa"), first);
}

TEST_F(DrawingTest, TextSurvivesAGrowingAtlasAndMoreVerticesThanSixteenBitsCount) {
    const Picture plain = textPicture("Woof");
    for (int round = 0; round < 3; ++round) {
        canvas.begin({480, 120}, 0);
        for (int i = 0; i < 2000; ++i) {
            const TextStyle style{.size = static_cast<float>(30 + round * 10 + i % 10)};
            std::ignore = canvas.measure("ABCDEFGHIJKLMNOP", style);
            canvas.disc({-50, -50}, 40, {});
        }
        canvas.text({10, 10}, "Woof");
        const Overlay overlay = canvas.end();
        EXPECT_GT(overlay.vertices.size(), 65536u);
        const Picture crowded({480, 120}, overlay);
        for (int x = 0; x < 40; ++x) {
            EXPECT_TRUE(test::near(crowded.at({x, 13}), plain.at({x, 13}), 1));
        }
    }
}

TEST_F(DrawingTest, TextStaysWithinItsWidthAndLines) {
    const std::string words = "a/very/long/path/with/no/space/in/it/at/all/farm.scene.json:12: went wrong {bark} here";
    for (const int maxLines : {0, 1, 2}) {
        const TextStyle style{.width = 150, .maxLines = maxLines};
        const Rect drawn = textPicture(words, style).drawnBounds();
        EXPECT_LE(drawn.max.x, 161 * canvas.scale());
        const float lines = std::ceil((drawn.max.y / canvas.scale() - 11) / style.lineHeight());
        EXPECT_TRUE(maxLines == 0 ? lines >= 4 : lines == static_cast<float>(maxLines)) << lines;
    }
}

TEST_F(DrawingTest, BreakingLinesLosesNothingButSpaces) {
    static constexpr std::array kParts{"a", "word", " ", " ", "\n", "é", "…", "{bark}", "{", "}", "\xff", "\x80"};
    const auto ink = [](std::string text) {
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
        return text;
    };
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (std::uint32_t count = random.below(30); count > 0; --count) {
            text += kParts[random.below(kParts.size())];
        }
        std::vector<TextPiece> pieces = splitText(text, &input);
        std::ranges::for_each(pieces, [](TextPiece& piece) { piece.width = 1; });
        const float width = random.range(1, 12);
        std::string joined;
        for (const TextLine& line : breakLines(pieces, {width})) {
            ASSERT_LE(line.width, width + 0.01f);
            std::ranges::for_each(line.pieces, [&](const TextPiece& piece) { joined += piece.text; });
        }
        ASSERT_EQ(ink(joined), ink(text));
    }
}

TEST_F(DrawingTest, PromptsFollowTheDeviceAndTheBindings) {
    const ActionId other = input.define({"other", "", {bind::key("B"), bind::pad("a")}});
    const Picture space = textPicture("{bark} Bark");
    EXPECT_FALSE(space == textPicture("{other} Bark"));
    press({"x"});
    const Picture xbox = textPicture("{bark} Bark");
    EXPECT_FALSE(xbox == space);
    EXPECT_TRUE(xbox == textPicture("{other} Bark"));
    input.handle(DeviceEvent::plugged(1, PadFamily::PlayStation));
    EXPECT_FALSE(xbox == textPicture("{bark} Bark"));
    input.setBindings(other, {bind::key("Space")});
    EXPECT_TRUE(space == textPicture("{other} Bark"));
    EXPECT_TRUE(textPicture("{none}") == Picture(canvas, {480, 120}, [&] { canvas.text({10, 10}, "{none}"); }));
}

TEST_F(DrawingTest, EveryControlOfAPadHasAPictureOfItsOwn) {
    std::vector<Binding> controls{bind::leftStick(),
                                  bind::rightStick(),
                                  bind::pad("leftx", -1),
                                  bind::pad("lefty", -1),
                                  bind::pad("lefttrigger"),
                                  bind::pad("righttrigger"),
                                  bind::mouseMotion(),
                                  bind::wheel(1),
                                  bind::mouse("left"),
                                  bind::mouse("right"),
                                  bind::mouse("middle"),
                                  bind::key("Up"),
                                  bind::key("S").with(bind::key("Left Ctrl"))};
    for (int code = 0; code < 15; ++code) {
        controls.push_back({.source = {ControlKind::PadButton, code}});
    }
    for (const PadFamily family : {PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo}) {
        std::vector<Picture> seen;
        for (const Binding& control : controls) {
            const Picture picture(canvas, {120, 30}, [&] { Prompt::of(control, family, 80).draw(canvas, {4, 60}); });
            EXPECT_FALSE(std::ranges::contains(seen, picture)) << controlLabel(control.source, family);
            seen.push_back(picture);
        }
    }
}

TEST_F(DrawingTest, AFullInterfaceLeavesTheMiddleClearAndBlendsLittle) {
    panel.addStatus("Lesson: graze. {bark} shows it to the nearest animal.");
    for (const char* words : {"Pig goes to the hay", "Horse gallops off", "Cow comes to see you", "Woof!", "Woof!",
                              "Sheep runs from you", "Sheep calms down"}) {
        panel.post(words);
        run(50);
    }
    Notices notices;
    notices.post(NoticeKind::Error,
                 "/home/sam/.config/kke/farm_input.json:14: the file ends inside a list, so the usual controls apply");
    notices.post(NoticeKind::Info, "Pad 1 is plugged in");
    FrameGraph graph;
    for (int i = 0; i < 150; ++i) {
        graph.add(i % 37 == 0 ? 31 : 14 + static_cast<float>(i % 4));
    }
    for (const Vec2 size : {kSmall, kUsual, Vec2(2560, 1440)}) {
        const Picture picture(canvas, size, [&] {
            panel.draw(canvas);
            notices.draw(canvas);
            graph.draw(canvas, std::array{FrameFigure{"Draw calls", "112"}, FrameFigure{"Triangles", "480 k"}});
        });
        picture.keep(formatText("hud-{}", size.y));
        EXPECT_EQ(picture.at(size / 2.0f), picture.at({size.x - 1, size.y / 2}));
        EXPECT_LT(picture.overdraw(), size == kSmall ? 0.7f : 0.35f);
    }
}

TEST_F(DrawingTest, TheMenuFitsThePictureAndShowsItsValues) {
    for (const Vec2 size : {kSmall, kUsual}) {
        input.setPictureSize(size);
        thoughts = false;
        type({"F3", "Down"});
        const Picture off = panelPicture(size);
        type({"Return"});
        EXPECT_FALSE(off == panelPicture(size));
        type({"Down", "Down"});
        panelPicture(size).keep(formatText("menu-{}", size.y));
        input.setBindings(bark, {bind::key("Q"), bind::pad("a")});
        type({"Down", "Return", "Down", "Down", "Down", "Down", "Down"});
        run(20);
        const Picture controls = panelPicture(size);
        controls.keep(formatText("controls-{}", size.y));
        EXPECT_LT(controls.drawnBounds().max.x, size.x / 2 + 2);
        EXPECT_LT(controls.drawnBounds().max.y, size.y);
        type({"F3"});
    }
}

TEST_F(DrawingTest, APageOfTextScrollsByKeyboard) {
    type({"F3", "Up", "Up", "Return"});
    const Picture top = panelPicture(kUsual);
    type({"Down"});
    run(20);
    EXPECT_FALSE(top == panelPicture(kUsual));
    type({"Up"});
    run(20);
    EXPECT_TRUE(top == panelPicture(kUsual));
}

TEST_F(DrawingTest, TheHudKeepsTheLatestHappeningsForAWhile) {
    const auto height = [&] { return panelPicture().drawnBounds().max.y; };
    const float bare = height();
    for (int i = 0; i < 6; ++i) {
        panel.post(formatText("Sheep {}", i));
    }
    const float six = height();
    EXPECT_GT(six, bare + 60);
    panel.post("One more");
    EXPECT_EQ(height(), six);
    run(12 * kTicksPerSecond + 2);
    EXPECT_EQ(height(), bare);
}

TEST_F(DrawingTest, HappeningsThatTakeTurnsKeepALineEach) {
    panel.post("Woof!");
    panel.post("Sheep runs from you");
    const Picture once = panelPicture();
    panel.post("Woof!");
    panel.post("Sheep runs from you");
    EXPECT_EQ(panelPicture().drawnBounds().max.y, once.drawnBounds().max.y);
    EXPECT_FALSE(panelPicture() == once) << "each has its count";
}

TEST_F(DrawingTest, BubblesNeverCoverEachOtherOrThePanelAndSettle) {
    press({"x"});
    for (const float spread : {1.0f, 0.3f, 0.0f}) {
        ThoughtBubbles bubbles;
        const std::vector<Thought> crowd = herd(kUsual, 40, spread);
        std::vector<Rect> places;
        const auto frame = [&] {
            return Picture(canvas, kUsual, [&] {
                const Rect card = panel.bounds(canvas);
                places = bubbles.draw(canvas, crowd, {&card, 1});
                places.push_back(card);
                panel.draw(canvas);
            });
        };
        frame().keep(formatText("thoughts-{}", spread));
        EXPECT_GE(places.size(), spread == 1 ? 34u : 2u);
        for (std::size_t i = 0; i < places.size(); ++i) {
            EXPECT_TRUE(std::none_of(places.begin(), places.begin() + static_cast<int>(i),
                                     [&](const Rect& other) { return other.overlaps(places[i]); }));
        }
        frame();
        frame();
        const Picture settled = frame();
        EXPECT_TRUE(settled == frame());
    }
}

TEST_F(DrawingTest, ThoughtsFarAwayOrOffThePictureAreNotDrawn) {
    const std::vector<Thought> unseen{{1, {300, 200}, 71, "Far"},
                                      {2, {-20, 200}, 5, "Outside"},
                                      {3, Vec2(std::numeric_limits<float>::quiet_NaN()), 5, "Behind"}};
    EXPECT_EQ(Picture(canvas, kSmall, [&] { ThoughtBubbles().draw(canvas, unseen); }).drawnShare(), 0);
}

TEST(Notices, TakeTurnsAndLeave) {
    Notices notices;
    for (const char* words : {"one", "two", "two", "three", "four"}) {
        notices.post(NoticeKind::Warning, words, 1);
    }
    int ticks = 0;
    for (; !notices.empty() && ticks < 1000; ++ticks) {
        notices.tick();
    }
    EXPECT_NEAR(ticks, 120, 2);
}

TEST(FrameGraph, ForgetsOldFramesAndIgnoresNonsense) {
    FrameGraph graph;
    graph.add(500);
    for (int i = 0; i < 120; ++i) {
        graph.add(i % 2 == 0 ? 10 : 20);
        graph.add(kInfinity);
    }
    EXPECT_EQ(graph.mean(), 15);
    EXPECT_EQ(graph.worst(), 20);
}

TEST_F(DrawingTest, TheIntroCoversThePictureAndThenRevealsIt) {
    const auto intro = [&](float seconds) { return Picture(canvas, kUsual, [&] { drawIntro(canvas, seconds); }); };
    const Picture loading(canvas, kUsual, [&] { drawLoadingScreen(canvas, "Raising the barn", 0.6f); });
    loading.keep("loading");
    intro(0.9f).keep("intro");
    EXPECT_EQ(intro(0).drawnShare(), 1);
    EXPECT_EQ(intro(0).at({532, 336}), loading.at({532, 336}));
    const Picture late(canvas, kUsual, [&] { drawLoadingScreen(canvas, "Raising the barn", 0.6f, 9); });
    EXPECT_EQ(late.drawnShare(), 1);
    EXPECT_EQ(intro(kSunriseSeconds).at({532, 336}), late.at({532, 336}));
    EXPECT_NE(intro(0).at({532, 336}), late.at({532, 336}));
    EXPECT_GT(intro(1.5f).at({10, 10}).b, intro(1.2f).at({10, 10}).b + 100);
    EXPECT_EQ(intro(kIntroSeconds).drawnShare(), 0);
    EXPECT_GT(loading.at({660, 464}).r, loading.at({700, 464}).r + 100);
}

} // namespace
} // namespace kke
