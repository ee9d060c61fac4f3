#include "support/GameTest.h"

namespace kke::test {
namespace {

class RandomInput : public GameTest {
protected:
    RandomInput() : GameTest("starter_game") {}
};

TEST_F(RandomInput, PlaysTheGameAndItsRecordingRepeats) {
    ASSERT_EQ(run("--random-input --seconds 10 --record a.replay"), 0) << outcome.log;
    EXPECT_GT(report["randomInput"]["presses"].number(), 20);
    EXPECT_GT(report["ticks"].number(), 60);
    const Value played = report["stateHash"];
    ASSERT_EQ(run("--replay a.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], played);
}

TEST_F(RandomInput, NeverGoesOnline) {
    EXPECT_EQ(run("--random-input --host --bind 127.0.0.1 --port 0"), 2);
    EXPECT_EQ(run("--random-input --bind 127.0.0.1 --port 0", "KKE_NET=host"), 2);
}

} // namespace
} // namespace kke::test
