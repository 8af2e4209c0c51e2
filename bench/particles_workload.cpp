#include <stdexcept>

#include <fmt/core.h>

#include <tethys/core/random.hpp>
#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>
#include <tethys/raster/cpu_renderer.hpp>

#include "allocations.hpp"
#include "pictures.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

constexpr int particle_count = 100'000;

/// A full pool: as many are born in each frame as have died, and all stay on the screen.
ParticleOptions fountain() {
    Bitmap dot({4, 4}, colors::white.faded(0.5F));
    return {.capacity = particle_count,
            .rate = 1e6F,
            .spawn_size = {1600.0F, 760.0F},
            .life = {Seconds(0.5), Seconds(1.5)},
            .speed = {0.0F, 60.0F},
            .gravity = {0.0F, 40.0F},
            .image = Image(std::move(dot)),
            .size = {3.0F, 7.0F},
            .color = {Color::rgb(0xFFD060), Color::rgb(0xE85010)}};
}

void require_all_drawn(const DisplayList& frame) {
    if (frame.command_count() < particle_count * 99 / 100 || frame.command_count() > particle_count) {
        throw std::runtime_error(
            fmt::format("a frame has {} particles, and not {}", frame.command_count(), particle_count));
    }
}

/// Keeps the last frame, and renders it only if asked to.
class FrameKeeper final : public SurfaceAdapter {
public:
    explicit FrameKeeper(bool renders) : renders_(renders) {}

    Size size() const override { return screen; }
    Bitmap capture() override { return renderer_.pixels(); }
    RendererInfo renderer() const override { return {}; }
    FrameCounters counters() const override { return {}; }

    DisplayList present(DisplayList frame) override {
        if (renders_) {
            renderer_.render(frame);
        }
        return std::exchange(last, std::move(frame));
    }

    DisplayList last;

private:
    bool renders_;
    CpuRenderer renderer_{1};
};

struct EngineParticles {
    explicit EngineParticles(bool renders) {
        auto adapter = std::make_unique<FrameKeeper>(renders);
        keeper = adapter.get();
        engine.add_surface(std::move(adapter))
            .views()[0]
            .drawings()
            .add_emitter(fountain(), {.position = screen.to_vec2() / 2.0F});
        engine.start_timer_driven(tasks);
    }

    TaskQueue tasks;
    Engine engine{{.lockstep = true}};
    FrameKeeper* keeper;
};

/// What a game would write for itself: an array of structs, and a call for each.
struct PlainParticles {
    struct Particle {
        Vec2 position;
        Vec2 velocity;
        float age = 1.0F;
        float life = 1.0F;
        float size = 0.0F;
    };

    Particle spawn() {
        const Angle heading = Angle::from_degrees(random.between(0.0F, 360.0F));
        return {screen.to_vec2() / 2.0F +
                    Vec2{random.between(-0.5F, 0.5F), random.between(-0.5F, 0.5F)} * look.spawn_size,
                Vec2{cos(heading), sin(heading)} * random.between(0.0F, look.speed.high), 0.0F,
                random.between(0.5F, 1.5F), random.between(look.size.low, look.size.high)};
    }

    void tick() {
        constexpr float step = 1.0F / 60.0F;
        Canvas canvas(screen, background, std::move(last));
        for (Particle& one : particles) {
            one.age += step / one.life;
            one = one.age < 1.0F ? one : spawn();
            one.velocity += look.gravity * step;
            one.position += one.velocity * step;
            const Color tint{255, static_cast<std::uint8_t>(208.0F - 128.0F * one.age),
                             static_cast<std::uint8_t>(96.0F - 80.0F * one.age)};
            canvas.draw_image(look.image, {.position = one.position,
                                           .anchor = {0.5F, 0.5F},
                                           .scale = Vec2{one.size, one.size} / 4.0F,
                                           .tint = tint});
        }
        last = canvas.finish();
    }

    ParticleOptions look = fountain();
    std::vector<Particle> particles{particle_count};
    Random random;
    DisplayList last;
};

std::vector<Time> measure_particles(Effort effort) {
    EngineParticles recorded(false);
    EngineParticles rendered(true);
    PlainParticles plain;
    const std::vector<Contestant> contestants{{"tethys", [&](int) { recorded.engine.tick(); }},
                                              {"plain_loop", [&](int) { plain.tick(); }},
                                              {"tethys_and_cpu", [&](int) { rendered.engine.tick(); }}};
    // Long enough for births and deaths to balance.
    for (const Contestant& contestant : contestants) {
        require_no_allocations(contestant, 120);
    }
    for (const DisplayList* const frame : {&recorded.keeper->last, &rendered.keeper->last, &plain.last}) {
        require_all_drawn(*frame);
    }
    return race(contestants, frame_count, effort);
}

}  // namespace

Workload particles_workload() { return {"particles", measure_particles}; }

}  // namespace bench
