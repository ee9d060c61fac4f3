#include "app/cards/ScriptInterfaceView.h"

#include "app/Dialog.h"
#include "app/cards/CardDrawing.h"
#include "app/cards/Focus.h"
#include "app/cards/PanelExtras.h"
#include "app/cards/ProblemCard.h"

#include <algorithm>
#include <ranges>

namespace kke {

using cards::Card;

class ScriptInterfaceView::State final : public Dialog {
public:
    State(App& app, const ScriptInterface& interface)
        : m_app(app),
          m_interface(interface),
          m_extras(app, interface),
          m_arrows{{{app.input.find("ui.up"), {0, -1}},
                    {app.input.find("ui.down"), {0, 1}},
                    {app.input.find("ui.left"), {-1, 0}},
                    {app.input.find("ui.right"), {1, 0}}}} {
        KKE_ASSERT(app.dialog == nullptr);
        app.dialog = this;
    }
    ~State() override { m_app.dialog = nullptr; }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    void share(std::vector<std::pair<SeatView, Camera>> views) { m_views = std::move(views); }
    void keepClear(std::vector<Rect> places) { m_gamesPlaces = std::move(places); }
    void keepClearOf(const Rect& place) override { m_shellsPlace = place; }
    void showProblemsOf(const ScriptHost& host) { m_host = &host; }

    [[nodiscard]] bool shows(std::string_view error) const override {
        return m_host != nullptr && std::ranges::contains(m_host->problems(), error, &ScriptProblem::message);
    }

    [[nodiscard]] bool takesControls() const override { return topModal() != 0; }

    bool tick(const Actions& actions, Canvas& canvas) override {
        m_extras.update();
        if (std::exchange(m_freedMouse, m_interface.freeMouse) != m_interface.freeMouse) {
            m_app.freeMouse = m_interface.freeMouse;
        }
        if (std::exchange(m_modal, topModal()) != m_modal) {
            m_modalTicks = 0;
            m_focus = 0;
            m_scroll = 0;
        }
        const Vec2 before = std::exchange(m_pointer, actions.pointer);
        const Hands hands = read(actions, before);
        if (m_modal == 0 && m_pointer.x < 0) {
            m_focus = 0;
        }
        m_modalTicks = std::min(m_modalTicks + 1, kDeafTicks + 1);
        const bool deaf = m_modal != 0 && m_modalTicks <= kDeafTicks;
        if (m_app.panel.isOpen() || deaf || !hands.any || m_interface.documents.empty()) {
            return false;
        }
        canvas.begin(actions.pictureSize, 0);
        std::vector<Rect> taken;
        const std::vector<Card> shown = arrange(canvas, taken);
        const Vec2 pointer = actions.pointer / canvas.scale();
        std::ignore = canvas.end();
        return m_modal != 0 ? workModal(shown.front(), hands, pointer) : workOthers(shown, hands, pointer);
    }

    void draw(Canvas& canvas, const Camera& camera) {
        m_extras.update();
        const Prompts prompts{m_app.input};
        std::vector<Rect> taken;
        const std::vector<Card> shown = arrange(canvas, taken);
        const Rect menu = m_app.panel.isOpen() ? m_app.panel.bounds(canvas) : Rect{};
        taken.push_back(menu);
        const std::size_t steady = taken.size(); // What follows comes and goes.
        if (m_views.empty()) {
            drawMessages(canvas, 0, taken);
            drawLabels(canvas, camera, 0, taken);
        } else {
            drawPart(canvas, 0, {.zoom = m_views.front().first.zoom}, camera, taken);
        }
        for (const auto& [part, own] : m_views) {
            drawPart(canvas, part.seat + 1, part, own, taken);
        }
        for (const Card& card : shown | std::views::reverse) {
            if (!card.place.overlaps(menu)) {
                const int focus = card.document->id == topModal() ? cards::validFocus(card, m_focus) : m_focus;
                cards::drawCard(canvas, prompts, card, {.focus = m_app.panel.isOpen() ? 0 : focus});
            }
        }
        if (m_host != nullptr) {
            cards::drawProblems(canvas, m_host->problems(), std::span(taken).first(steady));
        }
    }

private:
    /// A player who is still hammering a button of the game's must not dismiss a panel unseen.
    static constexpr int kDeafTicks = 10;

    struct Hands {
        Vec2 step{0};
        float wheel = 0;
        bool moved = false;
        bool click = false;
        bool accept = false;
        bool back = false;
        bool any = false;
    };

