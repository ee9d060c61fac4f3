#include "support/AppParts.h"
#include "support/Generated.h"

#include <kke/app/LuaGame.h>

namespace kke::test {
namespace {

TEST(LuaReference, ThePageAndTheEditorDefinitionsMatchTheDeclarations) {
    test::AppParts parts;
    auto game = LuaGame::create(parts.app);
    ASSERT_OK(game);

    const ScriptHost& host = game->scripting().host();
    expectGenerated("assets/lua/kke.lua", host.definitions());
    expectGenerated("docs/lua-reference.md",
                    "# Lua reference\n\nEvery function and event that a game's scripts have. [Lua](lua.md) explains "
                    "how scripts run, and the\n[cookbook](cookbook/README.md) shows them at work. This page is "
                    "generated from the declarations that check each call.\n\n" +
                        host.reference());
    for (const ScriptFunction& function : host.functions()) {
        EXPECT_FALSE(function.about.empty()) << function.name;
    }
}

} // namespace
} // namespace kke::test
