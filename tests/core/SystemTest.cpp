#include "support/Support.h"

#include <kke/core/StateHash.h>
#include <kke/core/System.h>
#include <kke/core/Workers.h>

#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace kke {
namespace {

using testing::HasSubstr;

TEST(Files, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const test::TempDirectory folder;
    const Path path = folder.write("save.json", "old");

    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{.rlim_cur = 16, .rlim_max = before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const auto result = writeFile(path, std::string(1000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(test::errorOf(result), HasSubstr("save.json: cannot write it: file too large"));
    EXPECT_EQ(*readFile(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, WritesThroughALinkAndRefusesAFolder) {
    const test::TempDirectory folder;
    const Path real = folder.write("deep/real.txt", "old");
    std::filesystem::create_symlink(real, folder / "link.txt");
    ASSERT_OK(writeFile(folder / "link.txt", "a\r\nb"));
    EXPECT_EQ(*readTextFile(real), "a\nb");
    EXPECT_THAT(test::errorOf(writeFile(folder / "deep", "x")), HasSubstr("is a directory"));
    EXPECT_THAT(test::errorOf(readFile(folder / "deep")), HasSubstr("is a directory"));
}

TEST(Files, KeepsALinkWhoseFileIsNotThereYet) {
    const test::TempDirectory folder;
    std::filesystem::create_symlink("synced/settings.json", folder / "link.json");
    ASSERT_OK(writeFile(folder / "link.json", "new"));
    EXPECT_TRUE(std::filesystem::is_symlink(folder / "link.json"));
    EXPECT_EQ(readFile(folder / "synced/settings.json").value_or(""), "new");

    std::filesystem::create_symlink("loop", folder / "loop");
    EXPECT_THAT(test::errorOf(writeFile(folder / "loop", "x")), HasSubstr("symbolic link"));
}

TEST(Files, WritersAtOnceEachWriteAWholeFileAndClearWhatAKilledOneLeft) {
    const test::TempDirectory folder;
    folder.write(".save.json.0.tmp", "half of an old sa");
    std::vector<std::jthread> writers;
    for (const char letter : {'a', 'b', 'c', 'd'}) {
        writers.emplace_back([&folder, letter] {
            for (int round = 0; round < 10; ++round) {
                ASSERT_OK(writeFile(folder / "save.json", std::string(20'000, letter)));
                const std::string bytes = readFile(folder / "save.json").value();
                ASSERT_EQ(bytes, std::string(20'000, bytes[0]));
            }
        });
    }
    writers.clear();
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(System, ASwitchIsOnUnlessEmptyOrZero) {
    for (const auto& [value, on] : {std::pair{"", false}, {"0", false}, {"1", true}, {"no", true}}) {
        setenv("KKE_TEST_SWITCH", value, 1);
        EXPECT_EQ(environmentSwitch("KKE_TEST_SWITCH"), on) << value;
    }
}

TEST(Workers, CoversEachIndexOnceAndNeverSharesAThreadNumber) {
    for (const int threads : {1, 2, 64}) {
        Workers workers(threads);
        std::vector<int> visits(1003);
        std::vector<std::atomic<int>> busy(workers.threadCount());
        workers.parallelFor(visits.size(), 10, [&](Workers::Slice slice) {
            EXPECT_EQ(slice.begin % 10, 0u);
            EXPECT_EQ(++busy.at(slice.thread), 1);
            workers.parallelFor(slice.end - slice.begin, 1,
                                [&](Workers::Slice inner) { ++visits[slice.begin + inner.begin]; });
            --busy.at(slice.thread);
        });
        EXPECT_THAT(visits, testing::Each(1));
    }
}

TEST(StateHash, DependsOnEveryBitAndOnOrder) {
    const auto hashOf = [](float a, float b) {
        StateHash hash;
        hash.add(a);
        hash.add(b);
        return hash.text();
    };
    EXPECT_EQ(hashOf(1, 2), hashOf(1, 2));
    EXPECT_NE(hashOf(1, 2), hashOf(2, 1));
    EXPECT_NE(hashOf(1, 2), hashOf(1, std::nextafter(2.0f, 3.0f)));
}

template <class T>
concept Hashable = requires(StateHash hash, T item) { hash.add(item); };

TEST(StateHash, TakesNeitherAnAddressNorWhatAnEmptyOptionalLastHeld) {
    static_assert(Hashable<std::array<int, 2>> && !Hashable<std::string_view> && !Hashable<std::span<const int>>);
    const auto hashOf = [](float last, bool emptied) {
        std::optional<float> item = last;
        if (emptied) {
            item.reset();
        }
        StateHash hash;
        hash.add(item);
        return hash.text();
    };
    EXPECT_EQ(hashOf(1, true), hashOf(2, true));
    EXPECT_NE(hashOf(1, false), hashOf(2, false));
    EXPECT_NE(hashOf(0, false), hashOf(0, true));
}

TEST(Log, RemembersEachWarningAndErrorOnce) {
    Log log({.print = false});
    log.info("hello");
    log.warn("{} sheep", 3);
    log.warn("3 sheep");
    log.error("no dog");
    EXPECT_THAT(log.warnings(), testing::ElementsAre("3 sheep"));
    EXPECT_THAT(log.errors(), testing::ElementsAre("no dog"));
}

} // namespace
} // namespace kke
