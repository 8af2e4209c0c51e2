#pragma once

#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>

namespace tethys::test {

/// Draws a list one pixel and one channel at a time, straight from the definitions of its commands.
Bitmap render_plainly(const DisplayList& list);

}  // namespace tethys::test
