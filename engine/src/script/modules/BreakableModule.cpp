#include "script/modules/thing/Arguments.h"

#include <kke/script/detail/BreakableModule.h>
#include <kke/world/BreakableThings.h>

#include <array>

namespace kke::script {
namespace thing {
namespace {

constexpr std::size_t kMaxBreakables = 64; ///< For each script.
constexpr int kStrikeCost = 100'000;

constexpr std::array<std::string_view, 6> kMaterialWords{"wood", "stone", "glass", "ice", "ceramic", "iron"};
constexpr std::array<std::string_view, 5> kPatternWords{"splinters", "voronoi", "shards", "radial", "solid"};
constexpr const char* kMaterialType = "'wood'|'stone'|'glass'|'ice'|'ceramic'|'iron'";

/// The number that `audio.materials()` has for each.
constexpr std::array<std::uint16_t, 6> kSounds{2, 1, 4, 4, 4, 3};

ScriptParameter optionsWith(Parameters own, std::string_view material) {
    own.insert(own.begin(), {"pos", "Vec?", "of its middle, in m; Vec(0, 2, 0)"});
    const Parameters shared{
        {"material", formatText("{}?", kMaterialType), formatText("'{}'", material)},
        {"pattern", "'splinters'|'voronoi'|'shards'|'radial'|'solid'?", "'solid' never breaks; the material's own"},
        {"cells", "integer?", "the most pieces that it is cut into; what suits its size", {}, 1, kMaxBreakableCells},
        {"chunk", "number?", "m across a piece or a plank; what suits its size", {}, 0.005, 100},
        {"strength", "number?", "multiplies the energy that breaks it; 1", {}, 0.001, 1e6},
        {"velocity", "Vec?", "m/s; none"},
        {"arm", "number?", "seconds for which it cannot break; 0", {}, 0, 1e6},
        {"seed", "integer?", "chooses the cracks; one of its own", {}, 0, 2e9},
        colorParameter("color", "the material's own")};
    return {"options", "table?", "", joined({own, shared, labelFields()})};
}

class BreakableModule final : public ScriptModule {
public:
    BreakableModule(ScriptHost& host, World& world) : m_host(host), m_world(world), m_breakables(world.breakables()) {}

    Functions functions() override { return joined({making(), handling()}); }

    std::vector<ScriptEvent> events() const override {
        const Parameters fields{{"pos", "Vec", "where it was hit"},
                                {"pieces", "integer", "how many came loose"},
                                {"material", kMaterialType},
                                {"soundMaterial", "integer", "its number in `audio.materials()`, for `audio.impact`"},
                                {"name", "string?"},
                                {"tags", "string[]"}};
        return {
            {"Break",
             "Pieces came off a breakable, or off a scene's object with a `breakable` key. A wall is told of at each "
             "new hole. When nothing of it stands, only the `breakable` functions still know its id.",
             {{"id", "integer"}, {"hit", "table", "", fields}}}};
    }

    void endTick() override {
        for (const ThingBreak& broken : m_breakables.breaks()) {
            if (!m_breakables.find(broken.thing)) { // A hook has removed it since.
                continue;
            }
            const auto material = static_cast<std::size_t>(broken.material);
            const ScriptValue hit = ScriptValue::table({}, {{"pos", broken.position},
                                                            {"pieces", broken.pieces},
                                                            {"material", std::string(kMaterialWords.at(material))},
                                                            {"soundMaterial", kSounds.at(material)},
                                                            {"name", broken.name.empty() ? ScriptValue() : broken.name},
                                                            {"tags", textList(broken.tags)}});
            m_host.emit("Break", std::array{ScriptValue(broken.thing.value), hit});
        }
    }

    void forget(ScriptId script) override { m_breakables.removeOwnedBy(script.value); }

    /// The world hashes the breakables themselves.
    void hashState(StateHash& hash) const override { hash.add(m_made); }

private:
    Functions making() {
        const Parameters box{
            {"size", "Vec|number?", "m from side to side, from 0.005 to 100; 1"},
            rotationParameter("rotation"),
            {"anchored", "boolean?", "it stands fixed by its foot like a wall, and breaks only round a hit; false"},
            {"pointed", "boolean?", "an anchored wooden wall is a row of sharpened stakes; false"}};
        return {{.name = "breakable.box",
                 .about =
                     "Makes a box that breaks when it is hit hard, and gives its id. While any of it stands it is a "
                     "body, for `physics.position`, `physics.impulse` and the like.",
                 .parameters = {optionsWith(box, "wood")},
                 .returns = "integer",
                 .run =
                     [this](ScriptArguments in) {
                         return add(in[0], {.size = readSize(in[0]["size"], Vec3(1)),
                                            .anchored = in[0]["anchored"].flag(false),
                                            .pointed = in[0]["pointed"].flag(false)});
                     },
                 .cost = kMakingCost},
                {.name = "breakable.ball",
                 .about = "The same, but round. One of iron is heavy and seldom breaks, so it is a thing to throw.",
                 .parameters = {optionsWith({{"radius", "number?", "m; 0.15", {}, 0.005, 50}}, "iron")},
                 .returns = "integer",
                 .run =
                     [this](ScriptArguments in) {
                         return add(in[0], {.size = Vec3(2 * in[0]["radius"].number(0.15f)),
                                            .material = BreakMaterial::Iron,
                                            .ball = true});
                     },
                 .cost = kMakingCost}};
    }

