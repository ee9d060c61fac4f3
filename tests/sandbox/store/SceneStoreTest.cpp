#include "StoreUser.h"

namespace sandbox::test {
namespace {

using kke::test::errorOf;
using kke::test::readData;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::string_view kForeign = R"({
  "format": "kke.scene", "version": 1, "name": "Ferme", "packs": ["POLYGON_NotInstalled"], "weather": {"rain": [1, null]},
  "spawn": {"position": [1, 0, 2], "yaw": 30, "team": "blue"},
  "ground": {"size": [50, 40], "friction": 0.7, "paint": [{"kind": "mud", "points": [[1, 2]], "wet": true}]},
  "mood": "not_installed", "sun": {"intensity": 2, "flare": "on"},
  "lights": [{"position": [0, 3, 0], "flicker": 0.25}],
  "herds": [{"species": "yak", "count": 4, "brand": "007"}],
  "places": [{"kind": "salt", "licks": 12}],
  "graph": {"nodes": [{"id": 1}]}, "recipes": {"soup": ["leek # not a comment"]},
  "objects": [
    {"asset": "SM_Gone_01", "position": [0.1, 0, 1e-3], "pack": "Gone", "texture": "Alt.png", "loot": {"gold": 3},
     "grid": {"count": [3, 2], "step": [2, 2], "jitter": 0.5}, "graph": {"on": "touch"}},
    {"asset": "SM_Gone_02", "breakable": "glass", "fractureSeed": 4000000000, "note": ""}]})";

/// The order of keys does not count.
bool holdsTheSame(const kke::Value& a, const kke::Value& b) {
    if (a.kind() != b.kind() || a.items().empty() || a.items().size() != b.items().size()) {
        return a == b;
    }
    for (std::size_t i = 0; i < a.items().size(); ++i) {
        if (!holdsTheSame(a.items()[i], a.keys().empty() ? b.items()[i] : b[a.keys()[i]])) {
            return false;
        }
    }
    return true;
}

TEST_F(SceneStoreTest, MissingPacksAndUnknownKeysSurviveEditsSavesAndBothSyntaxes) {
    folder.write("scenes/yard.scene.json", kForeign);
    const kke::Value original = readData(file);
    StoreUser user(autosaves, file);
    ASSERT_OK(user.save());
    EXPECT_TRUE(holdsTheSame(readData(file), original)) << user.text();

    const auto shiftAll = [](StoreUser& editor, float rise) {
        for (const ItemId id : editor.document.ids()) {
            Item item = *editor.document.find(id);
            setPosition(item, positionOf(item) + kke::kUp * rise);
            ASSERT_OK(editor.document.set(id, item));
        }
        kke::SceneFile settings = *editor.document.settings();
        settings.ground.size += rise;
        ASSERT_OK(editor.document.setSettings(settings));
        editor.document.commit("Shift");
    };
    shiftAll(user, 2);
    ASSERT_OK(user.store.save(user.document, folder / "other.yaml"));
    EXPECT_THAT(kke::readFile(folder / "other.yaml").value(), HasSubstr("format: kke.scene"));

    StoreUser next(autosaves, folder / "other.yaml");
    ASSERT_OK(next.save());
    shiftAll(next, -2);
    ASSERT_OK(next.store.save(next.document, folder / "back.json"));
    EXPECT_TRUE(holdsTheSame(readData(folder / "back.json"), original)) << next.text();
    EXPECT_THAT(namesIn(autosaves), IsEmpty());
}

TEST_F(SceneStoreTest, AFileThatIsNotThereIsANewMeadow) {
    StoreUser user(autosaves, folder / "new/level.scene.json");
    const kke::SceneFile scene = user.document.scene();
    EXPECT_EQ(scene.ground.size, kke::Vec2(60));
    EXPECT_EQ(std::abs(scene.spawn.heading()), 180);
    EXPECT_THAT(scene.objects, IsEmpty());
    user.runSeconds(1);
    EXPECT_FALSE(user.store.isModified(user.document) || user.store.changedOutside());
    ASSERT_OK(user.save());
    EXPECT_EQ(kke::SceneFile::load(folder / "new/level.scene.json", user.log).value(), scene);
}

TEST_F(SceneStoreTest, ABadFileLeavesAllAsItWas) {
    StoreUser user(autosaves, file);
    user.place("oak");
    user.store.close(user.document);
    EXPECT_THAT(errorOf(user.store.open(folder.write("bad.json", "{\"format\": "))), HasSubstr("bad.json"));
    EXPECT_THAT(errorOf(user.store.open(folder / "scenes")), HasSubstr("scenes"));
    EXPECT_EQ(user.store.path(), file);
    EXPECT_TRUE(user.store.isModified(user.document) && anAutosaveHolds("oak"));
}

