#include "water/floating/Hull.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace kke::floating {
namespace {

constexpr float kPanel = 5; ///< m
constexpr float kMaxPanels = 8;

// The compiler's vector type. It holds a Sounding: X, Z, depth and rise.
using Four = float __attribute__((vector_size(16)));

/// The integrals of a Sounding over the wet skin: as it is, times X and times Z.
struct WetSums {
    /// Over a triangle, the product of two linear functions sums to area / 12 times the products at its three corners
    /// plus the product of their sums. The area is that seen from below, so a deck takes away what a bottom adds.
    [[gnu::always_inline]] void add(Four a, Four b, Four c) {
        const Four toB = b - a;
        const Four toC = c - a;
        const float weight = (toB[0] * toC[1] - toB[1] * toC[0]) / 24;
        const Four all = a + b + c;
        const Four weighted = all * weight;
        plain += weighted * 4.0f;
        byX += (a * a[0] + b * b[0] + c * c[0]) * weight + weighted * all[0];
        byZ += (a * a[1] + b * b[1] + c * c[1]) * weight + weighted * all[1];
        area += 12 * weight;
    }

    float area = 0;
    Four plain{};
    Four byX{};
    Four byZ{};
};

Four atSurface(Four wet, Four dry) {
    return (wet + (dry - wet) * (wet[2] / (wet[2] - dry[2]))) * Four{1, 1, 0, 1};
}

} // namespace

Hull::Hull(Vec3 size) {
    const glm::ivec3 panels(glm::clamp(glm::round(size / kPanel), 1.0f, kMaxPanels));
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
    WetSums sums;
    for (const auto& triangle : hull.triangles) {
        auto a = std::bit_cast<Four>(soundings[triangle[0]]);
        auto b = std::bit_cast<Four>(soundings[triangle[1]]);
        auto c = std::bit_cast<Four>(soundings[triangle[2]]);
        const auto isWet = [](Four corner) { return corner[2] > 0; };
        if (isWet(a) == isWet(b)) { // The odd one comes first.
            std::tie(a, b, c) = std::tuple(c, a, b);
        } else if (isWet(a) == isWet(c)) {
            std::tie(a, b, c) = std::tuple(b, c, a);
        }
        if (isWet(a) && isWet(b)) {
            sums.add(a, b, c);
        } else if (isWet(a)) {
            sums.add(a, atSurface(a, b), atSurface(a, c));
        } else if (isWet(b)) {
            const Four crossing = atSurface(b, a);
            sums.add(crossing, b, c);
            sums.add(crossing, c, atSurface(c, a));
        }
    }
    const auto moments = [&](int of) { return Vec3(sums.plain[of], -sums.byZ[of], sums.byX[of]); };
    return {.volume = moments(2),
            .inflow = moments(3),
            .waterplane = Mat3(Vec3(sums.area, -sums.plain[1], sums.plain[0]), -moments(1), moments(0))};
}

} // namespace kke::floating
