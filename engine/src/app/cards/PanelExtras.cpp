#include "app/cards/PanelExtras.h"

#include <kke/input/detail/PromptMark.h>

#include <algorithm>

namespace kke::cards {
namespace {

/// A row's title is plain text, and the action that a prompt names would not work in the menu.
std::string withoutPrompts(std::string_view text, const InputMap& input) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t mark = readPromptMark(text, input).length;
        if (mark == 0 && (text.front() != ' ' || !plain.empty())) {
            plain += text.front();
        }
        text.remove_prefix(std::max<std::size_t>(mark, 1));
    }
    return plain;
}

void listButtons(const UiElement& parent, const InputMap& input, std::vector<std::pair<int, std::string>>& rows) {
    for (const UiElement& child : parent.children) {
        if (child.visible && child.enabled) {
            if (child.control != 0) {
                rows.emplace_back(child.control, withoutPrompts(child.text, input));
            }
            listButtons(child, input, rows);
        }
    }
}

} // namespace

PanelExtras::~PanelExtras() {
    m_app.panel.setExtraRows([](Page& /*page*/) {});
    for (int seat = 0; seat < m_app.seats(); ++seat) {
        m_app.panelOf(seat).setExtraPrompts({});
    }
}

void PanelExtras::update() {
    decltype(m_prompts) prompts;
    for (const UiPrompt& prompt : m_interface.prompts) {
        prompts.emplace_back(prompt.action, prompt.label);
    }
    if (prompts != m_prompts) {
        m_prompts = std::move(prompts);
        for (int seat = 0; seat < m_app.seats(); ++seat) {
            m_app.panelOf(seat).setExtraPrompts(m_prompts);
        }
    }

    std::vector<Row> rows;
    rows.reserve(m_interface.menuRows.size());
    for (const UiMenuRow& row : m_interface.menuRows) {
        rows.emplace_back(row.id, withoutPrompts(row.text, m_app.input));
    }
    for (const UiDocument& document : m_interface.documents) {
        if (document.visible && !document.modal) {
            listButtons(document.body, m_app.input, rows);
        }
    }
    if (rows != m_rows) {
        m_rows = std::move(rows);
        m_app.panel.setExtraRows([this](Page& page) {
            for (const Row& row : m_rows) {
                addRow(page, row);
            }
        });
    }
}

void PanelExtras::addRow(Page& page, const Row& row) const {
    const int id = row.first;
    const UiMenuRow* own = menuRow(id);
    const auto get = [this, id] { return menuRow(id) != nullptr ? menuRow(id)->value : 0; };
    const auto send = [this, id](float value) { m_app.command(uiCommand(id, value)); };
    if (own == nullptr || own->kind == UiMenuRow::Kind::Button) {
        page.button(row.second, [this, send] {
            send(0);
            m_app.panel.close();
        });
    } else if (own->kind == UiMenuRow::Kind::Toggle) {
        page.toggle(row.second, {[get] { return get() != 0; }, [send](bool on) { send(on ? 1 : 0); }});
    } else {
        page.slider(row.second, {get, send}, {own->low, own->high, own->step});
    }
}

const UiMenuRow* PanelExtras::menuRow(int id) const {
    const auto found = std::ranges::find(m_interface.menuRows, id, &UiMenuRow::id);
    return found != m_interface.menuRows.end() ? &*found : nullptr;
}

} // namespace kke::cards
