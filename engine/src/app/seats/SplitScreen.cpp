#include <kke/app/SplitScreen.h>

#include <cmath>

namespace kke {
namespace {

constexpr float kHalfZoom = 0.85f;
constexpr float kQuarterZoom = 0.75f;

SeatView partOf(int index, int count, SplitLayout split) {
    if (count == 1) {
        return {};
    }
    if (count == 2) {
        const Vec2 size = split == SplitLayout::Stacked ? Vec2(1, 0.5f) : Vec2(0.5f, 1);
        return {.origin = (1.0f - size) * static_cast<float>(index), .size = size, .zoom = kHalfZoom};
    }
    if (count == 3 && index == 0) {
        return {.size = {1, 0.5f}, .zoom = kQuarterZoom};
    }
    const int quarter = index + kMaxSeats - count;
    return {.origin = Vec2(glm::ivec2(quarter % 2, quarter / 2)) * 0.5f, .size = Vec2(0.5f), .zoom = kQuarterZoom};
}

} // namespace

Camera SeatView::fit(Camera camera) const {
    if (size.x != size.y) {
        const float halfHeight = std::tan(glm::radians(camera.fieldOfView / 2)) * std::cbrt(size.y / size.x);
        camera.fieldOfView = 2 * glm::degrees(std::atan(halfHeight));
    }
    return camera;
}

std::vector<SeatView> splitScreen(Seated seated, SplitLayout split) {
    std::vector<SeatView> parts;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (seated[seat]) {
            parts.push_back(partOf(static_cast<int>(parts.size()), static_cast<int>(seated.count()), split));
            parts.back().seat = seat;
        }
    }
    return parts;
}

} // namespace kke
