#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "painters.hpp"

namespace bench {

/// A peer's target: packed rows that start on cache lines.
struct alignas(64) PeerScreen {
    static constexpr int pitch_bytes = screen.width * static_cast<int>(sizeof(tethys::Pixel));

    std::array<tethys::Pixel, std::size_t{screen.width} * screen.height> pixels{};

    Screenful view() const { return {pixels.data(), screen.width}; }
};

/// Which of the workload's sheets a stamp is from.
inline int sheet_index(const Pictures& pictures, const Stamp& stamp) {
    return static_cast<int>(std::ranges::find(pictures.sheets, stamp.sheet, &std::unique_ptr<Sheet>::get) -
                            pictures.sheets.begin());
}

/// Which of all the cells of those sheets it is.
inline int cell_index(const Pictures& pictures, const Stamp& stamp) {
    return sheet_index(pictures, stamp) * Sheet::cell_count + stamp.cell;
}

}  // namespace bench
