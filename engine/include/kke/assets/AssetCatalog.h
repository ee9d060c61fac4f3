#pragma once

// Finds models by name: in the user's packs first, then in the kit.
//
//     auto catalog = AssetCatalog::open({.packFolders = defaultPackFolders()}, log);
//     const Asset barn = catalog->load({.name = "SM_Bld_Barn_01"});   // the pack's barn, or else the kit's
//     draws.add(barn.model, matrix);

#include <kke/assets/Model.h>
#include <kke/core/Log.h>
#include <kke/core/System.h>
#include <kke/core/Workers.h>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// The name of the pack that holds the engine's own recipes.
inline constexpr std::string_view kKitPack = "kit";

/// The user's own folder of packs, where `kke add-pack` installs. It may not exist yet.
[[nodiscard]] Path userPackFolder();

/// `KKE_ASSETS_DIR` and `KKE_SYNTY_DIR` where set; then, where they exist, `assets/synty` and `assets/packs` of the
/// data directory, and userPackFolder().
[[nodiscard]] std::vector<Path> defaultPackFolders();

struct AssetCatalogSettings {
    std::vector<Path> packFolders;                   ///< Each sub-folder is a pack. Earlier folders win.
    Path kitFolder = dataDirectory() / "assets/kit"; ///< Recipes and `stand-ins.yaml`; empty for no kit.
    Path cacheFolder;                                ///< Keeps imported files for the next start; empty for none.
    std::vector<Path> singlePacks;                   ///< Each is one pack. They come before `packFolders`.
};

struct AssetRequest {
    std::string name;               ///< A file's name without folder and extension. Letter case counts.
    std::vector<std::string> packs; ///< To try first, in order. "POLYGON_Town" finds "PolygonTown_Source_Files".
    bool otherPacks = true;         ///< Whether a pack that is not listed may supply it. The kit always may.
    std::string texture;            ///< The file name of another atlas of the model's pack. The kit ignores it.
};

enum class AssetOrigin {
    Pack,    ///< A file of an installed pack.
    Kit,     ///< The kit's model of that very name.
    StandIn, ///< A model of the kit in place of a pack's.
    Missing, ///< Nothing was found or would load: the model is the marked box.
};

struct Asset {
    ModelRef model; ///< Never null. `model->source` is the file.
    AssetOrigin origin = AssetOrigin::Missing;
    std::string pack;  ///< As packs() spells it; empty when missing.
    float unitFix = 1; ///< How many times larger than its file says the model has been made.
};

/// Called after each of `total` steps, on any thread but never on two at once.
using LoadProgress = std::function<void(std::size_t done, std::size_t total)>;

/// Every function may be called from several threads at once.
class AssetCatalog {
public:
    /// Lists the files and opens no model. A pack folder that is not there is a warning; a broken `stand-ins.yaml` is
    /// an error. `log` must outlive the catalog.
    [[nodiscard]] static Result<AssetCatalog> open(const AssetCatalogSettings& settings, Log& log);

    AssetCatalog(AssetCatalog&&) noexcept;
    AssetCatalog& operator=(AssetCatalog&&) noexcept;
    ~AssetCatalog();

    /// Reads each file once and shares the model from then on. Of several files with one name, the skinned one wins.
    /// A file that fails to load is a warning and the next choice is tried; a missing asset is a warning too.
    [[nodiscard]] Asset load(const AssetRequest& request);

    /// The same for many at once, in the order of `requests`.
    [[nodiscard]] std::vector<Asset> loadAll(std::span<const AssetRequest> requests, Workers& workers,
                                             const LoadProgress& progress = {});

    /// Reads one file as load() would, with the pictures and settings of the pack that it lies in.
    [[nodiscard]] Result<Asset> loadFile(const Path& path);

    /// Where load() would look first, without opening a file or logging.
    [[nodiscard]] AssetOrigin originOf(const AssetRequest& request) const;

    /// In order of precedence, with the kit last.
    [[nodiscard]] std::vector<std::string> packs() const;

    /// The names in a pack, which is matched loosely, sorted and each once.
    [[nodiscard]] std::vector<std::string> models(std::string_view pack) const;

    /// The file names in a pack, as packs() spells it, that suit AssetRequest::texture. Sorted, and each once.
    [[nodiscard]] std::vector<std::string> atlases(std::string_view pack) const;

    /// What it was opened with.
    [[nodiscard]] const AssetCatalogSettings& settings() const;

private:
    struct State;

    explicit AssetCatalog(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

/// Any one model file, told by its extension: FBX, glTF, GLB, OBJ or a Lua recipe.
[[nodiscard]] Result<Model> loadModel(const Path& path, Log& log);

} // namespace kke
