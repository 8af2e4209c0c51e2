#include "scene/scene_state.hpp"

namespace tethys {

void transfer(Archive& archive, Marker& marker) {
    if (detail::keep_whole(archive, marker)) {
        return;
    }
    archive.field("id", marker.id);
    archive.field("name", marker.name);
    archive.field("type", marker.type);
    archive.field("position", marker.position);
    archive.field("size", marker.size);
    archive.field("rotation", marker.rotation);
    archive.field("points", marker.shape.points);
    archive.field("visible", marker.visible);
    archive.field("properties", marker.properties);
    archive.field("layer", marker.layer);
    archive.field("tile", marker.tile);
    archive.field("sprite", marker.sprite);
    archive.field("text", marker.text);
}

namespace detail {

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
        by_id_.clear();
        by_name_.clear();
        by_type_.clear();
        for (const Marker& marker : all()) {
            enter(marker);
        }
    }
}

}  // namespace detail

}  // namespace tethys
