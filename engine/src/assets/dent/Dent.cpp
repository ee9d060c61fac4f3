#include "assets/dent/Impact.h"

#include <kke/core/Noise.h>
#include <kke/core/Random.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <bit>

namespace kke {
namespace {

using dent::Impact;
using dent::Triangle;

constexpr std::string_view kHolePart = "dent";

/// Shares of the radius: the dark hole, the broken rim round it, and the longest edge that is left whole.
constexpr float kHole = 0.62f;
constexpr float kRim = 0.85f;
constexpr float kLongestEdge = 0.8f;

constexpr Vec4 kRawColor{0.72f, 0.5f, 0.24f, 1};

/// One dent, as functions of position alone: vertices that meet stay together.
struct Crater {
    Dent dent;
    Impact impact;
    Vec3 inward;

    /// From the middle, in radii. It reaches farther into the model than along it, to go through a wall.
    [[nodiscard]] float distance(Vec3 point) const {
        const Vec3 offset = point - impact.position;
        return glm::length(offset - inward * (0.3f * glm::dot(offset, inward))) / dent.radius;
    }
    [[nodiscard]] float ragged(Vec3 point) const {
        const float share = distance(point);
        return share > 2 ? share : share * (1 + 0.15f * valueNoise(point * (3.1f / dent.radius)));
    }

    /// A triangle round the middle always has an edge within 0.29 of that edge's length from it.
    [[nodiscard]] bool isNear(Vec3 from, Vec3 to, float radii) const {
        const float gap = glm::distance(impact.position, dent::nearestOnEdge(impact.position, from, to));
        return gap < std::max(radii * dent.radius, 0.3f * glm::distance(from, to));
    }
};

class Denter {
public:
    explicit Denter(Model model) : m_model(std::move(model)) {
        for (std::uint32_t part = 0; part < m_model.parts.size(); ++part) {
            const auto indices =
                std::span(m_model.indices).subspan(m_model.parts[part].firstIndex, m_model.parts[part].indexCount);
            for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
                m_triangles.push_back({{indices[first], indices[first + 1], indices[first + 2]}, part});
            }
        }
    }

    void strike(const Dent& dent) {
        const std::optional<Impact> impact = findImpact(m_model, m_triangles, dent);
        if (!impact || m_model.parts[impact->triangle.part].name == kHolePart) {
            return;
        }
        const Vec3 normal = impact->normal * (glm::dot(impact->normal, dent.direction) > 0 ? -1.0f : 1.0f);
        const Crater crater{dent, *impact, normalizeOr(dent.direction - normal, -normal)};
        const bool mayGrow = m_triangles.size() < kMaxDentedTriangles;
        std::vector<Triangle> patch = takePatch(crater);
        if (mayGrow) {
            divide(crater, patch);
        }
        for (Triangle& triangle : patch) {
            press(crater, triangle);
        }
        if (mayGrow && dent.scorch > 0) {
            addSplinters(crater, patch);
        }
        m_triangles.insert(m_triangles.end(), patch.begin(), patch.end());
    }

    /// With the triangles in the order of their parts, and no vertex that none uses.
    Model finish() && {
        std::ranges::stable_sort(m_triangles, {}, &Triangle::part);
        const std::vector<Vertex> vertices = std::exchange(m_model.vertices, {});
        const std::vector<SkinWeights> skin = std::exchange(m_model.skin, {});
        std::vector<std::uint32_t> renamed(vertices.size(), ~0u);
        m_model.indices.clear();
        auto triangle = m_triangles.begin();
        for (std::uint32_t index = 0; MeshPart& part : m_model.parts) {
            part.firstIndex = static_cast<std::uint32_t>(m_model.indices.size());
            for (; triangle != m_triangles.end() && triangle->part == index; ++triangle) {
                for (const std::uint32_t corner : triangle->corners) {
                    if (renamed[corner] == ~0u) {
                        renamed[corner] = static_cast<std::uint32_t>(m_model.vertices.size());
                        m_model.vertices.push_back(vertices[corner]);
                        if (!skin.empty()) {
                            m_model.skin.push_back(skin[corner]);
                        }
                    }
                    m_model.indices.push_back(renamed[corner]);
                }
            }
            part.indexCount = static_cast<std::uint32_t>(m_model.indices.size()) - part.firstIndex;
            ++index;
        }
        m_model.bounds = measureBounds(m_model);
        return std::move(m_model);
    }

private:
    [[nodiscard]] std::array<Vec3, 3> cornersOf(const Triangle& triangle) const {
        const auto [a, b, c] = triangle.corners;
        return {m_model.vertices[a].position, m_model.vertices[b].position, m_model.vertices[c].position};
    }

