// Binary files. Each mutation gets a true checksum, so that it reaches the reader behind it.

#include "assets/GltfFile.h"
#include "assets/import/ImportedBytes.h"
#include "fuzz/Fuzz.h"
#include "nav/MeshFile.h"
#include "nav/TileCheck.h"

#include <kke/core/StateHash.h>
#include <kke/nav/NavQuery.h>

#include <cstring>

namespace kke::fuzz {
namespace {

/// The checksum stands `at` that byte, and is of all that follows it.
auto sealer(std::size_t at, std::uint64_t (*checksum)(std::string_view)) {
    return [=](std::string& bytes) {
        if (const std::size_t body = at + sizeof(std::uint64_t); bytes.size() >= body) {
            const std::uint64_t sum = checksum(std::string_view(bytes).substr(body));
            std::memcpy(bytes.data() + at, &sum, sizeof sum);
        }
    };
}

/// Four tiles of two sizes, with a ramp, a post, and a gate that was added later.
std::string sampleNavMesh(Workers& workers) {
    NavGeometry yard{.obstacles = {NavObstacle::fromBox({{1, 0, 1}, {1.5f, 2, 1.5f}})}};
    yard.triangles.addBox({{0, -0.5f, 0}, {7, 0, 7}});
    yard.triangles.addTriangle({4, 0, 4}, {4, 0, 7}, {7, 1, 7});
    NavMesh mesh = NavMesh::build(yard, {.tileCells = 16, .widerRadii = {0.6f}}, workers).value();
    const test::TempDirectory folder;
    EXPECT_TRUE(mesh.addObstacle({.footprint = {{5, 1}, {5, 2}}}) && mesh.update(workers) && mesh.save(folder / "a"));
    return readFile(folder / "a").value();
}

void walkAbout(const NavMesh& mesh, std::size_t size) {
    std::ignore = mesh.outline(size);
    NavQuery query(mesh, 256, size);
    Random random(1);
    for (int walk = 0; walk < 8; ++walk) {
        const NavPoint from = query.randomPoint(random);
        const NavPoint to = query.nearestPoint(query.randomPointNear(from, 6, random).position);
        for (const Vec3 corner : query.findPath(from, to, 0.2f).corners) {
            EXPECT_TRUE(isFinite(corner));
        }
        EXPECT_TRUE(isFinite(query.moveAlongSurface(from, to.position).position));
        EXPECT_TRUE(isFinite(query.walkStraight(from, to.position).end.position));
        EXPECT_GE(query.clearance(from, 3).distance, 0);
    }
}

TEST(Fuzz, NavMeshes) {
    Workers workers(1);
    const Corpus corpus{{sampleNavMesh(workers)}, Form::Binary, 200, sealer(12, nav::checksum)};
    run(corpus, [&](const Trial& trial) -> Result<> {
        auto mesh = NavMesh::load(trial.file);
        KKE_TRY(mesh);
        walkAbout(*mesh, 0);
        if (mesh->addObstacle({.footprint = {{0, 0}, {0.1f, 0}}}) && mesh->update(workers)) {
            walkAbout(mesh->copy(), 1);
        }
        return {};
    });
}

TEST(NavTiles, ABakedOneIsSoundAndOneThatARayWouldCircleInIsNot) {
    Workers workers(1);
    nav::MeshState mesh;
    ASSERT_OK(nav::decode(sampleNavMesh(workers), mesh));
    const auto isSoundAfter = [&](const std::function<void(dtPoly&)>& change) {
        nav::TileData data = mesh.surfaces[0]->dataOf(0);
        const int corners = reinterpret_cast<const dtMeshHeader*>(data.data())->vertCount;
        change(*reinterpret_cast<dtPoly*>(data.data() + sizeof(dtMeshHeader) + corners * sizeof(Vec3)));
        return nav::isSound(data, *mesh.plan, 0);
    };
    EXPECT_TRUE(isSoundAfter([](dtPoly&) {}));
    EXPECT_FALSE(isSoundAfter([](dtPoly& first) { first.neis[0] = 1; })) << "its own neighbour";
    EXPECT_FALSE(isSoundAfter([](dtPoly& first) { std::swap(first.verts[0], first.verts[1]); })) << "folded";
    EXPECT_FALSE(isSoundAfter([](dtPoly& first) { first.verts[0] = 60'000; }));
}

TEST(Fuzz, ImportCaches) {
    const test::TempDirectory folder;
    import::ImportedFile sample = import::readModelFile(test::writeSkinnedGltf(folder, "fox.gltf")).value();
    sample.inputs = {{"fox.gltf", 1}};
    const auto checksum = [](std::string_view bytes) {
        StateHash hash;
        hash.addText(bytes);
        return hash.value();
    };
    const Corpus corpus{{import::encodeImport(sample, "")}, Form::Binary, 500, sealer(13, checksum)};
    run(corpus, [](const Trial& trial) -> Result<> {
        const auto file = import::decodeImport(trial.bytes, "");
        if (!file) {
            return refused(trial);
        }
        EXPECT_TRUE(import::encodeImport(*file, "") == trial.bytes);
        const Model& model = file->model;
        Pose pose = model.skeleton.restPose();
        for (const Clip& clip : model.clips) {
            sampleClip(clip, 0.4f, pose);
        }
        const std::vector<Vec3> positions = posedPositions(model, pose);
        for (const MeshPart& part : model.parts) {
            EXPECT_LE(model.materials.at(part.material).alphaMode, AlphaMode::Blend);
            EXPECT_LT(part.material, file->pictures.size());
            for (std::size_t corner = 0; corner < part.indexCount; ++corner) {
                EXPECT_LT(model.indices.at(part.firstIndex + corner), positions.size());
            }
        }
        return {};
    });
}

} // namespace
} // namespace kke::fuzz
