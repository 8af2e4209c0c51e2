#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/scene/view.hpp>

namespace tethys {

namespace detail {
struct ViewList;
}

/// The views of one surface. Later ones cover earlier ones.
class ViewManager : public detail::Opaque<std::unique_ptr<detail::ViewList>> {
public:
    ViewManager();
    ViewManager(const ViewManager&) = delete;
    ViewManager& operator=(const ViewManager&) = delete;
    ~ViewManager();

    /// `area` is in fractions of the surface, so `{0.5F, 0, 0.5F, 1}` is its right half at any size.
    View& add(Rect area = {0.0F, 0.0F, 1.0F, 1.0F});
    void set_area(const View& view, Rect area);

    /// References to the view are good until the cameras next move.
    void remove(const View& view);

    std::size_t size() const;

    /// Throws if there is no such view.
    View& operator[](std::size_t index) const;

    Signal<View&> view_added;
    Signal<View&> view_removed;
};

}  // namespace tethys
