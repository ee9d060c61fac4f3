#include "support/Support.h"

#include <kke/app/Saves.h>

namespace kke {
namespace {

using testing::HasSubstr;

class SavedFiles : public testing::Test {
protected:
    test::TempDirectory folder;
    Log log{{.print = false}};
    Saves saves{folder.path(), log};
};

TEST_F(SavedFiles, ComeBackInTheSyntaxThatTheyWereFoundIn) {
    EXPECT_FALSE(saves.load("best").value());
    ASSERT_OK(saves.save("best", Vec2(1, 2)));
    EXPECT_EQ(Saves(folder.path(), log).load("best").value()->root, Value(Vec2(1, 2)));

    const Path yaml = folder.write("lessons.yaml", "a: 1");
    Value content = saves.load("lessons").value()->root;
    content.set("b", 2);
    ASSERT_OK(saves.save("lessons", content));
    EXPECT_EQ(*readFile(yaml), "a: 1\nb: 2\n");
}

TEST_F(SavedFiles, OneThatCouldNotBeUsedIsNeverReplaced) {
    const Path broken = folder.write("broken.json", "{\"a\": [");
    EXPECT_THAT(test::errorOf(saves.load("broken")), HasSubstr("broken.json:1"));
    EXPECT_THAT(test::errorOf(saves.save("broken", 1)), HasSubstr("broken.json: not saved"));
    EXPECT_EQ(*readFile(broken), "{\"a\": [");

    const Path odd = folder.write("odd.json", "7");
    ASSERT_OK(saves.load("odd"));
    saves.keep("odd");
    EXPECT_FALSE(saves.save("odd", 8));
    EXPECT_EQ(*readFile(odd), "7");
}

TEST_F(SavedFiles, AReplaySeesWhatWasLoadedAndWritesNothing) {
    folder.write("best.json", "7");
    ASSERT_OK(saves.load("best"));
    Saves replayed = Saves::replaying(saves.loaded(), log);
    EXPECT_EQ(replayed.load("best").value()->root, Value(7));
    EXPECT_FALSE(replayed.load("other").value());
    ASSERT_OK(replayed.save("best", 8));
    EXPECT_FALSE(std::filesystem::exists("best.json"));
}

} // namespace
} // namespace kke
