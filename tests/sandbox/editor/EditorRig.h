#pragma once

#include "Editor.h"
#include "support/AppParts.h"
#include "support/Support.h"

namespace sandbox {

/// An editor on `scenes/yard.json`, worked by the names of its widgets.
class EditorRig : public testing::Test, protected kke::test::AppParts {
protected:
    EditorRig() {
        app.dependOn = [](const kke::Path& /*file*/) {};
        app.headless = true;
        EXPECT_TRUE(yard.save(file));
        editor.emplace(app, Palette::load(kke::dataDirectory() / "games/sandbox/palette.yaml", catalog, log).value(),
                       folder / "scenes");
        EXPECT_TRUE(editor->open(file));
        tick();
    }

    void tick(int count = 1, kke::TickInput extra = {}) {
        for (int done = 0; done < count; ++done) {
            const std::span<const kke::Actions> players = input.tick();
            extra.players.assign(players.begin(), players.end());
            if (auto order = editor->tick(std::exchange(extra, {}))) {
                played = std::move(order);
            }
        }
    }

    void press(bool down) {
        input.handle(kke::DeviceEvent::mouseButton(1, down));
        tick();
    }

    void pointAt(Vec2 pixel) {
        input.handle(kke::DeviceEvent::mousePosition(pixel));
        tick();
    }

    /// Scrolls the inspector to it, where need be.
    void pointAt(const std::string& widget) {
        for (int notch = -8; notch < 12 && !editor->pixelOf(widget); ++notch) {
            pointAt(Vec2(1030, 500));
            input.handle(kke::DeviceEvent::mouseWheel({0, notch < 0 ? 1 : -1}));
            tick(2);
        }
        ASSERT_TRUE(editor->pixelOf(widget)) << widget;
        pointAt(*editor->pixelOf(widget));
    }

    template <class Target>
    void click(const Target& target) {
        pointAt(target);
        press(true);
        press(false);
        tick();
    }

    void hold(std::string_view key, bool down) {
        input.handle(kke::DeviceEvent::key(kke::controlCode(kke::ControlKind::Key, key).value(), down));
        tick();
    }

    void keys(std::initializer_list<std::string_view> chord) {
        for (const bool down : {true, false}) {
            std::ranges::for_each(chord, [&](std::string_view key) { hold(key, down); });
        }
    }

    void type(std::string text) {
        EXPECT_TRUE(app.typing) << text;
        tick(2, {.typed = std::move(text)});
    }

    void fill(const std::string& field, const std::string& text) {
        click(field);
        type(text + '\n');
    }

    void choose(const std::string& list, const std::string& option) {
        click(list);
        click("list." + option);
    }

    /// As it is now, saved or not.
    kke::SceneFile scene() {
        keys({"F5"});
        return std::exchange(played, {}).value().scene;
    }

    [[nodiscard]] std::string told(std::string_view key) const { return editor->report()[key].text(); }
    [[nodiscard]] std::string saved() const { return kke::readFile(file).value(); }

    kke::test::TempDirectory folder;
    kke::Path file = folder / "scenes/yard.json";
    kke::SceneFile yard{.ground = {.size = {40, 40}},
                        .objects = {{.asset = "well"}, {.asset = "barrel", .position = {4, 0, 0}}}};
    std::optional<Editor> editor;
    std::optional<PlayOrder> played;
};

} // namespace sandbox
