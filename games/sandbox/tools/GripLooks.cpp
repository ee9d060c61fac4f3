#include "tools/Grips.h"
#include "tools/Marks.h"

namespace sandbox::tools {
namespace {

constexpr kke::UiColor kLit{0xfff3b8};

/// The way that a grip points on the screen, and the way across that.
std::pair<Vec2, Vec2> bearingOf(const Grip& grip) {
    const Vec2 line = grip.shape.back() - grip.shape.front();
    const Vec2 along = glm::length(line) > 0.001f ? glm::normalize(line) : Vec2(1, 0);
    return {along, {-along.y, along.x}};
}

void paintArrow(kke::Canvas& canvas, const Grip& grip, kke::UiColor color, float size) {
    const auto [along, across] = bearingOf(grip);
    const Vec2 tip = grip.shape.back() + along * 4.0f;
    const Vec2 neck = tip - along * 16.0f * size;
    const auto head = [&](float rim) {
        const Vec2 wing = across * (7 * size + rim * 1.5f);
        const Vec2 back = neck - along * (2 + rim);
        return std::array{tip + along * rim * 2.5f, back + wing, neck - along * rim, back - wing};
    };
    canvas.polygon(head(1.2f), kRim);
    paintLine(canvas, std::array{grip.shape.front(), neck}, color, 3 * size);
    canvas.polygon(head(0), color);
}

void paintBlock(kke::Canvas& canvas, Vec2 center, float half, kke::UiColor color) {
    const kke::Rect block = kke::Rect{center, center}.grown(half);
    canvas.fill(block.grown(1.25f), kRim, 4);
    canvas.fill(block, color, 3);
}

void paintEnd(kke::Canvas& canvas, const Grip& grip, kke::UiColor color, float size) {
    const auto [along, across] = bearingOf(grip);
    const Vec2 center = grip.shape.back();
    paintDot(canvas, center, 9 * size, color);
    const Vec2 back = center - along * 1.8f;
    canvas.line(std::array{back + across * 4.2f, center + along * 2.8f, back - across * 4.2f}, kke::theme::kInk, 2);
}

} // namespace

void paintGrip(kke::Canvas& canvas, const Grip& grip, bool lit) {
    const kke::UiColor color = lit ? kLit : kAxisColors.at(grip.id.axis);
    const kke::UiColor plain = lit ? kLit : kke::theme::kAccent;
    const float size = lit ? 1.2f : 1;
    switch (grip.id.kind) {
    case GripKind::Arrow:
        paintArrow(canvas, grip, color, size);
        break;
    case GripKind::Pad: {
        std::vector<Vec2> outline = grip.shape;
        outline.push_back(outline.front());
        canvas.polygon(grip.shape, plain.faded(lit ? 0.8f : 0.45f));
        paintLine(canvas, outline, plain, 1.5f);
        break;
    }
    case GripKind::Ring:
        paintLine(canvas, grip.shape, plain, 3.5f * size);
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            paintDot(canvas, grip.shape[quarter * (grip.shape.size() / 4)], 5 * size, plain);
        }
        break;
    case GripKind::Stretch:
        paintLine(canvas, grip.shape, color, 3 * size);
        paintBlock(canvas, grip.shape.back(), 6 * size, color);
        break;
    case GripKind::Grow:
        paintBlock(canvas, grip.shape.back(), 8 * size, plain);
        break;
    case GripKind::Start:
    case GripKind::End:
        paintEnd(canvas, grip, plain, size);
        break;
    }
}

} // namespace sandbox::tools
