#include "script/modules/Loan.h"
#include "script/modules/thing/Arguments.h"

#include <kke/script/detail/PlayerModule.h>

#include <array>
#include <tuple>

namespace kke::script {
namespace {

struct Speed {
    const char* name;
    const char* about;
    float AvatarSpeeds::* value;
    double least;
};

constexpr double kFastest = 100; ///< m/s
constexpr std::array<Speed, 4> kSpeeds{{
    {"walk", "m/s while the walk button is held", &AvatarSpeeds::walk, 0},
    {"run", "m/s with no button held", &AvatarSpeeds::run, 0.1},
    {"sprint", "m/s in a sprint", &AvatarSpeeds::sprint, 0},
    {"jump", "m/s upwards at take-off; 5.2 rises 1.4 m", &AvatarSpeeds::jump, 0},
}};

std::vector<ScriptParameter> speedFields(const char* type) {
    std::vector<ScriptParameter> fields;
    fields.reserve(kSpeeds.size());
    for (const Speed& speed : kSpeeds) {
        fields.push_back({speed.name, type, speed.about, {}, speed.least, kFastest});
    }
    return fields;
}

class PlayerModule final : public ScriptModule {
public:
    PlayerModule(ScriptHost& host, Avatar& avatar, AssetCatalog& catalog, OnRead onRead)
        : m_host(&host), m_avatar(&avatar), m_catalog(&catalog), m_onRead(std::move(onRead)) {}

