#include "battle/ShipClass.h"

#include <kke/core/DataReader.h>

#include <algorithm>

namespace sea {
namespace {

using kke::DataNode;
using kke::Range;

void readGunDeck(const DataNode& node, ShipClass& ship) {
    int count = 1;
    float height = ship.deck();
    float reach = ship.size.x / 2;
    kke::Vec2 span(0);
    node.required("count").read(count, {1, ShipClass::kMaxGuns});
    node["height"].read(height, {0, 50});
    node["reach"].read(reach, Range::above(0, 50));
    node["span"].read(span, {-ship.length() / 2, ship.length() / 2});
    for (int gun = 0; gun < count; ++gun) {
        const float along = count == 1 ? 0.5f : static_cast<float>(gun) / static_cast<float>(count - 1);
        ship.guns.emplace_back(reach, height, glm::mix(span.x, span.y, along));
    }
}

void readGuns(const DataNode& node, ShipClass& ship) {
    node["pounds"].read(ship.pounds, Range::above(0, 100));
    node["reload"].read(ship.reload, {0.5, 60});
    for (const DataNode& deck : node.required("decks").items()) {
        readGunDeck(deck, ship);
    }
    if (ship.guns.empty() || ship.guns.size() > ShipClass::kMaxGuns) {
        node.reject(kke::formatText("must come to between 1 and {} a side", ShipClass::kMaxGuns));
    }
    std::ranges::stable_sort(ship.guns, std::ranges::greater(), [](kke::Vec3 muzzle) { return muzzle.z; });
}

void readLook(const DataNode& node, ShipLook& look) {
    node.required("model").read(look.model);
    node["parts"].read(look.parts);
    node["without"].read(look.without);
    node["turn"].read(look.turn, {-360, 360});
    node["lift"].read(look.lift, {-20, 20});
    for (const auto& [key, names] : {std::pair{"ensigns", &look.ensigns}, std::pair{"emblems", &look.emblems}}) {
        if (node[key].read(*names) && names->size() != 3) {
            node[key].reject("must name three models: the pirates', the British and the Spanish");
        }
    }
    for (const auto& [key, names] : {std::pair{"parts", &look.parts}, std::pair{"without", &look.without}}) {
        if (std::ranges::any_of(*names, &std::string::empty)) {
            node[key].reject("has an empty name, which every model would match");
        }
    }
}

ShipClass readShip(const DataNode& node) {
    ShipClass ship;
    node.required("id").read(ship.id);
    ship.name = ship.id;
    node["name"].read(ship.name);
    node["about"].read(ship.about);
    node.required("size").read(ship.size, {0.3, 100});
    node["rail"].read(ship.rail, {0, 10});
    node.required("speed").read(ship.speed, {0.5, 30});
    node.required("turnRate").read(ship.turnRate, {1, 120});
    node["pickUp"].read(ship.pickUp, {0.05, 10});
    node["rowed"].read(ship.rowed);
    node.required("health").read(ship.health, Range::above(0, 1e6));
    for (const DataNode& item : node["masts"].items()) {
        Mast& mast = ship.masts.emplace_back();
        item.required("z").read(mast.z, {-ship.length() / 2, ship.length() / 2});
        item.required("top").read(mast.top, Range::above(ship.deck() + 1, 100));
    }
    if (ship.masts.size() > ShipClass::kMaxMasts || (ship.masts.empty() && !ship.rowed)) {
        node.reject(
            kke::formatText("must have up to {} masts, and at least one unless it is rowed", ShipClass::kMaxMasts));
    }
    if (ship.size.x > ship.length() || ship.size.y > ship.size.x) {
        node["size"].reject("must be [beam, depth, length], with no more depth than beam and no more beam than length");
    }
    readGuns(node.required("guns"), ship);
    readLook(node.required("look"), ship.look);
    return ship;
}

} // namespace

kke::Result<std::vector<ShipClass>> readShipClasses(const kke::DataFile& file, kke::Log& log) {
    constexpr std::size_t kMaxClasses = 64;
    kke::DataReader reader(file, log);
    const DataNode root = reader.root();
    root.required("version").requireVersion(1);
    std::vector<ShipClass> classes;
    for (const DataNode& node : root.required("ships").items()) {
        ShipClass ship = readShip(node);
        if (std::ranges::contains(classes, ship.id, &ShipClass::id)) {
            node["id"].reject("is that of an earlier ship");
        }
        classes.push_back(std::move(ship));
    }
    if (classes.empty() || classes.size() > kMaxClasses) {
        root["ships"].reject(kke::formatText("must list 1 to {} ships", kMaxClasses));
    }
    KKE_TRY(reader.finish());
    return classes;
}

} // namespace sea
