#include <map>
#include <set>

#include <tethys/script/script_host.hpp>

#include "history/busy_game.hpp"
#include "support/errors.hpp"

namespace tethys::test {
namespace {

using ::testing::HasSubstr;
using tethys::testing::Driven;
using tethys::testing::Driver;

/// All that can be seen of some cycles.
struct Stretch {
    std::vector<std::uint64_t> hashes;
    std::vector<Bitmap> pictures;
};

Stretch play(Driver& game, int cycles) {
    Stretch seen;
    for (int cycle = 0; cycle < cycles; ++cycle) {
        game.advance_frames(1);
        seen.hashes.push_back(game.host().engine().state_hash());
        seen.pictures.push_back(game.screenshot());
    }
    return seen;
}

TEST(Snapshot, RunningAgainGivesTheSameStatesEventsAndPictures) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Driven<BusyGame> game({.size = Size{64, 64}, .seed = seed});
        game.advance_frames(static_cast<int>(7 * seed));
        const Snapshot snapshot = game->engine().snapshot();
        game->events.clear();
        const Stretch first = play(game, 60);
        const std::string events = game->events;
        game.advance_frames(30);

        game->events.clear();
        game->engine().restore(snapshot);
        ASSERT_EQ(game->events, "") << seed;
        ASSERT_EQ(game->engine().first_difference(snapshot), std::nullopt) << seed;
        const Stretch second = play(game, 60);

        ASSERT_NE(events, "");
        ASSERT_EQ(game->events, events) << seed;
        ASSERT_EQ(second.hashes, first.hashes) << seed;
        ASSERT_TRUE(second.pictures == first.pictures) << seed;
    }
}

TEST(Snapshot, TakingThemChangesNothing) {
    Driven<BusyGame> plain({.size = Size{64, 64}});
    Driven<BusyGame> kept({.size = Size{64, 64}});
    std::vector<Snapshot> snapshots;
    for (int cycle = 0; cycle < 300; ++cycle) {
        snapshots.push_back(kept->engine().snapshot());
        ASSERT_EQ(play(kept, 1).hashes, play(plain, 1).hashes) << cycle;
    }
    snapshots.clear();

    EXPECT_EQ(kept->events, plain->events);
}

/// Jumps about among its own past and future.
void expect_restores_in_any_order(Driver& game) {
    Engine& engine = game.host().engine();
    std::vector<Snapshot> snapshots;
    std::vector<Stretch> stretches;
    for (int count = 0; count < 20; ++count) {
        snapshots.push_back(engine.snapshot());
        stretches.push_back(play(game, 11));
    }
    Random dice(3);
    for (int jump = 0; jump < 30; ++jump) {
        const int which = dice.whole_between(0, 19);
        engine.restore(snapshots[which]);
        const Stretch again = play(game, 11);
        ASSERT_EQ(again.hashes, stretches[which].hashes) << jump;
        ASSERT_TRUE(again.pictures == stretches[which].pictures) << jump;
    }
}

TEST(Snapshot, TheyCanBeRestoredInAnyOrder) {
    Driven<BusyGame> game({.size = Size{64, 64}});
    expect_restores_in_any_order(game);
}

TEST(Snapshot, AScriptComesBackWithNoCodeOfItsOwn) {
    Driven<ScriptHost> game({.folders = {TETHYS_TESTS "/history/game"}, .size = Size{320, 180}});
    expect_restores_in_any_order(game);
}

/// A game whose state the test reaches into.
struct Open final : GameHost {
    struct Item {
        std::string name;
        float weight = 0;

        void transfer(Archive& archive) {
            archive.field("name", name);
            archive.field("weight", weight);
        }

        bool operator==(const Item&) const = default;
    };

    void transfer(Archive& archive) override {
        archive.field("bag", bag);
        archive.field("chests", chests);
        archive.field("seen", seen);
        archive.field("held", held);
        archive.field("timer", timer);
        archive.field("picture", picture);
        archive.field("connection", connection);
        archive.keep(diary);
    }

    void fixed_update(Seconds /*step*/) override {
        if (const auto action = std::exchange(in_next_step, {})) {
            action();
        }
    }

    std::vector<Item> bag;
    std::map<std::string, std::optional<Item>> chests;
    std::set<int> seen;
    std::variant<std::monostate, Item, Cell> held;
    Timer timer;
    Image picture;
    Connection connection;
    std::string diary;
    std::function<void()> in_next_step;
};

