#include "ships/Shipyard.h"

#include "render/DrawListContents.h"

namespace sea::test {

Drawn::Drawn(const kke::DrawList& draws) {
    const kke::DrawListContents contents(draws);
    for (const auto& instance : contents.instances) {
        const kke::Model& model = *contents.models[instance.model];
        for (const std::uint32_t index : model.indices) {
            const kke::Vec4 rest(model.vertices[index].position, 1);
            Vec3 posed = model.skin.empty() ? Vec3(rest) : Vec3(0);
            for (int which = 0; which < 4 && !model.skin.empty(); ++which) {
                const kke::SkinWeights& skin = model.skin[index];
                posed += rest * contents.joints[instance.firstJoint + skin.joints[which]] * skin.weights[which];
            }
            points.push_back({rest, posed, !instance.castsShadow, instance.tint.a < 1});
            const auto isHidden = [](const Point& point) { return point.posed == Vec3(0); };
            if (points.size() % 3 == 0 && std::all_of(points.end() - 3, points.end(), isHidden)) {
                points.resize(points.size() - 3);
            }
        }
    }
}

float Drawn::area() const {
    float sum = 0;
    for (std::size_t first = 0; first < points.size(); first += 3) {
        const Vec3 a = points[first].posed;
        sum += glm::length(glm::cross(points[first + 1].posed - a, points[first + 2].posed - a)) / 2;
    }
    return sum;
}

kke::Bounds Drawn::bounds(const std::function<bool(const Point&)>& counts) const {
    kke::Bounds box;
    for (const Point& point : points) {
        if (!counts || counts(point)) {
            box.include(point.posed);
        }
    }
    return box;
}

std::vector<std::pair<Vec3, Vec3>> Drawn::movedSince(const Drawn& before) const {
    std::vector<std::pair<Vec3, Vec3>> moves;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (glm::distance(points[index].posed, before.points.at(index).posed) > 1e-3f) {
            moves.emplace_back(before.points[index].posed, points[index].posed);
        }
    }
    return moves;
}

void Shipyard::SetUp() {
    const auto file = kke::DataFile::load(kke::test::sourceDirectory() / "games/sea_demo/ships.yaml", log);
    ASSERT_OK(file);
    const auto read = readShipClasses(*file, log);
    ASSERT_OK(read);
    classes = *read;
}

ShipClass& Shipyard::kind(std::string_view id) {
    return classes.at(std::ranges::find(classes, id, &ShipClass::id) - classes.begin());
}

kke::AssetCatalog Shipyard::open(const std::vector<kke::Path>& packFolders) {
    return kke::AssetCatalog::open(
               {.packFolders = packFolders, .kitFolder = kke::test::sourceDirectory() / "assets/kit"}, log)
        .value();
}

ShipArt Shipyard::artOf(const ShipClass& ship, const std::vector<kke::Path>& packFolders) {
    kke::AssetCatalog catalog = open(packFolders);
    return {ship, catalog, log};
}

Drawn Shipyard::drawn(const ShipArt& art, const ShipPose& pose) {
    kke::DrawList draws;
    art.draw(draws, pose, art.hull());
    return Drawn(draws);
}

Drawn Shipyard::drawnMast(const ShipArt& art, const ShipPose& pose, std::size_t mast) {
    kke::DrawList draws;
    art.drawMast(draws, pose, mast);
    return Drawn(draws);
}

} // namespace sea::test
