#include "ldtk/project_fixture.hpp"
#include "maps/formats.hpp"
#include "maps/map_merge.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct LdtkWorlds : Ldtk {
    static std::string field(const std::string& name, const std::string& type, const std::string& value) {
        return fmt::format(R"({{"__identifier": "{}", "__type": "{}", "__value": {}}})", name, type, value);
    }

    static std::string fields(const std::string& listed) { return R"(, "fieldInstances": [)" + listed + "]"; }

    static std::string two_levels(const std::string& second = "") {
        return level("A", tiles(tile(0, 0, 0))) + "," +
               level("B", tiles(tile(1, 0, 0)), R"(, "worldX": -4, "worldY": 0)" + second);
    }

    static Properties first_neighbour_of(const Scene& scene) {
        return scene.properties()
            .get<Property::List>("__neighbours")
            .at(0)
            .as<Properties>()
            .value_or(Properties());
    }
};

TEST_F(LdtkWorlds, LevelsLieAtTheirPlacesAndShareTheirLayers) {
    write(two_levels());
    const Scene scene = load_map(cache, "maps/game.ldtk");

    EXPECT_EQ(shown(scene, {-5, 0, 10, 1}), ".ef##ab##.");
    EXPECT_EQ(scene.bounds(), (Rect{-4, 0, 8, 4}));
    EXPECT_EQ(scene.layer("Ground").tile({-2, 0}), scene.tile("Letters", 1));
    EXPECT_EQ(scene.marker("B").position, (Vec2{-4, 0}));
    EXPECT_EQ(shown(load_map(cache, "maps/game.ldtk#B"), {0, 0, 4, 1}), "ef##")
        << "by itself, a level is at the origin";
}

TEST_F(LdtkWorlds, LevelsInARowLieEdgeToEdgeAndAreNeighbours) {
    write(two_levels(), R"(, "worldLayout": "LinearVertical")");
    const std::vector<WorldMap> maps = list_world(cache, "maps/game.ldtk");

    ASSERT_EQ(maps.size(), 2U);
    EXPECT_EQ(maps[1].area, (Rect{0, 4, 4, 4}));
    EXPECT_EQ(first_neighbour_of(load_map(cache, maps[1].path)).get<std::string>("direction"), "north");
}

TEST_F(LdtkWorlds, ANeighbourHasItsPathAndItsOffset) {
    write(two_levels(R"(, "__neighbours": [{"levelIid": "A-id", "dir": "e"}])"));
    EXPECT_EQ(first_neighbour_of(load_map(cache, "maps/game.ldtk#B")),
              Properties({{"level", std::string("A")},
                          {"path", std::string("maps/game.ldtk#A")},
                          {"direction", std::string("east")},
                          {"offset", Vec2{4, 0}}}));
}

TEST_F(LdtkWorlds, OnlyTheGroundFloorIsInTheWholeWorld) {
    write(two_levels(R"(, "worldDepth": 1)"));
    EXPECT_EQ(load_map(cache, "maps/game.ldtk").markers_of_type("level").size(), 1U);
    EXPECT_EQ(list_world(cache, "maps/game.ldtk").size(), 2U);
}

TEST_F(LdtkWorlds, OfSeveralWorldsEachIsFoundByItsName) {
    write(
        "",
        fmt::format(
            R"(, "worlds": [{{"identifier": "Day", "levels": [{}]}}, {{"identifier": "Night", "levels": [{}]}}])",
            level("A", tiles(tile(0, 0, 0))), level("A", tiles(tile(1, 0, 0)))));

    EXPECT_EQ(shown(load_map(cache, "maps/game.ldtk"), {0, 0, 2, 1}), "ab");
    EXPECT_EQ(shown(load_map(cache, "maps/game.ldtk#Night"), {0, 0, 2, 1}), "ef");
    EXPECT_EQ(shown(load_map(cache, "maps/game.ldtk#Night/A"), {0, 0, 2, 1}), "ef");
    EXPECT_ERROR(load_map(cache, "maps/game.ldtk#A"), ambiguous, R"(name one as "WORLD/A")");
    EXPECT_ERROR(load_map(cache, "maps/game.ldtk#a"), not_found, R"(did you mean "A"?)");
}

TEST_F(LdtkWorlds, ALevelMayHaveAFileOfItsOwn) {
    write(level("A", "", R"(, "layerInstances": null, "externalRelPath": "game/A.ldtkl")"));
    EXPECT_ERROR(load_map(cache, "maps/game.ldtk"), not_found, R"(needs "game/A.ldtkl")");

    folder.write("maps/game/A.ldtkl", level("A", tiles(tile(1, 0, 0))));
    const Scene scene = load_map(cache, "maps/game.ldtk");
    EXPECT_EQ(shown(scene, {0, 0, 2, 1}), "ef");
    EXPECT_TRUE(detail::was_read_from(scene, cache.mounts().locate("maps/game/A.ldtkl")));
}

