#include <cmath>

#include <tethys/testing/driver.hpp>
#include <tethys/tethys.hpp>

#include "memory.hpp"
#include "pictures.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

using Populate = void (*)(GameHost& game, int count);

Image soft_square() { return Image(Bitmap({8, 8}, colors::white.faded(0.5F))); }

Vec2 anywhere(Random& random, Vec2 size) {
    return {random.between(0.0F, size.x), random.between(0.0F, size.y)};
}

void add_sorted_sprites(GameHost& game, int count) {
    const Layer layer = game.scene().add_layer({.sorting = Sorting::by_foot});
    const Image image = soft_square();
    for (int index = 0; index < count; ++index) {
        layer.add_sprite({.image = image,
                          .position = anywhere(game.random(), screen.to_vec2()),
                          .velocity = anywhere(game.random(), {4.0F, 4.0F})});
    }
    game.view().camera().set_position(screen.to_vec2() / 2.0F);
}

/// As many to each square pixel, so that each has as many contacts.
Vec2 room_for(int count) { return Vec2{41.0F, 41.0F} * std::sqrt(static_cast<float>(count)); }

void add_colliders(GameHost& game, int count) {
    const Layer layer = game.scene().add_layer({});
    const Image image = soft_square();
    for (int index = 0; index < count; ++index) {
        layer
            .add_sprite({.image = image,
                         .position = anywhere(game.random(), room_for(count)),
                         .velocity = anywhere(game.random(), {40.0F, 40.0F}) - Vec2{20.0F, 20.0F}})
            .set_collider({.size = {8.0F, 8.0F}, .bounce = 1.0F});
    }
    game.view().camera().set_position(room_for(count) / 2.0F);
}

void add_rigid_bodies(GameHost& game, int count) {
    const Layer layer = game.scene().add_layer({});
    const Image image = soft_square();
    RigidWorld& physics = game.scene().physics();
    physics.set_gravity({});
    for (int index = 0; index < count; ++index) {
        layer.add_sprite({.image = image})
            .set_body(
                physics.add_body({.position = anywhere(game.random(), room_for(count)),
                                  .shapes = {{.figure = Rect{0.0F, 0.0F, 8.0F, 8.0F}, .bounce = 1.0F}},
                                  .velocity = anywhere(game.random(), {40.0F, 40.0F}) - Vec2{20.0F, 20.0F}}));
    }
    game.view().camera().set_position(room_for(count) / 2.0F);
}

void add_particles(GameHost& game, int count) {
    game.view().drawings().add_emitter({.capacity = count,
                                        .rate = 10.0F * static_cast<float>(count),
                                        .spawn_size = {1600.0F, 760.0F},
                                        .image = soft_square()},
                                       {.position = screen.to_vec2() / 2.0F});
}

/// Each sends itself a message about once a second.
class Ticker final : public Component {
    void fixed_update(Seconds step) override {
        if ((waited_ += step) > Seconds(1.0)) {
            post("#", {"tick"});
        }
    }

    void on_message(const Message&) override { waited_ = {}; }

    Seconds waited_;

public:
    explicit Ticker(Seconds waited) : waited_(waited) {}
};

void add_objects(GameHost& game, int count) {
    game.objects().register_component("ticker", [&game](const Properties&) {
        return std::make_unique<Ticker>(Seconds(game.random().between(0.0F, 1.0F)));
    });
    game.objects().define("clock", {.components = {{"ticker"}}});
    for (int index = 0; index < count; ++index) {
        game.objects().main().spawn("clock");
    }
}

/// A running game on one thread, and the memory that its population has taken.
class Population {
public:
    Population(Populate populate, int count) {
        driver_.advance_frames(2);
        const double before = bytes_in_use();
        populate(driver_.host(), count);
        driver_.advance_frames(20);
        bytes_ = bytes_in_use() - before;
    }

    void run_frame() { driver_.advance_frames(1); }
    double bytes() const { return bytes_; }

private:
    struct Game final : GameHost {
        void configure_platform() override { config().render_threads = 1; }
    };

    testing::Driver driver_{std::make_unique<Game>(), {.size = screen}};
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
          growing("objects", add_objects, 10'000)}) {
        all.insert(all.end(), pair.begin(), pair.end());
    }
    return all;
}

}  // namespace bench
