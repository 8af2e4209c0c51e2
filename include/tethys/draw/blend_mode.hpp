#pragma once

#include <cstdint>

namespace tethys {

/// How what is drawn combines with what is already there. Transparent pixels change nothing in any mode.
enum class BlendMode : std::uint8_t {
    normal,    ///< Covers it.
    add,       ///< Adds light, up to white.
    multiply,  ///< Darkens it: white changes nothing, and what is transparent stays so.
    screen,    ///< Lightens it: black changes nothing.
    erase,     ///< Makes it transparent, whatever the colour drawn.
};

}  // namespace tethys
