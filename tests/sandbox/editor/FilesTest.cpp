#include "EditorRig.h"

namespace sandbox {
namespace {

class FileQuestions : public EditorRig {
protected:
    void edit(const std::string& name = "Mine") { fill("scene.Name", name); }

    void changeOutside() {
        yard.description = "Theirs";
        ASSERT_OK(yard.save(file));
        tick(3 * kke::kTicksPerSecond);
    }
};

TEST_F(FileQuestions, QuittingAsksFirstAndEachAnswerDoesWhatItSays) {
    EXPECT_FALSE(app.asksBeforeQuitting);
    edit();
    EXPECT_TRUE(app.asksBeforeQuitting);
    tick(2, {.quitAsked = true});
    keys({"Escape"});
    EXPECT_FALSE(app.quit);
    tick(2, {.quitAsked = true});
    click("answer.Don't save");
    EXPECT_TRUE(std::exchange(app.quit, false));
    EXPECT_EQ(saved(), yard.text());
    tick(2, {.quitAsked = true});
    keys({"Return"});
    EXPECT_TRUE(app.quit);
    EXPECT_THAT(saved(), testing::HasSubstr("Mine"));
}

TEST_F(FileQuestions, QuittingAsksAboutWhatIsStillBeingTyped) {
    click("scene.Name");
    type("Mine");
    EXPECT_TRUE(app.asksBeforeQuitting);
    tick(2, {.quitAsked = true});
    click("answer.Save");
    EXPECT_TRUE(app.quit);
    EXPECT_THAT(saved(), testing::HasSubstr("Mine"));
}

TEST_F(FileQuestions, NothingBehindAQuestionAnswersThePointerOrTheKeys) {
    edit();
    click("objects.2");
    const Vec2 undo = editor->pixelOf("bar.undo").value();
    keys({"Left Ctrl", "N"});
    ASSERT_EQ(told("question"), "Save your changes?");
    click(undo);
    keys({"Delete"});
    click("answer.Cancel");
    EXPECT_EQ(told("undo"), "Name");
    EXPECT_EQ(scene().objects.size(), 2U);
}

TEST_F(FileQuestions, SavesUnderAnotherNameAndOpensTheFirstAgain) {
    edit();
    click("bar.saveAs");
    type("café two\n");
    EXPECT_EQ(kke::SceneFile::load(folder / "scenes/café two.scene.json", log).value().name, "Mine");
    EXPECT_EQ(saved(), yard.text());

    click("bar.saveAs");
    type("yard.json\n");
    EXPECT_EQ(told("question"), "Replace the file?");
    click("answer.Cancel");
    click("bar.open");
    click("browser.entry.yard.json");
    click("browser.accept");
    EXPECT_EQ(scene().text(), yard.text());
}

TEST_F(FileQuestions, ANewSceneTakesANameThatIsFree) {
    folder.write("scenes/sandbox.scene.json", "mine");
    click("bar.new");
    EXPECT_THAT(told("file"), testing::EndsWith("scenes/sandbox_2.scene.json"));
    EXPECT_TRUE(scene().objects.empty());
}

TEST_F(FileQuestions, AFileThatCannotBeOpenedOrWrittenLosesNothing) {
    edit();
    folder.write("scenes/bad.json", "{");
    click("bar.open");
    type("bad.json\n");
    click("answer.Don't save");
    EXPECT_EQ(told("question"), "It could not be opened");
    click("answer.OK");
    click("bar.saveAs");
    type("bad.json/inside\n");
    EXPECT_EQ(told("question"), "It could not be saved");
    click("answer.Cancel");
    EXPECT_EQ(scene().name, "Mine");
    EXPECT_TRUE(app.asksBeforeQuitting);
}

TEST_F(FileQuestions, AChangeOutsideIsTakenAtOnceWhenThereIsNothingToLose) {
    changeOutside();
    EXPECT_EQ(told("question"), "");
    EXPECT_EQ(scene().description, "Theirs");
}

TEST_F(FileQuestions, AChangeOutsideIsAskedAboutAndCanBeUndone) {
    edit();
    changeOutside();
    click("answer.Take the file's");
    EXPECT_EQ(scene().text(), yard.text());
    click("bar.undo");
    EXPECT_EQ(scene().name, "Mine");
}

} // namespace
} // namespace sandbox
