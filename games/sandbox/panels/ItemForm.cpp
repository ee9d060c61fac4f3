#include "panels/Inspector.h"

#include <kke/ai/Species.h>

#include <algorithm>

namespace sandbox {
namespace {

using kke::SceneObject;

/// Carries what a row has changed in the first selected item over to the others.
template <class Kind>
class Spreader {
public:
    Spreader(Workspace& workspace, const Kind& first) : shown(first), m_workspace(workspace) {}

    void each(const std::function<void(Kind&)>& change) {
        for (const ItemId id : m_workspace.selection) {
            Item item = *m_workspace.document.find(id);
            if (auto* own = std::get_if<Kind>(&item)) {
                change(*own);
                m_workspace.report(m_workspace.document.set(id, std::move(item)));
            }
        }
    }

    template <class Member>
    void operator()(bool changed, Member Kind::* member) {
        if (changed) {
            each([&](Kind& item) { item.*member = shown.*member; });
        }
    }

    Kind shown;

private:
    Workspace& m_workspace;
};

void runPlacement(Form& form, Workspace& workspace, const Item& first) {
    const kke::Vec3 before = positionOf(first);
    kke::Vec3 position = before;
    float yaw = yawOf(first);
    const bool moved = form.numbers("Position", position, {});
    const bool turns = std::holds_alternative<SceneObject>(first) || std::holds_alternative<kke::SceneSpawn>(first);
    const bool turned = turns && form.number("Yaw", yaw, {.range = {-360, 360}, .step = 1, .unit = "°"});
    if (!moved && !turned) {
        return;
    }
    for (const ItemId id : workspace.selection) {
        Item item = *workspace.document.find(id);
        if (turned) {
            setYaw(item, yaw);
        } else {
            setPosition(item, position + (positionOf(item) - before));
        }
        workspace.report(workspace.document.set(id, std::move(item)));
    }
}

void runShape(Form& form, Spreader<SceneObject>& spread, kke::Vec3 modelSize) {
    SceneObject& object = spread.shown;
    const NumberLook factor{.range = {-10'000, 10'000}, .step = 0.01};
    if (float size = object.scale.x; form.number("Size", size, {.range = {0.01, 10'000}, .step = 0.01, .unit = " ×"})) {
        spread.each([&](SceneObject& each) { each.scale = each.scale / std::abs(each.scale.x) * size; });
    }
    spread(form.numbers("Scale", object.scale, factor), &SceneObject::scale);

    form.heading("ROW OR FIELD");
    if (glm::ivec2 count(object.grid.countX, object.grid.countZ);
        form.numbers("Count", count, {.range = {1, kke::kMaxGridCells}, .step = 1})) {
        spread.each([&](SceneObject& each) {
            each.grid.countX = count.x;
            each.grid.countZ = count.y;
            if (each.grid.step == Vec2(0)) {
                each.grid.step = glm::ceil(kke::onGround(modelSize * glm::abs(each.scale)) * 10.0f) / 10.0f;
            }
        });
    }
    if (form.numbers("Step", object.grid.step, {})) {
        spread.each([&](SceneObject& each) { each.grid.step = object.grid.step; });
    }
}

void runPhysics(Form& form, Spreader<SceneObject>& spread) {
    SceneObject& object = spread.shown;
    form.heading("PHYSICS");
    if (auto index = static_cast<std::size_t>(object.collision);
        form.choice("Collision", {"Mesh", "Box", "None"}, index)) {
        spread.each([&](SceneObject& each) { each.collision = static_cast<kke::Collision>(index); });
    }
    if (std::size_t index = object.breakable ? static_cast<std::size_t>(*object.breakable) + 1 : 0;
        form.choice("Breaks as", {"Nothing", "Wood", "Stone", "Glass", "Ceramic", "Metal"}, index)) {
        spread.each([&](SceneObject& each) {
            each.breakable = index > 0 ? std::optional(static_cast<kke::SceneBreakable>(index - 1)) : std::nullopt;
        });
    }
    if (object.breakable || object.fractureSeed != 0) {
        spread(form.number("Crack seed", object.fractureSeed, {.range = {0, UINT32_MAX}, .step = 1}),
               &SceneObject::fractureSeed);
    }
}

void runModel(Form& form, Spreader<SceneObject>& spread, const kke::Asset& asset, const kke::AssetCatalog& catalog) {
    SceneObject& object = spread.shown;
    const auto orNone = [](std::vector<std::string> names) {
        names.insert(names.begin(), "");
        return names;
    };
    form.heading("MODEL");
    spread(form.text("Asset", object.asset), &SceneObject::asset);
    if (asset.origin == kke::AssetOrigin::Missing) {
        form.note("No installed pack has it.", 1, kke::theme::kBad);
    } else if (asset.origin == kke::AssetOrigin::StandIn) {
        form.note("The kit stands in for it.");
    }
    spread(form.combo("Pack", object.pack, [&] { return orNone(catalog.packs()); }, {"Any"}), &SceneObject::pack);
    spread(form.combo("Texture", object.texture, [&] { return orNone(catalog.atlases(asset.pack)); },
                      {.blank = "Its own", .tip = "Another of its pack's atlases. The kit's models have none."}),
           &SceneObject::texture);
    spread(form.toggle("Place it by its pivot", object.pivot, "And not by the middle of its underside"),
           &SceneObject::pivot);
    spread(form.words("Tags", object.tags, {"For scripts, with commas"}), &SceneObject::tags);
}

void runLight(Form& form, Spreader<kke::SceneLight> spread) {
    spread(form.color("Colour", spread.shown.color), &kke::SceneLight::color);
    spread(form.number("Intensity", spread.shown.intensity, {.range = {0, 1000}}), &kke::SceneLight::intensity);
}

void runHerd(Form& form, Spreader<kke::SceneHerd> spread) {
    const auto species = [] {
        std::vector<std::string> ids;
        std::ranges::transform(kke::builtinSpecies(), std::back_inserter(ids), &kke::Species::id);
        return ids;
    };
    kke::SceneHerd& herd = spread.shown;
    spread(form.combo("Species", herd.species, species), &kke::SceneHerd::species);
    spread(form.number("Count", herd.count, {.range = {1, kke::kMaxInHerd}, .step = 1}), &kke::SceneHerd::count);
    spread(form.number("Radius", herd.radius, {.range = {0, 1000}, .unit = " m"}), &kke::SceneHerd::radius);
}

void runPlace(Form& form, Spreader<kke::ScenePlace> spread) {
    kke::ScenePlace& place = spread.shown;
    spread(form.combo("Kind", place.kind, [] { return std::vector<std::string>{"water", "food", "grain", "grass"}; }),
           &kke::ScenePlace::kind);
    spread(form.number("Radius", place.radius, {.range = {0.1, 1000}, .unit = " m"}), &kke::ScenePlace::radius);
    form.note("Animals come here to drink or eat. It is not seen in a game.", 2);
}

} // namespace

void runItemForm(Form& form, Workspace& workspace, const kke::AssetCatalog& catalog) {
    const ItemRef first = workspace.document.find(*workspace.selection.begin());
    const auto* object = std::get_if<SceneObject>(first.get());
    if (const std::size_t others = workspace.selection.size() - 1; others > 0) {
        form.note(kke::formatText("{} and {} more", labelOf(*first), others), 1, kke::theme::kAccent);
    } else if (object != nullptr) {
        Spreader spread(workspace, *object);
        const TextLook look{.blank = readableName(object->asset), .tip = "What scripts find it by"};
        spread(form.text("Name", spread.shown.name, look), &SceneObject::name);
    }
    runPlacement(form, workspace, *first);
    if (object != nullptr) {
        Spreader spread(workspace, *object);
        const kke::Asset asset = workspace.stage.assetOf(*object);
        runShape(form, spread, asset.model->bounds.size());
        runPhysics(form, spread);
        runModel(form, spread, asset, catalog);
    } else if (const auto* light = std::get_if<kke::SceneLight>(first.get())) {
        runLight(form, {workspace, *light});
    } else if (const auto* herd = std::get_if<kke::SceneHerd>(first.get())) {
        runHerd(form, {workspace, *herd});
    } else if (const auto* place = std::get_if<kke::ScenePlace>(first.get())) {
        runPlace(form, {workspace, *place});
    } else {
        form.note("The player starts here.");
    }
}

} // namespace sandbox
