#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;

std::string objects(const std::string& list, const std::string& attributes = "") {
    return "<objectgroup " + attributes + ">" + list + "</objectgroup>";
}

TEST_F(Maps, ATileObjectIsASpriteThatStandsOnItsBottomLeftCorner) {
    const Scene scene =
        load(tileset + objects(R"(<object id="5" gid="2147483649" x="0" y="2" width="4" height="2"/>
                                                  <object gid="2" x="2" y="2" rotation="90"/>
                                                  <object gid="3" x="0" y="4" visible="0"/>)"));

    EXPECT_EQ(shown(scene), "bbaa/ddcc/..ge/..hf");
    scene.marker(5).sprite.remove();
    EXPECT_EQ(shown(scene, {0, 0, 4, 1}), "....");
    EXPECT_ERROR(scene.marker(6), not_found, "no marker with the id 6");
}

TEST_F(Maps, AnObjectIsAnObstacleIfItOrItsLayerSaysSoUnlessTheLayerDoesNotCollide) {
    const std::string box = R"(x="0" y="0" width="4" height="4")";
    const Scene scene =
        load(objects("<object id='1' type='solid' " + box + "/><object id='2' " + box + "/>") +
             objects("<object id='3' " + box + "/>", "class='trigger'") +
             objects("<properties><property name='collides' type='bool' value='false'/></properties><object "
                     "id='4' type='solid' " +
                     box + "/>"));

    EXPECT_THAT(scene.overlapping({1, 1, 1, 1}, {.triggers = true}),
                ElementsAre(testing::Field(&Collidee::obstacle, 1), testing::Field(&Collidee::obstacle, 3)));
    EXPECT_EQ(scene.overlapping({1, 1, 1, 1}).size(), 1);
}

/// Its first tile has a shape on its top right pixel, the letter b.
const char* const shaped_tileset =
    R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="../sets/art/letters.png"/>
    <tile id="0"><objectgroup><object x="1" y="0" width="1" height="1"/></objectgroup></tile></tileset>)";

TEST_F(Maps, ATileObjectCollidesWhereItsTilesShapeIsDrawnHoweverItIsFlippedScaledAndTurned) {
    for (const std::uint32_t flips : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U}) {
        for (const char* const pose :
             {"x='0' y='4' width='4' height='4'", "x='0' y='0' width='4' height='2' rotation='90'"}) {
            const Scene scene =
                load(shaped_tileset + objects("<object id='7' gid='" + std::to_string(flips << 29U | 1U) +
                                              "' " + pose + "/>"));
            const std::string picture = shown(scene);
            ASSERT_THAT(picture, testing::HasSubstr("b"));
            for (int pixel = 0; pixel < 16; ++pixel) {
                const Vec2 corner = Size{pixel % 4, pixel / 4}.to_vec2();
                ASSERT_EQ(scene.overlapping({corner.x + 0.25F, corner.y + 0.25F, 0.5F, 0.5F}).size(),
                          picture.at(pixel + pixel / 4) == 'b' ? 1 : 0)
                    << flips << " " << pose << " " << picture;
            }
        }
    }
}

TEST_F(Maps, ATileObjectsShapesTakeItsMarkOrAreLeftOutIfItIsNotSolid) {
    const Scene scene = load(
        shaped_tileset +
        objects(R"(<object id="1" gid="1" type="trigger" y="2"/><object id="3" type="solid"><point/></object>
        <object id="2" gid="1" y="2"><properties><property name="solid" type="bool" value="false"/></properties></object>)"));

    EXPECT_THAT(scene.overlapping({0, 0, 4, 4}), testing::IsEmpty());
    EXPECT_THAT(scene.overlapping({0, 0, 4, 4}, {.triggers = true}),
                ElementsAre(testing::Field(&Collidee::obstacle, 1)));
}

TEST_F(Maps, APathStaysOnTheCellsOfAMapOfAnyProjection) {
    for (const std::string orientation : {"orthogonal", "isometric", "staggered", "hexagonal"}) {
        folder.write("maps/flat.tmx",
                     "<map orientation='" + orientation +
                         "' width='5' height='6' tilewidth='32' tileheight='16' hexsidelength='8' "
                         "staggeraxis='y' staggerindex='odd'><objectgroup/></map>");
        const Scene scene = load_map(cache, "maps/flat.tmx");
        EXPECT_EQ(scene.layers().at(0).reachable({2, 2}, 99).size(), 30) << orientation;
        scene.set_bounds({});
        EXPECT_EQ(scene.layers().at(0).reachable({2, 2}, 99).size(), 30) << orientation;
    }
}

TEST_F(Maps, ATilesetCanAlignItsObjectsAndKeepTheirShape) {
    const Scene scene = load(
        R"(<tileset firstgid="1" tilewidth="2" tileheight="2" objectalignment="top" fillmode="preserve-aspect-fit">
                                <tileoffset x="0" y="1"/><image source="../sets/art/letters.png"/></tileset>)" +
        objects(R"(<object gid="1" x="2" y="0" width="4" height="2"/>)"));

    EXPECT_EQ(shown(scene), "..../.ab./.cd./....");
}

TEST_F(Maps, TileObjectsAreDrawnFromTheTopDownUnlessTheLayerSaysByIndex) {
    const std::string two = R"(<object gid="1" x="0" y="3"/><object gid="2" x="0" y="2"/>)";

    EXPECT_EQ(shown(load(tileset + objects(two)), {0, 1, 2, 1}), "ab");
    EXPECT_EQ(shown(load(tileset + objects(two, R"(draworder="index")")), {0, 1, 2, 1}), "gh");
}

