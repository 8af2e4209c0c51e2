#pragma once

#include <memory>
#include <span>
#include <string_view>

#include <tethys/core/geometry.hpp>
#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>

namespace tethys {

class TelemetrySource;

/// Turns display lists into pixels on the processor.
///
/// The bytes are the same whatever the instruction set and the number of threads.
class CpuRenderer {
public:
    static constexpr int max_threads = 64;

    /// `threads` counts the caller's. Zero means one for each core, up to eight.
    explicit CpuRenderer(int threads = 0);
    CpuRenderer(CpuRenderer&& other) noexcept;
    CpuRenderer& operator=(CpuRenderer&& other) noexcept;
    ~CpuRenderer();

    /// Brings `pixels()` up to `frame`, redrawing only where it differs from the frame before. Returns
    /// those rectangles, which do not overlap and are valid until the next call.
    std::span<const PixelRect> render(const DisplayList& frame);

    /// Makes the next `render` redraw everything.
    void invalidate();

    const Bitmap& pixels() const;

    /// Defines its metrics in `source`, and records them from now on.
    void measure_with(const TelemetrySource& source);

    /// The instruction set that was chosen for this processor, such as "AVX2".
    std::string_view instruction_set() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tethys
