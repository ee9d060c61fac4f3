#include "script/modules/Loan.h"
#include "script/modules/thing/Arguments.h"

#include <kke/script/detail/OceanModule.h>
#include <kke/world/Sea.h>

#include <algorithm>
#include <array>

namespace kke::script {
namespace thing {
namespace {

constexpr int kSampleCost = 100;
constexpr float kMinSplash = 2;          ///< m/s downwards
constexpr std::size_t kMaxSplashes = 32; ///< In a tick.

struct Setting {
    const char* name;
    const char* about;
    float OceanSettings::* value;
    double low;
    double high;
};

constexpr std::array<Setting, 5> kSettings{{
    {"height", "m from crest to trough of the big waves; 1.2 at first", &OceanSettings::height, 0,
     OceanSettings::kMaxHeight},
    {"length", "m from crest to crest of the longest; 60", &OceanSettings::length, 5, 500},
    {"windYaw", "degrees: the way that the waves run; 60", &OceanSettings::windYaw, -3600, 3600},
    {"choppiness", "from round swell to sharp crests; 0.8", &OceanSettings::choppiness, 0, 1},
    {"level", "m: the height of calm water; 0", &OceanSettings::level, -1e4, 1e4},
}};

Parameters settingFields(const char* type) {
    Parameters fields;
    for (const Setting& setting : kSettings) {
        fields.push_back({setting.name, type, setting.about, {}, setting.low, setting.high});
    }
    return fields;
}

class OceanModule final : public ScriptModule {
public:
    OceanModule(ScriptHost& host, World& world, std::span<Avatar* const> avatars)
        : m_host(host), m_things(world.things()), m_sea(world.sea()), m_avatars(avatars) {}

    Functions functions() override {
        const Parameters colors{colorParameter("deepColor", "dark blue"), colorParameter("shallowColor", "turquoise")};
        const Parameters place{{"pos", "Vec", "its y does not matter"}};
        return {{.name = "ocean.set",
                 .about = "Fills the world with sea out to the horizon, or changes the settings that you name. Bodies "
                          "lighter than 1025 kg/m3 float on it, and players swim.",
                 .parameters = {{"settings", "table?", "", joined({settingFields("number?"), colors})}},
                 .run = action([this](ScriptArguments in) { set(in[0]); }),
                 .cost = kChangeCost},
                {.name = "ocean.remove",
                 .about = "Drains the sea. What floated on it drops.",
                 .run = action([this](ScriptArguments /*in*/) { change(std::nullopt); }),
                 .cost = kChangeCost},
                {.name = "ocean.settings",
                 .about = "The waves as they are set, or nil when there is no ocean.",
                 .returns = "table?",
                 .run = [this](ScriptArguments /*in*/) { return settings(); },
                 .resultFields = settingFields("number")},
                {.name = "ocean.height",
                 .about = "The y of the surface above or below a place, now.",
                 .parameters = place,
                 .returns = "number",
                 .run = [this](ScriptArguments in) { return sample(in[0]).height; },
                 .cost = kSampleCost},
                {.name = "ocean.normal",
                 .about = "The way that the surface faces there, of length 1.",
                 .parameters = place,
                 .returns = "Vec",
                 .run = [this](ScriptArguments in) { return sample(in[0]).normal; },
                 .cost = kSampleCost},
                {.name = "ocean.velocity",
                 .about = "How the water at the surface moves there, in m/s.",
                 .parameters = place,
                 .returns = "Vec",
                 .run = [this](ScriptArguments in) { return sample(in[0]).velocity; },
                 .cost = kSampleCost}};
    }

    std::vector<ScriptEvent> events() const override {
        const Parameters fields{{"thing", "integer?", "nil for a player"},
                                {"player", "integer?", "which player, from 1; nil for a thing"},
                                {"pos", "Vec", "on the surface"},
                                {"speed", "number", "m/s downwards"}};
        return {{"Splash",
                 "A body, a floater or a player fell into the ocean, at 2 m/s or more. Up to 32 are told in a tick.",
                 {{"splash", "table", "", fields}}}};
    }

