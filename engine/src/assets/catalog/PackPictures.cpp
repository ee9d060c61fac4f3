#include "assets/catalog/PackPictures.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <utility>

namespace kke::catalog {
namespace {

template <std::size_t Count>
using WordList = std::array<std::string_view, Count>;

constexpr WordList<3> kAtlasWords{"atlas", "colormap", "palette"};
constexpr WordList<6> kFoliageWords{"leaf", "foliage", "grass", "fern", "flower", "branch"};
constexpr WordList<14> kFillerWords{"texture", "tex",   "generic", "default",   "main", "diffuse", "albedo",
                                    "base",    "color", "colour",  "basecolor", "map",  "mat",     "material"};
constexpr WordList<22> kNotColorWords{"normal",   "nrm",        "bump",      "height",    "displacement", "emissive",
                                      "emission", "metallic",   "metalness", "roughness", "gloss",        "spec",
                                      "mask",     "ao",         "occlusion", "specular",  "orm",          "smoothness",
                                      "preview",  "screenshot", "thumbnail", "icon"};

bool isNumber(const std::string& word) {
    return isDigit(word.front());
}

template <std::size_t Count>
bool hasAny(const Words& words, const WordList<Count>& wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

std::string singular(std::string word) {
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && word != "atlas") {
        word.pop_back();
    }
    return word == "leave" ? "leaf" : word == "bark" ? "trunk" : word == "branche" ? "branch" : word;
}

/// "Leaves01" gives "leaf" and "01".
Words plainWords(const Words& words) {
    Words plain;
    for (const std::string& word : words) {
        for (const auto run : word | std::views::chunk_by([](char a, char b) { return isDigit(a) == isDigit(b); })) {
            plain.push_back(singular({run.begin(), run.end()}));
        }
    }
    return plain;
}

Words subjectOf(Words words) {
    std::erase_if(words, [](const std::string& word) {
        return word.size() == 1 || isNumber(word) || std::ranges::contains(kFillerWords, word) ||
               std::ranges::contains(kAtlasWords, word);
    });
    return words;
}

Words numbersOf(Words words) {
    std::erase_if(words, [](const std::string& word) { return !isNumber(word); });
    return words;
}

Words wordsOfModel(const Path& model) {
    return plainWords(splitWords(model.stem().string()));
}

/// How many words at the start of a picture's name are its pack's.
std::size_t packPrefix(const Words& words, const Words& pack) {
    std::size_t length = words.size() >= 2 && words[0] == "polygon" ? 2 : 0; // Whatever the folder is called.
    for (std::size_t count = 1; count <= words.size(); ++count) {
        const Words start(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(count));
        if ((count >= 2 && allAmong(start, pack)) ||
            std::ranges::equal(start | std::views::join, pack | std::views::join)) {
            length = std::max(length, count);
        }
    }
    return length;
}

/// "..._01_A", as the colour schemes of one atlas are told apart.
bool endsWithScheme(const Words& words) {
    return words.size() >= 2 && isNumber(words[words.size() - 2]) && words.back().size() == 1;
}

Path folderOf(const Path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).lexically_normal().parent_path();
}

std::set<Path> foldersWithModels(const PackIndex& pack) {
    std::set<Path> folders;
    for (const Path& file : pack.files | std::views::values | std::views::join) {
        for (Path folder = folderOf(file); folders.insert(folder).second;) {
            folder = folder.parent_path();
        }
    }
    return folders;
}

std::size_t sharedDepth(const Path& a, const Path& b) {
    return static_cast<std::size_t>(std::distance(a.begin(), std::ranges::mismatch(a, b).in1));
}

bool endsWithPath(const Path& file, const Path& end) {
    return lowerCase("/" + file.string()).ends_with(lowerCase("/" + end.string()));
}

} // namespace

PackPictures::PackPictures(const PackIndex& pack)
    : m_name(pack.name), m_folder(folderOf(pack.folder / "file")), m_packWords(packWords(pack.name)) {
    const std::set<Path> inhabited = pack.pictures.empty() ? std::set<Path>() : foldersWithModels(pack);
    for (const Path& file : pack.pictures) {
        Entry& entry = m_entries.emplace_back(describe(file));
        entry.reach = entry.folder;
        while (entry.reach.has_relative_path() && !inhabited.contains(entry.reach)) {
            entry.reach = entry.reach.parent_path();
        }
    }
    std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) { return entry.file.filename(); });
}

