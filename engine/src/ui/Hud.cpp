#include "ui/Hud.h"

#include "ui/Prompt.h"
#include "ui/Shapes.h"

#include <kke/ui/Seats.h>

#include <algorithm>
#include <ranges>

namespace kke {
namespace {

constexpr float kHudWidth = 300;
constexpr float kPadding = 16;
constexpr float kLeft = theme::kMargin + kPadding;
constexpr float kRight = theme::kMargin + kHudWidth - kPadding;
constexpr float kHeaderBottom = theme::kMargin + 46;
constexpr float kPromptHeight = 20;
constexpr float kPromptLine = 27;
constexpr float kSecondColumn = kLeft + 150;
constexpr float kHappeningLine = 21;
constexpr float kFadeSeconds = 0.6f;
constexpr float kBriefPromptSeconds = 10;
constexpr std::size_t kBriefHappenings = 2;
constexpr TextStyle kBody{.size = 13};

Prompt firstBound(const Prompts& prompts, std::string_view actions) {
    const DeviceClass device = prompts.input.lastDevice(prompts.player);
    for (const auto id : std::views::split(actions, ' ')) {
        const ActionId action = prompts.input.find(std::string_view(id));
        if (Prompt prompt = Prompt::of(prompts, action, device, kPromptHeight); !prompt.empty()) {
            return prompt;
        }
    }
    return {};
}

} // namespace

void Hud::addPrompt(Entry entry) {
    m_prompts.insert(m_prompts.begin() + static_cast<std::ptrdiff_t>(m_ownPrompts++), std::move(entry));
}

void Hud::setExtraPrompts(std::vector<Entry> entries) {
    m_prompts.resize(m_ownPrompts);
    std::ranges::move(entries, std::back_inserter(m_prompts));
}

void Hud::post(std::string words, UiColor color) {
    if (const auto same = std::ranges::find(m_happenings, words, &Happening::words); same != m_happenings.end()) {
        std::rotate(m_happenings.begin(), same, same + 1);
        ++m_happenings.front().count;
        m_happenings.front().age = 0;
        return;
    }
    m_happenings.insert(m_happenings.begin(), {std::move(words), color});
    if (std::ssize(m_happenings) > m_mostHappenings) {
        m_happenings.pop_back();
    }
}

void Hud::setBrief(bool brief) {
    m_brief = brief;
    m_briefSeconds = brief ? m_briefSeconds : 0;
}

void Hud::tick() {
    m_briefSeconds += m_brief ? kTickSeconds : 0;
    for (Happening& happening : m_happenings) {
        happening.age += kTickSeconds;
    }
    std::erase_if(m_happenings, [&](const Happening& happening) { return happening.age >= m_happeningSeconds; });
}

Rect Hud::menuButton() {
    return {{kRight - 90, theme::kMargin}, {kRight + kPadding, kHeaderBottom}};
}

float Hud::placePrompts(Canvas& canvas, const Prompts& prompts, float y, bool visible) const {
    constexpr float kGap = 7;
    bool secondIsFree = false;
    for (const auto& [actions, label] : m_prompts) {
        const Prompt prompt = firstBound(prompts, actions);
        if (prompt.empty()) {
            continue;
        }
        const float iconWidth = prompt.width(canvas) + kGap;
        const float width = iconWidth + canvas.measure(label, kBody).x;
        const bool second = secondIsFree && kSecondColumn + width <= kRight + kPadding / 2;
        secondIsFree = !second && kLeft + width + kGap <= kSecondColumn;
        y += second ? 0 : kPromptLine;
        if (visible) {
            const Vec2 pen{second ? kSecondColumn : kLeft, y - kPromptLine / 2};
            TextStyle style = kBody;
            style.width = kRight + kPadding / 2 - pen.x - iconWidth;
            prompt.draw(canvas, pen);
            drawLabel(canvas, pen + Vec2(iconWidth, 0), label, style);
        }
    }
    return y;
}

float Hud::placeStatus(Canvas& canvas, const Prompts& prompts, float y, bool visible) const {
    const TextStyle style{.size = kBody.size, .color = theme::kMuted, .width = kRight - kLeft, .maxLines = 8};
    for (const LiveText& status : m_status) {
        if (const std::string words = status.get(); !words.empty()) {
            y += 4;
            y += (visible ? canvas.richText({kLeft, y}, words, prompts, style) : canvas.measure(words, prompts, style))
                     .y;
        }
    }
    return y;
}

float Hud::placeHappenings(Canvas& canvas, float y, bool visible) const {
    for (std::size_t i = 0; i < m_happenings.size() && (!m_brief || i < kBriefHappenings); ++i) {
        const Happening& happening = m_happenings[i];
        // A line fades in the first half of its last moments, and gives up its room in the second.
        const float left = (m_happeningSeconds - happening.age) / kFadeSeconds;
        const float room = glm::smoothstep(0.0f, 0.5f, left);
        const float opacity = glm::smoothstep(0.5f, 1.0f, left);
        if (i == 0) {
            if (visible) {
                drawRule(canvas, kLeft, kRight, y + 7 * room, opacity);
            }
            y += 14 * room;
        }
        if (visible) {
            const Vec2 pen{kLeft, y + kHappeningLine / 2};
            const float freshness = 1 - 0.4f * glm::smoothstep(1.0f, 5.0f, happening.age);
            TextStyle style{
                .size = kBody.size, .color = theme::kText.faded(opacity * freshness), .width = kRight - kLeft - 48};
            canvas.disc(pen + Vec2(4, 0), 3.2f, happening.color.faded(opacity * freshness));
            const float width = drawLabel(canvas, pen + Vec2(15, 0), happening.words, style);
            if (happening.count > 1) {
                style.color = happening.color.faded(opacity * freshness);
                drawLabel(canvas, pen + Vec2(21 + width, 0), formatText("×{}", std::min(happening.count, 99)), style);
            }
        }
        y += kHappeningLine * room;
    }
    return y;
}

float Hud::placeBody(Canvas& canvas, const Prompts& prompts, bool visible) const {
    float y = kHeaderBottom - 2;
    y = m_briefSeconds < kBriefPromptSeconds ? placePrompts(canvas, prompts, y, visible) : y;
    y = placeStatus(canvas, prompts, y, visible);
    return placeHappenings(canvas, y, visible);
}

Rect Hud::bounds(Canvas& canvas, const Prompts& prompts) const {
    const float end = placeBody(canvas, prompts, false);
    return {Vec2(theme::kMargin), {theme::kMargin + kHudWidth, end > kHeaderBottom ? end + 11 : kHeaderBottom + 2}};
}

void Hud::draw(Canvas& canvas, const Prompts& prompts, std::string_view title) const {
    canvas.card(bounds(canvas, prompts));
    const float middle = theme::kMargin + 24;
    const TextStyle hint{.size = kBody.size, .color = theme::kMuted, .align = TextAlign::Right};
    const float hintWidth =
        canvas.richText({kRight, middle - hint.lineHeight() / 2}, "{ui.menu} Menu", prompts, hint).x;
    drawLabel(canvas, {kLeft, middle}, m_brief ? seatName(prompts.player) : std::string(title),
              {.size = 18,
               .weight = FontWeight::Bold,
               .color = m_brief ? kSeatColors[prompts.player] : theme::kText,
               .width = kRight - kLeft - hintWidth - 8});
    placeBody(canvas, prompts, true);
}

} // namespace kke
