#pragma once

#include "render/ViewGeometry.h"
#include "render/gpu/VertexFormats.h"

#include <kke/render/DrawList.h>

#include <map>

namespace kke {

/// Tufts, flowers and pebbles. They grow in square plots as a camera comes near, the same each time.
class GroundCover {
public:
    /// `map` is the ground's paintGroundMap().
    GroundCover(const Ground& ground, Image map);

    /// Appends the triangles that the view shows.
    void gather(const ViewGeometry& view, const QualityProfile& profile, std::vector<CoverVertex>& out);

    /// Frees the plots that no view has asked for in a while. Call it once a frame.
    void age();

private:
    /// Plants that show from furthest off come first, so a distant plot is drawn by its first few vertices.
    struct Plot {
        std::vector<CoverVertex> vertices;
        float density = 0;
        int idleFrames = 0;
    };

    struct FlowerBed {
        std::vector<Vec2> line;
        float radius;
    };

    [[nodiscard]] Plot grow(glm::ivec2 cell, float density) const;
    [[nodiscard]] Vec3 grassColor(Vec2 point) const;

    Vec3 m_color;
    Vec2 m_mapSize;
    float m_lushness;
    Image m_map;
    Image m_noise;
    std::vector<FlowerBed> m_beds;
    std::map<std::pair<int, int>, Plot> m_plots;
};

} // namespace kke
