#include "support/Support.h"

#include <kke/lua/ScriptVM.h>

namespace kke {
namespace {

using test::errorOf;
using testing::AllOf;
using testing::HasSubstr;

class Sandbox : public testing::Test {
protected:
    std::string text(std::string_view source) {
        const auto value = vm.run(source, "test.lua");
        return value ? value->text() : value.error().message;
    }
    std::string error(std::string_view source) { return errorOf(vm.run(source, "test.lua")); }

    test::TempDirectory folder;
    Log log{{.print = false}};
    ScriptVM vm{{.memoryBytes = 2 << 20, .instructions = 300'000, .moduleFolders = {folder / "scripts"}}, log};
};

TEST_F(Sandbox, HasNoWayToFilesOrCode) {
    for (const char* name : {"io", "os", "debug", "package", "load", "loadfile", "dofile", "string.dump"}) {
        EXPECT_EQ(text(formatText("return type({})", name)), "nil") << name;
    }
    EXPECT_THAT(error("\x1bLua"), HasSubstr("test.lua: attempt to load a binary chunk"));
}

TEST_F(Sandbox, ErrorsNameFileAndLine) {
    EXPECT_THAT(error("\nlocal = 1"), HasSubstr("test.lua:2:"));
    EXPECT_THAT(error("\n\nlocal x = nil + 1"), HasSubstr("test.lua:3: attempt to perform arithmetic"));
    EXPECT_EQ(error("\nerror('plain', 0)"), "test.lua:2: plain");
    EXPECT_EQ(error("error({})"), "test.lua:1: error raised with a table value");
    EXPECT_EQ(error("for _ in pairs(nil) do end"), "test.lua:1: pairs needs a table, not nil");
    EXPECT_THAT(error("local function f() return 1 + f() end f()"), HasSubstr("test.lua"));
}

TEST_F(Sandbox, ScriptsHaveTheirOwnGlobalsAndCannotChangeLibraries) {
    EXPECT_EQ(text("x = 1; _G.y = 2; return x .. y"), "12");
    EXPECT_EQ(text("return type(x) .. type(y)"), "nilnil");
    EXPECT_EQ(error("math.pi = 3"), "test.lua:1: math is read-only");
}

TEST_F(Sandbox, StrictGlobalsNameTheNearest) {
    ScriptVM strict({.strictGlobals = true}, log);
    EXPECT_EQ(errorOf(strict.run("return ipars", "a.lua")),
              "a.lua:1: the script has no 'ipars'; did you mean 'ipairs'?");
}

TEST_F(Sandbox, NothingSwallowsTheInstructionLimit) {
    for (const char* source : {
             "forever()",
             "while true do pcall(forever) end",
             "while true do xpcall(forever, forever) end",
             "while true do coroutine.resume(coroutine.create(forever)) end",
             "while true do pcall(coroutine.wrap(forever)) end",
             "local x <close> = setmetatable({}, {__close = forever}) forever()",
             "coroutine.wrap(function() local x <close> = setmetatable({}, {__close = forever}) forever() end)()",
             "table.sort({1, 2}, forever)",
             "pcall(forever) return 1",
         }) {
        EXPECT_THAT(error(std::string("local function forever() while true do end end ") + source),
                    HasSubstr("test.lua:1: the script passed its limit of 300000 instructions"))
            << source;
        EXPECT_EQ(text("return 'alive'"), "alive");
    }
    EXPECT_THAT(error("setmetatable({}, {__gc = print})"), HasSubstr("test.lua:1: __gc is not available"));
}

TEST_F(Sandbox, WorkInsideOneLibraryCallCounts) {
    for (const char* source : {
             "('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
             "('a'):rep(9999):match('(.-)(.-)(.-)(.-)%4b')",
             "('a'):rep(9999):gsub('[%a_]*%w+.*b', '')",
             "('a'):rep(9999):gmatch('()a*a*a*%f[b]')()",
             "('('):rep(500000):find('%b()')",
             "('a'):rep(500000):find(('a'):rep(200000) .. 'b', 1, true)",
             "('a'):rep(200000):gsub('(b?)', ('%1'):rep(200000))",
             "table.move({}, 1, 1 << 60, 2)",
             "table.insert(endless, 1, 0)",
             "table.remove(endless, 1)",
             "table.concat(endless)",
             "table.sort(endless)",
             "(function() for i = 1, 1000 do table.unpack({}, 1, 9000) end end)()",
             "(function(s) for i = 1, 9000 do local t = s .. i end end)(('x'):rep(400000))",
             "coroutine.wrap(function(s) for i = 1, 9000 do local t = s .. i end end)(('x'):rep(400000))",
             "(function(s) for i = 1, 9000 do utf8.len(s) tonumber(s) end end)(('1'):rep(400000))",
         }) {
        EXPECT_THAT(error("local endless = setmetatable({}, {__len = function() return 1 << 60 end, __index = rawlen}) "
                          "local _ = " +
                          std::string(source)),
                    HasSubstr("test.lua:1: the script passed its limit of 300000 instructions"))
            << source;
    }
    EXPECT_EQ(text("return (''):rep(1 << 60) .. 'done'"), "done");
}

TEST_F(Sandbox, TheClockEndsWhatCannotBeCounted) {
    ScriptVM timed({.instructions = std::int64_t{1} << 50, .seconds = 0.01}, log);
    EXPECT_THAT(errorOf(timed.run("local a, b = ('x'):rep(1e5), ('x'):rep(1e5) while a == b do end", "a.lua")),
                HasSubstr("a.lua:1: the script's instructions took more than 0.01 s"));
}

TEST_F(Sandbox, MeteredFunctionsStillDoTheirJobs) {
    EXPECT_EQ(text(R"(local t = {'b', 'x', 'd'}
        table.insert(t, 1, 'a') table.insert(t, 4, 'c') table.insert(t, 6, 'e') table.insert(t, 'f')
        assert(table.remove(t, 3) == 'x' and table.remove(t) == 'f' and table.remove({}) == nil)
        assert(not pcall(table.insert, t, 7, 0) and not pcall(table.remove, t, 7) and not pcall(table.insert, t, 0, 0))
        return table.concat(t) .. table.concat(t, '-', 2, 3) .. ('k = 1'):gsub('(%w+) = (%w+)', '%2%1'))"),
              "abcdeb-c1k");
    EXPECT_EQ(error("local n = 0 for w in ('some words '):rep(2000):gmatch('%a+') do n = n + 1 end assert(n == 4000)"),
              "");
    EXPECT_EQ(error("('a'):find('[a')"), "test.lua:1: malformed pattern (missing ']')");
    EXPECT_THAT(error("string.rep()"), HasSubstr("test.lua:1: bad argument #1 to 'rep'"));
}

TEST_F(Sandbox, AnyPatternEndsInAnAnswerOrAnError) {
    EXPECT_EQ(error(R"(local pieces = {'a', 'b', '.', '%', '%a', '%b', '%f', '%1', '[', ']', '^', '$', '(', ')', '()',
                                       '*', '+', '-', '?', '\0'}
        local function some(from, most)
            local s = '' for i = 1, math.random(0, most) do s = s .. from[math.random(#from)] end return s
        end
        local found = 0
        for i = 1, 600 do
            local text, pattern, from = some({'a', 'b', '(', ')'}, 6), some(pieces, 5), math.random(-8, 8)
            local fine, first, last = pcall(string.find, text, pattern, from)
            if fine and first then found = found + 1 assert(first <= last + 1 and last <= #text) end
            pcall(string.gsub, text, pattern, '')
        end
        assert(found > 30))"),
              "");
}

TEST_F(Sandbox, FormatShowsNoAddresses) {
    EXPECT_EQ(error("local t = {} assert(('%d%% %-3s %s'):format(1, t, print) == '1% ' .. tostring(t) .. ' ' .. "
                    "tostring(print))"),
              "");
    EXPECT_THAT(text("return ('%s'):format({})"), testing::MatchesRegex("table: [0-9]{1,4}"));
    EXPECT_THAT(error("string.format('%%%5p', {})"), HasSubstr("%p is not available"));
}

TEST_F(Sandbox, NothingSwallowsTheMemoryLimit) {
    EXPECT_THAT(error("local t = {}\nwhile true do t[#t + 1] = ('x'):rep(5000) end"),
                HasSubstr("test.lua:2: the script passed its memory limit"));
    for (const char* source : {"local s = ('x'):rep(1e9)", "pcall(string.rep, 'x', 1e9) return 1",
                               "local s = 'x' while true do pcall(function() s = s .. s end) end"}) {
        EXPECT_THAT(error(source), AllOf(HasSubstr("test.lua"), HasSubstr("memory limit of 2048 KB"))) << source;
        EXPECT_LT(vm.memoryUsed(), 200'000u);
    }
}

TEST_F(Sandbox, GarbageDoesNotCountAgainstTheLimit) {
    EXPECT_EQ(text("for i = 1, 500 do local s = ('x'):rep(100000) end return 'done'"), "done");
}

TEST_F(Sandbox, OrdinaryErrorsCanBeCaughtAndCoroutinesYieldThroughPcall) {
    EXPECT_EQ(text("return select(2, pcall(error, 'caught'))"), "caught");
    EXPECT_EQ(text("return select(2, xpcall(error, string.upper, 'caught'))"), "CAUGHT");
    EXPECT_EQ(text("local f = coroutine.wrap(function() pcall(coroutine.yield, 'a') return 'b' end) return f() .. f()"),
              "ab");
}

TEST_F(Sandbox, KeysComeInOneOrder) {
    const std::string table = R"(
        local first, second, third, co = {}, {}, function() end, coroutine.create(print)
        local t = {pear = 'p', apple = 'a', [10] = 'T', [2] = '2', [-1.5] = '-', [true] = 'y', [second] = 'S',
                   [first] = 'F', [third] = 'U', [Vec()] = 'V', [co] = 'C'}
        local out = '' )";
    EXPECT_EQ(text(table + "for _, v in pairs(t) do out = out .. v end return out"), "y-2TapFSUVC");
    EXPECT_EQ(text(table + "for _, v in next, t do out = out .. v end return out"), "y-2TapFSUVC");
    EXPECT_EQ(text(table + "for _, v in pairs(t) do t.pear = nil out = out .. v end return out"), "y-2TaFSUVC");
}

TEST_F(Sandbox, RandomNumbersAndNamesRepeat) {
    const auto sample = [&](std::uint64_t seed) {
        ScriptVM fresh({.seed = seed}, log);
        return fresh.run("return math.random() .. math.random(1000) .. tostring({})", "a.lua")->text();
    };
    EXPECT_EQ(sample(1), sample(1));
    EXPECT_NE(sample(1), sample(2));
    EXPECT_EQ(text(R"(local seen = {}
        for i = 1, 200 do seen[math.random(-1, 2)] = true end
        local out = '' for k in pairs(seen) do out = out .. k end return out)"),
              "-1012");
}

TEST_F(Sandbox, SortIsStableAtEveryLength) {
    EXPECT_EQ(error(R"(for count = 0, 40 do
        local list = {}
        for i = 1, count do list[i] = {key = math.random(5), order = i} end
        table.sort(list, function(a, b) return a.key < b.key end)
        assert(#list == count)
        for i = 2, count do
            local a, b = list[i - 1], list[i]
            assert(a.key < b.key or (a.key == b.key and a.order < b.order))
        end
    end)"),
              "");
    EXPECT_EQ(error("table.sort({1, 'a'})"), "test.lua:1: table.sort cannot compare string with number");
}

TEST_F(Sandbox, VecDoesArithmetic) {
    EXPECT_EQ(text("return tostring(-(Vec(1, 2, 3) + Vec(1) * 2 - 2 * Vec(0, 0, 1)) / 2)"), "Vec(-1.5, -1.0, -0.5)");
    EXPECT_EQ(error(R"(local v = Vec(3, 4) v.z = 12
        assert(v:length() == 13 and v:dot(Vec(1, 1, 0)) == 7 and Vec(1):cross(Vec(0, 1)) == Vec(0, 0, 1))
        assert(Vec(0, 5):normalized().y == 1 and Vec():normalized() == Vec()))"),
              "");
    EXPECT_EQ(error("Vec():lenght()"), "test.lua:1: Vec has no 'lenght'; did you mean 'length'?");
    EXPECT_THAT(error("return Vec() + 1"), AllOf(HasSubstr("test.lua:1:"), HasSubstr("Vec expected, got number")));
}

TEST_F(Sandbox, RequireLoadsOnceFromItsFoldersOnly) {
    folder.write("scripts/shared/count.lua", "return {n = 0}");
    folder.write("scripts/loop.lua", "require 'loop'");
    folder.write("scripts/broken.lua", "\nerror('no')");
    folder.write("outside.lua", "return 1");
    EXPECT_EQ(text("require('shared.count').n = 4 return tostring(require('shared.count').n)"), "4");
    EXPECT_THAT(error("require '../outside'"), HasSubstr("test.lua:1: cannot require '../outside'"));
    EXPECT_THAT(error("require 'absent'"), HasSubstr("scripts/absent.lua"));
    EXPECT_THAT(error("require 'loop'"), HasSubstr("'loop' requires itself"));
    for (int attempt = 0; attempt < 2; ++attempt) {
        EXPECT_THAT(error("require 'broken'"), HasSubstr("broken.lua:2: no (called from test.lua:1)"));
    }
}

} // namespace
} // namespace kke
