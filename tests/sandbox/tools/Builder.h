#pragma once

#include "../stage/Staged.h"
#include "tools/Commands.h"
#include "tools/Grips.h"
#include "tools/Rows.h"
#include "tools/Tools.h"

#include <kke/scene/Placement.h>

#include <algorithm>

namespace sandbox::test {

using kke::Vec2;
using kke::Vec3;
using kke::test::near;
using tools::GripKind;

inline kke::SceneFile meadowWith(std::vector<kke::SceneObject> objects = {}) {
    return {.spawn = {.position = {0, 0, -8}}, .ground = {.size = {80, 80}}, .objects = std::move(objects)};
}

/// Somebody at the tools, with a keyboard and a mouse. A panel covers the left of the picture.
struct Builder {
    static constexpr kke::Rect kArea{{200, 40}, {1280, 720}};
    static constexpr Vec2 kOnPanel{100, 300};

    explicit Builder(kke::SceneFile scene = meadowWith()) : workspace(std::move(scene), Staged::kit(), workers, log) {
        tools.resetCamera({.ahead = 6, .turn = 25, .pitch = 30, .distance = 28}); // Steep, so that little is hidden.
        pointAt(kArea.center());
    }

    void tick(int count = 1) {
        for (int i = 0; i < count; ++i) {
            const kke::Actions& actions = input.tick()[0];
            tools.tick({actions, kArea, actions.pointer, kArea.contains(actions.pointer)});
        }
    }

    void send(const kke::DeviceEvent& event) {
        input.handle(event);
        tick();
    }

    void key(std::string_view name, bool down) {
        send(kke::DeviceEvent::key(kke::controlCode(kke::ControlKind::Key, name).value(), down));
    }

    void button(bool down, std::string_view name = "left") {
        send(kke::DeviceEvent::mouseButton(kke::controlCode(kke::ControlKind::MouseButton, name).value(), down));
    }

    /// Presses them in order, and lets them go.
    void type(std::initializer_list<std::string_view> names, int ticksHeld = 0) {
        for (const bool down : {true, false}) {
            for (const std::string_view name : names) {
                key(name, down);
            }
            tick(down ? ticksHeld : 0);
        }
    }

    /// Y counts from the ground.
    [[nodiscard]] Vec2 shown(Vec3 place) const {
        return tools.viewport().project(ground().heights.above(place)).value();
    }

    void pointAt(Vec2 point) { send(kke::DeviceEvent::mousePosition(point)); }
    void pointAt(Vec3 place) { pointAt(shown(place)); }

    template <class Point>
    void dragWithoutRelease(Point from, Point to) {
        pointAt(from);
        button(true);
        for (const float fraction : {0.3f, 0.6f, 1.0f}) {
            pointAt(glm::mix(from, to, fraction));
        }
    }

    template <class Point>
    void drag(Point from, Point to) {
        dragWithoutRelease(from, to);
        button(false);
    }

    void click(Vec3 place) { drag(place, place); }

    [[nodiscard]] tools::Grip grip(GripKind kind, int axis = 0) const {
        const std::vector<tools::Grip> grips = tools::gripsOf(workspace, tools.viewport());
        return grips.at(std::ranges::find(grips, tools::GripId{kind, axis}, &tools::Grip::id) - grips.begin());
    }

    /// Takes hold of a grip at `place` in the level, and pulls it by `offset`.
    void pull(Vec3 place, Vec3 offset) {
        drag(tools.viewport().project(place).value(), tools.viewport().project(place + offset).value());
    }

    [[nodiscard]] Vec3 eye() const { return tools.viewport().camera.position; }
    [[nodiscard]] const kke::Ground& ground() const { return workspace.document.settings()->ground; }
    [[nodiscard]] kke::SceneFile scene() const { return workspace.document.scene(); }
    [[nodiscard]] kke::SceneObject object(std::size_t index = 0) const { return scene().objects.at(index); }

    /// Where a row begins and ends, from its model's own bounds.
    [[nodiscard]] std::pair<Vec3, Vec3> endsOf(std::size_t index) const {
        const kke::SceneObject row = object(index);
        const kke::Bounds bounds = workspace.stage.assetOf(row).model->bounds;
        const std::vector<Vec3> cells = kke::cellPositions(row);
        const Vec3 foot = kke::atHeight(kke::onGround(bounds.center()), bounds.min.y);
        const Vec3 half{bounds.size().x / 2, 0, 0};
        return {kke::transformPoint(kke::placementMatrix(row, cells.front(), bounds), foot - half),
                kke::transformPoint(kke::placementMatrix(row, cells.back(), bounds), foot + half)};
    }

    /// Undoes all, and says how many steps that took.
    int undoAll() {
        int steps = 0;
        for (; !workspace.document.undoLabel().empty(); ++steps) {
            type({"Left Ctrl", "Z"});
        }
        return steps;
    }

    kke::Log log{{.print = false}};
    kke::Workers workers{1};
    kke::InputMap input;
    Workspace workspace;
    Tools tools{workspace, input, 7};
};

inline constexpr ItemId kSecondObject{kFirstObject.value + 1};

} // namespace sandbox::test
