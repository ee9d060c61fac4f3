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
    kke::ModelRef sails; ///< These two are `rig` in halves, for a view in which the sails fade.
    kke::ModelRef bare;
};

Dressed dress(const art::Pieces& pieces, Colours colours, std::size_t joints) {
    art::Piece sails;
    art::Piece bare;
    art::Piece pennants;
    for (const art::Piece& piece : pieces) {
        if (piece.only.value_or(colours) == colours) {
            const bool isSail = piece.kind == Kind::Sail || piece.kind == Kind::Emblem;
            (piece.kind == Kind::Pennant ? pennants : isSail ? sails : bare).append(art::dyed(piece, colours));
        }
    }
    art::Piece rig = bare;
    rig.append(sails);
    // Pennants stream any way and sails swing, so they share the bounds of the whole.
    const auto share = [&, whole = rig.bounds()](const art::Piece& piece) {
        kke::Model model = art::modelOf(piece.corners, joints);
        model.bounds.include(whole);
        return model.indices.empty() ? nullptr : std::make_shared<const kke::Model>(std::move(model));
    };
    return {share(rig), share(pennants), share(sails), share(bare)};
}

} // namespace

struct ShipArt::Parts {
    void draw(kke::DrawList& draws, const ShipPose& pose, std::optional<std::size_t> mast, float opacity,
              std::span<const float> sailOpacity = {}) const {
        const Dressed& models = dressed[static_cast<std::size_t>(pose.colours)];
        const kke::SharedPose joints = draws.addPose(rig.pose(pose, mast));
        std::uint8_t faded = 0;
        for (std::size_t view = 0; view < sailOpacity.size() && models.sails && models.bare; ++view) {
            if (sailOpacity[view] < 1) {
                kke::DrawStyle style{
                    .castsShadow = false, .sharedPose = joints, .hiddenFrom = static_cast<std::uint8_t>(~(1u << view))};
                draws.add(models.bare, pose.matrix, style);
                style.tint.a = sailOpacity[view];
                draws.add(models.sails, pose.matrix, style);
                faded |= static_cast<std::uint8_t>(1u << view);
            }
        }
        if (models.rig) {
            draws.add(models.rig, pose.matrix, {.tint = {1, 1, 1, opacity}, .sharedPose = joints, .hiddenFrom = faded});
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

void ShipArt::draw(kke::DrawList& draws, const ShipPose& pose, const kke::ModelRef& hull,
                   std::span<const float> sailOpacity) const {
    draws.add(hull, pose.matrix);
    m_parts->draw(draws, pose, std::nullopt, 1, sailOpacity);
}

void ShipArt::drawMast(kke::DrawList& draws, const ShipPose& pose, std::size_t mast, float opacity) const {
    KKE_ASSERT(mast < ShipClass::kMaxMasts);
    m_parts->draw(draws, pose, mast, opacity);
}

const std::vector<std::string>& ShipArt::packAssets() const {
    return m_parts->packAssets;
}

} // namespace sea