class Snapshots : public ::testing::Test {
protected:
    /// The name of the field that `change` alters. It must alter the hash too, and a restore must undo it.
    std::string difference_after(const std::function<void()>& change) {
        const Snapshot before = engine.snapshot();
        const std::uint64_t hash = engine.state_hash();
        change();
        const std::string difference = engine.first_difference(before).value_or("none");
        EXPECT_NE(engine.state_hash(), hash) << difference;
        engine.restore(before);
        EXPECT_EQ(engine.state_hash(), hash) << difference;
        return difference;
    }

    Driven<Open> game{{.size = Size{16, 16}}};
    Engine& engine = game->engine();
    Layer layer = game->scene().add_layer({});
};

TEST_F(Snapshots, TheGamesOwnFieldsComeBack) {
    game->bag = {{"rope", 2}};
    game->chests = {{"attic", Open::Item{"key", 1}}, {"cellar", std::nullopt}};
    game->seen = {3, 5};
    game->held = Cell{1, 2};
    game->diary = "Monday";
    const Snapshot snapshot = engine.snapshot();
    game->bag.resize(4);
    game->chests = {{"cellar", Open::Item{}}};
    game->seen = {4};
    game->held = Open::Item{};
    game->diary = "Tuesday";

    engine.restore(snapshot);

    EXPECT_EQ(game->bag, (std::vector<Open::Item>{{"rope", 2}}));
    EXPECT_EQ(game->chests,
              (decltype(game->chests){{"attic", Open::Item{"key", 1}}, {"cellar", std::nullopt}}));
    EXPECT_EQ(game->seen, (std::set{3, 5}));
    EXPECT_EQ(std::get<Cell>(game->held), (Cell{1, 2}));
    EXPECT_EQ(game->diary, "Monday");
}

TEST_F(Snapshots, ADifferenceIsNamedWithBothValues) {
    game->bag = {{"rope", 2}, {"lamp", 1.5F}};

    EXPECT_EQ(difference_after([&] { game->bag[1].weight = 0.25F; }),
              "game.bag[1].weight is 0.25, and was 1.5 in the snapshot");
}

TEST_F(Snapshots, EachPartOfTheSimulationIsInTheHash) {
    const Sprite sprite = layer.add_sprite({});
    const Tile tile = game->scene().define_tile({.image = Image(Bitmap({1, 1}, colors::white))});
    const RigidBody body = game->scene().physics().add_body({.shapes = {{figure::Circle{3}}}});
    const TextBlock text = layer.drawings().add_text({"one"});
    const Label label = game->ui().add_label({"one"});
    const std::vector<std::pair<std::string, std::function<void()>>> changes{
        {"tint.red", [&] { sprite.set_tint(colors::black); }},
        {"properties", [&] { sprite.properties().set("health", 3); }},
        {"collider", [&] { sprite.set_collider({.size = {2, 2}}); }},
        {"tiles", [&] { layer.set_tile({300, -7}, tile); }},
        {"physics", [&] { body.set_velocity({1, 0}); }},
        {"\"two\"", [&] { text.set_text("two"); }},
        {"\"two\"", [&] { label.set_text("two"); }},
        {"camera.zoom", [&] { game->view().camera().set_zoom(2); }},
        {"timers", [&] { engine.timers().after(1s, [] {}).detach(); }},
        {"random", [&] { engine.random().bits(); }},
        {"saves", [&] { engine.saves().data().set("gold", 1); }},
        {"paused", [&] { engine.set_paused(true); }},
        {"collections", [&] { engine.objects().add_collection("cave", Scene()); }},
    };

    for (const auto& [name, change] : changes) {
        EXPECT_THAT(difference_after(change), HasSubstr(name));
    }
}

TEST_F(Snapshots, AHandleWorksAgainOnceItsThingIsBack) {
    const Sprite sprite = layer.add_sprite({.position = {3, 4}});
    const Snapshot snapshot = engine.snapshot();
    layer.remove();

    engine.restore(snapshot);

    EXPECT_EQ(sprite.position(), (Vec2{3, 4}));
}

TEST_F(Snapshots, AHandleFromAnAbandonedFutureNamesNothing) {
    const auto make_things = [&] {
        return std::tuple(layer.add_sprite({}), game->scene().add_layer({}), layer.drawings().add_text({}),
                          game->scene().physics().add_body({.shapes = {{figure::Circle{3}}}}),
                          game->ui().add_label({}), engine.objects().add_collection("cave", Scene()),
                          engine.timers().after(1s, [] {}));
    };
    const Snapshot snapshot = engine.snapshot();
    const auto [sprite, other_layer, text, body, label, collection, timer] = make_things();

    engine.restore(snapshot);
    const auto in_their_places = make_things();

    EXPECT_FALSE(sprite.exists() || other_layer.exists() || text.exists() || body.exists());
    EXPECT_FALSE(label.exists() || collection.exists() || timer.active());
    EXPECT_THAT(message_of(ErrorCode::stale_handle, [gone = sprite] { gone.position(); }),
                HasSubstr("sprite"));
}

