#include "assets/OnceCache.h"
#include "assets/catalog/MarkedBox.h"
#include "assets/catalog/PackIndex.h"
#include "assets/catalog/StandIns.h"
#include "assets/import/Importer.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/Recipe.h>

#include <algorithm>
#include <mutex>
#include <ranges>
#include <set>

namespace kke {
namespace {

struct Candidate {
    const PackIndex* pack = nullptr;
    const Path* file = nullptr;
    AssetOrigin origin = AssetOrigin::Pack;
};

/// Files with an equal claim to a name.
using Rivals = std::vector<Candidate>;

bool hasExtension(const Path& path, std::string_view extension) {
    return equalIgnoringCase(path.extension().string(), extension);
}

Result<Model> readModel(const Path& path, Log& log, TextureCache& textures) {
    return hasExtension(path, ".lua") ? loadRecipe(path, log) : importModel(path, log, textures);
}

void addFiles(Rivals& rivals, const PackIndex& pack, std::string_view name, AssetOrigin origin) {
    if (const auto found = pack.files.find(name); found != pack.files.end()) {
        for (const Path& file : found->second) {
            rivals.push_back({&pack, &file, origin});
        }
    }
}

} // namespace

struct AssetCatalog::State {
    explicit State(Log& destination) : log(destination) {}

    /// Best first, and none empty.
    [[nodiscard]] std::vector<Rivals> choices(const AssetRequest& request) const {
        std::vector<Rivals> tiers;
        Rivals installed;
        for (const PackIndex& pack : packs) {
            addFiles(installed, pack, request.name, AssetOrigin::Pack);
        }
        for (const std::string& wanted : request.packs) {
            if (wanted == kKitPack) {
                addFiles(tiers.emplace_back(), kit, request.name, AssetOrigin::Kit);
                continue;
            }
            const std::size_t first = tiers.size();
            tiers.resize(first + static_cast<std::size_t>(PackMatch::None));
            for (const Candidate& candidate : installed) {
                if (const PackMatch match = matchPack(wanted, *candidate.pack); match != PackMatch::None) {
                    tiers[first + static_cast<std::size_t>(match)].push_back(candidate);
                }
            }
        }
        if (request.otherPacks) {
            tiers.push_back(std::move(installed));
        }
        addFiles(tiers.emplace_back(), kit, request.name, AssetOrigin::Kit);
        addFiles(tiers.emplace_back(), kit, standIns.find(request.name), AssetOrigin::StandIn);
        std::erase_if(tiers, [](const Rivals& rivals) { return rivals.empty(); });
        return tiers;
    }

    /// Null, after one warning, for a file that does not load.
    [[nodiscard]] ModelRef model(const Path& file) {
        return loaded.get(file, [&]() -> ModelRef {
            auto result = readModel(file, log, textures);
            if (result && result->indices.empty() && result->clips.empty()) {
                result = fail("{}: the model is empty", file.string());
            }
            if (!result) {
                log.warn("{}", result.error().message);
                return nullptr;
            }
            return std::make_shared<const Model>(std::move(*result));
        });
    }

    /// The first with a skin, or else the first with triangles, or else the first that loads.
    [[nodiscard]] Asset best(const Rivals& rivals) {
        Asset chosen;
        for (const Candidate& candidate : rivals) {
            const bool drawable = chosen.model && !chosen.model->indices.empty();
            if (drawable && hasExtension(*candidate.file, ".obj")) {
                continue; // The format has no skins.
            }
            ModelRef found = model(*candidate.file);
            const bool skinned = found && std::ranges::any_of(found->parts, &MeshPart::skinned);
            if (found && (skinned || !drawable)) {
                chosen = {std::move(found), candidate.origin, candidate.pack->name};
            }
            if (skinned) {
                break;
            }
        }
        return chosen;
    }

    [[nodiscard]] std::string hint(std::string_view name) const {
        std::vector<std::string_view> known;
        for (const PackIndex& pack : packs) {
            std::ranges::copy(pack.files | std::views::keys, std::back_inserter(known));
        }
        std::ranges::copy(kit.files | std::views::keys, std::back_inserter(known));
        std::erase(known, name);
        const std::string_view nearest = nearestWord(name, known);
        return nearest.empty() ? "" : formatText(" (the nearest name is \"{}\")", nearest);
    }

