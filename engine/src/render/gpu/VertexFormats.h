#pragma once

// What vertex buffers hold. Pipelines.cpp describes each of these to the GPU.

#include <kke/core/Math.h>

#include <array>
#include <cstdint>

namespace kke {

struct MeshVertex {
    Vec3 position;
    Vec2 uv;
    std::array<std::int16_t, 4> normal;
    std::array<std::uint16_t, 4> color;  ///< Half floats, with the material's colour multiplied in.
    std::array<std::uint8_t, 4> surface; ///< Occlusion, shine / 2, glow / 8, sway.
};

struct SkinVertex {
    std::array<std::uint16_t, 4> joints;
    std::array<std::uint16_t, 4> weights;
};

struct MeshInstance {
    glm::mat3x4 rows;
    Vec4 tint; ///< A shadow has no tint, and carries its cascade's window here.
    std::uint32_t firstJoint;
    std::uint32_t cascade;
};

/// One patch of the sea's mesh, or one mark on its foam map. ocean.vert and ocean_mark.vert say what each field holds.
struct SeaQuad {
    Vec4 place{0};
    Vec4 shape{0};
    Vec4 style{0};
};

/// A corner of a blade of grass or a petal.
struct CoverVertex {
    Vec3 position;
    std::array<std::uint8_t, 4> color;  ///< The square root of the colour; and how far off it shows, of the full reach.
    std::array<std::int8_t, 4> footing; ///< The ground's normal; and the metres above the plant's root.
};

/// A corner of sculpted ground.
struct ReliefVertex {
    Vec3 position{0};
    Vec2 tilt{0};    ///< X and Z of the normal.
    float crest = 0; ///< From -1 in a hollow to 1 on a ridge.
};

/// A corner of a debug line or triangle.
struct ShapeVertex {
    Vec3 position;
    Vec4 color;
};

} // namespace kke
