#pragma once

#include "app/world/BoxModels.h"
#include "app/world/RoundModels.h"

#include <kke/render/DrawList.h>
#include <kke/world/Things.h>

namespace kke::looks {

/// Turns things into draws.
class ThingPainter {
public:
    ThingPainter();

    void draw(DrawList& draws, const Things& things, float fraction, bool outlinesHidden);
    void drawBox(DrawList& draws, const ThingLook& look, const Transform& at);

private:
    void drawSphere(DrawList& draws, const ThingLook& look, const Transform& at) const;
    void drawTether(DrawList& draws, const ThingTether& tether, Vec3 from, Vec3 to, Vec3 color) const;

    BoxModels m_boxes;
    Ball m_ball;
    Ball m_metalBall;
    ModelRef m_glassBall;
    ModelRef m_glowingBall;
    ModelRef m_rod;
};

} // namespace kke::looks
