#pragma once

#include <functional>
#include <vector>

#include <tethys/draw/mesh.hpp>

namespace bench {

/// Draws the mesh of that frame with Skia's `drawVertices`, and gives the screen's pixels. It is empty unless
/// the build has found Skia.
std::function<const tethys::Pixel*(int)> make_skia_cloth(const tethys::Bitmap& pixels,
                                                         const std::vector<tethys::Mesh>& frames);

}  // namespace bench
