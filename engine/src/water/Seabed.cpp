#include <kke/core/Geometry.h>
#include <kke/water/Seabed.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke {
namespace {

constexpr float kMaxCells = 2048;
constexpr float kBorder = 2; ///< Cells of deep water on each side.

} // namespace

Result<Seabed> Seabed::fromTriangles(const TriangleMesh& land, const SeabedSettings& settings) {
    if (!(settings.cell > 0) || !std::isfinite(settings.cell) || !std::isfinite(settings.floor)) {
        return fail("a seabed's cell must be above 0, and its floor finite");
    }
    if (!std::ranges::all_of(land.positions, [](Vec3 point) { return std::isfinite(glm::dot(point, point)); })) {
        return fail("a corner of the seabed is not finite");
    }
    Seabed seabed;
    seabed.m_settings = settings;
    if (land.indices.empty()) {
        return seabed;
    }
    const Bounds bounds = land.bounds();
    const Vec2 extent = onGround(bounds.size());
    const float cell = std::max(settings.cell, std::max(extent.x, extent.y) / (kMaxCells - 2 * kBorder - 2));
    seabed.m_settings.cell = cell;
    seabed.m_origin = onGround(bounds.min) - kBorder * cell;
    seabed.m_columns = static_cast<int>(extent.x / cell + 2 * kBorder + 2);
    seabed.m_rows = static_cast<int>(extent.y / cell + 2 * kBorder + 2);
    seabed.m_samples.assign(static_cast<std::size_t>(seabed.m_columns) * seabed.m_rows, settings.floor);

    const auto raise = [&](glm::ivec2 at, float height) {
        float& sample = seabed.m_samples[static_cast<std::size_t>(at.y) * seabed.m_columns + at.x];
        sample = std::max(sample, height);
    };
    for (std::size_t first = 0; first + 2 < land.indices.size(); first += 3) {
        std::array<Vec2, 3> corner{};
        Vec3 heights(0);
        for (int i = 0; i < 3; ++i) {
            const Vec3 point = land.positions[land.indices[first + i]];
            corner[i] = (onGround(point) - seabed.m_origin) / cell;
            heights[i] = point.y;
        }
        const Vec2 low = glm::min(glm::min(corner[0], corner[1]), corner[2]);
        const Vec2 high = glm::max(glm::max(corner[0], corner[1]), corner[2]);
        if (high.x - low.x < 1 && high.y - low.y < 1) { // A small rock may lie between four samples.
            raise(glm::round((low + high) / 2.0f), (heights.x + heights.y + heights.z) / 3);
        }
        const float area = cross(corner[1] - corner[0], corner[2] - corner[0]);
        for (int z = static_cast<int>(std::ceil(low.y)); area != 0 && z <= static_cast<int>(high.y); ++z) {
            for (int x = static_cast<int>(std::ceil(low.x)); x <= static_cast<int>(high.x); ++x) {
                const Vec2 at(x, z);
                const Vec3 weights = Vec3(cross(corner[1] - at, corner[2] - at), cross(corner[2] - at, corner[0] - at),
                                          cross(corner[0] - at, corner[1] - at)) /
                                     area;
                if (std::min({weights.x, weights.y, weights.z}) >= -1e-4f) {
                    raise({x, z}, glm::dot(weights, heights));
                }
            }
        }
    }
    return seabed;
}

float Seabed::height(Vec2 place) const {
    const Vec2 at = (place - m_origin) / cell();
    if (!(at.x >= 0 && at.y >= 0 && at.x < static_cast<float>(m_columns - 1) &&
          at.y < static_cast<float>(m_rows - 1))) {
        return floor();
    }
    const float* nearRow = &m_samples[static_cast<std::size_t>(at.y) * m_columns + static_cast<std::size_t>(at.x)];
    const float* farRow = nearRow + m_columns;
    const Vec2 share = glm::fract(at);
    return glm::mix(glm::mix(nearRow[0], nearRow[1], share.x), glm::mix(farRow[0], farRow[1], share.x), share.y);
}

Vec3 Seabed::normal(Vec2 place) const {
    const auto drop = [&](Vec2 way) { return height(place - way * cell()) - height(place + way * cell()); };
    return glm::normalize(Vec3(drop({1, 0}), 2 * cell(), drop({0, 1})));
}

} // namespace kke
