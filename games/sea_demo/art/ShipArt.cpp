#include "art/ShipArt.h"

#include "art/Dye.h"
#include "art/Flags.h"
#include "art/Gear.h"
#include "art/Sail.h"
#include "art/ShipSource.h"

namespace sea {
namespace {

using art::Kind;

/// All but the hull, under one of the colours. The pennants are apart so that they can be tinted.
struct Dressed {
    kke::ModelRef rig;
    kke::ModelRef pennants;
};

Dressed dress(const art::Pieces& pieces, Colours colours, std::size_t joints) {
    art::Piece rig;
    art::Piece pennants;
    for (const art::Piece& piece : pieces) {
        if (piece.only.value_or(colours) == colours) {
            (piece.kind == Kind::Pennant ? pennants : rig).append(art::dyed(piece, colours));
        }
    }
    // Pennants stream any way, so they share the bounds of the whole.
    kke::Model whole = art::modelOf(rig.corners, joints);
    kke::Model flying = art::modelOf(pennants.corners, joints);
    flying.bounds.include(whole.bounds);
    const auto share = [](kke::Model& model) {
        return model.indices.empty() ? nullptr : std::make_shared<const kke::Model>(std::move(model));
    };
    return {share(whole), share(flying)};
}

} // namespace

struct ShipArt::Parts {
    void draw(kke::DrawList& draws, const ShipPose& pose, std::optional<std::size_t> mast, float opacity) const {
        const Dressed& models = dressed[static_cast<std::size_t>(pose.colours)];
        const kke::SharedPose joints = draws.addPose(rig.pose(pose, mast));
        if (models.rig) {
            draws.add(models.rig, pose.matrix, {.tint = {1, 1, 1, opacity}, .sharedPose = joints});
        }
        if (models.pennants) {
            draws.add(models.pennants, pose.matrix,
                      {.tint = {pose.flagTint, opacity}, .castsShadow = false, .sharedPose = joints});
        }
    }

    kke::ModelRef hull;
    art::Rig rig;
    std::array<Dressed, 3> dressed; ///< By Colours.
    std::vector<std::string> packAssets;
};

ShipArt::ShipArt(const ShipClass& ship, kke::AssetCatalog& catalog, kke::Log& log)
    : m_parts(std::make_unique<Parts>()) {
    auto [pieces, packAssets] = art::loadShip(ship, catalog, log);
    m_parts->packAssets = std::move(packAssets);

    art::Piece hull;
    for (const art::Piece& piece : art::take(pieces, Kind::Hull)) {
        hull.append(piece);
    }
    m_parts->hull = std::make_shared<const kke::Model>(art::modelOf(hull.corners));

    art::Rig& rig = m_parts->rig;
    rig.still(); // Joint 0, to which whatever is not bound below belongs.
    const std::vector<art::Pole> poles = art::findPoles(pieces, ship);
    art::rigSails(pieces, poles, rig);
    art::rigMasts(pieces, poles, ship, rig);
    art::rigFlags(pieces, poles, rig);
    art::rigGear(pieces, hull, ship, rig);
    for (std::size_t colours = 0; colours < m_parts->dressed.size(); ++colours) {
        m_parts->dressed[colours] = dress(pieces, static_cast<Colours>(colours), rig.jointCount());
    }
}

ShipArt::ShipArt(ShipArt&&) noexcept = default;
ShipArt& ShipArt::operator=(ShipArt&&) noexcept = default;
ShipArt::~ShipArt() = default;

const kke::ModelRef& ShipArt::hull() const {
    return m_parts->hull;
}

void ShipArt::draw(kke::DrawList& draws, const ShipPose& pose, const kke::ModelRef& hull) const {
    draws.add(hull, pose.matrix);
    m_parts->draw(draws, pose, std::nullopt, 1);
}

void ShipArt::drawMast(kke::DrawList& draws, const ShipPose& pose, std::size_t mast, float opacity) const {
    KKE_ASSERT(mast < ShipClass::kMostMasts);
    m_parts->draw(draws, pose, mast, opacity);
}

const std::vector<std::string>& ShipArt::packAssets() const {
    return m_parts->packAssets;
}

} // namespace sea
