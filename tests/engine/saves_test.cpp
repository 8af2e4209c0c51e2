#include <csignal>
#include <thread>

#include <zlib.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include "assets/files.hpp"
#include "engine/engine_state.hpp"
#include "engine/test_engine.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using testing::ElementsAre;

/// One start of a game that has a small map.
struct SavingGame {
    explicit SavingGame(const ScratchFolder& folder)
        : engine({.lockstep = true,
                  .log_sink = [this](LogLevel, std::string_view line) { logged += line; },
                  .user_folder = folder.path() + "/Zoë 日本語 x"}) {
        engine.config().logging_mode = LoggingMode::synchronous;
        engine.config().job_threads = 0;
        engine.assets().mounts().mount(folder.path());
        surface.bind(engine.assets().map("level.tmx"));
        surface.views()[0].camera().set_position({32, 32});
    }

    void run(int steps) {
        engine.start_timer_driven(ui);
        for (; steps > 0; --steps) {
            engine.tick();
        }
    }

    Layer layer() const { return surface.scene().layer("ground"); }

    std::string logged;
    TaskQueue ui;
    Engine engine;
    Saves& saves = engine.saves();
    RenderSurface& surface = engine.add_surface(std::make_unique<OffscreenAdapter>(Size{64, 64}));
};

struct Saving : testing::Test {
    Saving() {
        picture("abcd").save_png(folder.path("tiles.png"));
        folder.write("level.tmx",
                     R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="set" tilewidth="1" tileheight="1"><image source="tiles.png"/><tile id="0" type="solid"/></tileset>
            <layer name="ground" width="4" height="4"><data encoding="csv">1,1,1,1, 1,0,0,1, 1,0,0,1, 1,1,1,1</data></layer></map>)");
    }

    static void do_something(SavingGame& game, Dice& dice) {
        const Image sheet = game.engine.assets().image("tiles.png");
        std::vector<Sprite> all = game.layer().sprites();
        const Image image = dice.one_in(3) ? Image(picture("xy")) : sheet.frame(dice.between(0, 3), {1, 1});
        all.push_back(game.layer().add_sprite({.image = image,
                                               .position = dice.point(20, 44),
                                               .velocity = dice.point(-50, 50),
                                               .scale = {3, 3}}));
        const Sprite one = dice.pick(all);
        const Sprite other = dice.pick(all);
        switch (dice.between(0, 9)) {
            case 0: one.remove(); break;
            case 1: one.follow_path({dice.point(20, 44), dice.point(20, 44)}, 40, Playback::ping_pong); break;
            case 2: one.move_to(dice.point(20, 44), 1s, Easing::out_back); break;
            case 3:
                one == other ? one.set_name("n" + std::to_string(dice.between(0, 3)))
                             : one.follow(other, {.speed = 20});
                break;
            case 4: all.back().set_parent(one == all.back() ? Sprite() : one); break;
            case 5:
                one.animator().play(Animation(std::array{image, sheet}, 70ms)
                                        .followed_by(Animation(std::array{sheet, image}, 50ms)));
                break;
            case 6: one.pulse({.loop = true}); break;
            case 7:
                game.layer().set_tile({dice.between(-20, 3), dice.between(0, 3)},
                                      {static_cast<std::uint32_t>(dice.between(0, 4)), {true}});
                break;
            default:
                one.set_collider({.size = {4, 4},
                                  .kind = dice.one_in(4) ? ColliderKind::one_way : ColliderKind::solid,
                                  .walks = true});
                one.set_motion({.acceleration = {0, 100}});
        }
        game.engine.random().bits();
        game.run(dice.between(0, 3));
    }

    std::string file_of(const std::string& name) const {
        return folder.path("Zoë 日本語 x/saves/" + name + ".save");
    }

    ScratchFolder folder;
};

TEST_F(Saving, ThenLoadingKeepsThePositionsAndAllThatFollowsInThisGameOrANewOne) {
    for (int seed = 0; seed < 15; ++seed) {
        Dice dice(seed);
        SavingGame game(folder);
        for (int count = 0; count < 30; ++count) {
            do_something(game, dice);
        }
        game.saves.save("slot", {.compressed = seed % 2 == 0});
        const std::uint64_t then = detail::EngineState::of(game.engine).hash_positions();
        game.run(40);
        const std::uint64_t later = detail::EngineState::of(game.engine).hash_positions();
        const Bitmap shown = game.surface.capture();
        for (int count = 0; count < 20; ++count) {
            do_something(game, dice);
        }

        SavingGame fresh(folder);
        for (SavingGame* const loader : {&game, &fresh}) {
            loader->saves.load("slot");
            ASSERT_EQ(detail::EngineState::of(loader->engine).hash_positions(), then) << seed;
            loader->run(40);
            ASSERT_EQ(detail::EngineState::of(loader->engine).hash_positions(), later) << seed;
            ASSERT_TRUE(loader->surface.capture() == shown) << seed;
        }
    }
}

