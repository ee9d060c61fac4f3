#include "assets/import/ImportCache.h"

#include "ImporterHash.inc"
#include "assets/import/ImportedBytes.h"

#include <kke/core/StateHash.h>

#include <assimp/version.h>

#include <algorithm>
#include <utility>

namespace kke::import {
namespace {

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
    file->model.name = model.stem().string();
    file->model.source = model;
    return file;
}

Result<> ImportCache::store(const ImportedFile& file) const {
    return m_folder.empty() ? Result<>() : writeFile(entryOf(file.model.source), encodeImport(file, m_stamp));
}

Path ImportCache::entryOf(const Path& model) const {
    StateHash hash;
    hash.addText(absoluteText(model));
    return m_folder / (hash.text() + ".import");
}

} // namespace kke::import
