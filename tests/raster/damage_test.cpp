#include <algorithm>

#include "raster/random_frame.hpp"
#include "support/rendering.hpp"

namespace tethys::test {
namespace {

DisplayList square_at(const Image& image, Vec2 position) {
    Canvas canvas({640, 480}, colors::black);
    canvas.draw_image(image, position);
    return canvas.finish();
}

TEST(Damage, RedrawingItEqualsAFullRedrawOverRandomEdits) {
    for (int seed = 0; seed < 20; ++seed) {
        // Only a large frame is shared among threads.
        const bool large = seed % 10 == 0;
        RandomFrame frame(seed, large ? Size{420, 330} : Size{170, 140}, 14);
        CpuRenderer renderer(large ? 3 : 1);
        // What a window would hold, if it were sent the damage and nothing else.
        Bitmap window;

        for (int edit = 0; edit < 40; ++edit, frame.edit()) {
            const DisplayList list = frame.record();
            window = window.size() == list.size() ? std::move(window) : Bitmap(list.size(), colors::white);
            for (const PixelRect& rect : renderer.render(list)) {
                for (int y = rect.y; y < rect.bottom(); ++y) {
                    std::ranges::copy(renderer.pixels().row(y).subspan(rect.x, rect.width),
                                      &window.row(y)[rect.x]);
                }
            }

            const Bitmap expected = rendered(list);
            ASSERT_TRUE(same_pixels(renderer.pixels(), expected)) << "seed " << seed << ", edit " << edit;
            ASSERT_TRUE(same_pixels(window, expected)) << "seed " << seed << ", edit " << edit;
        }
    }
}

TEST(Damage, AnUnchangedFrameHasNone) {
    const RandomFrame frame(1, {200, 200}, 30);
    CpuRenderer renderer(1);
    renderer.render(frame.record());

    EXPECT_TRUE(renderer.render(frame.record()).empty());
    renderer.invalidate();
    EXPECT_FALSE(renderer.render(frame.record()).empty());
}

TEST(Damage, StaysNearWhatMoved) {
    const Image square(Bitmap({8, 8}, colors::white));
    CpuRenderer renderer(1);
    renderer.render(square_at(square, {100.0F, 100.0F}));

    const auto damage = renderer.render(square_at(square, {500.0F, 400.0F}));

    ASSERT_EQ(damage.size(), 2U);
    EXPECT_EQ(damage[0].intersection({100, 100, 8, 8}), (PixelRect{100, 100, 8, 8}));
    EXPECT_EQ(damage[1].intersection({500, 400, 8, 8}), (PixelRect{500, 400, 8, 8}));
    EXPECT_LT(damage[0].width * damage[0].height + damage[1].width * damage[1].height, 640 * 480 / 50);
}

TEST(Damage, AnImageThatChangesInPlaceIsRedrawn) {
    const Image square(Bitmap({8, 8}, colors::white));
    CpuRenderer renderer(1);
    renderer.render(square_at(square, {}));

    square.replace(Bitmap({8, 8}, ink('x')));
    renderer.render(square_at(square, {}));

    EXPECT_EQ(renderer.pixels().get(7, 7), ink('x'));
}

}  // namespace
}  // namespace tethys::test
