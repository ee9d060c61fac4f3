#include "app/online/RemotePlayersView.h"

#include <algorithm>

namespace kke {
namespace {

constexpr std::array<unsigned, kMaxMachines> kColors{0xffd27a, 0x8fd0ff, 0xa8e58a, 0xf79ad0,
                                                     0xc3a8ff, 0xff9f80, 0x7fe6d2, 0xe8e8e8};
constexpr float kNameRange = 60;   ///< m
constexpr float kNameAbove = 0.2f; ///< m

void drawName(Canvas& canvas, Vec2 foot, std::string_view name, UiColor color, float opacity) {
    constexpr Vec2 kPadding{9, 2};
    const TextStyle style{.size = 13, .weight = FontWeight::SemiBold, .color = color.faded(opacity)};
    const Vec2 size = canvas.measure(name, style) + 2.0f * kPadding;
    const Rect tag = Rect::at(foot - size * Vec2(0.5f, 1), size);
    canvas.fill(tag, theme::kCard.faded(opacity), size.y / 2);
    canvas.text(tag.min + kPadding, name, style);
}

} // namespace

void RemotePlayersView::animate(const FrameTime& time) {
    std::erase_if(m_figures, [&](const auto& entry) { return !m_players.all().contains(entry.first); });
    for (const auto& [id, remote] : m_players.all()) {
        auto found = m_figures.find(id);
        if (found == m_figures.end()) {
            auto made = CharacterView::create(m_catalog, m_settings);
            if (!made) {
                m_log.warn("{}", made.error().message);
                continue;
            }
            found = m_figures.emplace(id, Figure{"", std::move(*made)}).first;
        }
        found->second.name = remote.name;
        found->second.character.animate(remote.pose, time.seconds, time.fraction);
    }
}

void RemotePlayersView::draw(DrawList& draws, std::span<const View> views) {
    m_views.assign(views.begin(), views.end());
    for (const auto& [id, figure] : m_figures) {
        const float opacity = views.size() == 1 ? figure.character.opacityFrom(views.front().camera.position) : 1;
        figure.character.draw(draws, {1, 1, 1, opacity});
    }
}

void RemotePlayersView::drawNames(Canvas& canvas) const {
    for (const View& view : m_figures.empty() ? std::span<const View>() : m_views) {
        const Rect area = Rect::at(view.origin * canvas.size(), view.size * canvas.size());
        canvas.pushClip(area);
        for (const auto& [id, figure] : m_figures) {
            const Vec3 head = figure.character.position() + kUp * (m_settings.height + kNameAbove);
            const float opacity = std::min((kNameRange - glm::distance(head, view.camera.position)) / 10, 1.0f);
            if (const auto foot = view.camera.project(head, area.size()); foot && opacity > 0) {
                drawName(canvas, area.min + *foot, figure.name, {kColors[id.first]}, opacity);
            }
        }
        canvas.popClip();
    }
}

} // namespace kke
