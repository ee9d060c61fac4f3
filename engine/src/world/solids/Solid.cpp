#include "world/solids/Opacity.h"
#include "world/solids/Reach.h"

#include <kke/scene/Placement.h>
#include <kke/world/detail/Solid.h>

#include <algorithm>
#include <map>

namespace kke::solids {
namespace {

constexpr float kFlush = 0.005f;      // m: as good as on the floor.
constexpr float kMinStandingArea = 2; // m²: with less, the top of a prop is nowhere to go.

/// Triangles on the floor, with whether sight passes through each.
struct Surface {
    TriangleMesh mesh;
    std::vector<bool> clear;
};

Surface surfaceOf(const Model& model, const Mat4& toFloor, bool skinned) {
    Surface surface;
    TriangleMesh posed{.positions = posedPositions(model)};
    for (const MeshPart& part : model.parts) {
        if (skinned || !part.skinned) {
            const auto indices = std::span(model.indices).subspan(part.firstIndex, part.indexCount);
            posed.indices.insert(posed.indices.end(), indices.begin(), indices.end());
            appendClearTriangles(model, part, surface.clear);
        }
    }
    if (!posed.indices.empty()) {
        surface.mesh.append(posed, toFloor);
    }
    return surface;
}

template <class Test>
std::vector<bool> cellsWhere(const Columns& columns, const Test& test) {
    std::vector<bool> mask(columns.count());
    for (int cell = 0; cell < columns.count(); ++cell) {
        mask[cell] = test(cell);
    }
    return mask;
}

struct Heights {
    float highest = 0;
    float typical = 0; ///< For a flat lid: lower than a spire or a gatepost, higher than the eaves.
};

Heights heightsOf(const Patch& patch, const Columns& columns) {
    float highest = 0;
    float sum = 0;
    for (const int cell : patch.cells) {
        highest = std::max(highest, columns[cell].top);
        sum += columns[cell].top;
    }
    return {highest, (highest + sum / static_cast<float>(patch.cells.size())) / 2};
}

void addPrism(TriangleMesh& mesh, const std::vector<Vec2>& outline, float height) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        mesh.addQuad(atHeight(a), atHeight(a, height), atHeight(b, height), atHeight(b));
        if (i > 0 && i + 1 < outline.size()) {
            mesh.addTriangle(atHeight(outline[0], height), atHeight(b, height), atHeight(a, height));
        }
    }
}

void addObstacle(Solid& solid, const Patch& patch, float height) {
    solid.navigation.obstacles.push_back({.footprint = patch.outline, .maxY = height});
    solid.footprints.push_back(patch.outline);
}

/// What walkers stand on, and what is in their way there. A roof that nobody reaches would be an island.
TriangleMesh walkedTriangles(const TriangleMesh& mesh, const Columns& columns, const Reach& reach, Band band) {
    std::vector<bool> needed(mesh.triangleCount());
    for (int cell = 0; cell < columns.count(); ++cell) {
        float highest = reach.reached(cell) ? reach.highest[cell] : -kInfinity;
        columns.forNeighbors(cell, true, [&](int neighbor) {
            highest = reach.reached(neighbor) ? std::max(highest, reach.highest[neighbor]) : highest;
        });
        for (const Span& span : columns[cell].spans) {
            needed[span.triangle] = needed[span.triangle] || span.bottom < highest + band.high;
        }
    }
    TriangleMesh walked;
    std::map<std::uint32_t, std::uint32_t> places;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        if (needed[i / 3]) {
            const auto [place, isNew] = places.emplace(mesh.indices[i], static_cast<std::uint32_t>(places.size()));
            if (isNew) {
                walked.positions.push_back(mesh.positions[mesh.indices[i]]);
            }
            walked.indices.push_back(place->second);
        }
    }
    return walked;
}

/// The floor under a deck or a hollow hill would be an island too.
void addWalkedSurface(Solid& solid, const TriangleMesh& mesh, const Columns& columns, const Reach& reach, Band band) {
    solid.navigation.triangles = walkedTriangles(mesh, columns, reach, band);
    const auto raisedBy = [&](float height) {
        return cellsWhere(columns, [&](int cell) { return reach.reached(cell) && reach.lowest[cell] > height; });
    };
    for (Patch& patch : fittedPatches(columns, raisedBy(band.high))) {
        solid.navigation.obstacles.push_back({.footprint = std::move(patch.outline), .maxY = kFlush});
    }
    for (Patch& patch : fittedPatches(columns, raisedBy(kFlush))) {
        solid.footprints.push_back(std::move(patch.outline));
    }
}

