// What is drawn in place of a picture, for lights to shade.

#pragma once

#include "view/scene_cache.hpp"

namespace tethys::detail {

/// That of the picture which `image` is a region of, or null.
const NormalMap* normal_map_of(const SceneState& scene, const Image& image);

/// The normals of `image` once that is flipped and turned, with its alpha. Flat ones if it has no normal map.
/// The canvas is told what they depend on.
const Image& normals_of(const SceneState& scene, SceneCache& cache, const Image& image, Flip flip,
                        Angle rotation, Canvas& canvas);

}  // namespace tethys::detail
