#pragma once

#include <tethys/core/geometry.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/camera.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys {

class Canvas;

/// A rectangle of a frame, and the camera that fills it.
class View {
public:
    explicit View(PixelRect target_rect = {}) { set_target_rect(target_rect); }

    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }

    PixelRect target_rect() const { return target_rect_; }
    void set_target_rect(PixelRect rect);

    /// Between frame pixels and the world, for layers without parallax.
    Vec2 to_world(Vec2 screen) const;
    Vec2 to_screen(Vec2 world) const;

    /// Moves the camera on. A render surface calls this and `draw` for its own views.
    void update(const Scene& scene, Seconds elapsed);
    void draw(const Scene& scene, Canvas& canvas) const;

private:
    /// Where the point (0, 0) of something that stands at `origin` in the world lands in the frame.
    Vec2 translation(Vec2 origin) const;

    PixelRect target_rect_;
    Camera camera_;
};

}  // namespace tethys