    [[nodiscard]] Hands read(const Actions& actions, Vec2 lastPointer) const {
        const InputMap& input = m_app.input;
        Hands hands{.moved = lastPointer != actions.pointer && lastPointer.x >= 0 && actions.pointer.x >= 0,
                    .click = actions.pressed(input.find("ui.click"))};
        if (m_modal != 0) {
            for (const auto& [action, direction] : m_arrows) {
                hands.step = actions.pressed(action) ? direction : hands.step;
            }
            hands.wheel = actions.value(input.find("ui.scroll"));
            hands.accept = actions.pressed(input.find("ui.accept"));
            hands.back = actions.pressed(input.find("ui.back"));
        }
        hands.any =
            hands.moved || hands.click || hands.accept || hands.back || hands.step != Vec2(0) || hands.wheel != 0;
        return hands;
    }

    /// The id of the newest modal panel that shows.
    [[nodiscard]] int topModal() const {
        int id = 0;
        for (const UiDocument& document : m_interface.documents) {
            id = document.visible && document.modal ? document.id : id;
        }
        return id;
    }

    /// The number of the player in whose view something for `player` shows; 0 is the whole picture.
    [[nodiscard]] int viewFor(int player) const { return m_views.empty() && player == 1 ? 0 : player; }

    void drawMessages(Canvas& canvas, int player, std::vector<Rect>& taken) const {
        const Prompts prompts{m_app.input, std::max(player - 1, 0)};
        if (m_interface.banner && viewFor(m_interface.banner->player) == player) {
            cards::drawBanner(canvas, prompts, *m_interface.banner, taken);
        }
        for (const UiMessage& toast : m_interface.toasts | std::views::reverse) {
            if (viewFor(toast.player) == player) {
                cards::drawToast(canvas, prompts, toast, taken);
            }
        }
    }

    /// In split screen: what is for `player`, or with 0 for all, in that part of the picture. `taken` is in the whole.
    void drawPart(Canvas& canvas, int player, const SeatView& part, const Camera& camera,
                  std::vector<Rect>& taken) const {
        const Prompts prompts{m_app.input, part.seat};
        const Rect area = part.area(canvas.size());
        for (Rect& place : taken) {
            place = {(place.min - area.min) / part.zoom, (place.max - area.min) / part.zoom};
        }
        canvas.pushView(area, part.zoom);
        for (const UiDocument& document : m_interface.documents) {
            if (document.visible && !document.point && !document.modal && document.player == player) {
                Card card = cards::layOut(document, canvas, prompts);
                const Rect wanted = cards::anchored(document.anchor, card.place.size(), canvas.size());
                card.place = taken.emplace_back(cards::nearestFree(wanted, taken, canvas.size()));
                cards::drawCard(canvas, prompts, card, {});
            }
        }
        drawMessages(canvas, player, taken);
        if (player != 0) {
            drawLabels(canvas, camera, part.seat, taken);
        }
        canvas.popView();
        for (Rect& place : taken) {
            place = Rect{place.min * part.zoom, place.max * part.zoom}.moved(area.min);
        }
    }

    /// The panels, with the one that has the controls first. They stay where they are when the pause menu opens.
    std::vector<Card> arrange(Canvas& canvas, std::vector<Rect>& taken) {
        m_hud = m_app.panel.isOpen() ? m_hud : m_app.panel.bounds(canvas);
        taken = m_gamesPlaces;
        taken.insert(taken.end(), {m_hud, m_shellsPlace});
        for (const SeatView& part : m_views | std::views::keys | std::views::drop(1)) {
            taken.push_back(m_app.panelOf(part.seat).bounds(canvas));
        }
        const int modal = topModal();
        std::vector<Card> shown;
        for (const UiDocument& document : m_interface.documents) {
            if (document.visible && !document.point &&
                (document.modal ? document.id == modal : m_views.empty() && document.player <= 1)) {
                shown.insert(document.modal ? shown.begin() : shown.end(),
                             cards::layOut(document, canvas, {m_app.input}));
            }
        }
        for (Card& card : shown) {
            const Rect wanted = cards::anchored(card.document->anchor, card.place.size(), canvas.size());
            card.place = taken.emplace_back(cards::nearestFree(wanted, taken, canvas.size()));
            card.scroll = card.document->id == m_modal ? std::min(m_scroll, card.height - card.place.size().y) : 0;
        }
        // A panel for which there is no room gives way to the one that has the controls.
        if (modal != 0) {
            std::erase_if(shown, [place = shown.front().place](const Card& card) {
                return !card.document->modal && card.place.overlaps(place);
            });
        }
        return shown;
    }

