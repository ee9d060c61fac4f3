#include "support/Support.h"

#include <kke/lua/ScriptVM.h>

namespace kke {
namespace {

using test::errorOf;
using testing::HasSubstr;

ScriptFunction spawnCrate() {
    return {.name = "crates.spawn",
            .about = "Drops a crate.",
            .parameters = {{"options",
                            "table",
                            "",
                            {{"at", "Vec", "m"},
                             {"count", "integer?", "", {}, 1, 9},
                             {"kind", "'wood'|'stone'?"},
                             {"path", "Vec2[]?"}}}},
            .returns = "number",
            .run = [](ScriptArguments in) { return in[0]["at"].vec().y * in[0]["count"].number(1); }};
}

class Binding : public testing::Test {
protected:
    Binding() {
        vm.define(spawnCrate());
        vm.define({.name = "echo", .parameters = {{"value", "any"}}, .run = [](ScriptArguments in) { return in[0]; }});
        vm.define({.name = "apply",
                   .parameters = {{"body", "function"}, {"...", "number"}},
                   .run = [this](ScriptArguments in) {
                       [[maybe_unused]] const auto held = token;
                       return in[0](in.subspan(1));
                   }});
        vm.define(
            {.name = "counter", .run = [this](ScriptArguments) { return ScriptObject{"Counter", token, 100'000}; }});
        vm.define({.name = "Counter:bump", .run = [](ScriptArguments in) { return ++in[0].object<int>("Counter"); }});
    }
    std::string error(std::string_view source) { return errorOf(vm.run(source, "a.lua")); }

    std::shared_ptr<int> token = std::make_shared<int>(0);
    Log log{{.print = false}};
    ScriptVM vm{{.memoryBytes = 2 << 20, .instructions = 300'000}, log};
};

TEST_F(Binding, TakesAVecOrAList) {
    EXPECT_EQ(error("assert(crates.spawn{at = Vec(0, 2, 0), count = 3} == 6 and crates.spawn{at = {0, 5, 0}} == 5)"),
              "");
}

TEST_F(Binding, WrongArgumentsAreExplained) {
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "options is missing; it must be a table"},
             {"{}", "options.at is missing; it must be a Vec"},
             {"{at = 'here'}", "options.at must be a Vec, not the string 'here'"},
             {"{at = Vec(1/0)}", "options.at: expected a finite Vec, not Vec(inf, 0, 0)"},
             {"{at = Vec(), cuont = 1}", "options has no field 'cuont'; did you mean 'count'?"},
             {"{at = Vec(), count = 1.5}", "options.count: expected a whole number, not 1.5"},
             {"{at = Vec(), count = 10}", "options.count must be 1 to 9, not 10"},
             {"{at = Vec(), kind = 'ston'}",
              "options.kind must be 'wood' or 'stone', not the string 'ston'; did you mean 'stone'?"},
             {"{at = Vec(), path = {{1, 2}, 3}}", "options.path[2] must be a list of two numbers, not 3"},
             {"{1, 2, 3}", "options takes named fields only, such as at = ..."},
             {"{at = Vec()}, 2", "it takes at most 1 argument, not 2"},
         }) {
        EXPECT_EQ(error("\ncrates.spawn(" + arguments + ")"), "a.lua:2: crates.spawn: " + message);
    }
    EXPECT_EQ(error("apply(print, 1, 'two')"), "a.lua:1: apply: argument 3 must be a number, not the string 'two'");
    EXPECT_EQ(error("crates.spawn = nil"), "a.lua:1: crates is read-only");
}

TEST_F(Binding, ValuesSurviveTheRoundTrip) {
    EXPECT_EQ(error(R"(local t = echo{1, 2.5, {true}, name = 'a\0b', at = Vec(1, 2, 3), f = function(x) return -x end}
        assert(math.type(t[1]) == 'integer' and t[2] == 2.5 and t[3][1] and #t.name == 3 and t.at.z == 3)
        assert(t.f(2) == -2 and echo() == nil))"),
              "");
}

TEST_F(Binding, GivesSeveralResultsAndHandsReferencesBack) {
    vm.define({.name = "swap", .parameters = {{"a", "reference"}, {"b", "any"}}, .run = [](ScriptArguments in) {
                   return ScriptValue::several({in[1], {}, in[0]});
               }});
    EXPECT_EQ(error(R"(local t, u = {}, {1} t.me = t
        local copy, nothing, same = swap(t, u)
        assert(same == t and nothing == nil and copy ~= u and copy[1] == 1 and swap(nil, print) == print))"),
              "");
}

TEST_F(Binding, ASlowFunctionCountsForMore) {
    int calls = 0;
    vm.define({.name = "slow", .run = [&](ScriptArguments) { return ++calls; }, .cost = 100'000});
    EXPECT_THAT(error("while true do slow() end"), HasSubstr("instructions"));
    EXPECT_EQ(calls, 2);
}

TEST_F(Binding, TablesWithNoEndAreRefused) {
    EXPECT_THAT(error("local t = {} t.me = t echo(t)"), HasSubstr("a.lua:1: echo: a table holds itself"));
    EXPECT_THAT(error("local t = {} for i = 1, 30 do t = {t, t} end echo(t)"), HasSubstr("1000000"));
    EXPECT_THAT(error("local t, s = {}, ('x'):rep(1e5) for i = 1, 9999 do t[i] = s end echo(t)"), HasSubstr("16 MB"));
    EXPECT_THAT(error("local t = {} t.me = t return t"), HasSubstr("a.lua: in what it returns"));
}

TEST_F(Binding, ErrorsUnwindCppFrames) {
    EXPECT_EQ(error("apply(function()\n error('deep') end)"), "a.lua:2: deep");
    EXPECT_THAT(error("while true do pcall(apply, function() while true do end end) end"), HasSubstr("instructions"));
    EXPECT_THAT(error("local function f() apply(f) end f()"), HasSubstr("overflow"));
    EXPECT_EQ(token.use_count(), 1);
}

TEST_F(Binding, CallbacksWorkInsideCoroutines) {
    EXPECT_EQ(error("assert(coroutine.wrap(function() return apply(math.max, 1, 7) end)() == 7)"), "");
}

TEST_F(Binding, ObjectsHaveMethodsAndCountAsMemory) {
    EXPECT_EQ(error("for i = 1, 100 do assert(counter():bump() == i) end"), "");
    EXPECT_EQ(error("counter():bmup()"), "a.lua:1: Counter has no 'bmup'; did you mean 'bump'?");
    EXPECT_EQ(error("counter().bump()"), "a.lua:1: Counter:bump: call it on a Counter with a colon, not a dot");
    EXPECT_THAT(error("local t = {} for i = 1, 100 do t[i] = counter() end"), HasSubstr("memory limit"));
    EXPECT_EQ(token.use_count(), 1);
}

TEST_F(Binding, AKeptFunctionGetsAFreshBudgetAndMayOutliveItsVM) {
    const auto function = vm.run("return function(n) for i = 1, 200000 do end return n + 1 end", "a.lua");
    ASSERT_OK(function);
    for (int n = 0; n < 3; ++n) {
        const std::array<ScriptValue, 1> arguments{n};
        EXPECT_EQ(vm.call(*function, arguments).value().integer(), n + 1);
    }
    const auto orphan = ScriptVM({}, log).run("return print", "a.lua");
    EXPECT_THAT(errorOf(vm.call(*orphan)), HasSubstr("is gone"));
}

TEST(Reference, ComesFromTheDeclaration) {
    const std::array functions{spawnCrate()};
    EXPECT_THAT(languageServerDefinitions(functions), HasSubstr(R"(
---@class crates.spawn.options
---@field at VecOrList # m
---@field count? integer # (1 to 9)
---@field kind? 'wood'|'stone'
---@field path? Vec2[]

---Drops a crate.
---@param options crates.spawn.options
---@return number
function crates.spawn(options) end
)"));
    EXPECT_THAT(referenceMarkdown(functions), HasSubstr("| `options.count` | `integer?` | (1 to 9) |"));
}

TEST(Reference, DescribesResultsAndEvents) {
    const std::vector<ScriptParameter> hit{{"pos", "Vec", "m"}};
    const std::vector<ScriptFunction> functions{
        {.name = "cast", .returns = "table?, boolean", .resultFields = hit},
        {.name = "on", .parameters = {{"event", "string"}, {"call", "function"}}}};
    const std::vector<ScriptEvent> events{{"Hit", "A hit.", {{"hit", "table", "", hit}}}};
    for (const char* wanted : {"---@class cast.result\n---@field pos Vec # m\n", "---@return cast.result?, boolean\n",
                               "---@class Hit.hit\n", "---@overload fun(event: 'Hit', call: fun(hit: Hit.hit))\n"}) {
        EXPECT_THAT(languageServerDefinitions(functions, events), HasSubstr(wanted));
    }
    EXPECT_THAT(referenceMarkdown(functions, events), HasSubstr("| `hit.pos` | `Vec` | m |"));
}

} // namespace
} // namespace kke
