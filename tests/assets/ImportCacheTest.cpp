#include "assets/import/ImportCache.h"

#include "assets/GltfFile.h"
#include "assets/PackFixture.h"
#include "assets/import/ImportedBytes.h"
#include "support/Properties.h"

namespace kke {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ImportCache : public test::PackFixture {
protected:
    void SetUp() override { cache = folder / "cache"; }

    [[nodiscard]] import::ImportCache entries() const { return import::ImportCache(cache); }

    /// Leaves an entry that no import would make, so that a hit shows.
    void markEntry(const Path& model, const std::string& stamp = import::importerStamp()) {
        auto file = import::readModelFile(model);
        ASSERT_OK(file);
        file->model.parts.at(0).name = "from the cache";
        ASSERT_OK(import::ImportCache(cache, stamp).store(*file));
    }

    bool hits(const std::string& name) { return load(name).model->parts.at(0).name == "from the cache"; }
};

TEST_F(ImportCache, ASecondStartReadsWhatTheFirstImported) {
    const Path file = test::writeSkinnedGltf(folder, pack / "Fox.gltf");
    EXPECT_FALSE(entries().find(file));
    const ModelRef cold = load("Fox").model;
    ASSERT_TRUE(entries().find(file));
    const ModelRef warm = load("Fox").model;
    EXPECT_EQ(warm->name, "Fox");
    EXPECT_EQ(warm->source, file);
    EXPECT_EQ(warm->indices, cold->indices);
    EXPECT_EQ(warm->bounds.max, cold->bounds.max);
    EXPECT_EQ(warm->materials.at(1).name, "Pug_Fur");
    EXPECT_EQ(warm->skeleton.find("Hip"), cold->skeleton.find("Hip"));
    const auto posed = [](const Model& model) {
        Pose pose = model.skeleton.restPose();
        sampleClip(model.clips.at(0), 0.3f, pose);
        return posedPositions(model, pose);
    };
    EXPECT_EQ(posed(*warm), posed(*cold));

    markEntry(file);
    EXPECT_TRUE(hits("Fox"));
    EXPECT_EQ(std::distance(fs::directory_iterator(cache), {}), 1) << "no temporary file is left";
}

TEST_F(ImportCache, AChangedModelMissesEvenWithTheSameSizeAndTime) {
    const Path file = writeModel("House", {.side = 200});
    markEntry(file);
    const auto time = fs::last_write_time(file);
    fs::last_write_time(writeModel("House", {.side = 300}), time);
    EXPECT_FLOAT_EQ(load("House").model->bounds.size().y, 3);
}

TEST_F(ImportCache, AChangedBufferOrANewMaterialLibraryMisses) {
    markEntry(test::writeSkinnedGltf(folder, pack / "Fox.gltf"));
    std::string buffer = readFile(folder / pack / "Fox.bin").value();
    buffer[0] = 1;
    folder.write(pack / "Fox.bin", buffer);
    EXPECT_FALSE(hits("Fox"));

    markEntry(folder.write(pack / "Rock.obj", "mtllib all.mtl\nusemtl Moss\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    EXPECT_TRUE(hits("Rock"));
    folder.write(pack / "all.mtl", "newmtl Moss\nKd 0 1 0\n");
    EXPECT_EQ(test::materialOf(load("Rock")).color, Vec4(0, 1, 0, 1));
}

TEST_F(ImportCache, AnotherImporterMisses) {
    markEntry(writeModel("House"), "an older importer");
    EXPECT_FALSE(hits("House"));
}

TEST_F(ImportCache, ChangedPicturesAndSettingsShowAtOnce) {
    writePicture("Textures/Atlas.png");
    markEntry(writeModel("House"));
    EXPECT_EQ(test::materialOf(load("House")).alphaMode, AlphaMode::Opaque);
    writePicture("Textures/Atlas.png", 0);
    EXPECT_EQ(test::materialOf(load("House")).alphaMode, AlphaMode::Cutout);
    writeSettings("{version: 1, atlas: none, scale: 2}");
    EXPECT_THAT(picturesOf(load("House")), ElementsAre(""));
    EXPECT_FLOAT_EQ(load("House").model->bounds.size().y, 4);
}

TEST_F(ImportCache, GuessesAndWarningsAreLoggedOnAHitToo) {
    writePicture("Textures/Atlas.png");
    const Path file = writeModel("House", {.surfaces = {{"Roof"}, {"Sign", "lost.png"}}, .side = 6});
    const auto loadHouse = [](AssetCatalog& catalog) { (void)catalog.load({"House"}); };
    const std::vector<std::string> cold = printedBy(loadHouse);
    EXPECT_EQ(cold.size(), 4U);
    EXPECT_TRUE(entries().find(file));
    EXPECT_EQ(printedBy(loadHouse), cold);
}

TEST_F(ImportCache, ADamagedEntryIsIgnoredAndRewritten) {
    const Path file = test::writeSkinnedGltf(folder, pack / "Fox.gltf");
    const std::size_t triangles = load("Fox").model->triangleCount();
    const Path entry = entries().entryOf(file);
    const std::string whole = readFile(entry).value();
    EXPECT_TRUE(rc::check([&] {
        const auto anyPlace = rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, whole.size()));
        std::string damaged = whole;
        for (const std::size_t place : *rc::gen::resize(4, rc::gen::container<std::vector<std::size_t>>(anyPlace))) {
            damaged[place] = *rc::gen::arbitrary<char>();
        }
        damaged.resize(*rc::gen::element(whole.size(), *anyPlace, whole.size() + *anyPlace));
        RC_PRE(damaged != whole);
        folder.write(entry, damaged);
        RC_ASSERT(!entries().find(file).has_value());
        RC_ASSERT(load("Fox").model->triangleCount() == triangles);
        RC_ASSERT(entries().find(file).has_value());
    }));
    for (std::size_t length = 0; length < whole.size(); ++length) {
        ASSERT_FALSE(import::decodeImport(whole.substr(0, length), import::importerStamp())) << length;
    }
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(ImportCache, AMissPrunesWhatHasLongBeenUnusedAndWhatIsBeyondTheSize) {
    const auto age = [](const Path& file, int days) {
        fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::days(days));
        return file;
    };
    const auto agedEntry = [&](const std::string& name, int days) {
        const Path model = writeModel(name);
        markEntry(model);
        return age(entries().entryOf(model), days);
    };
    const Path used = agedEntry("House", 40);
    const Path unused = agedEntry("Barn", 40);
    const Path recent = agedEntry("Shed", 20);
    const Path foreign = age(folder.write("cache/notes.txt", "mine"), 40);
    const Path fresh = entries().entryOf(writeModel("Well"));
    EXPECT_TRUE(hits("House"));
    EXPECT_FALSE(hits("Well"));
    EXPECT_FALSE(fs::exists(unused));
    EXPECT_TRUE(fs::exists(used) && fs::exists(recent) && fs::exists(fresh));

    entries().prune(fs::file_size(used) + fs::file_size(fresh));
    EXPECT_FALSE(fs::exists(recent));
    EXPECT_TRUE(fs::exists(used) && fs::exists(fresh) && fs::exists(foreign));
}

TEST_F(ImportCache, ACacheThatCannotBeWrittenIsHarmless) {
    cache = folder.write("in the way", "") / "cache"; // Unlike a read-only folder, this stops root too.
    writeModel("House");
    writeModel("Barn");
    const auto lines = printedBy([](AssetCatalog& catalog) {
        EXPECT_EQ(catalog.load({"House"}).origin, AssetOrigin::Pack);
        EXPECT_EQ(catalog.load({"Barn"}).origin, AssetOrigin::Pack);
    });
    EXPECT_THAT(lines, ElementsAre(HasSubstr("info: Imported models are not kept")));
}

} // namespace
} // namespace kke
