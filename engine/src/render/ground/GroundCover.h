#pragma once

#include "render/ViewGeometry.h"
#include "render/gpu/VertexFormats.h"
#include "render/ground/GroundChanges.h"

#include <kke/render/DrawList.h>

#include <map>

namespace kke {

/// Tufts, flowers and pebbles. They grow in square plots as a camera comes near, the same each time.
class GroundCover {
public:
    /// `map` is the ground's paintGroundMap(), which must outlive it and be kept up to date.
    GroundCover(const GroundLook& look, const Image& map);

    /// Takes up another look of a ground of the same size, and grows again only the plots that differ.
    void follow(const GroundLook& look, const GroundChanges& changes);

    /// Appends the triangles that the view shows.
    void gather(const ViewGeometry& view, const QualityProfile& profile, std::vector<CoverVertex>& out);

    /// Frees the plots that no view has asked for in a while. Call it once a frame, with the world's time.
    void age(double seconds);

private:
    /// Plants that show from furthest off come first, so a distant plot is drawn by its first few vertices.
    struct Plot {
        std::vector<CoverVertex> vertices;
        Bounds ground;
        float density = 0;
        double idleSeconds = 0;
    };

    struct FlowerBed {
        std::vector<Vec2> line;
        float radius;
    };

    void adopt(const GroundLook& look);
    [[nodiscard]] Bounds groundUnder(glm::ivec2 cell) const;
    [[nodiscard]] Vec3 normalAt(Vec2 point) const;
    void grow(Plot& plot, glm::ivec2 cell) const;
    [[nodiscard]] Vec3 grassColor(Vec2 point) const;

    Vec3 m_color{0};
    Vec2 m_mapSize;
    float m_lushness = 0;
    double m_lastAged = 0; ///< s
    GroundHeights m_heights;
    Vec2 m_heightsOrigin{0};
    const Image& m_map;
    Image m_noise;
    std::vector<FlowerBed> m_beds;
    std::map<std::pair<int, int>, Plot> m_plots;
};

} // namespace kke
