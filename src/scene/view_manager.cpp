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
    auto made = std::make_unique<View>(pixels_of(checked(area)));
    View& view = *made;
    entries_.push_back({std::move(made), area});
    view.pixel_ratio_ = pixel_ratio_;
    view.camera_.scene_bounds_ = scene_bounds_;
    view_added.emit(view);
    return view;
}

void ViewManager::set_area(const View& view, Rect area) {
    const auto entry = find(view);
    entry->area = checked(area);
    entry->view->set_target_rect(pixels_of(area));
}

void ViewManager::remove(const View& view) {
    const auto entry = find(view);
    View& gone = *removed_.emplace_back(std::move(entry->view));
    entries_.erase(entry);
    view_removed.emit(gone);
    gone.drawings().clear();
}

View& ViewManager::operator[](std::size_t index) const {
    if (index >= entries_.size()) {
        throw Error(ErrorCode::not_found,
                    fmt::format("there is no view {}: the surface has {}", index, entries_.size()));
    }
    return *entries_[index].view;
}

void ViewManager::resize(Size surface, float pixel_ratio) {
    surface_ = surface;
    pixel_ratio_ = pixel_ratio;
    // Backwards and by index, as a handler may add and remove views.
    for (std::size_t left = entries_.size(); left > 0; left = std::min(left - 1, entries_.size())) {
        const Entry& entry = entries_[left - 1];
        entry.view->pixel_ratio_ = pixel_ratio;
        entry.view->set_target_rect(pixels_of(entry.area));
    }
}

void ViewManager::enter(const Scene& scene) {
    scene_bounds_ = scene.bounds();
    for (const Entry& entry : entries_) {
        entry.view->camera_.scene_bounds_ = scene_bounds_;
    }
}

void ViewManager::update(const Scene& scene, Seconds elapsed) {
    std::exchange(removed_, {});
    enter(scene);
    for (const Entry& entry : entries_) {
        entry.view->update(scene, elapsed);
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
