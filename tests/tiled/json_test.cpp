#include "maps/formats.hpp"
#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

using testing::HasSubstr;

/// `layers` start on line 3.
std::string json_map(const std::string& layers, const std::string& more = "") {
    return "{" + more +
           R"("height": 2, "width": 2, "tilewidth": 2, "tileheight": 2, "orientation": "orthogonal", "type": "map",
        "tilesets": [{"firstgid": 1, "source": "..\/sets\/letters.tsx"}], "layers": [
        )" +
           layers + "]}";
}

TEST_F(Maps, JsonHasTheSameEncodingsChunksAndGroups) {
    for (
        const std::string cells : {
            R"("data": [1, 2, 0, 2147483651])",
            R"("compression": "zlib", "data": "eJxjZGBgYGKAAGYGhgYAAMQAhw==", "encoding": "base64")",
            R"("chunks": [{"data": [1, 2, 0, 2147483651], "height": 2, "width": 2, "x": 0, "y": 0}])",
            R"("chunks": [{"data": "AQAAAAIAAAAAAAAAAwAAgA==", "height": 2, "width": 2, "x": 0, "y": 0}], "compression": "", "encoding": "base64")",
        }) {
        const Scene scene = load_text(
            "\xEF\xBB\xBF" + json_map(R"({"layers": [{)" + cells + R"(, "height": 2, "type": "tilelayer",
                                                         "visible": true, "width": 2}], "offsetx": 1.0, "type": "group"})"));

        EXPECT_EQ(shown(scene, {1, 0, 4, 4}), "abef/cdgh/..ji/..lk") << cells;
        EXPECT_EQ(scene.layers().at(0).type(), "");
    }
}

TEST_F(Maps, JsonObjectsTemplatesAndTilesetsMatchTheirXml) {
    folder.write(
        "sets/more.tsj",
        R"({"image": "art/letters.png", "name": "more", "tileheight": 2, "tilewidth": 2, "tileoffset": {"x": 1, "y": 0},
        "tiles": [{"animation": [{"duration": 9, "tileid": 3}], "id": 0, "type": "crate",
                   "objectgroup": {"objects": [{"ellipse": true, "height": 2, "width": 2}], "type": "objectgroup"}}],
        "wangsets": [{"colors": [{"name": "mud"}], "name": "wet", "wangtiles": [{"tileid": 2, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}]}]})");
    folder.write(
        "maps/crate.tj",
        R"({"object": {"gid": 7}, "tileset": {"firstgid": 7, "source": "../sets/more.tsj"}, "type": "template"})");

    const Scene scene = load_text(json_map(R"({"objects": [
        {"id": 1, "template": "crate.tj", "x": 0, "y": 2},
        {"id": 2, "polygon": [{"x": 0, "y": 0}, {"x": 1.5, "y": -2}], "x": 1, "y": 0},
        {"id": 3, "text": {"text": "Zo\u00eb", "wrap": true}}], "type": "objectgroup"},
        {"image": "../sets/art/letters.png", "offsety": 3, "repeatx": true, "type": "imagelayer"})"));

    EXPECT_EQ(shown(scene, {0, 0, 5, 4}), ".mn../.op../...../abefa");
    EXPECT_EQ(scene.marker(1).type, "crate");
    EXPECT_EQ(scene.definition(scene.marker(1).tile).collision_shapes.at(0).shape.kind, ShapeKind::ellipse);
    EXPECT_EQ(scene.marker(2).shape.points.at(1), (Vec2{2.5F, -2.0F}));
    EXPECT_EQ(scene.marker(3).text, "Zoë");
    scene.layers().at(0).paint_terrain({}, "wet", "mud");
    EXPECT_EQ(scene.layers().at(0).tile({}), scene.tile("more", 2));
}

