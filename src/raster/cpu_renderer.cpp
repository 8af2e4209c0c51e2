#include <algorithm>
#include <thread>
#include <vector>

#include <tethys/raster/cpu_renderer.hpp>
#include <tethys/telemetry/source.hpp>

#include "core/checks.hpp"
#include "core/thread_team.hpp"
#include "core/threads.hpp"
#include "raster/fingerprint.hpp"
#include "raster/kernels.hpp"
#include "raster/strip.hpp"

namespace tethys {
namespace {

using detail::Recording;
using detail::Strip;

/// Less than this is drawn before a sleeping thread would be up to help.
constexpr int pixels_worth_sharing = 128 * 1024;
constexpr std::size_t stamps_worth_sharing = 2048;

int team_size(int threads) {
    detail::require_in_range(threads, 0, CpuRenderer::max_threads, "the number of render threads");
    if (!detail::has_threads) {
        return 1;
    }
    return threads > 0 ? threads : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
}

}  // namespace

struct CpuRenderer::State {
    detail::Kernels kernels = detail::best_kernels();
    detail::ThreadTeam team;
    Bitmap pixels;
    detail::PatchHashes hashes;
    std::vector<Strip> strips;
    /// One for each thread.
    std::vector<detail::Workbench> benches;
    /// While commands are sorted: the open groups whose filters move pixels, from the outermost on.
    std::vector<detail::Command> spreading;
    std::vector<PixelRect> damage;
    bool invalid = true;
    /// Of the textures in earlier frames.
    std::uint64_t newest_version = 0;

    struct {
        TelemetryMetric replay, damage, picture, area, percent;
    } metrics;

    explicit State(int threads) : team(team_size(threads)), benches(team.size()) {}

    void resize(Size size) {
        pixels = Bitmap(size);
        hashes.resize(size);
        strips.clear();
        for (int y = 0; y < size.height; y += Strip::height) {
            strips.emplace_back(pixels.bounds().intersection({0, y, size.width, Strip::height}));
        }
        invalid = true;
    }

    std::span<Strip> strips_under(const PixelRect& area) {
        const int first = area.y / Strip::height;
        return std::span(strips).subspan(first, (area.bottom() - 1) / Strip::height + 1 - first);
    }

    void sort_into_strips(const Recording& frame) {
        std::ranges::for_each(strips, &Strip::begin_frame);
        hashes.begin_frame(frame.background);
        spreading.clear();
        for (const detail::Command& command : frame.commands) {
            if (command.kind == detail::Command::Kind::stamp_run && spreading.empty()) {
                sort_stamps(frame, command);
            } else {
                frame.take_apart(command,
                                 [&](const detail::Command& single) { sort_by_influence(frame, single); });
            }
        }
    }

    [[gnu::flatten]] void sort_stamps(const Recording& frame, const detail::Command& run) {
        Strip* const all = strips.data();
        frame.take_apart(run, [&](const detail::Command& stamp) {
            hashes.add(stamp.bounds, detail::stamp_fingerprint(frame, stamp));
            const unsigned first = static_cast<unsigned>(stamp.bounds.y) / Strip::height;
            const unsigned last = static_cast<unsigned>(stamp.bounds.bottom() - 1) / Strip::height;
            all[first].add(stamp);
            for (unsigned between = first + 1; between < last; ++between) {
                all[between].add(stamp);
            }
            all[last].add(stamp, last != first);
        });
    }

    [[gnu::noinline]] void sort_by_influence(const Recording& frame, detail::Command command) {
        using Kind = detail::Command::Kind;
        const detail::GroupEdge* const edge =
            command.kind == Kind::group_edge ? &frame.group_edges[command.index] : nullptr;
        const bool spreads = edge != nullptr && edge->filter.moves_pixels();
        if (spreads && !edge->begins) {
            spreading.pop_back();
        }
        command.kind = command.is_stamp() ? Kind::lone_stamp : command.kind;
        // The pixels that it may change.
        PixelRect influence = command.bounds;
        for (auto group = spreading.rbegin(); group != spreading.rend() && !influence.empty(); ++group) {
            influence =
                frame.group_edges[group->index].filter.target_of(influence).intersection(group->bounds);
        }
        if (!influence.empty()) {
            hashes.add(influence, detail::fingerprint(frame, command));
            std::ranges::for_each(strips_under(influence), [&](Strip& strip) { strip.add(command); });
        }
        if (spreads && edge->begins) {
            spreading.push_back(command);
        }
    }

