#include "script/modules/UiBoard.h"

#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/Values.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kke::script {
namespace {

/// For each script.
constexpr int kMaxPanels = 16;
constexpr int kMaxLabels = 64;
constexpr int kMaxMenuRows = 16;
constexpr int kMaxPrompts = 16;

constexpr std::size_t kMaxToasts = 4;

constexpr auto kAnchorNames = std::to_array<std::string_view>(
    {"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"});

template <class Item>
Item* withId(std::vector<Item>& items, int id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found != items.end() ? &*found : nullptr;
}

template <class Item>
void eraseId(std::vector<Item>& items, int id) {
    std::erase_if(items, [id](const Item& item) { return item.id == id; });
}

/// What the table leaves out stays as it is.
void readSettings(UiDocument& document, const ScriptValue& table) {
    if (table["at"].given()) {
        document.anchor = readWord<UiAnchor>(table["at"], kAnchorNames);
    }
    if (table["title"].given()) {
        document.title = readUiText(table["title"]);
    }
    document.width = table["width"].number(document.width);
    document.visible = table["visible"].flag(document.visible);
    document.modal = table["modal"].flag(document.modal) && !document.point;
    document.closable = document.closable || table["onClose"].given();
    document.player = static_cast<int>(table["player"].integer(document.player));
    if (document.modal && document.player > 1) {
        throw ScriptError(
            "only Player 1 works a modal panel; leave out its buttons, and read input.pressed(action, {})",
            document.player);
    }
}

void hashElement(const UiElement& element, StateHash& hash) {
    hash.addText(element.text);
    hash.addText(element.detail);
    hash.add(element.value);
    hash.add(std::array{element.visible, element.enabled});
    for (const UiElement& child : element.children) {
        hashElement(child, hash);
    }
}

} // namespace

int UiBoard::addPanel(const ScriptValue& table) {
    checkRoom(Sort::Panel, kMaxPanels, "panels");
    UiReader reader(m_lastId + 1);
    UiDocument made{.body = {.children = reader.read(table.items())}};
    made.modal = table["modal"].flag(hasUiButton(made.body) || table["onClose"].given());
    made.anchor = made.modal ? UiAnchor::Center : UiAnchor::TopRight;
    readSettings(made, table);
    made.id = enter(Sort::Panel, table["onClose"]);
    adopt(reader, made.id);
    return m_interface.documents.emplace_back(std::move(made)).id;
}

int UiBoard::addLabel(Vec3 point, const ScriptValue& content, float range) {
    checkRoom(Sort::Label, kMaxLabels, "labels");
    UiReader reader(m_lastId + 1);
    UiDocument made{.point = point, .range = range};
    made.body.children = reader.read(
        content.is(ScriptValue::Kind::Table) && content.fields().empty() ? content.items() : std::span(&content, 1));
    if (hasUiButton(made.body)) {
        throw ScriptError("a label cannot hold a button; a panel can");
    }
    made.id = enter(Sort::Label);
    return m_interface.documents.emplace_back(std::move(made)).id;
}

int UiBoard::addMenuRow(const ScriptValue& table) {
    checkRoom(Sort::MenuRow, kMaxMenuRows, "menu rows");
    UiMenuRow row{.text = readUiText(table["text"]), .low = table["min"].number(0), .high = table["max"].number(1)};
    row.step = table["step"].number((row.high - row.low) / 10);
    if (!(row.low < row.high) || !(row.step > 0)) {
        throw ScriptError("min must be below max, and step above 0");
    }
    const ScriptValue& value = table["value"];
    if (value.is(ScriptValue::Kind::Boolean)) {
        row.kind = UiMenuRow::Kind::Toggle;
        row.value = value.flag() ? 1 : 0;
    } else if (value.given()) {
        row.kind = UiMenuRow::Kind::Slider;
        row.value = std::clamp(value.number(), row.low, row.high);
    }
    const ScriptValue& callback = table[value.given() ? "onChange" : "onPress"];
    if (!callback.given()) {
        throw ScriptError("a row needs onPress, or a value and onChange");
    }
    row.id = enter(Sort::MenuRow, callback);
    return m_interface.menuRows.emplace_back(std::move(row)).id;
}

