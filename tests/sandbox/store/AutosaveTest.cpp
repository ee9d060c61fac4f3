#include "StoreUser.h"

#include <sys/stat.h>

#include <csignal>

namespace sandbox::test {
namespace {

using kke::test::eventually;

class AutosaveTest : public SceneStoreTest {
protected:
    void leaveUnsaved(const std::string& asset) {
        StoreUser user(autosaves, file);
        user.place(asset);
        user.store.close(user.document);
    }
};

TEST_F(AutosaveTest, ACrashIsRecoveredAsAStepThatCanBeUndone) {
    const pid_t child = inChild([&] {
        StoreUser user(autosaves, file);
        user.place("oak");
        user.runSeconds(4);
        return eventually([&] { return anAutosaveHolds("oak"); }) ? raise(SIGKILL) : 1;
    });
    ASSERT_EQ(statusOf(child), -1);
    EXPECT_FALSE(StoreUser(autosaves, folder.write("elsewhere/yard.scene.json", kYard)).store.hasRecovery());

    StoreUser user(autosaves, folder / "elsewhere/../scenes/yard.scene.json");
    const std::string saved = user.text();
    ASSERT_TRUE(user.store.hasRecovery());
    ASSERT_OK(user.store.recover(user.document));
    EXPECT_THAT(user.text(), testing::HasSubstr("oak"));
    EXPECT_TRUE(user.store.isModified(user.document) && anAutosaveHolds("oak"));
    user.document.undo();
    EXPECT_EQ(user.text(), saved);
    user.document.redo();
    ASSERT_OK(user.save());
    EXPECT_THAT(namesIn(autosaves), testing::IsEmpty());
}

TEST_F(AutosaveTest, WorkOnASceneThatWasNeverSavedIsFoundFromAnother) {
    const kke::Path fresh = folder / "scenes/new.scene.json";
    {
        StoreUser user(autosaves, fresh);
        user.place("oak");
        user.store.close(user.document);
        EXPECT_FALSE(StoreUser(autosaves, file).store.otherRecovery());
    }
    EXPECT_EQ(StoreUser(autosaves, file).store.otherRecovery(), fresh);
    EXPECT_TRUE(StoreUser(autosaves, fresh).store.hasRecovery());
}

TEST_F(AutosaveTest, OneThatCouldNotBeReadBackLeavesTheLastOneThere) {
    {
        StoreUser user(autosaves, file);
        user.place("oak");
        user.store.close(user.document);
        kke::SceneFile settings = *user.document.settings();
        for (int level = 0; level < 300; ++level) {
            kke::Value outer = kke::Value::list();
            outer.push(std::move(settings.graph));
            settings.graph = std::move(outer);
        }
        ASSERT_OK(user.document.setSettings(std::move(settings)));
        user.document.commit("Go beyond a file's limits");
        user.store.close(user.document);
    }
    StoreUser user(autosaves, file);
    ASSERT_OK(user.store.recover(user.document));
    EXPECT_THAT(user.text(), testing::HasSubstr("oak"));
}

TEST_F(AutosaveTest, AnUnansweredRecoveryOutlivesEditsAndSaves) {
    leaveUnsaved("oak");
    {
        StoreUser user(autosaves, file);
        user.place("fir");
        user.store.close(user.document);
        EXPECT_TRUE(anAutosaveHolds("oak") && anAutosaveHolds("fir"));
        ASSERT_OK(user.save());
    }
    StoreUser user(autosaves, file);
    ASSERT_TRUE(user.store.hasRecovery());
    user.store.discardRecovery();
    EXPECT_THAT(namesIn(autosaves), testing::IsEmpty());
}

TEST_F(AutosaveTest, TwoEditorsKeepApartAndNeitherIsACrashToTheOther) {
    StoreUser first(autosaves, file);
    first.place("oak");
    first.store.close(first.document);
    StoreUser second(autosaves, file);
    EXPECT_FALSE(second.store.hasRecovery());
    second.place("fir");
    second.store.close(second.document);
    EXPECT_TRUE(anAutosaveHolds("oak") && anAutosaveHolds("fir"));
    ASSERT_OK(second.save());
    first.runSeconds(1);
    EXPECT_TRUE(anAutosaveHolds("oak") && first.store.changedOutside());
}

TEST_F(AutosaveTest, ChangesThatAreGivenUpOrUndoneLeaveNone) {
    StoreUser user(autosaves, file);
    user.place("oak");
    user.store.close(user.document);
    user.document.undo();
    user.runSeconds(1);
    EXPECT_THAT(namesIn(autosaves), testing::IsEmpty());

    user.place("fir");
    user.store.discardAutosave();
    user.runSeconds(5);
    user.store.close(user.document);
    EXPECT_THAT(namesIn(autosaves), testing::IsEmpty());

    user.place("pine");
    user.store.close(user.document);
    ASSERT_TRUE(anAutosaveHolds("pine"));
    ASSERT_OK(user.store.open(file));
    EXPECT_FALSE(user.store.hasRecovery() || anAutosaveHolds("pine"));
}

TEST_F(AutosaveTest, OneOfAnotherVersionIsAWarningAndIsLeftAlone) {
    leaveUnsaved("oak");
    const kke::Path kept = autosaves / namesIn(autosaves).at(0);
    std::string text = kke::readFile(kept).value();
    ASSERT_TRUE(text.starts_with("# kke.autosave 1 " + file.string()));
    ASSERT_OK(kke::writeFile(kept, text.replace(text.find('1'), 1, "2")));

    StoreUser user(autosaves, file);
    EXPECT_FALSE(user.store.hasRecovery());
    EXPECT_THAT(user.log.warnings(), testing::ElementsAre(testing::HasSubstr("another version")));
    user.place("fir");
    user.store.close(user.document);
    EXPECT_EQ(kke::readFile(kept).value(), text);
}

TEST_F(AutosaveTest, EditsGoOnWhileADiskDoesNotAnswer) {
    StoreUser user(autosaves, file);
    user.place("oak");
    user.store.close(user.document);
    // A write to a pipe waits until somebody reads.
    const kke::Path kept = autosaves / namesIn(autosaves).at(0);
    ASSERT_TRUE(std::filesystem::remove(kept) && mkfifo(kept.c_str(), 0600) == 0);
    for (const char* asset : {"fir", "pine", "birch"}) {
        user.place(asset);
        user.runSeconds(5);
    }
    EXPECT_THAT(kke::readFile(kept).value(), testing::HasSubstr("fir"));
    std::filesystem::remove(kept);
    user.store.close(user.document);
    EXPECT_TRUE(anAutosaveHolds("birch"));
}

TEST_F(AutosaveTest, ItIsTriedAgainAfterAFailure) {
    folder.write("autosaves", "a file in the folder's way");
    StoreUser user(autosaves, file);
    user.place("oak");
    ASSERT_TRUE(eventually([&] {
        user.runSeconds(4);
        return !user.log.warnings().empty();
    }));
    std::filesystem::remove(autosaves);
    EXPECT_TRUE(eventually([&] {
        user.runSeconds(4);
        return anAutosaveHolds("oak");
    }));
}

} // namespace
} // namespace sandbox::test
