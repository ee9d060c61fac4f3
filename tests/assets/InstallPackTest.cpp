#include "assets/ArchiveFile.h"
#include "support/Support.h"

#include <kke/assets/Packs.h>

#include <algorithm>

namespace kke {
namespace {

namespace fs = std::filesystem;
using test::archiveBytes;
using test::ArchiveEntry;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum test::ArchiveFormat;

constexpr const char* kPackedTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

std::vector<ArchiveEntry> unityFile(const std::string& pathname) {
    return {{"./a1/asset", kPackedTriangle}, {"./a1/asset.meta", "guid: a1"}, {"./a1/pathname", pathname}};
}

class InstallPack : public testing::Test {
protected:
    Result<InstalledPack> install(const std::string& bytes, const char* name = "Town.zip") {
        return installPack(downloads.write(name, bytes), settings, log);
    }

    std::string errorOf(const std::string& bytes) { return test::errorOf(install(bytes)); }

    /// Everything in the home but the folders that hold something, hidden or not.
    [[nodiscard]] std::vector<std::string> written() const {
        std::vector<std::string> names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(home.path())) {
            if (!fs::is_directory(entry.symlink_status()) || fs::is_empty(entry)) {
                names.push_back(entry.path().lexically_relative(settings.packFolder).string());
            }
        }
        std::ranges::sort(names);
        return names;
    }

    Log log{{.print = false}};
    test::TempDirectory downloads;
    test::TempDirectory home;
    InstallSettings settings{.packFolder = home / "share/packs"};
};

TEST_F(InstallPack, AZipLosesItsWrappingFolder) {
    const auto pack = install(archiveBytes(Zip, {{"Source/", "", AE_IFDIR},
                                                 {"Source/OBJ/Café.obj", kPackedTriangle},
                                                 {R"(Source\Textures\Atlas.png)", "pixels"},
                                                 {"__MACOSX/Source/._Shop.obj", "litter"}}));
    ASSERT_OK(pack);
    EXPECT_THAT(written(), ElementsAre("Town/OBJ/Café.obj", "Town/Textures/Atlas.png"));
    EXPECT_EQ(readFile(pack->folder / "OBJ/Café.obj").value_or(""), kPackedTriangle);
    EXPECT_EQ(fs::status(pack->folder / "OBJ/Café.obj").permissions() & (fs::perms::set_uid | fs::perms::owner_exec),
              fs::perms::none);
    EXPECT_EQ(pack->models, 1U);
    EXPECT_EQ(pack->files, 2U);
    EXPECT_EQ(pack->bytes, 38U);
}

TEST_F(InstallPack, AUnityPackageIsUnpackedToItsRealPaths) {
    const auto pack = install(archiveBytes(GzippedTar, {{".icon.png", "icon"},
                                                        {"f0/pathname", "Assets/Town"},
                                                        {"a1/", "", AE_IFDIR},
                                                        {"a1/asset", kPackedTriangle},
                                                        {"b2/pathname", "Assets/Town/Textures/Atlas.png\r\n"},
                                                        {"a1/preview.png", "preview"},
                                                        {"b2/asset", "pixels"},
                                                        {"a1/pathname", "Assets/Town/Models/Shop.obj\n00"}}),
                              "Town.unitypackage");
    ASSERT_OK(pack);
    EXPECT_THAT(written(), ElementsAre("Town/Assets/Town/Models/Shop.obj", "Town/Assets/Town/Textures/Atlas.png"));
    EXPECT_EQ(readFile(pack->folder / "Assets/Town/Models/Shop.obj").value_or(""), kPackedTriangle);
}

TEST_F(InstallPack, APathThatLeadsOutRefusesTheWholeArchive) {
    for (const std::string& path : std::vector<std::string>{"../Out.obj", "a/../../../Out.obj", R"(..\..\Out.obj)",
                                                            (home / "Out.obj").string(), R"(C:\Out.obj)"}) {
        EXPECT_THAT(errorOf(archiveBytes(Zip, {{"Shop.obj", kPackedTriangle}, {path, kPackedTriangle}})),
                    HasSubstr("leads out"));
        EXPECT_THAT(errorOf(archiveBytes(GzippedTar, unityFile(path))), HasSubstr("leads out"));
        EXPECT_THAT(errorOf(archiveBytes(GzippedTar, {{path + "/asset", kPackedTriangle}})), HasSubstr("leads out"));
        EXPECT_THAT(written(), IsEmpty()) << path;
    }
    settings.name = "../Out";
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"Shop.obj", kPackedTriangle}})), HasSubstr("cannot be called"));
}

TEST_F(InstallPack, LinksAndDevicesAreLeftOut) {
    ASSERT_OK(install(archiveBytes(Zip, {{"Shop.obj", kPackedTriangle},
                                         {"out", "", AE_IFLNK, home.path().string()},
                                         {"out/Through.obj", kPackedTriangle}})));
    std::vector<ArchiveEntry> entries = unityFile("Assets/Shop.obj");
    entries.push_back({"b/asset", "", AE_IFREG, downloads.write("private.txt", "private").string()});
    entries.push_back({"b/pathname", "Assets/Hard.obj"});
    entries.push_back({"c/asset", "", AE_IFCHR});
    entries.push_back({"d/asset", "", AE_IFIFO});
    ASSERT_OK(install(archiveBytes(GzippedTar, entries), "Unity.unitypackage"));
    EXPECT_THAT(written(), ElementsAre("Town/Shop.obj", "Town/out/Through.obj", "Unity/Assets/Shop.obj"));
    EXPECT_THAT(log.warnings(), testing::AllOf(testing::SizeIs(4), testing::Each(HasSubstr("is left out"))));
}

