#pragma once

#include <tethys/world/layer_options.hpp>

#include "core/periods.hpp"

namespace tethys::detail {

/// `cell` brought into 0 to `count` - 1, or as it is if `count` is 0.
inline int wrapped(int cell, int count) { return count == 0 ? cell : (cell % count + count) % count; }

inline Cell wrapped(Cell cell, Wrapping wrapping) {
    return {wrapped(cell.column, wrapping.columns), wrapped(cell.row, wrapping.rows)};
}

inline Periods periods_of(const LayerOptions& layer) {
    const auto [columns, rows] = layer.wrapping;
    const auto span = [&](Cell cells) { return layer.grid.tile_anchor(cells) - layer.grid.tile_anchor({}); };
    return {{columns > 0 ? 1.0F : 0.0F, rows > 0 ? 1.0F : 0.0F},
            span({columns > 0 ? columns : 2, 0}),
            span({0, rows > 0 ? rows : 2})};
}

}  // namespace tethys::detail
