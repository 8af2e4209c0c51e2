#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

TEST_F(Maps, EveryEncodingGivesTheSameCells) {
    // The binary ones were made with Python's zlib, gzip and base64.
    for (
        const std::string data : {
            R"(<data encoding="csv">1,2,
                0, 2147483651</data>)",
            R"(<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="2147483651"/></data>)",
            R"(<data encoding="base64"> AQAAAAIAAAAAAAAAAwAAgA== </data>)",
            R"(<data encoding="base64" compression="zlib">eJxjZGBgYGKAAGYGhgYAAMQAhw==</data>)",
            R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYoAAZgaGBgCVaOVREAAAAA==</data>)",
        }) {
        const Scene scene = load(tileset + (R"(<layer width="2" height="2">)" + data + "</layer>"));

        EXPECT_EQ(shown(scene), "abef/cdgh/..ji/..lk") << data;
    }
}

TEST_F(Maps, TheDiagonalFlipComesBeforeTheMirrors) {
    // Tile 1 turned right (0xA0000001), left (0x60000001), by half (0xC0000001), and only transposed.
    const Scene scene = load(tileset + layer("2684354561,1610612737,3221225473,536870913"));

    EXPECT_EQ(shown(scene), "cabd/dbac/dcac/babd");
}

TEST_F(Maps, ASheetsMarginCountsOnce) {
    picture("....../.ab.ef/.cd.gh").save_png(folder.path("maps/spaced.png"));

    const Scene scene = load(R"(<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1">
                                <image source="spaced.png"/></tileset>)" +
                             layer("2,1,0,0"));

    EXPECT_EQ(shown(scene, {0, 0, 4, 2}), "efab/ghcd");
}

TEST_F(Maps, ALargeTileStandsOnItsCellsBottomLeftCornerPlusItsOffset) {
    picture("abc/def/ghi").save_png(folder.path("maps/large.png"));

    const Scene scene = load(R"(<tileset firstgid="1" tilewidth="3" tileheight="3"><tileoffset x="-1" y="1"/>
                                <image source="large.png"/></tileset>)" +
                             layer("0,0,0,1"));

    EXPECT_EQ(shown(scene, {0, 1, 5, 4}), "...../.abc./.def./.ghi.");
}

TEST_F(Maps, TheIdsOfAnImageCollectionMayHaveGaps) {
    picture("xx/xx").save_png(folder.path("maps/x.png"));
    picture("y").save_png(folder.path("maps/y.png"));

    const Scene scene = load(R"(<tileset firstgid="10"><tile id="2"><image source="x.png"/></tile>
                                <tile id="9"><image source="y.png"/></tile></tileset>)" +
                             (tileset + layer("19,12,1,0")));

    EXPECT_EQ(shown(scene), "..xx/y.xx/ab../cd..");
}

TEST_F(Maps, AColourKeyLeavesTheImagesOwnAlpha) {
    Bitmap art({2, 2}, Color::rgb(0xFF00FF));
    art.set(1, 0, {0, 255, 0, 128});
    art.save_png(folder.path("maps/keyed.png"));

    const Bitmap result = part_of(load(R"(<tileset firstgid="1" tilewidth="2" tileheight="2">
        <image source="keyed.png" trans="ff00ff"/></tileset>)" +
                                       layer("1,0,0,0")),
                                  {0, 0, 2, 1});

    EXPECT_EQ(result.get(0, 0), colors::transparent);
    EXPECT_EQ(result.get(1, 0), (Color{0, 255, 0, 128}));
}

TEST_F(Maps, OneSavedOnWindowsLoadsAsACleanOne) {
    const Scene scene = load_text(
        "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n" +
        map_text(R"(<tileset firstgid="1" source="..\SETS\Letters.TSX"/>)" + layer("\r\n1,2,\r\n3,4\r\n")));

    EXPECT_EQ(shown(scene), "abef/cdgh/ijmn/klop");
}

}  // namespace
}  // namespace tethys::test
