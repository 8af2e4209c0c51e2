#include "raster/strip.hpp"

#include <algorithm>

#include "core/compiler.hpp"
#include "raster/cover.hpp"
#include "raster/fingerprint.hpp"

namespace tethys::detail {
namespace {

/// How many stamps must cover a strip's average pixel for it to be a crowd.
constexpr int crowd_depth = 2;
/// Finding what shows of a stamp costs as much as painting this many pixels, so small ones make no crowd.
constexpr int cost_of_uncovering = 256;

/// The pixels that are drawn at a time fit a core's own cache, however wide the frame.
constexpr int widest_damage = 2048;

bool may_join(const PixelRect& left, const PixelRect& right) {
    return left.right() == right.x && left.y == right.y && left.height == right.height &&
           left.width < widest_damage;
}

/// Takes the first rectangle. Each area costs a look at every command, and cuts some in two, so among many
/// commands it takes those nearby too, and gives the box around them. Each area also costs all the edges of a
/// path.
PixelRect take_neighbours(std::span<const PixelRect>& rects, std::size_t commands, std::size_t edges) {
    constexpr std::size_t many = 64;
    const int nearby = edges >= 4 * many ? widest_damage : 4 * Strip::patch_side;
    PixelRect box = rects.front();
    for (rects = rects.subspan(1); commands + edges >= many && !rects.empty() && box.width < widest_damage &&
                                   rects.front().x - box.right() <= nearby;
         rects = rects.subspan(1)) {
        const PixelRect& next = rects.front();
        box = PixelRect::from_edges(box.x, std::min(box.y, next.y), next.right(),
                                    std::max(box.bottom(), next.bottom()));
    }
    return box;
}

/// A strip's commands are scattered over the list, and its pixels push them out of the cache.
[[gnu::always_inline]] inline void prefetch_after(const Recording& frame, std::span<const Command> commands,
                                                  const Command& current) {
    constexpr std::ptrdiff_t look_ahead = 8;
    const Command& next =
        commands[std::min(&current - commands.data() + look_ahead, std::ssize(commands) - 1)];
    if (next.is_stamp()) {
        prefetch(&frame.stamps[next.index]);
    } else if (next.kind == Command::Kind::warp) {
        prefetch(&frame.warps[next.index]);
    }
}

struct Painter {
    const Recording& frame;
    const Kernels& kernels;
    const Target& sheet;
    const PixelRect& area;
    const Command& command;
    Windings& windings;

    Target target() const { return {sheet.pixels, sheet.stride, command.blend, sheet.skipped}; }

