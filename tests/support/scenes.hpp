#pragma once

#include <tethys/scene/view.hpp>

#include "support/rendering.hpp"

namespace tethys::test {

inline Bitmap seen_through(const View& view, const Scene& scene) {
    const PixelRect target = view.target_rect();
    return drawn({target.right(), target.bottom()}, [&](Canvas& canvas) { view.draw(scene, canvas); });
}

/// That part of the world, unzoomed.
inline Bitmap part_of(const Scene& scene, PixelRect area) {
    View view({0, 0, area.width, area.height});
    view.camera().set_position(area.center());
    return seen_through(view, scene);
}

}  // namespace tethys::test
