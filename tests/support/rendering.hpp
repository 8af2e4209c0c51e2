#pragma once

#include <tethys/draw/canvas.hpp>
#include <tethys/raster/cpu_renderer.hpp>

#include "support/pictures.hpp"

namespace tethys::test {

/// A full redraw.
inline Bitmap rendered(const DisplayList& list) {
    CpuRenderer renderer(1);
    renderer.render(list);
    return renderer.pixels();
}

/// What `draw(canvas)` leaves on a transparent frame.
template <class Draw>
Bitmap drawn(Size size, const Draw& draw) {
    Canvas canvas(size);
    draw(canvas);
    return rendered(canvas.finish());
}

}  // namespace tethys::test
