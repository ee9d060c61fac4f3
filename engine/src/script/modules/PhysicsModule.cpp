#include "script/modules/thing/Bodies.h"
#include "script/modules/thing/Joints.h"
#include "script/modules/thing/Shapes.h"

#include <kke/script/detail/PhysicsModule.h>
#include <kke/world/Picking.h>

#include <algorithm>
#include <array>

namespace kke::script {
namespace thing {
namespace {

constexpr std::size_t kMaxContacts = 32; ///< In a tick.
constexpr int kCastCost = 300;
constexpr int kPickCost = 20'000;

Parameters hitFields() {
    return {{"pos", "Vec", "where"},
            {"normal", "Vec", "the way that the surface faces"},
            {"distance", "number", "m"},
            {"body", "integer", "the id of what was hit"},
            {"material", "integer"}};
}

ScriptValue hitValue(const ThingHit& hit) {
    return ScriptValue::table({}, {{"pos", hit.position},
                                   {"normal", hit.normal},
                                   {"distance", hit.distance},
                                   {"body", idValue(hit.thing)},
                                   {"material", hit.material}});
}

class PhysicsModule final : public ScriptModule {
public:
    PhysicsModule(ScriptHost& host, World& world, Avatar& avatar)
        : m_host(host), m_world(world), m_avatar(avatar), m_joints(host, world) {}

    Functions functions() override {
        return joined(
            {shapeFunctions(m_host, m_world.things()), bodyFunctions(m_world), m_joints.functions(), looking()});
    }

    std::vector<ScriptEvent> events() const override {
        const Parameters fields{{"a", "integer", "the older of the two bodies"},
                                {"b", "integer"},
                                {"speed", "number", "m/s at which they met"},
                                {"materialA", "integer"},
                                {"materialB", "integer"},
                                {"pos", "Vec"},
                                {"normal", "Vec", "from `a` towards `b`"}};
        return {{"Contact",
                 "Two bodies began to touch. The 32 hardest of a tick are told, hardest first, and never the player's: "
                 "use a trigger for those.",
                 {{"contact", "table", "", fields}}}};
    }

    void beginTick(std::span<const Actions> players) override {
        if (!players.empty()) {
            m_pictureSize = players[0].pictureSize;
            m_pointer = players[0].pointer;
        }
    }

    void endTick() override {
        if (m_host.hears("Contact")) {
            tellContacts();
        }
        m_joints.sweep();
    }

    void forget(ScriptId script) override {
        m_world.things().removeOwnedBy(script.value);
        m_joints.sweep();
        if (script == m_showing) {
            m_world.showHidden(false);
        }
    }

private:
    Functions looking() {
        return {{.name = "physics.raycast",
                 .about = "The first body along a line, or nil. It passes through the player.",
                 .parameters = {{"from", "Vec"},
                                {"direction", "Vec", "of any length but 0"},
                                {"max", "number?", "m; 100", {}, 0},
                                {"ignore", "integer?", "a body to pass through, such as the one it starts in"}},
                 .returns = "table?",
                 .run = [this](ScriptArguments in) { return castRay(in); },
                 .resultFields = hitFields(),
                 .cost = kCastCost},
                {.name = "physics.pick",
                 .about = "What is under the mouse pointer, or in the middle of the screen when there is no pointer; "
                          "nil for the sky. It finds models too, and passes through whatever is hidden, and boxes and "
                          "balls that are not solid.",
                 .returns = "table?",
                 .run =
                     [this](ScriptArguments /*in*/) {
                         const auto hit = pick(m_world.things(), m_world.physics(), pointerRay());
                         return hit ? hitValue(*hit) : ScriptValue();
                     },
                 .resultFields = hitFields(),
                 .cost = kPickCost},
                {.name = "physics.pointerRay",
                 .about = "The line that `physics.pick` looks along: where it starts, and its direction.",
                 .returns = "Vec, Vec",
                 .run =
                     [this](ScriptArguments /*in*/) {
                         const Ray ray = pointerRay();
                         return ScriptValue::several({ray.origin, ray.direction});
                     }},
                {.name = "physics.overlap",
                 .about = "The ids of the bodies that reach into a ball or a box, without the player.",
                 .parameters = {{"pos", "Vec", "its middle"},
                                {"reach", "number|Vec", "m: the radius of a ball, or the size of a box"},
                                {"static", "boolean?", "whether static bodies count; false"}},
                 .returns = "integer[]",
                 .run = [this](ScriptArguments in) { return overlap(in); },
                 .cost = 10 * kCastCost},
                {.name = "physics.showHidden",
                 .about = "Outlines the hidden bodies and the triggers, or stops. It gives whether they show.",
                 .parameters = {{"on", "boolean?", "left out, nothing changes"}},
                 .returns = "boolean",
                 .run = [this](ScriptArguments in) {
                     if (in[0].given()) {
                         m_world.showHidden(in[0].flag());
                         m_showing = m_host.current();
                     }
                     return m_world.showsHidden();
                 }}};
    }

