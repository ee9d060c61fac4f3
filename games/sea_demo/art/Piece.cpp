#include "art/Piece.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <unordered_map>

namespace sea::art {
namespace {

constexpr std::pair<std::string_view, Kind> kWords[] = {
    {"hull", Kind::Hull},       {"fitting", Kind::Fitting}, {"bowsprit", Kind::Fitting}, {"mast", Kind::Mast},
    {"yard", Kind::Yard},       {"boom", Kind::Yard},       {"gaff", Kind::Gaff},        {"sail", Kind::Sail},
    {"jib", Kind::Sail},        {"furl", Kind::Furl},       {"emblem", Kind::Emblem},    {"rigging", Kind::Rigging},
    {"rope", Kind::Rigging},    {"sheet", Kind::Sheet},     {"brace", Kind::Sheet},      {"flag", Kind::Pennant},
    {"pennant", Kind::Pennant}, {"ensign", Kind::Ensign},   {"gun", Kind::Gun},          {"cannon", Kind::Gun},
    {"oar", Kind::Oar},         {"paddle", Kind::Oar},      {"rower", Kind::Rower},      {"rudder", Kind::Rudder},
    {"wheel", Kind::Wheel},
};

float extentOf(const Piece& piece) {
    return glm::length(piece.bounds().size());
}

using CornerBits = std::array<std::uint64_t, (sizeof(kke::Vertex) + sizeof(kke::SkinWeights)) / 8>;

CornerBits bitsOf(const Corner& corner) {
    struct Packed {
        kke::Vertex vertex;
        kke::SkinWeights skin;
    };
    return std::bit_cast<CornerBits>(Packed{corner.vertex, corner.skin});
}

struct HashOfBits {
    std::size_t operator()(const CornerBits& bits) const {
        return std::accumulate(bits.begin(), bits.end(), std::uint64_t{0}, kke::mixSeeds);
    }
};

} // namespace

std::optional<Kind> kindOf(std::string_view name) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::optional<Kind> kind;
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size() && isUpper(name[end]); ++end) {
        }
        for (; end < name.size() && isLower(name[end]); ++end) {
        }
        const std::string word = kke::lowerCase(name.substr(start, end - start));
        for (const auto& [known, meaning] : kWords) {
            if (word.starts_with(known) && (word.size() == known.size() || word.substr(known.size()) == "s")) {
                kind = meaning;
            }
        }
    }
    return kind;
}

float Segment::distanceTo(Vec3 point) const {
    const float along = glm::clamp(glm::dot(point - from, direction()), 0.0f, glm::distance(from, to));
    return glm::distance(point, from + direction() * along);
}

Bounds Piece::bounds() const {
    Bounds box;
    for (const Corner& corner : corners) {
        box.include(corner.vertex.position);
    }
    return box;
}

Vec3 Piece::farthest(Vec3 direction) const {
    const auto reach = [&](const Corner& corner) { return glm::dot(corner.vertex.position, direction); };
    return std::ranges::max_element(corners, {}, reach)->vertex.position;
}

Segment Piece::axis() const {
    const Vec3 middle = center();
    kke::Mat3 spread(0);
    for (const Corner& corner : corners) {
        spread += glm::outerProduct(corner.vertex.position - middle, corner.vertex.position - middle);
    }
    Vec3 direction = glm::normalize(Vec3(1, 0.37f, 0.61f));
    for (int pass = 0; pass < 12; ++pass) {
        direction = kke::normalizeOr(spread * direction, direction);
    }
    const auto onLine = [&](Vec3 point) { return middle + direction * glm::dot(point - middle, direction); };
    return {onLine(farthest(-direction)), onLine(farthest(direction))};
}

Pieces Piece::islands() const {
    std::vector<std::size_t> leaders(corners.size() / 3);
    std::ranges::iota(leaders, 0);
    const auto leaderOf = [&](std::size_t triangle) {
        while (leaders[triangle] != triangle) {
            triangle = leaders[triangle] = leaders[leaders[triangle]];
        }
        return triangle;
    };
    // Exporters leave the corners of a seam a rounding error apart. The odd offset keeps round numbers off a cell's
    // edge.
    const float cell = std::max(extentOf(*this) * 2e-5f, 1e-12f);
    std::map<std::array<float, 3>, std::size_t> triangleAt;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 at = glm::floor(corners[index].vertex.position / cell + 0.37f);
        const std::size_t other = leaderOf(triangleAt.try_emplace({at.x, at.y, at.z}, index / 3).first->second);
        leaders[leaderOf(index / 3)] = other;
    }
    std::map<std::size_t, Piece> byLeader;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        byLeader[leaderOf(index / 3)].corners.push_back(corners[index]);
    }
    std::multimap<float, Piece*, std::greater<>> bySize;
    for (auto& [leader, island] : byLeader) {
        bySize.emplace(extentOf(island), &island);
    }
    Pieces found;
    for (const auto& [extent, island] : bySize) {
        found.push_back({kind, std::move(island->corners), only});
    }
    return found;
}

