#pragma once

#include "script/modules/thing/Arguments.h"

#include <map>

namespace kke::script::thing {

/// `models.play`, `models.stop` and `models.event`, and the marks that scripts have set in clips.
class Clips {
public:
    Clips(ScriptHost& host, Things& things) : m_host(host), m_things(things) {}

    [[nodiscard]] Functions functions();
    [[nodiscard]] static ScriptEvent event();

    /// Emits an AnimEvent for each mark that the last step passed.
    void tell();

    void forget(ScriptId script);
    void hashState(StateHash& hash) const;

private:
    struct Mark {
        ScriptId script;
        int clip = 0;
        float time = 0; ///< s
        std::string name;
    };

    [[nodiscard]] ThingLook& lookOf(const ScriptValue& id);
    void mark(ScriptArguments in);

    ScriptHost& m_host;
    Things& m_things;
    std::map<ThingId, std::vector<Mark>> m_marks;
};

} // namespace kke::script::thing
