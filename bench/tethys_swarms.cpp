#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>
#include <tethys/gl/gl_renderer.hpp>

#include "swarm.hpp"

namespace bench {
namespace {

using namespace tethys;

class CanvasSwarm final : public SwarmPainter {
public:
    explicit CanvasSwarm(const Swarm& swarm) : swarm_(swarm), cells_(cells_of(swarm.sheet())) {}

    void paint_next() override {
        const int frame = swarm_frame(++count_);
        Canvas canvas(screen, background, std::move(list_));
        for (const Swarm::Mover& mover : swarm_.movers) {
            canvas.draw_image(cells_[mover.cell], mover.at(frame));
        }
        list_ = canvas.finish();
        renderer_.render(list_);
    }

    Bitmap read() override { return renderer_.pixels(); }

private:
    const Swarm& swarm_;
    std::vector<Image> cells_;
    int count_ = 0;
    DisplayList list_;
    GlRenderer renderer_;
};

class SceneSwarm final : public SwarmPainter {
public:
    explicit SceneSwarm(const Swarm& swarm) {
        const std::vector<Image> cells = cells_of(swarm.sheet());
        const Layer layer = surface_.scene().add_layer({.sorting = Sorting::by_foot});
        for (const Swarm::Mover& mover : swarm.movers) {
            const Vec2 velocity = mover.step * static_cast<float>(engine_.config().steps_per_second.get());
            sprites_.push_back(layer.add_sprite(
                {.image = cells[mover.cell], .position = mover.start, .velocity = velocity, .anchor = {}}));
        }
        surface_.scene().set_background(background);
        surface_.views()[0].camera().set_position(screen.to_vec2() / 2.0F);
        engine_.initialize();
        engine_.start_timer_driven(tasks_);
    }

    void paint_next() override {
        engine_.tick();
        if (++count_ % frames_each_way == 0) {
            for (const Sprite& sprite : sprites_) {
                sprite.set_velocity(-sprite.velocity());
            }
        }
    }

    Bitmap read() override { return surface_.capture(); }

private:
    TaskQueue tasks_;
    Engine engine_{{.lockstep = true}};
    RenderSurface& surface_ = engine_.add_surface(
        std::make_unique<OffscreenAdapter>(screen, RenderOptions{.renderer = Renderer::gl}));
    std::vector<Sprite> sprites_;
    int count_ = 0;
};

}  // namespace

std::unique_ptr<SwarmPainter> make_canvas_swarm(const Swarm& swarm) {
    return std::make_unique<CanvasSwarm>(swarm);
}
std::unique_ptr<SwarmPainter> make_scene_swarm(const Swarm& swarm) {
    return std::make_unique<SceneSwarm>(swarm);
}

}  // namespace bench
