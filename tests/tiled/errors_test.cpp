#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

std::string zlib_layer(const std::string& base64) {
    return R"(<layer name="ground" width="2" height="2"><data encoding="base64" compression="zlib">)" +
           base64 + "</data></layer>";
}

TEST_F(Maps, AMissingFileIsNamedWithWhoNeedsItAndWhereItWasSought) {
    EXPECT_ERROR(load_map(cache, "cave.tmx"), not_found, "cave.tmx: there is no such file");
    EXPECT_ERROR(load(R"(<tileset firstgid="1" source="rocks.tsx"/>)"), not_found,
                 R"(maps/map.tmx:2: the map needs "rocks.tsx", which does not exist (looked in )" +
                     folder.path("maps") + ")");

    std::filesystem::remove(folder.path("sets/art/letters.png"));
    EXPECT_ERROR(load(tileset), not_found,
                 R"(sets/letters.tsx:2: tileset "letters" needs "art/letters.png", which does not)");
}

TEST_F(Maps, ADamagedImageIsNamedWithItsTileset) {
    folder.write("sets/art/letters.png", "not a picture");

    EXPECT_THAT(
        message_of(ErrorCode::malformed, [&] { load(tileset); }),
        testing::ContainsRegex(R"(letters.tsx:2: tileset "letters" needs .*art/letters.png: is damaged)"));
}

TEST_F(Maps, AFileThatIsNotAMapSaysSo) {
    EXPECT_ERROR(load_text(""), malformed, "map.tmx: is empty");
    EXPECT_ERROR(load_text("hello"), malformed, "map.tmx: is not a Tiled file");
    EXPECT_ERROR(load("<layer>\n</group>"), malformed, "map.tmx:3: the XML is damaged");
    EXPECT_ERROR(load_map(cache, "sets/letters.tsx"), malformed,
                 R"(letters.tsx:1: this is not a Tiled map: it holds a "tileset")");
    EXPECT_ERROR(load(R"(<tileset firstgid="1" source="map.tmx"/>)"), malformed,
                 "this is not a Tiled tileset");
}

TEST_F(Maps, EveryTruncationIsRefused) {
    const std::string whole = map_text(tileset + layer("1,2,3,4"));

    for (std::size_t length = 0; length < whole.size() - 1; ++length) {
        EXPECT_ERROR(load_text(whole.substr(0, length)), malformed, "map.tmx");
    }
}

TEST_F(Maps, AWrongValueIsNamedWithItsRange) {
    EXPECT_ERROR(load("", R"(tilewidth="0")"), malformed,
                 R"(map.tmx:1: the map has tilewidth="0", which must be a whole number from 1)");
    EXPECT_ERROR(load(layer("0,0,0,0", R"(opacity="0,5")")), malformed,
                 R"(layer "ground" has opacity="0,5", which must be a number)");
    EXPECT_ERROR(load(layer("0,0,0,0", R"(tintcolor="red")")), malformed, "a colour such as #RRGGBB");
    EXPECT_ERROR(load(R"(<layer width="2" height="2"/>)"), malformed, "map.tmx:2: the layer has no data");
}

TEST_F(Maps, WrongCellDataIsNamedWithItsPlace) {
    EXPECT_ERROR(load(tileset + layer("1,2,3")), malformed,
                 R"(layer "ground" has data for only 3 of its 4 cells)");
    EXPECT_ERROR(load(tileset + layer("1,2,3,4,1")), malformed, "has data for more than its 4 cells");
    EXPECT_ERROR(load(tileset + layer("\n1,2,\n-3,4")), malformed,
                 R"(map.tmx:4: layer "ground" has "-3" where)");
    EXPECT_ERROR(load(tileset + layer("1,2,3,5")), malformed,
                 R"(in column 1 of row 1, tile 5, but tileset "letters" has no tile)");
    EXPECT_ERROR(load(zlib_layer("eJx!")), malformed, "is not base64");
    EXPECT_ERROR(load(zlib_layer("AAAAAAAA")), malformed, "has damaged compressed data");
    EXPECT_ERROR(load(zlib_layer("eJxjZGBgYGI=")), malformed, "it ends too early");
}

TEST_F(Maps, DataThatInflatesPastItsSizeIsRefused) {
    // Ten thousand zeros.
    EXPECT_ERROR(load(zlib_layer("eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB")), malformed,
                 "has data for more than its 4 cells");
}

TEST_F(Maps, WhatIsTooLargeOrTooDeepIsRefusedBeforeItIsRead) {
    EXPECT_ERROR(load(layer("0", R"(width="900000" height="900000")")), limit_exceeded,
                 "past 67108864 cells");

    std::string groups;
    for (int depth = 0; depth < 1000; ++depth) {
        groups.insert(0, "<group>").append("</group>");
    }
    EXPECT_ERROR(load(groups), limit_exceeded, "is nested more than");
}

}  // namespace
}  // namespace tethys::test