TEST_F(LdtkWorlds, AnEntityIsAMarkerWithTypedFields) {
    const Scene scene = load(entities(entity(
        "one",
        fields(field("Name", "String", R"("vault")") + "," + field("weight", "Float", "2") + "," +
               field("tint", "Color", R"("#FF0000")") + "," + field("song", "FilePath", R"("../a.ogg")") +
               "," + field("gone", "Int", "null") + "," + field("loot", "LocalEnum.Item", R"("Key")") + "," +
               field("path", "Array<Point>", R"([{"cx": 1, "cy": 0}, null])")))));
    const Marker& marker = scene.marker("vault");

    EXPECT_EQ(marker.type, "Chest");
    EXPECT_EQ(marker.position, (Vec2{2, 4}));
    EXPECT_THAT(marker.shape.points, ElementsAre(Vec2{0, 2}, Vec2{4, 2}, Vec2{4, 4}, Vec2{0, 4}));
    EXPECT_EQ(marker.properties, Properties({{"Name", std::string("vault")},
                                             {"weight", 2.0},
                                             {"tint", Color{255, 0, 0}},
                                             {"song", std::string("a.ogg")},
                                             {"loot", std::string("Key")},
                                             {"path", Property::List{Vec2{3, 1}, Property::Gap()}},
                                             {"__iid", std::string("one")},
                                             {"__tags", Property::List()}}));
}

TEST_F(LdtkWorlds, AReferenceLeadsToAMarkerInAnyLevel) {
    write(level("A", entities(entity("one", fields(field("opens", "EntityRef",
                                                         R"({"entityIid": "two", "levelIid": "B-id"})"))))) +
          "," + level("B", entities(entity("two"))));
    const auto opens =
        load_map(cache, "maps/game.ldtk#A").marker("Chest").properties.get<Properties>("opens");
    const Scene other = load_map(cache, opens.get<std::string>("path"));

    EXPECT_EQ(other.marker(opens.get<int>("id")).properties.get<std::string>("__iid"), "two");
}

TEST_F(LdtkWorlds, AnEntitysTileIsFittedAsItsDefinitionSays) {
    const std::string chest =
        entities(entity("one", R"(, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 2, "h": 2})"));
    for (const auto& [mode, expected] : {std::pair{"Stretch", "aabb/ccdd"},
                                         {"FitInside", "#ab#/#cd#"},
                                         {"Repeat", "abab/cdcd"},
                                         {"Cover", "ccdd/ccdd"}}) {
        tile_mode = mode;
        EXPECT_EQ(shown(load(chest), {0, 2, 4, 2}), expected) << mode;
    }
}

TEST_F(LdtkWorlds, AnEntityThatIsTaggedSolidIsAnObstacle) {
    const Scene scene = load(entities(entity("one", R"(, "__tags": ["solid"])")));
    EXPECT_EQ(scene.overlapping({0, 0, 4, 4}).size(), 1U);

    scene.remove_obstacles(scene.marker("Chest").id);
    EXPECT_THAT(scene.overlapping({0, 0, 4, 4}), testing::IsEmpty());
}

TEST_F(LdtkWorlds, AReloadTakesTheDesignersChangesAndKeepsTheGames) {
    const Scene scene = load(tiles(tile(0, 0, 0) + "," + tile(0, 2, 0)));
    scene.layer("Ground").set_tile({0, 0}, scene.tile("Letters", 2));

    detail::merge_reloaded_map(scene, load(tiles(tile(0, 0, 0) + "," + tile(1, 2, 0) + "," + tile(3, 3, 0))));
    EXPECT_EQ(shown(scene, {0, 0, 4, 1}), "ijem");
}

TEST_F(LdtkWorlds, CheckListsTheProblemsOfEveryLevel) {
    write(level("A", tiles(tile(9, 0, 0))) + "," +
          level("B", entities(entity("one", R"(, "defUid": 77)")), R"(, "worldDepth": 1)"));
    EXPECT_THAT(detail::check_map(cache, "maps/game.ldtk").problems,
                ElementsAre(HasSubstr("not 9"), HasSubstr("is 77")));
}

TEST_F(LdtkWorlds, CheckTellsOfAReferenceThatLeadsNowhere) {
    write(level("A", entities(entity("one", fields(field("opens", "EntityRef",
                                                         R"({"entityIid": "two", "levelIid": "A-id"})"))))));
    EXPECT_THAT(detail::check_map(cache, "maps/game.ldtk").notes,
                ElementsAre(HasSubstr(R"("two", which no level has)")));
}

TEST_F(LdtkWorlds, APivotMayLieOutsideItsEntity) {
    const Scene scene = load(entities(entity("one", R"(, "__pivot": [0.5, 1.5])")));
    EXPECT_EQ(scene.marker("Chest").shape.points.front(), (Vec2{0, 1}));
}

TEST_F(LdtkWorlds, WhatIsNoProjectOrTooOldIsRefused) {
    folder.write("a.ldtk", "{}");
    EXPECT_ERROR(load_map(cache, "a.ldtk"), malformed, "a.ldtk: is not an LDtk project");
    EXPECT_ERROR(load_map(cache, "a.ldtkl"), unsupported, "is only a part of an LDtk project");
    write("", R"(, "jsonVersion": "0.9.3")");
    EXPECT_ERROR(load_map(cache, "maps/game.ldtk"), unsupported, "open it in 1.0 or later");
}

}  // namespace
}  // namespace tethys::test
