#include <kke/app/LevelView.h>
#include <kke/scene/Placement.h>

#include <algorithm>
#include <utility>

namespace kke {
namespace {

GroundLook groundOf(const Level& level, Vec2 origin) {
    GroundLook look{level.scene().ground, {level.footprints().begin(), level.footprints().end()}, origin};
    const auto shift = [&](std::vector<Vec2>& points) {
        std::ranges::for_each(points, [&](Vec2& point) { point += origin; });
    };
    std::ranges::for_each(look.footprints, shift);
    std::ranges::for_each(look.ground.paint, shift, &GroundPaint::points);
    look.ground.size += look.ground.exists() ? 2.0f * glm::abs(origin) : Vec2(0);
    return look;
}

/// A file name counts from the scene. A plain name may be one of the game whose `scenes` folder holds the scene.
std::optional<Path> ownMoodFile(const Path& scene, const Path& name) {
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(scene, ignored).parent_path();
    if (name.has_extension() || name.has_parent_path()) {
        return DataFile::find(scene.parent_path() / name);
    }
    return folder.filename() == "scenes" ? DataFile::find(folder.parent_path() / "moods" / name) : std::nullopt;
}

} // namespace

Result<Mood> moodFor(const SceneFile& scene, const std::optional<Mood>& chosen, Log& log) {
    if (chosen) {
        return *chosen;
    }
    const Path name = scene.mood.empty() ? "clear_day" : scene.mood;
    auto mood = Mood::load(ownMoodFile(scene.path, name).value_or(name), log);
    if (!mood) {
        return fail("{}: mood {}", scene.path.string(), mood.error().message);
    }
    mood->applySceneLighting(scene);
    return mood;
}

void drawNavSurface(DrawList& draws, const TriangleMesh& surface, std::span<const Vec3> outline, const Mat4& matrix) {
    constexpr Vec4 kSurfaceColor{0.02f, 0.35f, 1, 0.3f};
    constexpr Vec4 kOutlineColor{1, 1, 1, 0.9f};
    const Mat4 lift = matrix * Transform{.position = kUp * 0.05f}.matrix();
    draws.addMesh(surface, kSurfaceColor, lift);
    for (std::size_t i = 0; i + 1 < outline.size(); i += 2) {
        draws.addLine(transformPoint(lift, outline[i]), transformPoint(lift, outline[i + 1]), kOutlineColor);
    }
}

LevelView::LevelView(const Level& level, Mood mood, const LevelViewSettings& settings)
    : m_level(&level),
      m_shift(Transform{settings.origin}.matrix()),
      m_mood(std::move(mood)),
      m_ground(std::make_shared<GroundLook>(groundOf(level, onGround(settings.origin)))) {
    std::vector<PlacedModels::Item> still;
    still.reserve(level.instances().size());
    for (const LevelInstance& instance : level.instances()) {
        const SceneObject& object = level.scene().objects[instance.object];
        if ((!settings.named && isNamed(object)) || (!settings.breakable && object.breakable)) {
            continue;
        }
        still.push_back({instance.model, m_shift * instance.matrix});
    }
    m_models = PlacedModels(still);
    if (const NavMesh* navMesh = level.navMesh()) {
        setNavMesh(*navMesh);
    }
}

void LevelView::setNavMesh(const NavMesh& navMesh) {
    m_navSurface = navMesh.triangles();
    m_navOutline = navMesh.outline();
}

void LevelView::draw(DrawList& draws, double seconds) const {
    draws.setMood(m_mood);
    draws.setGround(m_ground);
    drawObjects(draws, seconds);
}

void LevelView::drawObjects(DrawList& draws, double seconds) const {
    m_models.draw(draws, seconds);
    for (const SceneLight& light : m_level->scene().lights) {
        const Vec3 position = m_level->scene().ground.surface().above(light.position);
        draws.addLight(pointLightOf(light, transformPoint(m_shift, position)));
    }
}

void LevelView::drawNavMesh(DrawList& draws) const {
    drawNavSurface(draws, m_navSurface, m_navOutline);
}

} // namespace kke
