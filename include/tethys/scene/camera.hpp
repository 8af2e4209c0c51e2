#pragma once

#include <optional>

#include <tethys/core/geometry.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/sprite.hpp>

namespace tethys {

/// How a camera trails its target.
struct FollowOptions {
    /// Rate at which the remaining distance closes, per second. Zero snaps.
    float smoothing = 8.0F;
    /// The camera aims this far from the target, in world pixels.
    Vec2 offset{};
};

/// Which part of the world a view shows.
class Camera {
public:
    static constexpr float min_zoom = 1.0F / 256.0F;
    static constexpr float max_zoom = 256.0F;

    /// The world point at the centre of the view. Until it is set, the view's top left corner shows
    /// the world's.
    Vec2 position() const;
    void set_position(Vec2 position);

    /// View pixels for each world pixel.
    float zoom() const { return zoom_; }
    void set_zoom(float zoom);

    /// Keeps `target` in view until it is removed or `stop_following` is called. Starts on it.
    void follow(const Sprite& target, FollowOptions options = {});
    void stop_following() { target_ = {}; }

    /// The view stays inside this, or is centred on it if it is too small. Empty means no limit, and
    /// `nullopt`, as at first, means the scene's bounds.
    void set_bounds(std::optional<Rect> bounds) { bounds_ = bounds; }

    /// The part of the world in view.
    Rect visible_area() const;

private:
    friend class View;

    void update(const Rect& scene_bounds, Seconds elapsed);
    Vec2 aim() const;

    std::optional<Vec2> position_;
    float zoom_ = 1.0F;
    Sprite target_;
    FollowOptions following_;
    std::optional<Rect> bounds_;
    Rect scene_bounds_;
    Vec2 view_size_;
};

}  // namespace tethys
