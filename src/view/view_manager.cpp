#include <algorithm>

#include <fmt/core.h>

#include "core/checks.hpp"
#include "draw/snapping.hpp"
#include "scene/drawings/drawing_set.hpp"
#include "view/view_state.hpp"

namespace tethys {

namespace {

Rect checked_area(const Rect& area) {
    for (const float fraction : {area.x, area.y, area.width, area.height}) {
        detail::require_in_range(fraction, 0.0F, 1.0F,
                                 "each number of a view's area, as a fraction of its surface,");
    }
    return area;
}

/// Does what its destructor would, as a snapshot may keep it.
void end_view(View& view) {
    inside_of(view)->drawings->dispose(inside_of(view)->root);
    detail::release(inside_of(view)->effects);
    view.camera().zoom_changed.disconnect_all();
    view.target_rect_changed.disconnect_all();
}

}  // namespace

ViewManager::ViewManager() : Opaque(std::make_unique<detail::ViewList>()) {}
ViewManager::~ViewManager() = default;

View& ViewManager::add(Rect area) {
    View& view = *inside_->entries
                      .emplace_back(detail::ViewList::Entry{
                          std::make_shared<View>(inside_->pixels_of(checked_area(area))), area})
                      .view;
    inside_of(view)->pixel_ratio = inside_->pixel_ratio;
    inside_of(view.camera())->scene_bounds = inside_->scene_bounds;
    view_added.emit(view);
    return view;
}

void ViewManager::set_area(const View& view, Rect area) {
    const auto entry = inside_->find(view);
    entry->area = checked_area(area);
    entry->view->set_target_rect(inside_->pixels_of(area));
}

void ViewManager::remove(const View& view) {
    const auto entry = inside_->find(view);
    View& gone = *inside_->removed.emplace_back(std::move(entry->view));
    inside_->entries.erase(entry);
    view_removed.emit(gone);
    gone.drawings().clear();
}

std::size_t ViewManager::size() const { return inside_->entries.size(); }

View& ViewManager::operator[](std::size_t index) const {
    if (index >= size()) {
        throw Error(ErrorCode::not_found,
                    fmt::format("there is no view {}: the surface has {}", index, size()));
    }
    return *inside_->entries[index].view;
}

namespace detail {

void ViewList::resize(Size size, float ratio) {
    surface = size;
    pixel_ratio = ratio;
    // Backwards and by index, as a handler may add and remove views.
    for (std::size_t left = entries.size(); left > 0; left = std::min(left - 1, entries.size())) {
        const Entry& entry = entries[left - 1];
        inside_of(*entry.view)->pixel_ratio = ratio;
        entry.view->set_target_rect(pixels_of(entry.area));
    }
}

void ViewList::enter(const Scene& scene) {
    scene_bounds = scene.bounds();
    for (const Entry& entry : entries) {
        inside_of(entry.view->camera())->scene_bounds = scene_bounds;
    }
}

void ViewList::update(const Scene& scene, Seconds elapsed) {
    for (const std::shared_ptr<View>& gone : std::exchange(removed, {})) {
        end_view(*gone);
    }
    enter(scene);
    for (const Entry& entry : entries) {
        entry.view->update(scene, elapsed);
    }
}

std::vector<ViewList::Entry>::iterator ViewList::find(const View& view) {
    const auto entry =
        std::ranges::find_if(entries, [&](const Entry& other) { return other.view.get() == &view; });
    if (entry == entries.end()) {
        throw Error(ErrorCode::not_found, "that view is not on this surface");
    }
    return entry;
}

PixelRect ViewList::pixels_of(const Rect& area) const {
    return snap_edges({static_cast<double>(surface.width)}, {static_cast<double>(surface.height)},
                      static_cast<double>(area.x), static_cast<double>(area.y),
                      static_cast<double>(area.right()), static_cast<double>(area.bottom()));
}

void transfer_views(Archive& archive, ViewManager& views) {
    ViewList& list = *inside_of(views);
    const auto before = archive.restoring() ? list.entries : std::vector<ViewList::Entry>();
    archive.keep(list);
    for (const ViewList::Entry& old : before) {
        if (std::ranges::count(list.entries, old.view, &ViewList::Entry::view) == 0) {
            end_view(*old.view);
        }
    }
    inspect(archive, "size", list.entries.size());
    for (std::size_t index = 0; ViewList::Entry & entry : list.entries) {
        const FieldGroup item(archive, index++);
        archive.field("area", entry.area);
        archive.field({}, *entry.view);
    }
    for (const std::shared_ptr<View>& gone :
         std::span(list.removed).first(walk_of(archive).inspecting() ? 0 : list.removed.size())) {
        archive.field("removed", *gone);
    }
    archive.field({}, views.view_added);
    archive.field({}, views.view_removed);
}

}  // namespace detail

}  // namespace tethys
