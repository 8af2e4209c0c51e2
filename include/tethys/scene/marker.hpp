#pragma once

#include <string>

#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/properties.hpp>

namespace tethys {

/// A named place or area in a scene; what Tiled calls an object.
struct Marker {
    int id = 0;
    std::string name{};
    /// Tiled's "class".
    std::string type{};
    /// In the world. For a rectangle, its top left corner.
    Vec2 position{};
    Vec2 size{};
    /// About `position`.
    Angle rotation{};
    Properties properties{};
};

}  // namespace tethys
