#include "gui/Icons.h"

#include <map>

namespace sandbox {
namespace {

/// X and Y by turns, from -8 to 8 with Y down. Three numbers are a ring's middle and radius.
using IconStroke = std::vector<float>;

const std::map<Icon, std::vector<IconStroke>>& drawings() {
    // clang-format off
    static const std::map<Icon, std::vector<IconStroke>> all{
        {Icon::Menu, {{-6, -5, 6, -5}, {-6, 0, 6, 0}, {-6, 5, 6, 5}}},
        {Icon::New, {{-5, -7, 1, -7, 5, -3, 5, 7, -5, 7, -5, -7}, {-2.5f, 1.5f, 2.5f, 1.5f}, {0, -1, 0, 4}}},
        {Icon::Open, {{-7, 6, -7, -6, -2, -6, 0, -4, 5, -4, 5, -1}, {-7, 6, -4, -1, 8, -1, 5, 6, -7, 6}}},
        {Icon::Save, {{-6, -6, 3, -6, 6, -3, 6, 6, -6, 6, -6, -6}, {-3, 6, -3, 1, 3, 1, 3, 6}, {-3, -6, -3, -3, 1, -3}}},
        {Icon::SaveAs, {{-2, 6, -6, 6, -6, -6, 3, -6, 6, -3}, {-3, -6, -3, -3, 1, -3}, {1, 7, 2, 4, 6, 0, 8, 2, 4, 6, 1, 7}}},
        {Icon::Undo, {{-3, -6, -7, -2, -3, 2}, {-7, -2, 3, -2, 5.3f, -1, 6.5f, 2, 5.3f, 5, 3, 6, -1, 6}}},
        {Icon::Redo, {{3, -6, 7, -2, 3, 2}, {7, -2, -3, -2, -5.3f, -1, -6.5f, 2, -5.3f, 5, -3, 6, 1, 6}}},
        {Icon::Move, {{-7, 0, 7, 0}, {0, -7, 0, 7}, {-2, -5, 0, -7, 2, -5}, {-2, 5, 0, 7, 2, 5}, {-5, -2, -7, 0, -5, 2},
                      {5, -2, 7, 0, 5, 2}}},
        {Icon::Turn, {{6, 2, 4, 5, 0, 6.5f, -4, 5, -6.3f, 1.5f, -6, -2.5f, -3, -5.7f, 1.5f, -6.2f, 6, -3},
                      {6, -7, 6, -2.5f, 1.5f, -2.5f}}},
        {Icon::Scale, {{-7, 1, -1, 1, -1, 7, -7, 7, -7, 1}, {0, 0, 7, -7}, {2, -7, 7, -7, 7, -2}, {-7, -2, -7, -7, -2, -7},
                       {2, 7, 7, 7, 7, 2}}},
        {Icon::Place, {{-7, 7, -7, -1, -2, -5, 3, -1, 3, 7, -7, 7}, {-2, 7, -2, 3}, {3, -5, 8, -5}, {5.5f, -7.5f, 5.5f, -2.5f}}},
        {Icon::Sculpt, {{-8, 6, -3, -5, 1, 2, 3.5f, -1.5f, 8, 6, -8, 6}}},
        {Icon::Paint, {{-1, 0, 5.5f, -7, 7, -5.5f, 1.5f, 2.5f, -1, 0},
                       {-2, 1.5f, -4.5f, 2.5f, -5.3f, 5.3f, -7, 7, -2, 6.5f, 0, 3.7f, -2, 1.5f}}},
        {Icon::Snap, {{-6, -6, -6, 1, -4.3f, 5, 0, 7, 4.3f, 5, 6, 1, 6, -6, 2, -6, 2, 1, 0, 3, -2, 1, -2, -6, -6, -6},
                      {-6, -3, -2, -3}, {2, -3, 6, -3}}},
        {Icon::Grid, {{-7, -2.5f, 7, -2.5f}, {-7, 2.5f, 7, 2.5f}, {-2.5f, -7, -2.5f, 7}, {2.5f, -7, 2.5f, 7}}},
        {Icon::Collision, {{-7, -3, 3, -3, 3, 7, -7, 7, -7, -3, -3, -7, 7, -7, 7, 3, 3, 7}, {3, -3, 7, -7}, {-7, 7, 3, -3}}},
        {Icon::Paths, {{-5, 5, 2}, {5, -5, 2}, {-3, 5, 3, 5, 5, 2.5f, 3, 0, -3, 0, -5, -2.5f, -3, -5, 3, -5}}},
        {Icon::Play, {{-4, -6, 6, 0, -4, 6}}},
        {Icon::Search, {{-1, -1, 4.5f}, {2.5f, 2.5f, 6, 6}}},
        {Icon::Down, {{-3.5f, -1.5f, 0, 2, 3.5f, -1.5f}}},
        {Icon::Help, {{0, 0, 7.5f}, {-2.5f, -2, -1.5f, -4, 1.3f, -4, 2.5f, -2, 0, 0.3f, 0, 1.5f}, {0, 4, 0.4f}}},
        {Icon::Copy, {{-2, -2, 7, -2, 7, 7, -2, 7, -2, -2}, {-4.5f, 2, -7, 2, -7, -7, 2, -7, 2, -4.5f}}},
        {Icon::Delete, {{-7, -4, 7, -4}, {-2, -4, -2, -7, 2, -7, 2, -4}, {-5, -4, -4, 7, 4, 7, 5, -4}, {0, -1, 0, 4}}},
        {Icon::Drop, {{-7, 7, 7, 7}, {0, -7, 0, 3}, {-4, -1, 0, 3, 4, -1}}},
        {Icon::Split, {{-7, -5, -2, -5, -2, 5, -7, 5, -7, -5}, {7, -5, 2, -5, 2, 5, 7, 5, 7, -5}}},
        {Icon::Focus, {{0, 0, 2.5f}, {-7, -3, -7, -7, -3, -7}, {7, -3, 7, -7, 3, -7}, {-7, 3, -7, 7, -3, 7}, {7, 3, 7, 7, 3, 7}}},
        {Icon::Object, {{0, -7, 6, -3.5f, 6, 3.5f, 0, 7, -6, 3.5f, -6, -3.5f, 0, -7}, {-6, -3.5f, 0, 0, 6, -3.5f}, {0, 0, 0, 7}}},
        {Icon::Light, {{-2, 4, -2.3f, 2, -4.5f, -1, -4.5f, -4, -2, -6.7f, 2, -6.7f, 4.5f, -4, 4.5f, -1, 2.3f, 2, 2, 4, -2, 4},
                       {-2, 7, 2, 7}}},
        {Icon::Herd, {{0, 3, 3.5f}, {-6, -1.5f, 1.3f}, {-2.3f, -5, 1.3f}, {2.3f, -5, 1.3f}, {6, -1.5f, 1.3f}}},
        {Icon::Water, {{0, -7, 4.3f, -0.5f, 5, 2.5f, 3.5f, 5.7f, 0, 7, -3.5f, 5.7f, -5, 2.5f, -4.3f, -0.5f, 0, -7}}},
        {Icon::Food, {{0, 7, 0, -7}, {-3.5f, -6, 0, -3, 3.5f, -6}, {-4, -2.5f, 0, 0.5f, 4, -2.5f}, {-4, 1, 0, 4, 4, 1}}},
        {Icon::Spawn, {{-4, 7, -4, -7, 6, -3, -4, 1}}},
        {Icon::Tick, {{-4, 0, -1, 3, 4, -3}}},
        {Icon::Up, {{0, 6, 0, -6}, {-5, -1, 0, -6, 5, -1}}},
    };
    // clang-format on
    return all;
}

} // namespace

void drawIcon(kke::Canvas& canvas, Icon icon, Vec2 center, UiColor color, float scale) {
    if (icon == Icon::None) {
        return;
    }
    const float thickness = 1.4f * scale;
    for (const IconStroke& stroke : drawings().at(icon)) {
        std::vector<Vec2> points(stroke.size() / 2);
        for (std::size_t index = 0; index < points.size(); ++index) {
            points[index] = center + Vec2(stroke[2 * index], stroke[2 * index + 1]) * scale;
        }
        if (stroke.size() == 3) {
            canvas.ring(points[0], stroke[2] * scale, color, thickness);
        } else if (icon == Icon::Play) {
            canvas.polygon(points, color);
        } else {
            canvas.line(points, color, thickness);
        }
    }
}

} // namespace sandbox
