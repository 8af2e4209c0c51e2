#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

class SavedWorld : public LuaGames {
protected:
    /// `setup` runs in play, so that a load must make all of it. `step` runs in each step after that.
    void write_game(const std::string& setup, const std::string& step = "") const {
        write_map("room.tmx",
                  R"(<object id="1" name="post" gid="2" x="100" y="112" width="16" height="16"/>)");
        write("main.lua", R"(function fixed_update(self)
            if sys.step_count() == 2 then screen.set_scene(assets.map("room.tmx"), { effect = "fade", duration = 0.5 }) end
            if sys.step_count() < 2 then return end
            local scene = screen.scene()
            local layer, ground, image = scene:layer("actors"), scene:layer("ground"), assets.image("tiles.png")
            if sys.step_count() == 2 then )" +
                              setup + " else " + step + " end end");
    }
};

TEST_F(SavedWorld, SpritesGoOnWithTheirMovementsAndContacts) {
    write_game(R"(
        self.hero = layer:add_sprite({ image = image, position = { 20, 60 }, collider = { size = { 8, 8 }, walks = true } })
        self.hero:set_motion({ acceleration = { 0, 400 } })
        self.hero:set_velocity(25, 0)
        self.meetings = 0
        local zone = layer:add_sprite({ position = { 40, 112 }, collider = { size = { 60, 20 }, kind = "trigger" } })
        zone:on_collision_entered(function() self.meetings = self.meetings + 1 end)
        local bird = layer:add_sprite({ image = image })
        bird:pulse({ scale = 1.5, grow = 0.3, shrink = 0.2, loop = true })
        bird:move_to(100, 20, 2)
        screen.camera():follow(self.hero, { smoothing = 4 })
        screen.view():effects():shake({ strength = 3, duration = 3 }))");

    expect_saves_to_hold();
}

TEST_F(SavedWorld, TilesLayersViewsAndDrawingsComeBack) {
    write_game(R"(
        self.layer = scene:add_layer({ name = "fog", z_order = 5, opacity = 0.5 })
        local group = self.layer:drawings():add_composite({ position = { 4, 4 } })
        group:drawings():add_text({ text = "Some words to show" }):reveal({ per_second = 6 })
        group:drawings():add_image({ image = image }):fade_to(0.2, 3)
        screen.add_view(0.5, 0, 0.5, 0.5):drawings():add_light({ radius = 9 })
        scene:sprite("post"):remove())",
               "ground:set_tile(math.random(0, 7), math.random(0, 6), math.random() < 0.5 and ground:tile(0, "
               "7) or 0)");
    const auto game = start();
    const auto fresh = start();
    game->advance_frames(45);

    game->expect_same_after_load(*fresh, Seconds(0.5));

    EXPECT_TRUE(game->screenshot() == fresh->screenshot());
}

TEST_F(SavedWorld, FiltersFlashesTintsNormalsAndTurnsComeBack) {
    write_game(R"(
        local all = { palette = { { from = "#ffffff", to = "#ff0000" } }, saturation = 0.5, hue = 30, blur = 1,
                      outline = { color = "#00ff00" }, drop_shadow = { blur = 2 }, bloom = { radius = 3 },
                      mask = { radius = 70, image = image } }
        self.hero = layer:add_sprite({ image = image, position = { 30, 30 }, z_order = -1, opacity = 0.7, filters = all })
        self.hero:flash("#0000ff", 3)
        ground:set_filters({ hue = 90 })
        ground:effects():flash("#ffff00", 3)
        screen.view():set_filters({ drop_shadow = {} })
        screen.camera():set_rotation(10)
        local width, height = image:size()
        scene:set_normal_map(image, assets.new_image(width, height, "#c080e0"))
        scene:add_layer({ z_order = 9, ambient_light = "#808080" }):drawings():add_light({ height = 9 }))",
               "ground:set_cell_tint(math.random(-20, 7), 7, '#8040c0')");
    const auto game = start();
    const auto fresh = start();
    game->advance_frames(45);

    game->expect_same_after_load(*fresh, Seconds(0.5));

    EXPECT_TRUE(game->screenshot() == fresh->screenshot());
}

