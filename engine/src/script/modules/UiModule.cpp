#include "script/modules/UiBoard.h"

#include <kke/script/detail/UiModule.h>

#include <algorithm>
#include <cmath>

namespace kke::script {
namespace {

ScriptParameter playerField() {
    return {"player", "integer?", "Shows it in that player's view alone, with their prompts.", {}, 1, 4};
}

std::vector<ScriptParameter> panelFields(std::vector<ScriptParameter> elementFields) {
    return {
        {"at", "'topleft'|'top'|'topright'|'left'|'center'|'right'|'bottomleft'|'bottom'|'bottomright'?",
         "Where on the screen; topright, or center for a modal panel."},
        {"title", "string?", "Large words at its top."},
        {"width", "number?", "In points, of which the screen is about 1280 wide; it fits its content.", {}, 40, 1200},
        {"visible", "boolean?", "False makes it hidden until `ui.show`."},
        {"modal", "boolean?",
         "While it shows, the controls work its buttons and not the game. True if it is made with a button or "
         "`onClose`. Other panels' buttons take a free mouse, and are listed in the pause menu."},
        playerField(),
        {"onClose", "function?", "Lets Esc or B hide a modal panel, and is then called."},
        {"...", "string|number|table", "The elements, from the top down. A string is a text.",
         std::move(elementFields)}};
}

std::vector<ScriptParameter> messageParameters(std::string seconds) {
    return {{"text", "string|number", ""},
            {"options",
             "table?",
             "",
             {{"detail", "string|number?", "Smaller words below."},
              {"seconds", "number?", std::move(seconds), {}, 0.1, 3600},
              uiColorField(),
              playerField()}}};
}

UiMessage readMessage(ScriptArguments in, float seconds) {
    return {.text = readUiText(in[0]),
            .detail = readUiText(in[1]["detail"]),
            .color = readUiTint(in[1]["color"]),
            .ticks = static_cast<int>(std::lround(in[1]["seconds"].number(seconds) * kTicksPerSecond)),
            .player = static_cast<int>(in[1]["player"].integer(0))};
}

ScriptFunction refusal(std::string name) {
    return {std::move(name),
            "Fails: there is no RML. Use `ui.panel`.",
            {{"...", "any?", ""}},
            "",
            [](ScriptArguments) -> ScriptValue {
                throw ScriptError("there are no RML documents; build the interface from a table, such as "
                                  "ui.panel{{title = \"Score\", {{text = \"0\", id = \"score\"}}}}, and change it with "
                                  "ui.set (see docs/interface.md)");
            }};
}

class UiModule final : public ScriptModule {
public:
    UiModule(ScriptHost& host, ScriptActions& actions, ScriptInterface& interface)
        : m_host(host), m_actions(actions), m_board(host, interface) {}

    std::vector<ScriptFunction> functions() override {
        std::vector<ScriptFunction> all = makers();
        std::ranges::move(changers(), std::back_inserter(all));
        all.push_back(refusal("ui.open"));
        all.push_back(refusal("ui.load"));
        return all;
    }

    void obey(std::string_view command) override {
        const std::size_t gap = command.find(' ', 3);
        if (!command.starts_with("ui ") || gap == std::string_view::npos) {
            return;
        }
        const double control = parseNumber(command.substr(3, gap - 3)).value_or(0);
        const double value = std::clamp(parseNumber(command.substr(gap + 1)).value_or(0), -1e9, 1e9);
        if (control >= 1 && control <= std::numeric_limits<int>::max()) {
            m_board.press(static_cast<int>(control), static_cast<float>(value));
        }
    }

