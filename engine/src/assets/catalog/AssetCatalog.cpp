#include "assets/catalog/MarkedBox.h"
#include "assets/catalog/ModelStore.h"
#include "assets/catalog/PackIndex.h"
#include "assets/catalog/PackPictures.h"
#include "assets/catalog/StandIns.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/Import.h>
#include <kke/assets/detail/Recipe.h>
#include <kke/core/System.h>

#include <algorithm>
#include <mutex>
#include <ranges>
#include <set>

namespace kke {
namespace {

using namespace catalog;

struct Candidate {
    const PackIndex* pack = nullptr;
    const Path* file = nullptr;
    AssetOrigin origin = AssetOrigin::Pack;
};

/// Files with an equal claim to a name.
using Rivals = std::vector<Candidate>;

using Content = ModelStore::Content;

void addFiles(Rivals& rivals, const PackIndex& pack, std::string_view name, AssetOrigin origin) {
    if (const auto found = pack.files.find(name); found != pack.files.end()) {
        for (const Path& file : found->second) {
            rivals.push_back({&pack, &file, origin});
        }
    }
}

} // namespace

struct AssetCatalog::State {
    State(const AssetCatalogSettings& chosen, Log& destination)
        : settings(chosen), log(destination), store(chosen.cacheFolder, destination) {}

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

    /// The first with a skin, or else the first with triangles, or else the first that loads.
    [[nodiscard]] const Candidate* best(const Rivals& rivals) {
        const Candidate* chosen = nullptr;
        Content most = Content::ClipsOnly;
        for (const Candidate& candidate : rivals) {
            const bool canHaveSkin = !equalIgnoringCase(candidate.file->extension().string(), ".obj");
            if (most == Content::Skinned || (most == Content::Rigid && !canHaveSkin)) {
                continue;
            }
            const Result<Content> content = store.contentOf(*candidate.file);
            if (!content && store.isNews(content.error().message)) {
                log.warn("{}", content.error().message);
            }
            if (content && (chosen == nullptr || *content > most)) {
                chosen = &candidate;
                most = *content;
            }
        }
        return chosen;
    }

    /// Packs reuse names for different models, so a choice between packs that no list settled is a guess.
    void mentionOtherPacks(const Rivals& rivals, const Candidate& chosen) {
        const auto other = std::ranges::find_if(
            rivals, [&](const Candidate& candidate) { return candidate.pack->name != chosen.pack->name; });
        if (other != rivals.end() && store.isNews(chosen.file->string())) {
            log.info("{}: it is taken from the pack {}, but {} has it too; list the packs to choose",
                     chosen.file->stem().string(), chosen.pack->name, other->pack->name);
        }
    }

    [[nodiscard]] Asset assetOf(const Candidate& chosen, const std::string& atlas) {
        const DressedModel& dressed = store.dressed(*chosen.file, *chosen.pack);
        const bool repaints = !atlas.empty() && chosen.origin == AssetOrigin::Pack;
        return {.model = repaints ? store.repainted(*chosen.file, *chosen.pack, atlas) : dressed.model,
                .origin = chosen.origin,
                .pack = chosen.pack->name,
                .unitFix = dressed.unitFix};
    }

    /// By where the file lies: in a known pack, or else in whatever looks like one.
    [[nodiscard]] Candidate candidateFor(const Path& path) {
        Rivals named;
        for (const PackIndex& pack : packs) {
            addFiles(named, pack, path.stem().string(), AssetOrigin::Pack);
        }
        std::error_code ignored;
        const auto same = std::ranges::find_if(
            named, [&](const Candidate& known) { return std::filesystem::equivalent(*known.file, path, ignored); });
        if (same != named.end()) {
            return *same;
        }
        return {&strayPacks.get(path.parent_path(), [&] { return scanAround(path, log); }), &path};
    }

    [[nodiscard]] std::string hint(const AssetRequest& request) const {
        const std::string_view name = request.name;
        std::vector<std::string_view> known;
        for (const PackIndex& pack : packs) {
            std::ranges::copy(pack.files | std::views::keys, std::back_inserter(known));
        }
        std::ranges::copy(kit.files | std::views::keys, std::back_inserter(known));
        std::erase(known, name);
        const std::string_view nearest = nearestWord(name, known);
        std::string words = nearest.empty() ? "" : formatText(" (the nearest name is \"{}\")", nearest);
        for (const std::string& wanted : request.packs) {
            const auto fits = [&](const PackIndex& pack) { return matchPack(wanted, pack) != PackMatch::None; };
            if (wanted != kKitPack && std::ranges::none_of(packs, fits)) {
                return formatText("{}. The pack \"{}\" is not installed: use kke add-pack, or --assets", words, wanted);
            }
        }
        return words;
    }

