// A pack's way from a download to the screen, through the real program.

#include "assets/ArchiveFile.h"
#include "assets/FbxFile.h"
#include "support/Process.h"

#include <kke/core/DataFile.h>

namespace kke {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class ToolPacks : public testing::Test {
protected:
    test::Outcome run(std::string_view arguments) { return test::runProgram(folder, "kke", arguments); }

    Value inspect(std::string_view arguments) {
        const test::Outcome outcome = run(formatText("inspect --json {}", arguments));
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        return DataFile::parse(outcome.out, "out.json").value_or(DataFile()).root;
    }

    test::TempDirectory folder;
};

TEST_F(ToolPacks, AnAddedPackIsFoundWithNoFlag) {
    folder.write("My Town.zip", archiveBytes(test::ArchiveFormat::Zip, {{"FBX/Shop.fbx", test::FbxFile().text()}}));
    const test::Outcome added = run("add-pack 'My Town.zip'");
    ASSERT_EQ(added.status, 0) << added.log;
    EXPECT_THAT(added.out, AllOf(HasSubstr("home/.local/share/kke/packs/My Town"), HasSubstr("models: 1"),
                                 HasSubstr("kke view 'My Town'")));
    EXPECT_EQ(inspect("Shop")["triangles"], Value(1));
    EXPECT_EQ(run("view 'My Town' --headless").status, 0);

    const test::Outcome again = run("add-pack 'My Town.zip'");
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.log, HasSubstr("--replace"));
    EXPECT_EQ(run("add-pack 'My Town.zip' --replace").status, 0);
    EXPECT_THAT(run("add-pack 'My Town.zip' --assets art --name Town").out, HasSubstr("kke view art/Town"));
    EXPECT_EQ(run("add-pack").status, 2);
}

TEST_F(ToolPacks, InspectGivesTheFilesOwnSizeAndTheUnitFix) {
    folder.write("packs/City/Shop.fbx", test::FbxFile{.surfaces = {{"Sign", "lost.png"}}, .side = 6}.text());
    for (const char* subject : {"packs/City/Shop.fbx", "Shop --assets packs"}) {
        const Value report = inspect(subject);
        EXPECT_NEAR(report["size"].items()[0].number(), 0.06, 1e-6);
        EXPECT_EQ(report["unitFix"], Value(100));
        EXPECT_EQ(report["missingTextures"].items().size(), 1U);
    }
    folder.write("packs/City.pack.yaml", "version: 1\nscale: 1\n");
    EXPECT_EQ(inspect("packs/City/Shop.fbx")["unitFix"], Value(1));
}

TEST_F(ToolPacks, CheckKnowsAPacksSettings) {
    folder.write("packs/City/Shop.fbx", test::FbxFile().text());
    folder.write("packs/City.pack.yaml", "version: 1\nscale: 2\n");
    EXPECT_THAT(run("check --strict packs/City.pack.yaml").out, HasSubstr("ok, pack"));
    folder.write("packs/City/kke.pack.yaml", "version: 1\natlas: gone.png\n");
    const test::Outcome outcome = run("check packs/City/kke.pack.yaml");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.log, HasSubstr("the pack City has no picture \"gone.png\""));
}

TEST_F(ToolPacks, ViewTakesAFolderAndCachesOnlyWhereItIsTold) {
    folder.write("City/FBX/Shop.fbx", test::FbxFile().text());
    EXPECT_EQ(run("view City/ --headless").status, 0);
    EXPECT_TRUE(fs::is_empty(folder / "home"));
    EXPECT_EQ(run("view City --headless --user-dir mine").status, 0);
    EXPECT_TRUE(fs::exists(folder / "mine/imports") && !fs::is_empty(folder / "mine/imports"));
    EXPECT_TRUE(fs::is_empty(folder / "home"));
    EXPECT_EQ(run("view City --only sho --headless").status, 0);
    EXPECT_THAT(run("view City --only barn --headless").log, HasSubstr("no model's name has \"barn\""));
    EXPECT_THAT(run("view home --headless").log, HasSubstr("holds no model"));
}

} // namespace
} // namespace kke
