#include <algorithm>
#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <hwy/targets.h>

#include <tethys/raster/cpu_renderer.hpp>

#include "core/json.hpp"
#include "workloads.hpp"

namespace {

struct Options {
    bool json = false;
    bool all = false;
    bool without_avx512 = false;
    bench::Effort effort;
    std::vector<std::string> names;
};

/// One line for each contestant, and how many times as long as Tethys it takes.
void print_rows(const std::string& workload, const std::vector<bench::Time>& times) {
    for (const bench::Time& time : times) {
        fmt::print("{:<26}{:<20}{:>12.4g}{:>11.3f}x\n", &time == times.data() ? workload : "",
                   time.contestant, time.milliseconds, time.milliseconds / times.front().milliseconds);
    }
    std::fflush(stdout);
}

void measure(const std::vector<bench::Workload>& workloads, const Options& options) {
    if (options.without_avx512) {
        hwy::DisableTargets(HWY_AVX3);
    }
    if (!options.json) {
        fmt::print("Tethys uses {} (AVX3 is AVX-512).\n\n{:<26}{:<20}{:>12}{:>12}\n",
                   tethys::CpuRenderer(1).instruction_set(), "workload", "contestant", "ms or bytes",
                   "relative");
    }
    tethys::detail::Json results = tethys::detail::Json::object();
    for (const bench::Workload& workload : workloads) {
        const std::vector<bench::Time> times = workload.measure(options.effort);
        tethys::detail::Json& row = results.add(workload.name, tethys::detail::Json::object());
        for (const bench::Time& time : times) {
            row.add(time.contestant, time.milliseconds);
        }
        if (!options.json) {
            print_rows(workload.name, times);
        }
    }
    if (options.json) {
        fmt::print("{}\n", results.to_text(2));
    }
}

/// Those that run by default.
std::vector<bench::Workload> headline_workloads() {
    std::vector<bench::Workload> workloads = bench::cpu_workloads();
    std::ranges::copy(bench::gl_workloads(), std::back_inserter(workloads));
    workloads.insert(workloads.end(), {bench::collision_workload(), bench::damage_workload(),
                                       bench::telemetry_workload(), bench::frame_copy_workload()});
    return workloads;
}

std::vector<bench::Workload> all_workloads() {
    std::vector<bench::Workload> workloads = headline_workloads();
    workloads.insert(workloads.end(),
                     {bench::particles_workload(), bench::text_workload(), bench::lua_workload(),
                      bench::profiling_workload(), bench::snapshot_workload(), bench::rollback_workload(),
                      bench::history_workload(), bench::path_workload()});
    for (const auto& suite :
         {bench::mesh_and_shadow_workloads(), bench::crowd_workloads(), bench::lua_table_workloads(),
          bench::map_workloads(), bench::growth_workloads(), bench::reading_workloads(),
          bench::interface_workloads(), bench::chore_workloads(), bench::varied_workloads(),
          bench::drawing_workloads(), bench::game_workloads(), bench::online_workloads()}) {
        workloads.insert(workloads.end(), suite.begin(), suite.end());
    }
    return workloads;
}

std::vector<bench::Workload> chosen_workloads(const Options& options) {
    if (options.names.empty()) {
        return options.all ? all_workloads() : headline_workloads();
    }
    std::vector<bench::Workload> workloads = all_workloads();
    std::erase_if(workloads, [&](const bench::Workload& workload) {
        return std::ranges::count(options.names, workload.name) == 0;
    });
    return workloads;
}

int run(int argc, char** argv) {
    std::vector<std::string> names;
    std::ranges::transform(all_workloads(), std::back_inserter(names), &bench::Workload::name);

    Options options;
    CLI::App app("Times Tethys beside other libraries, in milliseconds a frame.");
    app.add_option("workloads", options.names, "Which to run; by default, the main ones")
        ->check(CLI::IsMember(names));
    app.add_flag("--all", options.all, "Run the longer suites too, which takes minutes");
    app.add_flag("--json", options.json, "Print JSON instead of a table");
    app.add_flag("--no-avx512", options.without_avx512, "Keep Tethys to AVX2, as on most players' machines");
    app.add_option("--seconds", options.effort.seconds, "The least time for each workload")
        ->check(CLI::Range(0.0, 600.0));
    app.add_option("--rounds", options.effort.rounds, "The least number of turns for each contestant")
        ->check(CLI::Range(1, 1000));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    measure(chosen_workloads(options), options);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tethys-bench: %s\n", error.what());
        return 1;
    }
}
