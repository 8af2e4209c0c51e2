#include <tethys/draw/canvas.hpp>
#include <tethys/draw/tilesheet.hpp>

#include "draw/recording.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace tethys::test {
namespace {

PixelRect area_of(const Image& image) { return detail::ImageAccess::region(image).area; }

TEST(Tilesheet, FindsFramesPastTheMarginAndTheSpacing) {
    const Tilesheet sheet{Image(Bitmap({40, 30}))};
    sheet.add_region("walk", {.area = {10, 5, 22, 13}, .frame_size = {5, 4}, .margin = 1, .spacing = 2});
    sheet.add_region("all", {});

    EXPECT_EQ(sheet.grid("walk"), (Size{3, 2}));
    EXPECT_EQ(area_of(sheet.frame("walk")), (PixelRect{11, 6, 5, 4}));
    EXPECT_EQ(area_of(sheet.frame("walk", 5)), (PixelRect{25, 12, 5, 4}));
    EXPECT_EQ(sheet.frames("walk").at(4), sheet.frame("walk", Cell{1, 1}));
    EXPECT_EQ(sheet.frame("all").size(), (Size{40, 30}));
}

TEST(Tilesheet, MistakesAreNamed) {
    const Tilesheet sheet{Image(Bitmap({8, 8}))};
    sheet.add_region("walk", {.frame_size = {4, 4}});

    EXPECT_ERROR(sheet.frame("wlak"), not_found, R"(did you mean "walk"?)");
    EXPECT_ERROR(sheet.frame("walk", 4), invalid_argument, "a frame's index");
    EXPECT_ERROR(sheet.add_region("walk", {}), invalid_argument, "already has");
    EXPECT_ERROR(sheet.add_region("run", {.frame_size = {7, 7}, .margin = 1}), invalid_argument,
                 "no room for a frame of 7x7");
    EXPECT_ERROR(sheet.add_region("run", {.area = {4, 4, 5, 5}}), invalid_argument,
                 "is not a part of an image");
}

TEST(Tilesheet, FramesOutliveTheirSheetAndKeepItsColourKey) {
    const ScratchFolder folder;
    picture("ab").save_png(folder.path("sheet.png"));
    ResourceCache cache;
    const Tilesheet sheet = Tilesheet::load(cache, folder.path("sheet.png"), ink('a'));
    sheet.add_region("all", {});
    const Image frame = sheet.frame("all");
    int events = 0;
    const Connection connection = sheet.disposed().connect([&] { ++events; });

    sheet.dispose();
    sheet.dispose();
    cache.release_unused();

    EXPECT_EQ(events, 1);
    EXPECT_EQ(text_of(detail::ImageAccess::texture(frame)->pixels()), ".b");
    EXPECT_ERROR(sheet.frame("all"), stale_handle, "disposed of");
}

}  // namespace
}  // namespace tethys::test
