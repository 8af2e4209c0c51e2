#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/scene/view.hpp>

namespace tethys {

/// The views of one surface. Later ones cover earlier ones.
class ViewManager {
public:
    /// `area` is in fractions of the surface, so `{0.5F, 0, 0.5F, 1}` is its right half at any size.
    View& add(Rect area = {0.0F, 0.0F, 1.0F, 1.0F});
    void set_area(const View& view, Rect area);

    /// References to the view end with this call.
    void remove(const View& view);

    std::size_t size() const { return entries_.size(); }

    /// Throws if there is no such view.
    View& operator[](std::size_t index) const;

    /// Lays the views out for a surface of this size. A render surface calls this.
    void resize(Size surface);

    Signal<View&> view_added;
    /// Raised while the view still exists.
    Signal<View&> view_removed;

private:
    struct Entry {
        /// Shared with an event that is under way, whose handler may remove it.
        std::shared_ptr<View> view;
        Rect area;
    };

    std::vector<Entry>::iterator find(const View& view);
    PixelRect pixels_of(const Rect& area) const;

    std::vector<Entry> entries_;
    Size surface_;
};

}  // namespace tethys
