#include <kke/core/DataReader.h>
#include <kke/core/System.h>
#include <kke/scene/Mood.h>
#include <kke/scene/SceneFile.h>

#include <algorithm>
#include <array>

namespace kke {
namespace {

constexpr int kVersion = 1;
constexpr std::array<std::string_view, 7> kAmbiences{"meadow_day", "night_crickets", "wind_soft", "wind_strong",
                                                     "cave_drips", "sea_calm",       "sea_storm"};
constexpr std::array<std::string_view, 5> kLookNames{"none", "punchy", "golden", "cool", "faded"};
constexpr std::array<MoodLook, 5> kLooks{{
    {},
    {.power = Vec3(1.2f), .saturation = 1.3f},
    {.slope = {1, 0.93f, 0.78f}, .power = Vec3(0.95f), .saturation = 1.2f},
    {.slope = {0.94f, 1, 1.06f}, .offset = {-0.01f, 0, 0.015f}, .power = Vec3(1.1f), .saturation = 1.1f},
    {.slope = Vec3(0.92f), .offset = Vec3(0.04f), .power = Vec3(0.95f), .saturation = 0.85f},
}};

Path builtInFolder() {
    return dataDirectory() / "assets/moods";
}

void face(MoodSun& sun, Vec3 toward) {
    sun.azimuth = 180 - yawFromDirection(toward);
    sun.elevation = glm::degrees(std::asin(std::clamp(toward.y, -1.0f, 1.0f)));
}

/// Takes the colours of the air from a panorama, and its brightest spot as the sun.
void measurePanorama(MoodSky& sky, MoodSun& sun) {
    const HdrImage& image = *sky.image;
    const auto band = [&](float top, float bottom) {
        const auto first = static_cast<std::size_t>(top * static_cast<float>(image.height)) * image.width;
        const auto last = static_cast<std::size_t>(std::ceil(bottom * static_cast<float>(image.height))) * image.width;
        Vec3 sum(0);
        for (std::size_t i = first; i < last; ++i) {
            sum += glm::min(image.pixels[i], Vec3(4)); // The sun is counted as a light of its own.
        }
        return sum * sky.intensity / static_cast<float>(last - first);
    };
    sky.zenith = band(0, 0.25f);
    sky.horizon = band(0.42f, 0.5f);
    sky.ground = band(0.6f, 1);

    const auto brightest =
        std::ranges::max_element(image.pixels, {}, [](Vec3 color) { return color.r + color.g + color.b; });
    const auto [row, column] = std::div(static_cast<int>(brightest - image.pixels.begin()), image.width);
    sun.azimuth = ((static_cast<float>(column) + 0.5f) / static_cast<float>(image.width) - 0.5f) * 360 + sky.yaw;
    sun.elevation = 90 - (static_cast<float>(row) + 0.5f) / static_cast<float>(image.height) * 180;
    sun.color = *brightest / std::max({brightest->r, brightest->g, brightest->b, 1e-6f});
}

void readPanorama(const DataNode& node, const Path& folder, MoodSky& sky) {
    std::string name;
    if (!node.read(name) || name.empty()) {
        return;
    }
    const Path file = name.ends_with(".hdr") ? name : name + ".hdr";
    for (const Path& place : {folder, Path(), Path("assets/skies"), dataDirectory() / "assets/skies"}) {
        if (std::error_code ignored; std::filesystem::exists(place / file, ignored)) {
            auto image = loadHdrImage(place / file);
            if (!image) {
                node.warn(formatText("gives way to the gradient: {}", image.error().message));
                return;
            }
            sky.image = std::make_shared<HdrImage>(std::move(*image));
            return;
        }
    }
    node.warn(formatText("gives way to the gradient: {} was not found", file.string()));
}

MoodSky readSky(const DataNode& node, const Path& folder, MoodSun& sun) {
    MoodSky sky;
    node["yaw"].read(sky.yaw, {-360, 360});
    node["intensity"].read(sky.intensity, {0, 100});
    readPanorama(node["image"], folder, sky);
    if (sky.image) {
        measurePanorama(sky, sun);
    }
    node["zenith"].readColor(sky.zenith);
    node["horizon"].readColor(sky.horizon);
    node["ground"].readColor(sky.ground);
    node["horizonFalloff"].read(sky.horizonFalloff, {0.1, 20});
    node["sunColor"].readColor(sky.sunColor);
    node["sunSize"].read(sky.sunSize, {0.05, 20});
    node["sunDisc"].read(sky.sunDisc, {0, 10000});
    node["sunGlow"].read(sky.sunGlow, {0, 100});
    node["clouds"].read(sky.clouds, {0, 1});
    node["stars"].read(sky.stars, {0, 100});
    node["ambientStrength"].read(sky.ambientStrength, {0, 10});
    node["ambientSaturation"].read(sky.ambientSaturation, {0, 2});
    node["lightsScene"].read(sky.lightsScene);
    return sky;
}

MoodFog readFog(const DataNode& node) {
    MoodFog fog;
    node["density"].read(fog.density, {0, 10});
    node["heightFalloff"].read(fog.heightFalloff, {0.0001, 10});
    node["height"].read(fog.height, {-1e5, 1e5});
    node["maxOpacity"].read(fog.maxOpacity, {0, 1});
    node["sunScatter"].read(fog.sunScatter, {0, 10});
    if (const DataNode color = node["color"]; color && !equalIgnoringCase(color.value().text(), "sky")) {
        color.readColor(fog.color.emplace());
    }
    return fog;
}

MoodLook readLook(const DataNode& node) {
    const bool isName = node.is(Value::Kind::Text);
    MoodLook look = kLooks[(isName ? node : node["preset"]).wordIndex(kLookNames).value_or(0)];
    if (isName) {
        return look;
    }
    const auto readChannels = [](const DataNode& key, Vec3& out, Range range) {
        if (key.is(Value::Kind::List)) {
            key.read(out, range);
        } else if (float all = 0; key.read(all, range)) {
            out = Vec3(all);
        }
    };
    readChannels(node["slope"], look.slope, {0, 100});
    readChannels(node["offset"], look.offset, {-100, 100});
    readChannels(node["power"], look.power, Range::above(0, 100));
    node["saturation"].read(look.saturation, {0, 4});
    return look;
}

} // namespace

Vec3 MoodSun::toward() const {
    const float up = glm::radians(elevation);
    return directionFromYaw(180 - azimuth) * std::cos(up) + kUp * std::sin(up);
}

Result<Mood> Mood::load(const Path& name, Log& log) {
    for (const Path& folder : {Path(), Path("moods"), Path("assets/moods"), builtInFolder()}) {
        if (DataFile::find(folder / name)) {
            return DataFile::load(folder / name, log).and_then([&](const DataFile& file) { return read(file, log); });
        }
    }
    const auto names = builtInNames();
    const std::vector<std::string_view> words(names.begin(), names.end());
    if (const std::string lower = lowerCase(name.string()); std::ranges::contains(words, lower)) {
        return load(lower, log);
    }
    return fail("{}: no such mood or file; did you mean \"{}\"? Built in: {}", name.string(),
                nearestWord(name.string(), words), joinWords(words));
}

Result<Mood> Mood::read(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    Mood mood{.path = file.path, .sky = std::nullopt};
    root["version"].requireVersion(kVersion);
    root["title"].read(mood.title);
    root["description"].read(mood.description);
    if (root["sky"]) {
        mood.sky = readSky(root["sky"], file.path.parent_path(), mood.sun);
    }
    const DataNode sun = root["sun"];
    sun["azimuth"].read(mood.sun.azimuth, {-360, 360});
    sun["elevation"].read(mood.sun.elevation, {-90, 90});
    sun["intensity"].read(mood.sun.intensity, {0, 100});
    if (sun["color"].readColor(mood.sun.color) && mood.sky) {
        mood.sky->sunColor = mood.sun.color;
    }
    root["fill"]["color"].readColor(mood.fill.color);
    root["fill"]["intensity"].read(mood.fill.intensity, {0, 100});
    if (root["fog"]) {
        mood.fog = readFog(root["fog"]);
    }
    mood.look = readLook(root["look"]);
    root["exposure"].read(mood.exposure, {0.01, 64});
    root["wind"].read(mood.wind, {0, 4});
    if (std::string name; root["ambience"].read(name) && !name.empty() && lowerCase(name) != "none") {
        if (std::ranges::contains(kAmbiences, lowerCase(name))) {
            mood.ambience = lowerCase(name);
        } else {
            root["ambience"].warn(
                formatText("\"{}\" is not known; the nearest is \"{}\"", name, nearestWord(name, kAmbiences)));
        }
    }
    KKE_TRY(reader.finish());
    return mood;
}

std::vector<std::string> Mood::builtInNames() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(builtInFolder(), ignored)) {
        const Path name = entry.path().stem();
        if (DataFile::find(builtInFolder() / name) == entry.path()) {
            names.push_back(name.string());
        }
    }
    std::ranges::sort(names);
    return names;
}

void Mood::applySceneLighting(const SceneFile& scene) {
    if (scene.sun) {
        face(sun, normalizeOr(-scene.sun->direction, kUp));
        sun.color = scene.sun->color;
        sun.intensity = scene.sun->intensity;
    }
    ambient = scene.ambient.value_or(ambient);
}

} // namespace kke
