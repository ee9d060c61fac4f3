#include "ui/Shapes.h"

#include <kke/ui/detail/Notices.h>

#include <algorithm>
#include <array>

namespace kke {
namespace {

constexpr std::size_t kMaxShown = 3;
constexpr std::size_t kMaxWaiting = 32;
constexpr float kWidest = 400;
constexpr float kNoticePadding = 12;
constexpr float kIconRoom = 32;
constexpr float kNoticeFade = 0.4f;

void drawIcon(Canvas& canvas, Vec2 center, NoticeKind kind, float opacity) {
    static constexpr std::array kColors{theme::kCool, theme::kAccent, theme::kBad};
    const UiColor ink = theme::kInk.faded(opacity);
    const float flip = kind == NoticeKind::Info ? -1 : 1; // An i is an exclamation mark upside down.
    canvas.disc(center, 10, kColors[static_cast<std::size_t>(kind)].faded(opacity));
    drawStroke(canvas, center + Vec2(0, -4.5f * flip), center + Vec2(0, 0.7f * flip), 2.4f, ink);
    canvas.disc(center + Vec2(0, 4.7f * flip), 1.5f, ink);
}

} // namespace

void Notices::post(NoticeKind kind, std::string words, float seconds) {
    if (std::ranges::contains(m_notices, words, &Notice::words)) {
        return;
    }
    if (m_notices.size() == kMaxWaiting) {
        m_notices.erase(m_notices.begin() + kMaxShown);
    }
    const float toRead = std::min(4 + static_cast<float>(words.size()) / 15, 20.0f);
    m_notices.push_back({kind, std::move(words), seconds > 0 ? seconds : toRead});
}

void Notices::tick() {
    for (Notice& notice : std::span(m_notices).first(std::min(m_notices.size(), kMaxShown))) {
        notice.secondsLeft -= kTickSeconds;
    }
    std::erase_if(m_notices, [](const Notice& notice) { return notice.secondsLeft <= 0; });
}

void Notices::draw(Canvas& canvas) const {
    constexpr float kControlsRoom = 44; // Games list their controls along the bottom.
    Vec2 corner = canvas.size() - theme::kMargin - Vec2(0, kControlsRoom);
    const float widest = std::min(kWidest, canvas.size().x - 2 * theme::kMargin);
    for (const Notice& notice : std::span(m_notices).first(std::min(m_notices.size(), kMaxShown))) {
        const float opacity = std::min(notice.secondsLeft / kNoticeFade, 1.0f);
        const TextStyle style{.size = 13,
                              .color = theme::kText.faded(opacity),
                              .width = widest - kIconRoom - 2 * kNoticePadding - 4,
                              .maxLines = 7};
        const Vec2 text = glm::max(canvas.measure(notice.words, style), Vec2(0, style.lineHeight()));
        const Rect card{corner - text - Vec2(kIconRoom + 4, 0) - 2 * kNoticePadding, corner};
        canvas.card(card, opacity, {theme::kCard.rgb, 0.9f});
        drawIcon(canvas, card.min + kNoticePadding + Vec2(11, style.lineHeight() / 2), notice.kind, opacity);
        canvas.text(card.min + kNoticePadding + Vec2(kIconRoom, 0), notice.words, style);
        corner.y = card.min.y - 8;
    }
}

} // namespace kke
