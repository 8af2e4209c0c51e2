#include <tethys/assets/resource_cache.hpp>
#include <tethys/draw/canvas.hpp>

#include "assets/files.hpp"
#include "draw/recording.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

TEST(Bitmap, SurvivesAPngWithItsTranslucency) {
    const ScratchFolder folder;
    Dice dice(1);
    const Bitmap original = noise(dice, {19, 7}, false);

    original.save_png(folder.path("a.png"));

    EXPECT_TRUE(same_pixels(Bitmap::decode(detail::read_file(folder.path("a.png")), "a.png"), original));
}

TEST(Bitmap, ADamagedOrEnormousFileIsNamed) {
    const ScratchFolder folder;
    picture("ab/cd").save_png(folder.path("a.png"));
    std::string png = detail::read_file(folder.path("a.png"));

    EXPECT_ERROR(Bitmap::decode(png.substr(0, png.size() - 20), "cut.png"), malformed, "cut.png: is damaged");
    EXPECT_ERROR(Bitmap::decode("", "empty.png"), malformed, "empty.png: is damaged");
    png[17] = 1;  // The second byte of the width.
    EXPECT_ERROR(Bitmap::decode(png, "wide.png"), limit_exceeded, "wide.png: has 65538x2 pixels");
}

TEST(Bitmap, ATruncatedTgaIsRefusedAndNotPaddedOut) {
    // An 18-byte header for 20x20 pixels of 24 bits.
    const std::string tga =
        std::string("\0\0\2\0\0\0\0\0\0\0\0\0\24\0\24\0\30\0", 18) + std::string(1200, 'x');

    EXPECT_EQ(Bitmap::decode(tga, "a.tga").get(19, 0), Color::rgb(0x787878));
    EXPECT_ERROR(Bitmap::decode(tga.substr(0, 1210), "a.tga"), malformed,
                 "a.tga: is damaged: it ends too early");
}

TEST(Bitmap, RefusesPixelsOutsideItAndImpossibleSizes) {
    EXPECT_ERROR(picture("ab").get(2, 0), invalid_argument, "must be from 0 to 1, not 2");
    EXPECT_ERROR(Bitmap({-1, 4}), limit_exceeded, "-1x4");
}

TEST(Image, RegionsAndFramesMustLieInsideIt) {
    const Image sheet(picture("abcd/efgh"));

    EXPECT_EQ(sheet.frame(3, {2, 1}), sheet.region({1, 1, 3, 1}).region({1, 0, 2, 1}));
    EXPECT_ERROR(sheet.frame(4, {2, 1}), invalid_argument, "must be from 0 to 3, not 4");
    EXPECT_ERROR(sheet.region({3, 0, 2, 1}), invalid_argument, "is not a part of an image of 4x2");
}

TEST(Image, AReloadReachesCopiesAndCutsRegionsToTheNewSize) {
    const ScratchFolder folder;
    ResourceCache cache;
    picture("abcd").save_png(folder.path("a.png"));
    const Image whole = Image::load(cache, folder.path("a.png"));
    const Image part = whole.region({2, 0, 2, 1});

    picture("xyz/xyz").save_png(folder.path("a.png"));
    cache.reload(folder.path("a.png"));

    EXPECT_EQ(whole.size(), (Size{3, 2}));
    EXPECT_EQ(part.size(), (Size{1, 1}));
}

TEST(Canvas, RecordsNothingThatCannotBeSeen) {
    const Image image(picture("ab"));
    Canvas canvas({10, 10});

    canvas.draw_image(image, Vec2{-2.0F, 0.0F});
    canvas.draw_image(image, Vec2{1e30F, 0.0F});
    canvas.draw_image(image, {.tint = colors::transparent});
    canvas.draw_image(Image(), Vec2{});
    canvas.fill_rect({5.0F, 5.0F, -2.0F, 2.0F}, colors::white);

    EXPECT_EQ(canvas.finish().command_count(), 0U);
}

TEST(Canvas, RefusesNumbersThatAreNotFiniteAndDrawingAfterTheEnd) {
    const Image image(picture("ab"));
    Canvas canvas({10, 10});

    EXPECT_ERROR(canvas.draw_image(image, Vec2{NAN, 0.0F}), invalid_argument, "finite");
    EXPECT_ERROR(canvas.draw_image(image, {.rotation = Angle::from_degrees(INFINITY)}), invalid_argument,
                 "finite");
    canvas.finish();
    EXPECT_ERROR(canvas.draw_image(image, Vec2{}), invalid_state, "finished");
}

TEST(DisplayList, KeepsThePixelsThatItWasRecordedWith) {
    Canvas canvas({2, 1});
    {
        const Image image(picture("ab"));
        canvas.draw_image(image, Vec2{});
        image.replace(picture("xy"));
    }
    const DisplayList list = canvas.finish();

    EXPECT_EQ(text_of(list.recording().textures.at(0).texture->pixels()), "ab");
}

}  // namespace
}  // namespace tethys::test