TEST_F(Saving, HandlesOfSpritesThatAreStillThereGoOnWorkingAndOnlyChosenPartsChange) {
    SavingGame game(folder);
    const Sprite hero = game.layer().add_sprite({.position = {1, 2}});
    game.saves.data().set(
        "bag", Property::List{1, 2.5, std::string("é"), Properties({{"lit", true}}), colors::white});
    game.engine.audio().group("music").set_gain(0.25F);
    game.saves.save("日本");
    hero.teleport({9, 9});
    const Sprite extra = game.layer().add_sprite({});
    game.saves.data() = {};
    game.engine.audio().group("music").set_gain(1);

    game.saves.load("日本", {SavePart::sprites, SavePart::audio});

    EXPECT_EQ(hero.position(), (Vec2{1, 2}));
    EXPECT_FALSE(extra.exists());
    EXPECT_EQ(game.engine.audio().group("music").gain(), 0.25F);
    EXPECT_TRUE(game.saves.data().entries().empty());
    EXPECT_EQ(game.saves.peek("日本").map, "level.tmx");
    EXPECT_EQ(game.saves.peek("日本").data.get<Property::List>("bag").at(2).as<std::string>(), "é");
    EXPECT_THAT(game.saves.list(), ElementsAre("日本"));
    game.saves.remove("日本");
    EXPECT_ERROR(game.saves.load("日本"), not_found, "there is no such save");
    EXPECT_ERROR(game.saves.save("../up"), invalid_argument, "must suit a file");
}

TEST_F(Saving, AMergeKeepsWhatTheGameHasUnlessItOverwritesAndTheSettingsCanAskForOne) {
    SavingGame earlier(folder);
    earlier.saves.data() = Properties({{"both", 1}, {"saved", 1}});
    earlier.layer().add_sprite({.position = {1, 1}}).set_name("both");
    earlier.layer().add_sprite({}).set_name("saved");
    earlier.saves.save("slot");
    folder.write("Zoë 日本語 x/saves/bad.save", "?");

    for (const std::string overwrite : {"false", "true"}) {
        folder.write(
            "tethys.json",
            R"({"state_files": ["absent", "bad", {"name": "slot", "parts": ["data", "sprites"], "overwrite": )" +
                overwrite + "}]}");
        SavingGame game(folder);
        game.saves.data() = Properties({{"both", 2}, {"own", 2}});
        game.layer().add_sprite({}).set_name("own");
        game.layer().add_sprite({.position = {2, 2}}).set_name("both");
        game.run(0);

        EXPECT_EQ(game.saves.data().entries().size(), 3);
        EXPECT_EQ(game.layer().sprites().size(), 3);
        EXPECT_EQ(game.saves.data().get<int>("both"), overwrite == "true" ? 1 : 2);
        EXPECT_EQ(game.surface.scene().sprite("both").position().x, overwrite == "true" ? 1 : 2);
        EXPECT_THAT(game.logged, testing::HasSubstr("bad.save: is not a save"));
    }
}

