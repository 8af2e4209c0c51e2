#include "assets/files.hpp"
#include "draw/texture.hpp"
#include "saving/lua_games.hpp"

namespace tethys::test {
namespace {

class Slots : public LuaGames {
protected:
    Slots() {
        write("main.lua",
              "function init(self) screen.scene():set_background('#ff0000') saves.on_written(function(name, "
              "failure) self.written = name .. ':' .. failure end) end");
    }

    std::string file() const { return folder.path("user/saves/slot.save"); }
};

TEST_F(Slots, OneTellsItsPictureDateAndTimeWithoutBeingLoaded) {
    const auto before = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    const auto game = start();
    game->advance(Seconds(2.0));
    game->run("saves.save_game('slot', { level = 4 }, { picture_size = 32 })");

    const SaveInfo info = (*start())->saves().peek("slot");

    EXPECT_EQ(info.data.get<int>("level"), 4);
    EXPECT_NEAR(info.played.count(), 2.0, 1e-3);
    EXPECT_GE(info.date, before);
    ASSERT_EQ(info.picture.size(), (Size{32, 24}));
    EXPECT_EQ(detail::ImageAccess::region(info.picture).texture->pixels().get(16, 12), Color::rgb(0xFF0000));
}

TEST_F(Slots, OneInTheBackgroundHasTheGameAsItWasAtTheCall) {
    const auto game = start();

    game->run("main.n = 1 saves.save_game('slot', {}, { in_background = true }) main.n = 2");
    game->advance_frames(1);

    EXPECT_EQ(game->get("main.written"), "slot:");
    game->load();
    EXPECT_EQ(game->get("main.n"), "1");
}

TEST_F(Slots, OneInTheBackgroundIsWrittenThoughTheGameEndsAtOnce) {
    start()->run("for n = 1, 3 do saves.save_game('slot', { n = n }, { in_background = true }) end");

    EXPECT_EQ(start()->get("saves.peek('slot').data.n"), "3");
}

TEST_F(Slots, AFailureInTheBackgroundIsTold) {
    folder.write("user/saves", "a file in the place of the folder");
    const auto game = start();

    game->run("saves.save_game('slot', {}, { in_background = true })");
    game->advance_frames(1);

    EXPECT_THAT(game->get("main.written"), ::testing::HasSubstr("slot.save: cannot be written"));
}

TEST_F(Slots, OneGoesToBytesAndBack) {
    const auto game = start();

    game->run(
        "main.n = 7 saves.save_game('slot') saves.write('copy', saves.read('slot')) main.n = 8 "
        "saves.load_game('copy')");

    EXPECT_EQ(game->get("main.n"), "7");
    EXPECT_ERROR((*game)->saves().write("copy", "rubbish"), malformed, "is not a save");
}

TEST_F(Slots, TheLastGoodOneIsOfferedWhenTheNewestIsDamaged) {
    const auto game = start();
    game->run("for n = 1, 3 do saves.save_game('slot', { n = n }) end");
    detail::write_file(file(), detail::read_file(file()).substr(0, 100));

    EXPECT_ERROR((*game)->saves().load_game("slot"), malformed, "restore_backup brings that back");

    EXPECT_EQ(
        game->run(
            "saves.restore_backup('slot') return saves.load_game('slot').n, table.concat(saves.list())"),
        "2 slot");
}

TEST_F(Slots, ADamagedOneNeverReplacesTheBackup) {
    const auto game = start();
    game->run("for n = 1, 2 do saves.save_game('slot', { n = n }) end");
    detail::write_file(file(), "rubbish");

    EXPECT_EQ(game->run("saves.save_game('slot', { n = 3 }) saves.restore_backup('slot') return "
                        "saves.peek('slot').data.n"),
              "1");
}

TEST_F(Slots, RemovingOneRemovesItsBackup) {
    EXPECT_EQ(
        start()->run("saves.save_game('slot') saves.save_game('slot') local had = saves.has_backup('slot') "
                     "saves.remove('slot') return had, saves.has_backup('slot')"),
        "true false");
}

TEST_F(Slots, TheMusicGoesOnFromItsPlace) {
    std::filesystem::copy(TETHYS_TESTS "/../examples/dungeon/sound/theme.ogg",
                          folder.on_disk("game/theme.ogg"));
    const auto first = start();
    first->run("main.voice = audio.music('theme.ogg'):play({ loop = true, gain = 0.25 })");
    first->advance(Seconds(1.5));
    first->save();

    const auto second = start();
    second->run("audio.play('theme.ogg', { loop = true })");
    second->load();

    EXPECT_EQ(second->get("('%.2f'):format(main.voice:position()), main.voice:gain(), audio.voice_count()"),
              "1.50 0.25 1");
}

TEST_F(Slots, MusicThatAPatchHasLengthenedLoopsAtItsNewEnd) {
    write("main.lua", R"(function init(self)
        local silence = { string.char(0):rep(sys.args()[1]):byte(1, -1) }
        self.voice = audio.add("theme", silence, 8000):play({ loop = true })
    end)");
    start({"4000"})->save();

    const auto patched = start({"16000"});
    patched->load();
    patched->advance(Seconds(1.5));

    EXPECT_EQ(patched->get("('%.1f'):format(main.voice:position())"), "1.5");
}

TEST_F(Slots, AChangeOfMusicStillWaitsForItsBeat) {
    std::filesystem::copy(TETHYS_TESTS "/../examples/dungeon/sound/theme.ogg",
                          folder.on_disk("game/theme.ogg"));
    const auto game = start();
    game->run(
        "main.voice = audio.music('theme.ogg'):play():change_to(audio.music('theme.ogg'), { tempo = 30 })");
    game->advance(Seconds(1.5));
    game->save();
    game->load();
    EXPECT_EQ(game->get("audio.voice_count()"), "2");

    game->advance(Seconds(1.0));
    EXPECT_EQ(game->get("('%.1f'):format(main.voice:position()), audio.voice_count()"), "0.5 1");
}

}  // namespace
}  // namespace tethys::test