    void find_damage() {
        damage.clear();
        for (Strip& strip : strips) {
            strip.find_damage(hashes, invalid);
            damage.insert(damage.end(), strip.damage().begin(), strip.damage().end());
        }
        invalid = false;
    }

    int damaged_pixels() const {
        int count = 0;
        for (const PixelRect& rect : damage) {
            count += rect.width * rect.height;
        }
        return count;
    }

    void report_damage() const {
        if (const std::int64_t generation = metrics.area.begin_sample(); generation != 0) {
            const double area = damaged_pixels();
            metrics.area.record(generation, area);
            metrics.percent.record(generation, 100.0 * area / (pixels.size().width * pixels.size().height));
        }
    }

    void redraw_damage(const Recording& frame) {
        for (detail::Workbench& bench : benches) {
            bench.compiled.begin_frame(newest_version);
        }
        for (const detail::TextureUse& use : frame.textures) {
            newest_version = std::max(newest_version, use.texture->version());
        }
        if (damage.empty()) {
            return;
        }
        team.for_each(static_cast<int>(strips.size()), [this, &frame](int strip, int member) {
            const detail::Target target{pixels.row(0).data(), static_cast<std::uint16_t>(pixels.stride())};
            strips[strip].redraw_damage(frame, kernels, target, benches[member]);
        });
    }
};

CpuRenderer::CpuRenderer(int threads) : state_(std::make_unique<State>(threads)) {}
CpuRenderer::CpuRenderer(CpuRenderer&& other) noexcept = default;
CpuRenderer& CpuRenderer::operator=(CpuRenderer&& other) noexcept = default;
CpuRenderer::~CpuRenderer() = default;

std::span<const PixelRect> CpuRenderer::render(const DisplayList& frame) {
    const ScopedTimer replaying = state_->metrics.replay.time();
    const Recording& recording = frame.recording();
    if (state_->pixels.size() != recording.size) {
        state_->resize(recording.size);
    }
    for (const detail::TextureUse& use : recording.textures) {
        if (const DisplayList* const drawing = use.texture->drawing()) {
            use.texture->rasterise_once([drawing] {
                CpuRenderer inner(1);
                inner.render(*drawing);
                return std::move(inner.state_->pixels);
            });
        }
    }
    detail::ThreadTeam::Shift shift(state_->team);
    // They are then up by the time that the stamps have been sorted.
    if (recording.stamps.size() >= stamps_worth_sharing) {
        shift.wake_helpers();
    }
    ScopedTimer comparing = state_->metrics.damage.time();
    state_->sort_into_strips(recording);
    state_->find_damage();
    comparing.stop();
    state_->report_damage();

    const ScopedTimer drawing = state_->metrics.picture.time();
    if (state_->damaged_pixels() >= pixels_worth_sharing) {
        shift.wake_helpers();
    }
    state_->redraw_damage(recording);
    return state_->damage;
}

void CpuRenderer::measure_with(const TelemetrySource& source) {
    state_->metrics = {source.define("replay.cpu.ms"), source.define("damage.cpu.ms"),
                       source.define("picture.cpu.ms"), source.define("damage.area.px"),
                       source.define("damage.percent")};
    for (const char* key :
         {"backbuffer.flush.cpu.ms", "draw.calls", "uploads.images", "uploads.tile_blocks", "swap.ms"}) {
        source.define(key, TelemetryMetricKind::sample, TelemetryAvailability::not_applicable);
    }
}

void CpuRenderer::invalidate() { state_->invalid = true; }

const Bitmap& CpuRenderer::pixels() const { return state_->pixels; }

std::string_view CpuRenderer::instruction_set() const { return state_->kernels.instruction_set; }

}  // namespace tethys
