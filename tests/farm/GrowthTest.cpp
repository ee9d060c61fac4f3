#include "support/Process.h"

namespace kke::test {
namespace {

Value reportOf(const TempDirectory& folder, std::string_view arguments) {
    const Outcome outcome = runProgram(folder, "farm_demo", formatText("--headless --report r.json {}", arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.log;
    return readData(folder / "r.json");
}

TEST(Growth, ASmallFarmKeepsOneOfEachSpecies) {
    const TempDirectory folder;
    const Value report = reportOf(folder, "--animals 8");
    std::set<std::string> species;
    for (const Value& animal : report["state"]["animals"].items()) {
        species.insert(animal["species"].text());
    }
    EXPECT_EQ(report["state"]["animals"].items().size(), 8u);
    EXPECT_EQ(species.size(), 8u);
}

TEST(Growth, FiveThousandAnimalsTakeUnder200DrawCallsAndTheSameCourseOnAnyThreads) {
    const TempDirectory folder;
    const Value two = reportOf(folder, "--animals 5000 --seconds 3 --threads 2 --above --shot a.png --quality low");
    EXPECT_EQ(two["state"]["animals"].items().size(), 5000u);
    EXPECT_THAT(two["warnings"].items(), testing::IsEmpty());
    EXPECT_GT(two["triangles"].number(), 5000 * 10);
    EXPECT_LT(two["drawCalls"].number(), 200);
    EXPECT_EQ(reportOf(folder, "--animals 5000 --seconds 3 --threads 1")["stateHash"].text(), two["stateHash"].text());
}

} // namespace
} // namespace kke::test