    Log& log;
    std::vector<PackIndex> packs;
    PackIndex kit{.name = std::string(kKitPack)};
    StandIns standIns;
    ModelRef missing = std::make_shared<const Model>(markedBox());
    OnceCache<ModelRef> loaded;
    TextureCache textures;
};

std::vector<Path> defaultPackFolders() {
    std::vector<Path> folders;
    for (const char* variable : {"KKE_ASSETS_DIR", "KKE_SYNTY_DIR"}) {
        if (const auto folder = environmentValue(variable)) {
            folders.emplace_back(*folder);
        }
    }
    for (const char* name : {"assets/synty", "assets/packs"}) {
        if (std::error_code error; std::filesystem::is_directory(dataDirectory() / name, error)) {
            folders.push_back(dataDirectory() / name);
        }
    }
    return folders;
}

Result<Model> loadModel(const Path& path, Log& log) {
    TextureCache textures;
    return readModel(path, log, textures);
}

Result<AssetCatalog> AssetCatalog::open(const AssetCatalogSettings& settings, Log& log) {
    auto state = std::make_unique<State>(log);
    std::error_code error;
    std::set<Path> seen;
    for (const Path& folder : settings.packFolders) {
        if (seen.insert(std::filesystem::weakly_canonical(folder, error)).second) {
            std::ranges::move(scanPacks(folder, log), std::back_inserter(state->packs));
        }
    }
    if (std::filesystem::is_directory(settings.kitFolder, error)) {
        state->kit = scanPack(settings.kitFolder, std::string(kKitPack), log);
        if (const auto path = DataFile::find(settings.kitFolder / "stand-ins.yaml")) {
            auto standIns = StandIns::load(*path, log);
            KKE_TRY(standIns);
            state->standIns = std::move(*standIns);
        }
    }
    return AssetCatalog(std::move(state));
}

AssetCatalog::AssetCatalog(std::unique_ptr<State> state) : m_state(std::move(state)) {}
AssetCatalog::AssetCatalog(AssetCatalog&&) noexcept = default;
AssetCatalog& AssetCatalog::operator=(AssetCatalog&&) noexcept = default;
AssetCatalog::~AssetCatalog() = default;

Asset AssetCatalog::load(const AssetRequest& request) {
    const std::vector<Rivals> choices = m_state->choices(request);
    for (const Rivals& rivals : choices) {
        if (Asset asset = m_state->best(rivals); asset.model) {
            return asset;
        }
    }
    if (choices.empty()) {
        m_state->log.warn("Missing asset \"{}\": no pack has it and the kit has no stand-in{}", request.name,
                          m_state->hint(request.name));
    } else {
        m_state->log.warn("Missing asset \"{}\": its file does not load", request.name);
    }
    return {.model = m_state->missing};
}

std::vector<Asset> AssetCatalog::loadAll(std::span<const AssetRequest> requests, Workers& workers,
                                         const LoadProgress& progress) {
    std::vector<Asset> assets(requests.size());
    std::mutex reporting;
    std::size_t done = 0;
    workers.parallelFor(requests.size(), 1, [&](Workers::Slice slice) {
        assets[slice.begin] = load(requests[slice.begin]);
        if (progress) {
            const std::scoped_lock lock(reporting);
            progress(++done, requests.size());
        }
    });
    return assets;
}

AssetOrigin AssetCatalog::originOf(const AssetRequest& request) const {
    const std::vector<Rivals> choices = m_state->choices(request);
    return choices.empty() ? AssetOrigin::Missing : choices.front().front().origin;
}

std::vector<std::string> AssetCatalog::packs() const {
    std::vector<std::string> names;
    for (const PackIndex& pack : m_state->packs) {
        if (!std::ranges::contains(names, pack.name)) {
            names.push_back(pack.name);
        }
    }
    names.emplace_back(kKitPack);
    return names;
}

std::vector<std::string> AssetCatalog::models(std::string_view pack) const {
    std::set<std::string> names;
    const auto add = [&](const PackIndex& index) {
        std::ranges::copy(index.files | std::views::keys, std::inserter(names, names.end()));
    };
    if (pack == kKitPack) {
        add(m_state->kit);
        return {names.begin(), names.end()};
    }
    PackMatch closest = PackMatch::SomeWords;
    for (const PackIndex& index : m_state->packs) {
        closest = std::min(closest, matchPack(pack, index));
    }
    for (const PackIndex& index : m_state->packs) {
        if (matchPack(pack, index) == closest) {
            add(index);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace kke
