#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

TEST_F(Maps, AnInfiniteMapHasChunksAtNegativePositionsAndIsAsLargeAsItsBlocks) {
    const Scene scene =
        load(tileset + std::string(R"(<layer name="ground" width="99" height="99"><data encoding="csv">
        <chunk x="-18" y="-1" width="2" height="1">0,3</chunk>
        <chunk x="64" y="64" width="1" height="1">0</chunk></data></layer>
        <layer width="99" height="99"><data encoding="csv"/></layer>)"),
             R"(infinite="1")");

    EXPECT_EQ(shown(scene, {-34, -2, 2, 2}), "ij/kl");
    EXPECT_EQ(scene.bounds(), (Rect{-64.0F, -32.0F, 32.0F, 32.0F}));
}

TEST_F(Maps, TheRenderOrderDecidesWhichLargeTileIsOnTop) {
    picture("aaabbbcccddd/aaabbbcccddd/aaabbbcccddd").save_png(folder.path("maps/large.png"));
    const std::string body =
        R"(<tileset firstgid="1" tilewidth="3" tileheight="3"><image source="large.png"/></tileset>)" +
        layer("1,2,3,4");

    for (const auto& [order, top] :
         {std::pair{"right-down", "d"}, {"right-up", "b"}, {"left-down", "c"}, {"left-up", "a"}}) {
        EXPECT_EQ(shown(load(body, std::string("renderorder=\"") + order + "\""), {2, 1, 1, 1}), top)
            << order;
    }
}

TEST_F(Maps, TheStaggerIndexSaysWhichLinesAreShifted) {
    const auto hexagons = [&](const std::string& stagger) {
        return load(tileset + layer("1,0,0,2"), R"(orientation="hexagonal" hexsidelength="2" )" + stagger);
    };

    EXPECT_EQ(shown(hexagons(R"(staggeraxis="y" staggerindex="odd")"), {0, 0, 5, 4}),
              "ab.../cd.../...ef/...gh");
    EXPECT_EQ(shown(hexagons(R"(staggeraxis="y" staggerindex="even")"), {0, 0, 5, 4}),
              ".ab../.cd../..ef./..gh.");
    EXPECT_EQ(shown(hexagons(R"(staggeraxis="x" staggerindex="even")"), {0, 0, 4, 5}),
              "..../ab../cdef/..gh/....");
    EXPECT_EQ(hexagons(R"(staggeraxis="x")").bounds(), (Rect{0.0F, 0.0F, 4.0F, 5.0F}));
}

TEST_F(Maps, OnHexagonsTwoFlagsAreTurnsOf60And120Degrees) {
    // 0x30000001 and 0x20000001.
    const Scene scene =
        load(tileset + layer("805306369,536870913,0,0"), R"(orientation="hexagonal" hexsidelength="2")");

    EXPECT_EQ(shown(scene, {0, 0, 2, 2}), "dc/ba");
    EXPECT_EQ(scene.layer("ground").tile({1, 0}), (Tile{1, {}, 1}));
}

TEST_F(Maps, AnIsometricMapStartsAtItsLeftCornerAndProjectsItsObjects) {
    const Scene scene =
        load(R"(<layer name="ground" width="3" height="2"><data encoding="csv">0,0,0,0,0,0</data></layer>
                                <objectgroup><object name="cell" x="8" y="4" width="4" height="4"/></objectgroup>)",
             R"(orientation="isometric" width="3" tilewidth="8" tileheight="4")");

    EXPECT_EQ(scene.bounds(), (Rect{0.0F, 0.0F, 20.0F, 10.0F}));
    EXPECT_THAT(
        scene.marker("cell").shape.points,
        testing::ElementsAre(Vec2{12.0F, 6.0F}, Vec2{16.0F, 8.0F}, Vec2{12.0F, 10.0F}, Vec2{8.0F, 8.0F}));
    EXPECT_EQ(scene.layer("ground").cell_at({12.0F, 8.0F}), (Cell{2, 1}));
}

TEST_F(Maps, AnObliqueMapShearsItsCellsAndObjects) {
    const Scene scene =
        load(tileset + layer("1,0,0,2") + R"(<objectgroup><object name="corner" x="4" y="4"/></objectgroup>)",
             R"(orientation="oblique" skewx="-1")");

    EXPECT_EQ(scene.bounds(), (Rect{-2.0F, 0.0F, 6.0F, 4.0F}));
    EXPECT_EQ(shown(scene, {-2, 0, 4, 4}), ".ab./.cd./..ef/..gh");
    EXPECT_EQ(scene.marker("corner").position, (Vec2{2.0F, 4.0F}));
    EXPECT_ERROR(load("", R"(orientation="oblique" skewx="2" skewy="2")"), malformed,
                 "map.tmx:1: the map has an impossible grid");
}

TEST_F(Maps, AWorldPutsListedAndMatchedMapsInOneScene) {
    folder.write("maps/a.tmx", map_text(tileset + layer("1,0,0,0")));
    folder.write("maps/part_1_0.tmx", map_text(tileset + layer("0,2,0,0")));
    folder.write("maps/all.world",
                 R"({"maps": [{"fileName": "a.tmx", "x": -2, "y": 0, "width": 4, "height": 4}],
        "patterns": [{"regexp": "part_(\\d+)_(\\d+)\\.tmx", "multiplierX": 4, "multiplierY": 4, "offsetX": -3}]})");

    const Scene scene = load_map(cache, "maps/all.world");

    EXPECT_EQ(scene.bounds(), (Rect{-2.0F, 0.0F, 7.0F, 4.0F}));
    EXPECT_EQ(shown(scene, {-2, 0, 7, 1}), "ab...ef");
    EXPECT_EQ(list_world(cache, "maps/all.world").at(1).path, "maps/part_1_0.tmx");
}

TEST_F(Maps, AWorldThatIncludesItselfOrHasABadPatternIsRefused) {
    folder.write("self.world", R"({"maps": [{"fileName": "self.world"}], "type": "world"})");
    folder.write("bad.world", R"({"patterns": [{"regexp": "(\\d+"}]})");

    EXPECT_ERROR(load_map(cache, "self.world"), malformed,
                 R"(self.world:1: this is not a Tiled map: it holds a "world")");
    EXPECT_ERROR(load_map(cache, "bad.world"), malformed, "which is not a regular expression");
}

}  // namespace
}  // namespace tethys::test
