#pragma once

#include <memory>

#include <tethys/platform/platform.hpp>

#include "platform/desktop/sdl.hpp"
#include "platform/presentation.hpp"

namespace tethys::detail {

/// A hidden window, with a renderer that draws in it.
class Presenter {
public:
    virtual ~Presenter() = default;

    SDL_Window* window() const { return window_.get(); }

    /// In the display's pixels.
    Size size() const;
    /// Those for each of the game's units. It is less than the desktop's scale if the window would not fit at
    /// that.
    float density() const;

    virtual RendererInfo renderer() const = 0;

    /// Draws `frame` and shows it. `whole` means that the window has lost what it showed. False if it must
    /// be tried again later.
    virtual bool show(const DisplayList& frame, bool whole) = 0;

    /// Draws `frame` without showing it. Unlike the rest, this may be called from any thread.
    virtual Bitmap capture(const DisplayList& frame) = 0;

    /// False if showing will not wait for the refresh.
    virtual bool set_vsync(bool vsync) = 0;

    /// The system has taken the GPU's memory away.
    virtual void reset_device() {}

    virtual void measure_with(const TelemetrySource& source) = 0;

protected:
    void open_window(const WindowOptions& options, SDL_WindowFlags flags);

private:
    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
    float share_of_scale_ = 1.0F;
};

/// With the renderer that `options` ask for, or the best that there is.
std::unique_ptr<Presenter> make_presenter(const WindowOptions& options);

std::unique_ptr<Presenter> make_cpu_presenter(const WindowOptions& options, std::string fallback_reason);
std::unique_ptr<Presenter> make_gl_presenter(const WindowOptions& options);

}  // namespace tethys::detail