Pieces Piece::things() const {
    constexpr float kSmallest = 0.3f; // Of the largest thing's size.
    Pieces found;
    std::vector<Bounds> cores;
    for (Piece& island : islands()) {
        const Bounds box = island.bounds();
        const auto gap = [&](const Bounds& core) {
            return glm::distance(box.center(), glm::clamp(box.center(), core.min, core.max));
        };
        const auto nearest = std::ranges::min_element(cores, {}, gap);
        const float extent = glm::length(box.size());
        if (cores.empty() || (extent > kSmallest * glm::length(cores[0].size()) && gap(*nearest) > 0.05f * extent)) {
            cores.push_back(box);
            found.push_back(std::move(island));
        } else {
            found[nearest - cores.begin()].append(island);
        }
    }
    return found;
}

void Piece::transform(const Mat4& matrix) {
    const kke::Mat3 forNormals = glm::transpose(glm::inverse(kke::Mat3(matrix)));
    for (Corner& corner : corners) {
        corner.vertex.position = kke::transformPoint(matrix, corner.vertex.position);
        corner.vertex.normal = glm::normalize(forNormals * corner.vertex.normal);
    }
}

void Piece::append(const Piece& other) {
    corners.insert(corners.end(), other.corners.begin(), other.corners.end());
}

void Piece::bind(std::uint16_t joint) {
    for (Corner& corner : corners) {
        corner.skin = {.joints = {joint, joint, joint, joint}};
    }
}

Piece pieceOf(const kke::Model& model, std::span<const kke::MeshPart> parts, Kind kind) {
    const std::vector<Mat4> joints = kke::skinMatrices(model);
    Piece piece{.kind = kind};
    for (const kke::MeshPart& part : parts) {
        for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
            kke::Vertex vertex = model.vertices[index];
            if (!model.skin.empty()) {
                Mat4 rest(0);
                for (int which = 0; which < 4; ++which) {
                    rest += joints[model.skin[index].joints[which]] * model.skin[index].weights[which];
                }
                vertex.position = kke::transformPoint(rest, vertex.position);
                vertex.normal = kke::normalizeOr(kke::Mat3(rest) * vertex.normal, vertex.normal);
            }
            piece.corners.push_back({.vertex = vertex, .material = &model.materials[part.material]});
        }
    }
    return piece;
}

Pieces take(Pieces& pieces, Kind kind) {
    Pieces taken;
    for (Piece& piece : pieces) {
        if (piece.kind == kind) {
            taken.push_back(std::move(piece));
        }
    }
    std::erase_if(pieces, [&](const Piece& piece) { return piece.kind == kind; });
    return taken;
}

kke::Model modelOf(std::span<const Corner> corners, std::size_t joints) {
    std::vector<const kke::Material*> materials;
    for (const Corner& corner : corners) {
        if (!std::ranges::contains(materials, corner.material)) {
            materials.push_back(corner.material);
        }
    }
    kke::Model model;
    std::unordered_map<CornerBits, std::uint32_t, HashOfBits> known;
    for (const kke::Material* material : materials) {
        const auto first = static_cast<std::uint32_t>(model.indices.size());
        for (const Corner& corner : corners) {
            if (corner.material != material) {
                continue;
            }
            const auto [entry, isNew] = known.try_emplace(bitsOf(corner), model.vertices.size());
            if (isNew) {
                model.vertices.push_back(corner.vertex);
                model.skin.insert(model.skin.end(), joints > 0 ? 1 : 0, corner.skin);
                model.bounds.include(corner.vertex.position);
            }
            model.indices.push_back(entry->second);
        }
        model.parts.push_back({.firstIndex = first,
                               .indexCount = static_cast<std::uint32_t>(model.indices.size()) - first,
                               .material = static_cast<std::uint32_t>(model.materials.size()),
                               .skinned = joints > 0});
        model.materials.push_back(material != nullptr ? *material : kke::Material());
    }
    if (joints > 0) {
        model.skeleton.bones = {{.name = "ship"}};
        model.joints.resize(joints);
    }
    return model;
}

} // namespace sea::art
