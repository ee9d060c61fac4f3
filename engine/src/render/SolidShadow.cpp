#include "render/SolidShadow.h"

#include <kke/core/Random.h>

#include <numeric>

namespace kke {
namespace {

/// For each vertex, one that stands for all that are joined to it.
std::vector<std::uint32_t> labelPieces(std::size_t vertexCount, std::span<const std::uint32_t> triangles) {
    std::vector<std::uint32_t> labels(vertexCount);
    std::iota(labels.begin(), labels.end(), 0U);
    const auto rootOf = [&](std::uint32_t vertex) {
        while (labels[vertex] != vertex) {
            labels[vertex] = labels[labels[vertex]];
            vertex = labels[vertex];
        }
        return vertex;
    };
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        const std::uint32_t root = rootOf(triangles[corner - corner % 3]);
        labels[rootOf(triangles[corner])] = root;
    }
    for (std::uint32_t vertex = 0; vertex < vertexCount; ++vertex) {
        labels[vertex] = rootOf(vertex);
    }
    return labels;
}

struct Enclosure {
    std::uint64_t edges = 0; ///< A checksum in which an edge cancels the one that runs the other way.
    float volume = 0;        ///< Six times as much. It is below 0 for a piece that is inside out.
};

} // namespace

bool makeSolid(std::span<const Vertex> vertices, std::vector<std::uint32_t>& triangles) {
    const std::vector<std::uint32_t> labels = labelPieces(vertices.size(), triangles);
    std::vector<Enclosure> pieces(vertices.size());
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const std::uint32_t label = labels[triangles[first]];
        std::array<Vec3, 3> corners{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = triangles[first + corner];
            const std::uint32_t to = triangles[first + (corner + 1) % 3];
            pieces[label].edges += mixSeeds(from, to) - mixSeeds(to, from);
            corners[corner] = vertices[from].position - vertices[label].position;
        }
        pieces[label].volume += glm::dot(corners[0], glm::cross(corners[1], corners[2]));
    }

    std::vector<std::uint32_t> backs;
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        if (const Enclosure& piece = pieces[labels[triangles[first]]]; piece.edges != 0 || piece.volume < 0) {
            backs.insert(backs.end(), {triangles[first], triangles[first + 2], triangles[first + 1]});
        }
    }
    if (backs.size() * 2 > triangles.size()) {
        return false;
    }
    triangles.insert(triangles.end(), backs.begin(), backs.end());
    return true;
}

} // namespace kke
