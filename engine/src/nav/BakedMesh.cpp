#include "nav/BakedMesh.h"

#include <array>
#include <bit>
#include <cstring>

// A file is the signature, the version, a checksum of all that follows it, the settings, the origin, the number of
// tiles, and each tile's size and bytes.

namespace kke::nav {
namespace {

static_assert(std::endian::native == std::endian::little, "navmesh files are little-endian");
static_assert(sizeof(NavMeshSettings) == 28, "the settings are stored as they are, so a change needs a new version");

constexpr std::string_view kSignature = "KKENAV\r\n";
constexpr std::uint32_t kVersion = 1;

/// 64-bit FNV-1a.
std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325ULL;
    for (const char byte : bytes) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    }
    return sum;
}

template <class T>
void put(std::string& bytes, const T& value) {
    const auto raw = std::bit_cast<std::array<char, sizeof(T)>>(value);
    bytes.append(raw.data(), raw.size());
}

template <class T>
bool take(std::string_view& bytes, T& value) {
    std::array<char, sizeof(T)> raw{};
    if (bytes.copy(raw.data(), raw.size()) < raw.size()) {
        return false;
    }
    value = std::bit_cast<T>(raw);
    bytes.remove_prefix(raw.size());
    return true;
}

} // namespace

std::string BakedMesh::encode() const {
    std::string body;
    put(body, settings);
    put(body, origin);
    put(body, static_cast<std::uint32_t>(tiles.size()));
    for (const TileData& tile : tiles) {
        put(body, static_cast<std::uint32_t>(tile.size()));
        body.append(tile.begin(), tile.end());
    }
    std::string bytes(kSignature);
    put(bytes, kVersion);
    put(bytes, checksum(body));
    return bytes + body;
}

Result<BakedMesh> BakedMesh::decode(std::string_view bytes) {
    if (!bytes.starts_with(kSignature)) {
        return fail("it is not a navmesh file");
    }
    bytes.remove_prefix(kSignature.size());
    std::uint32_t version = 0;
    if (take(bytes, version) && version != kVersion) {
        return fail("it is a navmesh of version {}, and this engine reads version {}", version, kVersion);
    }

    const auto damaged = [] { return fail("the navmesh is damaged or cut short"); };
    BakedMesh mesh;
    std::uint64_t sum = 0;
    std::uint32_t count = 0;
    if (!take(bytes, sum) || sum != checksum(bytes) || !take(bytes, mesh.settings) || !take(bytes, mesh.origin) ||
        !take(bytes, count) || !checkSettings(mesh.settings)) {
        return damaged();
    }
    for (std::uint32_t tile = 0; tile < count; ++tile) {
        std::uint32_t size = 0;
        if (!take(bytes, size) || size > bytes.size()) {
            return damaged();
        }
        mesh.tiles.emplace_back(bytes.begin(), bytes.begin() + size);
        bytes.remove_prefix(size);
    }
    return mesh;
}

} // namespace kke::nav
