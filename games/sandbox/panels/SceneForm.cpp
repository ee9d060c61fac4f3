#include "panels/Inspector.h"

#include <kke/app/LevelView.h>

namespace sandbox {
namespace {

/// The sun that the scene's mood gives it.
kke::SceneSun sunOfMood(const kke::SceneFile& scene, kke::Log& log) {
    const kke::MoodSun sun = kke::moodFor(scene, {}, log).value_or(kke::Mood()).sun;
    return {glm::round(-sun.toward() * 1e4f) / 1e4f + 0.0f, sun.color, sun.intensity};
}

void runSun(Form& form, kke::SceneSun& sun) {
    const kke::Vec3 toward = glm::normalize(-sun.direction);
    kke::MoodSun angles{.azimuth = std::round(glm::mod(180 - kke::yawFromDirection(toward), 360.0f)),
                        .elevation = std::round(glm::degrees(std::asin(glm::clamp(toward.y, -1.0f, 1.0f))))};
    const bool swung = form.number("Bearing", angles.azimuth, {{0, 359}, 1, "°", true});
    if (form.number("Height", angles.elevation, {{2, 89}, 1, "°", true}) || swung) {
        sun.direction = glm::round(-angles.toward() * 1e4f) / 1e4f + 0.0f;
    }
    form.color("Sunlight", sun.color);
    form.number("Intensity", sun.intensity, {.range = {0, 100}});
}

void runSky(Form& form, Workspace& workspace, kke::SceneFile& scene, kke::Log& log) {
    form.heading("SKY AND LIGHT");
    if (form.combo("Mood", scene.mood, kke::Mood::builtInNames, {"The game's"})) {
        if (const auto mood = kke::moodFor(scene, {}, log); !mood) {
            workspace.complaint = mood.error().message;
            scene.mood = workspace.document.settings()->mood;
        }
    }
    if (bool own = scene.sun.has_value(); form.toggle("A sun of its own", own, "In place of the mood's")) {
        scene.sun = own ? std::optional(sunOfMood(scene, log)) : std::nullopt;
    }
    if (scene.sun) {
        runSun(form, *scene.sun);
    }
    if (bool own = scene.ambient.has_value();
        form.toggle("Ambient light of its own", own, "It counts under a mood whose sky gives no light, such as cave")) {
        scene.ambient = own ? std::optional(kke::Mood().ambient) : std::nullopt;
    }
    if (scene.ambient) {
        form.color("Ambient", *scene.ambient);
    }
}

void runGround(Form& form, kke::Ground& ground) {
    form.heading("GROUND");
    form.numbers("Size", ground.size, {.range = {0, 100'000}, .step = 1, .unit = " m"});
    form.color("Colour", ground.color);
    form.number("Grass", ground.cover, {.range = {0, 2}, .bar = true});
    if (!ground.heights.flat() && form.action({"Flatten all hills"})) {
        ground.heights = kke::GroundHeights(ground.heights.spacing());
    }
    if (!ground.paint.empty() && form.action({"Rub all paint out"})) {
        ground.paint.clear();
    }
}

} // namespace

void runSceneForm(Form& form, Workspace& workspace, kke::Log& log) {
    kke::SceneFile scene = *workspace.document.settings();
    runSky(form, workspace, scene, log);
    runGround(form, scene.ground);
    form.heading("ABOUT");
    form.text("Name", scene.name);
    form.text("Description", scene.description);
    form.words("Packs", scene.packs, {.blank = "Any", .tip = "Those to try first, with commas"});
    form.number("World seed", scene.worldSeed, {.range = {0, UINT32_MAX}, .step = 1});
    if (!form.changedRow().empty()) {
        workspace.report(workspace.document.setSettings(std::move(scene)));
    }
}

} // namespace sandbox
