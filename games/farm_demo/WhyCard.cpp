#include "WhyCard.h"

#include "SenseMarks.h"

#include <kke/ui/Bar.h>

#include <algorithm>

namespace farm {
namespace {

using kke::Canvas;
using kke::FontWeight;
using kke::formatText;
using kke::Rect;
using kke::TextAlign;
using kke::Vec2;
using Option = kke::Explanation::Option;
namespace theme = kke::theme;

constexpr float kWidth = 300;
constexpr float kPadding = 14;
constexpr float kInner = kWidth - 2 * kPadding;
constexpr float kHeader = 54;
constexpr float kOptionRow = 29;
constexpr float kKnownRow = 19;
constexpr float kHeading = 24;
constexpr float kLegend = 40;
constexpr float kFullScore = 2; ///< A bar is full at this, or at the best score if that is higher.
constexpr std::array<std::string_view, 6> kAttitudeWords{"ignored", "friend", "curious", "feared", "foe", "prey"};

std::string labelOf(const kke::AiWorld& ai, kke::AgentId id) {
    const auto view = ai.view(id);
    return view ? ai.species(view->species)->label : "A noise";
}

/// Orders that it has not been given are left out, and so are the lowest scores if there is no room for all.
std::vector<const Option*> rowsOf(const kke::Explanation& why, std::size_t room) {
    std::vector<const Option*> rows;
    for (const Option& option : why.options) {
        if (option.score > 0 || !option.name.starts_with("order_")) {
            rows.push_back(&option);
        }
    }
    while (rows.size() > room) {
        rows.erase(std::ranges::min_element(rows, {}, [](const Option* option) {
            return std::pair(option->state == Option::State::Running, option->score);
        }));
    }
    return rows;
}

std::string reasonsOf(const Option& option) {
    std::string words;
    for (const kke::Explanation::Reason& reason : option.reasons) {
        words += formatText("{}{} {:.2f}", words.empty() ? "" : ", ", reason.input, reason.value);
    }
    return option.state == Option::State::CoolingDown ? "not again yet; " + words : words;
}

/// An animal sticks to an action for a while after another has come to score more.
bool isOutbid(const kke::Explanation& why) {
    const auto running = std::ranges::find(why.options, Option::State::Running, &Option::state);
    return running != why.options.end() && std::ranges::any_of(why.options, [&](const Option& other) {
               return other.state == Option::State::Ready && other.score > running->score;
           });
}

void drawOption(Canvas& canvas, Vec2 at, const Option& option, float full) {
    const bool running = option.state == Option::State::Running;
    const float opacity = running || option.state == Option::State::Ready ? 1 : 0.55f;
    const kke::UiColor color = (running ? theme::kAccent : theme::kText).faded(opacity);
    const FontWeight weight = running ? FontWeight::Bold : FontWeight::Medium;
    if (running) {
        canvas.fill(Rect::at(at - Vec2(7, 0), {kInner + 14, kOptionRow}), theme::kAccent.faded(0.16f), 7);
    }
    canvas.text(at + Vec2(0, 4), option.name,
                {.size = 13, .weight = weight, .color = color, .width = 80, .maxLines = 1});
    kke::drawBar(canvas, Rect::at(at + Vec2(84, 5), {kInner - 84 - 38, 7}), option.score / full,
                 running ? theme::kAccent : theme::kCool.faded(opacity));
    canvas.text(at + Vec2(kInner, -1), formatText("{:.2f}", option.score),
                {.size = 12, .weight = weight, .color = color, .align = TextAlign::Right});
    canvas.text(at + Vec2(84, 12), reasonsOf(option),
                {.size = 10.5f, .color = theme::kMuted.faded(opacity), .width = kInner - 84, .maxLines = 1});
}

void drawKnown(Canvas& canvas, Vec2 at, const kke::AiWorld& ai, const kke::Explanation::Known& known) {
    const kke::UiColor color = colorOf(known.attitude);
    const std::string when = known.secondsAgo < 1 ? "" : formatText(", {:.0f} s ago", known.secondsAgo);
    canvas.text(
        at,
        formatText("{}: {}{}", labelOf(ai, known.who), kAttitudeWords[static_cast<std::size_t>(known.attitude)], when),
        {.size = 12, .width = kInner - 104, .maxLines = 1});
    kke::drawBar(canvas, Rect::at(at + Vec2(kInner - 100, 6), {62, 7}), known.awareness,
                 color.faded(known.spotted ? 1 : 0.6f));
    canvas.text(at + Vec2(kInner, 0), formatText("{:.0f}%", known.awareness * 100),
                {.size = 12, .align = TextAlign::Right});
}

void drawLegend(Canvas& canvas, Vec2 at, const kke::Explanation& why) {
    float length = 0;
    for (std::size_t corner = 1; corner < why.path.size(); ++corner) {
        length += glm::distance(why.path[corner - 1], why.path[corner]);
    }
    const std::string path =
        why.path.empty() ? "No path" : formatText("Path {:.0f} m{}", length, why.fallsShort ? ", cut off" : "");
    const std::array<std::pair<kke::UiColor, std::string>, 4> keys{
        {{kSightColor, formatText("Sight {:.0f} m, {:.0f}°", why.sightRange, why.fov)},
         {kHearingColor, formatText("Hearing {:.0f} m", why.hearingRange)},
         {kSmellColor, formatText("Smell {:.0f} m", why.smellRange)},
         {why.fallsShort ? theme::kBad : kPathColor, path}}};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Vec2 corner = at + Vec2(index % 2 == 0 ? 0 : kInner / 2 + 6, index < 2 ? 0 : kKnownRow);
        canvas.disc(corner + Vec2(5, 9), 4.5f, keys[index].first);
        canvas.text(corner + Vec2(16, 0), keys[index].second, {.size = 12});
    }
}

} // namespace