    [[nodiscard]] Ray pointerRay() const {
        const bool inPicture = glm::clamp(m_pointer, Vec2(0), glm::max(m_pictureSize, 0.0f)) == m_pointer;
        return rayThrough(m_avatar.camera(), inPicture ? m_pointer : m_pictureSize / 2.0f, m_pictureSize);
    }

    ScriptValue castRay(ScriptArguments in) {
        Things& things = m_world.things();
        const Vec3 direction = normalizeOr(in[1].vec(), Vec3(0));
        if (direction == Vec3(0)) {
            throw ScriptError("direction must point somewhere, and is {}", in[1].describe());
        }
        const BodyFilter filter{.ignore = in[3].given() ? things.body(existing(things, in[3])) : BodyId()};
        const auto hit = m_world.physics().castRay({in[0].vec(), direction, in[2].number(100)}, filter);
        return hit ? hitValue({*hit, things.ofBody(hit->body), hit->material}) : ScriptValue();
    }

    ScriptValue overlap(ScriptArguments in) {
        const Vec3 reach = readSize(in[1], Vec3(1), "reach");
        const BodyFilter filter{.ignore = m_avatar.body(), .statics = in[2].flag(false)};
        const RigidWorld& physics = m_world.physics();
        std::vector<ThingId> ids;
        for (const BodyId body : in[1].isVec() ? physics.overlapBox(in[0].vec(), reach, {1, 0, 0, 0}, filter)
                                               : physics.overlapSphere(in[0].vec(), reach.x, filter)) {
            ids.push_back(m_world.things().ofBody(body));
        }
        std::ranges::sort(ids);
        return idList(ids);
    }

    void tellContacts() {
        const BodyId player = m_avatar.body();
        std::vector<Contact> contacts;
        std::ranges::copy_if(m_world.physics().contacts(), std::back_inserter(contacts), [&](const Contact& contact) {
            return !contact.sensor && contact.a != player && contact.b != player;
        });
        std::ranges::stable_sort(contacts, std::greater(), &Contact::speed);
        contacts.resize(std::min(contacts.size(), kMaxContacts));
        for (const Contact& contact : contacts) {
            const ThingId a = m_world.things().ofBody(contact.a);
            const ThingId b = m_world.things().ofBody(contact.b);
            if (a && b) { // A hook may have removed either since.
                m_host.emit("Contact", std::array{ScriptValue::table({}, {{"a", a.value},
                                                                          {"b", b.value},
                                                                          {"speed", contact.speed},
                                                                          {"materialA", contact.materialA},
                                                                          {"materialB", contact.materialB},
                                                                          {"pos", contact.position},
                                                                          {"normal", contact.normal}})});
            }
        }
    }

    ScriptHost& m_host;
    World& m_world;
    Avatar& m_avatar;
    Joints m_joints;
    ScriptId m_showing; ///< The last to have called showHidden.
    Vec2 m_pointer = Actions().pointer;
    Vec2 m_pictureSize = Actions().pictureSize;
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> physicsModule(ScriptHost& host, World& world, Avatar& avatar) {
    return std::make_unique<thing::PhysicsModule>(host, world, avatar);
}

} // namespace kke::script
