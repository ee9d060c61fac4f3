#include "ui/ControlIcon.h"

#include "ui/Shapes.h"

#include <algorithm>
#include <array>

namespace kke {
namespace {

enum class Shape { KeyCap, ArrowKey, Mouse, FaceButton, DirectionPad, Stick, Pill };

constexpr int kRightArrowKey = 79; ///< Then left, down and up.
constexpr int kLeftStickButton = 7;
constexpr int kUpButton = 11; ///< Then down, left and right.
constexpr UiColor kCapEdge{0xb39c80};
constexpr UiColor kPadBody{0x17110d};

Shape shapeOf(const std::optional<ControlSource>& source) {
    if (!source) {
        return Shape::KeyCap;
    }
    const auto within = [&](int first, int count) { return source->code >= first && source->code < first + count; };
    switch (source->kind) {
    case ControlKind::Key:
        return within(kRightArrowKey, 4) ? Shape::ArrowKey : Shape::KeyCap;
    case ControlKind::MouseButton:
        return within(1, 3) ? Shape::Mouse : Shape::KeyCap;
    case ControlKind::MouseWheel:
    case ControlKind::MouseMotion:
        return Shape::Mouse;
    case ControlKind::PadButton:
        if (within(0, 4)) {
            return Shape::FaceButton;
        }
        if (within(kLeftStickButton, 2)) {
            return Shape::Stick;
        }
        return within(kUpButton, 4) ? Shape::DirectionPad : Shape::Pill;
    case ControlKind::PadAxis:
        return within(0, 4) ? Shape::Stick : Shape::Pill;
    default:
        return Shape::Pill;
    }
}

std::string labelOf(const ControlIcon& icon) {
    return icon.source ? controlLabel(*icon.source, icon.family) : "?";
}

TextStyle letterStyle(float height, UiColor color) {
    return {.size = height * 0.56f, .weight = FontWeight::Bold, .color = color, .align = TextAlign::Center};
}

/// The way that half of a stick, the mouse or the wheel points; nothing for a whole one.
Vec2 halfDirection(const ControlSource& source) {
    const auto half = static_cast<float>(source.half);
    if (source.code % 2 == 0) {
        return {half, 0};
    }
    return {0, source.kind == ControlKind::MouseWheel ? -half : half};
}

bool hasArrow(const ControlSource& source) {
    return source.half != 0 && source.kind != ControlKind::MouseButton && source.kind != ControlKind::PadButton;
}

/// Returns the middle of the cap's top.
Vec2 drawCap(Canvas& canvas, const Rect& box, float opacity) {
    const float height = box.size().y;
    const Rect top{box.min, box.max - Vec2(0, height * 0.11f)};
    canvas.fill(box, kCapEdge.faded(opacity), height * 0.24f);
    canvas.fill(top, theme::kPaper.faded(opacity), height * 0.24f);
    return top.center();
}

void drawMouse(Canvas& canvas, Vec2 center, float height, const ControlSource& source, float opacity) {
    constexpr UiColor kLit{0xf08a24};
    const Vec2 half = Vec2(0.36f, 0.5f) * height;
    const Rect body{center - half, center + half};
    const float waist = center.y - height * 0.02f;
    const int button = source.kind == ControlKind::MouseButton ? source.code : 0;
    canvas.fill(body, theme::kPaper.faded(opacity), half.x);
    if (button == 1 || button == 3) {
        canvas.pushClip(
            {{button == 1 ? body.min.x : center.x, body.min.y}, {button == 1 ? center.x : body.max.x, waist}});
        canvas.fill(body, kLit.faded(opacity), half.x);
        canvas.popClip();
    }
    const UiColor ink = theme::kInk.faded(opacity);
    canvas.line(std::array{Vec2(center.x, body.min.y), Vec2(center.x, waist)}, ink, height * 0.05f);
    canvas.line(std::array{Vec2(body.min.x, waist), Vec2(body.max.x, waist)}, ink, height * 0.05f);
    if (button == 2 || source.kind == ControlKind::MouseWheel) {
        drawStroke(canvas, center - Vec2(0, height * 0.3f), center - Vec2(0, height * 0.1f), height * 0.24f,
                   kLit.faded(opacity));
    }
}

void drawPlayStationSymbol(Canvas& canvas, Vec2 center, float height, int button, float opacity) {
    static constexpr std::array<UiColor, 4> kColors{{{0x8fb8ff}, {0xff8484}, {0xf4a3de}, {0x62dcb4}}};
    const UiColor color = kColors[button].faded(opacity);
    const float reach = height * 0.2f;
    const float thickness = height * 0.09f;
    const auto at = [&](float x, float y) { return center + Vec2(x, y) * reach; };
    if (button == 0) {
        canvas.line(std::array{at(-1, -1), at(1, 1)}, color, thickness);
        canvas.line(std::array{at(-1, 1), at(1, -1)}, color, thickness);
    } else if (button == 1) {
        canvas.ring(center, reach * 1.15f, color, thickness);
    } else if (button == 2) {
        canvas.line(std::array{at(0, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1), at(0, -1)}, color, thickness);
    } else {
        canvas.line(std::array{at(0, 0.75f), at(-1.1f, 0.75f), at(0, -1.2f), at(1.1f, 0.75f), at(0, 0.75f)}, color,
                    thickness);
    }
}

void drawFaceButton(Canvas& canvas, Vec2 center, const ControlIcon& icon, float opacity) {
    static constexpr std::array kXboxColors{theme::kGood, theme::kBad, theme::kCool, theme::kAccent};
    const int button = icon.source->code;
    const float radius = icon.height / 2;
    if (icon.family == PadFamily::PlayStation) {
        canvas.disc(center, radius, kPadBody.faded(opacity));
        canvas.ring(center, radius * 0.95f, theme::kMuted.faded(opacity * 0.7f), radius * 0.1f);
        drawPlayStationSymbol(canvas, center, icon.height, button, opacity);
        return;
    }
    canvas.disc(center, radius, (icon.family == PadFamily::Xbox ? kXboxColors[button] : theme::kPaper).faded(opacity));
    drawLabel(canvas, center, labelOf(icon), letterStyle(icon.height, kPadBody.faded(opacity)));
}

void drawDirectionPad(Canvas& canvas, Vec2 center, float height, int button, float opacity) {
    static constexpr std::array kDirections{kUpwards, kDownwards, kLeftwards, kRightwards};
    for (const Vec2 direction : kDirections) {
        const Vec2 along = direction * height;
        const Vec2 across = Vec2(-along.y, along.x) * 0.17f;
        const bool lit = direction == kDirections[button - kUpButton];
        canvas.polygon(std::array{center + along * 0.06f, center + along * 0.23f - across,
                                  center + along * 0.52f - across, center + along * 0.52f + across,
                                  center + along * 0.23f + across},
                       (lit ? theme::kAccent : UiColor{0x8c7d6d}).faded(opacity));
    }
}

void drawStick(Canvas& canvas, Vec2 center, float height, const ControlSource& source, float opacity) {
    const bool click = source.kind == ControlKind::PadButton;
    const bool left = click ? source.code == kLeftStickButton : source.code < 2;
    canvas.disc(center, height / 2, (click ? theme::kPaper : kPadBody).faded(opacity));
    canvas.ring(center, height * 0.46f, theme::kPaper.faded(opacity), height * 0.08f);
    drawLabel(canvas, center, left ? "L" : "R", letterStyle(height, (click ? kPadBody : theme::kPaper).faded(opacity)));
}

} // namespace

float ControlIcon::width(Canvas& canvas) const {
    switch (shapeOf(source)) {
    case Shape::KeyCap:
    case Shape::Pill: {
        const std::string label = labelOf(*this);
        return label.size() == 1 ? height : canvas.measure(label, letterStyle(height, {})).x + height * 0.55f;
    }
    case Shape::Mouse:
    case Shape::Stick:
        return height * (hasArrow(*source) || source->kind == ControlKind::PadButton ? 1.55f : 1);
    default:
        return height;
    }
}

void ControlIcon::draw(Canvas& canvas, Vec2 leftMiddle, float opacity) const {
    static constexpr std::array kArrows{kRightwards, kLeftwards, kDownwards, kUpwards};
    const Rect box = Rect::at(leftMiddle - Vec2(0, height / 2), {width(canvas), height});
    const Vec2 center = leftMiddle + Vec2(height / 2, 0);
    const Vec2 beside = leftMiddle + Vec2(height * 1.32f, 0);
    const UiColor ink = theme::kInk.faded(opacity);
    const UiColor paper = theme::kPaper.faded(opacity);
    const Shape shape = shapeOf(source);
    switch (shape) {
    case Shape::KeyCap:
        drawLabel(canvas, drawCap(canvas, box, opacity), labelOf(*this), letterStyle(height, ink));
        break;
    case Shape::ArrowKey:
        drawArrowhead(canvas, drawCap(canvas, box, opacity), kArrows[source->code - kRightArrowKey], height * 0.22f,
                      ink);
        break;
    case Shape::Mouse:
        drawMouse(canvas, center, height, *source, opacity);
        break;
    case Shape::FaceButton:
        drawFaceButton(canvas, center, *this, opacity);
        break;
    case Shape::DirectionPad:
        drawDirectionPad(canvas, center, height, source->code, opacity);
        break;
    case Shape::Stick:
        drawStick(canvas, center, height, *source, opacity);
        break;
    case Shape::Pill:
        canvas.fill(box, paper, height / 2);
        drawLabel(canvas, box.center(), labelOf(*this), letterStyle(height, ink));
        break;
    }
    if (shape == Shape::Stick && source->kind == ControlKind::PadButton) {
        // An arrow onto a floor: press the stick in.
        const Vec2 floor = beside + Vec2(0, height * 0.22f);
        drawArrowhead(canvas, beside - Vec2(0, height * 0.05f), kDownwards, height * 0.2f, paper);
        canvas.line(std::array{floor - Vec2(height * 0.2f, 0), floor + Vec2(height * 0.2f, 0)}, paper, height * 0.08f);
    } else if ((shape == Shape::Stick || shape == Shape::Mouse) && hasArrow(*source)) {
        drawArrowhead(canvas, beside, halfDirection(*source), height * 0.2f, paper);
    }
}

} // namespace kke
