#pragma once

#include <tethys/scene/view.hpp>

#include "scene/drawing/drawing_costs.hpp"
#include "scene/drawings/node.hpp"

namespace tethys::detail {

/// What a view has besides its camera, whichever scene it shows.
struct Overlay {
    static Overlay& of(const View& view) { return *view.overlay_; }

    std::uint64_t revision = 0;
    std::shared_ptr<DrawingNode> drawings = DrawingNode::make_root(revision);
    DrawingNode::Nodes eventful_drawings;
    Effects effects;
    /// Set by the surface for as long as it is measuring a frame.
    DrawingCosts* costs = nullptr;
};

}  // namespace tethys::detail