Rect drawWhyCard(Canvas& canvas, const kke::AiWorld& ai, kke::AgentId id, const kke::Explanation& why,
                 const kke::Prompts& prompts) {
    const float knownHeight = kKnownRow * static_cast<float>(std::max<std::size_t>(why.known.size(), 1));
    const float fixed = kHeader + 2 * kHeading + knownHeight + kLegend + kPadding;
    const float room = std::max((canvas.size().y - 2 * theme::kMargin - fixed) / kOptionRow, 1.0f);
    const std::vector<const Option*> rows = rowsOf(why, static_cast<std::size_t>(room));
    const Rect card = Rect::at({canvas.size().x - theme::kMargin - kWidth, theme::kMargin},
                               {kWidth, fixed + kOptionRow * static_cast<float>(rows.size())});
    canvas.card(card);

    Vec2 at = card.min + Vec2(kPadding, 0);
    canvas.text(at + Vec2(0, 8), formatText("{} {}", labelOf(ai, id), id.value),
                {.size = 17, .weight = FontWeight::Bold, .width = kInner - 80, .maxLines = 1});
    canvas.richText(at + Vec2(kInner, 12), "{farm.why.close} Close", prompts,
                    {.size = 12, .color = theme::kMuted, .align = TextAlign::Right});
    canvas.text(at + Vec2(0, 32), isOutbid(why) ? "It finishes what it began, for now" : "What it wants most, and why",
                {.size = 12, .color = theme::kMuted});
    at.y += kHeader;

    float full = kFullScore;
    for (const Option* option : rows) {
        full = std::max(full, option->score);
    }
    for (const Option* option : rows) {
        drawOption(canvas, at, *option, full);
        at.y += kOptionRow;
    }

    const auto heading = [&](std::string_view words) {
        canvas.fill(Rect::at(at + Vec2(0, 4), {kInner, 1}), theme::kText.faded(0.15f));
        canvas.text(at + Vec2(0, 7), words, {.size = 11, .weight = FontWeight::SemiBold, .color = theme::kMuted});
        at.y += kHeading;
    };
    heading("What it knows of, and how surely");
    if (why.known.empty()) {
        canvas.text(at, "Nothing that matters to it", {.size = 12, .color = theme::kMuted.faded(0.7f)});
    }
    for (std::size_t index = 0; index < why.known.size(); ++index) {
        drawKnown(canvas, at + Vec2(0, kKnownRow * static_cast<float>(index)), ai, why.known[index]);
    }
    at.y += knownHeight;
    heading("On the ground");
    drawLegend(canvas, at, why);
    return card;
}

} // namespace farm