int UiBoard::addPrompt(std::string action, std::string label) {
    checkRoom(Sort::Prompt, kMaxPrompts, "prompts");
    return m_interface.prompts.emplace_back(enter(Sort::Prompt), std::move(action), std::move(label)).id;
}

void UiBoard::showBanner(UiMessage message) {
    erase(m_interface.banner ? m_interface.banner->id : 0);
    if (!message.text.empty()) {
        message.id = enter(Sort::Message);
        m_interface.banner = std::move(message);
    }
}

void UiBoard::showToast(UiMessage message) {
    if (std::cmp_equal(std::ranges::count(m_interface.toasts, message.player, &UiMessage::player), kMaxToasts)) {
        erase(std::ranges::find(m_interface.toasts, message.player, &UiMessage::player)->id);
    }
    message.id = enter(Sort::Message);
    m_interface.toasts.push_back(std::move(message));
}

void UiBoard::fill(int id, const ScriptValue& table) {
    UiDocument changed = document(id);
    UiReader reader(m_lastId);
    readSettings(changed, table);
    const bool replaces = !table.items().empty() || table.fields().empty();
    if (replaces) {
        changed.body.children = reader.read(table.items());
        if (changed.point && hasUiButton(changed.body)) {
            throw ScriptError("a label cannot hold a button; a panel can");
        }
        std::erase_if(m_entries, [id](const auto& entry) { return entry.second.document == id; });
    }
    if (table["onClose"].given()) {
        m_entries[id].callback = table["onClose"];
    }
    adopt(reader, id);
    document(id) = std::move(changed);
}

void UiBoard::set(int id, const ScriptValue& element, const ScriptValue& change) {
    if (UiMenuRow* row = withId(m_interface.menuRows, id)) {
        if (change.is(ScriptValue::Kind::Text)) {
            row->text = readUiText(change);
        } else if (row->kind == UiMenuRow::Kind::Toggle) {
            row->value = change.flag() ? 1 : 0;
        } else {
            row->value = std::clamp(change.number(), row->low, row->high);
        }
        return;
    }
    UiElement& body = document(id).body;
    if (body.children.empty()) {
        throw ScriptError("the panel has no elements");
    }
    UiElement& target = element.given() ? findUiElement(body, element.text()) : body.children.front();
    UiElement changed = target;
    UiReader reader(m_lastId);
    reader.change(changed, change);
    target = std::move(changed);
    adopt(reader, id);
}

void UiBoard::remove(int id) {
    const auto found = m_entries.find(id);
    if (found == m_entries.end() || found->second.sort >= Sort::Message) {
        throw ScriptError("there is no panel, label, menu row or prompt {}; it may have been removed", id);
    }
    erase(id);
}

UiDocument& UiBoard::document(int id) {
    if (UiDocument* found = withId(m_interface.documents, id)) {
        return *found;
    }
    throw ScriptError("there is no panel or label {}; it may have been removed", id);
}

/// A press may be a tick old, or come from a replay that was edited: one that makes no sense now is dropped.
void UiBoard::press(int control, float value) {
    const auto found = m_entries.find(control);
    if (found == m_entries.end() || !found->second.callback.given()) {
        return;
    }
    const Entry entry = found->second; // The callback may remove it.
    std::vector<ScriptValue> arguments;
    if (UiMenuRow* row = withId(m_interface.menuRows, control)) {
        if (row->kind == UiMenuRow::Kind::Toggle) {
            row->value = value != 0 ? 1 : 0;
            arguments.emplace_back(value != 0);
        } else if (row->kind == UiMenuRow::Kind::Slider) {
            row->value = std::clamp(value, row->low, row->high);
            arguments.emplace_back(static_cast<double>(row->value));
        }
    } else {
        UiDocument& panel = document(entry.sort == Sort::Button ? entry.document : control);
        if (!panel.visible || (entry.sort == Sort::Button && !hasUiButton(panel.body, control))) {
            return;
        }
        panel.visible = entry.sort == Sort::Button;
        arguments.emplace_back(panel.id);
    }
    m_host.call(entry.owner, entry.callback, arguments);
}