TEST_F(Saving, AnyDamagedByteOrMisfitIsAnErrorThatChangesNothing) {
    Dice dice(1);
    SavingGame game(folder);
    for (int count = 0; count < 8; ++count) {
        do_something(game, dice);
    }
    game.saves.save("slot");
    const std::string whole = detail::read_file(file_of("slot"));
    game.run(5);
    const std::uint64_t before = detail::EngineState::of(game.engine).hash_positions();
    const auto load = [&](const std::string& bytes) {
        detail::write_file(file_of("slot"), bytes);
        game.saves.load("slot");
    };
    const auto sealed = [](std::string bytes) {
        const auto sum = static_cast<std::uint32_t>(
            crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size() - 4));
        return bytes.replace(bytes.size() - 4, 4, reinterpret_cast<const char*>(&sum), 4);
    };

    for (std::size_t place = 0; place < whole.size(); ++place) {
        EXPECT_ERROR(
            load(std::string(whole).replace(place, 1, 1, static_cast<char>(whole[place] ^ 1 << place % 8))),
            malformed, "slot.save: is ");
        EXPECT_ERROR(load(whole.substr(0, place)), malformed, "slot.save: is ");
    }
    EXPECT_ERROR(load(sealed(std::string(whole).replace(14, 1, "\4"))), unsupported,
                 "is a save of format 4, and this Tethys reads");
    EXPECT_ERROR(load(sealed(std::string(whole).replace(whole.rfind("ground"), 1, "x"))), not_found,
                 R"(needs a layer "xround")");
    EXPECT_ERROR(load(sealed(std::string(whole).replace(whole.find("tiles.png"), 1, "x"))), not_found,
                 "xiles.png");
    EXPECT_ERROR(load(sealed(std::string(whole).replace(whole.find("level"), 1, "x"))), invalid_state,
                 R"(is of the map "xevel.tmx")");
    EXPECT_EQ(detail::EngineState::of(game.engine).hash_positions(), before);
}

TEST_F(Saving, LeavesOutSpritesThatAreGoingAndADyingOneMayLoadItselfBack) {
    SavingGame game(folder);
    const Sprite hero = game.layer().add_sprite({.position = {30, 30}});
    hero.set_name("hero");
    const Sprite gem = game.layer().add_sprite({});
    game.layer().add_sprite({}).set_parent(gem);
    gem.remove_later();
    game.saves.save("a");
    const Connection dying = hero.events().disposing.connect([&] { game.saves.load("a"); });
    hero.remove();

    ASSERT_EQ(game.layer().sprites().size(), 1);
    EXPECT_EQ(game.surface.scene().sprite("hero").position(), (Vec2{30, 30}));
}

TEST_F(Saving, ASpriteThatHasOverflowedIsRefusedAndTheEarlierSaveStays) {
    SavingGame game(folder);
    game.layer().add_sprite({.velocity = {3e38F, 0}});
    game.saves.save("a");
    game.run(100);

    EXPECT_ERROR(game.saves.save("a"), invalid_state, "overflowed");
    game.saves.load("a");
    EXPECT_EQ(game.layer().sprites().at(0).position(), Vec2{});
}

TEST_F(Saving, ALoadFromAContactEndsThoseOfThatStep) {
    SavingGame game(folder);
    const Sprite hero = game.layer().add_sprite({.position = {500, 0}});
    hero.set_collider({.size = {4, 4}});
    for (int count = 0; count < 2; ++count) {
        game.layer()
            .add_sprite({.position = {200, 0}})
            .set_collider(
                {.size = {4, 4}, .kind = ColliderKind::trigger, .group = "traps", .hits = {"sprites"}});
    }
    game.saves.save("a");
    int met = 0;
    const Connection meeting = hero.events().collision_entered.connect([&] {
        ++met;
        game.saves.load("a");
    });
    hero.teleport({200, 0});
    game.run(3);

    EXPECT_EQ(met, 1);
}

TEST_F(Saving, KeepsEveryColliderOfASpriteWithItsFigure) {
    const std::vector<Collider> colliders{
        {.walks = true, .figure = figure::Capsule{{0, -9}, {0, -3}, 3}, .step_height = 2.0F, .mass = 5.0F},
        {.kind = ColliderKind::trigger,
         .figure = figure::Polygon{{{0, 0}, {9, 0}, {0, 9}}},
         .name = "sword",
         .turns = true,
         .scales = true},
        {.kind = ColliderKind::trigger, .figure = figure::Rectangle{{1, 2, 8, 9}, 2}, .name = "hurt"}};
    SavingGame game(folder);
    const Sprite hero = game.layer().add_sprite({.name = "knight"});
    std::ranges::for_each(colliders, [&](const Collider& collider) { hero.set_collider(collider); });
    game.saves.save("a");

    SavingGame later(folder);
    later.saves.load("a");
    EXPECT_EQ(later.surface.scene().sprite("knight").colliders(), colliders);
}

TEST_F(Saving, MergingAgainAddsNothingAndTilesLoadWithoutTheLayersOfSprites) {
    SavingGame game(folder);
    const Layer actors = game.surface.scene().add_layer({.name = "actors"});
    const Sprite gem = actors.add_sprite({});
    game.saves.save("a");
    gem.remove();
    game.saves.merge("a");
    game.saves.merge("a");
    EXPECT_EQ(actors.sprites().size(), 1);

    actors.remove();
    const Tile wall = game.layer().tile({0, 0});
    game.layer().animator({1, 1}).play(
        Animation({{.duration = 100ms}, {.duration = 100ms, .tile = wall}}, Playback::once));
    game.saves.load("a", {SavePart::tiles});
    game.run(30);
    EXPECT_EQ(game.layer().tile({1, 1}), Tile{});
}

