#include "script/modules/ControlWords.h"

#include <kke/input/detail/PromptMark.h>
#include <kke/script/detail/InputModule.h>
#include <kke/script/detail/Values.h>

#include <algorithm>
#include <set>

namespace kke::script {
namespace {

constexpr auto kTriggerNames =
    std::to_array<std::string_view>({"press", "release", "hold", "tap", "doubleTap", "continuous", "toggle"});

ScriptParameter actionParameter() {
    return {"action", "string", "An action's id: your own, or a standard one such as `jump`, `interact` or `move`."};
}

ScriptParameter playerParameter() {
    return {"player", "integer?", "From 1; the first.", {}, 1, 4};
}

std::string styleName(InputStyle style) {
    return std::string(kInputStyleNames[static_cast<std::size_t>(style)]);
}

/// Adds nothing for nil or an empty name.
void addBinding(ActionDefinition& action, const ScriptValue& words, DeviceClass device,
                AxisDirection direction = AxisDirection::None) {
    if (words.given() && !words.text().empty()) {
        action.defaults.push_back(bindingFromWords(words.text(), device).towards(direction));
    }
}

class InputModule final : public ScriptModule {
public:
    InputModule(ScriptHost& host, ScriptActions& actions, ScriptInterface& interface)
        : m_host(host),
          m_input(actions.input()),
          m_interface(interface),
          m_actions(actions),
          m_players(m_input.players()) {}

    std::vector<ScriptFunction> functions() override {
        std::vector<ScriptFunction> all = definers();
        std::ranges::move(readers(), std::back_inserter(all));
        std::ranges::move(prompts(), std::back_inserter(all));
        return all;
    }

    [[nodiscard]] std::vector<ScriptEvent> events() const override {
        return {{"InputStyle",
                 "A player has changed to another sort of device. Prompts change by themselves.",
                 {{"style", "string", "As from `input.style`."}, {"player", "integer", "From 1."}}}};
    }

    void beginTick(std::span<const Actions> players) override {
        std::vector<Actions> before = std::exchange(m_players, {players.begin(), players.end()});
        before.resize(players.size());
        for (std::size_t i = 0; i < players.size(); ++i) {
            if (players[i].style != before[i].style) {
                m_host.emit("InputStyle", std::array{ScriptValue(styleName(players[i].style)), ScriptValue(i + 1)});
            }
        }
    }

    void forget(ScriptId script) override {
        m_actions.forget(script);
        freeMouse(script, false);
    }

    void hashState(StateHash& hash) const override { hash.add(m_interface.freeMouse); }

private:
    std::vector<ScriptFunction> definers() {
        const ScriptParameter id{"id", "string", "What scripts, prompts and the bindings file call it."};
        const ScriptParameter label{"label", "string?", "What the Controls page calls it; the id."};
        return {
            {"input.define",
             "Makes an action with its usual controls, which the player can change on the Controls page.",
             {id,
              label,
              {"key", "string?",
               "A key as SDL names it (`F`, `Space`, `Left Shift`), `Mouse Left`, `Mouse Right`, `Mouse Middle`, "
               "`Wheel Up`, `Wheel Down`, or a chord such as `Ctrl+R`."},
              {"padButton", "string?",
               "`a b x y lb rb lt rt ls rs start back dpad_up dpad_down dpad_left dpad_right`, or a chord: `lb+y`."},
              {"options",
               "table?",
               "",
               {{"trigger", "'press'|'release'|'hold'|'tap'|'doubleTap'|'continuous'|'toggle'?",
                 "When the action is on; press, which is for as long as the control is down."},
                {"holdTime", "number?", "s before a hold starts; 0.35.", {}, 0, 60}}}},
             "",
             [this](ScriptArguments in) { return defineButton(in); }},
            {"input.defineAxis",
             "Makes an action whose value runs from -1 to 1, with a control for each way.",
             {id,
              label,
              {"minusKey", "string?", ""},
              {"plusKey", "string?", ""},
              {"minusPad", "string?", ""},
              {"plusPad", "string?", ""}},
             "",
             [this](ScriptArguments in) { return defineAxis(in); }},
            {"input.freeMouse",
             "Keeps the pointer on screen to pick with. The mouse then looks round only while its right button is "
             "held.",
             {{"free", "boolean?", "False captures the mouse again."}},
             "",
             [this](ScriptArguments in) {
                 freeMouse(m_host.current(), in[0].flag(true));
                 return ScriptValue();
             }}};
    }

    std::vector<ScriptFunction> readers() {
        const auto reader = [this](std::string name, std::string about, std::string returns, auto read) {
            return ScriptFunction{
                std::move(name),
                std::move(about),
                {actionParameter(), playerParameter()},
                std::move(returns),
                [this, read](ScriptArguments in) { return ScriptValue(read(player(in[1]).state(action(in[0])))); }};
        };
        return {reader("input.pressed", "Whether the action went on in this tick.", "boolean",
                       [](const ActionState& state) { return state.pressed; }),
                reader("input.held", "Whether the action is on.", "boolean",
                       [](const ActionState& state) { return state.held; }),
                reader("input.released", "Whether the action went off in this tick.", "boolean",
                       [](const ActionState& state) { return state.released; }),
                reader("input.value", "0 to 1 for a button or a pad's trigger, and -1 to 1 for an axis.", "number",
                       [](const ActionState& state) { return static_cast<double>(state.axis.x); }),
                reader("input.vector", "An action of two axes, such as `move`: x is right, y is forward or up, z is 0.",
                       "Vec", [](const ActionState& state) { return Vec3(state.axis, 0); }),
                {"input.pointer",
                 "Where the mouse points: x and y run from 0 to 1 from the top left. Nil while it is captured, and "
                 "from when a pad is used until it moves again.",
                 {},
                 "Vec?",
                 [this](ScriptArguments) {
                     const Actions& first = player({});
                     const Vec2 share = first.pointer / glm::max(first.pictureSize, Vec2(1));
                     return first.pointer.x < 0 ? ScriptValue() : ScriptValue(Vec3(share, 0));
                 }},
                {"input.style",
                 "What the player used last: `keyboard`, `xbox`, `playstation` or `nintendo`.",
                 {playerParameter()},
                 "string",
                 [this](ScriptArguments in) { return styleName(player(in[0]).style); }}};
    }