    Functions handling() {
        const ScriptParameter id = idParameter("a breakable");
        return {
            {.name = "breakable.remove",
             .about = "Removes it, with its loose pieces. One that has shattered counts towards the limit until then.",
             .parameters = {id},
             .run = action([this](ScriptArguments in) { remove(in[0]); }),
             .cost = kMakingCost},
            {.name = "breakable.strike",
             .about = "Hits it with something that is no body, such as a bullet or an axe, and gives whether it broke.",
             .parameters = {id,
                            {"pos", "Vec", "where it is hit"},
                            {"velocity", "Vec", "m/s"},
                            {"mass", "number?", "kg; 5", {}, 0.001, 1e6}},
             .returns = "boolean",
             .run =
                 [this](ScriptArguments in) {
                     Breakables& all = m_breakables.all();
                     return all.strike(all.body(find(in[0])), {in[1].vec(), in[2].vec(), in[3].number(5), 0.05f}) > 0;
                 },
             .cost = kStrikeCost},
            {.name = "breakable.broken",
             .about = "Whether any of it has come loose.",
             .parameters = {id},
             .returns = "boolean",
             .run = [this](ScriptArguments in) { return m_breakables.all().piecesLost(find(in[0])) > 0; }},
            {.name = "breakable.pieces",
             .about = "How many pieces have come off it.",
             .parameters = {id},
             .returns = "integer",
             .run = [this](ScriptArguments in) { return m_breakables.all().piecesLost(find(in[0])); }},
            {.name = "breakable.intact",
             .about = "The share of it that has not come loose, from 0 to 1.",
             .parameters = {id},
             .returns = "number",
             .run = [this](ScriptArguments in) { return m_breakables.all().intact(find(in[0])); }},
            {.name = "breakable.count",
             .about = "How many all the scripts have made and not removed, broken or whole.",
             .returns = "integer",
             .run = [this](ScriptArguments /*in*/) { return m_breakables.count() - m_breakables.count(kOwnedByGame); },
             .cost = kChangeCost}};
    }

    ScriptValue add(const ScriptValue& options, BreakableSettings settings) {
        ThingSettings thing = readThing(options, ThingKind::Body, m_host, m_world.things());
        if (m_breakables.count(thing.owner) >= kMaxBreakables) {
            throw ScriptQuotaError("a script may have at most {} breakables; remove some first", kMaxBreakables);
        }
        settings.transform = {options["pos"].vec({0, 2, 0}), thing.transform.rotation};
        if (options["material"].given()) {
            settings.material = readWord<BreakMaterial>(options["material"], kMaterialWords);
        }
        if (options["pattern"].given()) {
            settings.pattern = readWord<BreakPattern>(options["pattern"], kPatternWords);
        }
        if (options["color"].given()) {
            settings.color = readColor(options["color"], Vec3(1));
        }
        settings.strength = options["strength"].number(1);
        settings.seed = options["seed"].given() ? static_cast<std::uint32_t>(options["seed"].integer()) : ++m_made;
        settings.cells = static_cast<int>(options["cells"].integer(0));
        settings.chunk = options["chunk"].number(0);
        settings.velocity = options["velocity"].vec(Vec3(0));
        settings.arm = options["arm"].number(0);
        settings.surface = kSounds.at(static_cast<std::size_t>(settings.material));
        const ThingId id = orThrow(m_breakables.add(settings, std::move(thing)));
        m_host.ifRunaway([this, id] { m_breakables.remove(id); });
        return id.value;
    }

    void remove(const ScriptValue& value) {
        std::ignore = find(value);
        if (m_breakables.owner(idOf(value)) == kOwnedByGame) {
            throw ScriptError("{} was not made by a script, so it can be read but not removed", value.integer());
        }
        m_breakables.remove(idOf(value));
    }

    [[nodiscard]] BreakableId find(const ScriptValue& value) const {
        const BreakableId id = m_breakables.find(idOf(value));
        if (!id) {
            throw ScriptError("{} is not a breakable; it may have been removed", value.integer());
        }
        return id;
    }

    ScriptHost& m_host;
    World& m_world;
    BreakableThings& m_breakables;
    std::uint32_t m_made = 0; ///< The last seed given out.
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> breakableModule(ScriptHost& host, World& world) {
    return std::make_unique<thing::BreakableModule>(host, world);
}

} // namespace kke::script
