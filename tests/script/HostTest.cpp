#include "script/Scripted.h"
#include "support/Properties.h"

#include <kke/script/ScriptQuota.h>

namespace kke {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// The least that a module can be: things with ids, which belong to scripts.
class Crates final : public ScriptModule {
public:
    explicit Crates(ScriptHost& host) : m_host(host) {}

    std::vector<ScriptFunction> functions() override {
        return {{.name = "crates.add",
                 .returns = "integer",
                 .run =
                     [this](ScriptArguments) {
                         m_quota.take(m_host.current());
                         owners[++m_lastId] = m_host.current();
                         m_host.ifRunaway([this, id = m_lastId] { owners.erase(id); });
                         return m_lastId;
                     }},
                {.name = "crates.remove", .parameters = {{"id", "integer"}}, .run = [this](ScriptArguments in) {
                     if (owners.erase(in[0].integer()) == 0) {
                         throw ScriptError("there is no crate {}", in[0].integer());
                     }
                     return ScriptValue();
                 }}};
    }
    void obey(std::string_view command) override { heard.emplace_back(command); }
    void halt(ScriptId script) override { halted.push_back(script); }
    void forget(ScriptId script) override {
        std::erase_if(owners, [&](const auto& crate) { return crate.second == script; });
        m_quota.forget(script);
    }

    std::map<int, ScriptId> owners;
    std::vector<std::string> heard;
    std::vector<ScriptId> halted;

private:
    ScriptHost& m_host;
    ScriptQuota m_quota{3, "crates"};
    int m_lastId = 0;
};

class Host : public testing::Test {
protected:
    Host() {
        auto module = std::make_unique<Crates>(lua.host);
        crates = module.get();
        lua.add(std::move(module));
        lua.host.define({.name = "note", .parameters = {{"word", "string"}}, .run = [this](ScriptArguments in) {
                             notes += (notes.empty() ? "" : " ") + in[0].text();
                             return ScriptValue();
                         }});
        lua.tick(0);
    }

    std::string taken() { return std::exchange(notes, {}); }

    /// A script that notes its start, Init and Shutdown, and makes a crate.
    static std::string announcing(const std::string& name, const std::string& before = {}) {
        return formatText("{1}\nnote '{0}' crates.add() hook.Add('Init', 1, function() note '+{0}' end) "
                          "hook.Add('Shutdown', 1, function() note '-{0}' end) return {{name = '{0}'}}",
                          name, before);
    }

    /// Whether a bystander's hook runs in every tick, with room to work, while `source` runs as bad.lua.
    void expectHarmless(const std::string& source, const std::string& error) {
        SCOPED_TRACE(source);
        lua.run("n = 0 crates.add() hook.Add('Think', 1, function() local s = ('x'):rep(300000) n = n + 1 end)",
                "good.lua");
        lua.run("local function forever() while true do end end " + source, "bad.lua");
        lua.tick(40);
        EXPECT_EQ(lua.value("n", "good.lua").integer(), 40);
        ASSERT_THAT(lua.host.problems(), SizeIs(1)) << lua.errors();
        EXPECT_EQ(lua.host.problems()[0].file, "bad.lua");
        EXPECT_THAT(lua.errors(), HasSubstr(error));
        lua.unload("bad.lua");
        EXPECT_THAT(crates->owners, SizeIs(1));
    }

