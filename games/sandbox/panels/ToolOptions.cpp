#include "gui/Fields.h"
#include "panels/Bars.h"

namespace sandbox {
namespace {

/// Returns the inside of the card.
Rect floatingCard(Gui& gui, const Rect& viewport, float width) {
    const Rect card = Rect::at(viewport.min + style::kPadding, {width + 12, style::kRow + 12});
    gui.panel(card, style::kPanel.faded(0.94f), 9);
    return card.grown(-6);
}

void titledSlider(Gui& gui, Rect& rest, const std::string& title, float titleWidth, float& value, NumberLook look) {
    label(gui, cutLeft(rest, titleWidth, 6), title, {kke::theme::kMuted, kke::TextAlign::Right});
    look.bar = true;
    numberField(gui, "options." + title, cutLeft(rest, 72), value, look);
}

template <class Enum>
void pickOne(Gui& gui, const Rect& rect, const std::vector<std::string>& options, Enum& value) {
    auto index = static_cast<std::size_t>(value);
    segments(gui, "options", rect, options, index);
    value = static_cast<Enum>(index);
}

} // namespace

void runToolOptions(Gui& gui, const Rect& viewport, ToolSettings& settings) {
    const bool carriesModel =
        !settings.carried.empty() && std::holds_alternative<kke::SceneObject>(settings.carried[0]);
    if (settings.tool == Tool::Place && carriesModel) {
        Rect rest = floatingCard(gui, viewport, 330);
        label(gui, cutLeft(rest, 74, 6), "A drag lays", {kke::theme::kMuted, kke::TextAlign::Right});
        pickOne(gui, cutLeft(rest, 176, 12), {"A row", "A pen or field"}, settings.spread);
        checkbox(gui, "options.Vary", rest, {.label = "Vary", .tip = "Give each a turn and a size of its own"},
                 settings.vary);
    } else if (settings.tool == Tool::Sculpt) {
        Rect rest = floatingCard(gui, viewport, 490);
        pickOne(gui, cutLeft(rest, 232), {"Raise", "Lower", "Smooth", "Flatten"}, settings.brush);
        titledSlider(gui, rest, "Size", 32, settings.brushRadius, {.range = {1, 40}, .step = 0.5, .unit = " m"});
        titledSlider(gui, rest, "Strength", 60, settings.brushStrength, {.range = {0.05, 1}});
    } else if (settings.tool == Tool::Paint) {
        constexpr std::size_t kRubOut = 4;
        Rect rest = floatingCard(gui, viewport, 426);
        std::size_t index = settings.paint ? static_cast<std::size_t>(*settings.paint) : kRubOut;
        pickOne(gui, cutLeft(rest, 300), {"Path", "Mud", "Straw", "Flowers", "Rub out"}, index);
        settings.paint = index != kRubOut ? std::optional(static_cast<kke::GroundPaintKind>(index)) : std::nullopt;
        titledSlider(gui, rest, "Width", 44, settings.paintWidth, {.range = {0.5, 20}, .step = 0.25, .unit = " m"});
    }
}

} // namespace sandbox
