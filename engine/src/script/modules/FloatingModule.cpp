#include "script/modules/thing/Folders.h"
#include "script/modules/thing/Shapes.h"

#include <kke/scene/Placement.h>
#include <kke/script/detail/FloatingModule.h>
#include <kke/world/Sea.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace kke::script {
namespace thing {
namespace {

constexpr std::ptrdiff_t kMaxFloaters = 200; ///< For each script.
constexpr std::size_t kMaxBumps = 32;        ///< In a tick.
constexpr int kLaunchCost = 5 * kMakingCost;
constexpr float kBallast = 0.3f; ///< Of a boat's depth: how far below the middle its weight lies.
constexpr float kAstern = 0.4f;  ///< Of its speed ahead.
constexpr float kLargest = 500;  ///< m

struct Handling {
    float speed = 5;
    float turnRate = 30;
    float acceleration = 1.5f;
};

Parameters floaterFields(std::string_view size) {
    const Parameters own{
        {"pos", "Vec?", "of its middle, in m; on the water at Vec(0, 0, 0)"},
        rotationParameter("rotation"),
        {"size", "Vec|number?", formatText("m: the box that floats; a model's bounds, or else {}", size)},
        {"model", "string?", "drawn in place of the box. With a `size`, its origin is the box's middle"},
        {"offset", "Vec?", "m by which the model is shifted from there; none"},
        {"body", "'box'|'mesh'?", "what the player and bodies stand on: the box, or the model's own triangles; 'box'"},
        {"density", "number?", "kg/m3. It floats with density / 1025 of the box under water; 470", {}, 10, 25'000},
        {"velocity", "Vec?", "m/s; none"},
        {"collides", "boolean?", "with other floaters; true"}};
    return joined({own, lookFields(), labelFields()});
}

Parameters handlingFields() {
    return {{"speed", "number?", "m/s at full throttle; 5", {}, 0.5, 50},
            {"turnRate", "number?", "degrees a second at full helm; 30", {}, 0, 360},
            {"acceleration", "number?", "m/s2 from rest; 1.5", {}, 0.1, 50}};
}

class FloatingModule final : public ScriptModule {
public:
    FloatingModule(ScriptHost& host, World& world, AssetCatalog& catalog)
        : m_host(host), m_things(world.things()), m_sea(world.sea()), m_catalog(catalog) {}

    Functions functions() override { return joined({making(), sailing()}); }

    std::vector<ScriptEvent> events() const override {
        const Parameters fields{{"a", "integer", "the older of the two"},
                                {"b", "integer?", "nil when `a` has run aground"},
                                {"speed", "number", "m/s at which they met"},
                                {"pos", "Vec"}};
        return {{"FloatingContact",
                 "Two floaters met, or one met the land. The 32 hardest of a tick are told, hardest first.",
                 {{"contact", "table", "", fields}}}};
    }

    void endTick() override {
        std::erase_if(m_made, [this](const auto& entry) { return !m_sea.floaterOf(entry.first); });
        if (m_host.hears("FloatingContact")) {
            tellContacts();
        }
    }

    void forget(ScriptId script) override {
        m_things.removeOwnedBy(script.value);
        m_meshes.clear();
    }

    void hashState(StateHash& hash) const override {
        for (const auto& [id, handling] : m_made) {
            hash.add(id);
            hash.add(handling.value_or(Handling()));
        }
    }

private:
    Functions making() {
        return {{.name = "floating.boat",
                 .about = "Launches a boat with its bow towards +Z, and gives its id. It has ballast and a keel, so it "
                          "stays upright and goes where it points. `physics` reads, pushes, teleports and removes it.",
                 .parameters = {{"options", "table?", "", joined({floaterFields("Vec(2, 1, 5)"), handlingFields()})}},
                 .returns = "integer",
                 .run = [this](ScriptArguments in) { return launch(in[0], true).value; },
                 .cost = kLaunchCost},
                {.name = "floating.flotsam",
                 .about = "Sets a raft, a barrel or a plank adrift, and gives its id. Unlike a `physics` body it feels "
                          "the waves along its whole length, and does not tip under the player.",
                 .parameters = {{"options", "table?", "", floaterFields("1")}},
                 .returns = "integer",
                 .run = [this](ScriptArguments in) { return launch(in[0], false).value; },
                 .cost = kLaunchCost}};
    }

    Functions sailing() {
        const ScriptParameter boat = idParameter("a boat");
        const ScriptParameter floater = idParameter("a boat or flotsam");
        return {
            {.name = "floating.push",
             .about = "Drives a boat for one tick, if it is in the water. Call it in every Think.",
             .parameters =
                 {boat,
                  {"throttle", "number", "the share of its speed to work up to; -1 backs at 0.4 of it", {}, -1, 1}},
             .run = action([this](ScriptArguments in) { push(in[0], in[1].number()); })},
            {.name = "floating.steer",
             .about = "Turns a boat for one tick, even at rest or aground. Call it in every Think.",
             .parameters = {boat,
                            {"helm", "number", "-1 is hard left, 1 is hard right, and 0 holds its course", {}, -1, 1}},
             .run = action([this](ScriptArguments in) {
                 const float turnRate = handlingOf(in[0]).turnRate;
                 m_sea.floaters().steer(floaterOf(in[0]), -in[1].number() * turnRate);
             })},
            {.name = "floating.setWater",
             .about = "Sets how much water it has taken on. It lies lower and slows, and above 1 it sinks.",
             .parameters = {floater,
                            {"amount", "number", "0 is dry, and 1 is all that it can carry", {}, 0, 10},
                            {"at", "Vec?", "m from its middle, along its own axes, to make it list; its middle"}},
             .run = action([this](ScriptArguments in) {
                 std::ignore = changeable(m_things, in[0]);
                 const FloaterId id = floaterOf(in[0]);
                 m_sea.floaters().setWater(id, in[1].number() * reserveOf(*m_sea.floaters().body(id)),
                                           in[2].vec(Vec3(0)));
             })},
            {.name = "floating.state",
             .about = "How it is faring.",
             .parameters = {floater},
             .returns = "table",
             .run = [this](ScriptArguments in) { return describe(*m_sea.floaters().body(floaterOf(in[0]))); },
             .resultFields = {{"speed", "number", "m/s across the map"},
                              {"yaw", "number", "degrees"},
                              {"submerged", "number", "the share of its box that is under water, from 0 to 1"},
                              {"water", "number", "as `floating.setWater` set it"},
                              {"aground", "boolean", "whether it touches the land or the bottom"}},
             .cost = kChangeCost}};
    }

    /// kg of water that would leave it awash. What sinks when dry counts as having a little.
    static float reserveOf(const FloaterState& state) {
        const float most = kSeaDensity * state.size.x * state.size.y * state.size.z;
        return std::max(most - (state.mass - state.water), 0.01f * most);
    }

    static float yawOf(const FloaterState& state) { return yawFromDirection(state.transform.rotation * Vec3(0, 0, 1)); }

    static ScriptValue describe(const FloaterState& state) {
        return ScriptValue::table({}, {{"speed", glm::length(onGround(state.velocity))},
                                       {"yaw", yawOf(state)},
                                       {"submerged", state.submerged},
                                       {"water", state.water / reserveOf(state)},
                                       {"aground", state.aground}});
    }

    [[nodiscard]] FloaterId floaterOf(const ScriptValue& value) const {
        const FloaterId id = m_sea.floaterOf(existing(m_things, value));
        if (!id) {
            throw ScriptError("{} is not a boat or flotsam", value.integer());
        }
        return id;
    }

    [[nodiscard]] const Handling& handlingOf(const ScriptValue& value) const {
        const auto found = m_made.find(changeable(m_things, value));
        if (found == m_made.end() || !found->second) {
            throw ScriptError("{} was not made by floating.boat; push it with physics.force", value.integer());
        }
        return *found->second;
    }

    /// Drag goes with the square of the speed, so the push does too.
    void push(const ScriptValue& boat, float throttle) {
        const float acceleration = handlingOf(boat).acceleration;
        const FloaterId id = floaterOf(boat);
        const FloaterState state = *m_sea.floaters().body(id);
        const float share = throttle < 0 ? kAstern * throttle : throttle;
        if (state.submerged > 0 && state.submerged < 1) {
            m_sea.floaters().addForce(id, directionFromYaw(yawOf(state)) * share * std::abs(share) * acceleration *
                                              (state.mass - state.water));
        }
    }

    ModelRef load(const std::string& name) {
        if (m_catalog.originOf({.name = name}) == AssetOrigin::Missing) {
            throw ScriptError("{}", noSuch("model", name, m_catalog.models(kKitPack)));
        }
        return m_catalog.load({.name = name}).model;
    }

    /// Its `size` is that of the box that floats, even with a model.
    ThingLook lookOf(const ScriptValue& options, Vec3 usualSize) {
        ThingLook look = readLook(options, LookShape::Box, usualSize);
        if (options["model"].given()) {
            look.shape = LookShape::Model;
            look.model = load(readLabel(options["model"]));
            look.color = readColor(options["color"], Vec3(1));
            look.anchor =
                (options["size"].given() ? Vec3(0) : look.model->bounds.center()) - options["offset"].vec(Vec3(0));
            look.size = glm::clamp(look.model->bounds.size(), 0.04f, kLargest);
        } else if (options["offset"].given() || (options["body"].given() && options["body"].text() == "mesh")) {
            throw ScriptError("offset and body = 'mesh' need a model");
        }
        look.size = readSize(options["size"], look.size);
        return look;
    }

    BodySettings bodyOf(const ThingLook& look, const ScriptValue& fit) {
        if (!fit.given() || fit.text() == "box") {
            return {.shape = orThrow(CollisionShape::box(look.size)), .opaque = look.visible && !look.glass};
        }
        CollisionShape& shape = m_meshes[look.model];
        if (shape.empty()) {
            shape = orThrow(CollisionShape::mesh(rigidTriangles(*look.model)));
        }
        if (shape.empty()) {
            throw ScriptError("all of {} bends, so it has no triangles for a body; use 'box'", look.model->name);
        }
        return {.shape = shape, .transform = {-look.anchor}, .opaque = false}; // Or rigging would jerk the camera.
    }

    ThingId launch(const ScriptValue& options, bool isBoat) {
        if (!m_sea.ocean()) {
            throw ScriptError("there is no ocean; call ocean.set first");
        }
        ThingSettings thing = readThing(options, ThingKind::Body, m_host, m_things);
        if (std::ranges::count(m_made, thing.owner,
                               [this](const auto& entry) { return m_things.owner(entry.first); }) >= kMaxFloaters) {
            throw ScriptError("a script may have at most {} floaters; remove some first", kMaxFloaters);
        }
        thing.transform.position = options["pos"].vec(kUp * m_sea.waves().height(Vec2(0), m_sea.seconds()));
        thing.look = lookOf(options, isBoat ? Vec3(2, 1, 5) : Vec3(1));
        thing.body = bodyOf(thing.look, options["body"]);

        FloaterSettings floater{.size = thing.look.size,
                                .velocity = options["velocity"].vec(Vec3(0)),
                                .density = options["density"].number(470),
                                .collides = options["collides"].flag(true)};
        std::optional<Handling> handling;
        if (isBoat) {
            const Handling usual;
            handling = {options["speed"].number(usual.speed), options["turnRate"].number(usual.turnRate),
                        options["acceleration"].number(usual.acceleration)};
            floater.centerOfMass = kUp * -kBallast * floater.size.y;
            floater.drag = Vec3(0.3f, 0.5f, handling->acceleration / (handling->speed * handling->speed));
            floater.keel = std::max(1.2f, handling->turnRate / 25);
        }
        const ThingId id = orThrow(m_sea.add(std::move(thing), floater));
        m_made[id] = handling;
        return id;
    }

    void tellContacts() {
        std::vector<FloaterContact> contacts(m_sea.floaters().contacts().begin(), m_sea.floaters().contacts().end());
        std::ranges::stable_sort(contacts, std::greater(), &FloaterContact::speed);
        contacts.resize(std::min(contacts.size(), kMaxBumps));
        for (const FloaterContact& contact : contacts) {
            const ThingId a = m_sea.thingOf(contact.a);
            const ThingId b = m_sea.thingOf(contact.b);
            if (a && (b || !contact.b)) { // A hook may have removed either since.
                m_host.emit(
                    "FloatingContact",
                    std::array{ScriptValue::table(
                        {}, {{"a", a.value}, {"b", idValue(b)}, {"speed", contact.speed}, {"pos", contact.position}})});
            }
        }
    }

    ScriptHost& m_host;
    Things& m_things;
    Sea& m_sea;
    AssetCatalog& m_catalog;
    std::map<ThingId, std::optional<Handling>> m_made; ///< Flotsam has none.
    std::map<ModelRef, CollisionShape> m_meshes;       ///< Only ever looked up.
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> floatingModule(ScriptHost& host, World& world, AssetCatalog& catalog) {
    return std::make_unique<thing::FloatingModule>(host, world, catalog);
}

} // namespace kke::script