    /// Removes every triangle that the dent may divide or move, and returns them.
    std::vector<Triangle> takePatch(const Crater& crater) {
        constexpr float kReach = 1.5f; // Radii: the farthest that Crater::distance is below 1.
        std::vector<Triangle> patch;
        std::erase_if(m_triangles, [&](const Triangle& triangle) {
            const auto [a, b, c] = cornersOf(triangle);
            const bool isNear =
                crater.isNear(a, b, kReach) || crater.isNear(b, c, kReach) || crater.isNear(c, a, kReach);
            if (isNear) {
                patch.push_back(triangle);
            }
            return isNear;
        });
        return patch;
    }

    /// Halves long edges, then cuts along the outlines of the rim and the hole, so that their colours end sharply.
    void divide(const Crater& crater, std::vector<Triangle>& patch) {
        constexpr int kMaxHalvings = 12;
        const auto halve = [&](Vec3 from, Vec3 to) {
            const bool isLong = glm::distance(from, to) > kLongestEdge * crater.dent.radius;
            return isLong && crater.isNear(from, to, kHole) ? std::optional(0.5f) : std::nullopt;
        };
        for (int pass = 0; pass < kMaxHalvings && dent::divide(m_model, patch, halve); ++pass) {
        }
        dent::divide(m_model, patch, [&](Vec3 from, Vec3 to) {
            const float a = crater.ragged(from) - kHole;
            const float b = crater.ragged(to) - kHole;
            const bool crosses = a * b < 0 && std::min(std::abs(a), std::abs(b)) > 0.06f;
            return crosses ? std::optional(a / (a - b)) : std::nullopt;
        });
    }

