#pragma once

#include <memory>
#include <unordered_map>

namespace kke {

/// The GPU's copy of each shared, unchanging object, kept for as long as the object lives.
template <class Source, class Copy>
class UploadCache {
public:
    /// The reference is good until forgetDead().
    template <class Upload>
    Copy& get(const std::shared_ptr<const Source>& source, Upload upload) {
        auto found = m_entries.find(source.get());
        if (found == m_entries.end() || found->second.source.expired()) { // A new object may have a dead one's address.
            found = m_entries.insert_or_assign(source.get(), Entry{source, upload(*source)}).first;
        }
        return found->second.copy;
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
