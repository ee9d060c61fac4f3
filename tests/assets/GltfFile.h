#pragma once

#include "support/Support.h"

#include <kke/core/Text.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace kke::test {

/// Writes small glTF files. Accessor 0 is a triangle in the XY plane that faces +Z; the rest count on from 1.
class GltfFile {
public:
    GltfFile() { add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    template <class T = float>
    GltfFile& add(std::string_view type, const std::vector<T>& numbers) {
        const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const std::size_t length = numbers.size() * sizeof(T);
        const char* comma = m_count == 0 ? "" : ",";
        m_views +=
            formatText(R"({}{{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", comma, m_bytes.size(), length);
        m_accessors += formatText(R"({}{{"bufferView": {}, "componentType": {}, "count": {}, "type": "{}"}})", comma,
                                  m_count++, std::is_same_v<T, float> ? 5126 : 5121, numbers.size() / width, type);
        m_bytes.append(reinterpret_cast<const char*>(numbers.data()), length);
        m_bytes.resize((m_bytes.size() + 3) / 4 * 4);
        return *this;
    }

    /// `rest` holds the nodes, meshes and whatever else. The scene is node 0.
    [[nodiscard]] Path write(const TempDirectory& folder, const Path& name, std::string_view rest) const {
        const Path buffer = folder.write(Path(name).replace_extension(".bin"), m_bytes);
        return folder.write(name,
                            formatText(R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}],
            "buffers": [{{"uri": "{}", "byteLength": {}}}], "bufferViews": [{}], "accessors": [{}], {}}})",
                                       buffer.filename().string(), m_bytes.size(), m_views, m_accessors, rest));
    }

private:
    int m_count = 0;
    std::string m_bytes;
    std::string m_views;
    std::string m_accessors;
};

/// The triangle, twice, with its top corner on the bone "Head" and the others on "Hip". The clip "Rig|Nod" moves
/// "Head" by 2 m along Z in one second.
inline Path writeSkinnedGltf(const TempDirectory& folder, const Path& name) {
    return GltfFile()
        .add<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0})
        .add("VEC4", {0.5f, 0, 0, 0, 1.5f, 0.5f, 0, 0, 1, 0, 0, 0})
        .add("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1})
        .add("SCALAR", {0, 1})
        .add("VEC3", {0, 1, 0, 0, 1, 2})
        .write(folder, name, R"(
        "nodes": [{"children": [1, 2]}, {"name": "Head", "mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                  {"name": "Hip", "children": [3]}, {"name": "Head", "translation": [0, 1, 0]}],
        "skins": [{"joints": [2, 3], "inverseBindMatrices": 3}],
        "materials": [{"name": "Fox_Fur"}, {"name": "Pug_Fur"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}, "material": 0},
                                   {"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}, "material": 1}]}],
        "animations": [{"name": "Rig|Nod", "samplers": [{"input": 4, "output": 5}],
                        "channels": [{"sampler": 0, "target": {"node": 3, "path": "translation"}}]}])");
}

} // namespace kke::test
