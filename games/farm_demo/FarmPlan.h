#pragma once

// What farm.yaml says.

#include "TrialPlan.h"

#include <kke/app/SpeciesLook.h>
#include <kke/core/DataFile.h>
#include <kke/nav/NavMesh.h>
#include <kke/scene/SceneFile.h>

#include <optional>
#include <string>
#include <vector>

namespace farm {

struct PlacePlan {
    std::string asset;
    std::string kind;
    float radius = 2; ///< m
};

struct HerdPlan {
    std::string species;
    int count = 1;
    kke::Vec2 center{0}; ///< X and Z.
    float spread = 5;    ///< m: the side of the square that it starts in.
};

/// What `--animals` builds more of.
struct PaddockPlan {
    struct Use {
        std::string species;
        int count = 1;
        std::vector<std::string> props; ///< Assets that stand in it.
    };

    std::string fence;
    float fenceLength = 2.5f; ///< m, along the model's X.
    std::vector<Use> uses;    ///< Each paddock gets one at random.
};

struct TourLeg {
    kke::Vec2 to{0};
    std::optional<kke::Vec2> face; ///< What to look at once there.
    bool run = false;
    bool bark = false;
};

struct FarmPlan {
    kke::Path path;
    kke::Path scene;
    kke::Path species; ///< May be empty.
    kke::NavMeshSettings navigation;
    std::vector<PlacePlan> places;
    std::vector<HerdPlan> herds;
    PaddockPlan paddocks;
    kke::SpeciesLookPlans looks; ///< Its own, and the engine's for the other species.
    std::vector<TourLeg> tour;
    std::optional<GatePlan> gate;
    std::optional<TrialPlan> trial; ///< Only with a gate.

    [[nodiscard]] static kke::Result<FarmPlan> load(const kke::Path& file, kke::Log& log);

    /// Drops what does not belong in the scene that is `played`. One that was `chosen` along with it keeps its herds
    /// and its tour, unless the scene has herds.
    void suit(const kke::SceneFile& played, bool chosen);
};

} // namespace farm
