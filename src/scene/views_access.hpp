#pragma once

#include <tethys/scene/view_manager.hpp>

namespace tethys::detail {

/// What a render surface does to its views.
struct ViewsAccess {
    /// Lays them out for a surface of this size, each of whose pixels covers `pixel_ratio` of the display's.
    static void resize(ViewManager& views, Size surface, float pixel_ratio = 1.0F) {
        views.resize(surface, pixel_ratio);
    }

    /// Gives all cameras the bounds of `scene`.
    static void enter(ViewManager& views, const Scene& scene) { views.enter(scene); }

    /// The same, and moves them on.
    static void update(ViewManager& views, const Scene& scene, Seconds elapsed) {
        views.update(scene, elapsed);
    }
};

}  // namespace tethys::detail