TEST_F(Saving, SpritesThatShowRenderTargetsLookTheSameAfterALoad) {
    SavingGame game(folder);
    const auto target = [](Color color) {
        Canvas canvas({8, 8});
        canvas.fill_rect({0, 0, 8, 4}, color);
        return Image(canvas.finish());
    };
    const Sprite gem = game.layer().add_sprite({.image = target(Color::rgb(0xFF0000)), .position = {24, 30}});
    const std::array frames{target(Color::rgb(0x00FF00)), target(Color::rgb(0x0000FF))};
    game.layer().add_sprite({.position = {40, 30}}).animator().play(Animation(frames, 100ms));
    game.saves.save("a");
    game.run(8);
    const Bitmap before = game.surface.capture();
    gem.remove();

    game.saves.load("a");
    for (int step = 0; step < 8; ++step) {
        game.engine.tick();
    }
    EXPECT_EQ(game.surface.capture(), before);
}

TEST_F(Saving, TwoCopiesOfAGameThatSaveAtOnceLeaveAWholeOne) {
    const std::string file = folder.path("shared.save");
    const auto save_often = [&](char letter) {
        for (int round = 0; round < 20; ++round) {
            detail::replace_file(file, std::string(50'000, letter));
        }
    };
    std::thread other(save_often, 'a');
    save_often('b');
    other.join();
    const std::string bytes = detail::read_file(file);
    EXPECT_EQ(bytes, std::string(50'000, bytes.at(0)));
}

TEST_F(Saving, ANameThatWindowsTakesForADeviceIsRefusedEverywhere) {
    const SavingGame game(folder);
    EXPECT_THAT(message_of(ErrorCode::invalid_argument, [&] { game.saves.save("Con"); }),
                testing::HasSubstr("device"));
    game.saves.save("control");
}

// Windows has neither a limit on the size of a process's files, nor `fork`.
#ifndef _WIN32

TEST_F(Saving, AFullDiskIsAnErrorThatLeavesTheEarlierSave) {
    SavingGame game(folder);
    game.saves.data().set("text", std::string("short"));
    game.saves.save("slot");
    game.saves.data().set("text", std::string(9000, 'x'));
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{4096, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);

    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string message = message_of(ErrorCode::io, [&] { game.saves.save("slot"); });
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(message, testing::HasSubstr("slot.save: cannot be written"));
    EXPECT_EQ(game.saves.peek("slot").data.get<std::string>("text"), "short");
}

TEST_F(Saving, AProcessThatIsKilledAHundredTimesInMidSaveAlwaysLeavesAWholeOne) {
    SavingGame game(folder);
    const auto save = [&](char letter) {
        game.saves.data().set("text", std::string(200'000, letter));
        game.saves.save("slot", {.parts = {SavePart::data}});
    };
    save('a');
    const std::string draft = file_of("slot") + ".part";

    for (int kills_in_mid_save = 0; kills_in_mid_save < 100;) {
        std::filesystem::remove(draft);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            for (int round = 0;; ++round) {
                save(static_cast<char>('a' + round % 26));
            }
        }
        while (!std::filesystem::exists(draft)) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(kills_in_mid_save * 2us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        kills_in_mid_save += std::filesystem::exists(draft) ? 1 : 0;

        const auto text = game.saves.peek("slot").data.get<std::string>("text");
        ASSERT_EQ(text, std::string(200'000, text.at(0)));
    }
    EXPECT_THAT(game.saves.list(), ElementsAre("slot"));
}

#endif

TEST_F(Saving, KeepsEveryKindOfValueAndKey) {
    const Properties inner(
        {{"", Property::List{1, Property::Gap(), 2.0}}},
        {{std::int64_t{0}, Vec2{0.1F, -2}}, {0.5, colors::white}, {false, std::string("no")}});
    const Properties data({{"wide", std::numeric_limits<std::int64_t>::min()}, {"inner", inner}},
                          {{true, 1}});
    SavingGame game(folder);
    game.saves.data() = data;

    game.saves.save("slot");

    EXPECT_EQ(SavingGame(folder).saves.load("slot").data, data);
}

}  // namespace
}  // namespace tethys::test
