#pragma once

#include <cstdlib>

#include <tethys/gl/gl_renderer.hpp>

#include "support/rendering.hpp"

namespace tethys::test {

/// The greatest difference in any channel.
inline int distance(Pixel a, Pixel b) {
    int greatest = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        greatest = std::max(
            greatest, std::abs(static_cast<int>(a >> shift & 255U) - static_cast<int>(b >> shift & 255U)));
    }
    return greatest;
}

/// How many pixels of two bitmaps of one size differ by more than `levels`.
inline int count_differences(const Bitmap& a, const Bitmap& b, int levels) {
    EXPECT_EQ(a.size(), b.size());
    int count = 0;
    for (int y = 0; a.size() == b.size() && y < a.size().height; ++y) {
        const Pixel* const from_a = a.row(y).data();
        const Pixel* const from_b = b.row(y).data();
        for (int x = 0, width = a.size().width; x < width; ++x) {
            count += from_a[x] != from_b[x] && distance(from_a[x], from_b[x]) > levels ? 1 : 0;
        }
    }
    return count;
}

inline Bitmap rendered_by(GlRenderer& renderer, const DisplayList& list) {
    EXPECT_TRUE(renderer.render(list));
    return renderer.pixels();
}

/// Runs a test on the CPU renderer and on the GL renderer. Instantiate it with `TETHYS_ON_EACH_RENDERER`.
class EachRenderer : public testing::TestWithParam<std::string> {
protected:
    /// What `draw(canvas)` leaves on a frame.
    template <class Draw>
    Bitmap picture_of(Size size, const Draw& draw, Color background = colors::transparent) {
        Canvas canvas(size, background);
        draw(canvas);
        return gl_ ? rendered_by(*gl_, canvas.finish()) : rendered(canvas.finish());
    }

private:
    std::unique_ptr<GlRenderer> gl_ = GetParam() == "gl" ? std::make_unique<GlRenderer>() : nullptr;
};

}  // namespace tethys::test

#define TETHYS_ON_EACH_RENDERER(suite)                                \
    INSTANTIATE_TEST_SUITE_P(On, suite, testing::Values("cpu", "gl"), \
                             [](const auto& one) { return one.param; })
