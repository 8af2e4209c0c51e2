#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/scene/view.hpp>

namespace tethys {

namespace detail {
struct ViewsAccess;
}

/// The views of one surface. Later ones cover earlier ones.
class ViewManager {
public:
    /// `area` is in fractions of the surface, so `{0.5F, 0, 0.5F, 1}` is its right half at any size.
    View& add(Rect area = {0.0F, 0.0F, 1.0F, 1.0F});
    void set_area(const View& view, Rect area);

    /// References to the view are good until the cameras next move.
    void remove(const View& view);

    std::size_t size() const { return entries_.size(); }

    /// Throws if there is no such view.
    View& operator[](std::size_t index) const;

    Signal<View&> view_added;
    Signal<View&> view_removed;

private:
    friend detail::ViewsAccess;

    struct Entry {
        std::unique_ptr<View> view;
        Rect area;
    };

    void resize(Size surface, float pixel_ratio);
    void enter(const Scene& scene);
    void update(const Scene& scene, Seconds elapsed);
    std::vector<Entry>::iterator find(const View& view);
    PixelRect pixels_of(const Rect& area) const;

    std::vector<Entry> entries_;
    /// Kept for a while, as a view may be removed by a handler of its own event.
    std::vector<std::unique_ptr<View>> removed_;
    Size surface_;
    float pixel_ratio_ = 1.0F;
    Rect scene_bounds_;
};

}  // namespace tethys
