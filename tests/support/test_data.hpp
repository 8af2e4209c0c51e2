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
/// - The steps* files are 0.3 seconds at 48 kHz: a tenth each of 400, 800 and 1200 Hz, at half of full scale
/// on the left, and inverted at a quarter on the right. All but the WAVs have the middle tenth as their loop,
/// and steps-cover.ogg has a Theora stream too.
/// - The quarters* files are red and green over blue and transparent, or white if they are lossy. The moving
/// one shows that for 50 ms, and its mirror image for 250.
struct TestData : ResourceCache {
    TestData() { mounts().mount(TETHYS_TESTS "/data"); }
};

}  // namespace tethys::test
