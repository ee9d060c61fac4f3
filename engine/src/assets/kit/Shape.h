#pragma once

#include <kke/assets/Model.h>
#include <kke/core/Math.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace kke::kit {

/// How a face takes the light, apart from its colour. Each different finish in a model costs a draw call.
struct Finish {
    float shine = 0; ///< As Material::shine.
    float glow = 0;  ///< As Material::glow.

    bool operator==(const Finish&) const = default;
};

struct Point {
    Vec3 position{0};
    Vec3 tint{1};     ///< Multiplies the colour of every face at this corner, for gradients.
    float sway = 0;   ///< As Vertex::sway.
    SkinWeights skin; ///< Its joints are bones of Rig::skeleton.
    int spin = -1;    ///< Which of Shape::spins carries it, in place of `skin`.
};

/// A polygon, counter-clockwise from outside. It may be concave, and need not be quite flat.
struct Face {
    std::vector<std::uint32_t> corners;
    Vec3 color{0.6f}; ///< Linear.
    Finish finish;
    bool smooth = false; ///< Shares its normals with the smooth faces that use the same points.
    std::string part;    ///< The name of its MeshPart; empty for that of its finish.
};

/// A part that turns for ever, or swings to and fro.
struct Spin {
    Vec3 pivot{0};
    Vec3 axis{0, 0, 1}; ///< Of length 1.
    float seconds = 4;  ///< For one turn, or one swing there and back.
    float swing = 0;    ///< Degrees to each side; 0 goes right round.
};

/// What recipes model with: coloured polygons on shared points.
struct Shape {
    std::vector<Point> points;
    std::vector<Face> faces;
    std::vector<Spin> spins;

    std::uint32_t addPoint(Vec3 position);
    void addFace(std::vector<std::uint32_t> corners);
    void append(const Shape& other);

    /// Faces still point outwards when `matrix` mirrors.
    void transform(const Mat4& matrix);

    /// Turns every face inside out.
    void flip();
    void paint(Vec3 color);
    void removeUnusedPoints();

    [[nodiscard]] Vec3 center(const Face& face) const;

    /// The face's normal, as long as twice its area.
    [[nodiscard]] Vec3 areaNormal(const Face& face) const;
    [[nodiscard]] Vec3 normal(const Face& face) const { return normalizeOr(areaNormal(face) * 1e4f, kUp); }
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] std::size_t triangleCount() const;
};

} // namespace kke::kit
