#include "stage/marks/CollisionOverlay.h"

#include "stage/marks/BoxEdges.h"
#include "stage/marks/GroundMarks.h"
#include "stage/marks/MarkColors.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr kke::UiColor kMeshColor{0x3df5c4};
constexpr kke::UiColor kBoxColor{0xffa13d};

struct NearCell {
    float distance;
    const Piece* piece;
    const StagedCell* cell;
};

std::vector<NearCell> cellsAhead(const Chunks& chunks, const kke::Camera& camera, kke::Vec3 focus) {
    constexpr float kReach = 70; // m
    const kke::Vec3 forward = camera.forward();
    std::vector<NearCell> cells;
    forEachCellIn(chunks, grown({focus, focus}, kReach), [&](ItemId, const Piece& piece, const StagedCell& cell) {
        const kke::Bounds& box = cell.bounds;
        if (glm::dot(box.center() - camera.position, forward) > -glm::length(box.size()) / 2) {
            cells.push_back({glm::distance(glm::clamp(focus, box.min, box.max), focus), &piece, &cell});
        }
    });
    std::ranges::stable_sort(cells, {}, &NearCell::distance);
    return cells;
}

void drawWires(kke::DrawList& draws, const kke::TriangleMesh& mesh, const kke::Mat4& matrix, kke::Vec4 color) {
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::size_t next = i % 3 == 2 ? i - 2 : i + 1;
        draws.addLine(kke::transformPoint(matrix, mesh.positions[mesh.indices[i]]),
                      kke::transformPoint(matrix, mesh.positions[mesh.indices[next]]), color);
    }
}

} // namespace

void CollisionOverlay::draw(kke::DrawList& draws, const Chunks& chunks, const kke::Camera& camera, kke::Vec3 focus) {
    constexpr std::size_t kMaxTriangles = 60'000;
    constexpr std::size_t kBoxTriangles = 12;
    const kke::Mat4 lift = towardsEye(camera);
    std::size_t drawn = 0;
    for (const auto& [distance, piece, cell] : cellsAhead(chunks, camera, focus)) {
        const kke::SceneObject& object = piece->object();
        const kke::Model& model = *piece->model();
        const kke::Mat4 matrix = lift * cell->matrix;
        if (object.collision == kke::Collision::Mesh) {
            const auto [entry, isNew] = m_meshes.try_emplace(piece->model());
            if (isNew) {
                entry->second = kke::rigidTriangles(model);
            }
            draws.addMesh(entry->second, linearOf(kMeshColor.faded(0.12f)), matrix);
            drawWires(draws, entry->second, matrix, linearOf(kMeshColor.faded(0.3f)));
            drawn += entry->second.triangleCount();
        } else {
            const bool isBox = object.collision == kke::Collision::Box;
            const kke::Vec4 color = isBox ? linearOf(kBoxColor) : kke::Vec4(1, 1, 1, 0.2f);
            draws.addMesh(kke::collisionMesh(object, model), linearOf(kBoxColor.faded(0.12f)), matrix);
            forEachEdge(kke::collisionBox(object, model), matrix,
                        [&](kke::Vec3 from, kke::Vec3 to) { draws.addLine(from, to, color); });
            drawn += kBoxTriangles;
        }
        if (drawn > kMaxTriangles) {
            return;
        }
    }
}

} // namespace sandbox
