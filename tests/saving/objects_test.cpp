#include <fmt/core.h>

#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

std::string chest(int id, int x, const std::string& loot) {
    return fmt::format(
        R"(<object id="{}" type="chest" gid="2" x="{}" y="32" width="16" height="16"><properties><property name="loot" value="{}"/></properties></object>)",
        id, x, loot);
}

class SavedObjects : public LuaGames {
protected:
    SavedObjects() {
        write_map("a.tmx", chest(1, 16, "map") + chest(2, 48, "key") + chest(3, 80, "gold"));
        write_map("b.tmx", chest(1, 32, "rope"));
        write("chest.lua", R"(
            function init(self)
                self.opened, self.stats = false, { weight = 1 }
                self.glow = self.object:marker().layer:drawings():add_light({}, { position = self.object:marker().position })
                self.lid = objects.spawn("lid")
                made = (made or 0) + 1
            end
            function on_load(self, version) self.loaded_from = version end
            function final(self) made = made - 1 self.glow:remove() self.lid:remove() end)");
        write("lid.lua", "");
        write_main("");
    }

    void write_main(const std::string& more) const {
        write("main.lua", R"(
            function init(self)
                objects.define("chest", { script = "chest.lua" })
                objects.define("lid", { script = "lid.lua" })
                )" + more + R"(
            end
            function chests(room)
                local words = {}
                for _, one in ipairs(objects.collection(room):objects("chest")) do
                    words[#words + 1] = ("%s@%d%s"):format(one:script().loot, one:sprite():position(), one:script().opened and "!" or "")
                end
                return table.concat(words, ",")
            end
            function chest(room, place) return objects.collection(room):objects("chest")[place] end)");
    }

    /// The key is taken, and the gold has been pushed.
    std::unique_ptr<LuaGame> play_and_save() const {
        auto game = start();
        game->run(
            "objects.enter_room('a', 'a.tmx') chest('a', 2):script().opened = true chest('a', "
            "3):sprite():teleport(100, 32)");
        game->advance_frames(2);
        game->save();
        return game;
    }

    std::unique_ptr<LuaGame> load() const {
        auto game = start();
        game->load();
        game->advance_frames(2);
        return game;
    }
};

TEST_F(SavedObjects, ALoadFromATitleScreenMakesEachOnceWithWhatItsInitAdds) {
    play_and_save();

    const auto game = load();

    EXPECT_EQ(game->get("chests('a'), made, #objects.collection('a'):objects('lid'), screen.scene():map()"),
              "map@16,key@48!,gold@100 3 3 a.tmx");
    EXPECT_EQ(game->get("chest('a', 1):script().lid == objects.collection('a'):objects('lid')[1], chest('a', "
                        "1):script().glow:exists(), chest('a', 1):script().loaded_from"),
              "true true 0");
}

TEST_F(SavedObjects, AQuickLoadBringsBackWhatWasRemovedAndEndsWhatCameLater) {
    const auto game = play_and_save();
    game->run("chest('a', 1):remove() objects.enter_room('b', 'b.tmx')");
    game->advance_frames(2);

    game->load();
    game->advance_frames(2);

    EXPECT_EQ(game->get("chests('a'), made, #objects.collection('a'):objects('lid'), "
                        "objects.collection('b'), objects.collection('a'):enabled()"),
              "map@16,key@48!,gold@100 3 3 nil true");
}

TEST_F(SavedObjects, ARoomIsAsItWasLeftAndIsInTheSave) {
    const auto first = play_and_save();
    first->run("chest('a', 1):sprite():set_velocity(60, 0) objects.enter_room('b', 'b.tmx')");
    first->advance_frames(30);
    first->save();

    const auto game = load();
    game->run("objects.enter_room('a', 'a.tmx')");

    EXPECT_EQ(game->get("chests('a'), chests('b'), objects.collection('b'):enabled(), screen.scene():map()"),
              "map@16,key@48!,gold@100 rope@32 false a.tmx");
}

TEST_F(SavedObjects, APatchOfTheMapAddsRemovesAndMovesWhatPlayHasNot) {
    play_and_save();
    write_map("a.tmx", chest(4, 0, "gem") + chest(3, 64, "gold") + chest(2, 56, "ring"));

    EXPECT_EQ(load()->get("chests('a'), #objects.collection('a'):objects('lid')"),
              "ring@56!,gold@100,gem@0 3");
}

TEST_F(SavedObjects, ALayerThatAPatchAddsAppearsThoughItHasANamesake) {
    const auto write_layers = [this](const std::string& layers) {
        write("a.tmx", R"(<map width="1" height="1" tilewidth="1" tileheight="1">)" + layers + "</map>");
    };
    const std::string walls = R"(<objectgroup name="walls"/>)";
    write_layers(walls);
    const auto first = start();
    first->run("objects.enter_room('a', 'a.tmx')");
    first->save();
    write_layers(walls + walls);

    EXPECT_EQ(load()->get("#screen.scene():layers()"), "2");
}

TEST_F(SavedObjects, WhatPlayHasRemovedStaysGoneAfterAPatch) {
    const auto first = play_and_save();
    first->run("chest('a', 1):remove()");
    first->advance_frames(1);
    first->save();
    write_map("a.tmx", chest(1, 24, "map") + chest(2, 48, "key") + chest(3, 80, "gold"));

    EXPECT_EQ(load()->get("chests('a')"), "key@48!,gold@100");
}

TEST_F(SavedObjects, NewFieldsTakeTheirDefaultsAndThoseThatPlayHasClearedStaySo) {
    const auto first = play_and_save();
    first->run("chest('a', 1):script().stats.weight = nil");
    first->save();
    write("chest.lua",
          "function init(self) self.opened, self.locked, self.stats = false, true, { weight = 1, size = 4 } "
          "end");

    EXPECT_EQ(load()->run("local one = chest('a', 1):script() return one.locked, one.stats.size, "
                          "one.stats.weight, chests('a')"),
              "true 4 nil map@16,key@48!,gold@100");
}

TEST_F(SavedObjects, APatchChangesTheConstantsAndTheCodeThatPlayHasNot) {
    const auto version = [&](int speed, const std::string& more) {
        write("main.lua", fmt::format(R"(
            local SPEED, lives = {0}, {0}
            TUNING = {{ jump = {0}, deaths = 0 }}
            function die() lives, TUNING.deaths = lives - 1, TUNING.deaths + 1 end
            function read() return SPEED, lives, TUNING.jump, TUNING.deaths end
            {1}
            function arm(self)
                timer.after(1, function()
                    self.bang = {0} * SPEED
                end)
            end)",
                                      speed, more));
    };
    version(3, "");
    const auto first = start();
    first->run("die() arm(main)");
    first->save();
    version(5, "function init(self) timer.after(0.5, function() self.added = true end) end");

