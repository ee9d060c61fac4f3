#pragma once

#include "support/Support.h"

#include <kke/core/TriangleMesh.h>
#include <kke/world/Level.h>

#include <initializer_list>
#include <optional>

namespace kke {

/// Boxes given by the middle of their bottom and their size.
inline TriangleMesh boxes(std::initializer_list<std::pair<Vec3, Vec3>> list) {
    TriangleMesh mesh;
    for (const auto& [foot, size] : list) {
        mesh.addBox({foot - Vec3(size.x, 0, size.z) / 2.0f, foot + size * Vec3(0.5f, 1, 0.5f)});
    }
    return mesh;
}

inline TriangleMesh fence(float rail) {
    return boxes({{{-1.2f, 0, 0}, {0.1f, 1.2f, 0.1f}},
                  {{0, 0.45f, 0}, {2.5f, rail, rail / 3}},
                  {{0, 0.9f, 0}, {2.5f, rail, rail / 3}}});
}

class Levels : public testing::Test {
protected:
    void addModel(std::string_view name, const TriangleMesh& mesh, std::string_view header = "") {
        std::string text(header);
        for (const Vec3 p : mesh.positions) {
            text += formatText("v {} {} {}\n", p.x, p.y, p.z);
        }
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            text += formatText("f {} {} {}\n", mesh.indices[i] + 1, mesh.indices[i + 1] + 1, mesh.indices[i + 2] + 1);
        }
        folder.write(formatText("packs/{}.obj", name), text);
    }

    void load(std::vector<SceneObject> objects, Vec2 ground = Vec2(40), const GroundHeights& heights = {}) {
        auto catalog = AssetCatalog::open(art, log);
        SceneFile scene{.ground = {.size = ground, .heights = heights}, .objects = std::move(objects)};
        level = Level::load(std::move(scene), *catalog, workers, log).value();
    }

    /// The mesh right at a point, if any.
    [[nodiscard]] NavPoint floorAt(Vec3 point) const {
        const NavPoint found = NavQuery(*level->navMesh()).nearestPoint(point, {0.05f, 0.4f, 0.05f});
        return glm::distance(onGround(found.position), onGround(point)) < 0.05f ? found : NavPoint();
    }

    [[nodiscard]] bool connected(Vec3 a, Vec3 b) const {
        return NavQuery(*level->navMesh()).connected(floorAt(a), floorAt(b));
    }

    [[nodiscard]] bool blocked(Vec3 from, Vec3 to, RayStops stops = RayStops::AtOpaque) const {
        return level->rayCaster()({from, glm::normalize(to - from), glm::distance(from, to), stops}).has_value();
    }

    [[nodiscard]] std::size_t regions() const { return level->navMesh()->regionCount(); }
    [[nodiscard]] float highestFloor() const { return level->navMesh()->triangles().bounds().max.y; }

    Log log{{.print = false}};
    Workers workers{2};
    test::TempDirectory folder;
    AssetCatalogSettings art{{folder / "packs"}, folder / "kit"};
    std::optional<Level> level;
};

} // namespace kke
