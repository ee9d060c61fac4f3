#include "battle/Ship.h"

#include <algorithm>

namespace sea {

using kke::Vec3;

Vec3 Ship::forward() const {
    return kke::normalizeOr(kke::atHeight(kke::onGround(state.transform.rotation * Vec3(0, 0, 1))), {0, 0, 1});
}

int Ship::mastsStanding() const {
    return static_cast<int>(std::ranges::count(masts, MastState::Stage::Standing, &MastState::stage));
}

int Ship::firesBurning() const {
    return static_cast<int>(std::ranges::count_if(fires, [](const Fire& fire) { return fire.left > 0; }));
}

Side Ship::sideOf(Vec3 direction) const {
    return glm::dot(direction, abeam(Side::Port)) >= 0 ? Side::Port : Side::Starboard;
}

void Ship::addScar(const Scar& scar) {
    if (scars.size() == kScarsKept) {
        scars.erase(scars.begin());
    }
    scars.push_back(scar);
    ++scarCount;
}

void Ship::hashState(kke::StateHash& hash) const {
    hash.add(std::array{id.value, crew.value, lastHitBy.value, static_cast<std::uint32_t>(scarCount)});
    hash.add(sails);
    hash.add(std::array{canvas, rudder, health, list, sinking.value_or(-1)});
    hash.add(fires);
    for (const Battery& guns : batteries) {
        hash.add(guns.reloadLeft);
        hash.add(guns.volley.value_or(Aim()).mark);
    }
    for (const MastState& mast : masts) {
        hash.add(mast.stage);
        hash.add(mast.lean);
    }
}

kke::Transform leaningMast(const ShipClass& kind, std::size_t mast, float lean) {
    const Vec3 foot(0, kind.deck() + kind.rail + 0.5f, kind.masts[mast].z);
    const kke::Quat turn = glm::angleAxis(glm::radians(-lean), Vec3(0, 0, 1));
    return {foot - turn * foot, turn};
}

} // namespace sea
