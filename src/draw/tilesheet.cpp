#include <algorithm>
#include <map>

#include <fmt/core.h>

#include <tethys/core/archive.hpp>
#include <tethys/draw/tilesheet.hpp>

#include "core/checks.hpp"
#include "core/save_tree.hpp"
#include "core/text.hpp"

namespace tethys {

using detail::require_in_range;

struct Tilesheet::State {
    struct Region : SheetRegion {
        Size grid;
    };

    /// Empty once it has been disposed of.
    Image image;
    std::map<std::string, Region, std::less<>> regions;
    Signal<> disposed;

    const Region& find(std::string_view name) const {
        if (const auto found = regions.find(name); found != regions.end()) {
            return found->second;
        }
        std::vector<std::string> names;
        std::ranges::transform(regions, std::back_inserter(names), [](const auto& one) { return one.first; });
        throw Error(ErrorCode::not_found,
                    fmt::format("the tilesheet has no region \"{}\"{}", name, detail::suggest(name, names)));
    }
};

Tilesheet::Tilesheet(Image image) : state_(std::make_shared<State>()) {
    if (!image) {
        throw Error(ErrorCode::invalid_argument, "a tilesheet needs an image");
    }
    state_->image = std::move(image);
}

Tilesheet Tilesheet::load(ResourceCache& cache, std::string_view path, std::optional<Color> key) {
    return Tilesheet(Image::load(cache, path, key));
}

void Tilesheet::describe(Archive& archive) {
    Image image = state_ ? state_->image : Image();
    std::vector<std::pair<std::string, SheetRegion>> regions;
    if (state_) {
        regions.assign(state_->regions.begin(), state_->regions.end());
    }
    archive.field("image", image);
    detail::transfer_each(archive, "regions", regions, [&](auto& entry) {
        archive.field("name", entry.first);
        archive.field("area", entry.second.area);
        archive.field("frame_size", entry.second.frame_size);
        archive.field("margin", entry.second.margin);
        archive.field("spacing", entry.second.spacing);
    });
    if (detail::is_loading(archive) && image) {
        *this = exists() && state_->image == image ? *this : Tilesheet(image);
        for (const auto& [name, region] : regions) {
            if (!state_->regions.contains(name)) {
                add_region(name, region);
            }
        }
    }
}

void Tilesheet::transfer(Archive& archive) {
    if (detail::walk_of(archive).save) {
        detail::transfer_pooled(archive, state_.get(), *this,
                                [&](Tilesheet& sheet) { sheet.describe(archive); });
        return;
    }
    archive.keep(state_);
    if (state_) {
        archive.field("image", state_->image);
        archive.keep(state_->regions);
        // Other copies may outlive this one.
        if (detail::walk_of(archive).purpose != detail::Walk::Purpose::release) {
            archive.field({}, state_->disposed);
        }
    }
}

bool Tilesheet::exists() const { return state_ && state_->image; }

void Tilesheet::dispose() const {
    if (exists()) {
        state_->image = {};
        state_->regions.clear();
        state_->disposed.emit();
    }
}

Signal<>& Tilesheet::disposed() const { return state().disposed; }

void Tilesheet::add_region(std::string name, const SheetRegion& region) const {
    const Size whole = state().image.size();
    State::Region added{region, {}};
    added.area = region.area == PixelRect{} ? PixelRect{0, 0, whole.width, whole.height} : region.area;
    const Size outer = state_->image.region(added.area).size();
    const int margins = 2 * require_in_range(region.margin, 0, Bitmap::max_side, "a region's margin");
    const int spacing = require_in_range(region.spacing, 0, Bitmap::max_side, "a region's spacing");
    const Size inner{outer.width - margins, outer.height - margins};
    const Size frame = added.frame_size = region.frame_size == Size{} ? inner : region.frame_size;
    if (frame.width < 1 || frame.height < 1 || frame.width > inner.width || frame.height > inner.height) {
        throw Error(
            ErrorCode::invalid_argument,
            fmt::format(
                "the region \"{}\" is {}x{} inside its margin, which has no room for a frame of {}x{}", name,
                inner.width, inner.height, frame.width, frame.height));
    }
    added.grid = {(inner.width + spacing) / (frame.width + spacing),
                  (inner.height + spacing) / (frame.height + spacing)};
    if (const auto [place, is_new] = state_->regions.emplace(std::move(name), added); !is_new) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("the tilesheet already has a region \"{}\"", place->first));
    }
}

Image Tilesheet::frame(std::string_view region, int index) const {
    const Size cells = grid(region);
    require_in_range(index, 0, cells.width * cells.height - 1, "a frame's index");
    return frame(region, Cell{index % cells.width, index / cells.width});
}

Image Tilesheet::frame(std::string_view region, Cell cell) const {
    const State::Region& found = state().find(region);
    const auto [width, height] = found.frame_size;
    const int column = require_in_range(cell.column, 0, found.grid.width - 1, "a frame's column");
    const int row = require_in_range(cell.row, 0, found.grid.height - 1, "a frame's row");
    return state_->image.region({found.area.x + found.margin + column * (width + found.spacing),
                                 found.area.y + found.margin + row * (height + found.spacing), width,
                                 height});
}

std::vector<Image> Tilesheet::frames(std::string_view region) const {
    const Size cells = grid(region);
    std::vector<Image> all(cells.width * cells.height);
    std::ranges::generate(all, [&, index = 0]() mutable { return frame(region, index++); });
    return all;
}

Size Tilesheet::grid(std::string_view region) const { return state().find(region).grid; }

Tilesheet::State& Tilesheet::state() const {
    if (!exists()) {
        throw Error(ErrorCode::stale_handle, state_ ? "this tilesheet has been disposed of"
                                                    : "this tilesheet is empty: load one first");
    }
    return *state_;
}

}  // namespace tethys
