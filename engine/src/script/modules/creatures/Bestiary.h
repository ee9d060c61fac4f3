#pragma once

#include <kke/ai/AiWorld.h>
#include <kke/script/ScriptQuota.h>

#include <map>
#include <set>

namespace kke::script {

/// What scripts have defined and taught, kept so that one script's share can be taken out again.
/// What fails throws ScriptError.
class Bestiary {
public:
    Bestiary(AiWorld& ai, Log& log) : m_ai(ai), m_log(log) {}

    /// `document` is what a species file would hold.
    void define(ScriptId script, const ScriptValue& document);

    /// Those that scripts may name.
    [[nodiscard]] std::vector<std::string_view> ids() const;

    /// The name, if it is one of ids().
    std::string known(const std::string& species) const;

    [[nodiscard]] Result<> teach(ScriptId script, AgentId pupil, const std::string& action, AgentId about);
    void unlearn(ScriptId script, const std::string& species);

    /// A `kke.lessons` document of that species alone, and how many examples it holds.
    [[nodiscard]] std::pair<std::string, std::size_t> lessons(const std::string& species) const;

    /// Each species in the document has its examples in place of all that it had, as if `script` had taught them.
    [[nodiscard]] Result<> restore(ScriptId script, const std::string& document);

    void forget(ScriptId script);
    void hashState(StateHash& hash) const;

private:
    struct Definition {
        ScriptId script;
        DataFile file;
    };
    struct Taught {
        ScriptId script;
        std::string species;
        LessonExample example;
    };
    struct Wiped {
        ScriptId script;
        Lessons lessons; ///< Without any script's examples.
    };

    void forgetSpecies(ScriptId script);
    void forgetLessons(ScriptId script);

    AiWorld& m_ai;
    Log& m_log;
    std::vector<Definition> m_definitions;
    std::map<std::string, std::optional<Species>> m_originals; ///< Nothing for one that a script made.
    std::set<std::string, std::less<>> m_retired; ///< An AiWorld never drops a species, so they are hidden.
    std::vector<Taught> m_taught;
    std::map<std::string, Wiped> m_wiped;
    ScriptQuota m_quota{256, "different definitions of species"};
};

} // namespace kke::script
