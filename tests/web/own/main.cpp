// A game from outside Tethys's own build, which says what it has measured and then fails.

#include <stdexcept>
#include <string>

#include <emscripten.h>

#include <tethys/tethys.hpp>

class Failing final : public tethys::GameHost {
public:
    explicit Failing(const std::string& remark) : remark_(remark) {}

private:
    void on_initializing() override {
        // One window for the whole run, or on a slow machine the last may hold no frame.
        engine().profiler().configure({.interval = tethys::Seconds(60.0)});
        collecting_ = engine().profiler().start();
    }

    void on_disposing() override {
        collecting_.dispose();
        const auto window = engine().profiler().get_latest_snapshot();
        engine().log().info("measured by " + window->sources[1].backend);
        for (const std::string key :
             {"build.cpu.ms", "presentation.count", "draw.calls", "damage.percent", "mailbox.slots"}) {
            const auto availability = window->find("Render surface", key)->availability;
            const bool applies = availability != tethys::TelemetryAvailability::not_applicable;
            const bool available = availability == tethys::TelemetryAvailability::available;
            engine().log().info("measured " + key +
                                (available ? ": available"
                                 : applies ? ": missing"
                                           : ": not_applicable"));
        }
    }

    void update(tethys::Seconds) override { surface().request_redraw(); }

    void fixed_update(tethys::Seconds) override {
        if (const int limit =
                std::stoi(assets().mounts().read("limit.txt")) + engine().flags().get<int>("more-steps");
            engine().step_count() > limit) {
            throw std::runtime_error("no more than " + std::to_string(limit) + " steps, " + remark_);
        }
    }

    const std::string& remark_;
    tethys::CollectionRequest collecting_;
};

int main(int argc, char** argv) {
    if (emscripten_run_script_int("window.name === 'early'") != 0) {
        throw std::runtime_error("too early");
    }
    const std::string remark = "with main's variables alive";
    tethys::App app;
    app.add_flag("more-steps", 0, "");
    return app.run(argc, argv, [&] { return std::make_unique<Failing>(remark); });
}
