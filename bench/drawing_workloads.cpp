#include "drawings.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

std::vector<Time> race_painters(const Drawing& drawing, Effort effort) {
    const std::shared_ptr<Painter> ours = make_tethys_painter(drawing);
    std::vector<Contestant> contestants{{"tethys", [ours](int frame) { ours->paint(frame); }}};
    const auto enter = [&](const std::string& name, const std::shared_ptr<Painter>& peer) {
        if (peer) {
            // Each has its own way with edges, and Skia's with thin lines is the roughest.
            require_close(name, peer->paint(0), ours->paint(0), {255, name == "skia" ? 3.0 : 2.0});
            contestants.push_back({name, [peer](int frame) { peer->paint(frame); }});
        }
    };
    enter("blend2d", make_blend2d_painter(drawing));
    enter("skia", make_skia_painter(drawing));
    return race(contestants, frame_count, effort);
}

}  // namespace

std::vector<Workload> drawing_workloads() {
    std::vector<Workload> workloads;
    for (const DrawingKind& kind : drawing_kinds()) {
        workloads.push_back(
            {kind.name, [kind](Effort effort) { return race_painters(kind.make(), effort); }});
    }
    return workloads;
}

}  // namespace bench