    AssetCatalogSettings settings;
    Log& log;
    std::vector<PackIndex> packs;
    OnceCache<PackIndex> strayPacks; ///< Round files that lie in no pack, by folder.
    PackIndex kit;
    StandIns standIns;
    ModelRef missing = std::make_shared<const Model>(markedBox());
    ModelStore store;
};

Path userPackFolder() {
    return userDataDirectory() / "packs";
}

std::vector<Path> defaultPackFolders() {
    std::vector<Path> folders;
    for (const char* variable : {"KKE_ASSETS_DIR", "KKE_SYNTY_DIR"}) {
        if (const auto folder = environmentValue(variable)) {
            folders.emplace_back(*folder);
        }
    }
    for (const Path& folder : {dataDirectory() / "assets/synty", dataDirectory() / "assets/packs", userPackFolder()}) {
        const bool isBarred = isPackedGame() && folder == userPackFolder(); // It shows the art that it was made with.
        if (std::error_code error; !isBarred && std::filesystem::is_directory(folder, error)) {
            folders.push_back(folder);
        }
    }
    return folders;
}

Result<Model> loadModel(const Path& path, Log& log) {
    return isRecipe(path) ? loadRecipe(path, log) : importModel(path, log);
}

Result<AssetCatalog> AssetCatalog::open(const AssetCatalogSettings& settings, Log& log) {
    auto state = std::make_unique<State>(settings, log);
    for (const Path& folder : settings.singlePacks) {
        state->packs.push_back(scanPack(folder, log));
    }
    std::error_code error;
    std::set<Path> seen;
    for (const Path& folder : settings.packFolders) {
        if (seen.insert(std::filesystem::weakly_canonical(folder, error)).second) {
            std::ranges::move(scanPacks(folder, log), std::back_inserter(state->packs));
        }
    }
    if (std::filesystem::is_directory(settings.kitFolder, error)) {
        state->kit = scanPack(settings.kitFolder, log);
        if (const auto path = DataFile::find(settings.kitFolder / "stand-ins.yaml")) {
            auto standIns = StandIns::load(*path, log);
            KKE_TRY(standIns);
            state->standIns = std::move(*standIns);
        }
    }
    state->kit.name = kKitPack;
    return AssetCatalog(std::move(state));
}

AssetCatalog::AssetCatalog(std::unique_ptr<State> state) : m_state(std::move(state)) {}
AssetCatalog::AssetCatalog(AssetCatalog&&) noexcept = default;
AssetCatalog& AssetCatalog::operator=(AssetCatalog&&) noexcept = default;
AssetCatalog::~AssetCatalog() = default;

Asset AssetCatalog::load(const AssetRequest& request) {
    const std::vector<Rivals> choices = m_state->choices(request);
    for (const Rivals& rivals : choices) {
        if (const Candidate* chosen = m_state->best(rivals)) {
            m_state->mentionOtherPacks(rivals, *chosen);
            return m_state->assetOf(*chosen, request.texture);
        }
    }
    if (!m_state->store.isNews("Missing " + request.name)) {
        return {.model = m_state->missing};
    }
    if (choices.empty()) {
        m_state->log.warn("Missing asset \"{}\": no pack has it and the kit has no stand-in{}", request.name,
                          m_state->hint(request));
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

Result<Asset> AssetCatalog::loadFile(const Path& path) {
    const Candidate candidate = m_state->candidateFor(path);
    KKE_TRY(m_state->store.contentOf(*candidate.file));
    return m_state->assetOf(candidate, "");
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
    if (pack == kKitPack && !m_state->kit.files.empty()) {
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

std::vector<std::string> AssetCatalog::atlases(std::string_view pack) const {
    std::set<std::string> names;
    for (const PackIndex& index : m_state->packs) {
        if (index.name == pack) {
            names.merge(PackPictures(index).atlasNames());
        }
    }
    return {names.begin(), names.end()};
}

const AssetCatalogSettings& AssetCatalog::settings() const {
    return m_state->settings;
}

} // namespace kke
