#include "app/Devices.h"

#include "app/seats/Seating.h"
#include "support/Support.h"

#include <kke/ui/Panel.h>

#include <SDL3/SDL_hints.h>

namespace kke {
namespace {

using testing::Contains;
using testing::ElementsAre;

class VirtualPads : public testing::Test {
protected:
    VirtualPads() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        poll();
    }

    void SetUp() override {
        if (SDL_HasJoystick()) {
            GTEST_SKIP() << "a real pad is plugged in, and has taken the first number";
        }
    }

    static SDL_JoystickID attach(SDL_JoystickType type) {
        SDL_VirtualJoystickDesc description;
        SDL_INIT_INTERFACE(&description);
        description.type = static_cast<Uint16>(type);
        description.naxes = SDL_GAMEPAD_AXIS_COUNT;
        description.nbuttons = 15;
        return SDL_AttachVirtualJoystick(&description);
    }

    std::vector<DeviceEvent> poll() {
        std::vector<DeviceEvent> events;
        SDL_PumpEvents();
        for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0;) {
            devices.translate(event, 1, events);
        }
        return events;
    }

    Devices devices;
};

TEST_F(VirtualPads, APadReportsEachPressOnce) {
    const SDL_JoystickID id = attach(SDL_JOYSTICK_TYPE_GAMEPAD);
    ASSERT_THAT(poll(), Contains(DeviceEvent::plugged(1)));
    poll();
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), SDL_GAMEPAD_BUTTON_SOUTH, true);
    EXPECT_THAT(poll(), ElementsAre(DeviceEvent::padButton(1, SDL_GAMEPAD_BUTTON_SOUTH, true)));
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(id), SDL_GAMEPAD_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_THAT(poll(), Contains(DeviceEvent::padAxis(1, SDL_GAMEPAD_AXIS_LEFTX, -1)));
}

TEST_F(VirtualPads, FourJoinAndMoveFourCursors) {
    InputMap input({.players = kMaxSeats});
    Seating seating(input);
    seating.setOpen(true);
    std::vector<std::unique_ptr<Panel>> panels;
    std::vector<SDL_JoystickID> ids;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        ids.push_back(attach(SDL_JOYSTICK_TYPE_GAMEPAD));
        Panel& panel = *panels.emplace_back(std::make_unique<Panel>(input, PanelSettings{.player = seat}));
        for (int row = 0; row < 6; ++row) {
            panel.startMenu().button(std::to_string(row), [] {});
        }
        panel.openStartMenu();
    }
    const auto tick = [&] {
        std::ranges::for_each(poll(), [&](const DeviceEvent& event) { seating.handle(event); });
        const std::span<const Actions> players = input.tick();
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            panels[seat]->tick(players[seat]);
        }
    };
    const auto tap = [&](std::span<const SDL_JoystickID> together, SDL_GamepadButton button) {
        for (const bool down : {true, false}) {
            for (const SDL_JoystickID id : together) {
                SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), button, down);
            }
            tick();
        }
    };
    tick();
    tick();
    for (const SDL_JoystickID& id : ids) {
        tap({&id, 1}, SDL_GAMEPAD_BUTTON_SOUTH);
    }
    ASSERT_TRUE(seating.seated().all());
    for (int first = 0; first < kMaxSeats; ++first) {
        tap(std::span(ids).subspan(first), SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    }
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        EXPECT_EQ(panels[seat]->focusedRow(), std::to_string(seat + 1));
    }

    SDL_DetachVirtualJoystick(ids[2]);
    tick();
    EXPECT_EQ(seating.lost(), 0b0100);
    attach(SDL_JOYSTICK_TYPE_GAMEPAD);
    tick();
    EXPECT_TRUE(seating.lost().none());
}

TEST_F(VirtualPads, AFlightStickTakesNoSeat) {
    InputMap input({.players = 2});
    Seating seating(input);
    const auto tick = [&] { std::ranges::for_each(poll(), [&](const DeviceEvent& event) { seating.handle(event); }); };
    const SDL_JoystickID stick = attach(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    const SDL_JoystickID pad = attach(SDL_JOYSTICK_TYPE_GAMEPAD);
    tick();
    seating.seatGuests(1);
    EXPECT_FALSE(seating.sparePad());
    SDL_DetachVirtualJoystick(stick);
    tick();
    EXPECT_TRUE(seating.lost().none());

    SDL_DetachVirtualJoystick(pad);
    tick();
    attach(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    attach(SDL_JOYSTICK_TYPE_WHEEL); // It gets the pad's number.
    tick();
    EXPECT_EQ(seating.lost(), 0b10);
    attach(SDL_JOYSTICK_TYPE_GAMEPAD);
    tick();
    EXPECT_TRUE(seating.lost().none());
    EXPECT_TRUE(seating.waiting().none());
}

TEST_F(VirtualPads, ANewPadTakesTheFirstFreeNumberAndTheRestKeepTheirs) {
    const SDL_JoystickID first = attach(SDL_JOYSTICK_TYPE_GAMEPAD);
    const SDL_JoystickID second = attach(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    ASSERT_THAT(poll(), testing::IsSupersetOf({DeviceEvent::plugged(1), joystickPlugged(2)}));
    SDL_DetachVirtualJoystick(first);
    EXPECT_THAT(poll(), Contains(DeviceEvent::unplugged(1)));
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(second), 3, true);
    EXPECT_THAT(poll(), Contains(DeviceEvent::control(ControlKind::JoyButton, 2, 3, 1)));
    attach(SDL_JOYSTICK_TYPE_GAMEPAD);
    EXPECT_THAT(poll(), Contains(DeviceEvent::plugged(1)));
}

TEST(Devices, DropKeyRepeatsAndScaleThePointer) {
    Devices devices;
    std::vector<DeviceEvent> events;
    SDL_Event event{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_W, .down = true}};
    devices.translate(event, 2, events);
    event.key.repeat = true;
    devices.translate(event, 2, events);
    devices.translate({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = 10, .y = 20, .xrel = 1, .yrel = 2}}, 2, events);
    EXPECT_THAT(events, ElementsAre(DeviceEvent::key(SDL_SCANCODE_W, true), DeviceEvent::mouseMotion({1, 2}),
                                    DeviceEvent::mousePosition({20, 40})));
}

TEST(ControlNames, AreThoseOfSdl) {
    for (int code = 0; code < SDL_SCANCODE_COUNT; ++code) {
        const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
        EXPECT_EQ(controlName(ControlKind::Key, code), name) << code;
        EXPECT_EQ(controlCode(ControlKind::Key, name).value_or(0), SDL_GetScancodeFromName(name)) << name;
    }
    EXPECT_EQ(controlCode(ControlKind::Key, "Return"), SDL_SCANCODE_RETURN) << "and not SDL_SCANCODE_RETURN2";
    for (int code = 0; code < SDL_GAMEPAD_BUTTON_COUNT; ++code) {
        EXPECT_EQ(controlName(ControlKind::PadButton, code),
                  SDL_GetGamepadStringForButton(static_cast<SDL_GamepadButton>(code)));
    }
    for (int code = 0; code < SDL_GAMEPAD_AXIS_COUNT; ++code) {
        EXPECT_EQ(controlName(ControlKind::PadAxis, code),
                  SDL_GetGamepadStringForAxis(static_cast<SDL_GamepadAxis>(code)));
    }
    EXPECT_EQ(controlCode(ControlKind::MouseButton, "right"), SDL_BUTTON_RIGHT);
}

} // namespace
} // namespace kke
