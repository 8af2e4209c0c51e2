#pragma once

#include <cstdint>

#include <tethys/draw/canvas.hpp>
#include <tethys/scene/layer.hpp>

namespace tethys::detail {

/// Draws one layer's backdrop.
class BackdropPainter {
public:
    void draw(const Backdrop& backdrop, const Rect& sight, Color tint, Canvas& canvas);

private:
    /// The picture repeated until it is large, so that a tiny pattern does not take a million commands.
    const Image& enlarged(const Backdrop& backdrop);

    Backdrop enlarged_from_;
    Image enlarged_;
    std::uint64_t enlarged_version_ = 0;
};

}  // namespace tethys::detail
