#include "ui/Bubble.h"

#include <kke/ui/ThoughtBubbles.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace kke {
namespace {

/// One way to show a thought.
struct Place {
    bool full;
    float side; ///< In the bubble's widths.
    float lift; ///< Points, at a scale of 1.
};

/// Best first.
constexpr auto kPlaces = std::to_array<Place>({
    {true, 0, 0},
    {true, -0.4f, 0},
    {true, 0.4f, 0},
    {false, 0, 0},
    {false, -0.4f, 0},
    {false, 0.4f, 0},
    {false, 0, 27},
    {false, -0.5f, 27},
    {false, 0.5f, 27},
    {false, 0, 54},
    {false, -0.5f, 54},
    {false, 0.5f, 54},
});
constexpr int kNoPlace = kPlaces.size();
constexpr float kTrailHeight = 13;
constexpr float kGlideRate = 14; ///< 1/s

struct Candidate {
    const Thought* thought = nullptr;
    Vec2 anchor{0};
    float scale = 1;
    float opacity = 1;
    float rank = 0;          ///< The lowest chooses first.
    std::optional<int> last; ///< Its place in the last frame.
    int place = kNoPlace;
    Rect rect;
};

Candidate candidateFor(const Thought& thought, float canvasScale, const ThoughtSettings& settings) {
    // In steps, because every size of text costs room in the font atlas.
    const float farness = std::round(
        2 * glm::smoothstep(settings.nearDistance, settings.farDistance / 2 + settings.nearDistance, thought.distance));
    return {.thought = &thought,
            .anchor = thought.pixel / canvasScale,
            .scale = 1 - 0.08f * farness,
            .opacity = 1 - glm::smoothstep(0.75f * settings.farDistance, settings.farDistance, thought.distance),
            .rank = thought.distance};
}

void choosePlace(Canvas& canvas, Candidate& candidate, bool mayBeFull, std::span<const Rect> taken) {
    const Thought& thought = *candidate.thought;
    const Vec2 smallSize = Bubble{thought, candidate.scale, false}.size(canvas);
    const Vec2 fullSize = mayBeFull ? Bubble{thought, candidate.scale, true}.size(canvas) : smallSize;
    for (int i = 0; i < kNoPlace; ++i) {
        const Place& place = kPlaces[i];
        const Vec2 size = place.full ? fullSize : smallSize;
        Vec2 corner = candidate.anchor +
                      Vec2((place.side - 0.5f) * size.x, -size.y - (kTrailHeight + place.lift) * candidate.scale);
        corner.x = std::max(std::min(corner.x, canvas.size().x - size.x - 2), 2.0f);
        const Rect rect = Rect::at(corner, size);
        // A better place than the last must be clearly free, or two neighbours would trade places every frame.
        const Rect claim = rect.grown(candidate.last && i < *candidate.last ? 9 : 2);
        if ((mayBeFull || !place.full) && corner.y >= 0 &&
            std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(claim); })) {
            candidate.place = i;
            candidate.rect = rect;
            return;
        }
    }
}

} // namespace

std::vector<Rect> ThoughtBubbles::draw(Canvas& canvas, std::span<const Thought> thoughts,
                                       std::span<const Rect> keepClear) {
    std::vector<Candidate> candidates;
    for (const Thought& thought : thoughts) {
        Candidate candidate = candidateFor(thought, canvas.scale(), m_settings);
        const auto covers = [&](const Rect& rect) { return rect.contains(candidate.anchor); };
        if (!(candidate.opacity > 0) || !covers({Vec2(0), canvas.size()}) || std::ranges::any_of(keepClear, covers)) {
            continue;
        }
        if (const auto remembered = m_memory.find(thought.id); remembered != m_memory.end()) {
            candidate.last = remembered->second.place;
            // Who was well placed keeps the lead over a neighbour at about the same distance.
            candidate.rank *= 1 + 0.02f * static_cast<float>(*candidate.last);
        }
        candidates.push_back(candidate);
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);

    const auto elapsed =
        static_cast<float>(std::abs(canvas.seconds() - std::exchange(m_lastSeconds, canvas.seconds())));
    std::map<std::uint32_t, Memory> memory;
    std::vector<Rect> taken(keepClear.begin(), keepClear.end());
    for (Candidate& candidate : candidates) {
        const Thought& thought = *candidate.thought;
        choosePlace(canvas, candidate, thought.distance < m_settings.detailDistance, taken);
        Vec2 offset{0, -kTrailHeight};
        if (candidate.place == kNoPlace) {
            drawBubbleDot(canvas, candidate.anchor, thought.accent, candidate.opacity);
        } else {
            taken.push_back(candidate.rect);
            const Vec2 goal = Vec2(candidate.rect.center().x, candidate.rect.max.y) - candidate.anchor;
            const bool glides = candidate.last.value_or(kNoPlace) != kNoPlace;
            offset = glides ? glm::mix(m_memory[thought.id].offset, goal, easeFraction(kGlideRate, elapsed)) : goal;
            candidate.rect = candidate.rect.moved(offset - goal);
            drawBubbleTrail(canvas, candidate.anchor, candidate.rect, candidate.scale, candidate.opacity);
        }
        memory[thought.id] = {candidate.place, offset};
    }
    m_memory = std::move(memory);

    for (const Candidate& candidate : std::views::reverse(candidates)) {
        if (candidate.place != kNoPlace) {
            Bubble{*candidate.thought, candidate.scale, kPlaces[candidate.place].full}.draw(canvas, candidate.rect,
                                                                                            candidate.opacity);
        }
    }
    return {taken.begin() + std::ssize(keepClear), taken.end()};
}

} // namespace kke
