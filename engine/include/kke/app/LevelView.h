#pragma once

// Draws a Level: its ground, objects and lights, under its mood.
//
//     const auto mood = moodFor(level.scene(), app.mood, app.log);
//     const LevelView view(level, *mood);
//     view.draw(draws, time.clock);

#include <kke/app/PlacedModels.h>
#include <kke/render/DrawList.h>
#include <kke/world/Level.h>

#include <memory>
#include <optional>
#include <span>

namespace kke {

/// `chosen` as it is, when there is one. Otherwise the scene's own mood, or `clear_day`, with the scene's sun and
/// ambient light.
[[nodiscard]] Result<Mood> moodFor(const SceneFile& scene, const std::optional<Mood>& chosen, Log& log);

/// Tints a navmesh's triangles() and draws its outline(), a little above the floor and then moved by `matrix`.
void drawNavSurface(DrawList& draws, const TriangleMesh& surface, std::span<const Vec3> outline,
                    const Mat4& matrix = Mat4(1));

struct LevelViewSettings {
    Vec3 origin{0};        ///< Where the level's middle goes. The ground stays at y = 0, and the navmesh where it is.
    bool named = true;     ///< Whether it draws the objects with a name or tags, which a world draws as things.
    bool breakable = true; ///< Likewise for those that can break.
};

class LevelView {
public:
    /// `level` must outlive it.
    LevelView(const Level& level, Mood mood, const LevelViewSettings& settings = {});

    [[nodiscard]] const Mood& mood() const { return m_mood; }
    void setMood(Mood mood) { m_mood = std::move(mood); }

    /// An object whose model has a clip called "idle", such as a windmill, plays it by the clock of `seconds`.
    void draw(DrawList& draws, double seconds) const;

    /// The objects and the lights, without the mood and the ground.
    void drawObjects(DrawList& draws, double seconds) const;

    [[nodiscard]] const std::shared_ptr<const GroundLook>& ground() const { return m_ground; }

    /// Tints where walkers can stand, and outlines it.
    void drawNavMesh(DrawList& draws) const;

    /// Makes drawNavMesh() show this mesh, as it is now, in place of the level's.
    void setNavMesh(const NavMesh& navMesh);

private:
    const Level* m_level;
    Mat4 m_shift;
    Mood m_mood;
    std::shared_ptr<const GroundLook> m_ground;
    PlacedModels m_models;
    TriangleMesh m_navSurface;
    std::vector<Vec3> m_navOutline;
};

} // namespace kke