TEST_F(Snapshots, InsideAHookBothWaitForTheEndOfTheCycle) {
    Snapshot snapshot;
    game->in_next_step = [&] {
        snapshot = engine.snapshot();
        game->diary = "after the call";
    };
    game.advance_frames(5);
    game->in_next_step = [&] {
        game->diary = "later";
        engine.restore(snapshot);
        EXPECT_EQ(game->diary, "later");
    };

    game.advance_frames(1);

    EXPECT_EQ(game->diary, "after the call");
    EXPECT_EQ(engine.step_count(), 1);
}

TEST_F(Snapshots, ATimerThatHasFiredFiresAgain) {
    int calls = 0;
    game->timer = engine.timers().after(100ms, [&] { ++calls; });
    game.advance_frames(3);
    const Snapshot snapshot = engine.snapshot();
    game.advance(1s);

    engine.restore(snapshot);

    EXPECT_NEAR(game->timer.time_left().count(), 0.05, 1e-6);
    game.advance(1s);
    EXPECT_EQ(calls, 2);
}

TEST_F(Snapshots, ANamedImageGetsBackWhatWasReplaced) {
    game->picture = Image(Bitmap({2, 2}, colors::white));
    const Sprite sprite = layer.add_sprite({.image = game->picture});
    const Snapshot snapshot = engine.snapshot();
    game->picture.replace(Bitmap({5, 5}, colors::black));

    engine.restore(snapshot);

    EXPECT_EQ(sprite.size(), (Vec2{2, 2}));
}

TEST_F(Snapshots, ASoundThatWasDisposedOfStaysSoInALaterSnapshot) {
    engine.assets().mounts().mount(TETHYS_TESTS "/../examples/platformer/assets");
    const Sound sound = engine.audio().sound("gem.wav");
    const Snapshot with = engine.snapshot();
    sound.dispose();
    const Snapshot without = engine.snapshot();

    engine.restore(with);
    EXPECT_TRUE(sound.exists());
    engine.restore(without);
    EXPECT_FALSE(sound.exists());
}

TEST_F(Snapshots, AConnectionEndsWithItsSpriteInAnyOrderOfRestores) {
    const Sprite sprite = layer.add_sprite({});
    game->connection = sprite.events().disposing.connect([] {});
    const Snapshot with = engine.snapshot();
    sprite.remove();
    const Snapshot without = engine.snapshot();

    engine.restore(with);
    EXPECT_TRUE(game->connection.connected());
    engine.restore(without);
    EXPECT_FALSE(game->connection.connected());
}

TEST_F(Snapshots, OnlyTheJobsOfTheAbandonedFutureAreCancelled) {
    std::string done;
    engine.jobs().submit([] {}, [&] { done += "earlier"; });
    const Snapshot snapshot = engine.snapshot();
    engine.jobs().submit([] {}, [&] { done += "later"; });

    engine.restore(snapshot);
    game.advance_frames(2);

    EXPECT_EQ(done, "earlier");
}

TEST(Snapshot, ATransferThatNamesOtherFieldsIsAnErrorThatNamesItsOwner) {
    struct Fickle final : GameHost {
        void transfer(Archive& archive) override {
            archive.restoring() ? archive.field("gold", gold) : void();
        }
        int gold = 0;
    };
    const Driven<Fickle> game;
    const Snapshot snapshot = game->engine().snapshot();

    EXPECT_THAT(message_of(ErrorCode::invalid_state, [&] { game->engine().restore(snapshot); }),
                HasSubstr("the transfer of \"game\" has named other fields"));
}

TEST_F(Snapshots, AKeyThatWasLetGoMeanwhileIsNotHeld) {
    game.hold(Key::right);
    game.advance_frames(2);
    const Snapshot snapshot = engine.snapshot();
    game.release(Key::right);
    game.advance_frames(2);

    engine.restore(snapshot);
    game.advance_frames(1);

    EXPECT_FALSE(game->input().held("move.right"));
}

TEST_F(Snapshots, ThatOfAnotherEngineOrAnEmptyOneIsRefused) {
    const Snapshot foreign = Driven<Open>()->engine().snapshot();
    const Driven<Open> other;

    for (const Snapshot& snapshot : {foreign, other->engine().snapshot()}) {
        EXPECT_THAT(message_of(ErrorCode::invalid_argument, [&] { engine.restore(snapshot); }),
                    HasSubstr("another engine"));
    }
    EXPECT_THAT(message_of(ErrorCode::invalid_argument, [&] { engine.restore({}); }), HasSubstr("empty"));
}

}  // namespace
}  // namespace tethys::test
