#pragma once

#include <tethys/scene/view.hpp>

#include "scene/drawings/node.hpp"

namespace tethys::detail {

/// What a view has besides its camera, whichever scene it shows.
struct Overlay {
    static Overlay& of(const View& view) { return *view.overlay_; }

    std::uint64_t revision = 0;
    std::shared_ptr<DrawingNode> drawings = DrawingNode::make_root(revision);
    DrawingNode::Nodes eventful_drawings;
    Effects effects;
};

}  // namespace tethys::detail
