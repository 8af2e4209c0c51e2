#pragma once

#include <memory>

#include <tethys/core/geometry.hpp>
#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/engine/renderer.hpp>

namespace tethys {

class TelemetrySource;

/// Where a render surface's frames go: a window, or memory. Called by whichever thread owns the game.
class SurfaceAdapter {
public:
    virtual ~SurfaceAdapter() = default;

    /// In the display's pixels. The surface asks in each cycle, and follows a change.
    virtual Size size() const = 0;

    /// The display's pixels for each of the desktop's: 2 on a typical HiDPI screen.
    virtual float pixel_density() const { return 1.0F; }

    /// Only a window can fill the screen, and it does so a moment later.
    virtual bool fullscreen() const { return false; }
    virtual void set_fullscreen(bool) {}

    /// Asks for another size, which it may take later or never.
    virtual void resize(Size) {}

    /// While this is true, the surface draws nothing.
    virtual bool minimized() const { return false; }

    /// Shows `frame`, now or soon. Returns a list that it has no more use for, to be recorded into.
    virtual DisplayList present(DisplayList frame) = 0;

    /// The pixels of the last frame presented. Empty before the first.
    virtual Bitmap capture() = 0;

    virtual RendererInfo renderer() const = 0;
    virtual FrameCounters counters() const = 0;

    /// Draws `trial` unseen, and throws what showing it would, such as the error of a shader.
    virtual void rehearse(const DisplayList& /*trial*/) {}

    /// Called once, to define the metrics of presenting that it will record. The others are unsupported.
    virtual void measure_with(const TelemetrySource&) {}

    /// True if the time in `present` counts as a part of building the frame.
    virtual bool presents_within_build() const { return false; }
};

/// Draws frames into memory, at once. Unless OpenGL is asked for, it uses the CPU renderer, whose bytes
/// are the same on every machine.
class OffscreenAdapter : public SurfaceAdapter {
public:
    explicit OffscreenAdapter(Size size, const RenderOptions& options = {.threads = 1});
    OffscreenAdapter(const OffscreenAdapter&) = delete;
    OffscreenAdapter& operator=(const OffscreenAdapter&) = delete;
    ~OffscreenAdapter() override;

    void resize(Size size) override { size_ = size; }

    Size size() const override { return size_; }
    DisplayList present(DisplayList frame) override;
    Bitmap capture() override;
    void rehearse(const DisplayList& trial) override;
    RendererInfo renderer() const override;
    FrameCounters counters() const override;
    void measure_with(const TelemetrySource& source) override;

private:
    struct State;

    Size size_;
    std::unique_ptr<State> state_;
};

}  // namespace tethys
