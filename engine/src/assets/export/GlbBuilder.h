#pragma once

#include <kke/core/Result.h>
#include <kke/core/Value.h>

#include <cstddef>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace kke::gltf {

[[nodiscard]] Value objectOf(std::initializer_list<std::pair<std::string_view, Value>> members);
[[nodiscard]] Value listOf(std::span<const Value> items);
[[nodiscard]] Value numbersOf(Vec4 vector);

// The format's own numbers.
enum class Component { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };
enum class Target { None = 0, Vertices = 34962, Indices = 34963 };

struct Accessor {
    std::string_view type; ///< "VEC3"
    Target target = Target::None;
    Component component = Component::Float;
    Value min; ///< Positions and key times must state their range.
    Value max;
};

/// The container: a document of lists that refer to one another by index, and one buffer.
class GlbBuilder {
public:
    /// Each returns the new entry's index.
    std::size_t add(std::string_view list, Value entry);
    std::size_t addView(std::span<const std::byte> bytes, Target target = Target::None);

    template <class Items>
    std::size_t addAccessor(const Items& items, const Accessor& accessor) {
        return addAccessor(std::as_bytes(std::span(items)), std::size(items), accessor);
    }

    void useExtension(std::string_view name);

    /// The file's bytes.
    [[nodiscard]] Result<std::string> finish();

private:
    std::size_t addAccessor(std::span<const std::byte> bytes, std::size_t count, const Accessor& accessor);

    std::map<std::string, Value, std::less<>> m_lists;
    std::string m_buffer;
};

} // namespace kke::gltf