PackPictures::Entry PackPictures::describe(const Path& file) const {
    Words spelled = splitWords(file.stem().string());
    const std::size_t prefix = packPrefix(spelled, m_packWords);
    spelled.erase(spelled.begin(), spelled.begin() + static_cast<std::ptrdiff_t>(prefix));
    const Words words = plainWords(spelled);

    Entry entry{.file = file, .folder = folderOf(file), .subject = subjectOf(words), .numbers = numbersOf(words)};
    entry.isColor = !hasAny(words, kNotColorWords) && (words.empty() || words.back() != "n");
    entry.inPictureFolder = std::ranges::any_of(entry.folder.lexically_relative(m_folder), isPictureFolder);
    if (!entry.isColor || hasAny(words, kFoliageWords)) {
        return entry;
    }
    const bool general = entry.subject.empty();
    const bool saysTexture = std::ranges::contains(words, "texture");
    const bool saysAtlas = hasAny(words, kAtlasWords) || std::ranges::contains_subrange(words, Words{"color", "map"});
    if (general && prefix > 0 && (saysTexture || saysAtlas || entry.inPictureFolder || !entry.numbers.empty())) {
        entry.atlasSign = AtlasSign::NamedAfterPack;
    } else if (general && saysAtlas) {
        entry.atlasSign = AtlasSign::NamedAtlas;
    } else if (saysAtlas ||
               (saysTexture && (general ? entry.inPictureFolder || !entry.numbers.empty() : endsWithScheme(words)))) {
        entry.atlasSign = AtlasSign::Numbered;
    } else if (equalIgnoringCase(file.parent_path().filename().string(), "skins")) {
        entry.atlasSign = AtlasSign::Skin;
    }
    return entry;
}

std::set<std::string> PackPictures::atlasNames() const {
    std::set<std::string> names;
    for (const Entry& entry : m_entries) {
        if (entry.atlasSign != AtlasSign::None) {
            names.insert(entry.file.filename().string());
        }
    }
    return names;
}

bool PackPictures::mayPaint(const Entry& entry, const Path& modelFolder) const {
    // Elsewhere, a picture with a model's name is a picture of the model.
    const bool placed = entry.inPictureFolder || entry.folder == m_folder || entry.folder == modelFolder;
    // A bundle of several packs has pictures for each.
    const bool reaches = std::ranges::mismatch(entry.reach, modelFolder).in1 == entry.reach.end();
    return entry.isColor && placed && (reaches || entry.atlasSign == AtlasSign::NamedAfterPack);
}

template <class Score>
std::optional<Path> PackPictures::best(const Path& model, const Score& score) const {
    const Path folder = folderOf(model);
    std::optional<Path> found;
    std::pair<std::size_t, std::size_t> highest;
    for (const Entry& entry : m_entries) {
        if (const std::size_t points = score(entry, folder); points > 0) {
            if (const std::pair merit(points, sharedDepth(entry.folder, folder)); merit > highest) {
                highest = merit;
                found = entry.file;
            }
        }
    }
    return found;
}

std::optional<Path> PackPictures::named(const Path& name, const Path& model) const {
    return best(model, [&](const Entry& entry, const Path& /*folder*/) -> std::size_t {
        if (endsWithPath(entry.file, name)) {
            return 2;
        }
        const Path bare = Path(entry.file).replace_extension();
        return endsWithPath(bare, name) || endsWithPath(bare, Path(name).replace_extension()) ? 1 : 0;
    });
}

Result<Path> PackPictures::require(const std::string& name, const Path& model) const {
    if (const auto found = named(name, model)) {
        return *found;
    }
    std::vector<std::string> names;
    names.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        names.push_back(entry.file.filename().string());
    }
    const std::string_view nearest = nearestWord(name, std::vector<std::string_view>(names.begin(), names.end()));
    return fail("the pack {} has no picture \"{}\"{}", m_name, name,
                nearest.empty() ? "" : formatText(" (the nearest name is \"{}\")", nearest));
}

std::optional<Path> PackPictures::atlas(const Path& model) const {
    return best(model, [&](const Entry& entry, const Path& folder) -> std::size_t {
        return mayPaint(entry, folder) ? std::to_underlying(AtlasSign::None) - std::to_underlying(entry.atlasSign) : 0;
    });
}

bool PackPictures::isAtlas(const Path& picture) const {
    return describe(picture).atlasSign != AtlasSign::None;
}

std::optional<Path> PackPictures::forMaterial(std::string_view material, const Path& model) const {
    const Words own = plainWords(splitWords(material));
    Words all = wordsOfModel(model);
    all.insert(all.end(), own.begin(), own.end());
    return best(model, [&](const Entry& entry, const Path& folder) -> std::size_t {
        const bool fits = allAmong(entry.subject, all) &&
                          std::ranges::find_first_of(entry.subject, own) != entry.subject.end() &&
                          mayPaint(entry, folder);
        return fits ? entry.subject.size() * 2 + (allAmong(entry.numbers, all) ? 1 : 0) : 0;
    });
}

std::optional<Path> PackPictures::forModel(const Path& model) const {
    const Words words = wordsOfModel(model);
    const Words subject = subjectOf(words);
    return best(model, [&](const Entry& entry, const Path& folder) -> std::size_t {
        const auto ending = subject | std::views::reverse | std::views::take(entry.subject.size());
        const bool fits = !entry.subject.empty() && std::ranges::equal(ending, entry.subject | std::views::reverse) &&
                          mayPaint(entry, folder);
        return fits ? entry.subject.size() * 2 + (allAmong(entry.numbers, words) ? 1 : 0) : 0;
    });
}

bool namesFoliage(std::string_view name) {
    return hasAny(plainWords(splitWords(name)), kFoliageWords);
}

} // namespace kke::catalog
