#pragma once

#include "art/ShipArt.h"
#include "support/Support.h"

#include <functional>

namespace sea::test {

using kke::Vec3;

/// What a draw list shows, posed as the GPU would pose it.
struct Drawn {
    struct Point {
        Vec3 rest;
        Vec3 posed; ///< In the ship's space.
        bool isPennant = false;
        bool isFaded = false;
    };

    explicit Drawn(const kke::DrawList& draws);

    [[nodiscard]] float area() const; ///< m²
    [[nodiscard]] kke::Bounds bounds(const std::function<bool(const Point&)>& counts = {}) const;

    /// How each point that has moved did so, since `before`. Both must show the same triangles.
    [[nodiscard]] std::vector<std::pair<Vec3, Vec3>> movedSince(const Drawn& before) const;

    std::vector<Point> points; ///< Three for each triangle that shows.
};

/// The game's classes and the kit.
class Shipyard : public testing::Test {
protected:
    void SetUp() override;

    [[nodiscard]] ShipClass& kind(std::string_view id);
    [[nodiscard]] kke::AssetCatalog open(const std::vector<kke::Path>& packFolders = {});
    [[nodiscard]] ShipArt artOf(const ShipClass& ship, const std::vector<kke::Path>& packFolders = {});

    [[nodiscard]] static Drawn drawn(const ShipArt& art, const ShipPose& pose);
    [[nodiscard]] static Drawn drawnMast(const ShipArt& art, const ShipPose& pose, std::size_t mast);

    kke::Log log{{.print = false}};
    std::vector<ShipClass> classes;
};

} // namespace sea::test
