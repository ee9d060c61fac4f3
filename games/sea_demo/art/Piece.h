#pragma once

// A ship's model as loose triangles, which are easy to sort, bend and put together again.

#include "art/ShipArt.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sea::art {

using kke::Bounds;
using kke::Mat4;
using kke::Vec2;
using kke::Vec3;
using kke::Vec4;

/// What a part's name makes it; docs/kit.md lists the words.
enum class Kind {
    Hull,
    Fitting,
    Mast,
    Yard,
    Gaff,
    Sail,
    Furl,
    Emblem,
    Rigging,
    Sheet,
    Pennant,
    Ensign,
    Gun,
    Oar,
    Rower,
    Rudder,
    Wheel,
};

/// By the last word of the name that means something.
[[nodiscard]] std::optional<Kind> kindOf(std::string_view name);

struct Corner {
    kke::Vertex vertex;
    kke::SkinWeights skin;
    const kke::Material* material = nullptr; ///< Of a model that the catalog holds; null for plain paint.
};

struct Segment {
    Vec3 from{0};
    Vec3 to{0};

    [[nodiscard]] Vec3 direction() const { return kke::normalizeOr(to - from, {1, 0, 0}); }
    [[nodiscard]] float distanceTo(Vec3 point) const;
};

struct Piece {
    Kind kind = Kind::Hull;
    std::vector<Corner> corners; ///< Three for each triangle.
    std::optional<Colours> only; ///< It shows under these colours alone.

    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] Vec3 center() const { return bounds().center(); }

    /// The corner that lies farthest that way.
    [[nodiscard]] Vec3 farthest(Vec3 direction) const;

    /// Through its middle, the long way.
    [[nodiscard]] Segment axis() const;

    /// Its connected runs of triangles, the largest first.
    [[nodiscard]] std::vector<Piece> islands() const;

    /// The things that it holds: islands of some size, each with the small ones in and near it.
    [[nodiscard]] std::vector<Piece> things() const;

    void transform(const Mat4& matrix);
    void append(const Piece& other);
    void bind(std::uint16_t joint);
};

using Pieces = std::vector<Piece>;

/// The triangles of `parts`, in the model's rest pose.
[[nodiscard]] Piece pieceOf(const kke::Model& model, std::span<const kke::MeshPart> parts, Kind kind);

/// Removes those of one kind, and returns them.
[[nodiscard]] Pieces take(Pieces& pieces, Kind kind);

/// With no joints it is rigid. Otherwise it is posed by giving each joint's matrix.
[[nodiscard]] kke::Model modelOf(std::span<const Corner> corners, std::size_t joints = 0);

} // namespace sea::art