TEST_F(Maps, ClassAndListPropertiesAreTheSameInBothFormats) {
    const std::string json = json_map("", R"("properties": [
        {"name": "boss", "type": "class", "value": {"data": 3, "hat": {"worn": true}, "speed": 1.5}},
        {"name": "loot", "type": "list", "value": [{"type": "int", "value": 7}, {"type": "list", "value": [{"type": "color", "value": "#ff0000"}]}]}],)");
    const std::string xml = map_text(R"(<properties><property name="boss" type="class"><properties>
        <property name="data" type="int" value="3"/><property name="speed" type="float" value="1.5"/>
        <property name="hat" type="class"><properties><property name="worn" type="bool" value="true"/></properties></property>
        </properties></property>
        <property name="loot" type="list"><item type="int" value="7"/><item type="list"><item type="color" value="#ff0000"/></item></property></properties>)");

    for (const std::string& text : {json, xml}) {
        const Properties properties = load_text(text).properties();
        const auto boss = properties.get<Properties>("boss");
        const auto loot = properties.get<Property::List>("loot");

        EXPECT_EQ(boss.get<int>("data"), 3);
        EXPECT_EQ(boss.get<double>("speed"), 1.5);
        EXPECT_TRUE(boss.get<Properties>("hat").get<bool>("worn"));
        EXPECT_EQ(loot.at(0).as<int>(), 7);
        EXPECT_EQ(loot.at(1).as<Property::List>().value_or(Property::List()).at(0).as<Color>(),
                  Color::rgb(0xFF0000));
    }
}

TEST_F(Maps, JsonErrorsNameTheLineToo) {
    const std::string whole =
        json_map(R"({"data": [1, 2, 3], "height": 2, "name": "ground", "type": "tilelayer", "width": 2})");

    EXPECT_ERROR(load_text(whole), malformed,
                 R"(map.tmx:3: layer "ground" has data for only 3 of its 4 cells)");
    for (std::size_t length = 1; length < whole.size(); length += 7) {
        EXPECT_ERROR(load_text(whole.substr(0, length)), malformed, "this is not valid JSON");
    }
    EXPECT_ERROR(load_text("[1]"), malformed, "must hold a JSON object");
    EXPECT_ERROR(load_text(R"({"layers": )" + std::string(100'000, '[')), limit_exceeded,
                 "nested more than 64 deep");
}

TEST_F(Maps, CheckingGoesOnPastAWrongHeaderAndWrongLayerSettings) {
    folder.write("maps/map.tmx",
                 map_text(layer("0", R"(opacity="half" tintcolor="red")"), R"(orientation="round")"));

    EXPECT_THAT(detail::check_map(cache, "maps/map.tmx").problems,
                testing::ElementsAre(HasSubstr("orientation"), HasSubstr("opacity"), HasSubstr("tintcolor"),
                                     HasSubstr("only 1 of its 4")));
}

TEST_F(Maps, CheckingListsEveryProblemOnceAndNoneThatFollowsFromAnother) {
    folder.write("maps/map.tmx", map_text(tileset + std::string(R"(
        <tileset firstgid="10" source="gone.tsx"/>
        )") + layer("10,7,7,8") + R"(
        <imagelayer mode="multiply"><image source="gone.png"/></imagelayer>
        <objectgroup mode="overlay"><object x="left"/><object template="gone.tx"/><object/></objectgroup>)"));

    const detail::Findings findings = detail::check_map(cache, "maps/map.tmx");

    EXPECT_THAT(findings.problems,
                testing::ElementsAre(HasSubstr(":3: the map needs \"gone.tsx\""), HasSubstr("tile 7, but"),
                                     HasSubstr("tile 8, but"), HasSubstr("gone.png"), HasSubstr("x=\"left\""),
                                     HasSubstr("gone.tx\"")));
    EXPECT_THAT(findings.notes, testing::ElementsAre(
                                    HasSubstr(R"(:6: note: the blend mode "overlay" is drawn as "normal")")));
}

}  // namespace
}  // namespace tethys::test
