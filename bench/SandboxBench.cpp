// What the level editor's edits cost among 100 objects and among 10,000; see docs/performance.md.

#include "Expect.h"
#include "Sprawl.h"
#include "render/DrawListContents.h"
#include "render/ground/GroundChanges.h"
#include "render/ground/GroundMap.h"
#include "stage/StageView.h"

#include <kke/core/Random.h>

#include <benchmark/benchmark.h>

#include <chrono>
#include <utility>

namespace kke::bench {
namespace {

using sandbox::ItemId;

/// The catalog holds the models already.
struct EditorShelf {
    Log log{{.print = false}};
    Workers workers;
    AssetCatalog catalog = expect(AssetCatalog::open({}, log));

    EditorShelf() {
        for (const SceneObject& object : sprawl(100, Layout::Objects).objects) {
            benchmark::DoNotOptimize(catalog.load({.name = object.asset}));
        }
    }
};

struct OpenScene {
    OpenScene(EditorShelf& shelf, SceneFile scene)
        : document(std::move(scene)),
          stage(shelf.catalog, shelf.workers, shelf.log),
          view(stage, {}, shelf.catalog, shelf.log, true) {
        settle();
    }

    void settle() {
        stage.follow(document);
        view.catchUp(frame);
    }

    sandbox::Document document;
    sandbox::Stage stage;
    sandbox::StageView view;
    sandbox::Selection selection;
    sandbox::StageFrame frame{.viewport = {.camera = {.position = {0, 18, -24}}}, .selection = &selection};
};

enum class EditKind { Move, Place, Delete, Undo, Sculpt };

void applyEdit(OpenScene& open, EditKind kind, ItemId id) {
    sandbox::Document& document = open.document;
    sandbox::Item item = *document.find(id);
    sandbox::setPosition(item, sandbox::positionOf(item) + Vec3(1, 0, 0.5f));
    if (kind == EditKind::Place) {
        open.selection = {expect(document.add(item))};
    } else if (kind == EditKind::Delete) {
        open.selection.clear();
        document.remove(id);
    } else if (kind == EditKind::Sculpt) {
        SceneFile settings = *document.settings();
        settings.ground.heights.sculpt({.center = onGround(sandbox::positionOf(item)), .radius = 6, .amount = 0.2f});
        KKE_ASSERT(document.setSettings(std::move(settings)).has_value());
    } else {
        KKE_ASSERT(document.set(id, item).has_value());
    }
    document.commit("Edit");
}

/// Each round edits an object chosen at random and undoes that, so the scene stays as dense as it was. The navmesh is
/// shown round the camera, so there the object is one near it.
void editScene(benchmark::State& state, EditKind kind, bool withNavMesh) {
    EditorShelf shelf;
    OpenScene open(shelf, sprawl(static_cast<int>(state.range(0)), Layout::Objects));
    open.frame.overlays.navMesh = withNavMesh;
    std::vector<ItemId> objects(open.document.ids().begin() + 1, open.document.ids().end());
    std::erase_if(objects, [&](ItemId id) {
        const Vec3 away = glm::abs(sandbox::positionOf(*open.document.find(id)));
        return withNavMesh && std::max(away.x, away.z) > 20;
    });
    Random random(1);
    for ([[maybe_unused]] const auto iteration : state) {
        const ItemId id = objects[random.below(static_cast<std::uint32_t>(objects.size()))];
        open.selection = {id};
        open.settle();
        const auto start = std::chrono::steady_clock::now();
        applyEdit(open, kind, id);
        open.settle();
        const auto edited = std::chrono::steady_clock::now();
        open.selection = open.document.undo();
        open.settle();
        const auto taken = kind == EditKind::Undo ? std::chrono::steady_clock::now() - edited : edited - start;
        state.SetIterationTime(std::chrono::duration<double>(taken).count());
    }
}

/// What the renderer does on the CPU for a moved object: it finds the footprints that differ, and repaints round them.
void repaintAfterMove(benchmark::State& state) {
    EditorShelf shelf;
    OpenScene open(shelf, sprawl(static_cast<int>(state.range(0)), Layout::Objects));
    const auto nextLook = [&] {
        DrawList draws;
        open.settle();
        open.view.draw(draws, open.frame);
        return DrawListContents(draws).ground;
    };
    auto look = nextLook();
    Image map = paintGroundMap(*look);
    Random random(1);
    for ([[maybe_unused]] const auto iteration : state) {
        if (open.document.undoLabel().empty()) {
            applyEdit(open, EditKind::Move,
                      open.document.ids()[1 + random.below(static_cast<std::uint32_t>(state.range(0)))]);
        } else {
            open.document.undo();
        }
        const auto before = std::exchange(look, nextLook());
        const auto start = std::chrono::steady_clock::now();
        repaintGroundMap(map, *look, GroundChanges(*before, *look).paint);
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

/// From the file's text to a view that is ready to draw.
void openScene(benchmark::State& state) {
    EditorShelf shelf;
    const std::string text = sprawl(static_cast<int>(state.range(0)), Layout::Objects).text();
    for ([[maybe_unused]] const auto iteration : state) {
        const OpenScene open(shelf, expect(SceneFile::read(expect(DataFile::parse(text, "sprawl.json")), shelf.log)));
        benchmark::DoNotOptimize(open.document.instanceCount());
    }
}

/// A pick under the pointer, and filling the draw list. The renderer's part is in LevelFrame.
void fillFrame(benchmark::State& state) {
    EditorShelf shelf;
    OpenScene open(shelf, sprawl(static_cast<int>(state.range(0)), Layout::Objects));
    open.frame.overlays.grid = true;
    DrawList draws;
    Random random(1);
    for ([[maybe_unused]] const auto iteration : state) {
        open.frame.hovered = open.stage.pick(open.frame.viewport, {random.range(0, 1280), random.range(0, 720)});
        draws.clear();
        open.view.draw(draws, open.frame);
    }
}

void smallAndLarge(benchmark::Benchmark* benchmark) {
    benchmark->Arg(100)->Arg(10'000)->Unit(benchmark::kMicrosecond);
}

void manyEdits(benchmark::Benchmark* benchmark) {
    benchmark->Apply(smallAndLarge)->UseManualTime()->Iterations(1000);
}

BENCHMARK_CAPTURE(editScene, , EditKind::Move, false)->Name("Sandbox/move")->Apply(manyEdits);
BENCHMARK_CAPTURE(editScene, , EditKind::Place, false)->Name("Sandbox/place")->Apply(manyEdits);
BENCHMARK_CAPTURE(editScene, , EditKind::Delete, false)->Name("Sandbox/delete")->Apply(manyEdits);
BENCHMARK_CAPTURE(editScene, , EditKind::Undo, false)->Name("Sandbox/undo")->Apply(manyEdits);
BENCHMARK_CAPTURE(editScene, , EditKind::Sculpt, false)->Name("Sandbox/sculpt")->Apply(manyEdits);
BENCHMARK_CAPTURE(editScene, , EditKind::Move, true)
    ->Name("Sandbox/moveAndBake")
    ->Apply(smallAndLarge)
    ->UseManualTime()
    ->Iterations(50);
BENCHMARK(repaintAfterMove)->Name("Sandbox/repaint")->Apply(manyEdits);
BENCHMARK(openScene)->Name("Sandbox/open")->Apply(smallAndLarge)->UseRealTime();
BENCHMARK(fillFrame)->Name("Sandbox/frame")->Apply(smallAndLarge);

} // namespace
} // namespace kke::bench
