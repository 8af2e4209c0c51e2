#include <tethys/core/math.hpp>
#include <tethys/scene/camera.hpp>

#include "core/checks.hpp"
#include "scene/scene_state.hpp"
#include "scene/wrapping.hpp"

namespace tethys {
namespace {

using detail::require_finite;
using detail::require_in_range;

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
    position_ = require_finite(position, "a camera's position");
    pan_.reset();
    riding_ = {};
}

void Camera::pan_to(Vec2 destination, Seconds duration) {
    require_in_range(duration.count(), 0.0, 1e9, "a pan's duration, in seconds,");
    pan_ = {position(), require_finite(destination, "a camera's position"), duration, Seconds(0)};
    stop_following();
}

void Camera::set_zoom(float zoom) {
    require_in_range(zoom, min_zoom, max_zoom, "a camera's zoom");
    if (std::exchange(zoom_, zoom) != zoom) {
        zoom_changed.emit(zoom);
    }
}

void Camera::zoom_about(Vec2 fixed, float zoom) {
    require_in_range(zoom, min_zoom, max_zoom, "a camera's zoom");
    set_position(fixed + (position() - fixed) * (zoom_ / zoom));
    set_zoom(zoom);
}

void Camera::follow(const Sprite& target, FollowOptions options) {
    require_in_range(options.smoothing, 0.0F, 1000.0F, "a camera's smoothing");
    require_finite(options.offset, "a camera's offset");
    require_in_range(std::min(options.dead_zone.width, options.dead_zone.height), 0.0F, 1e9F,
                     "a dead zone's size");
    require_finite(options.dead_zone.center(), "a dead zone's position");
    detail::place_of(detail::SceneAccess::handle(target));
    target_ = target;
    following_ = options;
    set_position(aim());
}

void Camera::set_bounds(std::optional<Rect> bounds) {
    require_finite(bounds.value_or(Rect{}).center(), "each edge of a camera's bounds");
    bounds_ = bounds;
}

Rect Camera::visible_area() const {
    const Vec2 size = view_size_ / zoom_;
    const Vec2 corner = position() - size / 2.0F;
    return {corner.x, corner.y, size.x, size.y};
}

void Camera::update(const Scene& scene, Seconds elapsed) {
    scene_bounds_ = scene.bounds();
    if (target_.exists() &&
        detail::SceneAccess::handle(target_).scene.get() == &detail::SceneAccess::state(scene)) {
        trail_target(elapsed);
    } else if (pan_ && pan_->elapsed + elapsed < pan_->duration) {
        pan_->elapsed += elapsed;
        const auto part = static_cast<float>(pan_->elapsed / pan_->duration);
        position_ = lerp(pan_->from, pan_->to, part * part * (3.0F - 2.0F * part));
    } else if (pan_) {
        set_position(pan_->to);
    }
}

void Camera::trail_target(Seconds elapsed) {
    const Vec2 here = position();
    const Vec2 wanted = aim();
    const Rect& zone = following_.dead_zone;
    const Vec2 seen = (wanted - here) * zoom_;
    const Vec2 allowed{std::clamp(seen.x, zone.x, zone.right()), std::clamp(seen.y, zone.y, zone.bottom())};
    // Exactly where it is on an axis that needs no move, so that a resting camera causes no redraws.
    const Vec2 goal{seen.x == allowed.x ? here.x : wanted.x - allowed.x / zoom_,
                    seen.y == allowed.y ? here.y : wanted.y - allowed.y / zoom_};

    const float smoothing = following_.smoothing;
    const float closed =
        smoothing > 0.0F ? 1.0F - exp(-smoothing * static_cast<float>(elapsed.count())) : 1.0F;
    position_ = closed > 0.0F ? lerp(here, goal, closed) : here;

    const Vec2 moved = (position() - here) * zoom_;
    const Vec2 slipped = (wanted - std::exchange(last_aim_, wanted)) * zoom_ - moved;
    const auto keeps_pace = [](float distance, float slip) {
        return std::abs(slip) < std::min(std::abs(distance) / 4.0F, 0.5F);
    };
    if (moved != Vec2{}) {
        const Vec2 target = wanted - following_.offset;
        riding_ = {keeps_pace(moved.x, slipped.x) ? target.x : 0.0F,
                   keeps_pace(moved.y, slipped.y) ? target.y : 0.0F};
    }
}

Vec2 Camera::aim() const {
    const detail::SceneHandle& handle = detail::SceneAccess::handle(target_);
    const detail::LayerData& layer = *detail::place_of(handle).layer;
    const Vec2 here = position();
    const Vec2 origin = handle.scene->parallax_origin;
    Vec2 point = layer.origin + target_.drawn_position() + following_.offset;
    point += detail::periods_of(layer).nearest_shift(origin + (here - origin) * layer.parallax - point);

    // The camera position at which parallax puts that point in the centre.
    const auto solve = [](float wanted, float factor, float start, float now) {
        return std::abs(factor) < 1e-3F ? now : wanted + (wanted - start) * (1.0F / factor - 1.0F);
    };
    return {solve(point.x, layer.parallax.x, origin.x, here.x),
            solve(point.y, layer.parallax.y, origin.y, here.y)};
}

}  // namespace tethys
