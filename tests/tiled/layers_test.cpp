#include "maps/formats.hpp"
#include "tiled/map_fixture.hpp"

namespace tethys::test {
namespace {

TEST_F(Maps, LayersTakeOnTheSettingsOfTheirGroups) {
    const Scene scene =
        load(R"(<group offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#ff0080"><group visible="0">)" +
             layer("0,0,0,0", R"(offsetx="1" offsety="-2" opacity="0.5" parallaxx="3" tintcolor="#80ffff")") +
             "</group></group>");

    const Layer ground = scene.layer("ground");
    EXPECT_EQ(ground.origin(), (Vec2{4.0F, -2.0F}));
    EXPECT_EQ(ground.opacity(), 0.25F);
    EXPECT_EQ(ground.parallax(), (Vec2{1.5F, 1.0F}));
    EXPECT_EQ(ground.tint(), Color::rgb(0x800080));
    EXPECT_FALSE(ground.visible());
}

TEST_F(Maps, BlendModesAreKeptWhereTheRenderersHaveThem) {
    const auto mode_of = [&](const std::string& name) {
        return load(layer("0,0,0,0", "mode=\"" + name + "\"")).layer("ground").blend_mode();
    };

    EXPECT_EQ(mode_of("add"), BlendMode::add);
    EXPECT_EQ(mode_of("multiply"), BlendMode::multiply);
    EXPECT_EQ(mode_of("screen"), BlendMode::screen);
    EXPECT_EQ(mode_of("overlay"), BlendMode::normal);
}

TEST_F(Maps, AnImageLayerRepeatsBothWaysFromItsOffset) {
    const Scene scene = load(
        R"(<imagelayer offsetx="1" offsety="3" repeatx="1"><image source="../sets/art/letters.png"/></imagelayer>
                                <imagelayer name="without a picture"><image source=""/></imagelayer>)");

    EXPECT_EQ(shown(scene, {-2, 2, 8, 2}), "......../befabefa");
}

TEST_F(Maps, ThePictureHasRoomForTheOffsetsOfAllLayers) {
    load(R"(<objectgroup offsetx="5" offsety="-6.5" visible="0"/><group offsetx="-90"/>)");

    EXPECT_EQ(
        detail::format_of("maps/map.tmx").import_map(cache, "maps/map.tmx", detail::MapUse::picture).picture,
        (Rect{0.0F, -7.0F, 9.0F, 11.0F}));
}

TEST_F(Maps, ObjectsBecomeMarkersInWorldCoordinates) {
    const Scene scene = load(R"(<objectgroup name="actors" offsetx="10">
        <object id="7" name="start" type="spawn" x="1.5" y="2" width="3" height="4" rotation="45"/>
        <object id="8" class="spawn"/></objectgroup>)");

    const Marker& start = scene.marker("start");
    EXPECT_EQ(start.id, 7);
    EXPECT_EQ(start.position, (Vec2{11.5F, 2.0F}));
    EXPECT_EQ(start.size, (Vec2{3.0F, 4.0F}));
    EXPECT_EQ(start.rotation.degrees(), 45.0F);
    EXPECT_EQ(scene.markers_of_type("spawn").size(), 2U);
    EXPECT_EQ(scene.layer("actors").origin(), Vec2{});
}

TEST_F(Maps, PropertiesKeepTheirTypes) {
    const Properties properties = load(R"(<properties>
        <property name="dark" type="bool" value="true"/>
        <property name="lives" type="int" value="-3"/>
        <property name="gravity" type="float" value="9.5"/>
        <property name="fog" type="color" value="#80102030"/>
        <property name="next" type="file" value="../cave.tmx"/>
        <property name="intro">Two
lines</property>
        <property name="boss" type="class"><properties><property name="name" value="Zoë"/></properties></property>
    </properties>)")
                                      .properties();

    EXPECT_TRUE(properties.get<bool>("dark"));
    EXPECT_EQ(properties.get<int>("lives"), -3);
    EXPECT_EQ(properties.get<double>("gravity"), 9.5);
    EXPECT_EQ(properties.get<Color>("fog"), (Color{16, 32, 48, 128}));
    EXPECT_EQ(properties.get<std::string>("next"), "cave.tmx");
    EXPECT_EQ(properties.get<std::string>("intro"), "Two\nlines");
    EXPECT_EQ(properties.get<Properties>("boss").get<std::string>("name"), "Zoë");
}

}  // namespace
}  // namespace tethys::test
