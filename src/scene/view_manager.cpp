#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/scene/view_manager.hpp>

#include "core/checks.hpp"
#include "draw/snapping.hpp"

namespace tethys {
namespace {

Rect checked(const Rect& area) {
    for (const float fraction : {area.x, area.y, area.width, area.height}) {
        detail::require_in_range(fraction, 0.0F, 1.0F,
                                 "each number of a view's area, as a fraction of its surface,");
    }
    return area;
}

}  // namespace

View& ViewManager::add(Rect area) {
    const auto view = std::make_shared<View>(pixels_of(checked(area)));
    entries_.push_back({view, area});
    view_added.emit(*view);
    if (view.use_count() == 1) {
        throw Error(ErrorCode::stale_handle, "a handler of view_added removed the new view");
    }
    return *view;
}

void ViewManager::set_area(const View& view, Rect area) {
    const auto entry = find(view);
    entry->area = checked(area);
    const std::shared_ptr<View> kept = entry->view;
    kept->set_target_rect(pixels_of(area));
}

void ViewManager::remove(const View& view) {
    const auto entry = find(view);
    const std::shared_ptr<View> removed = std::move(entry->view);
    entries_.erase(entry);
    view_removed.emit(*removed);
}

View& ViewManager::operator[](std::size_t index) const {
    if (index >= entries_.size()) {
        throw Error(ErrorCode::not_found,
                    fmt::format("there is no view {}: the surface has {}", index, entries_.size()));
    }
    return *entries_[index].view;
}

void ViewManager::resize(Size surface) {
    surface_ = surface;
    for (const Entry& entry : std::vector(entries_)) {
        entry.view->set_target_rect(pixels_of(entry.area));
    }
}

std::vector<ViewManager::Entry>::iterator ViewManager::find(const View& view) {
    const auto entry =
        std::ranges::find_if(entries_, [&](const Entry& other) { return other.view.get() == &view; });
    if (entry == entries_.end()) {
        throw Error(ErrorCode::not_found, "that view is not on this surface");
    }
    return entry;
}

PixelRect ViewManager::pixels_of(const Rect& area) const {
    return detail::snap_edges({static_cast<double>(surface_.width)}, {static_cast<double>(surface_.height)},
                              static_cast<double>(area.x), static_cast<double>(area.y),
                              static_cast<double>(area.right()), static_cast<double>(area.bottom()));
}

}  // namespace tethys
