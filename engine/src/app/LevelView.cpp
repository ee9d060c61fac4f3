#include <kke/app/LevelView.h>

#include <algorithm>

namespace kke {
namespace {

constexpr Vec4 kNavSurfaceColor{0.02f, 0.35f, 1, 0.3f};
constexpr Vec4 kNavOutlineColor{1, 1, 1, 0.9f};
constexpr Vec3 kNavLift{0, 0.05f, 0};

std::vector<Mat4> idleSkin(const Model& model, double seconds) {
    const auto clip =
        std::ranges::find_if(model.clips, [](const Clip& each) { return equalIgnoringCase(each.name, "idle"); });
    if (clip == model.clips.end() || clip->seconds <= 0) {
        return {};
    }
    Pose pose = model.skeleton.restPose();
    sampleClip(*clip, static_cast<float>(std::fmod(seconds, clip->seconds)), pose);
    return skinMatrices(model, pose);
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

Value sceneReport(const Level& level) {
    Value report = Value::object();
    report.set("instances", level.instances().size());
    report.set("standIns", level.standInCount());
    report.set("missing", level.missingAssets());
    return report;
}

LevelView::LevelView(const Level& level, Mood mood)
    : m_level(&level),
      m_mood(std::move(mood)),
      m_ground(std::make_shared<GroundLook>(level.scene().ground,
                                            std::vector(level.footprints().begin(), level.footprints().end()))) {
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
    for (const LevelInstance& instance : m_level->instances()) {
        const double outOfStep = std::abs(instance.position.x * 1.7f + instance.position.z);
        draws.add(instance.model, instance.matrix, {.skin = idleSkin(*instance.model, seconds + outOfStep)});
    }
    for (const SceneLight& light : m_level->scene().lights) {
        draws.addLight({light.position, light.color, light.intensity, 10 * std::sqrt(std::max(light.intensity, 1.0f))});
    }
}

void LevelView::drawNavMesh(DrawList& draws) const {
    draws.addMesh(m_navSurface, kNavSurfaceColor, Transform{.position = kNavLift}.matrix());
    for (std::size_t i = 0; i + 1 < m_navOutline.size(); i += 2) {
        draws.addLine(m_navOutline[i] + kNavLift, m_navOutline[i + 1] + kNavLift, kNavOutlineColor);
    }
}

} // namespace kke
