#include "assets/catalog/ModelStore.h"

#include <kke/assets/detail/Recipe.h>

#include <algorithm>

namespace kke::catalog {

bool isRecipe(const Path& file) {
    return equalIgnoringCase(file.extension().string(), ".lua");
}

Result<ModelStore::Content> ModelStore::contentOf(const Path& file) {
    return entryOf(file).content;
}

const DressedModel& ModelStore::dressed(const Path& file, const PackIndex& pack) {
    return m_dressed.get(file, [&] {
        import::ImportedFile& imported = *entryOf(file).file;
        if (isRecipe(file)) {
            return DressedModel{std::make_shared<const Model>(std::move(imported.model))};
        }
        DressedModel made = dress(std::move(imported), artOf(pack), m_pictures, m_log);
        const std::string settings = pack.settings.value_or(pack.folder.string() + ".pack.yaml").string();
        if (!made.guesses.empty() && isNews(settings)) {
            m_log.info("Guesses about the pack {} can be overridden in {}", pack.name, settings);
        }
        for (const std::string& guess : made.guesses) {
            m_log.info("{}: {}", file.filename().string(), guess);
        }
        return made;
    });
}

ModelRef ModelStore::repainted(const Path& file, const PackIndex& pack, const std::string& atlas) {
    const DressedModel& plain = dressed(file, pack);
    if (isRecipe(file)) {
        return plain.model;
    }
    const auto picture =
        artOf(pack).pictures.require(atlas, file).and_then([&](const Path& found) { return m_pictures.load(found); });
    if (!picture) {
        if (isNews(picture.error().message)) {
            m_log.warn("Missing texture: {}", picture.error().message);
        }
        return plain.model;
    }
    return m_repainted.get({file, picture->file}, [&] {
        if (plain.atlasMaterials.empty()) {
            m_log.info("{}: it has no atlas for {} to replace", file.filename().string(), atlas);
            return plain.model;
        }
        return std::make_shared<const Model>(repaint(plain, *picture));
    });
}

bool ModelStore::isNews(const std::string& topic) {
    const std::scoped_lock lock(m_mutex);
    return m_said.insert(topic).second;
}

const ModelStore::Entry& ModelStore::entryOf(const Path& file) {
    return m_entries.get(file, [&]() -> Entry {
        auto imported = read(file);
        if (!imported) {
            return {std::unexpected(imported.error())};
        }
        const Model& model = imported->model;
        if (model.indices.empty() && model.clips.empty()) {
            return {fail("{}: the model is empty", file.string())};
        }
        const Content content = std::ranges::any_of(model.parts, &MeshPart::skinned) ? Content::Skinned
                                : model.indices.empty()                              ? Content::ClipsOnly
                                                                                     : Content::Rigid;
        return {content, std::make_shared<import::ImportedFile>(std::move(*imported))};
    });
}

Result<import::ImportedFile> ModelStore::read(const Path& file) {
    if (isRecipe(file)) {
        return loadRecipe(file, m_log).transform([](Model model) { return import::ImportedFile{std::move(model)}; });
    }
    if (auto cached = m_cache.find(file)) {
        return std::move(*cached);
    }
    std::call_once(m_pruned, [&] { m_cache.prune(); }); // Only a miss makes it grow.
    auto imported = import::readModelFile(file);
    if (const Result<> stored = imported ? m_cache.store(*imported) : Result<>(); !stored && isNews("cache")) {
        m_log.info("Imported models are not kept for the next start: {}", stored.error().message);
    }
    return imported;
}

const PackArt& ModelStore::artOf(const PackIndex& pack) {
    return m_art.get(&pack, [&] { return PackArt::read(pack, m_log); });
}

} // namespace kke::catalog
