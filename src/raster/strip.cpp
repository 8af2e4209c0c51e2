#include "raster/strip.hpp"

#include <algorithm>

#include "raster/cover.hpp"
#include "raster/fingerprint.hpp"

namespace tethys::detail {
namespace {

struct Painter {
    const Recording& frame;
    const Kernels& kernels;
    /// The frame, or the sheet of the innermost group that is open.
    const Target*& sheet;
    const PixelRect& area;
    const Command& command;

    Target target() const { return {sheet->pixels, sheet->stride, command.blend}; }

    void operator()(const Fill& fill) const { kernels.fill(target(), area, fill); }
    void operator()(const Blit& blit) const { kernels.blit(target(), area, blit); }
    void operator()(const Warp& warp) const { kernels.warp(target(), area, warp, command.bounds); }
    void operator()(const Tiles& tiles) const { kernels.tiles(target(), area, tiles); }
    void operator()(const Box& box) const { kernels.box(target(), area, box); }
    void operator()(const Spans& set) const { kernels.spans(target(), area, frame.spans_of(set), set.brush); }

    void operator()(const GroupEdge& edge) const {
        if (edge.begins) {
            kernels.clear(*++sheet, area, 0);
        } else {
            const Target finished = *sheet--;
            kernels.sheet(target(), area, finished, edge.tint);
        }
    }
};

}  // namespace

Strip::Strip(const PixelRect& area)
    : area_(area), hashes_((area.width + patch_width - 1) / patch_width), previous_hashes_(hashes_.size()) {
    damage_.reserve(hashes_.size());
}

void Strip::find_damage(Pixel background, bool everything) {
    std::swap(hashes_, previous_hashes_);
    hash_patches(background);

    damage_.clear();
    for (int patch = 0; patch < std::ssize(hashes_); ++patch) {
        if (!everything && hashes_[patch] == previous_hashes_[patch]) {
            continue;
        }
        const PixelRect rect = area_.intersection({patch * patch_width, area_.y, patch_width, area_.height});
        if (!damage_.empty() && damage_.back().right() == rect.x) {
            damage_.back().width += rect.width;
        } else {
            damage_.push_back(rect);
        }
    }
}

void Strip::hash_patches(Pixel background) {
    std::ranges::fill(hashes_, fold(1, background));
    for (const auto& [command, fingerprint] : entries_) {
        const int last = (command.bounds.right() - 1) / patch_width;
        for (int patch = command.bounds.x / patch_width; patch <= last; ++patch) {
            hashes_[patch] = fold(hashes_[patch], fingerprint);
        }
    }
}

std::optional<std::size_t> Strip::first_visible_entry(const PixelRect& area) const {
    Cover cover(area);
    for (const std::size_t index : opaque_entries_) {
        cover.add(entries_[index].command.bounds, index);
    }
    return cover.first_visible();
}

void Strip::redraw_damage(const Recording& frame, const Kernels& kernels,
                          std::span<const Target> sheets) const {
    // A strip's commands are scattered over the list, and its pixels push them out of the cache.
    constexpr std::size_t look_ahead = 3;
    const auto prefetch = [&](const Command& next) {
        if (next.kind == Command::Kind::stamp) {
            __builtin_prefetch(&frame.stamps[next.index]);
        } else if (next.kind == Command::Kind::warp) {
            __builtin_prefetch(&frame.warps[next.index]);
        }
    };

    for (const PixelRect& damaged : damage_) {
        const std::optional<std::size_t> first = first_visible_entry(damaged);
        if (!first) {
            kernels.clear(sheets[0], damaged, frame.background);
        }
        const Target* sheet = sheets.data();
        for (std::size_t index = first.value_or(0); index < entries_.size(); ++index) {
            const Command& command = entries_[index].command;
            if (const PixelRect area = command.bounds.intersection(damaged); !area.empty()) {
                prefetch(entries_[std::min(index + look_ahead, entries_.size() - 1)].command);
                frame.visit(command, Painter{frame, kernels, sheet, area, command});
            }
        }
    }
}

}  // namespace tethys::detail
