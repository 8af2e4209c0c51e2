#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>

namespace tethys {

namespace detail::gl {
class Session;
}

class TelemetrySource;

/// What the last frame cost the driver.
struct GlStatistics {
    int draw_calls = 0;
    /// Sent to the GPU because they were new or had changed.
    int images_uploaded = 0;
    int tile_blocks_uploaded = 0;
    /// Those of the images.
    std::int64_t texels_uploaded = 0;
};

/// Turns display lists into pixels with OpenGL, in a context of its own that needs no display.
///
/// Any thread may use it, one at a time. A context that the game has made current is current again after each
/// call.
class GlRenderer {
public:
    static constexpr int max_samples = 16;

    /// More than one sample smooths the outlines of rotated images, as far as the driver allows. Throws,
    /// with the reason, if neither OpenGL ES 3 nor OpenGL 3.3 will start.
    explicit GlRenderer(int msaa_samples = 1);
    GlRenderer(GlRenderer&& other) noexcept;
    GlRenderer& operator=(GlRenderer&& other) noexcept;
    ~GlRenderer();

    /// Draws all of `frame`. If the driver has lost the context, it makes a new one first, and returns false
    /// if that is not yet possible. Throws if a shader does not compile, or an image is too large.
    bool render(const DisplayList& frame);

    /// Reads the last frame back. Empty if there is none, or if it was lost with the context.
    Bitmap pixels();

    /// The device and the version, as the driver names them.
    const std::string& driver() const;

    GlStatistics statistics() const;

    /// Defines its metrics in `source`, and records them from now on.
    void measure_with(const TelemetrySource& source);

private:
    std::unique_ptr<detail::gl::Session> session_;
};

}  // namespace tethys
