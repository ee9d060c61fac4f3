#pragma once

#include <kke/core/Files.h>

#include <map>
#include <mutex>

namespace kke {

/// One value for each key, made by the first thread that asks while any others wait for it.
template <class T, class Key = Path>
class OnceCache {
public:
    template <class Make>
    const T& get(const Key& key, const Make& make) {
        Entry& found = entry(key);
        std::call_once(found.once, [&] { found.value = make(); });
        return found.value;
    }

private:
    struct Entry {
        std::once_flag once;
        T value;
    };

    Entry& entry(const Key& key) {
        const std::scoped_lock lock(m_mutex);
        return m_entries[key];
    }

    std::mutex m_mutex;
    std::map<Key, Entry> m_entries;
};

} // namespace kke
