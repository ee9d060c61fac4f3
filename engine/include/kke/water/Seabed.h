#pragma once

// How high the land lies under and beside the sea: where ships run aground, and where the water pales and foams.
//
//     const auto seabed = Seabed::fromTriangles(islands);
//     KKE_TRY(seabed);
//     const float depth = waves.settings().level - seabed->height(onGround(bow));

#include <kke/core/Result.h>
#include <kke/core/TriangleMesh.h>

#include <span>
#include <vector>

namespace kke {

struct SeabedSettings {
    float cell = 2;    ///< m between samples. It grows where the land would need over 2,048 along a side.
    float floor = -30; ///< m: the height wherever there is no land above that.
};

/// A grid of heights, which never changes.
class Seabed {
public:
    /// Deep water everywhere.
    Seabed() = default;

    /// The highest of `land` over each cell. It fails for a position that is not finite.
    [[nodiscard]] static Result<Seabed> fromTriangles(const TriangleMesh& land, const SeabedSettings& settings = {});

    /// Blended between samples.
    [[nodiscard]] float height(Vec2 place) const;
    [[nodiscard]] Vec3 normal(Vec2 place) const;

    /// The sample of column x and row z lies at origin() + cell() * (x, z). Those on the edge are at floor().
    [[nodiscard]] std::span<const float> samples() const { return m_samples; }
    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] Vec2 origin() const { return m_origin; }
    [[nodiscard]] float cell() const { return m_settings.cell; }
    [[nodiscard]] float floor() const { return m_settings.floor; }

private:
    SeabedSettings m_settings;
    Vec2 m_origin{0};
    int m_columns = 0;
    int m_rows = 0;
    std::vector<float> m_samples; ///< Row by row.
};

} // namespace kke
