#pragma once

#include <string>

#include <tethys/assets/mounts.hpp>
#include <tethys/draw/bitmap.hpp>

namespace tethys::detail {

/// The picture that the setting "icon" names. Throws unless it will do as one.
Bitmap read_icon(const Mounts& mounts, const std::string& path);

}  // namespace tethys::detail
