#pragma once

#include "script/modules/UiElements.h"

#include <kke/script/ScriptHost.h>

namespace kke::script {

/// Keeps a ScriptInterface for the `ui` functions: who owns what, the limits, and whom a press calls. Its tables are
/// those that UiModule.cpp declares, and what is wrong throws ScriptError before anything has changed.
class UiBoard {
public:
    UiBoard(ScriptHost& host, ScriptInterface& interface) : m_host(host), m_interface(interface) {}

    int addPanel(const ScriptValue& table);
    int addLabel(Vec3 point, const ScriptValue& content, float range);
    int addMenuRow(const ScriptValue& table);
    int addPrompt(std::string action, std::string label);
    void showBanner(UiMessage message);
    void showToast(UiMessage message);

    void fill(int id, const ScriptValue& table);

    /// With no `element`, the first one of a panel or label, or a menu row.
    void set(int id, const ScriptValue& element, const ScriptValue& change);
    void remove(int id);
    [[nodiscard]] UiDocument& document(int id);

    void press(int control, float value);
    void tick();

    /// Removes the modal panels and the menu rows that nobody answers any more.
    void halt(ScriptId script);
    void forget(ScriptId script);
    void hashState(StateHash& hash) const;

private:
    enum class Sort { Panel, Label, MenuRow, Prompt, Message, Button };

    struct Entry {
        Sort sort = Sort::Panel;
        ScriptId owner;
        ScriptValue callback;
        int document = 0; ///< Of a button.
    };

    void checkRoom(Sort sort, int most, std::string_view things) const;
    int enter(Sort sort, ScriptValue callback = {});
    void adopt(const UiReader& reader, int documentId);
    void erase(int id);

    ScriptHost& m_host;
    ScriptInterface& m_interface;
    std::map<int, Entry> m_entries;
    int m_lastId = 0;
};

} // namespace kke::script
