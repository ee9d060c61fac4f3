#include "script/host/StoreModule.h"

#include <kke/script/detail/Values.h>

namespace kke::script {
namespace {

class StoreModule final : public ScriptModule {
public:
    explicit StoreModule(ScriptStore& store) : m_store(store) {}

    std::vector<ScriptFunction> functions() override {
        const ScriptParameter name{"name", "string", "All scripts share the names"};
        return {
            {.name = "store.save",
             .about = "Keeps a value for the next time that the game is played.",
             .parameters = {name, {"value", "any", "A boolean, number, string, Vec, or table of those; up to 1 MB"}},
             .run = [this](ScriptArguments in) { return set(in[0].text(), in[1]); }},
            {.name = "store.load",
             .about = "Gives a copy of a saved value.",
             .parameters = {name, {"default", "reference?", "What to give when nothing was saved"}},
             .returns = "any",
             .run =
                 [this](ScriptArguments in) {
                     const ScriptValue value = m_store.find(in[0].text());
                     return value.given() ? value : in[1];
                 }},
            {.name = "store.add",
             .about = "Adds to a saved number, which starts at 0, and gives the sum.",
             .parameters = {name, {"amount", "number?", "1"}},
             .returns = "number",
             .run = [this](ScriptArguments in) { return add(in[0].text(), in[1].given() ? in[1].exactNumber() : 1); }},
            {.name = "store.remove",
             .about = "Forgets a saved value, if there is one.",
             .parameters = {name},
             .run = [this](ScriptArguments in) { return set(in[0].text(), {}); }},
            {.name = "store.keys",
             .about = "Lists the names of the saved values, in order.",
             .parameters = {{"prefix", "string?", "Only the names that start with this"}},
             .returns = "string[]",
             .run = [this](ScriptArguments in) { return textList(m_store.names(in[0].given() ? in[0].text() : "")); }},
        };
    }

    void hashState(StateHash& hash) const override { m_store.hashState(hash); }

private:
    ScriptValue set(const std::string& name, const ScriptValue& value) {
        orThrow(m_store.set(name, value));
        return {};
    }

    double add(const std::string& name, double amount) {
        const ScriptValue old = m_store.find(name);
        if (old.given() && !old.is(ScriptValue::Kind::Number)) {
            throw ScriptError("'{}' holds {}, not a number", name, old.describe());
        }
        const double sum = amount + (old.given() ? old.exactNumber() : 0);
        set(name, sum);
        return sum;
    }

    ScriptStore& m_store;
};

} // namespace

std::unique_ptr<ScriptModule> storeModule(ScriptStore& store) {
    return std::make_unique<StoreModule>(store);
}

} // namespace kke::script
