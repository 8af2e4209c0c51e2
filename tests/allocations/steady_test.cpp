// A frame that is no busier than an earlier one allocates nothing.

#include <gmock/gmock.h>

#include <tethys/script/script_host.hpp>
#include <tethys/testing/driver.hpp>

#include "../../examples/platformer/platformer.hpp"
#include "support/allocation_count.hpp"
#include "support/scratch_folder.hpp"

namespace tethys::test {
namespace {

using namespace std::chrono_literals;

/// How often `play` allocates once it has been run a few times.
template <class Play>
long steady_allocations(const Play& play) {
    for (int time = 0; time < 4; ++time) {
        play();
    }
    const long before = allocations_so_far();
    play();
    return allocations_so_far() - before;
}

/// A driver draws only for a screenshot, so this shows the game's scene on a surface that draws every frame.
const RenderSurface& add_drawing_surface(const GameHost& game) {
    RenderSurface& surface = game.engine().add_surface(std::make_unique<OffscreenAdapter>(Size{426, 240}));
    surface.bind(game.scene());
    surface.views()[0].camera().set_position(game.view().camera().position());
    return surface;
}

TEST(Counting, SeesAnAllocation) {
    EXPECT_EQ(steady_allocations([] { const std::vector<int> numbers(3); }), 1);
}

TEST(SteadyFrames, OfThePlatformerAllocateNothing) {
    testing::Driven<Platformer> game(
        {.folders = {PLATFORMER_FOLDER "/assets"}, .size = Size{426, 240}, .arguments = {"play"}});
    const float start = game->hero_position().x;
    game.advance(5s);

    const RenderSurface& drawn = add_drawing_surface(*game);
    game.hold(Key::left);
    EXPECT_EQ(steady_allocations([&] { game.advance(1s); }), 0);
    EXPECT_LT(game->hero_position().x, start - 50);
    EXPECT_EQ(drawn.counters().published, 300);
}

/// Some of everything that moves, in a loop of one second.
class Fair final : public GameHost {
public:
    int turns = 0;
    int contacts = 0;

private:
    struct Spinner final : Component {
        void update(Seconds elapsed) override {
            const Sprite sprite = object().sprite();
            sprite.set_rotation(sprite.rotation() +
                                Angle::from_degrees(360 * static_cast<float>(elapsed.count())));
        }
    };

    void on_engine_initialized() override {
        const Image dot(Bitmap({8, 8}, colors::white));
        const Layer layer = scene().add_layer({.sorting = Sorting::by_foot});
        const Tile stone =
            scene().define_tile({.image = Image(Bitmap({16, 16}, colors::black)), .type = "solid"});
        for (int row = 0; row < 15; ++row) {
            layer.set_tile({0, row}, stone);
            layer.set_tile({5, row}, stone);
        }
        for (int index = 0; index < 400; ++index) {
            const Sprite sprite = layer.add_sprite(
                {.image = dot, .position = {40, static_cast<float>(index) / 2}, .velocity = {112, 0}});
            sprite.set_collider({.size = {8, 0.25F}, .bounce = 1.0F});
        }
        const RigidBody wheel = scene().physics().add_body({.kind = BodyKind::kinematic,
                                                            .shapes = {{figure::Rectangle{{0, 0, 8, 8}}}},
                                                            .spin = Angle::from_degrees(360)});
        layer.add_sprite({.image = dot, .sampling = Sampling::bilinear}).set_body(wheel);

        objects().register_component("spinner",
                                     [](const Properties&) { return std::make_unique<Spinner>(); });
        objects().define("top", {.components = {{"spinner"}}});
        objects().main().spawn("top").set_sprite(layer.add_sprite({.image = dot, .position = {120, 50}}));

        layer.add_sprite(
            {.image = dot, .position = {90, 90}, .z_order = 1, .filters = {.outline = OutlineOptions{}}});
        layer.set_filters({.palette = {{colors::black, colors::white}}, .blur = 1});
        layer.set_cell_tint({0, 3}, colors::black);
        layer.drawings().add_emitter({.capacity = 50, .rate = 1000.0F, .image = dot});
        clock_ = layer.drawings().add_text({});
        meeting_ = scene().events().collision_entered.connect([this] { ++contacts; });
    }

    void fixed_update(Seconds) override { clock_.set_text(std::to_string(++turns % 60)); }

    TextBlock clock_;
    Connection meeting_;
};

TEST(SteadyFrames, OfSortedSpritesCollisionsBodiesObjectsParticlesFiltersAndChangingTextAllocateNothing) {
    testing::Driven<Fair> game({.size = Size{320, 240}});
    const RenderSurface& drawn = add_drawing_surface(*game);

    EXPECT_EQ(steady_allocations([&] { game.advance(1s); }), 0);
    EXPECT_EQ(game->turns, 300);
    EXPECT_EQ(drawn.counters().published, 300);
    EXPECT_GT(game->contacts, 400);
}

TEST(SteadyFrames, OfAScriptThatMakesNoGarbageAllocateNothing) {
    const ScratchFolder folder;
    folder.write("main.lua", R"(
        function init(self) self.sprite = screen.scene():add_layer({}):add_sprite({}) end
        function fixed_update(self, dt) self.sprite:move_by(60 * dt, 0) end
        function update(self) self.x = self.sprite:position() end)");
    testing::Driver game(std::make_unique<ScriptHost>(), {.folders = {folder.path()}, .size = Size{64, 64}});

    EXPECT_EQ(steady_allocations([&] { game.advance(1s); }), 0);
    EXPECT_NEAR(game.host().scene().layers()[0].sprites()[0].position().x, 300, 0.1);
}

/// In each step it posts to itself, with an address that is too long for a string's own room.
struct Correspondent final : Component {
    void fixed_update(Seconds) override { post("main:/an_object_with_a_long_name#correspondent", {"ping"}); }
    void on_message(const Message& message) override {
        heard += message.sender.ends_with("name#correspondent") ? 1 : 0;
    }

    int heard = 0;
};

TEST(SteadyFrames, WithMessagesAllocateNothing) {
    testing::Driven<GameHost> game({.size = Size{64, 64}});
    game->objects().define("thing", {});
    const auto& component =
        static_cast<Correspondent&>(game->objects()
                                        .main()
                                        .spawn("thing", {.id = "an_object_with_a_long_name"})
                                        .add_component("correspondent", std::make_unique<Correspondent>()));

    EXPECT_EQ(steady_allocations([&] { game.advance(1s); }), 0);
    EXPECT_EQ(component.heard, 300);
}

TEST(SteadyFrames, OfAScriptThatPostsMessagesAllocateNothing) {
    const ScratchFolder folder;
    folder.write("main.lua", R"(
        function init(self) self.sprite = screen.scene():add_layer({}):add_sprite({}) end
        function fixed_update(self) msg.post(self.object, "ping") end
        function on_message(self) self.sprite:move_by(1, 0) end)");
    testing::Driver game(std::make_unique<ScriptHost>(), {.folders = {folder.path()}, .size = Size{64, 64}});

    EXPECT_EQ(steady_allocations([&] { game.advance(1s); }), 0);
    EXPECT_EQ(game.host().scene().layers()[0].sprites()[0].position().x, 300);
}

}  // namespace
}  // namespace tethys::test
