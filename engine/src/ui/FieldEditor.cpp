#include "ui/FieldEditor.h"

#include "ui/MenuLayout.h"
#include "ui/Shapes.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using KeyRows = std::array<std::string_view, 4>;

constexpr KeyRows kKeys{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-_"};
constexpr KeyRows kShiftedKeys{"!@#$%&*+=?", "QWERTYUIOP", "ASDFGHJKL/", "ZXCVBNM,;'"};
constexpr char kCancel = '\x1b';
constexpr char kClear = '\x7f';

constexpr float kFieldLeft = theme::kMargin + kCardPadding;
constexpr float kEditorWidth = 368;
constexpr float kKeyHeight = 33;
constexpr float kEditorFooter = 42;
constexpr Rect kBox{{kFieldLeft, theme::kMargin + 50}, {kFieldLeft + kEditorWidth, theme::kMargin + 88}};

bool continuesLetter(char byte) {
    return (byte & 0xc0) == 0x80;
}

} // namespace

std::string shownText(std::string_view text, const FieldSettings& settings) {
    std::string dots;
    for (const char byte : text) {
        dots += continuesLetter(byte) ? "" : "•";
    }
    return settings.secret ? dots : std::string(text);
}

FieldEditor::FieldEditor(std::string title, FieldRow field)
    : m_title(std::move(title)), m_field(std::move(field)), m_text(m_field.value.get()) {}

void FieldEditor::type(std::string_view letters) {
    while (!letters.empty() && m_stage == Stage::Typing) {
        const auto size = std::find_if_not(letters.begin() + 1, letters.end(), continuesLetter) - letters.begin();
        const std::string_view letter = letters.substr(0, size);
        const char first = letter.front();
        letters.remove_prefix(size);
        const bool allowed =
            m_field.settings.digits ? first >= '0' && first <= '9' : static_cast<unsigned char>(first) >= ' ';
        if (first == '\n' || first == kCancel) {
            m_stage = first == '\n' ? Stage::Done : Stage::Cancelled;
        } else if (first == '\b') {
            const auto last = std::find_if_not(m_text.rbegin(), m_text.rend(), continuesLetter);
            m_text.resize(std::max<std::ptrdiff_t>(m_text.rend() - last - 1, 0));
        } else if (first == kClear) {
            m_text.clear();
        } else if (allowed && std::ssize(m_text) + size <= m_field.settings.maxBytes) {
            m_text += letter;
        }
    }
}

std::vector<FieldEditor::Key> FieldEditor::keys() const {
    std::vector<Key> all;
    const auto addRow = [&all](std::vector<Key> row) {
        const int number = all.empty() ? 0 : all.back().row + 1;
        const Vec2 size{kEditorWidth / static_cast<float>(row.size()), kKeyHeight};
        Vec2 corner{kFieldLeft, kBox.max.y + 8 + kKeyHeight * static_cast<float>(number)};
        for (Key& key : row) {
            all.push_back({std::move(key.label), key.letter, number, Rect::at(corner, size)});
            corner.x += size.x;
        }
    };
    const bool digits = m_field.settings.digits;
    for (const std::string_view letters :
         std::span(m_shifted ? kShiftedKeys : kKeys).first(digits ? 1 : kKeys.size())) {
        std::vector<Key> row;
        for (const char letter : letters) {
            row.push_back({std::string(1, letter), letter});
        }
        addRow(std::move(row));
    }
    addRow(digits ? std::vector<Key>{{"Delete", '\b'}, {"Done", '\n'}}
                  : std::vector<Key>{{"Shift"}, {"Space", ' '}, {"Delete", '\b'}, {"Done", '\n'}});
    return all;
}

/// Both ways wrap round.
int FieldEditor::neighbour(int down, int right) const {
    const std::vector<Key> all = keys();
    const Key& from = all[m_focus];
    const int rows = all.back().row + 1;
    const int row = (from.row + down + rows) % rows;
    const float along = from.place.center().x - 1 + static_cast<float>(right) * from.place.size().x - kFieldLeft;
    const float x = kFieldLeft + std::fmod(along + kEditorWidth, kEditorWidth);
    const auto found = std::ranges::find_if(all, [&](const Key& key) { return key.row == row && x < key.place.max.x; });
    return found == all.end() ? m_focus : static_cast<int>(found - all.begin());
}

