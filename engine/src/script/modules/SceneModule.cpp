#include "script/modules/thing/Arguments.h"
#include "script/modules/thing/Folders.h"

#include <kke/script/detail/SceneModule.h>

#include <algorithm>
#include <array>
#include <set>

namespace kke::script {
namespace thing {
namespace {

constexpr int kMaxScenes = 4;              ///< For each script.
constexpr float kFarthestOrigin = 100'000; ///< m
constexpr int kLoadCost = 2'000'000;
constexpr int kListCost = 20'000;
constexpr int kSearchCost = 500;

Functions searching(const Things& things) {
    return {{.name = "scene.find",
             .about = "The id of the thing with a name, or nil: a scene's object, or something that a script made. "
                      "`models` and `physics` can read, move, hide and remove it.",
             .parameters = {{"name", "string"}},
             .returns = "integer?",
             .run = [&](ScriptArguments in) { return idValue(things.named(in[0].text())); },
             .cost = kSearchCost},
            {.name = "scene.all",
             .about = "The ids of all the things with a tag.",
             .parameters = {{"tag", "string"}},
             .returns = "integer[]",
             .run = [&](ScriptArguments in) { return idList(things.tagged(in[0].text())); },
             .cost = kSearchCost},
            {.name = "scene.name",
             .about = "A thing's name, or nil if it has none.",
             .parameters = {idParameter()},
             .returns = "string?",
             .run =
                 [&](ScriptArguments in) {
                     const std::string& name = things.find(existing(things, in[0]))->name;
                     return name.empty() ? ScriptValue() : name;
                 }},
            {.name = "scene.tags",
             .about = "A thing's tags.",
             .parameters = {idParameter()},
             .returns = "string[]",
             .run = [&](ScriptArguments in) { return textList(things.find(existing(things, in[0]))->tags); }},
            {.name = "scene.hasTag",
             .about = "Whether a thing has a tag. It is false for nil and for a thing that has been removed.",
             .parameters = {{"id", "integer?"}, {"tag", "string"}},
             .returns = "boolean",
             .run = [&](ScriptArguments in) {
                 const Thing* thing = things.find(idOf(in[0]));
                 return thing != nullptr && std::ranges::contains(thing->tags, in[1].text());
             }}};
}

class SceneModule final : public ScriptModule {
public:
    SceneModule(ScriptHost& host, World& world, SceneSources sources)
        : m_host(host),
          m_world(world),
          m_sources(std::move(sources)),
          m_folders{m_sources.gameFolder / "scenes", dataDirectory() / "assets/scenes"} {}

    Functions functions() override {
        const Functions own{
            {.name = "scene.list",
             .about = "The names of the scenes in the game's `scenes` folder, and of the engine's.",
             .returns = "string[]",
             .run = [this](ScriptArguments /*in*/) { return textList(dataFileNames(m_folders, ".scene")); },
             .cost = kListCost},
            {.name = "scene.load",
             .about = "Builds a scene, with its ground, collision and lights. It gives the scene's id, and how many of "
                      "its models are missing. A script may have 4 at once.",
             .parameters = {{"name", "string", "'yard' is `scenes/yard.scene.json`, or else the engine's of that name"},
                            {"origin", "Vec?", "m: where its middle goes; Vec(0, 0, 0)"}},
             .returns = "integer, integer",
             .run = [this](ScriptArguments in) { return load(in[0].text(), in[1].vec(Vec3(0))); },
             .cost = kLoadCost},
            {.name = "scene.unload",
             .about = "Removes a scene that a script loaded, with all of its objects.",
             .parameters = {{"scene", "integer"}},
             .run = action([this](ScriptArguments in) { unload(find(in[0])); })},
            {.name = "scene.spawnPoint",
             .about = "Where a scene says that the player's feet start, and the yaw there.",
             .parameters = {{"scene", "integer?", "the first scene, which may be the game's own"}},
             .returns = "Vec, number",
             .run = [this](ScriptArguments in) {
                 const WorldScene& scene = find(in[0]);
                 const SceneSpawn& spawn = scene.level->scene().spawn;
                 const Vec3 feet = scene.level->scene().ground.surface().above(spawn.position);
                 return ScriptValue::several({scene.origin + feet, spawn.heading()});
             }}};
        return joined({own, searching(m_world.things())});
    }

    void forget(ScriptId script) override {
        const auto ownedBy = [&] { return std::ranges::find(m_world.scenes(), script.value, &WorldScene::owner); };
        for (auto scene = ownedBy(); scene != m_world.scenes().end(); scene = ownedBy()) {
            m_world.removeScene(scene->id);
        }
    }

private:
    [[nodiscard]] const WorldScene& find(const ScriptValue& id) const {
        if (!id.given() && m_world.scenes().empty()) {
            throw ScriptError("no scene is loaded");
        }
        const WorldScene* scene = id.given() ? m_world.scene({idOf(id).value}) : m_world.scenes().data();
        if (scene == nullptr) {
            throw ScriptError("no scene has the id {}; it may have been unloaded", id.integer());
        }
        return *scene;
    }

    [[nodiscard]] Path fileOf(const std::string& name) const {
        const bool isFileName = pathWithin(name).stem().extension() == ".scene";
        for (const Path& folder : m_folders) {
            if (const auto file = DataFile::find(folder / (isFileName ? name : name + ".scene.json"))) {
                return *file;
            }
        }
        throw ScriptError("{}", noSuch("scene", name, dataFileNames(m_folders, ".scene")));
    }

    ScriptValue load(const std::string& name, Vec3 origin) {
        const ThingOwner owner = m_host.current().value;
        if (std::ranges::count(m_world.scenes(), owner, &WorldScene::owner) >= kMaxScenes) {
            throw ScriptQuotaError("a script may have at most {} scenes; unload one first", kMaxScenes);
        }
        if (glm::clamp(origin, -kFarthestOrigin, kFarthestOrigin) != origin) {
            throw ScriptError("origin must be within 100 km of Vec(0, 0, 0)");
        }
        Level level = orThrow(Level::load(orThrow(SceneFile::load(fileOf(name), m_sources.log)), m_sources.catalog,
                                          m_sources.workers, m_sources.log, {.bakeNavMesh = false}));
        noteFiles(level, m_sources.onRead);
        const std::size_t missing = level.missingAssets().size();
        const SceneId id = orThrow(m_world.addScene(std::move(level), origin, owner));
        m_host.ifRunaway([this, id] { m_world.removeScene(id); });
        return ScriptValue::several({id.value, missing});
    }

    void unload(const WorldScene& scene) {
        if (scene.owner == kOwnedByGame) {
            throw ScriptError("scene {} is the game's own", scene.id.value);
        }
        m_world.removeScene(scene.id);
    }

    ScriptHost& m_host;
    World& m_world;
    SceneSources m_sources;
    std::array<Path, 2> m_folders;
};

} // namespace
} // namespace thing

void noteFiles(const Level& level, const OnRead& onRead) {
    noteRead(onRead, level.scene().path);
    std::set<const Model*> seen;
    for (const LevelInstance& instance : level.instances()) {
        if (seen.insert(instance.model.get()).second) {
            noteRead(onRead, instance.model->source);
        }
    }
}

std::unique_ptr<ScriptModule> sceneModule(ScriptHost& host, World& world, SceneSources sources) {
    return std::make_unique<thing::SceneModule>(host, world, std::move(sources));
}

} // namespace kke::script
