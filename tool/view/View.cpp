#include "Arguments.h"
#include "Commands.h"
#include "FindModel.h"
#include "view/Exhibit.h"

#include <algorithm>

namespace kke::tool {
namespace {

constexpr float kDegreesAPixel = 0.25f;
constexpr float kStickDegreesASecond = 120;

/// An exhibit and a camera that orbits it.
class Viewer final : public Game {
public:
    Viewer(std::unique_ptr<Exhibit> exhibit, const ViewFlags& flags, App& app)
        : m_exhibit(std::move(exhibit)),
          m_framing(m_exhibit->framing()),
          m_zoom(flags.zoom),
          m_move(app.input.defineStandard("move")),
          m_look(app.input.defineStandard("look")),
          m_lookRate(app.input.defineStandard("look.rate")),
          m_zoomIn(
              app.input.define({"zoom.in", "Zoom in", {bind::wheel(1), bind::key("E"), bind::pad("righttrigger")}})),
          m_zoomOut(
              app.input.define({"zoom.out", "Zoom out", {bind::wheel(-1), bind::key("Q"), bind::pad("lefttrigger")}})) {
        m_framing.yaw = flags.yaw != kUnset ? flags.yaw : m_framing.yaw;
        m_framing.pitch = flags.pitch != kUnset ? flags.pitch : m_framing.pitch;
        if (flags.distance != kUnset) {
            m_framing.distance = flags.distance;
            m_framing.fit = {};
        }
        m_fitFrom = offset();
        m_fitTarget = m_framing.target;
        m_framing.target = flags.target.x != kUnset ? flags.target : m_framing.target;

        const Path subject = flags.subject;
        app.panel.setTitle((subject.has_filename() ? subject : subject.parent_path()).filename());
        if (m_framing.fieldOfView > 25) { // Sheets and strips need the room.
            app.panel.addPrompt("look look.rate", "Orbit");
            app.panel.addPrompt("move", "Pan");
            app.panel.addPrompt("zoom.in", "Zoom in");
            app.panel.addPrompt("zoom.out", "Zoom out");
        }
    }

    void tick(const TickInput& input) override {
        const Actions& actions = input.players.front();
        m_aspect = actions.pictureSize.x / actions.pictureSize.y;
        const Vec2 turn =
            actions.axis(m_look) * kDegreesAPixel + actions.axis(m_lookRate) * kStickDegreesASecond * kTickSeconds;
        m_framing.yaw = wrapDegrees(m_framing.yaw - turn.x);
        m_framing.pitch = std::clamp(m_framing.pitch - turn.y, -10.0f, 89.0f);

        const auto push = [&](ActionId action) {
            return actions.pressed(action) ? 0.1f : actions.value(action) * 0.02f;
        };
        m_zoom = std::clamp(m_zoom * std::exp(push(m_zoomIn) - push(m_zoomOut)), 0.1f, 100.0f);
        const Vec2 move = actions.axis(m_move) * distance() * 0.6f * kTickSeconds;
        m_framing.target += directionFromYaw(m_framing.yaw + 90) * move.x - directionFromYaw(m_framing.yaw) * move.y;
        m_exhibit->tick();
    }

    void autopilot(Actions& actions) override { actions.setAxis(m_lookRate, {0.3f, 0}); }
    void animate(const FrameTime& time) override {
        m_seconds = time.clock;
        m_exhibit->animate(time, camera());
    }

    void draw(DrawList& draws, std::vector<View>& views) override {
        m_exhibit->draw(draws, m_seconds);
        views.push_back({camera()});
    }

    void drawInterface(Canvas& canvas) override { m_exhibit->drawLabels(canvas, camera()); }

    void hashState(StateHash& hash) const override {
        hash.add(m_framing.target);
        hash.add(Vec3(m_framing.yaw, m_framing.pitch, m_zoom));
        m_exhibit->hashState(hash);
    }

    void report(Value& report) const override { m_exhibit->report(report); }

private:
    [[nodiscard]] Vec3 offset() const {
        const float pitch = glm::radians(m_framing.pitch);
        return directionFromYaw(m_framing.yaw) * std::cos(pitch) + kUp * std::sin(pitch);
    }