    std::vector<ScriptFunction> functions() override {
        const Avatar& avatar = *m_avatar;
        return {
            {"player.position",
             "Where the player's feet are.",
             {},
             "Vec",
             [&avatar](ScriptArguments) { return avatar.position(); }},
            {"player.facing",
             "The way that the player's body faces: level, and of length 1.",
             {},
             "Vec",
             [&avatar](ScriptArguments) { return directionFromYaw(avatar.yaw()); }},
            {"player.yaw",
             "The way that the player's body faces, in degrees: 0 is +Z and 90 is +X.",
             {},
             "number",
             [&avatar](ScriptArguments) { return static_cast<double>(avatar.yaw()); }},
            {"player.velocity",
             "How the player is moving, in m/s.",
             {},
             "Vec",
             [&avatar](ScriptArguments) { return avatar.velocity(); }},
            {"player.grounded",
             "Whether the player stands on something.",
             {},
             "boolean",
             [&avatar](ScriptArguments) { return avatar.grounded(); }},
            {"player.swimming",
             "Whether the player is in the ocean, and out of their depth.",
             {},
             "boolean",
             [&avatar](ScriptArguments) { return avatar.swimming(); }},
            {.name = "player.teleport",
             .about = "Puts the player somewhere at once, at rest. The camera cuts to there.",
             .parameters = {{"pos", "Vec", "For the feet"},
                            {"yaw", "number?", "Degrees; turns the player and the camera", {}, -3600, 3600}},
             .run = action([this](ScriptArguments in) { teleport(in); }),
             .cost = 5000},
            {.name = "player.launch",
             .about = "Sets the player's velocity, as a jump pad or a blast does. Vec(0, 10, 0) rises about 5 m.",
             .parameters = {{"velocity", "Vec", "m/s, up to 100 on each axis"},
                            {"options",
                             "table?",
                             "",
                             {{"steer", "boolean?",
                               "False keeps the controls from bending the flight. The camera stays free"}}}},
             .run = action([this](ScriptArguments in) { launch(in); }),
             .cost = 2000},
            {.name = "player.speeds",
             .about = "How fast the player walks, runs, sprints and jumps.",
             .returns = "table",
             .run = [this](ScriptArguments) { return speeds(); },
             .resultFields = speedFields("number")},
            {.name = "player.setSpeeds",
             .about = "Changes the speeds that you name, as in `player.setSpeeds{run = 6, jump = 8}`.",
             .parameters = {{"speeds", "table", "", speedFields("number?")}},
             .run = [this](ScriptArguments in) { return setSpeeds(in[0]); }},
            {.name = "player.setModel",
             .about = "Makes the player look like another model of the kit or of a pack. A person takes any humanoid, "
                      "which is scaled to fit and lent the mannequin's clips.",
             .parameters = {{"name", "string?", "Leave it out for the game's own"}},
             .run = [this](ScriptArguments in) { return setModel(in[0]); },
             .cost = 20'000},
            {.name = "player.setRespawn",
             .about = "Sets where the player starts again after a fall out of the world: a checkpoint.",
             .parameters = {{"pos", "Vec", "For the feet"},
                            {"yaw", "number?", "Degrees; the way that the player faces now", {}, -3600, 3600}},
             .run = [this](ScriptArguments in) { return setRespawn(in); }},
            {.name = "player.respawn",
             .about = "Puts the player at the respawn point.",
             .run = action([this](ScriptArguments) { respawn(); }),
             .cost = 5000},
            {.name = "player.freeze",
             .about = "Stops the controls from moving the player and the camera, as in a cutscene. Gravity goes on.",
             .parameters = {{"frozen", "boolean?", "true; false gives the controls back"}},
             .run = [this](ScriptArguments in) { return freeze(in[0].flag(true)); }},
        };
    }

    // The avatar has had each of these values, so it takes them again.
    void forget(ScriptId script) override {
        for (std::size_t i = 0; i < kSpeeds.size(); ++i) {
            if (const auto speed = m_speeds[i].reclaim(script)) {
                AvatarSpeeds restored = m_avatar->speeds();
                restored.*kSpeeds[i].value = *speed;
                std::ignore = m_avatar->setSpeeds(restored);
            }
        }
        if (const auto model = m_model.reclaim(script)) {
            std::ignore = m_avatar->setModel(*model);
        }
        if (const auto point = m_respawn.reclaim(script)) {
            std::ignore = m_avatar->setRespawnPoint(*point);
        }
        halt(script);
    }

    void halt(ScriptId script) override {
        if (const auto frozen = m_frozen.reclaim(script)) {
            std::ignore = m_avatar->setFrozen(*frozen);
        }
    }

private:
    void teleport(ScriptArguments in) {
        orThrow(m_avatar->teleport(in[0].vec(), in[1].given() ? std::optional(in[1].number()) : std::nullopt));
    }

    void launch(ScriptArguments in) {
        orThrow(m_avatar->launch(in[0].vec()));
        if (!in[1]["steer"].flag(true)) {
            orThrow(m_avatar->suspendSteering());
        }
    }

    void respawn() {
        const RespawnPoint point = m_avatar->respawnPoint();
        orThrow(m_avatar->teleport(point.feet, point.yaw));
    }

    [[nodiscard]] ScriptValue speeds() const {
        std::vector<ScriptValue::Field> fields;
        fields.reserve(kSpeeds.size());
        for (const Speed& speed : kSpeeds) {
            fields.emplace_back(speed.name, static_cast<double>(m_avatar->speeds().*speed.value));
        }
        return ScriptValue::table({}, std::move(fields));
    }

    ScriptValue setSpeeds(const ScriptValue& given) {
        const AvatarSpeeds before = m_avatar->speeds();
        AvatarSpeeds wanted;
        for (const Speed& speed : kSpeeds) {
            wanted.*speed.value = given[speed.name].number(before.*speed.value);
        }
        orThrow(m_avatar->setSpeeds(wanted));
        for (std::size_t i = 0; i < kSpeeds.size(); ++i) {
            if (given[kSpeeds[i].name].given()) {
                m_speeds[i].lend(m_host->current(), before.*kSpeeds[i].value);
            }
        }
        return {};
    }

    ScriptValue setModel(const ScriptValue& name) {
        ModelRef model;
        if (name.given()) {
            const Asset asset = m_catalog->load({.name = thing::readLabel(name)}); // It logs the nearest name.
            if (asset.origin == AssetOrigin::Missing) {
                throw ScriptError("there is no model \"{}\"", name.text());
            }
            model = asset.model;
            noteRead(m_onRead, model->source);
        }
        ModelRef before = m_avatar->model();
        orThrow(m_avatar->setModel(std::move(model)));
        m_model.lend(m_host->current(), std::move(before));
        return {};
    }

    ScriptValue setRespawn(ScriptArguments in) {
        const RespawnPoint before = m_avatar->respawnPoint();
        orThrow(m_avatar->setRespawnPoint({in[0].vec(), in[1].number(m_avatar->yaw())}));
        m_respawn.lend(m_host->current(), before);
        return {};
    }

    ScriptValue freeze(bool frozen) {
        const bool before = m_avatar->frozen();
        orThrow(m_avatar->setFrozen(frozen));
        m_frozen.lend(m_host->current(), before);
        return {};
    }

    ScriptHost* m_host;
    Avatar* m_avatar;
    AssetCatalog* m_catalog;
    OnRead m_onRead;
    std::array<Loan<float>, kSpeeds.size()> m_speeds;
    Loan<ModelRef> m_model;
    Loan<RespawnPoint> m_respawn;
    Loan<bool> m_frozen;
};

} // namespace

std::unique_ptr<ScriptModule> playerModule(ScriptHost& host, Avatar& avatar, AssetCatalog& catalog, OnRead onRead) {
    return std::make_unique<PlayerModule>(host, avatar, catalog, std::move(onRead));
}

} // namespace kke::script