    void operator()(const Fill& fill) const { kernels.fill(target(), area, fill); }
    void operator()(const Blit& blit) const { kernels.blit(target(), area, blit); }
    void operator()(const Warp& warp) const { kernels.warp(target(), area, warp, command.bounds); }
    void operator()(const Tiles& tiles) const { kernels.tiles(target(), area, tiles); }
    void operator()(const Box& box) const { kernels.box(target(), area, box); }
    void operator()(const FilledPath& path) const {
        kernels.path(target(), area, path, frame.edges_of(path), windings);
    }
    void operator()(const Triangles& mesh) const {
        kernels.triangles(target(), area, frame, mesh, command.bounds);
    }
    void operator()(const GroupEdge& /*see pass_edge*/) const {}
};

/// A strip has only its own rows of the frame, but draws as much of a sheet as the filter needs for those.
void pass_edge(const Recording& frame, const Kernels& kernels, const Command& command, Workbench& bench) {
    const GroupEdge& edge = frame.group_edges[command.index];
    if (!edge.begins) {
        const Target sheet = bench.surfaces.back().target;
        bench.surfaces.pop_back();
        auto [below, area] = bench.surfaces.back();
        below.blend = command.blend;
        if (area = area.intersection(command.bounds); !area.empty()) {
            kernels.group(below, area, {frame, edge, command.bounds, sheet, bench.normals, bench.spare});
        }
        return;
    }
    const PixelRect needed = bench.surfaces.back().area.intersection(command.bounds);
    Workbench::Surface& inner = bench.surfaces.emplace_back();
    if (needed.empty()) {
        return;
    }
    bench.sheets.resize(std::max(bench.sheets.size(), bench.surfaces.size()));
    const PixelRect read = edge.filter.source_of(needed);
    inner.area = edge.filter.as<Enlarged>() ? read : read.intersection(command.bounds);
    if (edge.filter.as<Relief>()) {
        inner.target = bench.normals = bench.relief.lay_out(read);
    } else {
        inner.target = bench.sheets[bench.surfaces.size() - 1].lay_out(read);
    }
    kernels.clear(inner.target, inner.area, 0);
}

}  // namespace

Strip::Strip(const PixelRect& area)
    : area_(area), hashes_((area.width + patch_side - 1) / patch_side), previous_hashes_(hashes_.size()) {
    damage_.reserve(hashes_.size());
}

void Strip::find_damage(const Recording& frame, bool everything) {
    std::swap(hashes_, previous_hashes_);
    survey(frame);

    damage_.clear();
    for (int column = 0; column < std::ssize(hashes_); ++column) {
        const bool upper = everything || hashes_[column].upper != previous_hashes_[column].upper;
        const bool lower = everything || hashes_[column].lower != previous_hashes_[column].lower;
        if (!upper && !lower) {
            continue;
        }
        const PixelRect rect = area_.intersection({column * patch_side, area_.y + (upper ? 0 : patch_side),
                                                   patch_side, upper && lower ? height : patch_side});
        if (!damage_.empty() && may_join(damage_.back(), rect)) {
            damage_.back().width += rect.width;
        } else {
            damage_.push_back(rect);
        }
    }
}

void Strip::survey(const Recording& frame) {
    std::ranges::fill(hashes_, Column{fold(1, frame.background), fold(1, frame.background)});
    opaque_commands_.clear();
    edges_ = 0;
    std::int64_t stamped = 0;
    auto known = marks_.begin();
    for (const Command& command : commands_) {
        prefetch_after(frame, commands_, command);
        const auto [touched, fingerprint] =
            command.is_stamp() ? Mark{command.bounds, stamp_fingerprint(frame, command)} : *known++;
        // Masks, as a branch on where a sprite happens to be would be mispredicted half of the time.
        const std::uint64_t upper = touched.y < area_.y + patch_side ? ~0ULL : 0;
        const std::uint64_t lower = touched.bottom() > area_.y + patch_side ? ~0ULL : 0;
        const int last = (touched.right() - 1) / patch_side;
        for (int column = touched.x / patch_side; column <= last; ++column) {
            Column& hashes = hashes_[column];
            hashes.upper ^= (fold(hashes.upper, fingerprint) ^ hashes.upper) & upper;
            hashes.lower ^= (fold(hashes.lower, fingerprint) ^ hashes.lower) & lower;
        }
        if (command.opaque) {
            opaque_commands_.push_back(&command - commands_.data());
        }
        if (command.kind == Command::Kind::crowd_stamp) {
            const int pixels = command.bounds.width * command.bounds.intersection(area_).height;
            stamped += pixels - cost_of_uncovering;
        } else if (command.kind == Command::Kind::filled_path) {
            edges_ += frame.filled_paths[command.index].count;
        }
    }
    crowded_ = stamped >= std::int64_t{crowd_depth} * area_.width * area_.height;
}

std::optional<std::size_t> Strip::first_visible_command(const PixelRect& area) const {
    Cover cover(area);
    for (const std::size_t index : opaque_commands_) {
        cover.add(commands_[index].bounds, index);
    }
    return cover.first_visible();
}

void Strip::redraw_damage(const Recording& frame, const Kernels& kernels, Target pixels,
                          Workbench& bench) const {
    for (std::span<const PixelRect> left = damage_; !left.empty();) {
        const PixelRect damaged = take_neighbours(left, commands_.size(), edges_);
        const std::optional<std::size_t> first = first_visible_command(damaged);
        const auto commands = std::span(commands_).subspan(first.value_or(0));
        const bool uncovered = crowded_ && kernels.uncover(frame, commands, damaged, bench.crowd);
        if (!first) {
            kernels.clear(pixels, damaged, frame.background);
        }
        Workbench::Surface surface{pixels, damaged};
        bench.surfaces.assign(1, surface);
        for (const Command& command : commands) {
            prefetch_after(frame, commands, command);
            if (command.kind == Command::Kind::group_edge) {
                pass_edge(frame, kernels, command, bench);
                surface = bench.surfaces.back();
                continue;
            }
            const PixelRect area = command.bounds.intersection(surface.area);
            if (area.empty()) {
                continue;
            }
            const Painter painter{frame, kernels, surface.target, area, command, bench.windings};
            if (uncovered && command.kind == Command::Kind::crowd_stamp) {
                kernels.in_crowd(painter.target(), area, frame, frame.stamps[command.index], bench.crowd);
            } else {
                frame.visit(command, painter);
            }
        }
    }
}

}  // namespace tethys::detail
