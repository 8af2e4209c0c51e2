// The engine's services in one small program: settings, a timer, a job, an overlay and a reboot.

#include <string>

#include <tethys/tethys.hpp>

using namespace std::chrono_literals;

namespace {

class FrameCounter final : public tethys::Extension {
    void on_post_frame_render(tethys::Engine&) override { ++frames_; }
    void on_shutdown(tethys::Engine& engine) override {
        engine.log().info(std::to_string(frames_) + " frames");
    }

    void transfer(tethys::Archive& archive) override { archive.field("frames", frames_); }

    int frames_ = 0;
};

int count_primes_below(int limit) {
    int count = 0;
    for (int number = 2; number < limit; ++number) {
        int divisor = 2;
        while (divisor * divisor <= number && number % divisor != 0) {
            ++divisor;
        }
        count += divisor * divisor > number ? 1 : 0;
    }
    return count;
}

class Services final : public tethys::GameHost {
    void configure_platform() override {
        config().title = "Services";
        limit_ = config().section("primes").get_or("limit", 100'000);
    }

    void create_direct_drawings() override {
        overlay_ = surface().events().render_backbuffer_post_scene.connect([this](tethys::Canvas& canvas) {
            canvas.fill_rect({20.0F, 20.0F, 40.0F * static_cast<float>(ticks_), 30.0F},
                             tethys::Color::rgb(0xF2B950));
        });
    }

    void on_initialized() override {
        ticking_ = engine().timers().every(250ms, [this] {
            ++ticks_;
            surface().request_redraw();
        });
        engine().jobs().submit(
            [limit = limit_] { return count_primes_below(limit); },
            [this](int primes) { engine().log().info(std::to_string(primes) + " primes"); });
    }

    void update(tethys::Seconds) override {
        if (ticks_ >= 8) {
            engine().arguments().empty() ? engine().reboot({"second life"}) : engine().quit();
        }
    }

    void transfer(tethys::Archive& archive) override { archive.field("ticks", ticks_); }

    int limit_ = 0;
    int ticks_ = 0;
    tethys::Timer ticking_;
    tethys::Connection overlay_;
};

}  // namespace

int main(int argc, char** argv) {
    tethys::App app;
    app.add_extension<FrameCounter>();
    return app.run<Services>(argc, argv);
}
