// Times its own path finding, shows that over the game, and logs a summary every two seconds.

#include <memory>
#include <string>

#include <tethys/tethys.hpp>

using namespace tethys;
using namespace std::chrono_literals;

class Profiling final : public GameHost {
    void create_initial_scene() override { set_scene(load_map("island.tmx")); }

    void on_engine_initialized() override {
        engine().profiler().configure({.interval = 100ms, .history_capacity = 300});
        collection_ = engine().profiler().start();

        source_ = engine().profiler().register_source("Pathfinding");
        search_time_ = source_.define("search.cpu.ms");
        path_length_ = source_.define("path.cells", TelemetryMetricKind::gauge);

        engine().timers().every(2s, [this] { log_summary(); }).detach();
        show_overlay();
    }

    void show_overlay() {
        overlay_ = std::make_unique<ProfilerWidget>(
            ui(), view(),
            ProfilerWidgetOptions{.graph_metric = "search.cpu.ms",
                                  .context_info = ProfilerContextInfo::scene | ProfilerContextInfo::view,
                                  .additional_lines_provider = [this](const ProfilerContext&) {
                                      return std::vector{"Step: " + std::to_string(engine().step_count())};
                                  }});
        overlay_->set_source_visible("Render surface", false).show();
    }

    void fixed_update(Seconds) override {
        const Layer ground = scene().layers().front();
        const Cell start = ground.cell_at(scene().marker("start").position);
        const Cell goal{random().whole_between(0, 20), random().whole_between(0, 12)};

        const ScopedTimer timer = search_time_.time();
        path_length_.record(static_cast<double>(ground.find_path(start, goal).size()));
    }

    void log_summary() {
        TelemetrySummary all;
        for (const auto& window : engine().profiler().get_history()) {
            if (const TelemetrySummary* const search = window->find("Pathfinding", "search.cpu.ms")) {
                all = TelemetrySummary::combine(all, *search);
            }
        }
        engine().log().info("p99 of a search: " + std::to_string(all.percentile(99).value_or(0.0)) + " ms");
    }

    CollectionRequest collection_;
    TelemetrySource source_;
    TelemetryMetric search_time_;
    TelemetryMetric path_length_;
    std::unique_ptr<ProfilerWidget> overlay_;
};

int main(int argc, char** argv) { return run<Profiling>(argc, argv); }
