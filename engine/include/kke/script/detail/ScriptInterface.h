#pragma once

// What scripts have put on screen, as plain data. The `ui` module changes it in the tick; `Scripting` draws
// it and works its buttons. Sizes are in points, and any text may hold prompts such as "{jump}".

#include <kke/core/Math.h>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace kke {

/// In reading order.
enum class UiAnchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

/// The theme's colours. `Usual` is whichever suits the element.
enum class UiTone { Usual, Text, Muted, Accent, Good, Bad, Cool };
using UiTint = std::variant<UiTone, Vec3>;

struct UiElement {
    enum class Kind { Text, Heading, Bar, Button, Rule, Space, Row, Column, Card };
    enum class Align { Left, Center, Right };

    Kind kind = Kind::Column;
    std::string id; ///< What the script calls it; may be empty.
    std::string text;
    std::string detail; ///< At the right end of a text or of a bar's caption.
    float value = 0;    ///< 0..1: how full a bar is.
    float size = 0;     ///< Of the letters, or of a space; 0 is the usual.
    UiTint color;
    Align align = Align::Left;
    bool bold = false;
    bool visible = true;
    bool enabled = true;
    int control = 0; ///< Of a button: its number in uiCommand().
    std::vector<UiElement> children;
};

/// A card on the screen, or over a point in the world.
struct UiDocument {
    int id = 0;
    UiAnchor anchor = UiAnchor::TopRight;
    std::optional<Vec3> point; ///< It floats over this, in place of the anchor.
    float range = 30;          ///< m from the camera within which it shows over a point.
    float width = 0;           ///< 0 fits the content.
    std::string title;
    bool visible = true;
    bool modal = false;    ///< While it shows, the controls work its buttons and not the game.
    bool closable = false; ///< Going back sends uiCommand(id).
    UiElement body;
    int player = 0; ///< From 1: it shows in that player's view alone. 0 is for all.
};

/// A banner or a toast.
struct UiMessage {
    int id = 0;
    std::string text;
    std::string detail;
    UiTint color;
    int ticks = 0;  ///< How long it shows.
    int age = 0;    ///< Ticks.
    int player = 0; ///< As for a UiDocument.
};

/// A row of the pause menu. A change sends uiCommand(id, value).
struct UiMenuRow {
    enum class Kind { Button, Toggle, Slider };

    int id = 0;
    Kind kind = Kind::Button;
    std::string text;
    float value = 0; ///< 0 or 1 for a toggle.
    float low = 0;
    float high = 1;
    float step = 0.1f;
};

/// A control that the engine's panel lists.
struct UiPrompt {
    int id = 0;
    std::string action;
    std::string label;
};

/// Each list is in the order of making, and no id is used twice.
struct ScriptInterface {
    std::vector<UiDocument> documents;
    std::optional<UiMessage> banner;
    std::vector<UiMessage> toasts;
    std::vector<UiMenuRow> menuRows;
    std::vector<UiPrompt> prompts;
    bool freeMouse = false; ///< A script wants a pointer to pick with.
};

/// The command that tells the script of a press or a change.
[[nodiscard]] std::string uiCommand(int control, float value = 0);

} // namespace kke
