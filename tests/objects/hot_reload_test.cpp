#include "objects/world.hpp"
#include "support/pictures.hpp"

namespace tethys::test {
namespace {

using ::testing::HasSubstr;

class Watched : public World {
protected:
    Watched() {
        write("tiles.png", picture("abc").to_png());
        write("tiles.tsx", tileset(""));
    }

    static std::string tileset(const std::string& tiles) {
        return R"(<tileset name="t" tilewidth="1" tileheight="1" tilecount="3" columns="3"><image source="tiles.png"/>)" +
               tiles + "</tileset>";
    }

    static std::string map(const std::string& cells, const std::string& actors,
                           const std::string& first = "") {
        return R"(<map orientation="orthogonal" width="4" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" source="tiles.tsx"/>)" +
               first + R"(<layer name="ground" width="4" height="1"><data encoding="csv">)" + cells +
               R"(</data></layer><objectgroup name="actors">)" + actors + "</objectgroup></map>";
    }

    Scene show(const std::string& text) {
        write("map.tmx", text);
        surface.bind(engine.assets().map("map.tmx"));
        objects.main().populate();
        return surface.scene();
    }

    /// Until the engine has had its say.
    void save(const std::string& name, std::string_view bytes) {
        const std::filesystem::path file = folder.on_disk("Zoë/日本語 x/" + name);
        const auto later = std::filesystem::last_write_time(file) + 1s;
        write(name, bytes);
        std::filesystem::last_write_time(file, later);
        logged.clear();
        notes.clear();
        cycle_until([this] { return !logged.empty(); });
    }

    std::string row() {
        engine.tick();
        return text_of(surface.capture()).substr(2, 4);
    }
};

TEST_F(Watched, AHalfWrittenFileLeavesTheOldOneAndIsLoggedOnce) {
    show(map("1,2,3,1", ""));
    const std::string whole = picture("xyz").to_png();
    save("tiles.png", whole.substr(0, 40));
    cycle_until([until = std::chrono::steady_clock::now() + 1300ms] {
        return std::chrono::steady_clock::now() > until;
    });
    EXPECT_THAT(logged, ::testing::ElementsAre(HasSubstr("Zoë/日本語 x/tiles.png")));
    EXPECT_EQ(row(), "abca");

    save("tiles.png", whole);
    EXPECT_EQ(row(), "xyzx");
    save("map.tmx", map("2,2,2,2", "").substr(0, 150));
    EXPECT_EQ(row(), "xyzx");
    save("map.tmx", map("2,2,2,2", ""));
    EXPECT_EQ(row(), "yyyy");
}

TEST_F(Watched, ACollectionThatAJobHasLoadedIsReloadedToo) {
    write("cave.tmx", map("3,2,1,1", ""));
    bool loaded = false;
    objects.load_collection("cave", "cave.tmx", [&](const Collection& cave) {
        surface.bind(cave.scene());
        loaded = true;
    });
    cycle_until([&] { return loaded; });
    EXPECT_EQ(row(), "cbaa");

    save("tiles.png", picture("xyz").to_png());
    EXPECT_EQ(row(), "zyxx");
    save("cave.tmx", map("1,1,2,2", ""));
    EXPECT_EQ(row(), "xxyy");
}

TEST_F(Watched, AMapBringsTheDesignersChangesAndKeepsTheGames) {
    const Scene scene = show(map("1,1,1,1", ""));
    const Layer ground = scene.layer("ground");
    const Tile third = scene.tile("t", 2);
    ground.set_tile({0, 0}, third);
    ground.set_tile({1, 0}, third);
    ground.set_sorting(Sorting::by_foot);
    const Sprite hero = scene.layer("actors").add_sprite({.position = {5, 5}});
    const Layer own = scene.add_layer({.name = "own"});

    save("map.tmx", map("1,2,2,1", "", R"(<objectgroup name="below"/>)"));
    EXPECT_EQ(row(), "cbba");
    EXPECT_EQ(ground.sorting(), Sorting::by_foot);
    EXPECT_EQ(hero.position(), (Vec2{5, 5}));
    EXPECT_THAT(scene.layers(), ::testing::ElementsAre(scene.layer("below"), ground, hero.layer(), own));

    EXPECT_TRUE(scene.overlapping({0, 0, 1, 1}).empty());
    save("tiles.tsx",
         tileset(R"(<tile id="2"><objectgroup><object width="1" height="1"/></objectgroup></tile>)"));
    EXPECT_EQ(scene.overlapping({0, 0, 1, 1}).size(), 1);
    EXPECT_EQ(ground.tile({0, 0}), third);
}

TEST_F(Watched, MapObjectsAreSpawnedMovedAndRemovedAndTheRestLeftAlone) {
    const auto actor = [](int id, const std::string& name, int x) {
        return R"(<object type="spy" gid="1" width="1" height="1" y="9" id=")" + std::to_string(id) +
               R"(" name=")" + name + R"(" x=")" + std::to_string(x) + R"("/>)";
    };
    const auto wall = [](int x) {
        return R"(<object id="9" type="solid" y="20" width="4" height="4" x=")" + std::to_string(x) +
               R"("/>)";
    };
    const Scene scene = show(map("0,0,0,0", actor(1, "same", 0) + actor(2, "moved", 0) +
                                                actor(3, "deleted", 0) + actor(4, "slain", 0) + wall(0)));
    const Collection main = objects.main();
    main.find("same").sprite().teleport({7, 7});
    main.find("slain").remove();
    cycle();

    save("map.tmx", map("0,0,0,0", actor(1, "same", 0) + actor(2, "moved", 5) + actor(4, "slain", 0) +
                                       actor(5, "new", 1) + wall(50)));
    EXPECT_EQ(notes, "new.init moved.reload deleted.final ");
    EXPECT_EQ(main.find("same").sprite().position(), (Vec2{7, 7}));
    EXPECT_EQ(main.find("moved").sprite().position(), (Vec2{5, 9}));
    EXPECT_EQ(scene.layer("actors").sprites().size(), 3);
    EXPECT_TRUE(scene.overlapping({0, 20, 4, 4}).empty());
    EXPECT_EQ(scene.overlapping({50, 20, 4, 4}).size(), 1);
}

