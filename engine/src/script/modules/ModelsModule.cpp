#include "script/modules/thing/Clips.h"
#include "script/modules/thing/Folders.h"

#include <kke/scene/Placement.h>
#include <kke/script/detail/ModelsModule.h>

#include <algorithm>

namespace kke::script {
namespace thing {
namespace {

constexpr float kThinnest = 0.04f; ///< m, of a box that fits a model.

ScriptParameter spawnOptions() {
    const Parameters own{{"pos", "Vec?", "of its foot, in m; Vec(0, 0, 0)"},
                         rotationParameter("yaw"),
                         {"rotation", "number|Vec?", "the same as `yaw`"},
                         {"scale", "number|Vec?", "1"},
                         colorParameter("tint", "white, which changes nothing"),
                         {"visible", "boolean?", "true"},
                         parentField(),
                         {"body", "'box'|'sphere'|'hull'|'mesh'?",
                          "makes it solid: as its bounds, a ball, a wrapping round it, or its own triangles, which "
                          "cannot fall and are static unless kinematic. The fields from `static` to `group` need it"}};
    return {"options", "table?", "", joined({own, bodyFields(), labelFields()})};
}

ScriptValue boundsValue(const Bounds& bounds) {
    const Vec3 half = bounds.size() / 2.0f;
    return ScriptValue::table({}, {{"min", bounds.center() - half},
                                   {"max", bounds.center() + half},
                                   {"size", bounds.size()},
                                   {"center", bounds.center()}});
}

class ModelsModule final : public ScriptModule {
public:
    ModelsModule(ScriptHost& host, World& world, AssetCatalog& catalog, OnRead onRead)
        : m_host(host),
          m_world(world),
          m_things(world.things()),
          m_catalog(catalog),
          m_onRead(std::move(onRead)),
          m_clips(host, m_things) {}

    Functions functions() override { return joined({library(), instances(), m_clips.functions()}); }
    std::vector<ScriptEvent> events() const override { return {Clips::event()}; }
    void endTick() override { m_clips.tell(); }
    void hashState(StateHash& hash) const override { m_clips.hashState(hash); }

    void forget(ScriptId script) override {
        m_things.removeOwnedBy(script.value);
        m_clips.forget(script);
    }

private:
    Functions library() {
        const ScriptParameter model{"model", "string", "a name from the kit or a pack, such as 'barrel'"};
        return {
            {.name = "models.load",
             .about = "Reads a model now, so that its first use does not hold up the game. It gives the name back.",
             .parameters = {model},
             .returns = "string",
             .run =
                 [this](ScriptArguments in) {
                     load(in[0]);
                     return in[0];
                 }},
            {.name = "models.exists",
             .about = "Whether the kit or an installed pack has a model of this name.",
             .parameters = {model},
             .returns = "boolean",
             .run = [this](ScriptArguments in) { return isKnown(readLabel(in[0])); },
             .cost = kMakingCost},
            {.name = "models.clips",
             .about = "The names of a model's clips.",
             .parameters = {model},
             .returns = "string[]",
             .run =
                 [this](ScriptArguments in) {
                     std::vector<ScriptValue> names;
                     std::ranges::transform(load(in[0])->clips, std::back_inserter(names), &Clip::name);
                     return ScriptValue::table(std::move(names));
                 },
             .cost = kChangeCost},
            {.name = "models.bounds",
             .about = "The box round a model, in metres from its foot.",
             .parameters = {model},
             .returns = "table",
             .run = [this](ScriptArguments in) { return boundsValue(load(in[0])->bounds); },
             .resultFields = {{"min", "Vec"}, {"max", "Vec"}, {"size", "Vec"}, {"center", "Vec"}}},
            {.name = "models.spawn",
             .about = "Puts a copy of a model in the world, and gives its id. With a body, `physics` works on it too.",
             .parameters = {model, spawnOptions()},
             .returns = "integer",
             .run = [this](ScriptArguments in) { return spawn(load(in[0]), in[1]).value; },
             .cost = kMakingCost}};
    }

    Functions instances() {
        const ScriptParameter id = idParameter("a model in the world, or a scene's object");
        return {{.name = "models.position",
                 .about = "Where in the world its foot is.",
                 .parameters = {id},
                 .returns = "Vec",
                 .run = [this](ScriptArguments in) { return m_things.transform(existing(m_things, in[0])).position; }},
                {.name = "models.move",
                 .about = "Moves, turns or scales it, smoothly when called in every Think. What is left out stays. A "
                          "static body comes along, as with `physics.move`.",
                 .parameters = {id,
                                {"pos", "Vec?", "m, from its parent if it has one"},
                                rotationParameter("yaw"),
                                {"scale", "number|Vec?", "only for a model without a body"}},
                 .run = action([this](ScriptArguments in) { move(changeable(m_things, in[0]), in.subspan(1)); }),
                 .cost = kChangeCost},
                {.name = "models.attach",
                 .about = "Fixes it to a body or another thing, to move and be removed with that.",
                 .parameters = {id,
                                {"parent", "integer"},
                                {"pos", "Vec?", "m, of its foot from the parent; left out, their middles meet"},
                                rotationParameter("yaw")},
                 .run = action([this](ScriptArguments in) { attach(changeable(m_things, in[0]), in.subspan(1)); }),
                 .cost = kChangeCost},
                {.name = "models.detach",
                 .about = "Frees it from its parent, where it is.",
                 .parameters = {id},
                 .run = action([this](ScriptArguments in) { m_things.detach(changeable(m_things, in[0])); })},
                {.name = "models.tint",
                 .about = "Multiplies its colours by one.",
                 .parameters = {id, colorParameter("color")},
                 .run = action([this](ScriptArguments in) { lookOf(in[0]).color = readColor(in[1], Vec3(1)); })},
                {.name = "models.visible",
                 .about = "Shows or hides it, and gives whether it shows. Its body stays solid.",
                 .parameters = {id, {"visible", "boolean?", "left out, nothing changes"}},
                 .returns = "boolean",
                 .run =
                     [this](ScriptArguments in) {
                         if (in[1].given()) {
                             lookOf(in[0]).visible = in[1].flag();
                         }
                         return m_things.find(existing(m_things, in[0]))->look.visible;
                     }},
                {.name = "models.remove",
                 .about = "Removes it, with its body and all that is attached to it.",
                 .parameters = {id},
                 .run = action([this](ScriptArguments in) { m_things.remove(changeable(m_things, in[0])); }),
                 .cost = kMakingCost}};
    }