TEST_F(SavedWorld, AColliderThatHasNoRoomToGrowIsNotPushedThroughTheCeiling) {
    write_game(
        R"(
        for column = 0, 7 do ground:set_tile(column, 5, ground:tile(0, 7)) end
        self.hero = layer:add_sprite({ position = { 72, 112 }, collider = { size = { 10, 12 }, walks = true } })
        self.hero:set_motion({ acceleration = { 0, 400 } }))",
        "if sys.step_count() == 9 then self.hero:set_collider({ size = { 10, 28 }, walks = true }) end");
    const auto game = start();
    game->advance_frames(20);
    game->run("saves.save('part', {}, { parts = { 'sprites' } }) main.hero:teleport(-100, 0)");
    game->advance_frames(5);

    game->run("saves.load('part', { 'sprites' })");
    game->advance_frames(2);

    EXPECT_EQ(game->get("main.hero:position()"), "72.0 112.0");
}

TEST_F(SavedWorld, MeshesRopesPathsAndShadowsComeBack) {
    write("main.lua", R"(
        function fixed_update()
            if sys.step_count() ~= 3 then return end
            local layer, tiles = screen.scene():add_layer(), assets.image("tiles.png")
            local drawings, comet = layer:drawings(), layer:add_sprite({})
            comet:set_velocity(20, 9)
            drawings:add_rope({ trail = 0.4, style = { image = tiles, tiled = true } }, { attached_to = comet })
            drawings:add_mesh({ vertices = { {}, { position = { 9, 0 } }, { uv = { 1, 1 } } }, image = tiles })
            drawings:add_shape({ path = "M 1 1 q 9 9 20 0 Z", stroke = "#ffffff", gap = 2, cap = "round" })
            drawings:add_light({ cone = 90, shadows = { groups = { "tiles" }, softness = 2 } })
        end)");

    expect_saves_to_hold();
}

TEST_F(SavedWorld, ACrowdGoesOnChasing) {
    write_game(R"(
        local target = layer:add_sprite({ position = { 110, 20 } })
        self.crowd = ground:add_crowd({ speed = 30 })
        self.crowd:chase(target)
        for n = 1, 12 do self.crowd:add(layer:add_sprite({ position = { 5 * n, 90 }, collider = { radius = 3, kind = "ghost" } })) end)");

    expect_saves_to_hold();
}

TEST_F(SavedWorld, RigidBodiesGoOnFromTheirPosesAndSpeeds) {
    write_game(R"(
        scene:add_level_body()
        self.bodies = {}
        for n = 1, 4 do self.bodies[n] = scene:add_body({ position = { 30, 115 - 11 * n }, shapes = { { rect = { -5, -5, 10, 10 } } } }) end
        local nail = scene:add_body({ kind = "fixed", position = { 80, 10 } })
        self.bodies[5] = scene:add_body({ position = { 110, 10 }, shapes = { { radius = 4 } } })
        self.joint = scene:add_joint({ kind = "hinge", first = nail, second = self.bodies[5], anchor = { 80, 10 } }))");
    const auto game = start();
    game->advance_frames(25);
    game->save();
    const auto fresh = start();
    fresh->load();

    for (const int steps : {0, 120}) {
        game->advance_frames(steps);
        fresh->advance_frames(steps);
        for (int number = 1; number <= 5; ++number) {
            for (const std::string axis : {"1", "2"}) {
                const std::string place =
                    "(select(" + axis + ", main.bodies[" + std::to_string(number) + "]:position()))";
                EXPECT_NEAR(std::stod(fresh->get(place)), std::stod(game->get(place)),
                            steps == 0 ? 0.0 : 0.25)
                    << number;
            }
        }
    }
    EXPECT_EQ(fresh->get("main.joint:exists()"), "true");
}

TEST_F(SavedWorld, ALoadEndsASearchThatBeganAfterTheSave) {
    write_map("room.tmx", "");
    write("main.lua", "function init() screen.set_scene(assets.map('room.tmx')) end");
    const auto game = start();
    game->save();
    game->run(
        "screen.scene():layer('ground'):find_path_later(0, 0, 7, 0, function() found = true end, nil, 1)");

    game->load();
    game->advance_frames(200);

    EXPECT_EQ(game->get("found"), "nil");
}

}  // namespace
}  // namespace tethys::test
