#include "assets/export/GlbBuilder.h"

#include <kke/core/DataFile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace kke::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are written as they lie in memory");

void padToWords(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

std::string word(std::size_t number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(number));
    return {bytes.begin(), bytes.end()};
}

} // namespace

Value objectOf(std::initializer_list<std::pair<std::string_view, Value>> members) {
    Value object = Value::object();
    for (const auto& [key, value] : members) {
        object.set(key, value);
    }
    return object;
}

Value listOf(std::span<const Value> items) {
    Value list = Value::list();
    for (const Value& item : items) {
        list.push(item);
    }
    return list;
}

Value numbersOf(Vec4 vector) {
    Value list = Vec3(vector);
    list.push(vector.w);
    return list;
}

std::size_t GlbBuilder::add(std::string_view list, Value entry) {
    Value& entries = m_lists.try_emplace(std::string(list), Value::list()).first->second;
    entries.push(std::move(entry));
    return entries.items().size() - 1;
}

std::size_t GlbBuilder::addView(std::span<const std::byte> bytes, Target target) {
    Value view = objectOf({{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}});
    if (target != Target::None) {
        view.set("target", std::to_underlying(target));
    }
    m_buffer.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    padToWords(m_buffer, '\0');
    return add("bufferViews", std::move(view));
}

std::size_t GlbBuilder::addAccessor(std::span<const std::byte> bytes, std::size_t count, const Accessor& accessor) {
    Value entry = objectOf({{"bufferView", addView(bytes, accessor.target)},
                            {"componentType", std::to_underlying(accessor.component)},
                            {"count", count},
                            {"type", accessor.type}});
    if (!accessor.min.items().empty()) {
        entry.set("min", accessor.min);
        entry.set("max", accessor.max);
    }
    return add("accessors", std::move(entry));
}

void GlbBuilder::useExtension(std::string_view name) {
    const auto used = m_lists.find("extensionsUsed");
    if (used == m_lists.end() || !std::ranges::contains(used->second.items(), Value(name))) {
        add("extensionsUsed", name);
    }
}

Result<std::string> GlbBuilder::finish() {
    if (!m_buffer.empty()) {
        add("buffers", objectOf({{"byteLength", m_buffer.size()}}));
    }
    Value root = objectOf({{"asset", objectOf({{"version", "2.0"}, {"generator", "KKE"}})}, {"scene", 0}});
    for (auto& [name, entries] : m_lists) {
        root.set(name, std::move(entries));
    }
    std::string json = DataFile{.root = std::move(root)}.text();
    padToWords(json, ' ');

    std::string chunks = word(json.size()) + "JSON" + json;
    if (!m_buffer.empty()) {
        chunks.append(word(m_buffer.size())).append("BIN\0", 4).append(m_buffer);
    }
    constexpr std::size_t kHeaderBytes = 12;
    if (!std::in_range<std::uint32_t>(kHeaderBytes + chunks.size())) {
        return fail("the model is over 4 GB, the most that a .glb file holds");
    }
    return "glTF" + word(2) + word(kHeaderBytes + chunks.size()) + chunks;
}

} // namespace kke::gltf
