#include "draw/texture.hpp"
#include "support/each_renderer.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

constexpr Color mid_tone{128, 128, 128};

/// Four white columns, four black ones, and so on.
Bitmap stripes(Size size) {
    Bitmap pixels(size, colors::black);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            pixels.set(x, y, x % 8 < 4 ? colors::white : colors::black);
        }
    }
    return pixels;
}

Image target_of(const Bitmap& pixels) {
    Canvas canvas(pixels.size());
    canvas.draw_image(Image(pixels), Vec2{});
    return Image(canvas.finish());
}

class Shrinking : public EachRenderer {
protected:
    Bitmap shrunk(const Image& image, Vec2 scale, Size size) {
        return picture_of(size, [&](Canvas& canvas) {
            canvas.draw_image(image, {.scale = scale, .sampling = Sampling::bilinear});
        });
    }
};

TETHYS_ON_EACH_RENDERER(Shrinking);

TEST_P(Shrinking, StripesThatAreFinerThanPixelsBecomeGrey) {
    for (const Image& image : {Image(stripes({256, 256})), target_of(stripes({256, 256}))}) {
        EXPECT_EQ(count_differences(shrunk(image, {0.05F, 0.05F}, {12, 12}), Bitmap({12, 12}, mid_tone), 1),
                  0);
    }
}

TEST_P(Shrinking, ASideThatIsNotShrunkStaysSharp) {
    const Bitmap flat = shrunk(Image(stripes({16, 64})), {1.0F, 1.0F / 16.0F}, {16, 4});
    EXPECT_TRUE(same_pixels(flat, stripes({16, 4})));
}

TEST_P(Shrinking, NothingBleedsInFromTheRestOfASheet) {
    const Image sheet(Bitmap({100, 100}, ink('x')));
    sheet.update(13, 7, Bitmap({51, 45}, ink('a')));
    EXPECT_EQ(text_of(shrunk(sheet.region({13, 7, 51, 45}), {3.0F / 51, 2.0F / 45}, {3, 2})), "aaa/aaa");
}

TEST_P(Shrinking, ACopyFollowsItsPicture) {
    const Image image(Bitmap({64, 64}, ink('a')));
    EXPECT_EQ(text_of(shrunk(image, {1.0F / 32, 1.0F / 64}, {2, 1})), "aa");
    image.update(32, 0, Bitmap({32, 64}, ink('b')));
    EXPECT_EQ(text_of(shrunk(image, {1.0F / 32, 1.0F / 64}, {2, 1})), "ab");
}

TEST_P(Shrinking, AMeshUsesMipmapsToo) {
    const Mesh mesh{{{{0, 0}, {0, 0}}, {{13, 0}, {1, 0}}, {{0, 13}, {0, 1}}},
                    {},
                    Image(stripes({256, 256})),
                    Sampling::bilinear};
    EXPECT_EQ(count_differences(picture_of({6, 6}, [&](Canvas& canvas) { canvas.draw_mesh(mesh); }),
                                Bitmap({6, 6}, mid_tone), 1),
              0);
}

TEST(Mipmaps, ThatOfARenderTargetDoesNotKeepItAlive) {
    std::weak_ptr<const detail::Texture> texture;
    {
        const Image target = target_of(stripes({64, 64}));
        texture = detail::ImageAccess::texture(target).snapshot();
        drawn({4, 4}, [&](Canvas& canvas) {
            canvas.draw_image(target, {.scale = {0.1F, 0.1F}, .sampling = Sampling::bilinear});
        });
    }
    EXPECT_TRUE(texture.expired());
}

DisplayList list_of(const Image& image) {
    Canvas canvas(image.size());
    canvas.draw_image(image, Vec2{});
    return canvas.finish();
}

TEST(ImageUpdate, CountsFromTheRegionAndShowsInEveryCopy) {
    const Image image(picture("aaaa/aaaa"));
    image.region({1, 1, 3, 1}).update(1, 0, picture("b."));
    EXPECT_EQ(text_of(rendered(list_of(image))), "aaaa/aab.");
}

TEST(ImageUpdate, RefusesWhatDoesNotFitAndARenderTarget) {
    EXPECT_ERROR(Image(picture("aa")).update(1, 0, picture("bb")), invalid_argument,
                 "2x1 at (1, 0) is not a part");
    EXPECT_ERROR(Image().update(0, 0, picture("b")), invalid_argument, "an image of 0x0");
    EXPECT_ERROR(target_of(picture("a")).update(0, 0, picture("b")), unsupported, "a render target");
}

TEST(ImageUpdate, EachFrameKeepsThePixelsThatItWasRecordedWithOnBothRenderers) {
    Dice dice(1);
    GlRenderer gl;
    Bitmap expected = noise(dice, {40, 30}, true);
    const Image image(expected);
    std::vector<std::pair<DisplayList, Bitmap>> frames(7);
    for (int turn = 0; turn < 300; ++turn) {
        for (int count = turn == 200 ? 1500 : dice.between(0, 3); count > 0; --count) {
            const Bitmap part = noise(dice, {dice.between(1, 9), dice.between(1, 9)}, dice.one_in(2));
            const Size corner{dice.between(0, 31), dice.between(0, 21)};
            image.update(corner.width, corner.height, part);
            for (int y = 0; y < part.size().height; ++y) {
                std::ranges::copy(part.row(y), &expected.row(corner.height + y)[corner.width]);
            }
        }
        dice.pick(frames) = {list_of(image), expected};

        if (const auto& [list, pixels] = dice.pick(frames); pixels.size() != Size{}) {
            ASSERT_TRUE(same_pixels(rendered(list), pixels)) << turn;
            ASSERT_TRUE(same_pixels(rendered_by(gl, list), pixels)) << turn;
        }
    }
}

TEST(ImageUpdate, OnlyThePartGoesToTheGpu) {
    GlRenderer gl;
    for (const int side : {64, 1100}) {
        const Image image(Bitmap({side, side}, ink('a')));
        for (int turn = 0; turn < 70; ++turn) {
            image.update(turn % 9, 3, Bitmap({5, 4}, ink('b')));
            Canvas canvas({8, 8});
            canvas.draw_image(image, Vec2{});
            gl.render(canvas.finish());
            ASSERT_EQ(gl.statistics().texels_uploaded, turn == 0 ? side * side : 20) << turn;
        }
    }
}

TEST(ImageUpdate, AFewBuffersTakeTurnsWhileFramesAreOnTheirWay) {
    const Image image(Bitmap({64, 64}));
    std::array<DisplayList, 3> mailbox;
    std::vector<const Pixel*> buffers;
    // If one were given up, these would take its place in memory.
    std::vector<Bitmap> fillers;
    for (std::size_t turn = 0; turn < 30; ++turn) {
        image.update(0, 0, picture("a"));
        mailbox[turn % 3] = list_of(image);
        buffers.push_back(detail::ImageAccess::texture(image)->pixels().row(0).data());
        fillers.emplace_back(Size{64, 64});
    }
    std::ranges::sort(buffers);
    EXPECT_LE(std::ranges::unique(buffers).begin() - buffers.begin(), 4);
}

}  // namespace
}  // namespace tethys::test