    std::string notes;
    test::Scripted lua{{.memoryBytes = 4 << 20, .instructions = 500'000}};
    Crates* crates = nullptr;
};

TEST_F(Host, RunsFilesInNameOrderAndThenInit) {
    lua.host.reload({{"b.lua", announcing("b")}, {"a.lua", announcing("a")}, {"lib/c.lua", announcing("c")}});
    EXPECT_EQ(taken(), "a b +a +b");
    lua.host.stop();
    EXPECT_EQ(taken(), "-b -a");
    EXPECT_THAT(crates->owners, IsEmpty());
}

TEST_F(Host, ScriptsShareOneTableAndNothingElse) {
    lua.run("mine = 1 shared.list = setmetatable({}, {__index = {kind = 'list'}})", "a.lua");
    EXPECT_EQ(lua.run("assert(mine == nil and shared.list.kind == 'list')"), "");
    for (const char* source : {"hook.Add = nil", "rawset(hook, 'Add', 1)", "table.insert(timer, 1)"}) {
        EXPECT_THAT(lua.error(source), HasSubstr("is read-only")) << source;
    }
    EXPECT_THAT(lua.error("setmetatable(kke, {})"), HasSubstr("protected"));
    EXPECT_EQ(lua.error("assert(select(2, pairs(hook)) == nil)"), "");
}

TEST_F(Host, AClientRunsNoServerScripts) {
    const ScriptSources sources{{"a.lua", "require 'sv_rules'"}, {"sv_rules.lua", "shared.rules = true"}};
    lua.host.reload(sources);
    EXPECT_TRUE(lua.value("shared.rules").flag());
    test::Scripted client({.server = false});
    client.tick(0);
    client.host.reload(sources);
    EXPECT_FALSE(client.value("shared.rules").given());
    EXPECT_EQ(client.errors(), "a.lua:1: require: sv_rules.lua runs only offline or on the host");
}

TEST_F(Host, ATickIsTimersThenThinkThenTick) {
    lua.run(R"(hook.Add('Tick', 1, function(dt, tick) note('tick' .. tick) assert(dt == 1 / 60) end)
               hook.Add('Think', 1, function(dt) note 'think' assert(dt == kke.dt()) end)
               timer.Simple(0, function() note 'timer' end))");
    lua.commands = {"dance"};
    lua.tick(2);
    EXPECT_EQ(taken(), "timer think tick1 think tick2");
    EXPECT_EQ(lua.value("kke.time()").exactNumber(), 2.0 / 60);
    EXPECT_THAT(crates->heard, ElementsAre("dance"));
    EXPECT_EQ(lua.errors(), "");
}

TEST_F(Host, HooksMayChangeWhileTheyRun) {
    lua.run(R"(hook.Add('Think', 'a', function()
                   note 'a' hook.Remove('Think', 'a') hook.Remove('Think', 'b')
                   hook.Add('Think', 'c', function() note 'C' end) hook.Add('Think', 'd', function() note 'd' end)
               end)
               hook.Add('Think', 'b', function() note 'b' end) hook.Add('Think', 'c', function() note 'c' end))");
    lua.tick(2);
    EXPECT_EQ(taken(), "a C C d");
}

TEST_F(Host, HooksKeepTheirOrderAcrossAReload) {
    for (const std::string name : {"b", "a", "c", "a"}) {
        lua.run(formatText("hook.Add('Think', 'same', function() note '{}' end)", name), name + ".lua");
    }
    lua.tick();
    EXPECT_EQ(taken(), "a b c");
}

TEST_F(Host, HookRunPassesValuesAsTheyAre) {
    lua.run("hook.Add('Hit', 1, function() error 'no' end) hook.Add('Hit', 2, function(...) return ... end)", "a.lua");
    lua.run("hook.Add('Hit', 1, function(t) t.seen = true crates.add() return 'late' end)", "b.lua");
    EXPECT_EQ(lua.error(R"(local t, co = setmetatable({[0] = 1}, {}), coroutine.create(print) t.me = t
        local a, b, c, d, e = hook.Run('Hit', t, nil, 2.0, math.maxinteger, co)
        assert(a == t and t.seen and b == nil and math.type(c) == 'float' and d == math.maxinteger and e == co))"),
              "");
    EXPECT_EQ(lua.errors(), "a.lua:1: no (called from test.lua:2)");
    lua.unload("b.lua");
    EXPECT_THAT(crates->owners, IsEmpty());
}

TEST_F(Host, AMistypedEventGetsAHint) {
    lua.run("for _, e in ipairs{'think', 'Thnik', 'Shutdwn', 'Kick', 'Hit', 'Goal'} do hook.Add(e, 1, print) end\n"
            "hook.Run('Kick')");
    EXPECT_THAT(lua.log.warnings(),
                ElementsAre("test.lua: hook.Add: the engine has no event 'think'; did you mean 'Think'?",
                            HasSubstr("'Thnik'; did you mean 'Think'"), HasSubstr("did you mean 'Shutdown'")));
}

TEST_F(Host, TimersRepeatReplaceAndStop) {
    lua.run(R"(timer.Create('a', 9, 1, function() note 'replaced' end)
               timer.Create('a', 0.1, 2, function() note('a' .. math.floor(kke.time() * 60 + 0.5)) end)
               timer.Create('b', 0.15, 0, function() note 'b' timer.Remove 'b' end))");
    EXPECT_TRUE(lua.value("timer.Exists 'a'").flag());
    EXPECT_FALSE(lua.value("timer.Exists 'a'", "other.lua").flag());
    lua.tick(600);
    EXPECT_EQ(taken(), "a6 b a12");
    EXPECT_FALSE(lua.value("timer.Exists 'a' or timer.Exists 'b'").flag());
    EXPECT_THAT(lua.error("timer.Simple(0/0, print)"), HasSubstr("timer.Simple: seconds: expected a finite number"));
}

TEST_F(Host, ARepeatingTimerDoesNotDrift) {
    EXPECT_TRUE(rc::check([&] {
        const int milliseconds = *rc::gen::inRange(17, 900);
        lua.run(formatText("n = 0 timer.Create(1, {} / 1000, 0, function() n = n + 1 end)", milliseconds));
        lua.tick(180);
        RC_ASSERT(lua.value("n").integer() == 3000 / milliseconds);
    }));
}

TEST_F(Host, AnErrorIsLoggedOnceAndLeavesWhenMended) {
    lua.run("hook.Add('Tick', 1, function(_, tick)\n note 'on' error('at ' .. tick) end)");
    lua.tick(3);
    EXPECT_EQ(taken(), "on on on");
    EXPECT_THAT(lua.log.errors(), ElementsAre("test.lua:2: at 1"));
    EXPECT_EQ(lua.errors(), "test.lua:2: at 1");
    EXPECT_EQ(lua.run(""), "");
}

TEST_F(Host, BadCallsAreNamedAndHarmNothing) {
    expectHarmless("crates.remove('one')", "bad.lua:1: crates.remove: id must be a whole number, not the string");
    expectHarmless("local c = crates.add() crates.remove(c) crates.remove(c)", "bad.lua:1: crates.remove: there is no");
    expectHarmless("for i = 1, 9 do crates.add() end", "crates.add: a script may have at most 3 crates");
    expectHarmless("io.open('notes.txt')", "bad.lua:1: attempt to index a nil value (global 'io')");
    expectHarmless("require '../notes'", "bad.lua:1: require: '../notes' is not a name inside the scripts' folder");
    expectHarmless("require 'god'", "there is no god.lua; the nearest is good.lua");
    expectHarmless("for i = 1, 1e9 do hook.Add('E' .. i, 1, print) end", "at most 2000 hooks");
    expectHarmless("hook.Add('Think', ('x'):rep(1000), print)", "at most 200 letters");
}

TEST_F(Host, RunawaysAreStoppedAndHarmNothing) {
    const std::string limit = "bad.lua:1: the script passed its limit of 500000 instructions";
    expectHarmless("forever()", limit);
    expectHarmless("hook.Add('Think', 1, function() note 'once' while true do pcall(forever) end end)", limit);
    EXPECT_EQ(taken(), "once");
    expectHarmless("timer.Create(1, 0, 0, function() print(setmetatable({}, {__tostring = forever})) end)", limit);
    expectHarmless("hook.Add('A', 1, function() hook.Run 'A' end) hook.Run 'A'", "does a hook for 'A' run its own");
    expectHarmless("local function f() timer.Simple(0, f) timer.Simple(0, f) end f()", "limit of 2000 timers");
    expectHarmless("for i = 1, 9 do timer.Create(i, 0, 0, function() for i = 1, 4e5 do end end) end", "in one tick");
    expectHarmless("local function f() return 1 + f() end f()", "bad.lua:1:");

    lua.run("hook.Add('A', 1, function() for i = 1, 9 do pcall(hook.Run, 'A') end end) hook.Run 'A'");
    EXPECT_THAT(lua.errors(), HasSubstr("test.lua is stopped"));
}

TEST_F(Host, TheScriptThatLoopsIsBlamedWhoeverRanTheEvent) {
    lua.run("hook.Add('Loop', 1, function() while true do end end)", "a.lua");
    lua.run("hook.Add('Fine', 1, function() for i = 1, 5000 do end end) hook.Run 'Loop' note 'on'", "b.lua");
    lua.run("while true do hook.Run 'Fine' end", "c.lua");
    EXPECT_EQ(taken(), "on");
    ASSERT_THAT(lua.host.problems(), SizeIs(2));
    EXPECT_EQ(lua.host.problems()[0].file, "a.lua");
    EXPECT_EQ(lua.host.problems()[1].file, "c.lua");
}

TEST_F(Host, TheHooksOfOneHookRunShareTheCallersLimit) {
    lua.run("for i = 1, 150 do hook.Add('A', i, function() note 'x' for j = 1, 3e5 do end end) end", "a.lua");
    EXPECT_THAT(lua.run("\nhook.Run 'A'\nshared.after = true"), HasSubstr("test.lua:2: the script passed its limit"));
    EXPECT_EQ(taken(), "x x");
    EXPECT_FALSE(lua.value("shared.after").given());
}

TEST_F(Host, AStoppedScriptLosesWhatItsLastCallMadeAndModulesAreToldOnce) {
    lua.run("crates.add()", "lib/m.lua");
    lua.run("hook.Add('More', 1, function() crates.add() end)", "a.lua");
    lua.run(R"(crates.add()
               timer.Simple(0, function() crates.add() require 'lib.m' hook.Run 'More' while true do end end))");
    lua.tick(3);
    EXPECT_THAT(crates->owners, ElementsAre(testing::Key(1), testing::Key(3))) << "a required file keeps its own";
    EXPECT_THAT(crates->halted, ElementsAre(crates->owners[1]));
}

TEST_F(Host, OnlyAQuotaErrorThatIsNotCaughtUndoesACall) {
    lua.run("for i = 1, 9 do pcall(crates.add) end error 'other'", "a.lua");
    EXPECT_THAT(crates->owners, SizeIs(3));
    lua.unload("a.lua");
    lua.run(R"(hook.Add('Think', 1, function() note 'think' end)
               timer.Simple(0, function()
                   timer.Simple(0, function() note 'timer' end) hook.Add('Tick', 1, function() note 'tick' end)
                   while true do crates.add() end
               end))");
    lua.tick(2);
    EXPECT_THAT(crates->owners, IsEmpty());
    EXPECT_EQ(taken(), "think think");
    EXPECT_THAT(crates->halted, IsEmpty());
}

TEST_F(Host, WholeNumbersAreWrittenOutInErrors) {
    EXPECT_THAT(lua.error("timer.Simple(-1e6, print)"), HasSubstr("must be at least 0, not -1000000"));
    EXPECT_THAT(
        referenceMarkdown(std::array{ScriptFunction{.name = "f", .parameters = {{"n", "number", "", {}, 0.5, 2e9}}}}),
        HasSubstr("(0.5 to 2000000000)"));
}

TEST_F(Host, AScriptThatEatsMemoryLosesIt) {
    const std::string grow = " hook.Add('Think', 1, function() t[#t + 1] = ('x'):rep(310000) end)";
    expectHarmless("crates.add() t = {}" + grow, "memory limit");
    expectHarmless("shared.t = {} local t = shared.t" + grow, "memory limit");
    expectHarmless("t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(9000) end) end", "memory limit");
    expectHarmless("\nlocal s = ('x'):rep(1e9)", "bad.lua:2: the script passed its memory limit");
    EXPECT_THAT(lua.log.warnings(), IsEmpty());
}

TEST_F(Host, MemoryThatOthersHoldForAGluttonIsFreedByRestartingThem) {
    lua.run("local list = {} shared.list = list hook.Add('Think', 1, function() size = #list end)", "a.lua");
    lua.run("while true do table.insert(shared.list, ('x'):rep(9000)) end", "bad.lua");
    lua.tick();
    EXPECT_EQ(lua.value("size + #('x'):rep(1500000)", "a.lua").integer(), 1'500'000);
    EXPECT_THAT(lua.host.problems(), SizeIs(1));
    EXPECT_THAT(lua.log.warnings(), ElementsAre(HasSubstr("start again")));
}

TEST_F(Host, AFloodOfPrintsIsCutShort) {
    EXPECT_EQ(lua.run("for i = 1, 400 do print(i, nil, {}) end"), "");
    EXPECT_THAT(lua.log.warnings(), IsEmpty());
    EXPECT_EQ(lua.run("for i = 1, 900 do kke.log(i) end"), "");
    EXPECT_THAT(lua.log.warnings(), ElementsAre(HasSubstr("test.lua prints too much")));
}

TEST_F(Host, AReloadRemovesWhatTheOldScriptMade) {
    lua.run(announcing("other"), "other.lua");
    lua.run(announcing("old", "timer.Simple(1, function() note 'late' end) shared.kept = 1 gone = 1"));
    taken();
    lua.commands = {reloadCommand("test.lua", announcing("new"))};
    lua.tick(90);
    EXPECT_EQ(taken(), "-old new +new");
    EXPECT_THAT(crates->owners, ElementsAre(testing::Key(1), testing::Key(3)));
    EXPECT_TRUE(lua.value("shared.kept == 1 and gone == nil").flag());
    lua.commands = {reloadCommand("test.lua", std::nullopt)};
    lua.tick();
    EXPECT_EQ(taken(), "-new");
    EXPECT_THAT(crates->owners, SizeIs(1));
}

TEST_F(Host, ASaveWithASyntaxErrorKeepsTheOldVersion) {
    lua.run(announcing("old", "hook.Add('Think', 1, function() note 'think' end)"));
    taken();
    EXPECT_THAT(lua.run("\nif then"), AllOf(HasSubstr("test.lua:2:"), HasSubstr("still runs")));
    lua.tick();
    EXPECT_EQ(taken(), "think");
    EXPECT_EQ(lua.run(announcing("new")), "");
    EXPECT_EQ(taken(), "-old new +new");
}

TEST_F(Host, AFileRunsOnceAndRestartsThoseThatRequiredIt) {
    lua.host.reload({{"a.lua", announcing("a", "assert(require('z') == require('z.lua'))")},
                     {"b.lua", announcing("b")},
                     {"z.lua", announcing("z", "require 'lib.m'")},
                     {"lib/m.lua", announcing("m")}});
    EXPECT_EQ(taken(), "m z a b +m +z +a +b");
    lua.run(announcing("M"), "lib/m.lua");
    EXPECT_EQ(taken(), "-a -z -m M z a +M +z +a");
    lua.run(announcing("A", "require 'z'"), "a.lua");
    EXPECT_EQ(taken(), "-a A +A");
    EXPECT_EQ(lua.run(announcing("Z"), "z.lua"), "");
    EXPECT_EQ(taken(), "-A -z Z A +Z +A -M");
    EXPECT_THAT(crates->owners, SizeIs(3));
}

TEST_F(Host, MendingAModuleMendsThoseThatNeededIt) {
    EXPECT_THAT(lua.run("note(require('lib.m').name)"), HasSubstr("test.lua:1: require: there is no lib/m.lua"));
    EXPECT_THAT(lua.run("\nreturn {", "lib/m.lua"), AllOf(HasSubstr("lib/m.lua:2:"), HasSubstr("has an error")));
    EXPECT_THAT(lua.run("require 'test'", "lib/m.lua"), HasSubstr("test.lua requires itself"));
    EXPECT_EQ(lua.run("return {name = 'mended'}", "lib/m.lua"), "");
    EXPECT_EQ(taken(), "mended");
}

TEST(HostHash, FollowsTheScriptsOwnValues) {
    const auto hashOf = [](const std::string& change) {
        test::Scripted lua;
        EXPECT_EQ(lua.run("local n, at = 0, Vec() t = {} hook.Add('Think', 1, function() t[{}] = n + at.x " + change +
                          " end)"),
                  "");
        lua.tick(20);
        return lua.hash();
    };
    std::set<std::uint64_t> hashes;
    for (const char* change : {"", "n = n + 1", "at.y = 1", "shared.x = 1", "math.random()", "store.add 'a'"}) {
        EXPECT_EQ(hashOf(change), hashOf(change)) << change;
        EXPECT_TRUE(hashes.insert(hashOf(change)).second) << change;
    }
}

TEST_F(Host, DescribesItsFunctionsAndEvents) {
    EXPECT_THAT(lua.host.reference(), AllOf(HasSubstr("## `crates.remove(id)`"), HasSubstr("Event `Tick(dt, tick)`")));
    EXPECT_THAT(
        lua.host.definitions(),
        HasSubstr("---@overload fun(event: 'Tick', id: string|number, callback: fun(dt: number, tick: integer))"));
    EXPECT_EQ(lua.run(lua.host.definitions()), "");
}

} // namespace
} // namespace kke
