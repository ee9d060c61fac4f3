// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/input/Actions.h>
#include <kke/input/Binding.h>
#include <kke/input/DeviceEvent.h>
#include <kke/input/InputMap.h>
#include <kke/input/InputScript.h>

namespace kke::released {

// Actions.h
static_assert(kExists<ActionId>);
static_assert(countsUp({InputStyle::Keyboard, InputStyle::Xbox, InputStyle::PlayStation, InputStyle::Nintendo}));
static_assert(kExists<decltype(kInputStyleNames)>);

static_assert(kIs<Vec2, decltype(ActionState::axis)>);
static_assert(kIs<bool, decltype(ActionState::held)>);
static_assert(kIs<bool, decltype(ActionState::pressed)>);
static_assert(kIs<bool, decltype(ActionState::released)>);
static_assert(inOrder({offsetof(ActionState, axis), offsetof(ActionState, held), offsetof(ActionState, pressed),
                       offsetof(ActionState, released)}));
static_assert(kTakes<ActionState, Vec2, bool, bool, bool>);

static_assert(kIs<Vec2, decltype(Actions::pointer)>);
static_assert(kIs<Vec2, decltype(Actions::pictureSize)>);
static_assert(kIs<InputStyle, decltype(Actions::style)>);
static_assert(kIs<ActionState, decltype(a<const Actions&>().state(a<ActionId>()))>);
static_assert(kIs<bool, decltype(a<const Actions&>().held(a<ActionId>()))>);
static_assert(kIs<bool, decltype(a<const Actions&>().pressed(a<ActionId>()))>);
static_assert(kIs<bool, decltype(a<const Actions&>().released(a<ActionId>()))>);
static_assert(kIs<float, decltype(a<const Actions&>().value(a<ActionId>()))>);
static_assert(kIs<Vec2, decltype(a<const Actions&>().axis(a<ActionId>()))>);
static_assert(kIs<void, decltype(a<Actions&>().set(a<ActionId>(), a<const ActionState&>()))>);
static_assert(kIs<void, decltype(a<Actions&>().setAxis(a<ActionId>(), a<Vec2>()))>);
static_assert(kIs<void, decltype(a<Actions&>().hold(a<ActionId>()))>);
static_assert(kIs<void, decltype(a<Actions&>().tap(a<ActionId>()))>);

// Binding.h
static_assert(countsUp({DeviceClass::KeyboardMouse, DeviceClass::Pad}));

static_assert(kIs<ControlKind, decltype(ControlSource::kind)>);
static_assert(kIs<int, decltype(ControlSource::code)>);
static_assert(kIs<int, decltype(ControlSource::device)>);
static_assert(kIs<int, decltype(ControlSource::half)>);
static_assert(inOrder({offsetof(ControlSource, kind), offsetof(ControlSource, code), offsetof(ControlSource, device),
                       offsetof(ControlSource, half)}));
static_assert(kTakes<ControlSource, ControlKind, int, int, int>);
static_assert(kIs<DeviceClass, decltype(a<const ControlSource&>().deviceClass())>);
static_assert(countsUp({BindingTrigger::Press, BindingTrigger::Release, BindingTrigger::Hold, BindingTrigger::Tap,
                        BindingTrigger::DoubleTap, BindingTrigger::Continuous, BindingTrigger::Toggle}));
static_assert(countsUp({AxisDirection::None, AxisDirection::Up, AxisDirection::Down, AxisDirection::Left,
                        AxisDirection::Right}));

static_assert(kIs<ControlSource, decltype(Binding::source)>);
static_assert(kIs<std::optional<ControlSource>, decltype(Binding::sourceY)>);
static_assert(kIs<std::vector<ControlSource>, decltype(Binding::modifiers)>);
static_assert(kIs<BindingTrigger, decltype(Binding::trigger)>);
static_assert(kIs<int, decltype(Binding::component)>);
static_assert(kIs<float, decltype(Binding::scale)>);
static_assert(kIs<bool, decltype(Binding::invert)>);
static_assert(kIs<float, decltype(Binding::deadzone)>);
static_assert(kIs<float, decltype(Binding::curve)>);
static_assert(kIs<float, decltype(Binding::threshold)>);
static_assert(kIs<float, decltype(Binding::holdTime)>);
static_assert(kIs<float, decltype(Binding::tapTime)>);
static_assert(kIs<float, decltype(Binding::doubleTapWindow)>);
static_assert(inOrder({offsetof(Binding, source), offsetof(Binding, sourceY), offsetof(Binding, modifiers),
                       offsetof(Binding, trigger), offsetof(Binding, component), offsetof(Binding, scale),
                       offsetof(Binding, invert), offsetof(Binding, deadzone), offsetof(Binding, curve),
                       offsetof(Binding, threshold), offsetof(Binding, holdTime), offsetof(Binding, tapTime),
                       offsetof(Binding, doubleTapWindow)}));
static_assert(kTakes<Binding, ControlSource, std::optional<ControlSource>, std::vector<ControlSource>, BindingTrigger,
                     int, float, bool, float, float, float, float, float, float>);
static_assert(kIs<Binding, decltype(a<const Binding&>().on(a<BindingTrigger>()))>);
static_assert(kIs<Binding, decltype(a<const Binding&>().with(a<const Binding&>()))>);
static_assert(kIs<Binding, decltype(a<const Binding&>().towards(a<AxisDirection>()))>);
static_assert(kIs<AxisDirection, decltype(a<const Binding&>().direction())>);
static_assert(kIs<std::string, decltype(controlLabel(a<const ControlSource&>()))>);
static_assert(kIs<std::string, decltype(controlLabel(a<const ControlSource&>(), a<PadFamily>()))>);
static_assert(kIs<Binding, decltype(bind::key(a<std::string_view>()))>);
static_assert(kIs<Binding, decltype(bind::mouse(a<std::string_view>()))>);
static_assert(kIs<Binding, decltype(bind::mouseMotion())>);
static_assert(kIs<Binding, decltype(bind::wheel())>);
static_assert(kIs<Binding, decltype(bind::wheel(a<int>()))>);
static_assert(kIs<Binding, decltype(bind::pad(a<std::string_view>()))>);
static_assert(kIs<Binding, decltype(bind::pad(a<std::string_view>(), a<int>()))>);
static_assert(kIs<Binding, decltype(bind::leftStick())>);
static_assert(kIs<Binding, decltype(bind::rightStick())>);

// DeviceEvent.h
static_assert(countsUp({ControlKind::Key, ControlKind::MouseButton, ControlKind::MouseWheel, ControlKind::MouseMotion,
                        ControlKind::PadButton, ControlKind::PadAxis, ControlKind::JoyButton, ControlKind::JoyAxis,
                        ControlKind::JoyHat, ControlKind::Gyro, ControlKind::Accel, ControlKind::TouchX,
                        ControlKind::TouchY}));
static_assert(countsUp({PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo}));

static_assert(kIs<DeviceEvent::Type, decltype(DeviceEvent::type)>);
static_assert(kIs<ControlKind, decltype(DeviceEvent::kind)>);
static_assert(kIs<int, decltype(DeviceEvent::code)>);
static_assert(kIs<int, decltype(DeviceEvent::device)>);
static_assert(kIs<Vec2, decltype(DeviceEvent::value)>);
static_assert(kIs<PadFamily, decltype(DeviceEvent::family)>);
static_assert(inOrder({offsetof(DeviceEvent, type), offsetof(DeviceEvent, kind), offsetof(DeviceEvent, code),
                       offsetof(DeviceEvent, device), offsetof(DeviceEvent, value), offsetof(DeviceEvent, family)}));
static_assert(kTakes<DeviceEvent, DeviceEvent::Type, ControlKind, int, int, Vec2, PadFamily>);
static_assert(countsUp({DeviceEvent::Type::Control, DeviceEvent::Type::Motion, DeviceEvent::Type::Wheel,
                        DeviceEvent::Type::Position, DeviceEvent::Type::Plugged, DeviceEvent::Type::Unplugged,
                        DeviceEvent::Type::FocusLost}));
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::key(a<int>(), a<bool>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::mouseButton(a<int>(), a<bool>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::mouseMotion(a<Vec2>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::mouseWheel(a<Vec2>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::mousePosition(a<Vec2>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::padButton(a<int>(), a<int>(), a<bool>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::padAxis(a<int>(), a<int>(), a<float>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::plugged(a<int>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::plugged(a<int>(), a<PadFamily>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::unplugged(a<int>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::focusLost())>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::joyHat(a<int>(), a<int>(), a<int>()))>);
static_assert(kIs<DeviceEvent, decltype(DeviceEvent::control(a<ControlKind>(), a<int>(), a<int>(), a<float>()))>);
static_assert(kIs<std::string_view, decltype(controlName(a<ControlKind>(), a<int>()))>);
static_assert(kIs<std::optional<int>, decltype(controlCode(a<ControlKind>(), a<std::string_view>()))>);

// InputMap.h
static_assert(countsUp({ActionType::Button, ActionType::Axis1D, ActionType::Axis2D}));

static_assert(kIs<std::string, decltype(ActionDefinition::id)>);
static_assert(kIs<std::string, decltype(ActionDefinition::label)>);
static_assert(kIs<std::vector<Binding>, decltype(ActionDefinition::defaults)>);
static_assert(kIs<ActionType, decltype(ActionDefinition::type)>);
static_assert(kIs<bool, decltype(ActionDefinition::inMenus)>);
static_assert(kIs<bool, decltype(ActionDefinition::temporary)>);
static_assert(inOrder({offsetof(ActionDefinition, id), offsetof(ActionDefinition, label),
                       offsetof(ActionDefinition, defaults), offsetof(ActionDefinition, type),
                       offsetof(ActionDefinition, inMenus), offsetof(ActionDefinition, temporary)}));
static_assert(kTakes<ActionDefinition, std::string, std::string, std::vector<Binding>, ActionType, bool, bool>);
static_assert(kIs<std::optional<ActionDefinition>, decltype(standardAction(a<std::string_view>()))>);

static_assert(kIs<ActionId, decltype(BindingSlot::action)>);
static_assert(kIs<DeviceClass, decltype(BindingSlot::device)>);
static_assert(kIs<AxisDirection, decltype(BindingSlot::direction)>);
static_assert(kIs<int, decltype(BindingSlot::player)>);
static_assert(inOrder({offsetof(BindingSlot, action), offsetof(BindingSlot, device), offsetof(BindingSlot, direction),
                       offsetof(BindingSlot, player)}));
static_assert(kTakes<BindingSlot, ActionId, DeviceClass, AxisDirection, int>);

static_assert(kIs<int, decltype(InputSettings::players)>);

static_assert(kIs<InputMap, decltype(InputMap())>);
static_assert(kIs<InputMap, decltype(InputMap(a<const InputSettings&>()))>);
static_assert(kIs<InputMap, decltype(InputMap(a<InputMap&&>()))>);
static_assert(kIs<InputMap&, decltype(a<InputMap&>().operator=(a<InputMap&&>()))>);
static_assert(kIs<ActionId, decltype(a<InputMap&>().define(a<ActionDefinition>()))>);
static_assert(kIs<ActionId, decltype(a<InputMap&>().defineStandard(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().remove(a<ActionId>()))>);
static_assert(kIs<ActionId, decltype(a<const InputMap&>().find(a<std::string_view>()))>);
static_assert(kIs<const ActionDefinition&, decltype(a<const InputMap&>().definition(a<ActionId>()))>);
static_assert(kIs<std::vector<ActionId>, decltype(a<const InputMap&>().actions())>);
static_assert(kIs<void, decltype(a<InputMap&>().handle(a<const DeviceEvent&>()))>);
static_assert(kIs<std::span<const Actions>, decltype(a<InputMap&>().tick())>);
static_assert(kIs<Vec2, decltype(a<const InputMap&>().pendingMotion(a<ActionId>()))>);
static_assert(kIs<Vec2, decltype(a<const InputMap&>().pendingMotion(a<ActionId>(), a<int>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setScale(a<ActionId>(), a<Vec2>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setScale(a<ActionId>(), a<Vec2>(), a<int>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setPictureSize(a<Vec2>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setMenuOpen(a<bool>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setMenuOpen(a<bool>(), a<int>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().clearToggles())>);
static_assert(kIs<void, decltype(a<InputMap&>().clearToggles(a<ActionId>(), a<int>()))>);
static_assert(kIs<int, decltype(a<const InputMap&>().players())>);
static_assert(kIs<void, decltype(a<InputMap&>().assignPad(a<int>(), a<int>()))>);
static_assert(kIs<std::vector<int>, decltype(a<const InputMap&>().pads())>);
static_assert(kIs<DeviceClass, decltype(a<const InputMap&>().lastDevice())>);
static_assert(kIs<DeviceClass, decltype(a<const InputMap&>().lastDevice(a<int>()))>);
static_assert(kIs<PadFamily, decltype(a<const InputMap&>().padFamily())>);
static_assert(kIs<PadFamily, decltype(a<const InputMap&>().padFamily(a<int>()))>);
static_assert(kIs<std::span<const Binding>, decltype(a<const InputMap&>().bindings(a<ActionId>()))>);
static_assert(kIs<std::span<const Binding>, decltype(a<const InputMap&>().bindings(a<ActionId>(), a<int>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setBindings(a<ActionId>(), a<std::vector<Binding>>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().setBindings(a<ActionId>(), a<std::vector<Binding>>(), a<int>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().resetBindings())>);
static_assert(kIs<void, decltype(a<InputMap&>().resetBindings(a<int>()))>);
static_assert(kIs<const Binding*, decltype(a<const InputMap&>().binding(a<const BindingSlot&>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().listen(a<const BindingSlot&>()))>);
static_assert(kIs<void, decltype(a<InputMap&>().stopListening())>);
static_assert(kIs<void, decltype(a<InputMap&>().stopListening(a<int>()))>);
static_assert(kIs<std::optional<BindingSlot>, decltype(a<const InputMap&>().listening())>);
static_assert(kIs<std::optional<BindingSlot>, decltype(a<const InputMap&>().listening(a<int>()))>);
static_assert(kIs<std::vector<ActionId>, decltype(a<const InputMap&>().clashes(a<const BindingSlot&>()))>);
static_assert(kIs<int, decltype(a<const InputMap&>().revision())>);
static_assert(kIs<Result<>, decltype(a<InputMap&>().load(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<Result<>, decltype(a<InputMap&>().save())>);
static_assert(kIs<Value, decltype(a<const InputMap&>().store(a<const Actions&>()))>);
static_assert(kIs<Result<Actions>, decltype(a<const InputMap&>().restore(a<const Value&>()))>);

// InputScript.h
static_assert(kIs<std::vector<InputScript::Event>, decltype(InputScript::events)>);
static_assert(kIs<std::vector<InputScript::Shot>, decltype(InputScript::shots)>);
static_assert(inOrder({offsetof(InputScript, events), offsetof(InputScript, shots)}));
static_assert(kTakes<InputScript, std::vector<InputScript::Event>, std::vector<InputScript::Shot>>);

static_assert(kIs<std::int64_t, decltype(InputScript::Event::tick)>);
static_assert(kIs<DeviceEvent, decltype(InputScript::Event::event)>);
static_assert(inOrder({offsetof(InputScript::Event, tick), offsetof(InputScript::Event, event)}));
static_assert(kTakes<InputScript::Event, std::int64_t, DeviceEvent>);

static_assert(kIs<std::int64_t, decltype(InputScript::Shot::tick)>);
static_assert(kIs<Path, decltype(InputScript::Shot::file)>);
static_assert(inOrder({offsetof(InputScript::Shot, tick), offsetof(InputScript::Shot, file)}));
static_assert(kTakes<InputScript::Shot, std::int64_t, Path>);
static_assert(kIs<Result<InputScript>, decltype(InputScript::load(a<const Path&>()))>);
static_assert(kIs<Result<InputScript>, decltype(InputScript::parse(a<std::string_view>(), a<const Path&>()))>);
static_assert(kIs<std::span<const InputScript::Event>, decltype(a<const InputScript&>().eventsAt(a<std::int64_t>()))>);
static_assert(kIs<std::span<const InputScript::Shot>, decltype(a<const InputScript&>().shotsAt(a<std::int64_t>()))>);
static_assert(kIs<std::int64_t, decltype(a<const InputScript&>().lastTick())>);

} // namespace kke::released
