#include "gui/Widgets.h"
#include "panels/Bars.h"

namespace sandbox {

void StatusBar::tell(std::string news, UiColor color) {
    m_news = std::move(news);
    m_color = color;
    m_ticksLeft = 3 * kke::kTicksPerSecond + 3 * static_cast<int>(m_news.size());
}

void StatusBar::run(Gui& gui, Rect rect, const Workspace& workspace, const std::string& hint) {
    gui.panel(rect, style::kBar);
    Rect rest{rect.min + Vec2(12, 6), rect.max - Vec2(12, 5)};
    const std::size_t count = workspace.document.instanceCount();
    std::string counts = kke::formatText("{} model{}", count, count == 1 ? "" : "s");
    if (!workspace.selection.empty()) {
        counts = kke::formatText("{} selected  ·  {}", workspace.selection.size(), counts);
    }
    label(gui, cutRight(rest, 190), counts, {style::kFaint, kke::TextAlign::Right});
    if (m_ticksLeft > 0) {
        --m_ticksLeft;
        label(gui, rest, m_news, {m_color});
    } else {
        paragraph(gui, rest, hint);
    }
}

} // namespace sandbox
