// `kke view`, run as a user runs it.

#include "support/Process.h"

#include <kke/assets/Image.h>

#include <set>

namespace kke::test {
namespace {

class View : public testing::Test {
protected:
    /// Returns the report.
    Value show(std::string_view arguments) {
        const Outcome outcome = runProgram(
            folder, "kke",
            formatText("view {} --headless --size 160x90 --quality low --shot a.png --report a.json", arguments));
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        const Image image = loadImage(folder / "a.png").value_or(Image());
        EXPECT_EQ(image.width, 160);
        EXPECT_GT(std::set(image.pixels.begin(), image.pixels.end()).size(), 50U) << "the picture is blank";
        Value report = readData(folder / "a.json");
        EXPECT_EQ(report["warnings"], Value::list());
        return report;
    }

    TempDirectory folder;
};

TEST_F(View, ShowsAModelAndAStripOfItsClip) {
    const double one = show("cat --clip walk")["triangles"].number();
    EXPECT_GT(show("cat --clip walk --strip 6")["triangles"].number(), one);
}

TEST_F(View, ShowsAPackAndAScene) {
    folder.write("packs/Mine/Crate.lua", "return box{size = 1}");
    folder.write("packs/Mine/Block.lua", "return box{size = 2}");
    folder.write("yard.json", R"({"format": "kke.scene", "version": 1, "ground": {"size": [20, 20]},
        "objects": [{"asset": "Crate", "grid": {"count": [3, 1], "step": [2, 0]}}]})");
    show("Mine --assets packs");
    EXPECT_EQ(show("yard.json --assets packs --nav")["scene"]["instances"].number(), 3);
}

TEST_F(View, NamesWhatItCannotShow) {
    for (const auto& [arguments, cause] : {std::pair{"nothing.glb", "nothing.glb"},
                                           {"nothing.json", "nothing.json"},
                                           {"unicorn", "unicorn"},
                                           {"cat --clip fly", "fly"}}) {
        const Outcome outcome = runProgram(folder, "kke", formatText("view {} --headless", arguments));
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.log, testing::HasSubstr(cause));
    }
    EXPECT_EQ(runProgram(folder, "kke", "view --headless").status, 2);
}

} // namespace
} // namespace kke::test
