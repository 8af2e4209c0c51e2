// The functions of <tethys/core/math.hpp>, for a library that counts in radians. An `Angle` would round
// those.

#pragma once

namespace tethys::detail {

float sin_of_radians(float radians);
float cos_of_radians(float radians);

}  // namespace tethys::detail
