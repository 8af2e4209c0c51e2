#include "ldtk/project_fixture.hpp"
#include "support/dice.hpp"

namespace tethys::test {
namespace {

using LdtkLayers = Ldtk;

TEST_F(LdtkLayers, TilesAreFlippedAndStackedOverTheLevelsColour) {
    const Scene scene = load(tiles(tile(0, 0, 0) + "," + tile(0, 2, 0, R"(, "f": 1)") + "," +
                                   tile(0, 0, 2, R"(, "f": 2)") + "," + tile(3, 0, 0)));

    EXPECT_EQ(shown(scene), "mbba/cddc/cd##/ab##");
    EXPECT_EQ(scene.layer("Ground").tile({}), scene.tile("Letters", 0));
    EXPECT_EQ(scene.layer("Ground/2").tile({}), scene.tile("Letters", 3));
}

TEST_F(LdtkLayers, TheFirstLayerIsOnTop) {
    EXPECT_EQ(shown(load(tiles(tile(3, 0, 0)) + "," + tiles(tile(0, 0, 0))), {0, 0, 2, 1}), "mb");
}

TEST_F(LdtkLayers, TilesOffTheGridCoverEachOtherInTheFilesOrder) {
    Dice dice(5);
    for (int round = 0; round < 20; ++round) {
        Bitmap expected({40, 40}, colors::black);
        std::string listed;
        for (int count = 0; count < 300; ++count) {
            const int id = dice.between(0, 3);
            const Cell place{dice.between(24, 38), dice.between(24, 38)};
            listed += (listed.empty() ? "" : ",") + tile(id, place.column, place.row);
            for (int index = 0; index < (id == 3 ? 1 : 4); ++index) {
                expected.set(place.column + index % 2, place.row + index / 2,
                             ink(static_cast<char>('a' + 4 * id + index)));
            }
        }
        ASSERT_EQ(shown(load(tiles(listed), R"(, "pxWid": 40, "pxHei": 40)"), {0, 0, 40, 40}),
                  text_of(expected));
    }
}

TEST_F(LdtkLayers, ATilesOpacityAndItsLayersMultiply) {
    const Scene scene = load(tiles(tile(0, 0, 0, R"(, "a": 0.5)"), R"(, "__opacity": 0.5)"));
    EXPECT_NEAR(part_of(scene, {0, 0, 1, 1}).get(0, 0).red, ink('a').red / 4.0, 1);
}

TEST_F(LdtkLayers, AnOffsetMovesTheLayerAndNotItsCells) {
    const Scene scene = load(tiles(tile(0, 0, 0), R"(, "__pxTotalOffsetX": 1, "__pxTotalOffsetY": 2)"));
    EXPECT_EQ(shown(scene), "####/####/#ab#/#cd#");
    EXPECT_TRUE(scene.layer("Ground").tile({}));
}

TEST_F(LdtkLayers, ParallaxIsMeasuredFromTheLevelsCentre) {
    ground_definition = R"(, "parallaxFactorX": 0.5)";
    const Scene scene = load(tiles(tile(0, 0, 0)));
    EXPECT_EQ(shown(scene, {0, 0, 4, 1}), "ab##");
    EXPECT_EQ(shown(scene, {-2, 0, 4, 1}), "#ab#");
}

TEST_F(LdtkLayers, AnIntGridsValuesAreTilesWithTheirNames) {
    const Scene scene = load(layer("Ground", "IntGrid", R"(, "intGridCsv": [0, 1, 0, 0])"));
    const TileDefinition& kind = scene.definition(scene.layer("Ground").tile({1, 0}));

    EXPECT_EQ(kind.type, "water");
    EXPECT_EQ(kind.properties.get<int>("value"), 1);
    EXPECT_EQ(part_of(scene, {3, 1, 1, 1}).get(0, 0), (Color{0, 0, 255}));
    EXPECT_THAT(scene.overlapping({0, 0, 4, 4}), testing::IsEmpty());
}

TEST_F(LdtkLayers, AnIntGridForCollisionsIsInTheWayBehindItsAutoTiles) {
    const Scene scene = load(layer(
        "Collisions", "IntGrid",
        R"(, "intGridCsv": [2, 1, 0, 0], "__tilesetDefUid": 1, "autoLayerTiles": [)" + tile(3, 2, 0) + "]"));
    const std::optional<RayHit> hit = scene.cast_ray({-5, 1}, {9, 1});

    EXPECT_EQ(shown(scene, {0, 0, 4, 1}), "##m#");
    EXPECT_EQ(hit.value_or(RayHit{}).point, (Vec2{2, 1})) << "the ladder is only a trigger";
    EXPECT_EQ(scene.definition(scene.layer("Collisions").tile({})).properties.get<bool>("trigger"), true);
}

TEST_F(LdtkLayers, ATilesEnumTagIsItsTypeAndMayMakeItSolid) {
    const Scene scene = load(tiles(tile(0, 0, 0) + "," + tile(1, 2, 0)));

    EXPECT_EQ(scene.definition(scene.tile_of_type("Solid")).properties.get<std::string>("data"), "hard");
    EXPECT_EQ(scene.overlapping({0, 0, 4, 4}).size(), 1U);
}

TEST_F(LdtkLayers, ABackgroundPictureIsCutAndScaledOrRepeated) {
    const std::string picture =
        R"(, "bgRelPath": "art/letters.png", "__bgPos": {"topLeftPx": [0, 2], "scale": [2, 1], "cropRect": [2, 0, 2, 2]})";

    EXPECT_EQ(shown(load("", picture)), "####/####/eeff/gghh");
    EXPECT_EQ(
        shown(load("",
                   picture + R"(, "bgPos": "Repeat", "pxWid": 6, "pxHei": 1, "bgPivotX": 1, "bgPivotY": 0)"),
              {-1, 0, 8, 2}),
        "#efabef#/########");
}

TEST_F(LdtkLayers, MistakesAreNamedWithTheirLine) {
    EXPECT_ERROR(load(tiles(tile(9, 0, 0))), malformed,
                 R"(game.ldtk:8: "t" must be a number from 0 to 3, not 9)");
    EXPECT_ERROR(load(layer("Ground", "IntGrid", R"(, "intGridCsv": [1])")), malformed,
                 "has 1 cells, and its size needs 4");
    EXPECT_ERROR(load(layer("Ground", "IntGrid", R"(, "intGridCsv": [0, 0, 0, 7])")), malformed,
                 "in column 1 of row 1, the value 7");
    EXPECT_ERROR(load(tiles(tile(0, 0, 0), R"(, "__tilesetDefUid": 8)")), malformed,
                 "none of the project's tilesets has that uid");
    EXPECT_ERROR(load("", R"(, "bgRelPath": "sky.png", "__bgPos": {})"), not_found,
                 R"(needs "sky.png", which does not exist)");
}

}  // namespace
}  // namespace tethys::test
