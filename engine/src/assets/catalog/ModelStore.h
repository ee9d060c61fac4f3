#pragma once

#include "assets/OnceCache.h"
#include "assets/catalog/PackArt.h"
#include "assets/import/ImportCache.h"

#include <mutex>
#include <set>
#include <string>

namespace kke::catalog {

/// Reads each file once, and shares what it made of it. Any thread may call it.
class ModelStore {
public:
    /// What is needed to choose between files of one name. Finding it out logs no guess and decodes no picture.
    enum class Content { ClipsOnly, Rigid, Skinned };

    ModelStore(const Path& cacheFolder, Log& log) : m_cache(cacheFolder), m_log(log) {}

    [[nodiscard]] Result<Content> contentOf(const Path& file);

    /// For a file whose contentOf() is no error. `pack` must outlive the store.
    [[nodiscard]] const DressedModel& dressed(const Path& file, const PackIndex& pack);

    /// The same in another atlas of the pack; or as it is, after a warning, when there is none of that name.
    [[nodiscard]] ModelRef repainted(const Path& file, const PackIndex& pack, const std::string& atlas);

    /// True only the first time for each `topic`.
    [[nodiscard]] bool isNews(const std::string& topic);

private:
    struct Entry {
        Result<Content> content;
        std::shared_ptr<import::ImportedFile> file; ///< Emptied when it is dressed.
    };

    [[nodiscard]] const Entry& entryOf(const Path& file);
    [[nodiscard]] Result<import::ImportedFile> read(const Path& file);
    [[nodiscard]] const PackArt& artOf(const PackIndex& pack);

    import::ImportCache m_cache;
    std::once_flag m_pruned;
    Log& m_log;
    import::PictureCache m_pictures;
    OnceCache<Entry> m_entries;
    OnceCache<DressedModel> m_dressed;
    OnceCache<ModelRef, std::pair<Path, Path>> m_repainted;
    OnceCache<PackArt, const PackIndex*> m_art;
    std::mutex m_mutex;
    std::set<std::string> m_said;
};

[[nodiscard]] bool isRecipe(const Path& file);

} // namespace kke::catalog
