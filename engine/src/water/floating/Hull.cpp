#include "water/floating/Hull.h"

#include <kke/core/Geometry.h>

#include <algorithm>

namespace kke::floating {
namespace {

constexpr float kPanel = 5; ///< m
constexpr float kMostPanels = 8;

Sounding atSurface(const Sounding& wet, const Sounding& dry) {
    const float share = wet.depth / (wet.depth - dry.depth);
    return {glm::mix(wet.arm, dry.arm, share), 0, glm::mix(wet.rise, dry.rise, share)};
}

/// Over a triangle, the product of two linear functions sums to area / 12 times the products at its three corners
/// plus the product of their sums. The area is that seen from below, so a deck takes away what a bottom adds.
void addWet(Displacement& sum, const Sounding& a, const Sounding& b, const Sounding& c) {
    const float weight = cross(b.arm - a.arm, c.arm - a.arm) / 24;
    const auto add = [&](Vec3 lever, float depth, float rise) {
        const Vec3 weighted = lever * weight;
        sum.volume += weighted * depth;
        sum.inflow += weighted * rise;
        sum.waterplane += Mat3(weighted * lever.x, weighted * lever.y, weighted * lever.z);
    };
    const Vec2 arms = a.arm + b.arm + c.arm;
    add({1, -a.arm.y, a.arm.x}, a.depth, a.rise);
    add({1, -b.arm.y, b.arm.x}, b.depth, b.rise);
    add({1, -c.arm.y, c.arm.x}, c.depth, c.rise);
    add({3, -arms.y, arms.x}, a.depth + b.depth + c.depth, a.rise + b.rise + c.rise);
}

} // namespace

Hull::Hull(Vec3 size) {
    const glm::ivec3 panels(glm::clamp(glm::round(size / kPanel), 1.0f, kMostPanels));
    const auto indexOf = [&](glm::ivec3 at) {
        const Vec3 corner = (Vec3(at) / Vec3(panels) - 0.5f) * size;
        const auto index = static_cast<std::uint16_t>(std::ranges::find(corners, corner) - corners.begin());
        if (index == corners.size()) {
            corners.push_back(corner);
        }
        return index;
    };
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const int side = face % 2;
        const int u = (axis + 2 - side) % 3; // So that every face runs counter-clockwise from outside.
        const int v = (axis + 1 + side) % 3;
        for (int panel = 0; panel < panels[u] * panels[v]; ++panel) {
            const auto corner = [&](int alongU, int alongV) {
                glm::ivec3 at(side * panels[axis]);
                at[u] = panel % panels[u] + alongU;
                at[v] = panel / panels[u] + alongV;
                return indexOf(at);
            };
            triangles.push_back({corner(0, 0), corner(1, 0), corner(1, 1)});
            triangles.push_back({corner(0, 0), corner(1, 1), corner(0, 1)});
        }
    }
}

Displacement displacement(const Hull& hull, std::span<const Sounding> soundings) {
    Displacement sum;
    for (const auto& triangle : hull.triangles) {
        const auto corner = [&](int i) -> const Sounding& { return soundings[triangle[i % 3]]; };
        const auto isWet = [&](int i) { return corner(i).depth > 0; };
        const int odd = isWet(0) == isWet(1) ? 2 : (isWet(0) == isWet(2) ? 1 : 0);
        const Sounding& a = corner(odd);
        const Sounding& b = corner(odd + 1);
        const Sounding& c = corner(odd + 2);
        if (a.depth > 0 && b.depth > 0) {
            addWet(sum, a, b, c);
        } else if (a.depth > 0) {
            addWet(sum, a, atSurface(a, b), atSurface(a, c));
        } else if (b.depth > 0) {
            const Sounding crossing = atSurface(b, a);
            addWet(sum, crossing, b, c);
            addWet(sum, crossing, c, atSurface(c, a));
        }
    }
    return sum;
}

} // namespace kke::floating