Solid measureMesh(const Surface& surface, Band band) {
    const Columns columns(surface.mesh, band);
    Solid solid;
    Reach reach = climbOver(columns, band);
    std::size_t stoodOn = 0;
    for (int cell = 0; cell < columns.count(); ++cell) {
        const auto carries = [&](const Span& span) { return span.top == reach.highest[cell]; };
        stoodOn += reach.reached(cell) && std::ranges::any_of(columns[cell].spans, carries) ? 1 : 0;
    }
    if (columns.area(stoodOn) >= kMinStandingArea || surface.mesh.bounds().max.y <= band.low) {
        addWalkedSurface(solid, surface.mesh, columns, reach, band);
    } else {
        reach = walkAround(columns);
    }

    // A fence is judged as a whole: its corner posts are patches too.
    TriangleMesh panels;
    std::ptrdiff_t openCells = 0;
    for (const Patch& patch :
         fittedPatches(columns, cellsWhere(columns, [&](int cell) { return !reach.reached(cell); }))) {
        const Heights heights = heightsOf(patch, columns);
        addObstacle(solid, patch, heights.highest);
        addPrism(panels, patch.outline, heights.typical);
        const bool open = patch.isThin() && isSeeThrough(patch, columns, surface.mesh, surface.clear, band.high);
        openCells += open ? std::ssize(patch.cells) : -std::ssize(patch.cells);
    }
    const bool fence = openCells > 0;
    if (fence) {
        solid.seeThrough = std::move(panels);
    }
    const auto corner = [&](std::size_t index) { return surface.mesh.positions[surface.mesh.indices[index]]; };
    for (std::size_t i = 0; i < surface.mesh.indices.size(); i += 3) {
        (fence || surface.clear[i / 3] ? solid.seeThrough : solid.opaque)
            .addTriangle(corner(i), corner(i + 1), corner(i + 2));
    }
    return solid;
}

/// A floor tile, a deck or a block: its top is flat and fills its bounds.
bool isSlab(const Columns& columns, const Bounds& bounds, Band band) {
    const auto flat = std::ranges::count_if(terraces(columns), [&](int cell) {
        return !columns[cell].spans.empty() && columns[cell].top > bounds.max.y - band.low;
    });
    return bounds.max.y < kLowestBox || columns.area(flat) > 0.6f * bounds.size().x * bounds.size().z;
}

Solid measureBox(const Surface& surface, const TriangleMesh& box, Band band) {
    const Bounds bounds = surface.mesh.bounds();
    const Columns columns(surface.mesh, {std::min(band.low, bounds.max.y / 2), band.high});
    if (isSlab(columns, bounds, band) || bounds.min.y >= band.high) {
        return measureMesh({box, std::vector(box.triangleCount(), false)}, band);
    }
    const Reach reach = walkAround(columns);
    Solid solid;
    for (const Patch& patch :
         wholePatches(columns, cellsWhere(columns, [&](int cell) { return !reach.reached(cell); }))) {
        const Heights heights = heightsOf(patch, columns);
        addObstacle(solid, patch, heights.highest);
        const bool open = isSeeThrough(patch, columns, surface.mesh, surface.clear, band.high);
        addPrism(open ? solid.seeThrough : solid.opaque, patch.outline, heights.typical);
    }
    return solid;
}

} // namespace

Solid measure(const SceneObject& object, const Model& model, const Mat4& toFloor, const NavMeshSettings& walker) {
    const Band band{walker.agentMaxClimb, walker.agentHeight};
    const Surface surface = surfaceOf(model, toFloor, object.collision == Collision::Box);
    if (object.collision == Collision::None || surface.mesh.indices.empty()) {
        return {};
    }
    if (object.collision == Collision::Mesh) {
        return measureMesh(surface, band);
    }
    TriangleMesh box;
    box.append(collisionMesh(object, model), toFloor);
    return measureBox(surface, box, band);
}

} // namespace kke::solids
