#include "gui/Form.h"

#include <algorithm>
#include <charconv>
#include <ranges>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/color_space.hpp>

namespace sandbox {
namespace {

constexpr float kTitleWidth = 74;

std::uint32_t packedSrgb(kke::Vec3 srgb) {
    const glm::uvec3 bytes(glm::round(glm::clamp(srgb, 0.0f, 1.0f) * 255.0f));
    return bytes.r << 16 | bytes.g << 8 | bytes.b;
}

/// Each of the three is 0..1.
std::uint32_t packedShade(kke::Vec3 shade) {
    return packedSrgb(glm::rgbColor(shade * kke::Vec3(359.9f, 1, 1)));
}

kke::Vec3 shadeOf(std::uint32_t rgb) {
    const kke::Vec3 shade = glm::hsvColor(kke::Vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.0f);
    return {std::isfinite(shade.x) ? shade.x / 360 : 0, shade.y, shade.z};
}

std::optional<std::uint32_t> parseHex(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t rgb = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), rgb, 16);
    return text.size() == 6 && parsed.ptr == text.data() + text.size() ? std::optional(rgb) : std::nullopt;
}

} // namespace

Form::Form(Gui& gui, std::string id, const Rect& view, FormMemory& memory)
    : m_gui(gui),
      m_id(std::move(id)),
      m_memory(memory),
      m_rest(memory.scroll.begin(gui, m_id, view, memory.height)),
      m_top(m_rest.min.y) {}

Form::~Form() {
    m_memory.height = m_rest.min.y - m_top;
    m_gui.popClip();
}

Rect Form::row(std::string_view title) {
    Rect rect = cutTop(m_rest, style::kRow);
    label(m_gui, cutLeft(rect, kTitleWidth, 0), std::string(title), {kke::theme::kMuted});
    return rect;
}

bool Form::noted(std::string_view title, bool changed) {
    if (changed) {
        m_changedRow = title;
    }
    return changed;
}

void Form::heading(std::string title) {
    m_rest.min.y += m_rest.min.y > m_top ? 6 : 0;
    label(m_gui, cutTop(m_rest, 18, 2), std::move(title),
          {.color = kke::theme::kAccent, .weight = kke::FontWeight::SemiBold, .size = 11});
}

void Form::note(std::string text, int lines, UiColor color) {
    paragraph(m_gui, cutTop(m_rest, 18.5f * static_cast<float>(lines)), std::move(text), color);
}

bool Form::action(Look look) {
    const std::string title = look.label;
    return noted(title, button(m_gui, idOf(title), cutTop(m_rest, style::kRow), std::move(look)));
}

bool Form::toggle(std::string title, bool& value, std::string tip) {
    const Look look{.label = std::move(title), .tip = std::move(tip)};
    return noted(look.label, checkbox(m_gui, idOf(look.label), cutTop(m_rest, style::kRow), look, value));
}

bool Form::text(std::string_view title, std::string& value, const TextLook& look) {
    return noted(title, textField(m_gui, idOf(title), row(title), value, look).changed);
}

bool Form::words(std::string_view title, std::vector<std::string>& value, const TextLook& look) {
    std::string line = kke::joinWords(std::vector<std::string_view>(value.begin(), value.end()));
    if (!text(title, line, look)) {
        return false;
    }
    value.clear();
    for (const auto piece : std::views::split(line, ',')) {
        std::string word(piece.begin(), piece.end());
        word.erase(word.find_last_not_of(' ') + 1);
        word.erase(0, word.find_first_not_of(' '));
        if (!word.empty() && !std::ranges::contains(value, word)) {
            value.push_back(std::move(word));
        }
    }
    return true;
}

bool Form::combo(std::string_view title, std::string& value, const std::function<std::vector<std::string>()>& options,
                 const TextLook& look) {
    return noted(title, comboField(m_gui, idOf(title), row(title), value, options, look));
}

bool Form::choice(std::string_view title, const std::vector<std::string>& options, std::size_t& index) {
    return noted(title, dropdown(m_gui, idOf(title), row(title), options, index));
}

bool Form::color(std::string_view title, kke::Vec3& value) {
    const std::string id = idOf(title);
    const std::uint32_t before = packedSrgb(kke::srgbFromLinear(value));
    Rect rect = row(title);
    const Rect swatch = cutLeft(rect, 64);
    if (m_gui.touch(id + ".swatch", swatch, "Show or hide its sliders").clicked) {
        m_memory.openColor = m_memory.openColor == id ? "" : id;
    }
    std::string hex = kke::formatText("#{:06x}", before);
    std::uint32_t after = textField(m_gui, id, rect, hex).changed ? parseHex(hex).value_or(before) : before;
    if (m_memory.openColor == id) {
        m_memory.shade = packedShade(m_memory.shade) == after ? m_memory.shade : shadeOf(after);
        for (int channel = 0; channel < 3; ++channel) {
            after = shadeSlider(title, channel) ? packedShade(m_memory.shade) : after;
        }
    }
    m_gui.draw([=](kke::Canvas& canvas) { canvas.fill(swatch, {after}, style::kRounding); });
    if (after != before) {
        value = glm::round(kke::colorFromHex(after) * 1e5f) / 1e5f;
    }
    return noted(title, after != before);
}

bool Form::shadeSlider(std::string_view title, int channel) {
    Rect rect = cutTop(m_rest, 14);
    rect.min.x += kTitleWidth;
    const Touch touch = m_gui.touch(idOf(title) + '.' + "hsv"[channel], rect);
    if (touch.pressed || touch.dragged) {
        m_memory.shade[channel] = glm::clamp((m_gui.input().pointer.x - rect.min.x) / rect.size().x, 0.0f, 1.0f);
    }
    m_gui.draw([rect, channel, shade = m_memory.shade](kke::Canvas& canvas) {
        constexpr int kBands = 48;
        kke::Vec3 band = channel == 0 ? kke::Vec3(0, 0.8f, 1) : shade;
        for (int index = 0; index < kBands; ++index) {
            band[channel] = static_cast<float>(index) / (kBands - 1);
            canvas.fill(columnOf(rect.grown(-2), index, kBands, 0), {packedShade(band)});
        }
        const Vec2 knob{glm::mix(rect.min.x + 6, rect.max.x - 6, shade[channel]), rect.center().y};
        canvas.disc(knob, 7, kke::theme::kPaper);
        canvas.disc(knob, 5, {packedShade(shade)});
    });
    return touch.pressed || touch.dragged;
}

} // namespace sandbox
