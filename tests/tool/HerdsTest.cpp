#include "Tool.h"

namespace kke::test {
namespace {

TEST_F(Tool, ChecksAndViewsTheHerdsOfAScene) {
    folder.write("a.scene.yaml", R"({format: kke.scene, version: 1, ground: {size: [20, 20]}, objects: [],
        herds: [{species: goose, count: 3}, {species: shep}], places: [{kind: grain}, {kind: watter}]})");
    EXPECT_EQ(run("check a.scene.yaml --json"), 0) << log;
    EXPECT_EQ(json()["warnings"].items().size(), 2u);
    EXPECT_THAT(
        out, testing::AllOf(testing::HasSubstr("did you mean 'sheep'?"), testing::HasSubstr("did you mean 'water'?")));

    EXPECT_EQ(run("view a.scene.yaml --headless --seconds 1 --report report.json"), 0) << log;
    EXPECT_EQ(readData(folder / "report.json")["state"]["animals"].items().size(), 3u);
}

} // namespace
} // namespace kke::test
