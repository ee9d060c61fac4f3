#include "Builder.h"

#include <kke/input/detail/PromptMark.h>

#include <regex>

namespace sandbox::test {
namespace {

Vec2 randomPoint(const Builder& user, kke::Random& random) {
    const std::vector<tools::Grip> grips = tools::gripsOf(user.workspace, user.tools.viewport());
    const std::span<const ItemId> ids = user.workspace.document.ids();
    const Vec3 middle =
        user.workspace.stage.boundsOf(ids[random.below(static_cast<std::uint32_t>(ids.size()))]).center();
    const Vec2 anywhere{random.range(-50, 1330), random.range(-50, 770)};
    if (!grips.empty() && random.chance(0.4f)) {
        return grips[random.below(static_cast<std::uint32_t>(grips.size()))].shape.back();
    }
    return random.chance(0.4f) ? user.tools.viewport().project(middle).value_or(anywhere) : anywhere;
}

std::vector<Item> randomLoad(kke::Random& random) {
    const std::array<std::vector<Item>, 7> loads{
        {{kke::SceneObject{.asset = "plank_fence"}},
         {kke::SceneObject{.asset = "log_fence", .scale = {-1, 1, 1}, .pivot = true}},
         {kke::SceneObject{.asset = "not_installed", .scale = Vec3(8)}},
         {kke::SceneObject{.asset = "trough"}, kke::ScenePlace{"water"}},
         {kke::SceneHerd{"sheep", 3}},
         {kke::SceneLight{.position = {0, 2, 0}}},
         {kke::SceneSpawn{}}}};
    return loads.at(random.below(loads.size()));
}

void actAtRandom(Builder& user, kke::Random& random) {
    constexpr auto kKeys = std::to_array<std::string_view>(
        {"1", "1", "1", "1", "2", "2", "3", "3", "4", "5", "6",  "A",    "B",      "C",   "D",      "E",     "F",
         "Q", "R", "T", "V", "W", "X", "Y", "Z", "[", "]", "Up", "Left", "PageUp", "End", "Delete", "Escape"});
    constexpr std::array<std::string_view, 3> kModifiers{"Left Ctrl", "Right Shift", "Left Alt"};
    const std::uint32_t choice = random.below(40);
    if (choice < 10) {
        user.pointAt(randomPoint(user, random));
    } else if (choice < 16) {
        user.button(random.chance(0.5f));
    } else if (choice < 22) {
        const Vec2 from = randomPoint(user, random);
        user.drag(from, from + Vec2{random.range(-150, 150), random.range(-80, 80)});
    } else if (choice < 32) {
        user.type({kKeys.at(random.below(kKeys.size()))});
    } else if (choice < 35) {
        const std::string_view modifier = kModifiers.at(random.below(kModifiers.size()));
        user.key(modifier, random.chance(0.3f));
    } else if (choice == 35) {
        user.button(random.chance(0.15f), "right");
        user.send(kke::DeviceEvent::mouseMotion({random.range(-90, 90), random.range(-90, 90)}));
    } else if (choice == 36) {
        user.send(kke::DeviceEvent::mouseWheel({0, random.range(-4, 4)}));
    } else if (choice == 37) {
        carry(user.workspace, randomLoad(random));
    } else if (choice == 38) {
        user.workspace.settings.vary = random.chance(0.3f);
        user.workspace.settings.brush = static_cast<SculptBrush>(random.below(4));
    } else {
        user.send(kke::DeviceEvent::focusLost());
    }
}

void expectSoundState(const Builder& user) {
    for (const ItemId id : user.workspace.selection) {
        ASSERT_TRUE(user.workspace.document.find(id));
    }
    ASSERT_TRUE(user.tools.isDragging() || !user.workspace.document.hasOpenStep());
    const std::string hint = user.tools.hint();
    ASSERT_FALSE(hint.empty());
    for (std::size_t at = hint.find('{'); at != std::string::npos; at = hint.find('{', at + 1)) {
        ASSERT_TRUE(kke::readPromptMark(hint.substr(at), user.input).action) << hint;
    }
}

kke::SceneFile smallFarm() {
    return meadowWith({{.asset = "square_bale", .position = {4, 0, 0}},
                       {.asset = "plank_fence", .position = {-6, 0, 4}, .grid = {4, 1, {2.5f, 0}}},
                       {.asset = "barrel", .position = {-5, 0, -4}, .yaw = 30, .grid = {3, 2, {1.5f, -1.5f}}}});
}

TEST(RandomUse, AllUndoneGivesTheSameFileAndAllRedoneTheEditedOne) {
    kke::Canvas canvas = kke::Canvas::create().value();
    int allSteps = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        kke::Random random(seed);
        Builder user(smallFarm());
        for (int i = 0; i < 300; ++i) {
            actAtRandom(user, random);
            ASSERT_NO_FATAL_FAILURE(expectSoundState(user));
            canvas.begin({1280, 720}, 0);
            user.tools.paint(canvas, user.tools.viewport(0.5f));
            std::ignore = canvas.end();
        }
        user.send(kke::DeviceEvent::focusLost());
        const std::string edited = user.scene().text();
        ASSERT_OK(user.scene().check());
        EXPECT_FALSE(std::regex_search(edited, std::regex(R"(\.\d{6}|-0[^.]|\de-)"))) << edited;

        const int steps = user.undoAll();
        EXPECT_EQ(user.scene().text(), smallFarm().text());
        for (int i = 0; i < steps; ++i) {
            user.type({"Left Ctrl", "Y"});
        }
        EXPECT_EQ(user.scene().text(), edited);
        allSteps += steps;
    }
    EXPECT_GT(allSteps, 150);
}

} // namespace
} // namespace sandbox::test
