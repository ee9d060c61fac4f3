#pragma once

#include <kke/input/InputMap.h>
#include <kke/ui/Seats.h>

#include <map>
#include <optional>

namespace kke {

/// Who sits where, and with which pad. It stands between the devices and an InputMap that has a player for each seat.
/// The first pad that is used is the first player's, so that one person alone is never a guest.
class Seating {
public:
    explicit Seating(InputMap& input);

    /// Passes the event on to the input map, unless it comes from a pad that nobody has.
    void handle(const DeviceEvent& event);

    /// Whether a spare pad may take a free seat. One that is taken and has no pad it may always take.
    void setOpen(bool open) { m_open = open; }

    /// Seats so many guests, with the pads from 2 on; or from 1, when just enough or too few are plugged in.
    void seatGuests(int count);

    /// Seats everyone as they are in another, with the same pads.
    void takeOver(const Seating& previous);

    /// Takes a guest's seat, for the next spare pad. Asked for by the keyboard, it makes the first player's pad spare.
    void invite(int seat);
    void leave(int seat);

    [[nodiscard]] Seated seated() const { return m_seated; }

    /// Those whose pad was unplugged.
    [[nodiscard]] Seated lost() const { return m_lost; }

    /// The guests who have no pad, lost or never had.
    [[nodiscard]] Seated waiting() const;

    [[nodiscard]] std::optional<int> freeSeat() const;

    /// That of a pad that could join, if one is plugged in.
    [[nodiscard]] std::optional<PadFamily> sparePad() const;

private:
    struct Pad {
        PadFamily family = PadFamily::Xbox;
        bool plugged = false;
        bool lent = false;     ///< It is nobody's, but has reached the first player.
        bool joystick = false; ///< A stick or a wheel has its number, and so it is not plugged.
    };

    [[nodiscard]] std::optional<int> seatOf(int pad) const;
    [[nodiscard]] bool hasPad(int seat) const;
    [[nodiscard]] bool firstWantsPad() const { return !m_firstOnKeys && !hasPad(0); }
    [[nodiscard]] bool isJoin(const DeviceEvent& event) const;

    void plug(int pad);
    void plugJoystick(int device);
    void unplug(int pad);

    /// Returns whether the event goes on to the input map.
    bool offer(const DeviceEvent& event);
    void give(int pad, int seat);
    void takeBack(int seat);
    void silence(int pad);

    InputMap& m_input;
    std::map<int, Pad> m_pads;
    std::array<int, kMaxSeats> m_padOf{}; ///< 0 for none. A seat keeps the number of a pad that is unplugged.
    Seated m_seated{1};
    Seated m_lost;
    bool m_open = false;
    bool m_firstOnKeys = false; ///< The first player has left the pads to the guests.
};

} // namespace kke