    /// They give marks and never a control's name, which a replay would not know.
    std::vector<ScriptFunction> prompts() {
        return {
            {"input.glyph",
             "Text that any `ui` element draws as the action's key or button: `{jump}`, or `{jump:2}` for the second "
             "player, or `{jump:xbox}` for one style.",
             {actionParameter(),
              {"whose", "integer|'keyboard'|'xbox'|'playstation'|'nintendo'?", "A player or a style.", {}, 1, 4}},
             "string",
             [this](ScriptArguments in) { return glyph(action(in[0]), in[1]); }},
            {"input.prompt",
             "The action's glyph, a space and a label: `{jump} Jump`.",
             {actionParameter(), {"label", "string?", "The action's own."}, playerParameter()},
             "string",
             [this](ScriptArguments in) {
                 const ActionId which = action(in[0]);
                 return glyph(which, in[2]) + " " + (in[1].given() ? in[1].text() : m_input.definition(which).label);
             }},
            {"input.promptText",
             "The text with each `{action}` made that player's glyph. For the first player it is the same text.",
             {{"text", "string", ""}, playerParameter()},
             "string",
             [this](ScriptArguments in) { return promptText(in[0].text(), in[1]); }}};
    }

    ScriptValue defineButton(ScriptArguments in) {
        ActionDefinition made{in[0].text(), in[in[1].given() ? 1 : 0].text()};
        addBinding(made, in[2], DeviceClass::KeyboardMouse);
        addBinding(made, in[3], DeviceClass::Pad);
        for (Binding& binding : made.defaults) {
            if (const ScriptValue& name = in[4]["trigger"]; name.given()) {
                binding.trigger = readWord<BindingTrigger>(name, kTriggerNames);
            }
            binding.holdTime = in[4]["holdTime"].number(binding.holdTime);
        }
        m_actions.define(m_host.current(), std::move(made));
        return {};
    }

    ScriptValue defineAxis(ScriptArguments in) {
        ActionDefinition made{
            .id = in[0].text(), .label = in[in[1].given() ? 1 : 0].text(), .type = ActionType::Axis1D};
        addBinding(made, in[2], DeviceClass::KeyboardMouse, AxisDirection::Left);
        addBinding(made, in[3], DeviceClass::KeyboardMouse, AxisDirection::Right);
        addBinding(made, in[4], DeviceClass::Pad, AxisDirection::Left);
        addBinding(made, in[5], DeviceClass::Pad, AxisDirection::Right);
        m_actions.define(m_host.current(), std::move(made));
        return {};
    }

    void freeMouse(ScriptId script, bool wanted) {
        if (wanted) {
            m_pointing.insert(script);
        } else {
            m_pointing.erase(script);
        }
        m_interface.freeMouse = !m_pointing.empty();
    }

    ActionId action(const ScriptValue& id) { return m_actions.find(m_host.current(), id.text()); }

    [[nodiscard]] const Actions& player(const ScriptValue& number) const {
        if (number.integer(1) > std::ssize(m_players)) {
            throw ScriptError("there is no player {}; this game has {}", number.integer(1), m_players.size());
        }
        return m_players[number.integer(1) - 1];
    }

    [[nodiscard]] std::string glyph(ActionId which, const ScriptValue& whose) const {
        const std::string& id = m_input.definition(which).id;
        if (whose.is(ScriptValue::Kind::Text)) {
            return formatText("{{{}:{}}}", id, whose.text());
        }
        return &player(whose) == m_players.data() ? formatText("{{{}}}", id)
                                                  : formatText("{{{}:{}}}", id, whose.integer());
    }

    [[nodiscard]] std::string promptText(std::string_view text, const ScriptValue& whose) const {
        constexpr std::size_t kLongestText = 10'000;
        if (text.size() > kLongestText) {
            throw ScriptError("the text may be {} bytes long", kLongestText);
        }
        std::string marked;
        while (!text.empty()) {
            const PromptMark mark = readPromptMark(text, m_input);
            const std::size_t length = std::max<std::size_t>(mark.length, 1);
            marked += mark.action && !mark.player && !mark.style ? glyph(mark.action, whose)
                                                                 : std::string(text.substr(0, length));
            text.remove_prefix(length);
        }
        return marked;
    }

    ScriptHost& m_host;
    const InputMap& m_input;
    ScriptInterface& m_interface;
    ScriptActions& m_actions;
    std::vector<Actions> m_players;
    std::set<ScriptId> m_pointing; ///< Those that want a free mouse.
};

} // namespace

std::unique_ptr<ScriptModule> inputModule(ScriptHost& host, ScriptActions& actions, ScriptInterface& interface) {
    return std::make_unique<InputModule>(host, actions, interface);
}

} // namespace kke::script
