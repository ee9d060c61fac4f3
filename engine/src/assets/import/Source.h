#pragma once

#include "assets/import/ImportedFile.h"

#include <kke/core/Files.h>
#include <kke/core/Math.h>

#include <assimp/scene.h>

#include <span>
#include <string_view>

namespace kke::import {

/// A file as Assimp has read it.
struct Source {
    const aiScene& scene;
    const Path& path;
    Format format;
};

inline Vec3 convert(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

inline Quat convert(const aiQuaternion& q) {
    return {q.w, q.x, q.y, q.z};
}

inline Vec4 convert(const aiColor4D& c) {
    return {c.r, c.g, c.b, c.a};
}

inline Mat4 convert(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

inline std::string_view convert(const aiString& text) {
    return {text.data, text.length};
}

} // namespace kke::import
