#pragma once

#include <memory>

#include <tethys/core/signal.hpp>
#include <tethys/draw/bitmap.hpp>
#include <tethys/draw/canvas.hpp>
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
    /// With the new size, after the views have been laid out for it.
    Signal<Size> resized;

    Signal<> render_backbuffer_begin;
    /// Nothing has changed, so nothing is drawn.
    Signal<> render_backbuffer_no_op;
    /// Draws over the scene, in frame pixels. Not raised if the surface has no views.
    Signal<Canvas&> render_backbuffer_post_scene;
    Signal<> render_backbuffer_end;
};

/// Shows a scene, through its views, on an adapter. An engine steps the scenes of all its surfaces.
class RenderSurface {
public:
    RenderSurface(const RenderSurface&) = delete;
    RenderSurface& operator=(const RenderSurface&) = delete;

    /// At first an empty one.
    const Scene& scene() const;
    void bind(const Scene& scene);

    /// At first there is one view, which fills the surface.
    ViewManager& views();

    Size size() const;
    SurfaceEvents& events();

    /// Draws the next frame even if the scene is unchanged. A post-scene hook that animates calls this.
    void request_redraw();

    /// The pixels of the last frame. Empty before the first.
    Bitmap capture();

private:
    friend detail::SurfaceState;

    explicit RenderSurface(detail::SurfaceState& state) : state_(state) {}
    ~RenderSurface() = default;

    detail::SurfaceState& state_;
};

}  // namespace tethys
