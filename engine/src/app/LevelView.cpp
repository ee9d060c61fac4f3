#include "app/NavSurfaceDrawing.h"

#include <kke/app/LevelView.h>
#include <kke/scene/Placement.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke {
namespace {

constexpr int kPhases = 16;

const Clip* idleClipOf(const Model& model) {
    const auto clip =
        std::ranges::find_if(model.clips, [](const Clip& each) { return equalIgnoringCase(each.name, "idle"); });
    return clip != model.clips.end() && clip->seconds > 0 ? &*clip : nullptr;
}

std::vector<Mat4> skinAt(const Model& model, const Clip& clip, double seconds) {
    Pose pose = model.skeleton.restPose();
    sampleClip(clip, static_cast<float>(std::fmod(seconds, clip.seconds)), pose);
    return skinMatrices(model, pose);
}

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

} // namespace

Result<Mood> moodFor(const SceneFile& scene, const std::optional<Mood>& chosen, Log& log) {
    if (chosen) {
        return *chosen;
    }
    const Path name = scene.mood.empty() ? "clear_day" : scene.mood;
    const Path besideScene = scene.path.parent_path() / name;
    const bool isBeside = (name.has_extension() || name.has_parent_path()) && DataFile::find(besideScene);
    auto mood = Mood::load(isBeside ? besideScene : name, log);
    if (!mood) {
        return fail("{}: mood {}", scene.path.string(), mood.error().message);
    }
    mood->applySceneLighting(scene);
    return mood;
}

LevelView::LevelView(const Level& level, Mood mood, const LevelViewSettings& settings)
    : m_level(&level),
      m_shift(Transform{settings.origin}.matrix()),
      m_mood(std::move(mood)),
      m_ground(std::make_shared<GroundLook>(groundOf(level, onGround(settings.origin)))) {
    std::vector<Scenery::Item> still;
    still.reserve(level.instances().size());
    for (const LevelInstance& instance : level.instances()) {
        const SceneObject& object = level.scene().objects[instance.object];
        if ((!settings.named && isNamed(object)) || (!settings.breakable && object.breakable)) {
            continue;
        }
        if (const Clip* clip = idleClipOf(*instance.model)) {
            const float outOfStep = glm::fract(instance.position.x * 0.377f + instance.position.z * 0.223f);
            m_movers.push_back({&instance, clip, static_cast<int>(outOfStep * kPhases)});
        } else {
            still.push_back({instance.model, m_shift * instance.matrix});
        }
    }
    m_scenery = std::make_shared<const Scenery>(still);
    std::ranges::stable_sort(m_movers, {}, [](const Mover& mover) {
        return std::pair(std::string_view(mover.instance->asset), mover.phase);
    });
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
    draws.addScenery(m_scenery);
    const Mover* posed = nullptr;
    SharedPose pose;
    for (const Mover& mover : m_movers) {
        const Clip& clip = *mover.clip;
        if (posed == nullptr || posed->clip != &clip || posed->phase != mover.phase) {
            pose = draws.addPose(
                skinAt(*mover.instance->model, clip, seconds + double{clip.seconds} * mover.phase / kPhases));
            posed = &mover;
        }
        draws.add(mover.instance->model, m_shift * mover.instance->matrix, {.sharedPose = pose});
    }
    for (const SceneLight& light : m_level->scene().lights) {
        draws.addLight({transformPoint(m_shift, m_level->scene().ground.surface().above(light.position)), light.color,
                        light.intensity, 10 * std::sqrt(std::max(light.intensity, 1.0f))});
    }
}

void LevelView::drawNavMesh(DrawList& draws) const {
    drawNavSurface(draws, m_navSurface, m_navOutline);
}

} // namespace kke
