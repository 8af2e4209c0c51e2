#pragma once

#include <tethys/assets/resource_cache.hpp>

namespace tethys::test {

/// The files of tests/data:
///
/// - blocks.ttf is a pixel font for a size of 4. Each glyph is 3 wide in a cell of 4x5. It has a space, L, T,
/// 日, 本 and 。.
///   blocks.woff is the same.
/// - The three squares*.fnt are one BMFont of size 6, with an A of 3x4 and a B of 2x2.
/// - The two emoji-*.ttf have U+1F600, as a square of an em that is red on the left and blue on the right.
/// - tones.ogg is half a second at 48 kHz, with 400 Hz on the left and 600 Hz on the right, at half of full
/// scale.
struct TestData : ResourceCache {
    TestData() { mounts().mount(TETHYS_TESTS "/data"); }
};

}  // namespace tethys::test
