#include "assets/kit/Occlusion.h"

#include <algorithm>
#include <cstring>
#include <numbers>

// The mesh is drawn into a small depth map from each of a few directions. That costs far less than a ray for every
// sample and direction, and needs no tree.

namespace kke::kit {
namespace {

constexpr int kDirections = 36;

// Rows, and the texels of a row, are drawn several at a time.
constexpr int kAtOnce = 8;
using Places = float __attribute__((vector_size(kAtOnce * sizeof(float))));
using Texels = int __attribute__((vector_size(kAtOnce * sizeof(int))));
constexpr Texels kSteps{0, 1, 2, 3, 4, 5, 6, 7};

Places within(Places places, float most) {
    places = places > 0 ? places : Places{};
    return places < most ? places : most + Places{};
}

/// The X at which an edge crosses each Y.
Places crossings(Vec3 from, Vec3 to, Places y) {
    return from.x + (to.x - from.x) * within((y - from.y) / std::max(to.y - from.y, 1e-6f), 1);
}

Vec3 spiralDirection(int index) {
    const float y = 1 - (2 * static_cast<float>(index) + 1) / kDirections;
    const float angle = static_cast<float>(index) * 2 * std::numbers::pi_v<float> / std::numbers::phi_v<float>;
    const float radius = std::sqrt(1 - y * y);
    return {radius * std::sin(angle), y, radius * std::cos(angle)};
}

/// For each texel, how far the mesh reaches along one direction. Its space is measured in texels.
class DepthMap {
public:
    DepthMap(const TriangleMesh& mesh, int size)
        : m_mesh(mesh),
          m_size(size),
          m_depths(static_cast<std::size_t>(size) * size + kAtOnce),
          m_points(mesh.positions.size()) {}

    void draw(Vec3 direction) {
        const Vec3 right = glm::normalize(glm::cross(kUp, direction));
        m_turn = glm::transpose(Mat3(right, glm::cross(direction, right), direction));
        Bounds bounds;
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            m_points[index] = m_turn * m_mesh.positions[index];
            bounds.include(m_points[index]);
        }
        m_origin = bounds.min;
        m_scale = static_cast<float>(m_size) / std::max({bounds.size().x, bounds.size().y, 1e-4f});
        for (Vec3& point : m_points) {
            point = (point - m_origin) * m_scale;
        }
        std::ranges::fill(m_depths, -kInfinity);
        for (std::size_t first = 0; first < m_mesh.indices.size(); first += 3) {
            drawTriangle(m_points[m_mesh.indices[first]], m_points[m_mesh.indices[first + 1]],
                         m_points[m_mesh.indices[first + 2]]);
        }
    }

    [[nodiscard]] bool sees(const SurfaceSample& sample) const {
        // Nearly a texel off the surface, a sample cannot be shadowed by its own face.
        const Vec3 point = m_turn * (sample.position * m_scale + sample.normal * 0.9f) - m_origin * m_scale;
        const auto size = static_cast<float>(m_size);
        if (!(point.x >= 0 && point.y >= 0 && point.x < size && point.y < size)) {
            return true;
        }
        return m_depths[static_cast<int>(point.y) * m_size + static_cast<int>(point.x)] <= point.z;
    }

private:
    void drawTriangle(Vec3 a, Vec3 b, Vec3 c) {
        const Vec3 normal = glm::cross(b - a, c - a);
        if (!(normal.z > 1e-3f)) {
            return;
        }
        if (b.y < a.y) {
            std::swap(a, b);
        }
        if (c.y < a.y) {
            std::swap(a, c);
        }
        if (c.y < b.y) {
            std::swap(b, c);
        }
        const Vec2 slope = Vec2(normal) / -normal.z;
        const Texels rows = texelsAt(Places{a.y, c.y});
        for (int first = rows[0]; first < rows[1]; first += kAtOnce) {
            const Places y = __builtin_convertvector(first + kSteps, Places) + 0.5f;
            const Places one = crossings(a, c, y);
            const Places other = y < b.y ? crossings(a, b, y) : crossings(b, c, y);
            const Texels begins = texelsAt(other < one ? other : one);
            const Texels ends = texelsAt(one < other ? other : one);
            const Places starts = a.z + slope.y * (y - a.y) + slope.x * (0.5f - a.x);
            for (int row = 0; row < std::min(kAtOnce, rows[1] - first); ++row) {
                drawRow(first + row, begins[row], ends[row], starts[row], slope.x);
            }
        }
    }

    void drawRow(int row, int begin, int end, float start, float slope) {
        float* depths = &m_depths[static_cast<std::size_t>(row) * m_size];
        do {
            const Texels columns = begin + kSteps;
            const Places drawn = start + slope * __builtin_convertvector(columns, Places);
            Places kept;
            std::memcpy(&kept, depths + begin, sizeof kept);
            kept = ((columns < end) & (kept < drawn)) ? drawn : kept;
            std::memcpy(depths + begin, &kept, sizeof kept);
            begin += kAtOnce;
        } while (begin < end);
    }

    /// The first whose middles are not before `places`.
    [[nodiscard]] Texels texelsAt(Places places) const {
        const Places middles = within(places - 0.5f, static_cast<float>(m_size));
        const Texels whole = __builtin_convertvector(middles, Texels);
        return whole - (__builtin_convertvector(whole, Places) < middles);
    }

    const TriangleMesh& m_mesh;
    int m_size;
    std::vector<float> m_depths;
    std::vector<Vec3> m_points;
    Mat3 m_turn{1};
    Vec3 m_origin{0};
    float m_scale = 1;
};

} // namespace

std::vector<float> openness(const TriangleMesh& mesh, std::span<const SurfaceSample> samples, float groundHeight) {
    std::vector<float> seen(samples.size());
    std::vector<float> whole(samples.size());
    DepthMap map(mesh, mesh.triangleCount() > 800 ? 160 : 80);
    for (int directionIndex = 0; directionIndex < kDirections; ++directionIndex) {
        const Vec3 direction = spiralDirection(directionIndex);
        const bool meetsGround = direction.y < 0 && groundHeight > 0;
        map.draw(direction);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const SurfaceSample& sample = samples[index];
            if (const float weight = glm::dot(sample.normal, direction); weight > 0) {
                const float clear = meetsGround ? std::clamp(sample.position.y / groundHeight, 0.0f, 1.0f) : 1.0f;
                whole[index] += weight;
                seen[index] += map.sees(sample) ? weight * clear : 0.0f;
            }
        }
    }
    for (std::size_t index = 0; index < seen.size(); ++index) {
        seen[index] = whole[index] > 0 ? seen[index] / whole[index] : 1.0f;
    }
    return seen;
}

} // namespace kke::kit
