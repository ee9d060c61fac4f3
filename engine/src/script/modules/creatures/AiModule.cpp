#include "script/modules/creatures/Functions.h"

#include <kke/script/detail/CreaturesModule.h>

#include <algorithm>

namespace kke::script {
namespace {

using Kind = AiEvent::Kind;

struct EventForm {
    std::string_view name;
    std::string_view about;
    std::string_view other; ///< The field for the event's `other`, if it has one.
    std::string_view otherAbout;
    std::string_view place; ///< The field for a position, if it has one.
};

/// By AiEvent::Kind.
constexpr std::array kForms = std::to_array<EventForm>({
    {"Spotted", "A creature has become sure of someone.", "what", "Whom."},
    {"LostSight", "A creature has lost track of someone.", "what", "Whom."},
    {"Heard", "A creature has heard a noise; once a tick at most.", "by", "Who made it, if anyone.", "where"},
    {"Scared", "A creature has begun to run away.", "of", "From whom, unless it is a noise."},
    {"Calmed", "A creature's fright has passed."},
    {"Attacks", "A creature has struck. Damage is for the script to deal.", "target", "At whom."},
    {"Arrived", "A creature has reached its goal, its food or its water.", "thing", "What it came for, if anything.",
     "at"},
    {"StartsDoing", "A creature has begun an action."},
    {"GaveUp", "There is no way to where a creature was sent, and it has gone as near as it can.", "thing",
     "What it was sent for, if anything.", "at"},
});

class AiModule final : public ScriptModule {
public:
    AiModule(ScriptHost& host, Creatures& creatures, Log& log)
        : m_host(host), m_cast(host, creatures), m_bestiary(creatures.ai(), log) {}

    std::vector<ScriptFunction> functions() override {
        std::vector<ScriptFunction> all = castFunctions(m_cast, m_bestiary);
        for (const auto& part : {orderFunctions(m_cast), mindFunctions(m_cast), speciesFunctions(m_cast, m_bestiary)}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    [[nodiscard]] std::vector<ScriptEvent> events() const override {
        std::vector<ScriptEvent> all;
        for (const EventForm& form : kForms) {
            std::vector<ScriptParameter> fields{{"who", "integer", "The creature."}};
            if (!form.place.empty()) {
                fields.push_back({std::string(form.place), "Vec", "Where."});
            }
            if (!form.other.empty()) {
                fields.push_back({std::string(form.other), "integer?", std::string(form.otherAbout)});
            }
            if (form.name == "StartsDoing") {
                fields.push_back({"action", "string", "As `ai.doing` names it."});
            }
            all.push_back({std::string(form.name), std::string(form.about), {{"event", "table", "", fields}}});
        }
        return all;
    }

    void endTick() override {
        std::array<bool, kForms.size()> heard{};
        std::ranges::transform(kForms, heard.begin(), [&](const EventForm& form) { return m_host.hears(form.name); });
        std::vector<AiEvent> wanted;
        std::ranges::copy_if(m_cast.ai().events(), std::back_inserter(wanted),
                             [&](const AiEvent& event) { return heard[std::to_underlying(event.kind)]; });
        for (const AiEvent& event : wanted) {
            // An earlier hook may have removed either of them.
            if (m_cast.creatures().thingOf(event.agent) &&
                (!event.other || m_cast.idOf(event.other).given() || event.kind != Kind::Attack)) {
                m_host.emit(kForms[std::to_underlying(event.kind)].name, std::array{tableOf(event)});
            }
        }
    }

    void forget(ScriptId script) override {
        m_cast.forget(script);
        m_bestiary.forget(script);
    }

    void hashState(StateHash& hash) const override {
        m_cast.hashState(hash);
        m_bestiary.hashState(hash);
    }

private:
    [[nodiscard]] ScriptValue tableOf(const AiEvent& event) const {
        const EventForm& form = kForms[std::to_underlying(event.kind)];
        const AgentView who = *m_cast.ai().view(event.agent);
        std::vector<ScriptValue::Field> fields;
        fields.emplace_back("who", m_cast.idOf(event.agent));
        if (ScriptValue other = m_cast.idOf(event.other); other.given() && !form.other.empty()) {
            fields.emplace_back(form.other, std::move(other));
        }
        if (!form.place.empty()) {
            fields.emplace_back(form.place,
                                event.kind == Kind::Heard ? m_cast.ai().noises()[event.noise].position : who.position);
        }
        if (event.kind == Kind::ActionChanged) {
            fields.emplace_back("action", std::string(who.action.empty() ? behaviorName(event.behavior) : who.action));
        }
        return ScriptValue::table({}, std::move(fields));
    }

    ScriptHost& m_host;
    Cast m_cast;
    Bestiary m_bestiary;
};

} // namespace

std::unique_ptr<ScriptModule> aiModule(ScriptHost& host, Creatures& creatures, Log& log) {
    return std::make_unique<AiModule>(host, creatures, log);
}

} // namespace kke::script