    ThingLook& lookOf(const ScriptValue& id) { return m_things.find(changeable(m_things, id))->look; }

    [[nodiscard]] bool isKnown(const std::string& name) const {
        return m_catalog.originOf({.name = name}) != AssetOrigin::Missing;
    }

    const ModelRef& load(const ScriptValue& value) {
        const std::string& name = readLabel(value);
        if (const auto found = m_models.find(name); found != m_models.end()) {
            return found->second;
        }
        if (!isKnown(name)) {
            throw ScriptError("{}", noSuch("model", name, m_catalog.models(kKitPack)));
        }
        const ModelRef& model = m_models[name] = m_catalog.load({.name = name}).model;
        noteRead(m_onRead, model->source);
        return model;
    }

    const CollisionShape& outline(const ModelRef& model, bool isMesh) {
        CollisionShape& shape = m_outlines[{model.get(), isMesh}];
        if (shape.empty()) {
            shape = orThrow(isMesh ? CollisionShape::mesh(rigidTriangles(*model))
                                   : CollisionShape::hull(posedPositions(*model)));
        }
        if (shape.empty()) {
            throw ScriptError("all of {} bends, so it has no triangles for a body; use 'box' or 'hull'", model->name);
        }
        return shape;
    }

    BodySettings bodyThatFits(const ModelRef& model, Vec3 scale, const ScriptValue& options) {
        BodySettings body = readBody(options);
        const std::string& fit = options["body"].text();
        if (fit == "box" || fit == "sphere") {
            const Vec3 size = glm::max(model->bounds.size() * scale, kThinnest);
            body.shape = orThrow(fit == "box" ? CollisionShape::box(size)
                                              : CollisionShape::sphere(std::max({size.x, size.y, size.z}) / 2));
            body.transform.position = model->bounds.center() * scale;
            return body;
        }
        body.shape = outline(model, fit == "mesh");
        body.transform.scale = scale;
        if (fit == "mesh" && body.motion == Motion::Dynamic && !options["static"].given()) {
            body.motion = Motion::Static;
        }
        return body;
    }

    ThingId spawn(const ModelRef& model, const ScriptValue& options) {
        ThingSettings settings = readThing(options, ThingKind::Model, m_host, m_things);
        if (options["yaw"].given() && options["rotation"].given()) {
            throw ScriptError("give yaw or rotation, not both");
        }
        settings.transform.rotation = readRotation(options["yaw"], settings.transform.rotation);
        settings.transform.scale = readSize(options["scale"], Vec3(1), "scale");
        settings.look = {.shape = LookShape::Model,
                         .color = readColor(options["tint"], Vec3(1)),
                         .model = model,
                         .visible = options["visible"].flag(true)};
        if (options["body"].given()) {
            settings.body = bodyThatFits(model, settings.transform.scale, options);
        } else if (const std::string_view field = bodyFieldIn(options); !field.empty()) {
            throw ScriptError("{} is for a model with a body; add body = 'box'", field);
        }
        return noteMade(m_host, m_things, orThrow(m_things.add(std::move(settings))));
    }

    void move(ThingId id, ScriptArguments in) {
        const Transform before = m_things.placement(id);
        const Vec3 position = in[0].vec(before.position);
        const Quat rotation = readRotation(in[1], before.rotation);
        if (in[2].given()) {
            orThrow(m_things.setScale(id, readSize(in[2], Vec3(1), "scale")));
        }
        const auto body = m_world.physics().body(m_things.body(id));
        const bool falls = body && body->motion == Motion::Dynamic;
        orThrow(falls ? m_things.teleport(id, position, rotation) : m_things.move(id, position, rotation));
    }

    void attach(ThingId id, ScriptArguments in) {
        const ThingId parent = existing(m_things, in[0]);
        const Quat rotation = readRotation(in[2]);
        const auto middleOf = [&](ThingId thing) {
            return m_things.find(thing)->look.bounds().center() * m_things.placement(thing).scale;
        };
        orThrow(m_things.attach(id, parent, in[1].vec(middleOf(parent) - rotation * middleOf(id)), rotation));
    }

    ScriptHost& m_host;
    World& m_world;
    Things& m_things;
    AssetCatalog& m_catalog;
    OnRead m_onRead;
    Clips m_clips;
    std::map<std::string, ModelRef> m_models;
    std::map<std::pair<const Model*, bool>, CollisionShape> m_outlines; ///< Only ever looked up.
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> modelsModule(ScriptHost& host, World& world, AssetCatalog& catalog, OnRead onRead) {
    return std::make_unique<thing::ModelsModule>(host, world, catalog, std::move(onRead));
}

} // namespace kke::script
