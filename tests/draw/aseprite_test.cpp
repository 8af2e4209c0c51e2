#include "support/aseprite_pictures.hpp"
#include "support/errors.hpp"

namespace tethys::test::ase {
namespace {

std::string first_frame(const std::string& bytes) { return text_of(Bitmap::decode(bytes, "a.aseprite")); }

Color blended(int mode, Color under, Color over) {
    return Bitmap::decode(
               file({1, 1}, {{layer("a"), layer("b", {.blend = mode}), cel_of_bytes(0, {1, 1}, rgba(under)),
                              cel_of_bytes(1, {1, 1}, rgba(over))}}),
               "a.aseprite")
        .get(0, 0);
}

TEST(Aseprite, CelsLieOnEachOtherAndAreCutAtTheEdges) {
    EXPECT_EQ(first_frame(file(
                  {3, 2}, {{layer("a"), layer("b"), cel(0, "aaa/aaa", {-1, 0}), cel(1, "b.b/bbb", {1, 1})}})),
              "aa./ab.");
}

TEST(Aseprite, HiddenAndReferenceLayersAndAllInAHiddenGroupAreLeftOut) {
    EXPECT_EQ(
        first_frame(file({4, 1}, {{layer("hidden", {.flags = 0}), layer("traced", {.flags = 65}),
                                   layer("group", {.flags = 0, .kind = 1}), layer("inner", {.depth = 1}),
                                   layer("top"), cel(0, "a"), cel(1, ".b"), cel(3, "..c"), cel(4, "...d")}})),
        "...d");
}

TEST(Aseprite, ACelsZIndexMovesItAmongTheLayers) {
    EXPECT_EQ(first_frame(file({3, 1}, {{layer("a"), layer("b"), layer("c"), cel(0, "aa.", {}, 1),
                                         cel(1, "bbb"), cel(2, ".c.")}})),
              "acb");
}

TEST(Aseprite, AGroupsOpacityCountsOnlyWhereGroupsAreDrawnByThemselves) {
    const Chunks chunks{layer("group", {.kind = 1, .opacity = 128}), layer("a", {.depth = 1}),
                        layer("b", {.depth = 1}), cel(1, "a"), cel(2, "b")};

    EXPECT_EQ(Bitmap::decode(file({1, 1}, {chunks}, 32, 3), "").get(0, 0).alpha, 128);
    EXPECT_EQ(first_frame(file({1, 1}, {chunks})), "b");
}

TEST(Aseprite, EachBlendModeFollowsItsFormula) {
    // Worked out from the W3C's formulas for (0.8, 0.4, 0.2) under (0.2, 0.6, 1).
    const std::vector<std::array<int, 3>> expected{
        {51, 153, 255},  {41, 61, 51},    {214, 194, 255}, {173, 122, 102}, {51, 102, 51},
        {204, 153, 255}, {255, 255, 255}, {0, 0, 51},      {82, 133, 255},  {180, 114, 114},
        {153, 51, 204},  {173, 133, 204}, {65, 141, 218},  {230, 94, 26},   {44, 146, 248},
        {211, 109, 58},  {255, 255, 255}, {153, 0, 0},     {255, 170, 51}};
    for (int mode = 0; const auto& [red, green, blue] : expected) {
        const Color color = blended(mode, {204, 102, 51}, {51, 153, 255});
        EXPECT_LE(
            std::max({std::abs(color.red - red), std::abs(color.green - green), std::abs(color.blue - blue)}),
            1)
            << "mode " << mode << " gives " << testing::PrintToString(color);
        ++mode;
    }
}

TEST(Aseprite, OverNothingABlendModeIsNormal) {
    EXPECT_EQ(blended(1, colors::transparent, ink('a')), ink('a'));
}

TEST(Aseprite, IndexedColourHasATransparentIndexExceptInTheBackground) {
    const std::string palette = chunk(0x2019, dword(2) + dword(0) + dword(1) + bytes_of(0, 8) + word(0) +
                                                  rgba(ink('a')) + word(1) + rgba(ink('b')) + text("named"));
    const std::string both = cel_of_bytes(0, {2, 1}, word(0x100));

    EXPECT_EQ(first_frame(file({2, 1}, {{palette, layer("a"), both}}, 8)), "a.");
    EXPECT_EQ(first_frame(file({2, 1}, {{palette, layer("a", {.flags = 9}), both}}, 8)), "ab");
    EXPECT_EQ(
        first_frame(file({2, 1}, {{chunk(4, word(1) + word(0x100) + rgba(ink('c'))), layer("a"), both}}, 8)),
        "c.");
}

TEST(Aseprite, GreyHasAValueAndAnAlpha) {
    EXPECT_EQ(
        Bitmap::decode(file({1, 1}, {{layer("a"), cel_of_bytes(0, {1, 1}, word(0xFF40))}}, 16), "").get(0, 0),
        (Color{64, 64, 64}));
}

TEST(Aseprite, ATilemapsTilesAreFlipped) {
    const std::string tiles = packed(pixels("../../ab/cd"));
    const std::string tileset =
        chunk(0x2023, dword(0) + dword(6) + dword(2) + word(2) + word(2) + bytes_of(0, 16) + text("") +
                          dword(std::ssize(tiles)) + tiles);
    const std::string cells = word(5) + word(1) + word(32) + dword(0xFF) + dword(0x100) + dword(0x200) +
                              dword(0x400) + bytes_of(0, 10) +
                              packed(dword(1) + dword(0) + dword(0x101) + dword(0x201) + dword(0x501));

    EXPECT_EQ(
        first_frame(file({10, 2}, {{tileset, layer("map", {.kind = 2}), cel_of_kind(3, 0, {}, cells)}})),
        "ab..bacdca/cd..dcabdb");
}

TEST(Aseprite, DamageIsAnErrorThatNamesTheFileAndTheCause) {
    const std::string whole = file({1, 1}, {{layer("a"), cel(0, "a")}});

    EXPECT_ERROR(first_frame(whole.substr(0, 150)), malformed, "a.aseprite: is cut off: it has 150 bytes");
    EXPECT_ERROR(first_frame(file({1, 1}, {{cel(0, "a")}})), malformed,
                 "a cel is in layer 0, which is not there");
    EXPECT_ERROR(first_frame(file({1, 1}, {{layer("a"), linked_cel(0, 0)}})), malformed,
                 "a cel is linked to frame 1");
    EXPECT_ERROR(first_frame(file({1, 1}, {{layer("a", {.depth = 1})}})), malformed,
                 "a group that is not there");
    EXPECT_ERROR(first_frame(file({2, 2}, {{layer("a"), cel_of_bytes(0, {2, 2}, "few")}})), malformed,
                 "frame 1: the pixels of a cel");
    EXPECT_ERROR(first_frame(file({1, 1}, {{layer("a"), cel_of_bytes(0, {60000, 60000}, "")}})),
                 limit_exceeded, "which is the limit");
    EXPECT_ERROR(first_frame(file({60000, 1}, {{}})), limit_exceeded, "60000x1 pixels");
}

}  // namespace
}  // namespace tethys::test::ase
