#pragma once

#include <tethys/scene/scene.hpp>

#include "saving/matching.hpp"

namespace tethys::detail {

class Loading;

/// How a scene's map differs from the one that its save was made with. A marker is known by the number in the
/// origin of what it makes.
class MapPatch {
public:
    /// `saved` lists the markers of the old map. If it is nothing, the two are taken to be the same.
    MapPatch(Loading& loading, SaveNode saved, const Scene& scene);

    /// Null if the scene has none.
    const Marker* marker(std::uint32_t number) const;
    /// The numbers of the map's markers, in their order.
    std::vector<std::uint32_t> numbers() const;

    /// With `by_class`, also if it is of another class now.
    bool has_added(std::uint32_t number, bool by_class = false) const;
    /// These three are for a saved thing, which need not be from the map.
    bool has_removed(Origin origin) const;
    bool has_changed(Origin origin) const;
    Layer layer_of(Origin origin) const;

    /// Gives the markers the sprites or the text blocks that stand for theirs.
    void point_markers_at(const SavedThings& things, Thing kind);
    /// Changes in each sprite what the patch has changed in its marker. One that play has moved stays.
    void follow(const SavedThings& sprites);

private:
    Loading& loading_;
    Scene scene_;
    bool is_known_;
    std::map<std::uint32_t, Marker> old_;
    /// Places among the scene's markers.
    std::map<std::uint32_t, std::size_t> places_;
};

}  // namespace tethys::detail
