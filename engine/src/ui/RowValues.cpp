#include "ui/RowValues.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

template <class T>
bool change(const Property<T>& property, T value) {
    if (property.get() == value) {
        return false;
    }
    // Through a copy, because a setter may add rows to the page and so move the original.
    std::invoke(std::function<void(T)>{property.set}, value);
    return true;
}

bool setSteps(const SliderRow& slider, float steps) {
    const SliderSettings& range = slider.settings;
    return change(slider.value, std::clamp(range.low + std::round(steps) * range.step, range.low, range.high));
}

} // namespace

bool stepRow(const PageRow& row, int direction) {
    if (const auto* toggle = row.as<ToggleRow>()) {
        return change(toggle->value, direction > 0);
    }
    if (const auto* choice = row.as<ChoiceRow>()) {
        const auto count = static_cast<int>(choice->options.size());
        return change(choice->index, (chosenIndex(*choice) + direction + count) % count);
    }
    if (const auto* slider = row.as<SliderRow>()) {
        const SliderSettings& range = slider->settings;
        const float steps = sliderFraction(*slider) * (range.high - range.low) / range.step;
        return setSteps(*slider, steps + static_cast<float>(direction));
    }
    return false;
}

bool setSlider(const SliderRow& slider, float fraction) {
    const SliderSettings& range = slider.settings;
    return setSteps(slider, fraction * (range.high - range.low) / range.step);
}

float sliderFraction(const SliderRow& slider) {
    const float fraction = (slider.value.get() - slider.settings.low) / (slider.settings.high - slider.settings.low);
    return fraction > 0 ? std::min(fraction, 1.0f) : 0;
}

std::string sliderText(const SliderRow& slider) {
    const SliderSettings& range = slider.settings;
    const float value = slider.value.get();
    if (range.format) {
        return range.format(value);
    }
    if (range.low == 0 && range.high == 1) {
        return formatText("{:.0f}%", value * 100);
    }
    int decimals = 0;
    float step = range.step;
    while (decimals < 4 && std::abs(step - std::round(step)) > 1e-3f * step) {
        step *= 10;
        ++decimals;
    }
    return formatText("{:.{}f}", value, decimals);
}

int chosenIndex(const ChoiceRow& choice) {
    return std::clamp(choice.index.get(), 0, static_cast<int>(choice.options.size()) - 1);
}

} // namespace kke