void FieldEditor::tick(const MenuCommands& commands, bool& moved, bool& activated) {
    const std::vector<Key> all = keys();
    const auto pointed =
        std::ranges::find_if(all, [&](const Key& key) { return key.place.contains(commands.pointer); });
    const bool points = pointed != all.end() && (commands.pointerMoved || commands.click);
    const int focus = points ? static_cast<int>(pointed - all.begin()) : neighbour(commands.down, commands.right);
    moved = std::exchange(m_focus, focus) != focus;

    const bool pressed = commands.accept || (points && commands.click);
    activated = pressed || commands.page != 0;
    if ((pressed && all[m_focus].letter == 0) || (commands.page > 0 && !m_field.settings.digits)) {
        m_shifted = !m_shifted;
    } else if (pressed) {
        type({&all[m_focus].letter, 1});
    } else if (commands.page < 0) {
        type("\b");
    } else if (commands.back || commands.toggle) {
        type("\n");
    }
}

Rect FieldEditor::bounds() const {
    return {Vec2(theme::kMargin),
            {kFieldLeft + kEditorWidth + kCardPadding, keys().back().place.max.y + 8 + kEditorFooter}};
}

/// Of a long text it is the end that shows.
void FieldEditor::drawText(Canvas& canvas) const {
    const TextStyle style{.size = 16};
    const std::string shown = shownText(m_text, m_field.settings);
    const float width = canvas.measure(shown, style).x;
    const Vec2 end{std::min(kBox.min.x + kRowPadding + width, kBox.max.x - kRowPadding), kBox.center().y};
    canvas.fill(kBox, theme::kInk.faded(0.6f), 9);
    canvas.outline(kBox, theme::kAccent, 9, 1.5f);
    canvas.pushClip(kBox.grown(-4));
    canvas.text(end - Vec2(width, style.lineHeight() / 2), shown, style);
    canvas.popClip();
    if (std::fmod(canvas.seconds(), 1) < 0.7) {
        canvas.fill({end + Vec2(1, -10), end + Vec2(3, 10)}, theme::kAccent);
    }
}

void FieldEditor::draw(Canvas& canvas, const Prompts& prompts) const {
    const Rect card = bounds();
    canvas.card(card, 1, {theme::kCard.rgb, 0.93f});
    drawLabel(canvas, {kFieldLeft + 6, card.min.y + 27}, m_title,
              {.size = 20, .weight = FontWeight::Bold, .width = kEditorWidth});
    drawText(canvas);
    const std::vector<Key> all = keys();
    for (int i = 0; i < std::ssize(all); ++i) {
        const bool lit = all[i].letter == 0 && m_shifted;
        canvas.fill(all[i].place.grown(-2), i == m_focus ? theme::kAccent : theme::kText.faded(lit ? 0.3f : 0.1f), 7);
        drawLabel(canvas, all[i].place.center(), all[i].label,
                  {.size = 15, .color = i == m_focus ? theme::kInk : theme::kText, .align = TextAlign::Center});
    }
    const TextStyle style{.size = 13, .color = theme::kMuted, .width = kEditorWidth, .maxLines = 1};
    const bool onPad = prompts.input.lastDevice(prompts.player) == DeviceClass::Pad;
    drawRule(canvas, card.min.x + 1, card.max.x - 1, card.max.y - kEditorFooter);
    canvas.richText({kFieldLeft + 6, card.max.y - (kEditorFooter + style.lineHeight()) / 2},
                    onPad ? "{ui.accept} Type    {ui.prev} Delete    {ui.next} Shift    {ui.back} Done"
                          : "Enter keeps it, Esc cancels, Del clears, Ctrl+V pastes",
                    prompts, style);
}

} // namespace kke
