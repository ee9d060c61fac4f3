#pragma once

#include <kke/input/InputMap.h>
#include <kke/ui/Page.h>

#include <variant>

namespace kke {

struct HeadingRow {
    bool overBindings = false; ///< It also names the two columns of the BindingRows below.
};

struct TextRow {
    LiveText words;
};

struct ToggleRow {
    Property<bool> value;
};

struct ChoiceRow {
    std::vector<std::string> options;
    Property<int> index;
};

struct SliderRow {
    Property<float> value;
    SliderSettings settings;
};

struct ButtonRow {
    std::function<void()> onPress;
};

struct FieldRow {
    Property<std::string> value;
    FieldSettings settings;
};

struct LinkRow {
    std::unique_ptr<Page> page; ///< Null leads to the Controls page.
};

/// Has a cell for each DeviceClass.
struct BindingRow {
    ActionId action;
    AxisDirection direction = AxisDirection::None;

    [[nodiscard]] BindingSlot slot(int column, int player) const {
        return {action, static_cast<DeviceClass>(column), direction, player};
    }
};

struct PageRow {
    std::string title;
    std::variant<HeadingRow, TextRow, ToggleRow, ChoiceRow, SliderRow, ButtonRow, FieldRow, LinkRow, BindingRow>
        content;

    template <class Row>
    [[nodiscard]] const Row* as() const {
        return std::get_if<Row>(&content);
    }
    [[nodiscard]] bool takesFocus() const { return as<HeadingRow>() == nullptr && as<TextRow>() == nullptr; }
};

} // namespace kke
