#include "assets/FbxFile.h"
#include "assets/GltfFile.h"
#include "assets/import/Completeness.h"
#include "support/Properties.h"

#include <kke/assets/Import.h>

namespace kke {
namespace {

using import::Format;
using testing::HasSubstr;
using namespace std::string_literals;

std::string littleEndian(std::uint64_t number, std::size_t width) {
    return {reinterpret_cast<const char*>(&number), width};
}

/// The frame of a binary FBX file, with three empty sections.
std::string binaryFbx(std::uint32_t version) {
    const std::size_t width = version < 7500 ? 4 : 8;
    std::string bytes = "Kaydara FBX Binary  \0\x1a\0"s + littleEndian(version, 4);
    for (int section = 0; section < 3; ++section) {
        bytes += littleEndian(bytes.size() + 3 * width + 2, width) + std::string(2 * width, '\0') + "\1X";
    }
    return bytes + std::string(3 * width + 1 + 150, '\0') +
           "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";
}

void expectEveryCutRefused(const std::string& whole, Format format) {
    ASSERT_OK(import::checkComplete(whole, format, "a"));
    for (std::size_t length = 1; length < whole.size(); ++length) {
        ASSERT_THAT(test::errorOf(import::checkComplete(whole.substr(0, length), format, "a")), HasSubstr("cut short"))
            << length;
    }
}

TEST(CutShort, AnFbxFileIsRefusedAtEveryLength) {
    expectEveryCutRefused(binaryFbx(7400), Format::Fbx);
    expectEveryCutRefused(binaryFbx(7700), Format::Fbx);
    expectEveryCutRefused(test::FbxFile().text(), Format::Fbx);
    EXPECT_THAT(test::errorOf(import::checkComplete(binaryFbx(6100), Format::Fbx, "a")), HasSubstr("too old (6100)"));
}

TEST(CutShort, AGlbFileIsRefusedAtEveryLength) {
    const std::string json = R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"buffers":[{"byteLength":36}],
        "bufferViews":[{"buffer":0,"byteLength":36}],
        "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}]})";
    const std::string padded = json + std::string((4 - json.size() % 4) % 4, ' ');
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    const std::string chunks = littleEndian(padded.size(), 4) + "JSON" + padded + littleEndian(36, 4) + "BIN\0"s +
                               std::string(reinterpret_cast<const char*>(corners.data()), 36);
    const std::string whole = "glTF" + littleEndian(2, 4) + littleEndian(12 + chunks.size(), 4) + chunks;

    Log log({.print = false});
    const test::TempDirectory folder;
    const Path file = folder.write("a.glb", whole);
    ASSERT_OK(importModel(file, log));
    for (std::size_t length = whole.size() - 1; length > 0; --length) {
        std::filesystem::resize_file(file, length);
        ASSERT_THAT(test::errorOf(importModel(file, log)), HasSubstr("cut short")) << length;
    }
}

TEST(CutShort, AGltfBufferIsRefusedAtEveryLength) {
    Log log({.print = false});
    const test::TempDirectory folder;
    const Path file = test::writeSkinnedGltf(folder, "a.gltf");
    const auto openFiles = [] { return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/fd")); };
    const auto openBefore = openFiles();
    for (auto length = std::filesystem::file_size(folder / "a.bin"); length-- > 0;) {
        std::filesystem::resize_file(folder / "a.bin", length);
        ASSERT_THAT(test::errorOf(importModel(file, log)), HasSubstr("cut short")) << length;
    }
    EXPECT_EQ(openFiles(), openBefore);
}

TEST(CutShort, AnyOffsetInAnFbxFileEndsInAnAnswer) {
    EXPECT_TRUE(rc::check([] {
        std::string bytes = binaryFbx(7700);
        const auto end = *rc::gen::arbitrary<std::uint64_t>();
        bytes.replace(27, 8, littleEndian(end, 8));
        const Result<> checked = import::checkComplete(bytes, Format::Fbx, "a");
        RC_ASSERT(!checked.has_value() || end == 0 || (end > 27 && end < bytes.size()));
    }));
}

} // namespace
} // namespace kke