    void endTick() override {
        if (m_sea.ocean() && m_host.hears("Splash")) {
            tellSplashes();
        }
        const bool wet = m_sea.ocean().has_value();
        if (!std::exchange(m_wasWet, wet) && !wet) {
            return; // Any water is the game's own.
        }
        for (Avatar* avatar : m_avatars) {
            if (avatar != nullptr) {
                avatar->setWater(wet ? std::optional(heightAt(avatar->position(), m_sea.seconds())) : std::nullopt);
            }
        }
    }

    void forget(ScriptId script) override {
        if (const auto before = m_loan.reclaim(script)) {
            m_sea.setOcean(*before);
        }
    }

private:
    void change(const std::optional<Ocean>& ocean) {
        m_loan.lend(m_host.current(), m_sea.ocean());
        m_sea.setOcean(ocean);
    }

    void set(const ScriptValue& given) {
        Ocean ocean = m_sea.ocean().value_or(Ocean());
        for (const Setting& setting : kSettings) {
            ocean.waves.*setting.value = given[setting.name].number(ocean.waves.*setting.value);
        }
        for (const auto& [name, color] :
             {std::pair("deepColor", &ocean.deepColor), {"shallowColor", &ocean.shallowColor}}) {
            *color = given[name].given() ? readColor(given[name], Vec3(0)) : *color;
        }
        change(ocean);
    }

    [[nodiscard]] ScriptValue settings() const {
        if (!m_sea.ocean()) {
            return {};
        }
        std::vector<ScriptValue::Field> fields;
        fields.reserve(kSettings.size());
        for (const Setting& setting : kSettings) {
            fields.emplace_back(setting.name, m_sea.ocean()->waves.*setting.value);
        }
        return ScriptValue::table({}, std::move(fields));
    }

    [[nodiscard]] WaterSample sample(const ScriptValue& place) const {
        if (!m_sea.ocean()) {
            throw ScriptError("there is no ocean; call ocean.set first");
        }
        return m_sea.waves().sample(onGround(place.vec()), m_sea.seconds());
    }

    [[nodiscard]] float heightAt(Vec3 point, double seconds) const {
        return m_sea.waves().height(onGround(point), seconds);
    }

    void tellSplashes() {
        std::vector<ScriptValue> splashes;
        const auto check = [&](const char* key, const ScriptValue& who, Vec3 now, Vec3 velocity) {
            if (velocity.y > -kMinSplash || splashes.size() == kMaxSplashes) {
                return;
            }
            const Vec3 before = now - velocity * kTickSeconds;
            const float surface = heightAt(now, m_sea.seconds());
            if (now.y <= surface && before.y > heightAt(before, m_sea.seconds() - kTickSeconds)) {
                splashes.push_back(ScriptValue::table(
                    {}, {{key, who}, {"pos", atHeight(onGround(now), surface)}, {"speed", -velocity.y}}));
            }
        };
        std::vector<BodyId> passedOver(1); // No body, and the players'.
        for (int number = 0; const Avatar* avatar : m_avatars) {
            ++number;
            if (avatar == nullptr) {
                continue;
            }
            passedOver.push_back(avatar->body());
            if (!avatar->grounded()) {
                check("player", number, avatar->position(), avatar->velocity());
            }
        }
        for (const ThingId id : m_things.all()) {
            if (!std::ranges::contains(passedOver, m_things.body(id))) {
                // The water has slowed it by the time that its middle goes under, so its lowest point counts.
                const Transform at = m_things.transform(id);
                const Bounds bounds = m_things.find(id)->look.bounds();
                const float lowest = bounds.empty() ? at.position.y : bounds.transformed(at.matrix()).min.y;
                check("thing", id.value, atHeight(onGround(at.position), lowest), m_things.velocity(id));
            }
        }
        for (const ScriptValue& splash : splashes) {
            m_host.emit("Splash", std::array{splash});
        }
    }

    ScriptHost& m_host;
    const Things& m_things;
    Sea& m_sea;
    std::span<Avatar* const> m_avatars;
    Loan<std::optional<Ocean>> m_loan;
    bool m_wasWet = false;
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> oceanModule(ScriptHost& host, World& world, std::span<Avatar* const> avatars) {
    return std::make_unique<thing::OceanModule>(host, world, avatars);
}

} // namespace kke::script
