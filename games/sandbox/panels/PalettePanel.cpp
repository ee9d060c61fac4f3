#include "panels/PalettePanel.h"

#include "gui/Fields.h"
#include "panels/ItemLook.h"
#include "tools/Commands.h"

namespace sandbox {
namespace {

constexpr std::size_t kColumns = 3;
constexpr float kTileStride = 92;
constexpr std::string_view kSearchId = "palette.search";

UiColor colorOfMarker(Icon icon) {
    return icon == Icon::Water ? kke::theme::kCool : icon == Icon::Spawn ? kke::theme::kGood : kke::theme::kAccent;
}

} // namespace

PalettePanel::PalettePanel(Palette palette, kke::AssetCatalog& catalog, bool patient)
    : m_palette(std::move(palette)), m_thumbnails(catalog, patient), m_shown(m_palette.find("", "")) {}

void PalettePanel::startSearch(Gui& gui) const {
    gui.focus(kSearchId, m_search);
}

void PalettePanel::run(Gui& gui, Rect rect, Workspace& workspace) {
    gui.panel(rect, style::kPanel);
    Rect rest = rect.grown(-style::kPadding);
    std::vector<std::string> groups = m_palette.groups();
    groups.insert(groups.begin(), "Everything");
    const TextEdit search = textField(gui, kSearchId, cutTop(rest, 28, 6), m_search,
                                      {"Search the palette", Icon::Search, "{editor.search}", true});
    if (dropdown(gui, "palette.group", cutTop(rest, style::kRow, 8), groups, m_group) || search.changed) {
        m_shown = m_palette.find(m_group == 0 ? "" : groups[m_group], m_search);
        m_scroll = {};
    }
    if (search.ending == LineEditor::Ending::Enter && !m_shown.empty()) {
        carry(workspace, m_shown.front()->items);
    }
    if (m_shown.empty()) {
        paragraph(gui, rest, "Nothing here has those words.", style::kFaint);
    }
    rest.max.y = rect.max.y - 1;
    const std::size_t rows = (m_shown.size() + kColumns - 1) / kColumns;
    scrollRows(gui, "palette", rest, m_scroll, rows, kTileStride, [&](std::size_t row, Rect strip) {
        strip.max.y -= style::kGap;
        for (std::size_t column = 0; column < kColumns && row * kColumns + column < m_shown.size(); ++column) {
            runTile(gui, columnOf(strip, column, kColumns), *m_shown[row * kColumns + column], workspace);
        }
    });
    gui.draw([this](kke::Canvas& /*canvas*/) { m_thumbnails.catchUp(); });
}

void PalettePanel::runTile(Gui& gui, const Rect& rect, const PaletteEntry& entry, Workspace& workspace) {
    const bool chosen = workspace.settings.tool == Tool::Place && workspace.settings.carried == entry.items;
    const Look look{.tip = kke::formatText("{}\n{}  ·  {}", entry.label, entry.name, entry.group), .chosen = chosen};
    const auto* object = std::get_if<kke::SceneObject>(&entry.items.front());
    const std::string pack = object != nullptr && !object->pack.empty() ? '.' + entry.name + '.' + object->pack : "";
    if (touchButton(gui, kke::formatText("{}{}{}", kTile, entry.label, pack), rect, look).pressed) {
        carry(workspace, entry.items);
    }
    Rect rest = rect.grown(-2);
    label(gui, cutBottom(rest, 17, 0), entry.label,
          {.color = chosen ? kke::theme::kAccent : kke::theme::kMuted, .align = kke::TextAlign::Center, .size = 10});
    gui.draw([this, &entry, middle = rest.center() + Vec2(0, 1)](kke::Canvas& canvas) {
        const Icon icon = iconOf(entry.items.front());
        if (entry.model.name.empty()) {
            drawIcon(canvas, icon, middle, colorOfMarker(icon), 2);
        } else if (const auto picture = m_thumbnails.find(entry.model)) {
            canvas.image({middle - 32.0f, middle + 32.0f}, picture);
        } else {
            drawIcon(canvas, icon, middle, style::kLit, 2);
        }
    });
}

} // namespace sandbox
