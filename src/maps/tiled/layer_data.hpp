#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "maps/tiled/document.hpp"

namespace tethys::detail::tiled {

/// Decodes exactly `count` global tile ids from `holder`, in the encoding and compression that `data`
/// gives. Errors are about `layer`.
std::vector<std::uint32_t> decode_gids(const Element& layer, const Element& data, const Element& holder,
                                       std::size_t count);

}  // namespace tethys::detail::tiled