void UiBoard::tick() {
    std::vector<int> over;
    const auto age = [&](UiMessage& message) {
        if (++message.age >= message.ticks) {
            over.push_back(message.id);
        }
    };
    std::ranges::for_each(m_interface.toasts, age);
    if (m_interface.banner) {
        age(*m_interface.banner);
    }
    for (const int id : over) {
        erase(id);
    }
}

void UiBoard::halt(ScriptId script) {
    std::vector<int> dead;
    for (const auto& [id, entry] : m_entries) {
        // Another script's panel may have been filled with this one's buttons.
        const UiDocument* panel = withId(m_interface.documents, entry.sort == Sort::Button ? entry.document : id);
        if (entry.owner == script && (entry.sort == Sort::MenuRow || (panel != nullptr && panel->modal))) {
            dead.push_back(panel != nullptr ? panel->id : id);
        }
    }
    for (const int id : dead) {
        erase(id);
    }
}

void UiBoard::forget(ScriptId script) {
    std::vector<int> owned;
    for (const auto& [id, entry] : m_entries) {
        if (entry.owner == script) {
            owned.push_back(id);
        }
    }
    for (const int id : owned) {
        erase(id);
    }
}

void UiBoard::hashState(StateHash& hash) const {
    hash.add(m_lastId);
    for (const UiDocument& panel : m_interface.documents) {
        hash.add(panel.id);
        hash.add(panel.visible);
        hash.add(panel.point.value_or(Vec3(0)));
        hash.addText(panel.title);
        hashElement(panel.body, hash);
    }
    for (const UiMenuRow& row : m_interface.menuRows) {
        hash.add(row.value);
    }
    for (const UiMessage& toast : m_interface.toasts) {
        hash.addText(toast.text);
    }
    hash.addText(m_interface.banner ? m_interface.banner->text : "");
}

void UiBoard::checkRoom(Sort sort, int most, std::string_view things) const {
    const auto isAlike = [&, owner = m_host.current()](const auto& entry) {
        return entry.second.sort == sort && entry.second.owner == owner;
    };
    if (std::ranges::count_if(m_entries, isAlike) >= most) {
        throw ScriptQuotaError("a script may have {} {}; make each once and change it with ui.set, or remove one", most,
                               things);
    }
}

int UiBoard::enter(Sort sort, ScriptValue callback) {
    m_entries[++m_lastId] = {sort, m_host.current(), std::move(callback)};
    if (sort != Sort::Message) {
        m_host.ifRunaway([this, id = m_lastId] { erase(id); });
    }
    return m_lastId;
}

void UiBoard::adopt(const UiReader& reader, int documentId) {
    m_lastId = reader.lastId();
    for (const auto& [control, callback] : reader.presses()) {
        m_entries[control] = {Sort::Button, m_host.current(), callback, documentId};
    }
}

void UiBoard::erase(int id) {
    if (m_entries.erase(id) == 0) {
        return;
    }
    std::erase_if(m_entries, [id](const auto& entry) { return entry.second.document == id; });
    eraseId(m_interface.documents, id);
    eraseId(m_interface.toasts, id);
    eraseId(m_interface.menuRows, id);
    eraseId(m_interface.prompts, id);
    if (m_interface.banner && m_interface.banner->id == id) {
        m_interface.banner.reset();
    }
}

} // namespace kke::script