TEST_F(SceneStoreTest, UndoingToTheSavedStateIsNoModification) {
    StoreUser user(autosaves, file);
    user.place("oak");
    ASSERT_OK(user.save());
    EXPECT_FALSE(user.store.isModified(user.document));
    user.document.undo();
    EXPECT_TRUE(user.store.isModified(user.document));
    user.document.redo();
    EXPECT_FALSE(user.store.isModified(user.document));

    user.document.remove(ItemId{2});
    ASSERT_OK(user.save());
    user.document.cancel();
    EXPECT_TRUE(user.store.isModified(user.document)) << "the file holds half a step";
}

TEST_F(SceneStoreTest, AnOutsideChangeIsToldByContent) {
    StoreUser user(autosaves, file);
    user.place("oak");
    ASSERT_OK(user.save());
    std::string text = kke::readFile(file).value();
    folder.write("scenes/yard.scene.json", text);
    user.runSeconds(1);
    EXPECT_FALSE(user.store.changedOutside());

    const auto time = std::filesystem::last_write_time(file);
    folder.write("scenes/yard.scene.json", text.replace(text.find("oak"), 3, "fir"));
    std::filesystem::last_write_time(file, time);
    user.runSeconds(1);
    ASSERT_TRUE(user.store.changedOutside());
    ASSERT_OK(user.store.reload(user.document));
    user.runSeconds(1);
    EXPECT_EQ(user.text(), text);
    EXPECT_FALSE(user.store.changedOutside() || user.store.isModified(user.document));
    user.document.undo();
    EXPECT_THAT(user.text(), HasSubstr("oak"));
}

TEST_F(SceneStoreTest, AFileThatIsRemovedOrBrokenOutsideLeavesTheDocumentUnsaved) {
    for (const bool removed : {true, false}) {
        StoreUser user(autosaves, folder.write("scenes/yard.scene.json", kYard));
        removed ? void(std::filesystem::remove(file)) : void(folder.write("scenes/yard.scene.json", "{"));
        user.runSeconds(1);
        ASSERT_TRUE(user.store.changedOutside());
        EXPECT_THAT(errorOf(user.store.reload(user.document)), HasSubstr("yard.scene.json"));
        user.runSeconds(1);
        EXPECT_FALSE(user.store.changedOutside());
        EXPECT_TRUE(user.store.isModified(user.document));
        EXPECT_THAT(user.text(), HasSubstr("well"));
    }
}

TEST_F(SceneStoreTest, CommentsAndUnnoticedChangesAreCopiedOnceBeforeASaveDropsThem) {
    const std::vector<std::pair<std::string, std::string>> byHand{
        {"a.yaml", "format: kke.scene\nversion: 1\nobjects: [] # none yet\n"},
        {"b.json", "// Mine\n" + std::string(kYard)}};
    for (const auto& [name, text] : byHand) {
        const kke::Path kept = folder / ("kept-" + name);
        StoreUser user(kept, folder.write(name, text));
        ASSERT_OK(user.save());
        ASSERT_OK(user.save());
        ASSERT_THAT(namesIn(kept), SizeIs(1));
        EXPECT_EQ(kke::readFile(kept / namesIn(kept)[0]).value(), text);
        EXPECT_THAT(user.log.warnings(), testing::ElementsAre(HasSubstr(namesIn(kept)[0])));
    }
    StoreUser user(autosaves, file);
    folder.write("scenes/yard.scene.json", "theirs");
    ASSERT_OK(user.save());
    ASSERT_THAT(namesIn(autosaves), SizeIs(1));
    EXPECT_EQ(kke::readFile(autosaves / namesIn(autosaves)[0]).value(), "theirs");
}

TEST(SceneStoreSample, GivesANewFileItsSceneAndIsItselfLeftAlone) {
    const kke::test::TempDirectory folder;
    const kke::Path sample = kke::test::sourceDirectory() / "games/sandbox/glade.scene.yaml";
    kke::Log log({.print = false});
    SceneStore store({}, log);
    const auto document = store.open(folder / "new.scene.json", sample);
    ASSERT_OK(document);
    EXPECT_FALSE(store.isModified(*document));
    EXPECT_EQ(store.path(), folder / "new.scene.json");
    ASSERT_OK(store.save(*document, store.path()));
    EXPECT_THAT(kke::readFile(store.path()).value(), testing::StartsWith("{"));
    EXPECT_GT(kke::SceneFile::load(store.path(), log).value().objects.size(), 10);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

} // namespace
} // namespace sandbox::test
