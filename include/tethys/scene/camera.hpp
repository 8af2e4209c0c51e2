#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/scene.hpp>
#include <tethys/scene/sprite.hpp>

namespace tethys {

namespace detail {
struct CameraState;
}

/// How a camera trails its target.
struct FollowOptions {
    /// Rate at which the remaining distance closes, per second. Zero snaps.
    float smoothing = 8.0F;
    /// The target moves freely inside this rectangle, in view pixels from the centre.
    Rect dead_zone{};
    /// The camera aims this far from the target, in world pixels.
    Vec2 offset{};
};

/// The steps in which a camera scrolls.
enum class PixelSnapping : std::uint8_t {
    /// None: for smoothly sampled art. Pixel art shimmers.
    off,
    /// Whole pixels of the display, so that what stands still in a layer never shifts within it.
    screen,
    /// Whole pixels of the world, for sprites too, as on a console of low resolution.
    world,
};

/// Which part of the world a view shows.
class Camera : public detail::Opaque<std::unique_ptr<detail::CameraState>> {
public:
    static constexpr float min_zoom = 1.0F / 256.0F;
    static constexpr float max_zoom = 256.0F;

    Camera();
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;
    ~Camera();

    /// The world point at the centre of the view. Until it is set, the view's top left corner shows
    /// the world's.
    Vec2 position() const;
    void set_position(Vec2 position);

    /// Moves it at once, by world pixels.
    void pan_by(Vec2 distance) { set_position(position() + distance); }

    /// Stops following, and glides there, easing in and out.
    void pan_to(Vec2 destination, Seconds duration);
    bool panning() const;

    /// View pixels for each world pixel.
    float zoom() const;
    void set_zoom(float zoom);

    /// Keeps the world point `fixed` where it is in the view, as far as the bounds allow.
    void zoom_about(Vec2 fixed, float zoom);

    /// Clockwise, about the centre of the view. So the world is seen to turn the other way.
    Angle rotation() const;
    void set_rotation(Angle rotation);

    /// Keeps `target` in view until it is removed or `stop_following` is called. Starts on it. In a
    /// wrapping layer, it follows the nearest copy. While another scene is shown, it waits.
    void follow(const Sprite& target, FollowOptions options = {});
    void stop_following();

    /// The view stays inside this, or is centred on it if it is too small. Empty means no limit, and
    /// `nullopt`, as at first, means the scene's bounds.
    void set_bounds(std::optional<Rect> bounds);

    PixelSnapping snapping() const;
    void set_snapping(PixelSnapping snapping);

    /// The part of the world in view; if the camera is turned, the upright box around that.
    Rect visible_area() const;

    /// With the new zoom.
    Signal<float> zoom_changed;
};

}  // namespace tethys
