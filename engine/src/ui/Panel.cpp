#include "ui/Hud.h"
#include "ui/Menu.h"
#include "ui/MenuDrawing.h"

#include <kke/ui/Panel.h>

namespace kke {

struct Panel::State {
    State(InputMap& input, PanelSettings settings)
        : prompts{input, settings.player},
          menuInput(input),
          hud(settings),
          menu(input, settings.player, std::move(settings.title)),
          seenRevision(input.revision()) {}

    [[nodiscard]] PanelPlace placeOn(const Canvas& canvas) const {
        return place.value_or(PanelPlace{{{0, 0}, canvas.size()}});
    }

    Prompts prompts;
    MenuInput menuInput;
    Hud hud;
    Menu menu;
    std::optional<PanelPlace> place;
    int seenRevision;
    bool seenOpen = false;
    bool hudShown = true;
};

Panel::Panel(InputMap& input, PanelSettings settings) : m_state(std::make_unique<State>(input, std::move(settings))) {}

Panel::~Panel() {
    close();
}

void Panel::setTitle(std::string title) {
    m_state->menu.setTitle(std::move(title));
}

void Panel::showHud(bool shown) {
    m_state->hudShown = shown;
}

void Panel::addPrompt(std::string actions, std::string label) {
    m_state->hud.addPrompt({std::move(actions), std::move(label)});
}

void Panel::addStatus(LiveText words) {
    m_state->hud.addStatus(std::move(words));
}

void Panel::post(std::string words, UiColor color) {
    m_state->hud.post(std::move(words), color);
}

Page& Panel::menu() {
    return m_state->menu.firstPage();
}

Page& Panel::startMenu() {
    return m_state->menu.startPage();
}

void Panel::openStartMenu() {
    m_state->menu.openStart();
}

bool Panel::inStartMenu() const {
    return m_state->menu.isAtStart();
}

void Panel::setExtraPrompts(std::vector<std::pair<std::string, std::string>> prompts) {
    m_state->hud.setExtraPrompts(std::move(prompts));
}

void Panel::setExtraRows(const std::function<void(Page&)>& addRows) {
    m_state->menu.setExtraRows(addRows);
}

void Panel::setZoom(float zoom) {
    m_state->menuInput.setZoom(zoom);
}

void Panel::setPlace(const std::optional<PanelPlace>& place) {
    m_state->place = place;
    m_state->hud.setBrief(place.has_value());
}

PanelEvents Panel::tick(const Actions& actions) {
    MenuCommands commands = m_state->menuInput.read(actions);
    if (const std::optional<PanelPlace>& place = m_state->place) {
        commands.area = place->area.size() / place->zoom;
        commands.pointer = (commands.pointer - place->area.min) / place->zoom;
    }
    PanelEvents events;
    if (isOpen()) {
        m_state->menu.tick(commands, events);
    } else if (commands.toggle ||
               (commands.click && m_state->hudShown && Hud::menuButton().contains(commands.pointer))) {
        open();
    } else {
        m_state->hud.tick();
    }

    const bool wasOpen = std::exchange(m_state->seenOpen, isOpen());
    const int revision = m_state->prompts.input.revision();
    events.opened = isOpen() && !wasOpen;
    events.closed = !isOpen() && wasOpen;
    events.bindingsChanged = std::exchange(m_state->seenRevision, revision) != revision;
    return events;
}

void Panel::open() {
    m_state->menu.open();
}

void Panel::close() {
    m_state->menu.close();
}

bool Panel::isOpen() const {
    return m_state->menu.isOpen();
}

bool Panel::isTyping() const {
    return m_state->menu.isTyping();
}

void Panel::type(std::string_view letters) {
    m_state->menu.type(letters);
}

std::string Panel::focusedRow() const {
    const MenuView view = isOpen() ? m_state->menu.view() : MenuView{};
    return view.focus >= 0 ? view.rows[view.focus].title : "";
}

Rect Panel::bounds(Canvas& canvas) const {
    if (!isOpen() && !m_state->hudShown) {
        return {};
    }
    const auto [area, zoom] = m_state->placeOn(canvas);
    canvas.pushView(area, zoom);
    const Rect card = isOpen() ? MenuLayout(m_state->menu.view().rows, canvas.size(), m_state->prompts.input).card
                               : m_state->hud.bounds(canvas, m_state->prompts);
    canvas.popView();
    return Rect{card.min * zoom, card.max * zoom}.moved(area.min);
}

void Panel::draw(Canvas& canvas) const {
    const auto [area, zoom] = m_state->placeOn(canvas);
    canvas.pushView(area, zoom);
    if (isOpen()) {
        drawMenu(canvas, m_state->menu.view(), m_state->prompts);
    } else if (m_state->hudShown) {
        m_state->hud.draw(canvas, m_state->prompts, m_state->menu.title());
    }
    canvas.popView();
}

} // namespace kke
