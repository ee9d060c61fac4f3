#include "pack/UsedAssets.h"

#include "Folders.h"

#include <algorithm>
#include <array>

namespace kke::tool {
namespace {

/// Its rules name a pack's models, whichever the game uses.
bool isPackSettings(const Path& file) {
    return isDataFile(file) && lowerCase(file.stem().extension().string()) == ".pack";
}

bool isLicence(const Path& file) {
    constexpr std::array kWords{"licen", "copying", "copyright", "credits", "eula"};
    const std::string name = lowerCase(file.filename().string());
    const std::string extension = lowerCase(file.extension().string());
    const bool isText = extension.empty() || extension == ".txt" || extension == ".md" || extension == ".pdf" ||
                        extension == ".html" || extension == ".rtf";
    return isText && std::ranges::any_of(kWords, [&](const char* word) { return name.contains(word); });
}

bool isPicture(const Path& file) {
    constexpr std::array<std::string_view, 5> kExtensions{".png", ".jpg", ".jpeg", ".tga", ".bmp"};
    return std::ranges::contains(kExtensions, lowerCase(file.extension().string()));
}

} // namespace

UsedAssets::UsedAssets(const GameProject& game, const std::vector<Path>& packFolders, const std::set<Path>& filesRead,
                       Log& log)
    : m_game(game), m_log(log), m_sources{{game.folder / "assets", game.home / "assets", true}} {
    for (const Path& folder : packFolders) {
        m_sources.push_back({folder, "assets/packs", true});
    }
    if (const auto folder = environmentValue("KKE_ANIMATIONS_DIR")) {
        m_sources.push_back({*folder, "assets/animations", true});
    }
    m_sources.push_back({game.data / "assets/animations", "assets/animations", true});
    m_sources.push_back({game.data / "assets", "assets"});

    for (const Path& file : game.files) {
        if (file != "game.json" && file != "game.yaml" && file != "game.yml") { // Its tags name nothing.
            m_mentions.addFile(game.folder / file);
        }
    }
    for (const std::string& pattern : game.manifest.assets) {
        m_mentions.addPattern(pattern);
    }
    m_mentions.addText("clear_day"); // The mood of a scene that names none.
    for (const Path& file : filesRead) {
        if (const auto place = placeWithin(file, game.folder / "assets")) {
            addOwnAsset(game.folder / "assets" / *place);
        }
    }
    followMentions();
}

void UsedAssets::addOwnAsset(const Path& file) {
    if (m_named.insert(file).second && isDataFile(file) && !isPackSettings(file)) {
        m_mentions.addFile(file);
    }
}

void UsedAssets::followMentions() {
    const Path looksFile = m_game.data / "assets/looks.yaml";
    const Value looks = DataFile::load(looksFile, m_log).value_or(DataFile()).root["looks"];
    m_named.insert(looksFile);
    for (std::size_t known = 0; known != m_mentions.texts().size();) {
        known = m_mentions.texts().size();
        for (const Path& file : m_game.assets) {
            if (m_mentions.hasFile(file)) {
                addOwnAsset(file);
            }
        }
        for (const Path& file : m_game.engineFiles) {
            // A file of species mentions them all, whichever the game spawns.
            if (m_mentions.hasFile(file) && m_named.insert(file).second && file.parent_path().filename() != "species") {
                m_mentions.addFile(file);
            }
        }
        for (const std::string& species : looks.keys()) {
            if (m_mentions.has(species)) {
                m_mentions.addValue(looks[species]);
            }
        }
    }
}

Result<> UsedAssets::loadMentioned() {
    AssetCatalogSettings settings{.kitFolder = m_game.data / "assets/kit"};
    for (const Source& source : m_sources) {
        if (source.holdsPacks && source.target != "assets/animations") {
            settings.packFolders.push_back(source.folder);
        }
    }
    Log quiet({.print = false}); // A text that only looks like a model's name is no fault of the game's.
    auto catalog = AssetCatalog::open(settings, quiet);
    KKE_TRY(catalog);

    std::set<std::string> models;
    for (const std::string& pack : catalog->packs()) {
        std::ranges::copy(catalog->models(pack), std::inserter(models, models.end()));
    }
    checkListed(models);
    std::erase_if(models, [&](const std::string& name) { return !m_mentions.has(name); });

    std::vector<AssetRequest> requests;
    for (const std::string& text : m_mentions.texts()) {
        models.insert(text); // It may have a stand-in.
        for (const std::string& name : catalog->models(text)) {
            if (m_mentions.has(name)) {
                requests.push_back({.name = name, .packs = {text}});
            }
        }
    }
    for (const std::string& name : models) {
        if (catalog->originOf({.name = name}) != AssetOrigin::Missing) {
            requests.push_back({.name = name});
        }
    }
    Workers workers;
    static_cast<void>(catalog->loadAll(requests, workers));
    return {};
}

void UsedAssets::checkListed(const std::set<std::string>& models) const {
    for (const std::string& pattern : m_game.manifest.assets) {
        Mentions listed;
        listed.addPattern(pattern);
        const auto fits = [&](const Path& file) { return listed.hasFile(file); };
        if (std::ranges::none_of(models, fits) && std::ranges::none_of(m_game.engineFiles, fits) &&
            std::ranges::none_of(m_game.assets, fits)) {
            m_log.warn("{}: \"assets\" lists \"{}\", but nothing has that name", (m_game.folder / "game.json").string(),
                       pattern);
        }
    }
}

Result<> UsedAssets::copy(const std::set<Path>& filesRead, const Path& data) const {
    std::set<Path> files = m_named;
    files.insert(filesRead.begin(), filesRead.end());

    std::set<std::pair<const Source*, Path>> packs;
    for (const Path& file : files) {
        for (const Source& source : m_sources) {
            if (const auto place = placeWithin(file, source.folder)) {
                KKE_TRY(copyFile(file, data / source.target / *place));
                if (source.holdsPacks && !isPackSettings(file)) {
                    packs.emplace(&source, place->has_parent_path() ? *place->begin() : Path());
                }
                break;
            }
        }
    }
    for (const auto& [source, pack] : packs) {
        KKE_TRY(copyPackExtras(*source, pack, data));
    }
    return {};
}

/// An empty `pack` is the files that lie in the folder of packs itself.
Result<> UsedAssets::copyPackExtras(const Source& source, const Path& pack, const Path& data) const {
    const Path folder = source.folder / pack;
    const auto files = filesUnder(folder, [&](const Path& place) {
        std::error_code ignored;
        return pack.empty() && std::filesystem::is_directory(folder / place, ignored); // Another pack.
    });
    KKE_TRY(files);
    bool licensed = false;
    for (const Path& file : *files) {
        if (isLicence(file)) {
            licensed = true;
            KKE_TRY(copyFile(folder / file, data / "licences/packs" / pack / file));
        } else if (isPicture(file) && m_mentions.hasFile(file)) { // Another skin or atlas.
            KKE_TRY(copyFile(folder / file, data / source.target / pack / file));
        }
    }
    if (!licensed && &source != &m_sources.front()) {
        m_log.warn("{}: files of this {} are bundled, but it has no licence file; check that you may pass them on",
                   (pack.empty() ? source.folder : folder).string(), pack.empty() ? "folder" : "pack");
    }
    return {};
}

} // namespace kke::tool
