#pragma once

#include <kke/core/Math.h>

#include <array>
#include <span>

namespace sea::art {

/// The smooth surface that comes nearest to a sail's triangles. Taking it away leaves the cloth flat, with its
/// thickness and whatever is sewn on.
class Belly {
public:
    /// Three corners for each triangle. X and Y run from -1 to 1 across the sail, and Z is the depth.
    explicit Belly(std::span<const kke::Vec3> corners);

    [[nodiscard]] float depthAt(kke::Vec2 place) const;

private:
    using Terms = std::array<double, 15>; ///< Of a polynomial of degree 4.

    [[nodiscard]] static Terms termsAt(kke::Vec2 place);

    Terms m_factors{};
};

} // namespace sea::art