TEST_F(InstallPack, AnArchiveCutAtAnyLengthLeavesNothing) {
    for (const std::string& whole : {archiveBytes(Zip, {{"Shop.obj", kPackedTriangle}, {"Barn.obj", kPackedTriangle}}),
                                     archiveBytes(GzippedTar, unityFile("Assets/Shop.obj"))}) {
        const Path file = downloads.write("Town.zip", whole);
        for (std::size_t length = whole.size() - 1; length >= 2; --length) {
            fs::resize_file(file, length);
            ASSERT_THAT(test::errorOf(installPack(file, settings, log)), HasSubstr("cut short")) << length;
            ASSERT_THAT(written(), IsEmpty()) << length;
        }
    }
}

TEST_F(InstallPack, ADamagedOrWrongFileLeavesNothing) {
    std::string zip = archiveBytes(StoredZip, {{"Shop.obj", kPackedTriangle}});
    zip[zip.find("f 1 2 3")] = 'l';
    EXPECT_THAT(errorOf(zip), HasSubstr("damaged"));
    std::string unity = archiveBytes(GzippedTar, unityFile("Assets/Shop.obj"));
    unity[unity.size() - 6] ^= 1;
    EXPECT_THAT(errorOf(unity), HasSubstr("checksum"));
    EXPECT_THAT(errorOf(archiveBytes(GzippedTar, {{"a1/asset", kPackedTriangle}})), HasSubstr("no pathname"));
    for (const std::string& bytes : {std::string(), std::string("<html>Please log in</html>"),
                                     archiveBytes(GzippedTar, {{"a.obj", kPackedTriangle}})}) {
        EXPECT_THAT(errorOf(bytes), HasSubstr("Town.zip: not a .zip or .unitypackage"));
    }
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"Taxes.pdf", "2"}})), HasSubstr("holds no"));
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"a.obj", kPackedTriangle}, {"a.obj/b.obj", kPackedTriangle}})),
                HasSubstr("cannot write"));
    EXPECT_THAT(test::errorOf(installPack(downloads / "gone.zip", settings, log)), HasSubstr("gone.zip"));
    EXPECT_THAT(written(), IsEmpty());
}

TEST_F(InstallPack, KeepsToItsLimits) {
    settings.maxBytes = 100'000;
    settings.maxEntries = 3;
    const std::string zeros(60'000, '\0');
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"a.obj", zeros}, {"b.obj", zeros}})), HasSubstr("limit of 100000 bytes"));
    EXPECT_THAT(errorOf(archiveBytes(GzippedTar, {{"a/junk", zeros + zeros}})), HasSubstr("limit of 100000 bytes"));
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"a.obj"}, {"b.obj"}, {"c.obj"}, {"d.obj"}})),
                HasSubstr("limit of 3 entries"));
    EXPECT_THAT(errorOf(archiveBytes(GzippedTar, unityFile(std::string(5000, 'a')))), HasSubstr("limit of 1024 bytes"));
    EXPECT_THAT(written(), IsEmpty());
}

TEST_F(InstallPack, StoppingHalfWayLeavesNothing) {
    settings.cancelled = [&] {
        return std::ranges::any_of(written(), [](auto& name) { return name.ends_with("a.obj"); });
    };
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"a.obj", kPackedTriangle}, {"b.obj", kPackedTriangle}})),
                HasSubstr("stopped"));
    EXPECT_THAT(written(), IsEmpty());
}

TEST_F(InstallPack, APackIsReplacedOnlyWhenAskedAndOnlyByAGoodOne) {
    ASSERT_OK(install(archiveBytes(Zip, {{"Old.obj", kPackedTriangle}})));
    const std::string newer = archiveBytes(Zip, {{"New.obj", kPackedTriangle}});
    EXPECT_THAT(errorOf(newer), HasSubstr("there already"));
    settings.replace = true;
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"New.obj", kPackedTriangle}, {"../a", "a"}})), HasSubstr("leads out"));
    EXPECT_THAT(written(), ElementsAre("Town/Old.obj"));
    ASSERT_OK(install(newer));
    EXPECT_THAT(written(), ElementsAre("Town/New.obj"));
}

TEST_F(InstallPack, AFolderThatIsNoPackIsNeverReplaced) {
    ASSERT_OK(writeFile(settings.packFolder / "Town/letter.txt", "Dear"));
    settings.replace = true;
    EXPECT_THAT(errorOf(archiveBytes(Zip, {{"New.obj", kPackedTriangle}})), HasSubstr("not a pack"));
    EXPECT_THAT(written(), ElementsAre("Town/letter.txt"));
}

TEST_F(InstallPack, ReplacingALinkLeavesWhatItLedTo) {
    const Path original = downloads.write("Original/Old.obj", kPackedTriangle);
    fs::create_directories(settings.packFolder);
    fs::create_directory_symlink(original.parent_path(), settings.packFolder / "Town");
    settings.replace = true;
    ASSERT_OK(install(archiveBytes(Zip, {{"New.obj", kPackedTriangle}})));
    EXPECT_THAT(written(), ElementsAre("Town/New.obj"));
    EXPECT_TRUE(fs::exists(original));
}

} // namespace
} // namespace kke