    /// A triangle that changes gets vertices of its own, and is shaded flat.
    void press(const Crater& crater, Triangle& triangle) {
        const std::array<Vec3, 3> before = cornersOf(triangle);
        std::array<Vec3, 3> after = before;
        std::array<float, 3> distances{};
        float outermost = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            distances[corner] = crater.distance(before[corner]);
            after[corner] += crater.inward * (crater.dent.depth * (1 - glm::smoothstep(0.1f, 1.0f, distances[corner])));
            outermost = std::max(outermost, crater.ragged(before[corner]));
        }
        if (std::ranges::min(distances) >= 1) {
            return;
        }
        const bool wasHole = m_model.parts[triangle.part].name == kHolePart;
        const bool isHole =
            !wasHole && outermost < kRim && crater.ragged((before[0] + before[1] + before[2]) / 3.0f) < kHole;
        const bool isRim = !wasHole && !isHole && outermost < 1.1f;
        const Vec3 normal = glm::cross(after[1] - after[0], after[2] - after[0]) * 1e4f;
        const float scorch = crater.dent.scorch;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            Vertex vertex = m_model.vertices[triangle.corners[corner]];
            vertex.position = after[corner];
            vertex.normal = isHole || isRim ? normalizeOr(normal, vertex.normal) : vertex.normal;
            if (isHole) {
                vertex.color *= Vec4(Vec3((1 - scorch) * (1 - scorch)), 1);
                vertex.occlusion *= 1 - scorch;
            } else if (isRim) {
                vertex.color = glm::mix(vertex.color, kRawColor, scorch * (distances[corner] < kRim ? 0.9f : 0.2f));
            } else {
                vertex.color *= Vec4(Vec3(1 - scorch * (1 - glm::smoothstep(0.4f, 1.0f, distances[corner]))), 1);
            }
            triangle.corners[corner] = addVertex(vertex, triangle.corners[corner]);
        }
        triangle.part = isHole ? holePart(m_model.parts[triangle.part]) : triangle.part;
    }

    /// Pale spikes that stand out of the rim and point across the hole. Each is rooted on a triangle that is there.
    void addSplinters(const Crater& crater, std::vector<Triangle>& patch) {
        constexpr int kSplinters = 7;
        const Vec3 middle = crater.impact.position;
        const float radius = crater.dent.radius;
        const Vec3 across = normalizeOr(glm::cross(kUp, crater.inward), {1, 0, 0});
        const std::vector<Triangle> surface = patch;
        Random random(
            mixSeeds(std::bit_cast<std::uint32_t>(middle.x + middle.y), std::bit_cast<std::uint32_t>(middle.z)));
        for (int splinter = 0; splinter < kSplinters; ++splinter) {
            const float turn = glm::radians(360 * (static_cast<float>(splinter) + random.unit()) / kSplinters);
            const Vec3 out = glm::angleAxis(turn, crater.inward) * across;
            const Dent probe{.position = middle + out * (kHole * 1.15f * radius), .direction = crater.inward};
            const std::optional<Impact> root = findImpact(m_model, surface, probe);
            if (!root || glm::distance(root->position, probe.position) > 0.6f * radius) {
                continue;
            }
            const float length = radius * random.range(0.3f, 0.55f);
            const Vec3 tip = root->position - (out * random.range(-0.3f, 0.9f) + crater.inward * 0.8f) * length;
            const Vec3 side = glm::cross(crater.inward, out) * (0.13f * radius);
            const std::array points{root->position + side, root->position - side,
                                    root->position + out * (0.2f * radius), tip};
            for (const auto& face : {std::array{0, 3, 1}, {1, 3, 2}, {2, 3, 0}, {0, 1, 2}}) {
                Vertex vertex = m_model.vertices[root->triangle.corners[0]];
                vertex.normal = normalizeOr(
                    glm::cross(points[face[1]] - points[face[0]], points[face[2]] - points[face[0]]) * 1e4f, kUp);
                vertex.color = kRawColor;
                vertex.occlusion = 1;
                Triangle& added = patch.emplace_back(Triangle{.part = crater.impact.triangle.part});
                for (std::size_t corner = 0; corner < 3; ++corner) {
                    vertex.position = points[face[corner]];
                    added.corners[corner] = addVertex(vertex, root->triangle.corners[0]);
                }
            }
        }
    }

    std::uint32_t addVertex(const Vertex& vertex, std::uint32_t madeFrom) {
        return dent::addVertex(m_model, vertex, madeFrom);
    }

    /// A hole neither shines nor glows.
    std::uint32_t holePart(MeshPart like) {
        const auto& materials = m_model.materials;
        const auto known = std::ranges::find_if(m_model.parts, [&](const MeshPart& part) {
            return part.name == kHolePart && materials[part.material].texture == materials[like.material].texture &&
                   materials[part.material].color == materials[like.material].color;
        });
        if (known != m_model.parts.end()) {
            return static_cast<std::uint32_t>(known - m_model.parts.begin());
        }
        Material dull = materials[like.material];
        dull.shine = dull.glow = 0;
        like.name = kHolePart;
        like.material = static_cast<std::uint32_t>(materials.size());
        m_model.materials.push_back(std::move(dull));
        m_model.parts.push_back(std::move(like));
        return static_cast<std::uint32_t>(m_model.parts.size() - 1);
    }

    Model m_model;
    std::vector<Triangle> m_triangles;
};

} // namespace

Model dented(const Model& model, std::span<const Dent> dents) {
    Denter denter(model);
    for (const Dent& dent : dents) {
        KKE_ASSERT(dent.radius > 0 && dent.scorch >= 0 && dent.scorch <= 1);
        denter.strike(dent);
    }
    return std::move(denter).finish();
}

} // namespace kke
