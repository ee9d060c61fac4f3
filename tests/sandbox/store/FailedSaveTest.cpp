#include "StoreUser.h"

#include <kke/core/Random.h>

#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

namespace sandbox::test {
namespace {

class FailedSaveTest : public SceneStoreTest {
protected:
    static constexpr int kNotAllowed = 77;

    static void plantForest(StoreUser& user) {
        for (int tree = 0; tree < 300; ++tree) {
            user.place("a_tree_of_a_long_name_that_takes_up_some_room");
        }
    }

    /// In a child: 0 when the save fails for this cause, and leaves all as it was. Any other number names a check.
    [[nodiscard]] int checkRefused(StoreUser& user, std::string_view cause) const {
        const std::string edited = user.text();
        const std::string error = kke::test::errorOf(user.save());
        const std::array checks{error.contains(cause) && error.contains("yard.scene.json"),
                                kke::readFile(file).value_or("") == kYard, namesIn(file.parent_path()).size() == 1,
                                user.text() == edited && user.store.isModified(user.document)};
        return static_cast<int>((std::ranges::find(checks, false) - checks.begin() + 1) % (std::ssize(checks) + 1));
    }

    void expectTheForestIsRecovered() const {
        StoreUser user(autosaves, file);
        ASSERT_TRUE(user.store.hasRecovery());
        ASSERT_OK(user.store.recover(user.document));
        EXPECT_EQ(user.document.instanceCount(), 301u);
    }
};

TEST_F(FailedSaveTest, AKillLeavesOneWholeVersionAndNoPileOfTemporaryFiles) {
    StoreUser user({}, file);
    plantForest(user);
    const std::string before = user.text();
    ASSERT_OK(user.save());
    user.place("oak");
    const std::string after = user.text();
    kke::Random random(5);
    for (int round = 0; round < 40; ++round) {
        const pid_t child = inChild([&] {
            while (user.save()) {
                user.document.redoLabel().empty() ? user.document.undo() : user.document.redo();
            }
            return 1;
        });
        usleep(random.below(15'000));
        kill(child, SIGKILL);
        ASSERT_EQ(statusOf(child), -1);
        ASSERT_THAT(kke::readFile(file).value(), testing::AnyOf(before, after));
        ASSERT_LE(namesIn(file.parent_path()).size(), 2u);
    }
    ASSERT_OK(user.save());
    EXPECT_THAT(namesIn(file.parent_path()), testing::ElementsAre("yard.scene.json"));
}

TEST_F(FailedSaveTest, AKillInTheMiddleOfTheBytesLeavesTheOldFileAndTheAutosave) {
    for (const rlim_t bytes : {0, 1, 4096, 9000}) {
        const pid_t child = inChild([&] {
            StoreUser user(autosaves, file);
            user.store.discardRecovery();
            plantForest(user);
            user.store.close(user.document);
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
            (void)std::signal(SIGXFSZ, [](int) { (void)raise(SIGKILL); });
            return user.save() ? 1 : 2;
        });
        ASSERT_EQ(statusOf(child), -1);
        EXPECT_EQ(kke::readFile(file).value(), kYard);
        EXPECT_EQ(namesIn(file.parent_path()).size(), 2u);
    }
    expectTheForestIsRecovered();
}

TEST_F(FailedSaveTest, WithNoRoomAnywhereTheEditsStayInMemoryAndSaveLater) {
    const pid_t child = inChild([&] {
        StoreUser user(autosaves, file);
        plantForest(user);
        (void)std::signal(SIGXFSZ, SIG_IGN);
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{4096, limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const int status = checkRefused(user, "too large");
        setrlimit(RLIMIT_FSIZE, &limit);
        return status != 0 || user.save() ? status : 9;
    });
    ASSERT_EQ(statusOf(child), 0);
    EXPECT_EQ(StoreUser(autosaves, file).document.instanceCount(), 301u);
}

TEST_F(FailedSaveTest, AFullDiskLeavesTheOldFileAndTheAutosave) {
    const int status = statusOf(inChild([&] {
        // The mount is seen by this child alone, and goes with it.
        if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
            mount("tmpfs", file.parent_path().c_str(), "tmpfs", 0, "size=8k") != 0 || !kke::writeFile(file, kYard)) {
            return kNotAllowed;
        }
        StoreUser user(autosaves, file);
        plantForest(user);
        return checkRefused(user, "no space");
    }));
    if (status == kNotAllowed) {
        GTEST_SKIP() << "this user may not mount a small disk";
    }
    ASSERT_EQ(status, 0);
    expectTheForestIsRecovered();
}

TEST_F(FailedSaveTest, AReadOnlyFileOrFolderLeavesTheOldFileAndTheAutosave) {
    for (const auto& [fileMode, folderMode] : {std::pair<mode_t, mode_t>{0444, 0777}, {0666, 0555}}) {
        std::filesystem::remove_all(autosaves);
        chmod(folder.path().c_str(), 0777);
        chmod(file.c_str(), fileMode);
        chmod(file.parent_path().c_str(), folderMode);
        const int status = statusOf(inChild([&] {
            constexpr uid_t kNobody = 65534; // Nothing is read-only to root.
            if (geteuid() == 0 && (setgid(kNobody) != 0 || setuid(kNobody) != 0 || !kke::readFile(file))) {
                return kNotAllowed;
            }
            StoreUser user(autosaves, file);
            plantForest(user);
            return checkRefused(user, "permission denied");
        }));
        chmod(file.parent_path().c_str(), 0777);
        if (status == kNotAllowed) {
            GTEST_SKIP() << "root cannot become a user who can reach the test's folder";
        }
        ASSERT_EQ(status, 0);
        expectTheForestIsRecovered();
    }
}

} // namespace
} // namespace sandbox::test