    const auto game = load();
    game->advance(Seconds(1.1));

    EXPECT_EQ(game->get("main.bang, main.added, read()"), "25 true 5 2 5 1");
}

TEST_F(SavedObjects, AnOldSaveIsMigratedWithItsDataAndItsNames) {
    play_and_save()->run("saves.save_game('slot', { coins = 5 })");
    std::filesystem::rename(folder.on_disk("game/a.tmx"), folder.on_disk("game/hall.tmx"));
    write_main(
        "saves.set_version(2, function(version, data, renamed) data.gold, data.from, renamed['a.tmx'] = "
        "data.coins, version, 'hall.tmx' end)");
    const auto game = start();

    EXPECT_EQ(game->run("local data = saves.load_game('slot') return data.gold, data.from, "
                        "screen.scene():map(), chests('a'), chest('a', 1):script().loaded_from"),
              "5 0 hall.tmx map@16,key@48!,gold@100 0");
}

TEST_F(SavedObjects, ASaveOfANewerVersionOfTheGameIsRefused) {
    write_main("saves.set_version(3)");
    play_and_save();
    write_main("saves.set_version(2)");
    const auto game = start();

    EXPECT_ERROR((*game)->saves().load_game("slot"), unsupported, "it has version 3, and this reads up to 2");
}

TEST_F(SavedObjects, ASaveOfAnotherGameIsRefused) {
    play_and_save();
    write("tethys.json", R"({"name": "other"})");
    const auto game = start();

    EXPECT_ERROR((*game)->saves().load_game("slot"), invalid_argument,
                 R"(is a save of another game, "saved")");
}

TEST_F(SavedObjects, ALoadThatFailsHalfWayLeavesTheGameAsItWas) {
    play_and_save();
    write("lid.lua",
          "function init() if objects.collection('a') and #objects.collection('a'):objects('lid') == 2 then "
          "error('no more wood') end end");
    const auto game = start();
    game->run("objects.enter_room('b', 'b.tmx') main.list = { 1 } timer.every(0.1, function() end)");
    game->advance_frames(2);
    const std::uint64_t before = (*game)->engine().state_hash();

    EXPECT_EQ(game->run("local list = main.list local loaded, cause = pcall(saves.load_game, 'slot') return "
                        "loaded, cause:find('no more wood') ~= nil, list == main.list"),
              "false true true");

    EXPECT_EQ((*game)->engine().state_hash(), before);
    game->advance_frames(2);
    EXPECT_EQ(game->get("chests('b'), made, objects.collection('a')"), "rope@32 1 nil");
}

TEST_F(SavedObjects, APrefabThatPlayHasDefinedIsInTheSave) {
    const auto first = start();
    first->run(
        "objects.define('late', { script = 'lid.lua', properties = { hp = 3 } }) objects.spawn('late', { id "
        "= 'it' }):script().hp = 2");
    first->save();

    EXPECT_EQ(load()->get("objects.find('it'):script().hp"), "2");
}

TEST_F(SavedObjects, ALoadOfTheSpritesBringsBackTheObjectsThatOwnThem) {
    const auto game = play_and_save();
    game->run(
        "saves.save('part', {}, { parts = { 'sprites' } }) main.mark = 1 chest('a', 1):script().opened = "
        "true chest('a', 2):remove()");
    game->advance_frames(2);

    game->run("saves.load('part', { 'sprites' })");

    EXPECT_EQ(game->get("main.mark, #objects.collection('a'):objects('chest'), chest('a', "
                        "1):script().opened, chest('a', 3):script().loot, chest('a', 3):script().opened"),
              "1 3 false key true");
}

}  // namespace
}  // namespace tethys::test
