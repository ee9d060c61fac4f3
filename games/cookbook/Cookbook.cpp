#include "Cookbook.h"

#include "Bindings.h"
#include "PhysicsRecipes.h"
#include "Stander.h"
#include "Walker.h"

#include <kke/app/LuaGame.h>
#include <kke/script/ScriptQuota.h>

namespace cookbook {
namespace {

using kke::Result;

// --8<-- [start:game]
/// The starter game, with two mannequins to look at.
class Cookbook final : public kke::LuaGame {
public:
    Cookbook(kke::LuaGame base, const kke::Mannequin& mannequin)
        : LuaGame(std::move(base)), m_walker(mannequin, player().ground()), m_stander(mannequin, player().ground()) {}

    void animate(const kke::FrameTime& time) override {
        LuaGame::animate(time);
        m_walker.animate(time.seconds);
        m_stander.animate(time.seconds, camera().position);
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        LuaGame::draw(draws, views);
        m_walker.draw(draws);
        m_stander.draw(draws);
    }

private:
    Walker m_walker;
    Stander m_stander;
};
// --8<-- [end:game]

// --8<-- [start:function]
kke::ScriptValue dropForScript(kke::ScriptHost& host, kke::World& world, kke::Vec3 over) {
    // The calling script owns the crate, so a reload removes it. A loop that never ends must not fill the world.
    const kke::ThingOwner owner = host.current().value;
    if (world.things().count(owner, kke::ThingKind::Body) >= 500) {
        throw kke::ScriptQuotaError("the script has 500 bodies already; remove some first");
    }
    const auto ground = groundBelow(world.physics(), over);
    if (!ground) {
        throw kke::ScriptError("there is no ground below that point");
    }
    const auto crate = dropCrate(world, *ground + kke::kUp * 3.0f, owner);
    if (!crate) {
        throw kke::ScriptError("{}", crate.error().message);
    }
    host.ifRunaway([&world, id = *crate] { world.things().remove(id); });
    return crate->value;
}

void addCrates(kke::ScriptHost& host, kke::World& world) {
    host.define({.name = "crates.drop",
                 .about = "Drops a crate from 3 m above the ground.",
                 .parameters = {{"over", "Vec", "A point above the ground."}},
                 .returns = "integer",
                 .run = [&](kke::ScriptArguments in) { return dropForScript(host, world, in[0].vec()); },
                 .cost = 1000}); // A call counts as this many of the script's instructions.
}
// --8<-- [end:function]

} // namespace

Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const CookbookFlags& flags) {
    const auto view = kke::cameraModeFromName(flags.view);
    KKE_TRY(view);
    const auto mannequin = kke::loadBestMannequin(app.catalog);
    KKE_TRY(mannequin);
    kke::LuaGameSettings settings{.controls = {.zoom = true}, .character = {.model = mannequin->model}};
    settings.player.view = *view;

    // --8<-- [start:create]
    auto game = kke::LuaGame::create(app, settings);
    KKE_TRY(game);
    addCookbookBindings(app.input);
    addCrates(game->scripting().host(), game->world());
    KKE_TRY(game->start());
    // --8<-- [end:create]

    if (flags.mannequins == 0) {
        return std::make_unique<kke::LuaGame>(std::move(*game));
    }
    return std::make_unique<Cookbook>(std::move(*game), *mannequin);
}

} // namespace cookbook
