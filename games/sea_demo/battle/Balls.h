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
    bool ghost = false; ///< It is another machine's, which decides what it hits.

    [[nodiscard]] kke::Vec3 position() const { return shot.arc.at(age); }
};

struct Impacts {
    std::vector<Hit> hits;
    std::vector<FortStrike> strikes; ///< That have not been made.
};

class Balls {
public:
    void add(const Shot& shot, bool ghost);

    /// After the ships have moved. It applies no hit, and strikes the palisade only if it `breaksFort`.
    [[nodiscard]] Impacts tick(Sea& sea, Land& land, Flotsam& flotsam, bool breaksFort);

    void clear() { m_balls.clear(); }
    [[nodiscard]] std::span<const Ball> flying() const { return m_balls; }
    void hashState(kke::StateHash& hash) const;

private:
    std::vector<Ball> m_balls;
    BallId m_last;
};

} // namespace sea
