#include "script/host/StoreCoding.h"

#include <kke/script/detail/ScriptStore.h>

#include <cmath>

namespace kke {
namespace {

using Kind = ScriptValue::Kind;

constexpr std::string_view kFormat = "kke.store";
constexpr int kVersion = 1;
constexpr std::size_t kBytesPerValue = 8;
constexpr std::size_t kBytesPerName = 64; ///< And its letters.

/// Adds the value to `hash`, and the size of what it holds to `bytes`.
Result<> measure(const ScriptValue& value, StateHash& hash, std::size_t& bytes) {
    hash.add(value.kind());
    if (value.is(Kind::Boolean)) {
        hash.add(value.flag());
    } else if (value.is(Kind::Number) && std::isfinite(value.exactNumber())) {
        hash.add(value.exactNumber() + 0.0); // A file has no -0.
    } else if (value.is(Kind::Text)) {
        hash.addText(value.text());
        bytes += value.text().size();
    } else if (value.is(Kind::Vec) && std::isfinite(glm::length(glm::dvec3(value.exactVec())))) {
        hash.add(value.exactVec() + 0.0f);
        bytes += 2 * kBytesPerValue;
    } else if (value.is(Kind::Table)) {
        hash.add(value.items().size());
        bytes += kBytesPerValue * (value.items().size() + value.fields().size());
        for (const ScriptValue& item : value.items()) {
            KKE_TRY(measure(item, hash, bytes));
        }
        for (const auto& [name, field] : value.fields()) {
            hash.addText(name);
            bytes += name.size();
            KKE_TRY(measure(field, hash, bytes));
        }
    } else if (value.given()) {
        return fail("{} cannot be saved", value.describe());
    }
    return {};
}

} // namespace

ScriptValue ScriptStore::find(const std::string& name) const {
    const auto found = m_entries.find(name);
    return found != m_entries.end() ? found->second.value : ScriptValue();
}

Result<> ScriptStore::set(const std::string& name, const ScriptValue& value) {
    if (name.empty() || name.size() > kLongestName) {
        return fail("a name must have 1 to {} letters, not {}", kLongestName, name.size());
    }
    Entry entry;
    if (value.given()) {
        StateHash hash;
        hash.addText(name);
        std::size_t bytes = 0;
        if (const Result<> measured = measure(value, hash, bytes); !measured) {
            return fail("'{}': {}", name, measured.error().message);
        }
        if (bytes > kMaxValueBytes) {
            return fail("'{}' takes {} bytes, and a value may take at most 1 MB", name, bytes);
        }
        entry = {value, bytes + kBytesPerName + name.size(), hash.value()};
    }
    const auto found = m_entries.find(name);
    const Entry old = found != m_entries.end() ? found->second : Entry();
    if (m_bytes - old.bytes + entry.bytes > kMaxTotalBytes) {
        return fail("there is no room for '{}': the store holds at most {} MB", name, kMaxTotalBytes >> 20);
    }
    m_bytes += entry.bytes - old.bytes;
    m_hashSum += entry.hash - old.hash;
    m_revision += entry.hash != old.hash ? 1 : 0;
    if (value.given()) {
        m_entries[name] = std::move(entry);
    } else {
        m_entries.erase(name);
    }
    return {};
}

std::vector<std::string> ScriptStore::names(const std::string& prefix) const {
    std::vector<std::string> found;
    for (auto at = m_entries.lower_bound(prefix); at != m_entries.end() && at->first.starts_with(prefix); ++at) {
        found.push_back(at->first);
    }
    return found;
}

Value ScriptStore::document() const {
    std::vector<ScriptValue::Field> fields;
    fields.reserve(m_entries.size());
    for (const auto& [name, entry] : m_entries) {
        fields.emplace_back(name, entry.value);
    }
    Value root = Value::object();
    root.set("format", kFormat);
    root.set("version", kVersion);
    root.set("values", fields.empty() ? Value::object() : script::encodeValue(ScriptValue::table({}, fields)));
    return root;
}

Result<> ScriptStore::restore(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    if (root["format"].value().text() != kFormat) {
        root.reject("is not a scripts' store");
    }
    root.required("version").requireVersion(kVersion);
    const DataNode values = root.required("values");
    const ScriptValue table = script::decodeValue(values);
    ScriptStore restored;
    if (!table.is(Kind::Table) || !table.items().empty()) {
        values.reject("must be an object");
    } else {
        for (const auto& [name, value] : table.fields()) {
            if (const Result<> kept = restored.set(name, value); !kept) {
                values.reject(formatText("cannot be used: {}", kept.error().message));
            }
        }
    }
    KKE_TRY(reader.finish());
    restored.m_revision = m_revision + 1;
    *this = std::move(restored);
    return {};
}

} // namespace kke
