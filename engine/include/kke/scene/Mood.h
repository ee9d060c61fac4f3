#pragma once

// The sky, the light and the air of a level; see docs/moods.md.
//
//     const auto mood = Mood::load("golden_hour", log);
//     draws.setMood(*mood);

#include <kke/assets/Image.h>
#include <kke/core/DataFile.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kke {

struct SceneFile;

struct MoodSky {
    std::shared_ptr<const HdrImage> image; ///< A panorama in place of the gradient and clouds; may be null.
    float yaw = 0;                         ///< Degrees that turn the panorama.
    float intensity = 1;                   ///< Of the panorama.

    Vec3 zenith{0.16f, 0.36f, 0.75f};
    Vec3 horizon{0.62f, 0.74f, 0.86f};
    Vec3 ground{0.18f, 0.17f, 0.16f}; ///< What lights things from below.
    float horizonFalloff = 2;         ///< Higher keeps the horizon's colour lower.

    Vec3 sunColor{1, 0.92f, 0.78f};
    float sunSize = 0.8f; ///< Degrees from the disc's middle to its edge.
    float sunDisc = 40;   ///< Brightness of the disc.
    float sunGlow = 0.6f; ///< Brightness of the sky round it.

    float clouds = 0.35f; ///< 0..1: how much of the sky they cover.
    float stars = 0;      ///< Brightness; above 0 the sun is drawn as a moon.

    float ambientStrength = 1;
    float ambientSaturation = 0.6f;
    bool lightsScene = true; ///< False leaves the ambient light to Mood::ambient.
};

struct MoodSun {
    float azimuth = 215;  ///< Degrees: 0 stands toward -Z, 90 toward +X.
    float elevation = 35; ///< Degrees. The light never comes from below 2.
    Vec3 color{1, 0.96f, 0.9f};
    float intensity = 2.5f;

    [[nodiscard]] Vec3 toward() const;
};

/// A light without shadows, opposite the sun.
struct MoodFill {
    Vec3 color{0.55f, 0.65f, 0.85f};
    float intensity = 0;
};

struct MoodFog {
    float density = 0.01f;       ///< 1/m at `height`.
    float heightFalloff = 0.08f; ///< 1/m
    float height = 0;            ///< m
    float maxOpacity = 1;
    float sunScatter = 0.6f;
    std::optional<Vec3> color; ///< Without one it takes the sky's.
};

/// A colour grade (ASC CDL) inside the AgX tone curve.
struct MoodLook {
    Vec3 slope{1};
    Vec3 offset{0};
    Vec3 power{1};
    float saturation = 1;
};

/// The default one is a plain day.
struct Mood {
    std::string title;
    std::string description;
    Path path; ///< The file that was read; empty for a mood made in code.

    std::optional<MoodSky> sky = MoodSky{.ambientStrength = 0.35f};
    MoodSun sun;
    MoodFill fill;
    std::optional<MoodFog> fog;
    MoodLook look{.slope = Vec3(1.1f), .power = Vec3(1.45f), .saturation = 1.2f};
    float exposure = 1;
    float wind = 1;       ///< 0..4: how hard leaves, grass and clouds are blown.
    Vec3 ambient{0.15f};  ///< Flat light, where no sky lights the scene.
    std::string ambience; ///< The name of a sound loop; may be empty.

    /// Looks for `name` as a path, then under `moods/` and `assets/moods/`, then among the built-in ones.
    [[nodiscard]] static Result<Mood> load(const Path& name, Log& log);
    [[nodiscard]] static Result<Mood> read(const DataFile& file, Log& log);

    /// Sorted.
    [[nodiscard]] static std::vector<std::string> builtInNames();

    /// Takes the scene's own sun and ambient light, where it has them.
    void applySceneLighting(const SceneFile& scene);
};

} // namespace kke
