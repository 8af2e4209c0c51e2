#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/engine/renderer.hpp>
#include <tethys/engine/window.hpp>

namespace tethys {

class TelemetrySource;

/// What a `Window` reads.
struct WindowState {
    std::string title{};
    bool vsync = true;
    std::vector<DisplayInfo> displays{};
    int display = 0;
    std::vector<std::string> locales{};

    bool operator==(const WindowState&) const = default;
};

/// How a display takes frames, for an engine to keep time with.
struct Refresh {
    Nanoseconds period{};
    /// How long ago the last frame was shown. Nothing unless showing waits for the refresh.
    std::optional<Nanoseconds> since_shown{};
    /// Whether one has been presented that is not shown yet.
    bool frame_waiting = false;
};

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

    /// Nothing if there is no display, or its rate is not known.
    virtual std::optional<Refresh> refresh() const { return std::nullopt; }

    /// These serve a `Window`, which has checked their arguments. By default there is one display, of the
    /// adapter's size.
    virtual WindowState window_state() const;
    virtual void set_title(const std::string&) {}
    virtual void set_icon(const Bitmap&) {}
    virtual void set_vsync(bool) {}
    virtual void set_display(int) {}
    virtual void set_cursor(Cursor) {}
    virtual void set_cursor_picture(const Bitmap&, Vec2 /*hotspot*/) {}
    virtual void open_url(const std::string&) {}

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

    WindowState window_state() const override;
    void set_title(const std::string& title) override;
    void set_vsync(bool vsync) override;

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