    /// The fit is worked out from the first view only, so that the camera does not breathe as it orbits.
    [[nodiscard]] float distance() const {
        if (m_framing.fit.empty()) {
            return m_framing.distance / m_zoom;
        }
        const Vec3 right = glm::normalize(glm::cross(kUp, m_fitFrom));
        const Vec3 up = glm::cross(m_fitFrom, right);
        const float slope = std::tan(glm::radians(m_framing.fieldOfView) / 2) * 0.94f;
        float needed = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 point =
                glm::mix(m_framing.fit.min, m_framing.fit.max, glm::bvec3(corner & 1, corner & 2, corner & 4)) -
                m_fitTarget;
            const float across = std::max(std::abs(glm::dot(point, right)) / m_aspect, std::abs(glm::dot(point, up)));
            needed = std::max(needed, across / slope + glm::dot(point, m_fitFrom));
        }
        return needed / m_zoom;
    }

    [[nodiscard]] Camera camera() const {
        Vec3 position = m_framing.target + offset() * distance();
        position.y = std::max(position.y, 0.05f);
        return {position, m_framing.target, m_framing.fieldOfView, distance() / 50,
                std::max(600.0f, distance() * 1.5f)};
    }

    std::unique_ptr<Exhibit> m_exhibit;
    Framing m_framing;
    Vec3 m_fitFrom{0};
    Vec3 m_fitTarget{0};
    float m_zoom;
    float m_aspect = 16.0f / 9;
    double m_seconds = 0;
    ActionId m_move;
    ActionId m_look;
    ActionId m_lookRate;
    ActionId m_zoomIn;
    ActionId m_zoomOut;
};

Result<std::unique_ptr<Exhibit>> showFolder(const ViewFlags& flags, App& app) {
    auto catalog = AssetCatalog::open(
        {.kitFolder = {}, .cacheFolder = app.catalog.settings().cacheFolder, .singlePacks = {flags.subject}}, app.log);
    KKE_TRY(catalog);
    return showPack(flags, catalog->packs().front(), *catalog, app);
}

Result<std::unique_ptr<Exhibit>> loadExhibit(const ViewFlags& flags, App& app) {
    const std::string extension = lowerCase(Path(flags.subject).extension().string());
    if (extension == ".json" || extension == ".yaml" || extension == ".yml") {
        return showScene(flags, app);
    }
    const bool isModel =
        namesModelFile(flags.subject) || app.catalog.originOf({.name = flags.subject}) != AssetOrigin::Missing;
    if (isModel) {
        return showModel(flags, app);
    }
    const bool isPack = !flags.subject.contains('/') && !app.catalog.models(flags.subject).empty();
    if (std::error_code ignored; !isPack && std::filesystem::is_directory(flags.subject, ignored)) {
        return showFolder(flags, app);
    }
    return isPack ? showPack(flags, flags.subject, app.catalog, app) : showModel(flags, app);
}

} // namespace

int runView(int argc, const char* const* argv) {
    ViewFlags flags;
    const auto create = [&](App& app) -> Result<std::unique_ptr<Game>> {
        if (AssetCatalogSettings settings = app.catalog.settings(); addOwnAssets(settings, flags.subject)) {
            auto catalog = AssetCatalog::open(settings, app.log);
            KKE_TRY(catalog);
            app.catalog = std::move(*catalog);
        }
        auto exhibit = loadExhibit(flags, app);
        KKE_TRY(exhibit);
        return std::make_unique<Viewer>(std::move(*exhibit), flags, app);
    };
    return runGame(
        argc, argv,
        {.name = "view",
         .title = "kke view",
         .description = "Shows a model, a scene, or a pack as a contact sheet.",
         .tourSeconds = 0,
         .intro = false,
         .pauses = false,
         .flags = {{"SUBJECT", "A model's file or name, a scene file, a pack's name or folder, or kit", &flags.subject},
                   {"--clip", "The clip to play", &flags.clip},
                   {"--only", "Of a pack, show the models with this in their names", &flags.only},
                   {"--clips-from", "Take the clip from this file, retargeted if need be", &flags.clipsFrom},
                   {"--skin", "A picture to paint a character with", &flags.skin},
                   {"--strip", "Show this many poses across the clip, from the side", &flags.strip, {1, 24}},
                   {"--yaw",
                    "Degrees round the subject at which the camera stands: 0 in front, 90 on its +X side",
                    &flags.yaw,
                    {-360, 360}},
                   {"--pitch", "Degrees above the subject", &flags.pitch, {-10, 89}},
                   {"--zoom", "Come this many times nearer", &flags.zoom, {0.1, 100}},
                   {"--distance", "Metres from the target", &flags.distance, {0.05, 2000}},
                   {"--target", "The point to look at", &flags.target},
                   {"--nav", "Draw a scene's navmesh", &flags.navMesh}},
         .create = create});
}

} // namespace kke::tool
