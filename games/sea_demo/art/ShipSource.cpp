#include "art/ShipSource.h"

#include "art/Fit.h"

#include <algorithm>
#include <map>
#include <set>

namespace sea::art {
namespace {

bool has(const Pieces& pieces, Kind kind) {
    return std::ranges::contains(pieces, kind, &Piece::kind);
}

bool isLeftOut(std::string_view name, const ShipLook& look) {
    return std::ranges::any_of(look.without, [&](const std::string& text) { return name.contains(text); });
}

kke::Asset load(const std::string& name, kke::AssetCatalog& catalog, ShipSource& source) {
    kke::Asset asset = catalog.load({.name = name});
    if (asset.origin == kke::AssetOrigin::Pack && !std::ranges::contains(source.packAssets, name)) {
        source.packAssets.push_back(name);
    }
    return asset;
}

/// One piece for each name in the model. `otherwise` is the kind of a name that means nothing.
void addParts(const kke::Asset& asset, Kind otherwise, const ShipLook& look, Pieces& pieces) {
    std::map<std::string, std::vector<kke::MeshPart>> byName;
    for (const kke::MeshPart& part : asset.model->parts) {
        if (part.indexCount > 0 && !isLeftOut(part.name, look)) {
            byName[part.name].push_back(part);
        }
    }
    // The catalog guesses each file's unit alone, and may have enlarged a small sail but not its hull.
    const kke::Transform asDrawn{.rotation = kke::rotationFromYaw(look.turn), .scale = Vec3(1 / asset.unitFix)};
    for (const auto& [name, parts] : byName) {
        pieces.push_back(pieceOf(*asset.model, parts, kindOf(name).value_or(otherwise)));
        pieces.back().transform(asDrawn.matrix());
    }
}

ShipSource looseParts(const ShipClass& ship, kke::AssetCatalog& catalog, kke::Log& log) {
    std::set<std::string> names;
    for (const std::string& pack : catalog.packs()) {
        for (const std::string& name : catalog.models(pack)) {
            const auto begins = [&](const std::string& start) { return name.starts_with(start); };
            if (pack != kke::kKitPack && std::ranges::any_of(ship.look.parts, begins) && !isLeftOut(name, ship.look)) {
                names.insert(name);
            }
        }
    }
    ShipSource source;
    for (const std::string& name : names) {
        if (const kke::Asset asset = load(name, catalog, source); asset.origin == kke::AssetOrigin::Pack) {
            addParts(asset, kindOf(name).value_or(Kind::Hull), ship.look, source.pieces);
        }
    }
    if (!names.empty() && !has(source.pieces, Kind::Hull)) {
        log.warn("Ship \"{}\": {} is installed, but no hull with it, so it is drawn as {}", ship.id, *names.begin(),
                 ship.look.model);
        return {};
    }
    return source;
}

ShipSource wholeModel(const ShipClass& ship, kke::AssetCatalog& catalog, kke::Log& log) {
    ShipSource source;
    const kke::Asset asset = load(ship.look.model, catalog, source);
    addParts(asset, Kind::Hull, ship.look, source.pieces);
    if (!has(source.pieces, Kind::Hull)) {
        log.warn("Ship \"{}\": no part of {} is a hull, so all of it is taken for one", ship.id, ship.look.model);
        source.pieces = {pieceOf(*asset.model, asset.model->parts, Kind::Hull)};
        std::erase_if(source.pieces, [](const Piece& piece) { return piece.corners.empty(); });
    }
    return source;
}

/// Turns a flat thing to stand thin along X, as a flag that streams aft does, with its far end from the origin aft.
void turnAft(Piece& flat) {
    const Bounds box = flat.bounds();
    const float yaw =
        box.size().x > box.size().z ? (box.center().x > 0 ? 90.0f : -90.0f) : (box.center().z > 0 ? 180.0f : 0.0f);
    flat.transform(kke::Transform{.rotation = kke::rotationFromYaw(yaw)}.matrix());
}

/// An ensign is stretched over the place. An emblem keeps its shape, in the middle of it.
Piece placed(Piece flat, const Bounds& place) {
    turnAft(flat);
    const Bounds box = flat.bounds();
    const Vec3 ratio = place.size() / glm::max(box.size(), 1e-6f);
    const bool facesAft = flat.kind == Kind::Emblem && place.size().x > place.size().z;
    flat.transform(kke::Transform{.position = -box.center()}.matrix());
    flat.transform(kke::Transform{.position = place.center(),
                                  .rotation = kke::rotationFromYaw(facesAft ? 90 : 0),
                                  .scale = Vec3(ratio.y, ratio.y, flat.kind == Kind::Ensign ? ratio.z : ratio.y)}
                       .matrix());
    return flat;
}

void showColours(Kind kind, std::span<const std::string> names, kke::AssetCatalog& catalog, ShipSource& source) {
    for (const Piece& place : take(source.pieces, kind)) {
        for (std::size_t colours = 0; colours < names.size(); ++colours) {
            const kke::ModelRef model = load(names[colours], catalog, source).model;
            Piece flat = pieceOf(*model, model->parts, kind);
            flat.only = static_cast<Colours>(colours);
            if (!flat.corners.empty() && place.bounds().size().y > 0.01f) {
                source.pieces.push_back(placed(std::move(flat), place.bounds()));
            }
        }
    }
}

/// A ship that comes with no flag at all gets an ensign at its highest masthead.
void addEnsign(Pieces& pieces) {
    Piece masts;
    for (const Piece& piece : pieces) {
        if (piece.kind == Kind::Mast) {
            masts.append(piece);
        }
    }
    if (!masts.corners.empty() && !has(pieces, Kind::Ensign) && !has(pieces, Kind::Pennant)) {
        const Vec3 top = masts.farthest(kke::kUp);
        const Vec3 tip = top - Vec3(0, 0.08f, 0.125f) * top.y;
        pieces.push_back({Kind::Ensign, {{{.position = top}}, {{.position = tip}}, {{.position = tip}}}});
    }
}

} // namespace

ShipSource loadShip(const ShipClass& ship, kke::AssetCatalog& catalog, kke::Log& log) {
    ShipSource source = looseParts(ship, catalog, log);
    if (source.pieces.empty()) {
        source = wholeModel(ship, catalog, log);
    }
    if (!has(source.pieces, Kind::Mast)) {
        freeMasts(source.pieces);
    }
    fitToClass(source.pieces, ship);
    addEnsign(source.pieces);
    showColours(Kind::Ensign, ship.look.ensigns, catalog, source);
    showColours(Kind::Emblem, ship.look.emblems, catalog, source);
    return source;
}

} // namespace sea::art
