#include <algorithm>
#include <array>
#include <mutex>
#include <stdexcept>

#include <tethys/core/task_queue.hpp>
#include <tethys/engine/engine.hpp>
#include <tethys/widgets/profiler_widget.hpp>

#include "allocations.hpp"
#include "painters.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using namespace tethys;

constexpr int calls_in_a_turn = 10'000;

struct BareTally {
    std::mutex mutex;
    double min = 0.0;
    double max = 0.0;
    double sum = 0.0;

    [[gnu::noinline]] void add(double value) {
        const std::scoped_lock lock(mutex);
        min = std::min(min, value);
        max = std::max(max, value);
        sum += value;
    }
};

template <class Record>
Contestant calling(const std::string& name, Record record) {
    return {name, [record](int) {
                for (int call = 0; call < calls_in_a_turn; ++call) {
                    record(0.01 * (call % 1024));
                }
            }};
}

std::vector<Time> measure_records(Effort effort) {
    RuntimeProfiler profiler;
    // No window closes, which alone allocates, while that is checked.
    profiler.configure({.interval = Seconds(60.0)});
    const TelemetrySource source = profiler.register_source("Benchmark");
    const TelemetryMetric metric = source.define("search.cpu.ms");
    CollectionRequest request = profiler.start();
    const std::int64_t generation = source.begin_sample();
    BareTally bare;

    const std::vector contestants{
        calling("tethys", [&](double value) { metric.record(generation, value); }),
        calling("tethys_by_key", [&](double value) { source.record(generation, "search.cpu.ms", value); }),
        calling("mutex", [&](double value) { bare.add(value); })};
    const Contestant timing = calling("", [&](double) { const ScopedTimer timer = metric.time(); });
    const auto record_in_all_ways = [&](int frame) {
        source.define("a key that is defined while warming up");
        for (const Contestant* const way : {contestants.data(), &contestants[1], &timing}) {
            way->run_frame(frame);
        }
    };
    require_no_allocations({"recording", record_in_all_ways}, 1);

    effort.seconds /= 3.0;
    std::vector<Time> times = race(contestants, frame_count, effort);
    request.dispose();
    const TelemetrySummary* const summary =
        profiler.get_latest_snapshot()->find("Benchmark", "search.cpu.ms");
    if (summary->count < calls_in_a_turn || summary->count % calls_in_a_turn != 0) {
        throw std::runtime_error("the profiler has lost observations");
    }
    for (Time& time : times) {
        time.milliseconds /= calls_in_a_turn;
    }
    return times;
}

/// Whole cycles of an engine that shows `tiles_z1`.
class ScrollingGame {
public:
    /// At 60 frames a second, so many fill one window of the profiler, and one refresh of the overlay.
    static constexpr int frames_in_a_window = 15;
    using Samples = std::array<std::vector<double>, frames_in_a_window>;

    ScrollingGame() {
        for (const TileMap& map : pictures_.maps) {
            add_map(surface_.scene(), map);
        }
        surface_.scene().set_parallax_origin(surface_.views()[0].camera().position());
        engine_.start_timer_driven(tasks_);
    }

    /// Adds the time of each frame to `samples`, with starting in the first and publishing in the last.
    void run_window(bool collecting, bool overlaid, Samples& samples) {
        CollectionRequest request;
        for (int frame = 0; frame < frames_in_a_window; ++frame) {
            const Nanoseconds start = clock_.now();
            if (frame == 0 && collecting) {
                overlaid ? overlay_.show() : void(request = engine_.profiler().start());
            }
            surface_.views()[0].camera().set_position(surface_.scene().parallax_origin() +
                                                      pictures_.scroll[frame % frame_count].to_vec2());
            engine_.tick();
            if (frame == frames_in_a_window - 1) {
                request.dispose();
                overlay_.hide();
            }
            samples[frame].push_back(to_milliseconds(clock_.now() - start));
        }
    }

    void check() {
        const TelemetrySummary* const damage =
            engine_.profiler().get_latest_snapshot()->find("Render surface", "damage.percent");
        if (damage->count != frames_in_a_window || damage->min < 100.0 ||
            overlay_.text().find("layer.2.tiles") == std::string::npos) {
            throw std::runtime_error("not every frame was drawn in full and measured");
        }
    }

private:
    Pictures pictures_ = make_tiles();
    SteadyClock clock_;
    TaskQueue tasks_;
    Engine engine_{{.lockstep = true}};
    RenderSurface& surface_ = engine_.add_surface(std::make_unique<OffscreenAdapter>(screen));
    Ui ui_{engine_};
    ProfilerWidget overlay_{ui_, surface_.views()[0], {.context_info = ProfilerContextInfo::all}};
};

/// The mean over a window's frames of each one's median, less its `baseline` of the same round.
double typical_frame(ScrollingGame::Samples samples, const ScrollingGame::Samples* baseline = nullptr) {
    double sum = 0.0;
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        std::vector<double>& times = samples[frame];
        if (baseline) {
            std::ranges::transform(times, (*baseline)[frame], times.begin(), std::minus());
        }
        std::ranges::sort(times);
        sum += times[times.size() / 2];
    }
    return sum / ScrollingGame::frames_in_a_window;
}

/// The difference is far less than the machine's drift, so one engine takes short turns with itself.
std::vector<Time> measure_profiling(Effort effort) {
    ScrollingGame game;
    std::array<ScrollingGame::Samples, 3> samples;
    const auto end = std::chrono::steady_clock::now() + Seconds(effort.seconds);
    for (int round = 0; round < effort.rounds || std::chrono::steady_clock::now() < end; ++round) {
        // The two that are compared most closely take turns at following the overlay.
        for (const int mode : {round % 2, 1 - round % 2, 2}) {
            game.run_window(mode != 0, mode == 2, samples[mode]);
        }
    }
    game.check();

    const auto& [off, collecting, overlaid] = samples;
    const double plain = typical_frame(off);
    return {{"off", plain},
            {"tethys", plain + typical_frame(collecting, &off)},
            {"tethys_overlay", plain + typical_frame(overlaid, &off)}};
}

}  // namespace

Workload telemetry_workload() { return {"telemetry", measure_records}; }

Workload profiling_workload() { return {"profiling", measure_profiling}; }

}  // namespace bench
