#pragma once

#include <memory>
#include <unordered_map>

namespace kke {

/// The GPU's copy of each shared, unchanging object, kept for as long as the object lives.
template <class Source, class Copy>
class UploadCache {
public:
    [[nodiscard]] bool holds(const std::shared_ptr<const Source>& source) const {
        const auto found = m_entries.find(source.get());
        return found != m_entries.end() &&
               !found->second.source.expired(); // A new object may have a dead one's address.
    }

    void put(const std::shared_ptr<const Source>& source, Copy copy) {
        m_entries.insert_or_assign(source.get(), Entry{source, std::move(copy)});
    }

    /// It must be held. The reference is good until forgetDead(), and so is that of get().
    [[nodiscard]] Copy& at(const std::shared_ptr<const Source>& source) { return m_entries.at(source.get()).copy; }

    template <class Upload>
    Copy& get(const std::shared_ptr<const Source>& source, Upload upload) {
        if (!holds(source)) {
            put(source, upload(*source));
        }
        return at(source);
    }

    void forgetDead() {
        std::erase_if(m_entries, [](const auto& entry) { return entry.second.source.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Source> source;
        Copy copy;
    };

    std::unordered_map<const Source*, Entry> m_entries;
};

} // namespace kke
