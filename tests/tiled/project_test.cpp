// What Tiled's editor of today does beyond its file formats of old.

#include "maps/formats.hpp"
#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Editor : Maps {
    Editor() {
        folder.write("game.tiled-project", R"({"propertyTypes": [
            {"name": "Mood", "type": "enum", "storageType": "int", "values": ["calm", "angry"]},
            {"name": "Keys", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["red", "blue", "gold"]},
            {"name": "Light", "type": "class", "members": [{"name": "tint", "type": "color", "value": "#ff102030"},
                                                           {"name": "reach", "type": "float", "value": 4}]},
            {"name": "Orc", "type": "class", "members": [{"name": "hp", "type": "int", "value": 10},
                {"name": "mood", "type": "int", "propertyType": "Mood", "value": 1},
                {"name": "voice", "type": "file", "value": "sounds/orc.wav"},
                {"name": "lamp", "type": "class", "propertyType": "Light", "value": {"reach": 9}}]}]})");
    }

    static std::string with(const std::string& properties) {
        return "<properties>" + properties + "</properties>";
    }

    Properties of_orc(const std::string& properties) {
        return load(R"(<objectgroup><object id="1" type="Orc">)" + with(properties) +
                    "</object></objectgroup>")
            .marker(1)
            .properties;
    }
};

TEST_F(Editor, AClassGivesItsDefaultsFromTheProjectInAFolderAbove) {
    const Properties orc = of_orc("");

    EXPECT_EQ(orc.get<int>("hp"), 10);
    EXPECT_EQ(orc.get<std::string>("voice"), "sounds/orc.wav");
    EXPECT_EQ(orc.get<Properties>("lamp"), Properties({{"reach", 9.0}, {"tint", Color{16, 32, 48}}}));
    EXPECT_EQ(of_orc(R"(<property name="hp" type="int" value="3"/>)").get<int>("hp"), 3);
}

TEST_F(Editor, AMemberThatIsNotSetHasItsDefault) {
    const Properties orc = of_orc(R"(<property name="torch" type="class" propertytype="Light">)" +
                                  with(R"(<property name="reach" type="float" value="1"/>)") + "</property>");
    EXPECT_EQ(orc.get<Properties>("torch"), Properties({{"reach", 1.0}, {"tint", Color{16, 32, 48}}}));
}

TEST_F(Editor, AnEnumKeepsItsNumberAndHasItsNamesBesideIt) {
    const Properties orc = of_orc(R"(<property name="keys" type="int" propertytype="Keys" value="5"/>)");

    EXPECT_EQ(orc.get<int>("mood"), 1);
    EXPECT_EQ(orc.get<std::string>("mood_name"), "angry");
    EXPECT_EQ(orc.get<Property::List>("keys_names"),
              (Property::List{std::string("red"), std::string("gold")}));
}

TEST_F(Editor, AnObjectWithAClassTakesNothingFromThatOfItsTile) {
    const Scene scene = load(
        R"(<tileset firstgid="1" name="t" tilewidth="2" tileheight="2">
        <image source="../sets/art/letters.png"/><tile id="0" type="Orc">)" +
        with(R"(<property name="loot" value="axe"/>)") +
        R"(</tile></tileset><objectgroup><object id="1" gid="1"/><object id="2" gid="1" type="Light"/></objectgroup>)");

    EXPECT_EQ(scene.marker(1).properties.get<int>("hp"), 10);
    EXPECT_EQ(scene.marker(2).properties,
              Properties({{"loot", std::string("axe")}, {"reach", 4.0}, {"tint", Color{16, 32, 48}}}));
}

TEST_F(Editor, AnEnumsNameFollowsItsNumber) {
    EXPECT_EQ(of_orc(R"(<property name="mood" type="int" value="0"/>)").get<std::string>("mood_name"),
              "calm");
    EXPECT_EQ(of_orc(R"(<property name="mood" type="int" value="5"/>)").get<std::string>("mood_name"), "");
}

TEST_F(Editor, ATypeOfAnUnknownKindIsAnError) {
    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "Orc", "type": "clas"}]})");
    EXPECT_ERROR(of_orc(""), malformed, R"(one of "enum", "class")");
}

