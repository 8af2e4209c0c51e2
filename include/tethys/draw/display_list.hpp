#pragma once

#include <cstddef>
#include <memory>

#include <tethys/core/geometry.hpp>

namespace tethys {

namespace detail {
struct Recording;
class Texture;
}  // namespace detail

/// One recorded frame, ready for a renderer.
///
/// It never changes, and it keeps the pixels that it draws as they were, so any thread may read it.
class DisplayList {
public:
    /// A frame of no size.
    DisplayList();
    DisplayList(DisplayList&& other) noexcept;
    DisplayList& operator=(DisplayList&& other) noexcept;
    ~DisplayList();

    Size size() const;

    /// How many commands reach the frame. A block of tiles is one.
    std::size_t command_count() const;

    /// For renderers.
    const detail::Recording& recording() const;

private:
    friend class Canvas;
    friend detail::Texture;

    std::unique_ptr<detail::Recording> recording_;
};

}  // namespace tethys
