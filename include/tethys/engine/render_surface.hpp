#pragma once

#include <functional>
#include <memory>

#include <tethys/core/signal.hpp>
#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/canvas.hpp>
#include <tethys/engine/scaling.hpp>
#include <tethys/engine/surface_adapter.hpp>
#include <tethys/scene/scene.hpp>
#include <tethys/scene/view_manager.hpp>

namespace tethys {

namespace detail {
struct SurfaceState;
}

/// In each frame, `render_backbuffer_begin` is followed either by `render_backbuffer_no_op` alone, or
/// by `render_backbuffer_post_scene` and `render_backbuffer_end`.
struct SurfaceEvents {
    /// With the old scene and the new.
    Signal<const Scene&, const Scene&> bind_to_scene;
    /// When the old scene has gone from sight, unless another `bind` came first.
    Signal<> transition_completed;
    /// When the window or the logical size changes: with `size()`, after the views have been laid out.
    Signal<Size> resized;
    /// With `hidden()`. When that is true, it is the time to save: a hidden page gets no cycle after this one
    /// until it is shown, and may be closed without another word.
    Signal<bool> hidden_changed;

    Signal<> render_backbuffer_begin;
    /// Nothing has changed, so nothing is drawn.
    Signal<> render_backbuffer_no_op;
    /// Draws over the scene, in surface pixels. Not raised if the surface has no views.
    Signal<Canvas&> render_backbuffer_post_scene;
    Signal<> render_backbuffer_end;
};

/// Shows a scene, through its views, on an adapter. An engine steps the scenes of all its surfaces.
class RenderSurface {
public:
    explicit RenderSurface(detail::SurfaceState& state) : state_(state) {}
    RenderSurface(const RenderSurface&) = delete;
    RenderSurface& operator=(const RenderSurface&) = delete;
    ~RenderSurface() = default;

    /// Whether its window is minimised, or its page's tab is out of sight.
    bool hidden() const;

    /// At first an empty one.
    const Scene& scene() const;
    void bind(const Scene& scene);

    /// The new scene runs from now on, and a still picture of the old one gives way to it in real time.
    void bind(const Scene& scene, const Transition& transition);

    /// At first there is one view, which fills the surface.
    ViewManager& views();

    /// In the surface's own pixels, which views, overlays and the mouse all use. It is the logical size if
    /// there is one, and otherwise the window's in the desktop's units.
    Size size() const;

    /// Fixes the size, and scales it to the window. Frames are still drawn at the display's resolution.
    /// Zero on one axis fills the window along it, and on both undoes this.
    void set_logical_size(Size size, Scaling scaling = Scaling::letterbox);

    bool fullscreen() const;
    void set_fullscreen(bool fullscreen);

    Window& window();
    SurfaceEvents& events();

    /// Has `script` draw each frame, in surface pixels, in place of every view in order. It may call
    /// `View::draw`. Every frame is then drawn, changed or not. An empty one undoes this.
    void set_render_script(std::function<void(Canvas&)> script);

    /// Draws the next frame even if the scene is unchanged. A post-scene hook that animates calls this.
    void request_redraw();

    /// The last frame, in the display's pixels. Empty before the first.
    Bitmap capture() const;

    RendererInfo renderer() const;
    FrameCounters counters() const;

private:
    detail::SurfaceState& state_;
};

}  // namespace tethys
