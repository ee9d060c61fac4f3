#include "render/ground/GroundChanges.h"

#include "render/ground/GroundMap.h"

#include <algorithm>
#include <iterator>
#include <span>

namespace kke {
namespace {

/// What is left of two lists without the start and the end that they share, but for `kept` items of each.
template <class T>
std::array<std::span<const T>, 2> differingParts(const std::vector<T>& a, const std::vector<T>& b,
                                                 std::size_t kept = 0) {
    const std::size_t shorter = std::min(a.size(), b.size());
    std::size_t head = std::ranges::mismatch(a, b).in1 - a.begin();
    std::size_t tail = 0;
    while (head + tail < shorter && a[a.size() - 1 - tail] == b[b.size() - 1 - tail]) {
        ++tail;
    }
    head -= std::min(head, kept);
    tail -= std::min(tail, kept);
    return {std::span(a).subspan(head, a.size() - head - tail), std::span(b).subspan(head, b.size() - head - tail)};
}

void addLine(std::vector<Bounds>& areas, std::span<const Vec2> line, float width) {
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        areas.push_back(areaOfStroke(line.subspan(i, 2), width));
    }
}

void addStrokes(std::vector<Bounds>& areas, const Ground& before, const Ground& after) {
    const auto [gone, come] = differingParts(before.paint, after.paint);
    if (gone.size() == 1 && come.size() == 1 && gone[0].kind == come[0].kind && gone[0].width == come[0].width) {
        const std::vector<Vec2> oldLine = strokeLine(gone[0]);
        const std::vector<Vec2> newLine = strokeLine(come[0]);
        for (const auto part : differingParts(oldLine, newLine, 1)) {
            addLine(areas, part, come[0].width);
        }
        return;
    }
    for (const auto strokes : {gone, come}) {
        for (const GroundPaint& stroke : strokes) {
            addLine(areas, strokeLine(stroke), stroke.width);
        }
    }
}

using Outline = std::span<const Vec2>;
using Branches = std::vector<const FootprintTree*>;

/// Adds the footprints of each side's branches that the other side does not share.
void addUnshared(std::array<Branches, 2> level, std::array<std::vector<Outline>, 2>& outlines) {
    while (!level[0].empty() || !level[1].empty()) {
        std::ranges::for_each(level, std::ranges::sort);
        std::array<Branches, 2> next;
        for (std::size_t side = 0; side < 2; ++side) {
            Branches own;
            std::ranges::set_difference(level[side], level[1 - side], std::back_inserter(own));
            for (const FootprintTree* tree : own) {
                outlines[side].insert(outlines[side].end(), tree->footprints.begin(), tree->footprints.end());
                std::ranges::transform(tree->branches, std::back_inserter(next[side]),
                                       [](const auto& branch) { return branch.get(); });
            }
        }
        level = std::move(next);
    }
}

/// Their order makes no difference to the picture.
void addFootprints(std::vector<Bounds>& areas, const GroundLook& before, const GroundLook& after) {
    const auto precedes = [](Outline a, Outline b) {
        return std::ranges::lexicographical_compare(
            a, b, {}, [](Vec2 point) { return std::pair(point.x, point.y); },
            [](Vec2 point) { return std::pair(point.x, point.y); });
    };
    const auto [gone, come] = differingParts(before.footprints, after.footprints);
    std::array outlines{std::vector<Outline>(gone.begin(), gone.end()), std::vector<Outline>(come.begin(), come.end())};
    addUnshared({Branches{&before.shared}, Branches{&after.shared}}, outlines);
    for (std::vector<Outline>& side : outlines) {
        std::ranges::stable_sort(side, precedes);
    }
    std::vector<Outline> changed;
    std::ranges::set_symmetric_difference(outlines[0], outlines[1], std::back_inserter(changed), precedes);
    std::ranges::transform(changed, std::back_inserter(areas), areaOfFootprint);
}

} // namespace

GroundChanges::GroundChanges(const GroundLook& before, const GroundLook& after) {
    addStrokes(paint, before.ground, after.ground);
    addFootprints(paint, before, after);

    const GroundHeights& old = before.ground.heights;
    const GroundHeights& now = after.ground.heights;
    if (old.spacing() != now.spacing() || before.heightsOrigin != after.heightsOrigin) {
        heights.push_back({Vec3(-kInfinity), Vec3(kInfinity)});
        return;
    }
    for (const Bounds& moved : now.differencesFrom(old)) {
        heights.push_back({moved.min + atHeight(after.heightsOrigin), moved.max + atHeight(after.heightsOrigin)});
    }
}

bool touchesAny(const Bounds& area, float margin, std::span<const Bounds> changes) {
    return std::ranges::any_of(changes, [&](const Bounds& change) {
        return glm::all(glm::lessThanEqual(onGround(area.min) - margin, onGround(change.max))) &&
               glm::all(glm::lessThanEqual(onGround(change.min), onGround(area.max) + margin));
    });
}

} // namespace kke
