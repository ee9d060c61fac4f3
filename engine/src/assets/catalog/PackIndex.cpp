#include "assets/catalog/PackIndex.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace kke {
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
        if (rank == kFormatsRichestFirst.size() ||
            (kFormatsRichestFirst[rank] == ".lua" && (inSharedCode || isSharedCode(file)))) {
            continue;
        }
        std::vector<Path>& named = pack.files[file.stem().string()];
        named.insert(std::ranges::upper_bound(named, rank, {}, formatRank), file);
    }
}

void addTree(PackIndex& pack, const Path& folder, bool inSharedCode, std::set<Path>& visited, Log& log) {
    std::error_code error;
    if (!visited.insert(fs::weakly_canonical(folder, error)).second) {
        return; // A link back up the tree.
    }
    const Listing listing = list(folder, log);
    addFiles(pack, listing.files, inSharedCode);
    for (const Path& child : listing.folders) {
        addTree(pack, child, inSharedCode || isSharedCode(child), visited, log);
    }
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// "PolygonTown_Source_Files_v2" gives "polygon" and "town".
std::vector<std::string> wordsOf(std::string_view name) {
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string> words(1);
    char previous = ' ';
    for (const char c : name) {
        const bool inWord = isLower(c) || isUpper(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80;
        if (!inWord || (isUpper(c) && isLower(previous))) {
            words.emplace_back();
        }
        if (inWord) {
            words.back() += lowerCase({&c, 1});
        }
        previous = c;
    }
    std::erase_if(words, [](const std::string& word) {
        const bool version = word.size() > 1 && word[0] == 'v' && isDigit(word[1]);
        return word.empty() || version || word == "source" || word == "files" || word == "sourcefiles";
    });
    return words;
}

bool sameLetters(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    return !a.empty() && std::ranges::equal(a | std::views::join, b | std::views::join);
}

bool allAmong(const std::vector<std::string>& some, const std::vector<std::string>& all) {
    return std::ranges::all_of(some, [&](const std::string& word) { return std::ranges::contains(all, word); });
}

} // namespace

PackIndex scanPack(const Path& folder, std::string name, Log& log) {
    PackIndex pack{.name = std::move(name)};
    std::set<Path> visited;
    addTree(pack, folder, false, visited, log);
    return pack;
}

std::vector<PackIndex> scanPacks(const Path& folder, Log& log) {
    std::error_code error;
    const Path real = fs::weakly_canonical(folder, error);
    const Listing listing = list(folder, log);
    std::vector<PackIndex> packs;
    for (const Path& child : listing.folders) {
        PackIndex& pack = packs.emplace_back(child.filename().string(), real.filename().string());
        std::set<Path> visited{real};
        addTree(pack, child, isSharedCode(child), visited, log);
    }
    addFiles(packs.emplace_back(real.filename().string()), listing.files, false);
    std::erase_if(packs, [](const PackIndex& pack) { return pack.files.empty(); });
    return packs;
}

PackMatch matchPack(std::string_view wanted, const PackIndex& pack) {
    if (wanted == pack.name) {
        return PackMatch::Exact;
    }
    const std::vector<std::string> asked = wordsOf(wanted);
    const std::vector<std::string> own = wordsOf(pack.name);
    if (sameLetters(asked, own)) {
        return PackMatch::SameWords;
    }
    if (sameLetters(asked, wordsOf(pack.collection))) {
        return PackMatch::Collection;
    }
    // One word, such as "kit" or "farm", is in too many names to mean a pack.
    if (std::min(asked.size(), own.size()) >= 2 && (allAmong(asked, own) || allAmong(own, asked))) {
        return PackMatch::SomeWords;
    }
    return PackMatch::None;
}

} // namespace kke
