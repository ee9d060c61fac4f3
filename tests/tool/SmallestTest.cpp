#include "Tool.h"

#include <kke/assets/Image.h>

#include <algorithm>

namespace kke::test {
namespace {

/// Runs the very files that the README quotes.
class Smallest : public Tool {
protected:
    static Path listing(std::string_view name) { return sourceDirectory() / "games/smallest" / name; }

    static void expectQuoted(std::string_view name, int mostLines) {
        const std::string text = readFile(listing(name)).value();
        EXPECT_LE(std::ranges::count(text, '\n'), mostLines);
        EXPECT_THAT(readFile(sourceDirectory() / "README.md").value(), testing::HasSubstr('\n' + text + "```"));
    }

    /// Gives the report.
    Value play(std::string_view program, std::string_view arguments, std::string_view script) {
        folder.write("pad.input", script);
        const Outcome outcome = runProgram(
            folder, program, formatText("{} --headless --input pad.input --size 320x180 --report r.json", arguments));
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        const Value report = readData(folder / "r.json");
        EXPECT_TRUE(report["warnings"].items().empty()) << outcome.log;
        return report;
    }

    /// How many pixels of a square, with its top left at `corner`, pass.
    template <class Check>
    [[nodiscard]] int countIn(const Path& picture, glm::ivec2 corner, int side, Check passes) const {
        const Image image = loadImage(folder / picture).value();
        int count = 0;
        for (int i = 0; i < side * side; ++i) {
            const auto at = static_cast<std::size_t>((corner.y + i / side) * image.width + corner.x + i % side) * 4;
            count += passes(image.pixels.at(at), image.pixels.at(at + 1), image.pixels.at(at + 2)) ? 1 : 0;
        }
        return count;
    }

    /// The player stands on a sunlit path, and their shadow falls to the left.
    void expectSunAndShadow(const Path& picture) const {
        const auto dark = [](int red, int green, int /*blue*/) { return red + green < 220; };
        EXPECT_GT(countIn(picture, {128, 128}, 20, dark), 60);
        EXPECT_LT(countIn(picture, {172, 128}, 20, dark), 10);
    }
};

TEST_F(Smallest, ThePadCatchesAHenInLua) {
    expectQuoted("hens.lua", 15);
    const Value report = play("kke", formatText("play '{}'", listing("hens.lua").string()),
                              "0.2 shot start.png\n0.3 pad1 lefty -1\n0.4 pad1 leftstick down\n4 pad1 lefty 0\n");
    expectSunAndShadow("start.png");
    EXPECT_LT(report["state"]["animals"].items().size(), 7u);
    EXPECT_THAT(DataFile{.root = report["scripts"]["text"]}.text(), testing::HasSubstr("to go"));
}

TEST_F(Smallest, ThePadTakesAStarInCpp) {
    expectQuoted("stars.cpp", 25);
    play("stars", "", "0.2 shot start.png\n0.3 pad1 lefty -1\n1.8 shot end.png\n");
    expectSunAndShadow("start.png");

    // The next star appears ahead and to the right.
    const auto gold = [](int red, int green, int blue) { return red > 200 && green > 170 && blue < 130; };
    EXPECT_GT(countIn("end.png", {185, 52}, 40, gold), countIn("start.png", {185, 52}, 40, gold) + 25);
}

} // namespace
} // namespace kke::test
