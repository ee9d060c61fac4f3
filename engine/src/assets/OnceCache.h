#pragma once

#include <kke/core/Files.h>

#include <map>
#include <mutex>

namespace kke {

/// One value for each file, made by the first thread that asks while any others wait for it.
template <class T>
class OnceCache {
public:
    template <class Make>
    const T& get(const Path& file, const Make& make) {
        Entry& found = entry(file);
        std::call_once(found.once, [&] { found.value = make(); });
        return found.value;
    }

private:
    struct Entry {
        std::once_flag once;
        T value;
    };

    Entry& entry(const Path& file) {
        const std::scoped_lock lock(m_mutex);
        return m_entries[file];
    }

    std::mutex m_mutex;
    std::map<Path, Entry> m_entries;
};

} // namespace kke
