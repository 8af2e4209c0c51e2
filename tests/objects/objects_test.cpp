#include "objects/world.hpp"

namespace tethys::test {
namespace {

using ::testing::ElementsAre;

TEST_F(World, AFrameHasTheOrderOfTheLoop) {
    struct Native final : Extension {
        explicit Native(std::string& shared) : notes(shared) {}
        void on_update(Engine&) override { notes += "extension "; }
        void on_post_cycle(Engine&) override { notes += "end"; }
        std::string& notes;
    };
    struct Keys final : KeyboardAdapter {
        explicit Keys(std::string& shared) : notes(shared) {}
        void poll(std::vector<KeyboardReport>& reports) override {
            notes += "devices ", reports.emplace_back(KeyChange{Key::w, true});
        }
        std::string& notes;
    };
    engine.add_plugin(std::make_unique<Native>(notes));
    engine.input().keyboard().set_adapter(std::make_shared<Keys>(notes));
    const Connection input = engine.input().actions().acquire_focus(
        [this](const ActionEvent&) { return notes += "input ", false; });
    surface.set_render_script([this](Canvas&) { notes += "render "; });
    spawn("a");
    const GameObject second = spawn("b");
    notes_updates = true;
    react = [&](Spy& spy, const std::string& what) {
        if (what == "fixed" && spy.object() == second) {
            spy.post("a", {"from_step"});
        } else if (what == "update") {
            spy.post("a", {"from_update"});
            second.remove();
        } else if (what == "final" && spy.object() == second) {
            spy.post("a", {"farewell"});
        }
    };
    EXPECT_EQ(cycle(),
              "devices extension input a.fixed b.fixed a.from_step a.update render b.final a.from_update "
              "a.farewell end");
    react = nullptr;
}

TEST_F(World, WhatIsSpawnedInAPassFirstRunsInTheNext) {
    spawn("a");
    notes_updates = true;
    react = [this](Spy&, const std::string& what) {
        if (what == "fixed" && !objects.main().find("b").exists()) {
            spawn("b");
        }
    };
    EXPECT_EQ(cycle(), "a.fixed b.init a.update b.update ");
}

TEST_F(World, AComponentThatIsAddedLaterRunsWithItsObjectFromTheNextPassOn) {
    const GameObject first = spawn("a");
    spawn("b");
    notes_updates = true;
    react = [&](Spy& spy, const std::string& what) {
        if (what == "fixed" && spy.object() != first) {
            first.add_component("late", std::make_unique<Spy>(*this));
        }
    };
    EXPECT_EQ(cycle(), "a.fixed b.fixed a.init a.update a.update b.update ");
    react = nullptr;
}

TEST_F(World, AMessageToItselfGoesToWhoeverHasItsIdByThen) {
    const GameObject old = spawn("a");
    spy_of(old).post(".", {"hello"});
    old.remove();
    const GameObject heir = spawn("a");
    cycle();
    EXPECT_EQ(spy_of(heir).sender, "main:/a#spy");
}

TEST_F(World, AddressesAreRelativeToTheSenderAndLookedUpOnDelivery) {
    const GameObject first = spawn("a");
    first.add_component("twin", std::make_unique<Spy>(*this));
    const Collection cave = objects.add_collection("cave", Scene());
    Spy& far = spy_of(cave.spawn("spy", {.id = "a"}));
    for (const auto& [address, id] :
         {std::pair(".", "1"), {"#", "2"}, {"#twin", "3"}, {"/late", "4"}, {"cave:/a#spy", "5"}}) {
        spy_of(first).post(address, {id});
    }
    far.post("late", {"6"});
    spawn("late");
    EXPECT_EQ(cycle(), "a.1 a.1 a.2 a.3 late.4 a.5 ");
    EXPECT_EQ(far.sender, "main:/a#spy");
    EXPECT_THAT(logged,
                ElementsAre(R"(the message "6" from cave:/a#spy reached no one: there is no cave:/late)"));
    EXPECT_ERROR(objects.post("cave:", {}), invalid_argument, "main:/hero#script");
}

TEST_F(World, TwoObjectsThatAnswerEachOtherGetTenPassesAtEachDispatch) {
    int heard = 0;
    spawn("a");
    react = [&](Spy& spy, const std::string& what) {
        if (what == "ping") {
            ++heard;
            spy.post(".", {"ping"});
        }
    };
    objects.post("a", {"ping"});
    cycle();
    EXPECT_EQ(heard, 2 * Objects::dispatch_passes);
}

TEST_F(World, ARemovedObjectTakesNoPartAndEndsAfterTheFrame) {
    const GameObject doomed = spawn("a");
    const Sprite sprite = surface.scene().add_layer({}).add_sprite({});
    sprite.set_collider({.size = {4, 4}});
    doomed.set_sprite(sprite);
    EXPECT_EQ(objects.owner_of(sprite), doomed);
    objects.post("a", {"unheard"});
    doomed.remove();
    doomed.remove();

    EXPECT_FALSE(doomed.exists() || sprite.visible() || sprite.collider() ||
                 objects.main().find("a").exists());
    EXPECT_EQ(doomed.id(), "a");
    notes_updates = true;
    EXPECT_EQ(cycle(), "a.final ");
    EXPECT_FALSE(sprite.exists());
    EXPECT_TRUE(logged.empty());
    EXPECT_ERROR(doomed.id(), stale_handle, "is gone");
}

TEST_F(World, EveryFinalRunsAtTheEndWhateverOneThrows) {
    spawn("a");
    objects.add_collection("cave", Scene()).spawn("spy", {.id = "b"});
    notes.clear();
    react = [](Spy&, const std::string&) { throw Error(ErrorCode::io, "oops"); };
    EXPECT_ERROR(engine.dispose(), io, "oops");
    EXPECT_EQ(notes, "a.final b.final ");
}

TEST_F(World, ACollectionHasItsOwnTimeForObjectsAndScene) {
    const Scene scene;
    const Sprite sprite = scene.add_layer({}).add_sprite({.velocity = {60, 0}});
    const Collection slow = objects.add_collection("slow", scene);
    const GameObject object = slow.spawn("spy", {.id = "a"});
    const Spy& spy = spy_of(object);
    slow.set_time_scale(0.5);
    cycle();
    EXPECT_NEAR(spy.time.count(), 1.0 / 120, 1e-9);
    EXPECT_FLOAT_EQ(sprite.position().x, 0.5F);

    notes_updates = true;
    slow.set_time_scale(0);
    EXPECT_EQ(cycle(), "a.update ");
    slow.set_time_scale(1);
    slow.set_enabled(false);
    EXPECT_EQ(cycle(), "");
    EXPECT_FLOAT_EQ(sprite.position().x, 0.5F);
    slow.unload();
    objects.add_collection("slow", Scene());
    EXPECT_EQ(cycle(), "a.final ");
    EXPECT_ERROR(slow.name(), stale_handle, "unloaded");
}

TEST_F(World, AMapIsLoadedInTheBackgroundAndItsObjectsBecomePrefabs) {
    write(
        "cave.tmx",
        R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1"><objectgroup name="actors">
        <object id="1" name="a" type="spy" x="3" y="4"><properties><property name="speed" type="int" value="9"/></properties></object>
        <object id="2" name="a" type="spy"/><object id="3" type="unknown"/></objectgroup></map>)");
    Collection cave;
    objects.load_collection("cave", "cave.tmx", [&](const Collection& loaded) { cave = loaded; });
    EXPECT_FALSE(objects.collection("cave").exists());
    EXPECT_EQ(cycle(), "a.init spy@2.init ") << "in lockstep, the next cycle waits for it";
    EXPECT_EQ(cave.find("a").properties(), Properties({{"speed", 9}, {"size", 2}}));
    EXPECT_EQ(cave.find("a").marker().position, (Vec2{3, 4}));

    objects.load_collection("other", "absent.tmx");
    EXPECT_ERROR(cycle(), not_found, "absent.tmx");
}

TEST_F(World, ALoadThatFailsIsToldToWhoeverAsks) {
    objects.load_collection("cave", "absent.tmx", {}, [this](const std::string& cause) { notes = cause; });
    EXPECT_THAT(cycle(), ::testing::HasSubstr("absent.tmx: there is no such file"));
}

TEST_F(World, AFinalThatAlwaysMakesAnotherCannotHangAFrame) {
    int finals = 0;
    react = [&](Spy&, const std::string& what) {
        if (what == "final") {
            ++finals;
            spawn("").remove();
        }
    };
    spawn("").remove();
    cycle();
    EXPECT_EQ(finals, Objects::dispatch_passes);
    react = nullptr;
    EXPECT_EQ(cycle(), "spy@11.final ");
}

TEST_F(World, AFactorySpawnsForAMessageAndReplies) {
    objects.define("nest", {.components = {{"factory", {}, Properties({{"prefab", std::string("spy")}})}}});
    objects.main().spawn("nest", {.id = "nest", .position = {1, 2}});
    spy_of(spawn("a")).post("nest", {"spawn", Properties({{"id", std::string("egg")}, {"x", 7}})});
    EXPECT_EQ(cycle(), "egg.init a.spawned ");
    EXPECT_EQ(objects.main().find("egg").marker().position, (Vec2{7, 2}));
}

TEST_F(World, MistakesAreErrorsThatLeaveNoObjectBehind) {
    spawn("a");
    EXPECT_ERROR(spawn("a"), invalid_argument, "already is an object main:/a");
    EXPECT_ERROR(spawn("a#b"), invalid_argument, "none of");
    EXPECT_ERROR(objects.main().spawn("spi"), not_found, "did you mean \"spy\"");
    EXPECT_EQ(objects.main().objects().size(), 1);

    react = [this](Spy&, const std::string&) { spawn(""); };
    EXPECT_ERROR(spawn(""), limit_exceeded, "32 deep");
    react = nullptr;
}

}  // namespace
}  // namespace tethys::test
