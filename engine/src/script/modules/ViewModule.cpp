#include "script/modules/Loan.h"

#include <kke/script/detail/Values.h>
#include <kke/script/detail/ViewModule.h>

#include <array>
#include <utility>

namespace kke::script {
namespace {

constexpr float kFarthest = 1e6f;   ///< m from the origin.
constexpr float kLongestBlend = 30; ///< s
constexpr float kUsualLeg = 2;      ///< s

ScriptParameter blendParameter() {
    return {"blend", "number?", "Seconds that the change takes; 0 cuts. As view.blend() says", {}, 0, kLongestBlend};
}

BlendTime blendOf(const ScriptValue& seconds) {
    return seconds.given() ? BlendTime(seconds.number()) : std::nullopt;
}

class ViewModule final : public ScriptModule {
public:
    ViewModule(ScriptHost& host, Avatar& avatar, int seat) : m_host(&host), m_avatar(&avatar), m_seat(seat) {}

    std::vector<ScriptFunction> functions() override {
        return {
            {.name = "view.mode",
             .about = "Changes the view, and gives the name of the one in use. Each view moves the player the way that "
                      "its picture suggests.",
             .parameters = {{"name", "string?", joinWords(kCameraModeNames) + "; leave it out only to ask"},
                            blendParameter()},
             .returns = "string",
             .run = [this](ScriptArguments in) { return mode(in); }},
            {.name = "view.shake",
             .about = "Shakes the camera. Shakes add up to 1 and fade in about a second; half the amount shakes a "
                      "quarter as far.",
             .parameters = {{"amount", "number?", "0.5", {}, 0, 100}},
             .run = [this](ScriptArguments in) { return shake(in[0].number(0.5f)); }},
            {.name = "view.path",
             .about = "Changes to the cinematic view, and flies smoothly through the keys. Two keys at one place hold "
                      "still. It stays at the last until you change the view; see the PathEnded event.",
             .parameters = {{"keys",
                             "table[]",
                             "2 to 1000, in the order of their times",
                             {{"pos", "Vec", "Where the camera is"},
                              {"target", "Vec", "What it looks at"},
                              {"time", "number?", "Seconds from the start; 2 after the key before", {}, 0, 1e6}}},
                            {"loop", "boolean?", "false; true flies back to the first key and goes on"},
                            blendParameter()},
             .run = [this](ScriptArguments in) { return path(in); },
             .cost = 500},
            {.name = "view.fixed",
             .about = "Changes to the fixed view: the camera hangs at one place and turns to watch the player.",
             .parameters = {{"pos", "Vec", ""}, blendParameter()},
             .run = [this](ScriptArguments in) { return fixed(in); }},
            {.name = "view.zoom",
             .about = "Zooms the view in use as far as it allows, and gives its zoom. Each view keeps its own.",
             .parameters =
                 {{"factor", "number?", "1 is usual, 0.5 is twice as close and 2 twice as far", {}, 0.01, 100},
                  blendParameter()},
             .returns = "number",
             .run = [this](ScriptArguments in) { return zoom(in); }},
            {.name = "view.look",
             .about = "Turns the first-person, third-person or orbit view, and gives its yaw and pitch.",
             .parameters = {{"yaw", "number?", "Degrees: 0 looks along +Z and 90 along +X", {}, -3600, 3600},
                            {"pitch", "number?", "Degrees; below 0 looks down", {}, -90, 90},
                            blendParameter()},
             .returns = "number, number",
             .run = [this](ScriptArguments in) { return look(in); }},
            {.name = "view.blend",
             .about = "Sets how long a change of view usually takes, and gives that time.",
             .parameters = {{"seconds", "number?", "0.6 at first; 0 cuts", {}, 0, kLongestBlend}},
             .returns = "number",
             .run = [this](ScriptArguments in) { return blend(in[0]); }},
        };
    }

    [[nodiscard]] std::vector<ScriptEvent> events() const override {
        return {{"PathEnded",
                 "The camera has reached the last key of a view.path that does not loop.",
                 {{"player", "integer", "Whose camera, from 1."}}}};
    }

    void beginTick(std::span<const Actions> /*players*/) override {
        if (!std::exchange(m_pathEnded, rig().pathEnded()) && m_pathEnded) {
            m_host->emit("PathEnded", std::array{ScriptValue(m_seat + 1)});
        }
    }

