#pragma once

// Draws the interface into an Overlay. It needs no window and no GPU. See docs/interface.md.
//
//     canvas.begin({1280, 720}, seconds);
//     canvas.card(Rect::at({16, 660}, {180, 44}));
//     canvas.richText({30, 671}, "{bark} Bark", {input});
//     const Overlay overlay = canvas.end();

#include <kke/core/System.h>
#include <kke/input/InputMap.h>
#include <kke/render/Overlay.h>
#include <kke/ui/Theme.h>

#include <memory>
#include <span>
#include <string_view>

namespace kke {

enum class FontWeight { Regular, Medium, SemiBold, Bold };
enum class TextAlign { Left, Center, Right };

struct TextStyle {
    float size = 14; ///< Points. A line is lineHeight() high.
    FontWeight weight = FontWeight::Medium;
    UiColor color = theme::kText;
    TextAlign align = TextAlign::Left; ///< Which part of each line lies at the position's x.
    float width = kInfinity;           ///< Longer lines wrap.
    int maxLines = 0;                  ///< What does not fit ends in an ellipsis; 0 is no limit.

    [[nodiscard]] constexpr float lineHeight() const { return size * 1.5f; }
};

/// Whose controls a prompt shows.
struct Prompts {
    const InputMap& input;
    int player = 0;
};

/// All positions and sizes are in points.
class Canvas {
public:
    /// Fails when one of Inter's four weights is missing or damaged.
    [[nodiscard]] static Result<Canvas> create(const Path& fontDirectory = dataDirectory() / "fonts");

    ~Canvas();
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;

    /// See interfaceScale(). It counts from the next begin().
    void setZoom(float zoom);

    /// Everything is drawn and measured between these two. `seconds` is any steady clock, for animation.
    void begin(Vec2 pictureSize, double seconds);
    [[nodiscard]] Overlay end();

    [[nodiscard]] Vec2 size() const;
    [[nodiscard]] float scale() const; ///< Pixels a point.
    [[nodiscard]] double seconds() const;

    /// The theme's translucent card, with its rim and shadow.
    void card(const Rect& rect, float opacity = 1, UiColor color = theme::kCard);

    void fill(const Rect& rect, UiColor color, float rounding = 0);
    void outline(const Rect& rect, UiColor color, float rounding = 0, float thickness = 1);

    /// A soft edge outside the rectangle; the inside is left alone.
    void shadow(const Rect& rect, UiColor color, float rounding, float spread);

    void disc(Vec2 center, float radius, UiColor color);
    void ring(Vec2 center, float radius, UiColor color, float thickness = 1);
    void line(std::span<const Vec2> points, UiColor color, float thickness = 1);

    /// The outline may be concave, but may not cross itself.
    void polygon(std::span<const Vec2> points, UiColor color);

    /// Stretched to fill `rect`. Pass the same one each frame: each new one is sent to the GPU.
    void image(const Rect& rect, const std::shared_ptr<const Image>& picture, UiColor tint = {});

    /// UTF-8, with the top of its first line at `position`. Returns the size that it took.
    Vec2 text(Vec2 position, std::string_view words, const TextStyle& style = {});
    [[nodiscard]] Vec2 measure(std::string_view words, const TextStyle& style = {});

    /// The same, but "{id}" draws that action's key cap or button, for the device that the player used last.
    /// "{id:2}" is for the second player, and "{id:xbox}" for one of kInputStyleNames. Other braces stay as they are.
    Vec2 richText(Vec2 position, std::string_view words, const Prompts& prompts, const TextStyle& style = {});
    [[nodiscard]] Vec2 measure(std::string_view words, const Prompts& prompts, const TextStyle& style = {});

    /// One line of richText() on a card that fits it. `align` says which part of its top edge lies at `top`.
    void pill(Vec2 top, std::string_view words, const Prompts& prompts, TextAlign align = TextAlign::Left);

    /// Until the matching popClip(), nothing is drawn outside `rect`.
    void pushClip(const Rect& rect);
    void popClip();

    /// Until the matching popView(), `area` is the whole canvas: positions count from its corner, size() is its size,
    /// nothing is drawn outside it, and all is `zoom` times as large.
    void pushView(const Rect& area, float zoom = 1);
    void popView();

private:
    class Backend;

    explicit Canvas(std::unique_ptr<Backend> backend);

    std::unique_ptr<Backend> m_backend;
};

} // namespace kke