TEST_F(Editor, AClassThatHoldsItselfIsAnError) {
    folder.write("game.tiled-project", R"({"propertyTypes": [{"name": "Orc", "type": "class", "members": [
        {"name": "twin", "type": "class", "propertyType": "Orc", "value": {}}]}]})");
    EXPECT_ERROR(of_orc(""), limit_exceeded, "game.tiled-project:2: ");
}

TEST_F(Editor, GroupsAndTilesetsPassTheirPropertiesOn) {
    const Scene scene = load(R"(<tileset firstgid="1" name="t" tilewidth="2" tileheight="2">)" +
                             with(R"(<property name="sound" value="mud"/>)") +
                             R"(<image source="../sets/art/letters.png"/><tile id="1">)" +
                             with(R"(<property name="sound" value="ice"/>)") + "</tile></tileset><group>" +
                             with(R"(<property name="collides" type="bool" value="false"/>)") +
                             layer("1,2,0,0") + "</group>");

    EXPECT_EQ(scene.definition(scene.tile("t", 0)).properties.get<std::string>("sound"), "mud");
    EXPECT_EQ(scene.definition(scene.tile("t", 1)).properties.get<std::string>("sound"), "ice");
    EXPECT_FALSE(scene.layer("ground").collides());
}

TEST_F(Editor, IsometricObjectsAreSortedByWhereTheyStandOnTheScreen) {
    const Scene scene =
        load(tileset + std::string(R"(<objectgroup name="o"><object id="1" gid="1" x="9" y="1"/>
        <object id="2" gid="2" x="1" y="2"/></objectgroup>)"),
             R"(orientation="isometric")");
    EXPECT_THAT(scene.layer("o").sprites(), ElementsAre(scene.marker(2).sprite, scene.marker(1).sprite));
}

TEST_F(Editor, AnOddHexagonsRowsAreASlopeAndASideApart) {
    for (const auto& [height, side, pitch] : {std::array{65, 33, 49}, {64, 33, 48}, {65, 32, 48}}) {
        const Grid grid = load(layer("0,0,0,0"), R"(orientation="hexagonal" tilewidth="64" tileheight=")" +
                                                     std::to_string(height) + R"(" hexsidelength=")" +
                                                     std::to_string(side) + "\"")
                              .layer("ground")
                              .grid();
        EXPECT_EQ(grid.tile_anchor({0, 2}).y, static_cast<float>(2 * pitch + 2 * pitch - side))
            << height << " " << side;
    }
}

TEST_F(Editor, AScaledObjectLiesBetweenPixels) {
    // Its texels meet at 0.4 + 2.2, and with its edges snapped to 0 and 5 they would at 2.5.
    const Scene scene = load(
        tileset +
        std::string(R"(<objectgroup><object gid="1" x="0.4" y="2" width="4.4" height="2"/></objectgroup>)"));
    EXPECT_EQ(shown(scene, {0, 0, 6, 1}), "aaabb.");
}

TEST_F(Editor, EachMapOfAWorldHasItsOwnParallaxOrigin) {
    folder.write("maps/a.tmx", map_text(""));
    folder.write("maps/b.tmx", map_text(tileset + layer("1,0,0,0", R"(parallaxx="0.5")")));
    folder.write(
        "maps/w.world",
        R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 100, "y": 0}]})");
    const Scene scene = load_map(cache, "maps/w.world");

    EXPECT_EQ(shown(scene, {98, 0, 4, 1}), "..ab");
    EXPECT_EQ(shown(scene, {100, 0, 4, 1}), ".ab.");
}

TEST_F(Editor, ARuleMapsBuiltInTilesetIsNoProblem) {
    folder.write("rule.tmx",
                 map_text(R"(<tileset firstgid="1" source=":/automap-tiles.tsx"/>)" + layer("4,0,0,0")));
    EXPECT_THAT(detail::check_map(cache, "rule.tmx").problems, testing::IsEmpty());
}

TEST_F(Editor, AWorldsMissingMapIsListedWithTheOtherProblems) {
    folder.write("b.tmx", map_text(layer("9,0,0,0")));
    folder.write("w.world",
                 R"({"maps": [{"fileName": "gone.tmx"}, {"fileName": "b.tmx"}, {"fileName": "lost.tmx"}]})");
    EXPECT_THAT(detail::check_map(cache, "w.world").problems,
                ElementsAre(HasSubstr("gone.tmx"), HasSubstr("lost.tmx"), HasSubstr("tile 9")));
}

}  // namespace
}  // namespace tethys::test
