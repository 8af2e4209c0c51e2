#include <tethys/core/math.hpp>
#include <tethys/scene/camera.hpp>

#include "core/checks.hpp"
#include "scene/scene_state.hpp"

namespace tethys {
namespace {

/// The nearest centre at which a view of `length` stays between `low` and `high`.
float confine(float center, float length, float low, float high) {
    const float half = length / 2.0F;
    return low + half >= high - half ? (low + high) / 2.0F : std::clamp(center, low + half, high - half);
}

}  // namespace

Vec2 Camera::position() const {
    const Vec2 size = view_size_ / zoom_;
    const Rect limit = bounds_.value_or(scene_bounds_);
    const Vec2 wanted = position_.value_or(limit.position() + size / 2.0F);
    if (limit.empty()) {
        return wanted;
    }
    return {confine(wanted.x, size.x, limit.x, limit.right()),
            confine(wanted.y, size.y, limit.y, limit.bottom())};
}

void Camera::set_position(Vec2 position) {
    position_ = detail::require_finite(position, "a camera's position");
}

void Camera::set_zoom(float zoom) {
    zoom_ = detail::require_in_range(zoom, min_zoom, max_zoom, "a camera's zoom");
}

void Camera::follow(const Sprite& target, FollowOptions options) {
    detail::require_in_range(options.smoothing, 0.0F, 1000.0F, "a camera's smoothing");
    detail::require_finite(options.offset, "a camera's offset");
    detail::place_of(detail::SceneAccess::handle(target));
    target_ = target;
    following_ = options;
    position_ = aim();
}

Rect Camera::visible_area() const {
    const Vec2 size = view_size_ / zoom_;
    const Vec2 corner = position() - size / 2.0F;
    return {corner.x, corner.y, size.x, size.y};
}

void Camera::update(const Rect& scene_bounds, Seconds elapsed) {
    scene_bounds_ = scene_bounds;
    if (!target_.exists()) {
        return;
    }
    const float smoothing = following_.smoothing;
    const float closed =
        smoothing > 0.0F ? 1.0F - exp(-smoothing * static_cast<float>(elapsed.count())) : 1.0F;
    position_ = lerp(position(), aim(), closed);
}

Vec2 Camera::aim() const {
    const Vec2 layer_origin = detail::place_of(detail::SceneAccess::handle(target_)).layer->origin;
    return layer_origin + target_.drawn_position() + following_.offset;
}

}  // namespace tethys
