#pragma once

#include <array>
#include <vector>

#include "raster/kernels.hpp"

namespace tethys::detail {

/// The memory that one thread draws with.
struct Workbench {
    /// The frame, or the sheet of a group that is open.
    struct Surface {
        Target target;
        /// What of it is being drawn, which may be nothing.
        PixelRect area;
    };

    Crowd crowd;
    CompiledStamps compiled;
    Windings windings;
    /// From the frame to the innermost group.
    std::vector<Surface> surfaces;
    /// One for each depth of groups.
    std::vector<Scratch> sheets;
    Scratch relief;
    Target normals{};
    std::array<Scratch, 3> spare;
};

}  // namespace tethys::detail
