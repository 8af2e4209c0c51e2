#include <cmath>

#include <tethys/core/task_queue.hpp>
#include <tethys/tethys.hpp>

#include "memory.hpp"
#include "pictures.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

/// An engine that draws on the CPU, on one thread.
struct Game {
    TaskQueue tasks;
    Engine engine{{.lockstep = true}};
    RenderSurface& surface = engine.add_surface(std::make_unique<OffscreenAdapter>(screen));
    Scene scene = surface.scene();
    View& view = surface.views()[0];
    Random random{1};
};

using Populate = void (*)(Game& game, int count);

Image soft_square() { return Image(Bitmap({8, 8}, colors::white.faded(0.5F))); }

Vec2 anywhere(Random& random, Vec2 size) {
    return {random.between(0.0F, size.x), random.between(0.0F, size.y)};
}

void add_sorted_sprites(Game& game, int count) {
    const Layer layer = game.scene.add_layer({.sorting = Sorting::by_foot});
    const Image image = soft_square();
    for (int index = 0; index < count; ++index) {
        layer.add_sprite({.image = image,
                          .position = anywhere(game.random, screen.to_vec2()),
                          .velocity = anywhere(game.random, {4.0F, 4.0F})});
    }
    game.view.camera().set_position(screen.to_vec2() / 2.0F);
}

/// As many to each square pixel, so that each has as many contacts.
Vec2 room_for(int count) { return Vec2{41.0F, 41.0F} * std::sqrt(static_cast<float>(count)); }

void add_colliders(Game& game, int count) {
    const Layer layer = game.scene.add_layer({});
    const Image image = soft_square();
    for (int index = 0; index < count; ++index) {
        layer
            .add_sprite({.image = image,
                         .position = anywhere(game.random, room_for(count)),
                         .velocity = anywhere(game.random, {40.0F, 40.0F}) - Vec2{20.0F, 20.0F}})
            .set_collider({.size = {8.0F, 8.0F}, .bounce = 1.0F});
    }
    game.view.camera().set_position(room_for(count) / 2.0F);
}

void add_rigid_bodies(Game& game, int count) {
    const Layer layer = game.scene.add_layer({});
    const Image image = soft_square();
    RigidWorld& physics = game.scene.physics();
    physics.set_gravity({});
    for (int index = 0; index < count; ++index) {
        layer.add_sprite({.image = image})
            .set_body(physics.add_body(
                {.position = anywhere(game.random, room_for(count)),
                 .shapes = {{.figure = figure::Rectangle{{0.0F, 0.0F, 8.0F, 8.0F}}, .bounce = 1.0F}},
                 .velocity = anywhere(game.random, {40.0F, 40.0F}) - Vec2{20.0F, 20.0F}}));
    }
    game.view.camera().set_position(room_for(count) / 2.0F);
}

void add_particles(Game& game, int count) {
    game.view.drawings().add_emitter({.capacity = count,
                                      .rate = 10.0F * static_cast<float>(count),
                                      .spawn_size = {1600.0F, 760.0F},
                                      .image = soft_square()},
                                     {.position = screen.to_vec2() / 2.0F});
}

/// Sends itself a message once a second, and then turns its sprite round, if it has one.
class Pacer final : public Component {
public:
    explicit Pacer(Seconds waited) : waited_(waited) {}

    void fixed_update(Seconds step) override {
        waited_ += step;
        if (waited_ > Seconds(1.0)) {
            post("#", {"turn"});
        }
    }

    void on_message(const Message&) override {
        waited_ = {};
        if (const Sprite sprite = object().sprite(); sprite.exists()) {
            sprite.set_velocity(-sprite.velocity());
        }
    }

private:
    Seconds waited_;
};

void add_bare_objects(Game& game, int count) {
    Objects& objects = game.engine.objects();
    objects.register_component("pacer", [&game](const Properties&) {
        return std::make_unique<Pacer>(Seconds(game.random.between(0.0F, 1.0F)));
    });
    objects.define("guard", {.components = {{"pacer"}}});
    for (int index = 0; index < count; ++index) {
        objects.main().spawn("guard");
    }
}

void add_objects(Game& game, int count) {
    add_bare_objects(game, count);
    add_sorted_sprites(game, count);
    const std::vector<Sprite> sprites = game.scene.layers().front().sprites();
    auto sprite = sprites.begin();
    for (const GameObject& object : game.engine.objects().main().objects()) {
        object.set_sprite(*sprite++);
    }
}

/// A running game, and the memory that its population has taken.
class Population {
public:
    Population(Populate populate, int count) {
        game_.engine.start_timer_driven(game_.tasks);
        run_frame();
        const double before = bytes_in_use();
        populate(game_, count);
        for (int frame = 0; frame < 20; ++frame) {
            run_frame();
        }
        bytes_ = bytes_in_use() - before;
    }

    void run_frame() { game_.engine.tick(); }
    double bytes() const { return bytes_; }

private:
    Game game_;
    double bytes_ = 0.0;
};

std::vector<Workload> growing(const std::string& name, Populate populate, int count) {
    const auto time = [=](Effort effort) {
        Population few(populate, count);
        Population many(populate, 10 * count);
        return race(
            {{"tethys", [&](int) { few.run_frame(); }}, {"tethys_10x", [&](int) { many.run_frame(); }}},
            frame_count, effort);
    };
    const auto weigh = [=](Effort) -> std::vector<Time> {
        const double few = Population(populate, count).bytes();
        return {{"tethys", few}, {"tethys_10x", Population(populate, 10 * count).bytes()}};
    };
    return {{"more_" + name, time}, {"bytes_" + name, weigh}};
}

}  // namespace

std::vector<Workload> growth_workloads() {
    std::vector<Workload> all;
    for (const auto& pair :
         {growing("sprites", add_sorted_sprites, 10'000), growing("colliders", add_colliders, 10'000),
          growing("bodies", add_rigid_bodies, 1'000), growing("particles", add_particles, 10'000),
          growing("objects", add_objects, 10'000), growing("bare_objects", add_bare_objects, 10'000)}) {
        all.insert(all.end(), pair.begin(), pair.end());
    }
    return all;
}

}  // namespace bench
