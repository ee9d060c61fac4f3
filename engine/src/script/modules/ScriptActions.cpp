#include <kke/core/Text.h>
#include <kke/script/detail/ScriptActions.h>

#include <algorithm>
#include <ranges>

namespace kke::script {
namespace {

constexpr int kMaxActions = 64; ///< For each script.
constexpr std::size_t kLongestName = 60;
constexpr std::uint32_t kMaxIds = 1024; ///< An InputMap keeps the place of every id that it has ever had.

} // namespace

void ScriptActions::define(ScriptId script, ActionDefinition definition) {
    const std::string id = definition.id;
    if (id.empty() || id.size() > kLongestName || id.find_first_of("{}: \n") != std::string::npos) {
        throw ScriptError("an id must be 1 to {} letters, with no spaces, braces or colons", kLongestName);
    }
    if (definition.label.size() > kLongestName) {
        throw ScriptError("a label may be {} letters long", kLongestName);
    }
    const ActionId existing = m_input.find(id);
    if (id.starts_with("ui.") || (existing && m_input.definition(existing).inMenus)) {
        throw ScriptError("'{}' is the menu's; choose another id", id);
    }
    if (existing && m_input.definition(existing).type != definition.type) {
        throw ScriptError("'{}' is already another sort of action; choose another id", id);
    }
    const auto isThis = [&](const Claim& claim) { return claim.definition.id == id; };
    const auto isMine = [&](const Claim& claim) { return claim.script == script && isThis(claim); };
    if (const auto mine = std::ranges::find_if(m_claims, isMine); mine != m_claims.end()) {
        if (mine->definition.defaults == definition.defaults && mine->definition.label == definition.label) {
            return; // Defining it anew would drop a press that is under way.
        }
        m_claims.erase(mine);
    } else if (std::ranges::count(m_claims, script, &Claim::script) >= kMaxActions) {
        throw ScriptError("a script may define {} actions", kMaxActions);
    } else if (existing && std::ranges::none_of(m_claims, isThis)) {
        m_claims.push_back({{}, m_input.definition(existing)});
    }
    definition.temporary = true;
    if (const ActionId action = m_input.define(definition); action.value > kMaxIds) {
        m_input.remove(action);
        throw ScriptError("a game may have {} different actions in one run", kMaxIds);
    }
    m_claims.push_back({script, std::move(definition)});
}

ActionId ScriptActions::find(ScriptId script, std::string_view id) {
    if (const ActionId action = m_input.find(id)) {
        return action;
    }
    if (std::optional<ActionDefinition> standard = standardAction(id)) {
        define(script, std::move(*standard));
        return m_input.find(id);
    }
    std::vector<std::string_view> known;
    for (const ActionId action : m_input.actions()) {
        if (!m_input.definition(action).inMenus) {
            known.emplace_back(m_input.definition(action).id);
        }
    }
    throw ScriptError("there is no action '{}' (input.define makes one){}", id, suggestionFor(id, known));
}

void ScriptActions::forget(ScriptId script) {
    std::vector<std::string> ids;
    for (const Claim& claim : m_claims) {
        if (claim.script == script) {
            ids.push_back(claim.definition.id);
        }
    }
    std::erase_if(m_claims, [&](const Claim& claim) { return claim.script == script; });
    for (const std::string& id : ids) {
        const auto newestFirst = m_claims | std::views::reverse;
        const auto last =
            std::ranges::find_if(newestFirst, [&](const Claim& claim) { return claim.definition.id == id; });
        if (last == newestFirst.end()) {
            m_input.remove(m_input.find(id));
        } else {
            m_input.define(last->definition);
        }
    }
}

} // namespace kke::script
