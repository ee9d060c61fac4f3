#pragma once

// A herd's animals standing about, and the mannequin at the spawn.

#include "edit/Item.h"

#include <kke/app/SpeciesLook.h>
#include <kke/render/DrawList.h>

namespace sandbox {

class Figures {
public:
    /// Both must outlive it.
    Figures(kke::AssetCatalog& catalog, kke::Log& log);

    /// Once a frame, before draw().
    void setTime(double seconds);

    void draw(kke::DrawList& draws, const Item& marker, const kke::GroundHeights& heights, kke::Vec4 tint);

private:
    /// The animals of a species share a few poses.
    struct Cast {
        kke::SpeciesLook look;
        std::vector<kke::CreatureAnimator> poses;
    };

    Cast& castOf(const std::string& species);

    kke::AssetCatalog& m_catalog;
    kke::Log& m_log;
    kke::SpeciesLookPlans m_plans;
    std::map<std::string, Cast> m_casts;
    kke::ModelRef m_mannequin; ///< May be null.
    int m_idle = 0;
    double m_seconds = 0;
};

} // namespace sandbox
