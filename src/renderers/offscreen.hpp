#pragma once

#include <memory>

#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/engine/renderer.hpp>

namespace tethys {
class TelemetrySource;
}

namespace tethys::detail {

/// The most that `RenderOptions` may ask for.
extern const int most_render_threads;
extern const int most_msaa_samples;

/// Draws frames with no window.
class OffscreenRenderer {
public:
    virtual ~OffscreenRenderer() = default;

    /// It swaps `frame` for the last one, if it keeps it. False if the frame was dropped.
    virtual bool draw(DisplayList& frame) = 0;
    /// Those of the last frame.
    virtual Bitmap pixels() = 0;
    /// Throws what drawing `trial` would, and leaves the last frame as it is.
    virtual void rehearse(const DisplayList& /*trial*/) {}

    virtual RendererInfo info() const = 0;
    virtual void measure_with(const TelemetrySource& source) = 0;
};

std::unique_ptr<OffscreenRenderer> make_offscreen_renderer(const RenderOptions& options);

/// The same pixels on every machine.
Bitmap rasterised(const DisplayList& drawing);

}  // namespace tethys::detail
