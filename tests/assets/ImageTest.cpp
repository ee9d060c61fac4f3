#include "support/Support.h"

#include <kke/assets/Image.h>

namespace kke {
namespace {

using testing::HasSubstr;

const Image kTwoPixels{.width = 2, .height = 1, .pixels = {255, 0, 0, 255, 0, 128, 255, 7}};

TEST(Image, SavesAndLoadsBackTheSamePixels) {
    const test::TempDirectory folder;
    ASSERT_OK(savePng(kTwoPixels, folder / "a.png"));
    const auto loaded = loadImage(folder / "a.png");
    ASSERT_OK(loaded);
    EXPECT_EQ(loaded->width, 2);
    EXPECT_EQ(loaded->pixels, kTwoPixels.pixels);
}

TEST(Image, SavesAJpegThatLoadsBackNearlyTheSame) {
    const test::TempDirectory folder;
    ASSERT_OK(saveJpeg({.width = 1, .height = 1, .pixels = {200, 90, 30, 255}}, folder / "a.jpg"));
    EXPECT_THAT(readFile(folder / "a.jpg").value_or(""), testing::StartsWith("\xff\xd8"));
    const auto loaded = loadImage(folder / "a.jpg");
    ASSERT_OK(loaded);
    EXPECT_NEAR(loaded->pixels[0], 200, 3);
    EXPECT_NEAR(loaded->pixels[2], 30, 3);
}

TEST(Image, NamesTheFileThatIsNoPictureOrIsCutShort) {
    const test::TempDirectory folder;
    ASSERT_OK(savePng(kTwoPixels, folder / "a.png"));
    EXPECT_THAT(test::errorOf(decodeImage("hello", "a.png")), HasSubstr("a.png: not a PNG"));
    EXPECT_THAT(test::errorOf(decodeImage(readFile(folder / "a.png")->substr(0, 45), "a.png")), HasSubstr("cut short"));
    EXPECT_THAT(test::errorOf(loadHdrImage(folder / "a.png")), HasSubstr("not a Radiance"));
}

} // namespace
} // namespace kke
