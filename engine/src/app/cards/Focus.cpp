#include "app/cards/Focus.h"

#include <algorithm>
#include <ranges>

namespace kke::cards {
namespace {

auto buttonsOf(const Card& card) {
    return card.boxes |
           std::views::filter([](const Box& box) { return box.element->control != 0 && box.element->enabled; });
}

} // namespace

const Box* findButton(const Card& card, int control) {
    for (const Box& box : buttonsOf(card)) {
        if (box.element->control == control) {
            return &box;
        }
    }
    return nullptr;
}

int buttonAt(const Card& card, Vec2 point) {
    for (const Box& box : buttonsOf(card)) {
        if (card.place.contains(point) && card.onScreen(box.place).contains(point)) {
            return box.element->control;
        }
    }
    return 0;
}

int validFocus(const Card& card, int control) {
    auto buttons = buttonsOf(card);
    if (findButton(card, control) != nullptr) {
        return control;
    }
    return buttons.empty() ? 0 : buttons.front().element->control;
}

int nextButton(const Card& card, int control, Vec2 direction) {
    constexpr float kWrapCost = 1e6f;
    const Box* from = findButton(card, control);
    if (from == nullptr) {
        return control;
    }
    float leastCost = kInfinity;
    for (const Box& box : buttonsOf(card)) {
        const Vec2 gaps = glm::max(box.place.min - from->place.max, from->place.min - box.place.max);
        const float along = glm::dot(box.place.center() - from->place.center(), direction);
        const float aside = std::max(direction.x != 0 ? gaps.y : gaps.x, 0.0f);
        const bool abreast = (direction.x != 0 ? gaps.x : gaps.y) < 0;
        const float cost = along + aside / 4 + (along < 0 ? kWrapCost : 0);
        if (!abreast && cost < leastCost) {
            leastCost = cost;
            control = box.element->control;
        }
    }
    return control;
}

} // namespace kke::cards
