#include "script/Scripted.h"
#include "support/Properties.h"

#include <kke/script/detail/ScriptStore.h>
#include <kke/script/detail/ScriptWatcher.h>

namespace kke {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Watcher : public testing::Test {
protected:
    Watcher() {
        folder.write("a.lua", "old = 1\n");
        watcher.emplace(folder.path(), readScripts(folder.path()).value());
    }

    std::vector<std::string> after(int frames) {
        std::vector<std::string> commands;
        for (int frame = 0; frame < frames; ++frame) {
            std::ranges::move(watcher->poll(1.0f / 60), std::back_inserter(commands));
        }
        return commands;
    }

    test::TempDirectory folder;
    std::optional<ScriptWatcher> watcher;
};

TEST_F(Watcher, SeesSavedNewAndDeletedFilesWithinHalfASecond) {
    EXPECT_THAT(after(31), IsEmpty());
    folder.write("a.lua", "new = 1\n");
    folder.write("lib/b.lua", "return 2");
    EXPECT_THAT(after(30), ElementsAre(reloadCommand("a.lua", "new = 1\n"), reloadCommand("lib/b.lua", "return 2")));
    std::filesystem::remove_all(folder / "lib");
    EXPECT_THAT(after(30), ElementsAre(reloadCommand("lib/b.lua", std::nullopt)));
    EXPECT_THAT(after(60), IsEmpty());
}

TEST_F(Watcher, WaitsForAnEditorToFinish) {
    std::filesystem::rename(folder / "a.lua", folder / "a.lua~");
    EXPECT_THAT(after(12), IsEmpty());
    folder.write("a.lua", "");
    EXPECT_THAT(after(12), IsEmpty());
    folder.write("a.lua", "new =");
    EXPECT_THAT(after(6), IsEmpty());
    folder.write("a.lua", "new = 1");
    EXPECT_THAT(after(30), ElementsAre(reloadCommand("a.lua", "new = 1")));
}

TEST_F(Watcher, IgnoresWhatEditorsLeaveAndHowTheyEncode) {
    for (const char* name : {"._a.lua", ".a.lua.swp", "#a.lua#", "~$a.lua", ".history/a.lua", "dir.lua/notes.txt"}) {
        folder.write(name, "junk");
    }
    std::filesystem::create_symlink("nobody", folder / ".#a.lua");
    std::filesystem::create_symlink("nothing", folder / "dangling.lua");
    for (const std::string& bytes : {"\xef\xbb\xbfold = 1\r\n"s, "\xff\xfeo\0l\0d\0 \0=\0 \0\x31\0\r\0\n\0"s}) {
        folder.write("a.lua", bytes);
        EXPECT_THAT(after(30), IsEmpty());
        EXPECT_EQ(readScripts(folder.path()).value(), (ScriptSources{{"a.lua", "old = 1\n"}}));
    }
    EXPECT_THAT(test::errorOf(readScripts(folder / "absent")), HasSubstr("absent: cannot read the scripts"));
}

Result<> restore(ScriptStore& store, const std::string& text) {
    Log log({.print = false});
    return DataFile::parse(text, "store.json").and_then([&](const DataFile& file) { return store.restore(file, log); });
}

std::string textOf(const ScriptStore& store) {
    return DataFile{.root = store.document()}.text();
}

TEST(Store, KeepsValuesForTheNextRun) {
    test::Scripted first;
    EXPECT_EQ(first.run(R"(local run = {10, nil, 30, at = Vec(1, 2.5, 3), best = {time = 0.1, ['$vec'] = 'é\0\255'}}
        store.save('level.1', run) run.at = nil
        store.save('level.2', false) store.save('gone', 1) store.remove 'gone'
        assert(store.add 'coins' == 1 and store.add('coins', 4) == 5))"),
              "");
    test::Scripted second;
    ASSERT_OK(restore(second.host.store(), textOf(first.host.store())));
    EXPECT_EQ(second.run(R"(local run, default = store.load 'level.1', {}
        assert(run[3] == 30 and run.at == Vec(1, 2.5, 3) and run.best.time == 0.1 and run.best['$vec'] == 'é\0\255')
        assert(store.load('level.2', true) == false and store.load('gone', default) == default)
        assert(table.concat(store.keys 'level', ' ') == 'level.1 level.2' and #store.keys() == 3))"),
              "");
}

TEST(Store, KeepsTheLargestWholeNumbersThatItTakes) {
    test::Scripted first;
    ASSERT_EQ(first.run("store.save('n', {(1 << 53) - 1, -(1 << 53), 1e300})"), "");
    test::Scripted second;
    ASSERT_OK(restore(second.host.store(), textOf(first.host.store())));
    EXPECT_EQ(
        second.run("local n = store.load 'n' assert(n[1] == (1 << 53) - 1 and n[2] == -(1 << 53) and n[3] == 1e300)"),
        "");
}

TEST(Store, RefusesWhatItCannotKeep) {
    test::Scripted lua;
    EXPECT_EQ(lua.error("store.save('a', ('x'):rep(1 << 20))"), "");
    const std::uint64_t revision = lua.host.store().revision();
    for (const auto& [source, message] : std::vector<std::pair<std::string, std::string>>{
             {"store.save('a', {f = print})", "store.save: 'a': a function cannot be saved"},
             {"store.save('a', {1/0})", "store.save: 'a': inf cannot be saved"},
             {"store.save('a', ('x'):rep(1 + (1 << 20)))", "at most 1 MB"},
             {"store.save('a', (1 << 62) + 1)", "store.save: 4611686018427387905 cannot be kept exactly"},
             {"store.save('a', {best = {math.mininteger}})", "-9223372036854775808 cannot be kept exactly"},
             {"store.save('', 1)", "a name must have 1 to 200 letters"},
             {"store.add 'a'", "store.add: 'a' holds the string"},
         }) {
        EXPECT_THAT(lua.error(source), HasSubstr(message));
    }
    EXPECT_EQ(lua.error("store.save('a', store.load 'a')"), "");
    EXPECT_EQ(lua.host.store().revision(), revision);
    EXPECT_THAT(lua.error("for i = 1, 9 do store.save('a' .. i, store.load 'a') end"), HasSubstr("at most 8 MB"));
}

TEST(Store, AWrongFileIsNamedAndChangesNothing) {
    ScriptStore store;
    ASSERT_OK(store.set("kept", 1));
    const std::string start = R"({"format": "kke.store", "version": )";
    for (const std::string& text :
         {"[]"s, R"({"best": 3})"s, start + R"(2, "values": {}})", start + R"(1, "values": [1]})",
          start + R"(1, "values": {"a": {"$vec": [1]}}})", start + R"(1, "values": {"a": {"$bytes": "f"}}})",
          start + R"(1, "values": {"a": {"$fields": [[1]]}}})", start + R"(1, "values": {"": 1}})"}) {
        EXPECT_THAT(test::errorOf(restore(store, text)), HasSubstr("store.json")) << text;
        EXPECT_THAT(store.names(), ElementsAre("kept"));
    }
}

ScriptValue anyValue(int depth) {
    switch (*rc::gen::inRange(0, depth < 3 ? 6 : 4)) {
    case 0:
        return *rc::gen::arbitrary<bool>();
    case 1:
        return *rc::gen::arbitrary<double>();
    case 2:
        return *rc::gen::arbitrary<std::string>();
    case 3:
        return Vec3(*rc::gen::arbitrary<float>(), 0.1f, -2);
    default:
        break;
    }
    std::vector<ScriptValue> items(*rc::gen::inRange(0, 3));
    std::ranges::generate(items, [&] { return anyValue(depth + 1); });
    std::vector<ScriptValue::Field> fields;
    for (int count = *rc::gen::inRange(0, 3); count > 0; --count) {
        std::string name = *rc::gen::arbitrary<std::string>() + std::to_string(count);
        fields.emplace_back(std::move(name), anyValue(depth + 1));
    }
    return ScriptValue::table(std::move(items), std::move(fields));
}

TEST(Store, AnyValueComesBackFromItsFile) {
    EXPECT_TRUE(rc::check([] {
        ScriptStore saved;
        RC_ASSERT(saved.set("value", anyValue(0)).has_value());
        ScriptStore loaded;
        RC_ASSERT(test::errorOf(restore(loaded, textOf(saved))).empty());
        StateHash before;
        StateHash after;
        saved.hashState(before);
        loaded.hashState(after);
        RC_ASSERT(before.value() == after.value());
    }));
}

} // namespace
} // namespace kke
