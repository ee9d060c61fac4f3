#pragma once

// A level as its file describes it; see docs/scenes.md. It names assets and holds none.
//
//     auto scene = SceneFile::load("farm.scene.json", log);
//     scene->objects.push_back({.asset = "SM_Prop_Well_01", .position = {4, 0, -6}});
//     KKE_TRY(scene->save(scene->path));

#include <kke/core/DataFile.h>
#include <kke/scene/Ground.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace kke {

inline constexpr int kMaxGridCells = 10'000;
inline constexpr std::size_t kMaxSceneInstances = 1'000'000;
inline constexpr int kMaxInHerd = 10'000;

enum class Collision {
    Mesh, ///< The model's own triangles, without its skinned parts.
    Box,  ///< Its bounds, turned with it.
    None,
};

enum class SceneBreakable { Wood, Stone, Glass, Ceramic, Metal };

// The Y of each position below counts from the ground under it: GroundHeights::above() gives the place in the level.
// Each `unknownKeys` is an object of what the file held and the engine does not know, kept for the next save.

/// Copies of an object in rows and columns, starting at the object's position.
struct SceneGrid {
    int countX = 1;
    int countZ = 1;
    Vec2 step{0}; ///< m along the object's X and Z: turned by its yaw, but not scaled.
    Value unknownKeys;

    bool operator==(const SceneGrid&) const = default;
};

struct SceneObject {
    std::string asset;
    Vec3 position{0};
    float yaw = 0;
    Vec3 scale{1}; ///< Along the model's axes.
    Collision collision = Collision::Mesh;
    bool pivot = false; ///< Place by the model's origin, not by the middle of the bottom of its bounds.
    SceneGrid grid;
    std::string pack;    ///< To try before the scene's packs.
    std::string texture; ///< The file name of another of the pack's atlases.
    std::optional<SceneBreakable> breakable;
    std::uint32_t fractureSeed = 0;
    std::string name;              ///< What scripts find it by; may be empty. The cells of a grid share it.
    std::vector<std::string> tags; ///< The groups that scripts find it in.
    Value graph;                   ///< Kept as it was read.
    Value unknownKeys;

    bool operator==(const SceneObject&) const = default;
};

/// Which way a `spawn.yaw` of 0 faces. Files do not say, and games differ; 90 faces +X in both.
enum class SpawnYaw { ZeroFacesPlusZ, ZeroFacesMinusZ };

struct SceneSpawn {
    Vec3 position{0};           ///< The player's feet.
    float yaw = 0;              ///< As the file has it. Ask heading() instead.
    std::optional<Vec2> facing; ///< X and Z.
    Value unknownKeys;

    /// The engine's yaw: from `facing` when there is one, or else from `yaw`, read in the given way.
    [[nodiscard]] float heading(SpawnYaw reading = SpawnYaw::ZeroFacesPlusZ) const;
    bool operator==(const SceneSpawn&) const = default;
};

struct SceneSun {
    Vec3 direction{-0.4f, -1, -0.3f}; ///< The way the light travels. Never zero, but of any length.
    Vec3 color{1, 0.98f, 0.92f};
    float intensity = 1;
    Value unknownKeys;

    bool operator==(const SceneSun&) const = default;
};

struct SceneLight {
    Vec3 position{0};
    Vec3 color{1};
    float intensity = 1;
    Value unknownKeys;

    bool operator==(const SceneLight&) const = default;
};

/// Animals that start together.
struct SceneHerd {
    std::string species;
    int count = 1;    ///< 1..kMaxInHerd
    Vec3 position{0}; ///< The middle of where they start.
    float radius = 3; ///< m from there, at the most.
    Value unknownKeys;

    bool operator==(const SceneHerd&) const = default;
};

/// Somewhere that animals go to, such as a trough's water. It is not seen.
struct ScenePlace {
    std::string kind; ///< "water", "food" for all, or a word of a species' `eats` or `drinks`.
    Vec3 position{0};
    float radius = 2; ///< m
    Value unknownKeys;

    bool operator==(const ScenePlace&) const = default;
};

struct SceneFile {
    Path path;                    ///< The file that was read; empty for a scene made in code.
    Syntax syntax = Syntax::Json; ///< The one that was read, and that a save writes.

    std::string name;
    std::string description;
    std::vector<std::string> packs; ///< Their order settles which pack supplies a name that several have.
    SceneSpawn spawn;
    Ground ground;
    std::uint32_t worldSeed = 0; ///< 0 when unset.
    std::string mood;
    std::optional<SceneSun> sun; ///< Without one the game keeps its own; so too for `ambient`.
    std::optional<Vec3> ambient;
    std::vector<SceneLight> lights;
    std::vector<SceneHerd> herds;
    std::vector<ScenePlace> places;
    Value graph;   ///< Kept as it was read.
    Value recipes; ///< Kept as it was read.
    std::vector<SceneObject> objects;

    Value unknownKeys;
    Value unknownGroundKeys;
    Value unknownHeightKeys;

    [[nodiscard]] static Result<SceneFile> load(const Path& file, Log& log);
    [[nodiscard]] static Result<SceneFile> read(const DataFile& file, Log& log);

    /// The canonical form: keys in a fixed order, defaults left out, the shortest numbers that read back the same.
    [[nodiscard]] std::string text() const;

    /// Fails for a value that load() would refuse. The message names `path`.
    [[nodiscard]] Result<> check() const;

    /// Writes text(), all or nothing. It refuses a scene that load() would refuse.
    [[nodiscard]] Result<> save(const Path& file) const;

    /// The objects with every cell of their grids counted.
    [[nodiscard]] std::size_t instanceCount() const;

    bool operator==(const SceneFile&) const = default;
};

} // namespace kke
