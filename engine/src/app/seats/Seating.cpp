#include "app/seats/Seating.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr float kDeliberatePush = 0.5f;

/// Sticks, throttles and wheels stay with the first player, who may well use several.
bool isJoystick(ControlKind kind) {
    return kind == ControlKind::JoyButton || kind == ControlKind::JoyAxis || kind == ControlKind::JoyHat;
}

bool isPush(const DeviceEvent& event) {
    const bool pushable =
        event.device == 0 || event.kind == ControlKind::PadButton || event.kind == ControlKind::PadAxis;
    return event.type == DeviceEvent::Type::Control && pushable && std::abs(event.value.x) >= kDeliberatePush;
}

std::optional<int> lowest(Seated seats) {
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (seats[seat]) {
            return seat;
        }
    }
    return std::nullopt;
}

} // namespace

Seating::Seating(InputMap& input) : m_input(input) {
    KKE_ASSERT(input.players() <= kMaxSeats);
}

void Seating::handle(const DeviceEvent& event) {
    const int pad = event.device;
    if (pad == 0) {
        if (m_lost[0] && isPush(event)) {
            takeBack(0);
        }
    } else if (event.type == DeviceEvent::Type::Unplugged) {
        unplug(pad);
    } else if (event.type == DeviceEvent::Type::Plugged && isJoystick(event.kind)) {
        plugJoystick(pad);
    } else if (event.type == DeviceEvent::Type::Plugged) {
        m_pads[pad].family = event.family;
        plug(pad);
    } else if (!isJoystick(event.kind)) {
        plug(pad);
        if (!seatOf(pad) && !offer(event)) {
            return;
        }
    }
    m_input.handle(event);
}

void Seating::takeOver(const Seating& previous) {
    m_pads = previous.m_pads;
    m_padOf = previous.m_padOf;
    m_seated = previous.m_seated;
    m_lost = previous.m_lost;
    m_firstOnKeys = previous.m_firstOnKeys;
    for (int seat = 0; seat < m_input.players(); ++seat) {
        if (m_padOf[seat] != 0) {
            m_input.assignPad(m_padOf[seat], seat);
        }
    }
}

void Seating::plug(int pad) {
    if (std::exchange(m_pads[pad].plugged, true)) {
        return;
    }
    if (const std::optional<int> seat = seatOf(pad) ? seatOf(pad) : lowest(m_lost)) {
        give(pad, *seat);
    }
}

/// It may have got the number of a pad that a seat is waiting for.
void Seating::plugJoystick(int device) {
    m_pads[device] = {.joystick = true};
    if (const std::optional<int> seat = seatOf(device)) {
        m_padOf[*seat] = 0;
        m_input.assignPad(device, 0);
    }
}

void Seating::unplug(int pad) {
    m_pads[pad].joystick = false;
    const bool wasPlugged = std::exchange(m_pads[pad].plugged, false);
    const std::optional<int> seat = seatOf(pad);
    if (seat == 0 && m_input.lastDevice(0) != DeviceClass::Pad) {
        m_padOf[0] = 0;
    } else if (seat) {
        m_lost[*seat] = m_lost[*seat] || wasPlugged || *seat > 0;
    }
}

bool Seating::offer(const DeviceEvent& event) {
    const int pad = event.device;
    const bool alone = m_seated.count() == 1;
    if (isJoin(event) && m_lost.any()) {
        give(pad, *lowest(m_lost));
        return false;
    }
    // Where nobody can join, a player alone may change pads.
    if (isPush(event) && (firstWantsPad() || (alone && !m_open))) {
        give(pad, 0);
        return true;
    }
    if (isJoin(event)) {
        if (const std::optional<int> seat = waiting().any() || !m_open ? lowest(waiting()) : freeSeat()) {
            give(pad, *seat);
        }
        return false;
    }
    const bool lends = alone && !hasPad(0);
    m_pads[pad].lent = m_pads[pad].lent || lends;
    return lends;
}

void Seating::give(int pad, int seat) {
    if (m_padOf[seat] != pad) {
        takeBack(seat);
    }
    m_padOf[seat] = pad;
    m_seated[seat] = true;
    m_lost[seat] = false;
    m_input.assignPad(pad, seat);
    for (auto& [number, other] : m_pads) {
        if (std::exchange(other.lent, false) && number != pad) {
            silence(number);
        }
    }
}

void Seating::takeBack(int seat) {
    m_lost[seat] = false;
    if (const int pad = std::exchange(m_padOf[seat], 0); pad != 0) {
        m_input.assignPad(pad, 0);
        silence(pad);
    }
}

/// Lets go of all that the first player holds on it.
void Seating::silence(int pad) {
    if (m_pads[pad].plugged) {
        m_input.handle(DeviceEvent::unplugged(pad));
        m_input.handle(DeviceEvent::plugged(pad, m_pads[pad].family));
    }
}

void Seating::seatGuests(int count) {
    KKE_ASSERT(count >= 0 && count < m_input.players());
    const auto plugged = std::ranges::count_if(m_pads, [](const auto& entry) { return entry.second.plugged; });
    m_firstOnKeys = plugged > 0 && plugged <= count;
    for (int seat = 0; seat < kMaxSeats && count > 0; ++seat) {
        takeBack(seat);
    }
    for (int pad = 1, seat = m_firstOnKeys ? 1 : 0; seat <= count && count > 0; ++pad) {
        if (!m_pads[pad].joystick) {
            give(pad, seat++);
        }
    }
}

void Seating::invite(int seat) {
    KKE_ASSERT(seat > 0 && seat < m_input.players());
    m_seated[seat] = true;
    if (m_input.lastDevice(0) == DeviceClass::KeyboardMouse) {
        m_firstOnKeys = true;
        takeBack(0);
    }
}

void Seating::leave(int seat) {
    KKE_ASSERT(seat > 0 && seat < m_input.players());
    takeBack(seat);
    m_seated[seat] = false;
    m_firstOnKeys = !hasPad(0) && m_seated.count() > 1;
}

Seated Seating::waiting() const {
    Seated seats;
    for (int seat = 1; seat < kMaxSeats; ++seat) {
        seats[seat] = m_seated[seat] && !hasPad(seat);
    }
    return seats;
}

std::optional<int> Seating::freeSeat() const {
    const std::optional<int> seat = lowest(~m_seated);
    return seat && *seat < m_input.players() ? seat : std::nullopt;
}

std::optional<PadFamily> Seating::sparePad() const {
    for (const auto& [number, pad] : m_pads) {
        if (pad.plugged && !seatOf(number) && !firstWantsPad()) {
            return pad.family;
        }
    }
    return std::nullopt;
}

std::optional<int> Seating::seatOf(int pad) const {
    const auto* const found = std::ranges::find(m_padOf, pad);
    return found != m_padOf.end() ? std::optional(static_cast<int>(found - m_padOf.begin())) : std::nullopt;
}

bool Seating::hasPad(int seat) const {
    const auto found = m_pads.find(m_padOf[seat]);
    return found != m_pads.end() && found->second.plugged;
}

bool Seating::isJoin(const DeviceEvent& event) const {
    const Binding* accept = m_input.binding({m_input.find("ui.accept"), DeviceClass::Pad});
    const ControlSource source = (accept != nullptr ? *accept : bind::pad("a")).source;
    return isPush(event) && source.kind == event.kind && source.code == event.code;
}

} // namespace kke
