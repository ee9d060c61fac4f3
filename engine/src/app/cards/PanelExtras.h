#pragma once

#include <kke/app/App.h>
#include <kke/script/detail/ScriptInterface.h>

namespace kke::cards {

/// Keeps the scripts' prompts and rows on the engine's panel. The buttons of panels that are not modal become rows
/// too, which is how keys and pads reach them.
class PanelExtras {
public:
    PanelExtras(App& app, const ScriptInterface& interface) : m_app(app), m_interface(interface) {}
    ~PanelExtras();
    PanelExtras(const PanelExtras&) = delete;
    PanelExtras& operator=(const PanelExtras&) = delete;

    void update();

private:
    /// An id, and the words.
    using Row = std::pair<int, std::string>;

    void addRow(Page& page, const Row& row) const;
    [[nodiscard]] const UiMenuRow* menuRow(int id) const;

    App& m_app;
    const ScriptInterface& m_interface;
    std::vector<Row> m_rows;
    std::vector<std::pair<std::string, std::string>> m_prompts;
};

} // namespace kke::cards
