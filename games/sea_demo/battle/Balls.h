#pragma once

// Cannonballs in flight. Each tick's path is swept, so none can pass through a thing between two ticks.

#include "battle/Damage.h"
#include "battle/Gunnery.h"
#include "battle/Land.h"

namespace sea {

using BallId = kke::Handle<struct BallTag>;

struct Ball {
    BallId id;
    Shot shot;     ///< Its arc starts afresh when it has gone through the palisade.
    float age = 0; ///< s along that arc.
    bool spent = false;

    [[nodiscard]] kke::Vec3 position() const { return shot.arc.at(age); }
};

class Balls {
public:
    void add(const Shot& shot);

    /// After the ships have moved. Gives the hits on ships, which it does not apply.
    [[nodiscard]] std::vector<Hit> tick(Sea& sea, Land& land, Flotsam& flotsam);

    void clear() { m_balls.clear(); }
    [[nodiscard]] std::span<const Ball> flying() const { return m_balls; }
    void hashState(kke::StateHash& hash) const;

private:
    std::vector<Ball> m_balls;
    BallId m_last;
};

} // namespace sea