    void halt(ScriptId script) override { forget(script); }

    void forget(ScriptId script) override {
        CameraRigSettings settings = rig().settings();
        settings.blendSeconds = m_blend.reclaim(script).value_or(settings.blendSeconds);
        rig().setSettings(settings);

        const CameraMode restored = m_mode.reclaim(script).value_or(rig().mode());
        if (auto earlier = m_path.reclaim(script)) {
            rig().play(std::move(*earlier));
        }
        if (const auto place = m_fixed.reclaim(script)) {
            rig().watchFrom(*place);
        }
        rig().setMode(restored);
        for (std::size_t view = 0; view < m_zooms.size(); ++view) {
            if (const auto earlier = m_zooms[view].reclaim(script)) {
                rig().setZoom(static_cast<CameraMode>(view), *earlier);
            }
        }
    }

    void hashState(StateHash& hash) const override { hash.add(m_pathEnded); }

private:
    CameraRig& rig() { return m_avatar->rig(); }

    ScriptValue mode(ScriptArguments in) {
        if (in[0].given()) {
            const CameraMode wanted = orThrow(cameraModeFromName(in[0].text()));
            m_mode.lend(m_host->current(), rig().mode());
            rig().setMode(wanted, blendOf(in[1]));
        }
        return std::string(cameraModeName(rig().mode()));
    }

    ScriptValue shake(float trauma) {
        rig().shake(trauma);
        return {};
    }

    ScriptValue path(ScriptArguments in) {
        std::vector<CameraKey> keys;
        for (const ScriptValue& key : in[0].items()) {
            const float usual = keys.empty() ? 0 : keys.back().time + kUsualLeg;
            keys.push_back({key["pos"].vec(), key["target"].vec(), key["time"].number(usual)});
        }
        CameraPath made = orThrow(CameraPath::create(std::move(keys), in[1].flag(false)));
        m_mode.lend(m_host->current(), rig().mode());
        m_path.lend(m_host->current(), rig().path());
        rig().play(std::move(made), blendOf(in[2]));
        m_pathEnded = false;
        return {};
    }

    ScriptValue fixed(ScriptArguments in) {
        const Vec3 place = in[0].vec();
        if (glm::length(place) > kFarthest) {
            throw ScriptError("the camera must be within 1000 km of the origin");
        }
        m_mode.lend(m_host->current(), rig().mode());
        m_fixed.lend(m_host->current(), rig().settings().fixed.position);
        rig().watchFrom(place, blendOf(in[1]));
        return {};
    }

    ScriptValue zoom(ScriptArguments in) {
        if (in[0].given()) {
            m_zooms[std::to_underlying(rig().mode())].lend(m_host->current(), rig().zoom());
            rig().setZoom(rig().mode(), in[0].number(), blendOf(in[1]));
        }
        return static_cast<double>(rig().zoom());
    }

    ScriptValue look(ScriptArguments in) {
        if (in[0].given() || in[1].given()) {
            rig().turnTo({in[0].number(rig().yaw()), in[1].number(rig().pitch())}, blendOf(in[2]));
        }
        return ScriptValue::several({static_cast<double>(rig().yaw()), static_cast<double>(rig().pitch())});
    }

    ScriptValue blend(const ScriptValue& seconds) {
        CameraRigSettings settings = rig().settings();
        if (seconds.given()) {
            m_blend.lend(m_host->current(), std::exchange(settings.blendSeconds, seconds.number()));
            rig().setSettings(settings);
        }
        return static_cast<double>(settings.blendSeconds);
    }

    ScriptHost* m_host;
    Avatar* m_avatar;
    int m_seat;
    Loan<CameraMode> m_mode;
    Loan<std::optional<CameraPath>> m_path;
    Loan<Vec3> m_fixed;
    Loan<float> m_blend;
    std::array<Loan<float>, kCameraModeNames.size()> m_zooms;
    bool m_pathEnded = false;
};

} // namespace

std::unique_ptr<ScriptModule> viewModule(ScriptHost& host, Avatar& avatar, int seat) {
    return std::make_unique<ViewModule>(host, avatar, seat);
}

} // namespace kke::script
