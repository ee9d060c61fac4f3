#pragma once

#include <kke/assets/Model.h>

#include <array>

namespace kke::looks {

/// A box with its edges cut back.
struct Block {
    Bounds bounds;
    float bevel = 0.02f; ///< m
    Vec3 color{1};
    float edgeShade = 1;   ///< Multiplies the colour of the bevels.
    Quat turn{1, 0, 0, 0}; ///< About its middle.

    /// For each axis, its low side and its high one. A side that does not show is left out, with the bevels between
    /// two such.
    std::array<std::array<bool, 2>, 3> shows{{{true, true}, {true, true}, {true, true}}};
};

inline constexpr float kGlow = 1.1f;
inline constexpr float kMetalShine = 2; ///< Beyond 1, the renderer mirrors in the colour of the surface.

/// Gathers triangles into a model of one material.
class MeshMaker {
public:
    /// Three or four corners in order round the face, either way: it faces as their normals do.
    void addFace(std::span<const Vertex> corners);
    void addBlock(const Block& block);

    [[nodiscard]] std::size_t vertexCount() const { return m_model.vertices.size(); }
    [[nodiscard]] ModelRef finish(const Material& material);

private:
    Model m_model;
};

} // namespace kke::looks
