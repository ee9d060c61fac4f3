#include "assets/import/ImportCache.h"

#include "ImporterHash.inc"
#include "assets/import/ImportedBytes.h"

#include <kke/core/StateHash.h>

#include <assimp/version.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>
#include <vector>

namespace kke::import {
namespace {

using FileTime = std::filesystem::file_time_type;

constexpr std::string_view kEntryExtension = ".import";
constexpr std::chrono::days kLongestUnused{30};

struct EntryUse {
    Path file;
    FileTime used; ///< Its time of writing, which a hit moves on.
    std::uintmax_t bytes = 0;
};

std::string absoluteText(const Path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).string();
}

bool isUnchanged(const Input& input) {
    return fingerprintOf(input.path) == input.fingerprint;
}

} // namespace

std::string importerStamp() {
    return formatText("{} Assimp {}.{}.{}", kImporterHash, aiGetVersionMajor(), aiGetVersionMinor(),
                      aiGetVersionPatch());
}

ImportCache::ImportCache(Path folder, std::string stamp) : m_folder(std::move(folder)), m_stamp(std::move(stamp)) {}

std::optional<ImportedFile> ImportCache::find(const Path& model) const {
    if (m_folder.empty()) {
        return std::nullopt;
    }
    auto file = decodeImport(readFile(entryOf(model)).value_or(""), m_stamp);
    if (!file || file->inputs.empty() || file->inputs.front().path != absoluteText(model) ||
        !std::ranges::all_of(file->inputs, isUnchanged)) {
        return std::nullopt;
    }
    std::error_code ignored;
    std::filesystem::last_write_time(entryOf(model), FileTime::clock::now(), ignored);
    file->model.name = model.stem().string();
    file->model.source = model;
    return file;
}

Result<> ImportCache::store(const ImportedFile& file) const {
    return m_folder.empty() ? Result<>() : writeFile(entryOf(file.model.source), encodeImport(file, m_stamp));
}

void ImportCache::prune(std::uintmax_t bytes) const {
    std::vector<EntryUse> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code gone; // Another program may be pruning too.
        EntryUse use{entry->path(), entry->last_write_time(gone), entry->file_size(gone)};
        if (!gone && use.file.extension() == kEntryExtension) {
            entries.push_back(std::move(use));
        }
    }
    std::ranges::sort(entries, std::greater(), &EntryUse::used);
    const FileTime oldest = FileTime::clock::now() - kLongestUnused;
    std::uintmax_t total = 0;
    for (const EntryUse& entry : entries) {
        total += entry.bytes;
        if (total > bytes || entry.used < oldest) {
            std::filesystem::remove(entry.file, error);
        }
    }
}

Path ImportCache::entryOf(const Path& model) const {
    StateHash hash;
    hash.addText(absoluteText(model));
    return m_folder / hash.text().append(kEntryExtension);
}

} // namespace kke::import
