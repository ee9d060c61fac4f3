#include <kke/app/Saves.h>

namespace kke {
namespace {

std::string keyToRemember(const std::string& name) {
    return "/" + name; // No save can have this name.
}

} // namespace

Saves Saves::replaying(Value loaded, Log& log) {
    Saves saves({}, log);
    saves.m_loaded = std::move(loaded);
    saves.m_replay = true;
    return saves;
}

Result<Value> Saves::remember(const std::string& name, const std::function<Result<Value>()>& read) {
    const std::string key = keyToRemember(name);
    if (const Value* kept = m_loaded.find(key)) {
        return *kept;
    }
    auto value = read();
    if (value) {
        m_loaded.set(key, *value);
    }
    return value;
}

bool Saves::remembers(const std::string& name) const {
    return m_loaded.find(keyToRemember(name)) != nullptr;
}

Result<std::optional<DataFile>> Saves::load(const std::string& name) {
    Slot& place = slot(name);
    if (place.latest) {
        return DataFile{place.path, place.syntax, *place.latest};
    }
    if (m_folder.empty()) {
        const Value* recorded = m_loaded.find(name);
        return recorded != nullptr ? std::optional(DataFile{.path = place.path, .root = *recorded}) : std::nullopt;
    }
    if (!DataFile::find(place.path)) {
        return std::nullopt;
    }
    auto file = DataFile::load(place.path, *m_log);
    place.kept = !file;
    KKE_TRY(file);
    place.path = file->path;
    place.syntax = file->syntax;
    m_loaded.set(name, file->root);
    return std::move(*file);
}

void Saves::keep(const std::string& name) {
    slot(name).kept = true;
}

Result<> Saves::save(const std::string& name, Value content) {
    Slot& place = slot(name);
    place.latest = content;
    if (m_folder.empty()) {
        return {};
    }
    if (place.kept) {
        return fail("{}: not saved, because the file there could not be used; mend it or remove it",
                    place.path.string());
    }
    return DataFile{place.path, place.syntax, std::move(content)}.save();
}

Saves::Slot& Saves::slot(const std::string& name) {
    KKE_ASSERT(!name.empty() && !name.contains('/'));
    return m_slots.try_emplace(name, Slot{.path = m_folder / (name + ".json")}).first->second;
}

} // namespace kke