    bool workModal(const Card& card, const Hands& hands, Vec2 pointer) {
        constexpr float kScrollStep = 60;
        const int before = cards::validFocus(card, m_focus);
        const int pointed = hands.moved || hands.click ? cards::buttonAt(card, pointer) : 0;
        m_focus = pointed != 0 ? pointed : before;
        m_scroll -= hands.wheel * kScrollStep;
        if (hands.step != Vec2(0)) {
            m_focus = cards::nextButton(card, m_focus, hands.step);
            m_scroll += m_focus == before ? hands.step.y * kScrollStep : 0;
            if (const cards::Box* box = cards::findButton(card, m_focus); box != nullptr && m_focus != before) {
                m_scroll = std::min(std::max(m_scroll, box->place.max.y + 2 * kScrollStep - card.place.size().y),
                                    box->place.min.y - 2 * kScrollStep);
            }
        }
        m_scroll = std::clamp(m_scroll, 0.0f, std::max(card.height - card.place.size().y, 0.0f));
        if (m_focus != before) {
            m_app.audio.play("ui_tick", {.volume = 0.5f});
        }
        if (hands.click || hands.accept) {
            return press(hands.click ? pointed : m_focus);
        }
        return hands.back && card.document->closable && press(card.document->id);
    }

    bool workOthers(std::span<const Card> shown, const Hands& hands, Vec2 pointer) {
        m_focus = 0;
        for (const Card& card : shown) {
            m_focus = m_focus != 0 ? m_focus : cards::buttonAt(card, pointer);
        }
        return hands.click && press(m_focus);
    }

    bool press(int control) {
        if (control != 0) {
            m_app.command(uiCommand(control));
            m_app.audio.play("ui_accept", {.volume = 0.5f});
        }
        return control != 0;
    }

    /// Nearer ones get the room first, and one that would lie on anything else is left out.
    void drawLabels(Canvas& canvas, const Camera& camera, int seat, std::vector<Rect>& taken) const {
        constexpr float kTail = 9;
        const Prompts prompts{m_app.input, seat};
        std::vector<std::pair<float, const UiDocument*>> labels;
        for (const UiDocument& document : m_interface.documents) {
            if (document.visible && document.point && (document.player == 0 || document.player == seat + 1)) {
                labels.emplace_back(glm::distance(*document.point, camera.position), &document);
            }
        }
        std::ranges::sort(labels);
        for (const auto& [distance, document] : labels) {
            const std::optional<Vec2> foot = camera.project(*document->point, canvas.size());
            if (distance >= document->range || !foot || !Rect::at({0, 0}, canvas.size()).contains(*foot)) {
                continue;
            }
            Card card = cards::layOut(*document, canvas, prompts);
            card.place = card.place.moved(*foot - card.place.size() * Vec2(0.5f, 1) - Vec2(0, kTail));
            if (std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(card.place); })) {
                taken.push_back(card.place);
                const float opacity = 1 - glm::smoothstep(0.8f, 1.0f, distance / document->range);
                cards::drawCard(canvas, prompts, card, {.opacity = opacity});
            }
        }
    }

    App& m_app;
    const ScriptInterface& m_interface;
    cards::PanelExtras m_extras;
    std::array<std::pair<ActionId, Vec2>, 4> m_arrows;
    std::vector<Rect> m_gamesPlaces;
    std::vector<std::pair<SeatView, Camera>> m_views;
    Rect m_hud;
    Rect m_shellsPlace;
    const ScriptHost* m_host = nullptr;
    Vec2 m_pointer{-1};
    int m_modal = 0; ///< As of the last tick.
    int m_modalTicks = 0;
    int m_focus = 0;
    float m_scroll = 0;
    bool m_freedMouse = false;
};

ScriptInterfaceView::ScriptInterfaceView(App& app, const ScriptInterface& interface)
    : m_state(std::make_unique<State>(app, interface)) {}

ScriptInterfaceView::~ScriptInterfaceView() = default;

void ScriptInterfaceView::keepClear(std::vector<Rect> places) {
    m_state->keepClear(std::move(places));
}

void ScriptInterfaceView::share(std::vector<std::pair<SeatView, Camera>> views) {
    m_state->share(std::move(views));
}

void ScriptInterfaceView::showProblemsOf(const ScriptHost& host) {
    m_state->showProblemsOf(host);
}

void ScriptInterfaceView::draw(Canvas& canvas, const Camera& camera) const {
    m_state->draw(canvas, camera);
}

} // namespace kke
