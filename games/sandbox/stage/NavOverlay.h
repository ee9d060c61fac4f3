#pragma once

// The navmesh that a game would bake, worked out square by square round a point, on another thread.

#include "stage/StageContents.h"

#include <kke/render/DrawList.h>
#include <kke/world/Level.h>

#include <future>

namespace sandbox {

class NavOverlay {
public:
    explicit NavOverlay(const StageContents& stage) : m_stage(stage) {}

    void outdate(const kke::Bounds& area);
    void outdateAll();

    /// Takes what has been baked, and starts on the nearest outdated squares within `reach` m. With `patient` it waits
    /// for them all.
    void catchUp(kke::Vec3 focus, float reach, bool patient);

    /// Call it in place of catchUp() while the overlay is off. It frees the measurements, which can be megabytes.
    void rest();

    /// An outdated square shows what it last held.
    void draw(kke::DrawList& draws, const kke::Mat4& lift) const;
    [[nodiscard]] kke::TriangleMesh surface() const;

private:
    using Place = std::pair<int, int>; ///< X and Z, in squares.

    struct Square {
        kke::TriangleMesh surface;
        std::vector<kke::Vec3> outline;
        bool outdated = true;
    };

    struct Job {
        Place place;
        kke::Bounds area;
        std::vector<kke::SceneObject> objects;
        kke::Bounds reach; ///< Round the area and the objects.
    };

    using Baked = std::vector<std::pair<Place, Square>>;

    [[nodiscard]] Place placeOf(kke::Vec3 position) const;
    [[nodiscard]] kke::Bounds areaOf(Place place) const;
    [[nodiscard]] static Square bake(Job job, const kke::SceneFile& settings, kke::AssetCatalog& catalog,
                                     kke::LevelMeasurements& measurements);

    void followGround();
    void cover(kke::Vec3 focus, float reach);
    void collect();

    /// False when nothing is outdated.
    bool start(kke::Vec3 focus);

    const StageContents& m_stage;
    SettingsRef m_settings;
    std::map<Place, Square> m_squares;
    kke::LevelMeasurements m_measurements; ///< The other thread's.
    std::future<Baked> m_baking;
};

} // namespace sandbox