TEST_F(Watched, ARenamedLayerAndANudgedObjectKeepWhatTheGameGaveThem) {
    const Scene scene =
        show(map("0,0,0,0", R"(<object id="1" name="a" type="spy" gid="1" width="1" height="1">
        <properties><property name="speed" type="int" value="9"/><property name="rare" value="x"/></properties></object>)"));
    const GameObject object = objects.main().find("a");
    object.sprite().set_tint(colors::black);
    const Sprite hero = scene.layer("actors").add_sprite({});

    std::string text =
        map("0,0,0,0", R"(<object id="1" name="a" type="spy" gid="1" width="1" height="1" x="2"/>)");
    save("map.tmx", text.replace(text.find("actors"), 6, "people"));
    EXPECT_EQ(hero.layer(), scene.layer("people"));
    EXPECT_EQ(object.sprite().position(), (Vec2{2, 0}));
    EXPECT_EQ(object.sprite().tint(), colors::black);
    EXPECT_EQ(object.properties(), Properties({{"speed", 1}, {"size", 2}}));
}

TEST_F(Watched, AShaderThatDoesNotCompileIsRefused) {
    engine.remove_surface(surface);
    RenderSurface& screen =
        engine.add_surface(std::make_unique<OffscreenAdapter>(Size{1, 1}, RenderOptions{Renderer::gl}));
    write("tint.frag", "vec4 effect(vec2 uv) { return vec4(1.0); }");
    screen.views()[0].set_shader(engine.assets().shader("tint.frag"));
    const auto shown = [&] { return engine.tick(), screen.capture().get(0, 0); };
    EXPECT_EQ(shown(), colors::white);

    save("tint.frag", "vec4 effect(vec2 uv) {\n return typo; }");
    EXPECT_THAT(logged[0], HasSubstr("tint.frag:2"));
    EXPECT_EQ(shown(), colors::white);
    save("tint.frag", "vec4 effect(vec2 uv) { return vec4(1.0, 0.0, 0.0, 1.0); }");
    EXPECT_EQ(shown(), Color::rgb(0xFF0000));
}

}  // namespace
}  // namespace tethys::test
