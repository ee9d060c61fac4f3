#include "art/Piece.h"
#include "render/DrawListContents.h"
#include "ships/Shipyard.h"

#include <kke/world/Picking.h>

#include <set>

namespace sea::test {
namespace {

using Place = std::array<float, 3>;

/// The corners of the standing rigging that are off the centre line, where the stays run.
std::set<Place> shroudsOf(const kke::Model& model) {
    std::vector<kke::MeshPart> parts = model.parts;
    std::erase_if(parts, [](const kke::MeshPart& part) { return art::kindOf(part.name) != art::Kind::Rigging; });
    std::set<Place> places;
    for (const art::Corner& corner : art::pieceOf(model, parts, art::Kind::Rigging).corners) {
        if (const Vec3 at = corner.vertex.position; std::abs(at.x) > 0.6f) {
            places.insert({at.x, at.y, at.z});
        }
    }
    return places;
}

TEST_F(Shipyard, NoSailCutsThroughAShroudInAnyWind) {
    kke::AssetCatalog catalog = open();
    for (const char* id : {"schooner", "brig", "man_o_war"}) {
        const ShipArt art(kind(id), catalog, log);
        const std::set<Place> shrouds = shroudsOf(*catalog.load({.name = kind(id).look.model}).model);
        for (int step = 0; step < 7; ++step) {
            const float yaw = 30 * static_cast<float>(step);
            kke::DrawList draws;
            art.draw(draws, {.seconds = 0.7 * step, .wind = kke::directionFromYaw(yaw) * 10.0f}, art.hull(),
                     std::array{0.5f});
            const std::vector<Drawn::Point> points = Drawn(draws).points;
            kke::TriangleMesh cloth;
            std::set<std::pair<Place, Place>> ropes;
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Vec3 from = points[i].rest;
                const Vec3 to = points[i % 3 == 2 ? i - 2 : i + 1].rest;
                if (points[i].isFaded) {
                    cloth.indices.push_back(static_cast<std::uint32_t>(cloth.positions.size()));
                    cloth.positions.push_back(points[i].posed);
                } else if (to.y - from.y > 2 && shrouds.contains({from.x, from.y, from.z})) {
                    ropes.insert({{from.x, from.y, from.z}, {to.x, to.y, to.z}});
                }
            }
            ASSERT_GT(ropes.size(), 20);
            ASSERT_GT(cloth.triangleCount(), 100);
            for (const auto& [low, high] : ropes) {
                const Vec3 foot(low[0], low[1], low[2]);
                const Vec3 way = Vec3(high[0], high[1], high[2]) - foot;
                const auto hit = kke::castOnMesh({foot, glm::normalize(way), glm::length(way)}, cloth, kke::Mat4(1));
                if (hit) {
                    ADD_FAILURE() << kke::formatText("{} with the wind towards {}: at {:.1f}, {:.1f}, {:.1f}", id, yaw,
                                                     hit->position.x, hit->position.y, hit->position.z);
                    break;
                }
            }
        }
    }
}

TEST_F(Shipyard, SailsFadeInOneViewAloneAndKeepTheirShadow) {
    const ShipArt art = artOf(kind("brig"));
    kke::DrawList draws;
    art.draw(draws, {}, art.hull(), std::array{1.0f, 0.3f});
    const kke::DrawListContents contents(draws);
    std::array<std::size_t, 2> solid{};
    std::array<std::size_t, 2> faint{};
    std::size_t shadowed = 0;
    for (const auto& instance : contents.instances) {
        const std::size_t triangles = contents.models[instance.model]->triangleCount();
        shadowed += instance.castsShadow ? triangles : 0;
        for (std::size_t view = 0; view < solid.size(); ++view) {
            (instance.tint.a < 1 ? faint : solid)[view] += (instance.hiddenFrom >> view & 1) == 0 ? triangles : 0;
        }
    }
    EXPECT_EQ(faint[0], 0);
    EXPECT_GT(faint[1], 500);
    EXPECT_EQ(solid[1] + faint[1], solid[0]);
    EXPECT_GT(shadowed, solid[1]);
}

} // namespace
} // namespace sea::test
