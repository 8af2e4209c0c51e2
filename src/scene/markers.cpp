#include "scene/scene_state.hpp"

namespace tethys {

void transfer(Archive& archive, Marker& marker) {
    if (detail::keep_whole(archive, marker)) {
        return;
    }
    detail::describe_placement(archive, marker);
    archive.field("tile", marker.tile);
    // A scene keeps one digest of its markers, which would not notice that a sprite has gone.
    detail::store(archive, "layer", marker.layer);
    detail::store(archive, "sprite", marker.sprite);
    detail::store(archive, "text_block", marker.text_block);
}

namespace detail {

void describe_placement(Archive& archive, Marker& marker) {
    archive.field("id", marker.id);
    transfer_unless(archive, "name", marker.name, {});
    transfer_unless(archive, "type", marker.type, {});
    archive.field("position", marker.position);
    transfer_unless(archive, "size", marker.size, {});
    transfer_unless(archive, "rotation", marker.rotation, {});
    transfer_choice(archive, "shape", marker.shape.kind, ShapeKind::polyline);
    transfer_unless(archive, "points", marker.shape.points, {});
    transfer_unless(archive, "visible", marker.visible, true);
    transfer_unless(archive, "properties", marker.properties, {});
    transfer_unless(archive, "text", marker.text, {});
}

void Markers::replace_from(std::size_t first, std::deque<Marker> rest) {
    if (first < all().size() || !rest.empty()) {
        markers_.edit().resize(first);
        std::ranges::move(rest, std::back_inserter(markers_.edit()));
        index_all();
    }
}

void Markers::set_handles(std::size_t index, const Sprite& sprite, const TextBlock& text_block) {
    Marker& marker = markers_.edit()[index];
    marker.sprite = sprite;
    marker.text_block = text_block;
}

void Markers::index_all() {
    by_id_.clear();
    by_name_.clear();
    by_type_.clear();
    std::ranges::for_each(all(), [this](const Marker& marker) { enter(marker); });
}

void Markers::add(Marker marker) { enter(markers_.edit().emplace_back(std::move(marker))); }

void Markers::enter(const Marker& marker) {
    by_id_.emplace(marker.id, &marker);
    by_name_.emplace(marker.name, &marker);
    by_type_.emplace(marker.type, &marker);
}

const Marker* Markers::find(int id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
}

const Marker* Markers::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

std::vector<Marker> Markers::of_type(std::string_view type) const {
    std::vector<Marker> found;
    for (auto [entry, end] = by_type_.equal_range(type); entry != end; ++entry) {
        found.push_back(*entry->second);
    }
    return found;
}

void Markers::transfer(Archive& archive) {
    if (markers_.field(archive, {})) {
        index_all();
    }
}

}  // namespace detail

}  // namespace tethys