    void beginTick(std::span<const Actions> /*players*/) override { m_board.tick(); }
    void halt(ScriptId script) override { m_board.halt(script); }
    void forget(ScriptId script) override { m_board.forget(script); }
    void hashState(StateHash& hash) const override { m_board.hashState(hash); }

private:
    std::vector<ScriptFunction> makers() {
        return {
            {"ui.panel",
             "Puts a card on the screen, clear of the others, and gives its id. A script may have 16, of 128 elements "
             "each. `onPress` and `onClose` get the panel's id.",
             {{"panel", "table", "", panelFields(uiElementFields())}},
             "integer",
             [this](ScriptArguments in) { return m_board.addPanel(in[0]); }},
            {"ui.label",
             "Floats a small card over a point in the world, and gives its id. A script may have 64.",
             {{"pos", "Vec", "m"},
              {"content", "string|number|table", "Words, an element, or a list of elements as in `ui.panel`."},
              {"range", "number?", "m from the camera within which it shows; 30.", {}, 1, 1000}},
             "integer",
             [this](ScriptArguments in) { return m_board.addLabel(in[0].vec(), in[1], in[2].number(30)); }},
            {"ui.banner", "Shows big words for a moment, in place of the last banner. An empty text only clears that.",
             messageParameters("How long it shows; 3."), "",
             [this](ScriptArguments in) {
                 m_board.showBanner(readMessage(in, 3));
                 return ScriptValue();
             }},
            {"ui.toast",
             "Shows a short message at the bottom for a moment. The last four show together, for all and for each "
             "player.",
             messageParameters("How long it shows; 2.5."), "",
             [this](ScriptArguments in) {
                 m_board.showToast(readMessage(in, 2.5f));
                 return ScriptValue();
             }},
            {"ui.prompt",
             "Lists a control on the card at the top left, and gives an id for `ui.remove`.",
             {{"action", "string", "One that `input.define` has made, or a standard one such as `interact`."},
              {"label", "string", "What it does."}},
             "integer",
             [this](ScriptArguments in) { return addPrompt(readUiText(in[0]), readUiText(in[1])); }},
            {"ui.menuRow",
             "Adds a button, a switch or a slider to the pause menu, and gives its id. A button also closes the menu.",
             {{"row",
               "table",
               "",
               {{"text", "string", "What the row says."},
                {"onPress", "function?", "Makes it a button."},
                {"value", "boolean|number?", "True or false makes it a switch, and a number a slider."},
                {"onChange", "function?", "Gets the new value."},
                {"min", "number?", "0", {}, -1e6, 1e6},
                {"max", "number?", "1", {}, -1e6, 1e6},
                {"step", "number?", "A tenth of the way.", {}, 1e-4, 1e6}}}},
             "integer",
             [this](ScriptArguments in) { return m_board.addMenuRow(in[0]); }}};
    }

    std::vector<ScriptFunction> changers() {
        const ScriptParameter id{"id", "integer", "Of a panel or a label."};
        const auto changing = [](auto change) {
            return [change](ScriptArguments in) {
                change(in[0].integer(), in);
                return ScriptValue();
            };
        };
        return {
            {"ui.set",
             "Changes one element: `ui.set(hud, \"score\", \"12 coins\")`. Without a name it changes the first "
             "element, "
             "or a menu row: `ui.set(label, \"Open\")`.",
             {{"id", "integer", "Of a panel, a label or a menu row."},
              {"element", "string|number|boolean|table", "The element's `id`."},
              {"change", "string|number|table?", "A new text, a bar's value, or a table of the element's fields."}},
             "",
             changing([this](int which, ScriptArguments in) {
                 m_board.set(which, in[2].given() ? in[1] : ScriptValue(), in[2].given() ? in[2] : in[1]);
             })},
            {"ui.fill",
             "Replaces a panel's elements, if the table has any or is empty, and the settings that the table names.",
             {id, {"panel", "table", "As for `ui.panel`.", panelFields({})}},
             "",
             changing([this](int which, ScriptArguments in) { m_board.fill(which, in[1]); })},
            {"ui.show",
             "Shows a panel or a label.",
             {id, {"shown", "boolean?", "False hides it."}},
             "",
             changing([this](int which, ScriptArguments in) { m_board.document(which).visible = in[1].flag(true); })},
            {"ui.hide",
             "Hides a panel or a label until `ui.show`.",
             {id},
             "",
             changing([this](int which, ScriptArguments) { m_board.document(which).visible = false; })},
            {"ui.visible",
             "Whether a panel or a label is shown.",
             {id},
             "boolean",
             [this](ScriptArguments in) { return m_board.document(in[0].integer()).visible; }},
            {"ui.move",
             "Moves a label.",
             {{"id", "integer", "Of a label."}, {"pos", "Vec", "m"}},
             "",
             changing([this](int which, ScriptArguments in) {
                 std::optional<Vec3>& point = m_board.document(which).point;
                 if (!point) {
                     throw ScriptError("{} is a panel, not a label; ui.fill(id, {{at = ...}}) moves a panel", which);
                 }
                 point = in[1].vec();
             })},
            {"ui.remove",
             "Removes a panel, a label, a menu row or a prompt.",
             {{"id", "integer", ""}},
             "",
             changing([this](int which, ScriptArguments) { m_board.remove(which); })}};
    }

    int addPrompt(std::string action, std::string label) {
        std::ignore = m_actions.find(m_host.current(), action);
        return m_board.addPrompt(std::move(action), std::move(label));
    }

    ScriptHost& m_host;
    ScriptActions& m_actions;
    UiBoard m_board;
};

} // namespace

std::unique_ptr<ScriptModule> uiModule(ScriptHost& host, ScriptActions& actions, ScriptInterface& interface) {
    return std::make_unique<UiModule>(host, actions, interface);
}

} // namespace kke::script
