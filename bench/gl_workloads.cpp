#include <algorithm>
#include <cstdlib>

#include "child_process.hpp"
#include "core/json.hpp"
#include "painters.hpp"
#include "swarm.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

/// Checks a painter's first frame against plain loops.
void check_swarm(const std::string& name, SwarmPainter& painter, bool sorted) {
    Swarm swarm = make_swarm();
    if (sorted) {
        std::ranges::stable_sort(swarm.movers, {}, [](const Swarm::Mover& mover) { return mover.at(1).y; });
    }
    std::vector<Stamp>& stamps = swarm.art.frames.emplace_back();
    for (const Swarm::Mover& mover : swarm.movers) {
        stamps.push_back(
            {&swarm.sheet(), mover.cell, static_cast<int>(mover.at(1).x), static_cast<int>(mover.at(1).y)});
    }
    painter.paint_next();
    const tethys::Bitmap picture = painter.read();
    require_close(name, Screenful::of(picture), make_reference_painter(swarm.art)->paint(0), {4, 0.3});
}

std::unique_ptr<SwarmPainter> make_our_swarm(const Swarm& swarm, bool retained) {
    return retained ? make_scene_swarm(swarm) : make_canvas_swarm(swarm);
}

std::string check_pictures(const Swarm& swarm, bool retained) {
    check_swarm("tethys", *make_our_swarm(swarm, retained), retained);
    // SDL2 draws the same in both workloads, and each of its two ways is checked in one.
    check_swarm("sdl2", *make_sdl_swarm(swarm, retained), false);
    return {};
}

std::string race_without_drawing(const Swarm& swarm, bool retained, Effort effort) {
    // Mesa then takes every call and draws nothing, which leaves the processor's part of a frame.
    setenv("GALLIUM_NOOP", "1", 1);  // NOLINT(concurrency-mt-unsafe)
    // They last until this process ends, as Mesa 25 crashes on destroying such a context.
    static std::vector<Contestant> contestants;
    const auto enter = [&](const char* name, const std::shared_ptr<SwarmPainter>& painter) {
        contestants.push_back({name, [painter](int) { painter->paint_next(); }});
    };
    enter("tethys", make_our_swarm(swarm, retained));
    enter("sdl2", make_sdl_swarm(swarm, true));
    enter("sdl2_copies", make_sdl_swarm(swarm, false));

    tethys::detail::Json times = tethys::detail::Json::object();
    for (const Time& time : race(contestants, frame_count, effort)) {
        times.add(time.contestant, time.milliseconds);
    }
    return times.to_text();
}

std::vector<Time> measure_swarm(bool retained, Effort effort) {
    const Swarm swarm = make_swarm();
    in_child_process([&] { return check_pictures(swarm, retained); });
    std::vector<Time> times;
    const std::string report =
        in_child_process([&] { return race_without_drawing(swarm, retained, effort); });
    for (const tethys::detail::Json parsed = tethys::detail::parse_json(report, "the child process");
         const tethys::detail::JsonMember& time : parsed.members()) {
        times.push_back({time.key, time.value.number()});
    }
    return times;
}

}  // namespace

std::vector<Workload> gl_workloads() {
    return {
        {"gl_sprites", [](Effort effort) { return measure_swarm(false, effort); }},
        {"gl_scene", [](Effort effort) { return measure_swarm(true, effort); }},
    };
}

}  // namespace bench
