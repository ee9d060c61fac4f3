#pragma once

#include <kke/core/DataFile.h>
#include <kke/core/StateHash.h>
#include <kke/lua/ScriptValue.h>

#include <cstdint>
#include <map>

namespace kke {

/// What scripts keep with `store`. It touches no file: `Scripting` loads and writes it.
class ScriptStore {
public:
    static constexpr std::size_t kMaxValueBytes = std::size_t{1} << 20; ///< bytes
    static constexpr std::size_t kMaxTotalBytes = std::size_t{8} << 20; ///< bytes
    static constexpr std::size_t kLongestName = 200;

    /// Nil when there is none.
    [[nodiscard]] ScriptValue find(const std::string& name) const;

    /// Nil removes the name. Fails, and changes nothing, for what is too large or is not plain, finite data.
    [[nodiscard]] Result<> set(const std::string& name, const ScriptValue& value);

    /// In order.
    [[nodiscard]] std::vector<std::string> names(const std::string& prefix = {}) const;

    /// Goes up with every change.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    /// The content of a store's file, and back. A file that is wrong changes nothing.
    [[nodiscard]] Value document() const;
    [[nodiscard]] Result<> restore(const DataFile& file, Log& log);

    void hashState(StateHash& hash) const { hash.add(m_hashSum); }

private:
    struct Entry {
        ScriptValue value;
        std::size_t bytes = 0;
        std::uint64_t hash = 0;
    };

    std::map<std::string, Entry> m_entries;
    std::size_t m_bytes = 0;
    std::uint64_t m_hashSum = 0;
    std::uint64_t m_revision = 0;
};

} // namespace kke
