#include "assets/catalog/PackIndex.h"

#include "assets/catalog/PackSettings.h"
#include "assets/catalog/Words.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace kke::catalog {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> kFormatsRichestFirst{".glb", ".gltf", ".fbx", ".lua", ".obj"};

std::size_t formatRank(const Path& file) {
    return std::ranges::find(kFormatsRichestFirst, lowerCase(file.extension().string())) - kFormatsRichestFirst.begin();
}

struct Listing {
    std::vector<Path> folders;
    std::vector<Path> files;
};

/// Sorted, through links, and without hidden files or the litter of a Mac's archive.
Listing list(const Path& folder, Log& log) {
    Listing listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code brokenLink;
        if (name.starts_with('.') || name == "__MACOSX") {
            continue;
        }
        if (entry->is_directory(brokenLink)) {
            listing.folders.push_back(entry->path());
        } else if (entry->is_regular_file(brokenLink)) {
            listing.files.push_back(entry->path());
        } else if (entry->is_symlink(brokenLink) && !entry->exists(brokenLink)) {
            log.warn("{}: the link leads nowhere", entry->path().string());
        }
    }
    if (error) {
        log.warn("{}: cannot list the folder: {}", folder.string(), error.message());
    }
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.files);
    return listing;
}

bool isSharedCode(const Path& path) {
    return path.filename().string().starts_with('_');
}

void addFiles(PackIndex& pack, const std::vector<Path>& files, bool inSharedCode) {
    for (const Path& file : files) {
        const std::size_t rank = formatRank(file);
        if (isPictureFile(file)) {
            pack.pictures.push_back(file);
        } else if (rank < kFormatsRichestFirst.size() &&
                   (kFormatsRichestFirst[rank] != ".lua" || !(inSharedCode || isSharedCode(file)))) {
            std::vector<Path>& named = pack.files[file.stem().string()];
            named.insert(std::ranges::upper_bound(named, rank, {}, formatRank), file);
        }
    }
}

/// Walks a tree through its links, and into no folder twice.
class TreeWalk {
public:
    TreeWalk(PackIndex& pack, Log& log) : m_pack(pack), m_log(log) {}

    /// A link to any folder above the pack would bring in its neighbours, or the whole disk.
    void keepOutOf(Path real) {
        for (; m_visited.insert(real).second; real = real.parent_path()) {
        }
    }

    void add(const Path& folder, bool inSharedCode) {
        std::error_code error;
        const Path real = fs::weakly_canonical(folder, error);
        if (!m_visited.insert(real).second) {
            return;
        }
        if (folder == m_pack.folder) {
            keepOutOf(real.parent_path());
        }
        const Listing listing = list(folder, m_log);
        addFiles(m_pack, listing.files, inSharedCode);
        for (const Path& child : listing.folders) {
            add(child, inSharedCode || isSharedCode(child));
        }
    }

private:
    PackIndex& m_pack;
    Log& m_log;
    std::set<Path> m_visited;
};

/// With a last part that is the folder's name: not "..", "." or nothing.
Path namedForm(const Path& folder) {
    const Path path = folder.has_filename() ? folder : folder.parent_path();
    std::error_code ignored;
    return path.filename() == "." || path.filename() == ".." ? fs::weakly_canonical(path, ignored) : path;
}

PackIndex emptyPack(const Path& folder) {
    return {.name = folder.filename().string(), .folder = folder, .settings = PackSettings::find(folder)};
}

bool sameLetters(const Words& a, const Words& b) {
    return !a.empty() && std::ranges::equal(a | std::views::join, b | std::views::join);
}

} // namespace

bool isPictureFolder(const Path& folder) {
    const std::string name = lowerCase(folder.filename().string());
    return name.contains("texture") || name == "materials" || name == "skins";
}

bool isPictureFile(const Path& file) {
    constexpr std::array<std::string_view, 5> kExtensions{".png", ".jpg", ".jpeg", ".tga", ".bmp"};
    return std::ranges::contains(kExtensions, lowerCase(file.extension().string()));
}

PackIndex scanPack(const Path& folder, Log& log) {
    PackIndex pack = emptyPack(namedForm(folder));
    TreeWalk(pack, log).add(pack.folder, false);
    return pack;
}

std::vector<PackIndex> scanPacks(const Path& folder, Log& log) {
    std::error_code error;
    const Path real = fs::weakly_canonical(folder, error);
    PackIndex loose = emptyPack(namedForm(folder));
    loose.name = real.filename().string();
    const Listing listing = list(loose.folder, log);
    addFiles(loose, listing.files, false);

    // When the folder is itself one pack, its pictures and settings serve the models in the folders beside them.
    std::vector<PackIndex> packs;
    std::vector<Path> shared;
    for (const Path& child : listing.folders) {
        PackIndex& pack = packs.emplace_back(emptyPack(child));
        pack.collection = loose.name;
        TreeWalk walk(pack, log);
        walk.keepOutOf(real);
        walk.add(child, isSharedCode(child));
        if (pack.files.empty() && isPictureFolder(child)) {
            std::ranges::copy(pack.pictures, std::back_inserter(shared));
        }
    }
    for (PackIndex& pack : packs) {
        pack.settings = pack.settings ? pack.settings : loose.settings;
        pack.pictures = pack.pictures.empty() ? shared : pack.pictures;
    }
    std::ranges::copy(shared, std::back_inserter(loose.pictures));
    packs.push_back(std::move(loose));
    std::erase_if(packs, [](const PackIndex& pack) { return pack.files.empty(); });
    return packs;
}

PackIndex scanAround(const Path& model, Log& log) {
    constexpr int kLevelsForPictures = 3;
    std::error_code ignored;
    const Path own = fs::absolute(model, ignored).lexically_normal().parent_path();
    for (Path folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
        if (PackSettings::find(folder)) {
            return scanPack(folder, log);
        }
    }

    Log quiet({.print = false}); // Nobody asked for these folders, so their faults are no concern.
    PackIndex pack = emptyPack(own);
    addFiles(pack, list(own, quiet).files, false);
    Path folder = own;
    for (int level = 0; level < kLevelsForPictures; ++level, folder = folder.parent_path()) {
        std::vector<Path> found = list(folder, quiet).folders;
        std::erase_if(found, [](const Path& child) { return !isPictureFolder(child); });
        for (const Path& child : found) {
            std::ranges::move(scanPack(child, quiet).pictures, std::back_inserter(pack.pictures));
        }
        if (!found.empty()) {
            pack.name = folder.filename().string();
            pack.folder = folder;
            break;
        }
    }
    return pack;
}

PackMatch matchPack(std::string_view wanted, const PackIndex& pack) {
    if (wanted == pack.name) {
        return PackMatch::Exact;
    }
    const Words asked = packWords(wanted);
    const Words own = packWords(pack.name);
    if (sameLetters(asked, own)) {
        return PackMatch::SameWords;
    }
    if (sameLetters(asked, packWords(pack.collection))) {
        return PackMatch::Collection;
    }
    // One word, such as "kit" or "farm", is in too many names to mean a pack.
    if (std::min(asked.size(), own.size()) >= 2 && (allAmong(asked, own) || allAmong(own, asked))) {
        return PackMatch::SomeWords;
    }
    return PackMatch::None;
}

} // namespace kke::catalog