TEST_F(Maps, ShapesAreOutlinesInTheWorld) {
    const Scene scene = load(objects(R"(
        <object name="path" x="10" y="0" rotation="90"><polyline points="0,0 3,0.5"/></object>
        <object name="pond" x="0" y="0" width="8" height="4"><ellipse/></object>
        <object name="pill" x="0" y="0" width="8" height="4"><capsule/></object>
        <object name="sign" x="1" y="2"><text>Hello, &lt;you&gt;</text></object>)",
                                     R"(offsety="1")"));

    EXPECT_THAT(scene.marker("path").shape.points, ElementsAre(Vec2{10.0F, 1.0F}, Vec2{9.5F, 4.0F}));
    EXPECT_THAT(scene.marker("pond").shape.points,
                testing::AllOf(testing::SizeIs(24), testing::Contains(Vec2{4.0F, 1.0F})));
    EXPECT_THAT(scene.marker("pill").shape.points,
                testing::IsSupersetOf({Vec2{2.0F, 1.0F}, Vec2{6.0F, 1.0F}}));
    EXPECT_EQ(scene.marker("sign").text, "Hello, <you>");
    EXPECT_ERROR(load(objects(R"(<object><polygon points="0,0 1"/></object>)")), malformed,
                 "not pairs of numbers");
}

TEST_F(Maps, ATemplatesGidCountsInItsOwnTilesetsAndAnInstancesInTheMaps) {
    folder.write("parts/prop.tx", R"(<template><tileset firstgid="1" source="../sets/letters.tsx"/>
                                     <object name="prop" gid="2" width="2" height="2"/></template>)");

    const Scene scene = load(R"(<tileset firstgid="2" source="../sets/letters.tsx"/>)" +
                             objects(R"(<object template="../parts/prop.tx" x="0" y="2"/>
                                        <object template="../parts/prop.tx" name="other" gid="2" x="2" y="2"/>)"));

    EXPECT_EQ(shown(scene, {0, 0, 4, 2}), "efab/ghcd");
    EXPECT_EQ(scene.marker("prop").tile, scene.tile("letters", 1));
}

TEST_F(Maps, AnObjectsClassAndPropertiesComeFromItsTileThenItsTemplateThenItself) {
    const auto properties = [](const std::string& names, const std::string& value) {
        std::string text = "<properties>";
        for (const char name : names) {
            text.append("<property name=\"")
                .append(1, name)
                .append("\" value=\"")
                .append(value)
                .append("\"/>");
        }
        return text + "</properties>";
    };
    folder.write(
        "maps/set.tsx",
        R"(<tileset tilewidth="2" tileheight="2"><image source="../sets/art/letters.png"/><tile id="0" type="chest">)" +
            properties("abc", "tile") + "</tile></tileset>");
    folder.write("maps/chest.tx", R"(<template><tileset firstgid="1" source="set.tsx"/><object gid="1">)" +
                                      properties("bc", "template") + "</object></template>");

    const Marker chest =
        load(objects(R"(<object template="chest.tx">)" + properties("c", "own") + "</object>"))
            .markers_of_type("chest")
            .at(0);

    EXPECT_EQ(chest.properties.get<std::string>("a"), "tile");
    EXPECT_EQ(chest.properties.get<std::string>("b"), "template");
    EXPECT_EQ(chest.properties.get<std::string>("c"), "own");
}

TEST_F(Maps, FilesThatIncludeThemselvesAreRefused) {
    folder.write("maps/loop.tx", R"(<template><object template="loop.tx"/></template>)");
    folder.write("maps/loop.tsx", R"(<tileset source="loop.tsx"/>)");

    EXPECT_ERROR(load(objects(R"(<object template="loop.tx"/>)")), malformed,
                 "loop.tx:1: the object of a template cannot itself");
    EXPECT_ERROR(load(R"(<tileset firstgid="1" source="loop.tsx"/>)"), malformed,
                 "loop.tsx:1: the tileset is in a file of its own");
}

TEST_F(Maps, ALargeTemplateUsedManyTimesIsRefused) {
    folder.write("maps/big.tx", R"(<template><object><properties><property name="a" value=")" +
                                    std::string(1 << 22, 'x') + R"("/></properties></object></template>)");
    std::string many;
    for (int i = 0; i < 1000; ++i) {
        many += R"(<object template="big.tx"/>)";
    }

    EXPECT_ERROR(load(objects(many)), limit_exceeded, "bytes of names, properties and shapes");
}

TEST_F(Maps, ATextObjectIsDrawnInItsBoxWithTheFontOfItsFamily) {
    folder.write("fonts/Blocks.ttf", cache.mounts().read(TETHYS_TESTS "/data/blocks.ttf"));
    const Scene scene = load(objects(R"(<object name="sign" x="1" y="0" width="6" height="7">
        <text fontfamily="Blocks" pixelsize="4" halign="right" valign="bottom" wrap="1">T</text></object>
        <object name="other" visible="0"><text fontfamily="Absent" color="#102030" bold="1">x</text></object>)"));

    EXPECT_EQ(shown(scene, {2, 1, 5, 3}), "...../.###./..#..");
    EXPECT_EQ(scene.marker("other").text_block.style().color, Color::rgb(0x102030));
    EXPECT_TRUE(scene.marker("other").text_block.style().bold);
}

}  // namespace
}  // namespace tethys::test
