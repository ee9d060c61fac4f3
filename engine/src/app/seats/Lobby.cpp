#include "app/seats/Lobby.h"

#include <algorithm>

namespace kke {
namespace {

constexpr float kMenuRoom = 432; ///< Points across: a menu and its margins.
constexpr float kCardZoom = 0.8f;

/// On the start menu the guests' cards stand one above another at the right edge, which leaves the middle clear.
PanelPlace cardPlace(int seat, int seats, Vec2 picture) {
    const float zoom = std::clamp((picture.x - kMenuRoom) / kMenuRoom, 0.4f, kCardZoom);
    const float overlap = theme::kMargin * zoom; // Neighbours share a margin.
    const float step = (picture.y - overlap) / static_cast<float>(seats - 1);
    return {Rect::at({picture.x - kMenuRoom * zoom, step * static_cast<float>(seat - 1)},
                     {kMenuRoom * zoom, step + overlap}),
            zoom};
}

/// A card with a title in the seat's colour. `pivot` is the part of it, 0..1 each way, that lies at `point`.
void drawNote(Canvas& canvas, const Prompts& prompts, Vec2 point, Vec2 pivot, std::string_view title, UiColor color,
              std::string_view words) {
    constexpr Vec2 kPadding{18, 11};
    const TextStyle large{.size = 17, .weight = FontWeight::Bold, .color = color};
    const TextStyle small{.width = canvas.size().x - 2 * (kPadding.x + theme::kMargin)};
    const Vec2 head = canvas.measure(title, large);
    const Vec2 body = canvas.measure(words, prompts, small);
    const Vec2 size = Vec2(std::max(head.x, body.x), head.y + body.y) + 2.0f * kPadding;
    const Rect card = Rect::at(point - size * pivot, size);
    canvas.card(card, 1, {theme::kCard.rgb, 0.93f});
    canvas.text(card.min + kPadding, title, large);
    canvas.richText(card.min + kPadding + Vec2(0, head.y), words, prompts, small);
}

} // namespace

Lobby::Lobby(App& app, bool replaying)
    : m_app(app),
      m_seating(app.input),
      m_replayed(replaying ? std::optional(Seated(1)) : std::nullopt),
      m_hasStartMenu(!app.panel.startMenu().empty()) {
    m_seating.setOpen(!m_hasStartMenu || app.panel.inStartMenu());
    for (int seat = 1; seat < app.seats(); ++seat) {
        Panel& panel = app.panelOf(seat);
        for (Page* page : {&panel.menu(), &panel.startMenu()}) {
            page->controls().button("Leave", [this, seat] { m_seating.leave(seat); });
        }
    }
}

void Lobby::addPlayersPage(Page& menu) {
    if (!seatsGuests()) {
        return;
    }
    Page& page = menu.subPage("Players");
    for (int seat = 1; seat < m_app.seats(); ++seat) {
        page.toggle(seatName(seat), {[this, seat] { return m_seating.seated().test(seat); },
                                     [this, seat](bool on) { on ? m_seating.invite(seat) : m_seating.leave(seat); }});
    }
    page.text("To play on the keyboard and leave your pad to a friend, turn their seat on with the keyboard or mouse.");
}

void Lobby::seatGuests(int count) {
    if (seatsGuests()) {
        m_seating.seatGuests(count);
        m_announced = m_seating.seated();
    }
}

void Lobby::takeOver(const Lobby& previous) {
    m_seating.takeOver(previous.m_seating);
    m_announced = previous.m_announced;
}

void Lobby::handle(const DeviceEvent& event) {
    seatsGuests() ? m_seating.handle(event) : m_app.input.handle(event);
}

void Lobby::setZoom(float zoom) {
    m_zoom = zoom;
    for (int seat = 1; seat < m_app.seats(); ++seat) {
        m_app.panelOf(seat).setZoom(zoom);
    }
}

void Lobby::tick(TickInput& input) {
    const Vec2 pixels = input.players.front().pictureSize;
    arrange(pixels / interfaceScale(pixels, m_zoom));
    const bool atStart = m_app.panel.inStartMenu();
    m_seating.setOpen(atStart || !m_hasStartMenu);
    for (int seat = 1; seat < m_app.seats(); ++seat) {
        Panel& panel = m_app.panelOf(seat);
        if (seated()[seat] && panel.inStartMenu() == atStart) {
            const PanelEvents events = panel.tick(input.players[seat]);
            if (events.moved || events.activated || events.opened || events.closed) {
                m_app.audio.play(events.moved ? "ui_tick" : "ui_accept", {.volume = 0.5f});
            }
        }
        if (!seated()[seat]) {
            panel.close();
            input.players[seat] = {};
        } else if (panel.inStartMenu() != atStart) {
            atStart ? panel.openStartMenu() : panel.close();
        }
    }
    input.seated = seated();
    if ((input.seated & ~std::exchange(m_announced, input.seated)).any()) {
        m_app.audio.play("ui_accept");
    }
}

bool Lobby::wantsPause() const {
    bool wanted = m_seating.lost().any();
    for (int seat = 1; seat < m_app.seats(); ++seat) {
        wanted = wanted || (m_app.panelOf(seat).isOpen() && !m_app.panelOf(seat).inStartMenu());
    }
    return wanted;
}

void Lobby::arrange(Vec2 picture) const {
    const bool shared = seated().count() > 1;
    for (const SeatView& part : splitScreen(seated(), m_app.split)) {
        std::optional<PanelPlace> place;
        if (m_app.panel.inStartMenu() && part.seat > 0) {
            place = cardPlace(part.seat, m_app.seats(), picture);
        } else if (!m_app.panel.inStartMenu() && shared) {
            place = {part.area(picture), part.zoom};
        }
        m_app.panelOf(part.seat).setPlace(place);
    }
}

void Lobby::drawDividers(Canvas& canvas, std::span<const View> views) const {
    constexpr UiColor kDivider{0x1c120a};
    for (const View& view : m_app.seats() > 1 ? views : std::span<const View>()) {
        const Rect area = Rect::at(view.origin * canvas.size(), view.size * canvas.size());
        if (view.origin.x > 0) {
            canvas.fill({area.min - Vec2(1, 0), {area.min.x + 1, area.max.y}}, kDivider);
        }
        if (view.origin.y > 0) {
            canvas.fill({area.min - Vec2(0, 1), {area.max.x, area.min.y + 1}}, kDivider);
        }
    }
}

void Lobby::draw(Canvas& canvas) const {
    for (int seat = 1; seat < m_app.seats(); ++seat) {
        if (const Panel& panel = m_app.panelOf(seat);
            seated()[seat] && panel.inStartMenu() == m_app.panel.inStartMenu()) {
            panel.draw(canvas);
        }
    }
    if (seatsGuests()) {
        drawHints(canvas);
        drawUnplugged(canvas);
    }
}

std::string Lobby::joinButton() const {
    const auto family = static_cast<std::size_t>(m_seating.sparePad().value_or(PadFamily::Xbox));
    return formatText("{{ui.accept:{}}}", kInputStyleNames[family + 1]);
}

void Lobby::drawHints(Canvas& canvas) const {
    const Prompts prompts{m_app.input};
    const std::optional<int> free = m_seating.freeSeat();
    const bool atStart = m_app.panel.inStartMenu();
    const bool spare = m_seating.sparePad().has_value();
    const Seated waiting = m_seating.waiting() & ~m_seating.lost();
    if (free && atStart && waiting.none()) {
        const PanelPlace place = cardPlace(*free, m_app.seats(), canvas.size());
        canvas.pushView(place.area, place.zoom);
        drawNote(canvas, prompts, {canvas.size().x - theme::kMargin, theme::kMargin}, {1, 0}, seatName(*free),
                 kSeatColors[*free], joinButton() + (spare ? " Join" : " Join, on another pad"));
        canvas.popView();
    } else if (free && spare && !m_hasStartMenu && waiting.none()) {
        canvas.pill(canvas.size() - Vec2(theme::kMargin, theme::kMargin + 39), joinButton() + " Join", prompts,
                    TextAlign::Right);
    }
    // Only where there is a pad to answer it: guests from the command line may be the autopilot's.
    for (int seat = 1; seat < kMaxSeats && (spare || m_app.panel.isOpen()); ++seat) {
        if (waiting[seat]) {
            drawNote(canvas, prompts, {canvas.size().x / 2, canvas.size().y - theme::kMargin}, {0.5f, 1},
                     seatName(seat), kSeatColors[seat], "Press " + joinButton() + " on a pad");
            break;
        }
    }
}

void Lobby::drawUnplugged(Canvas& canvas) const {
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (m_seating.lost()[seat]) {
            const char* otherwise = seat == 0              ? "Any key goes on with the keyboard."
                                    : m_app.panel.isOpen() ? "Player 1 can drop the seat, under Players."
                                                           : "Player 1 can drop the seat: {ui.menu} then Players.";
            drawNote(canvas, {m_app.input}, canvas.size() / 2.0f, Vec2(0.5f), seatName(seat) + "’s pad is unplugged",
                     kSeatColors[seat],
                     formatText("Plug it in, or press {} on a spare one.\n{}", joinButton(), otherwise));
            return;
        }
    }
}

} // namespace kke
