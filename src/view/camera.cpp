#include <tethys/core/math.hpp>
#include <tethys/scene/camera.hpp>

#include "core/checks.hpp"
#include "scene/scene_state.hpp"
#include "scene/wobble.hpp"
#include "view/view_state.hpp"
#include "world/wrapping.hpp"

namespace tethys {
namespace {

using detail::require_finite;
using detail::require_in_range;

/// The nearest centre at which a view of `length` stays between `low` and `high`.
float confine(float center, float length, float low, float high) {
    const float half = length / 2.0F;
    return low + half >= high - half ? (low + high) / 2.0F : std::clamp(center, low + half, high - half);
}

/// Where it would have to be to show its target in the centre.
Vec2 aim_of(const Camera& camera) {
    const detail::CameraState& state = *inside_of(camera);
    const detail::SceneHandle& handle = inside_of(state.target);
    const detail::LayerRow& layer = *sprite_of(handle).layer;
    const Vec2 here = camera.position();
    const Vec2 origin = handle.owner->parallax_origin;
    Vec2 point = layer.origin + state.target.drawn_position() + state.following.offset;
    point += detail::periods_of(layer).nearest_shift(origin + (here - origin) * layer.parallax - point);

    // The camera position at which parallax puts that point in the centre.
    const auto solve = [](float wanted, float factor, float start, float now) {
        return std::abs(factor) < 1e-3F ? now : wanted + (wanted - start) * (1.0F / factor - 1.0F);
    };
    return {solve(point.x, layer.parallax.x, origin.x, here.x),
            solve(point.y, layer.parallax.y, origin.y, here.y)};
}

void trail_target(Camera& camera, Seconds elapsed) {
    detail::CameraState& state = *inside_of(camera);
    const Vec2 here = camera.position();
    const Vec2 wanted = aim_of(camera);
    const Rect& zone = state.following.dead_zone;
    const bool is_turned = state.rotation != Angle{};
    const Vec2 seen =
        (is_turned ? Transform::rotation(-state.rotation) * (wanted - here) : wanted - here) * state.zoom;
    const Vec2 allowed{std::clamp(seen.x, zone.x, zone.right()), std::clamp(seen.y, zone.y, zone.bottom())};
    // Exactly where it is on an axis that needs no move, so that a resting camera causes no redraws.
    const Vec2 level_goal{seen.x == allowed.x ? here.x : wanted.x - allowed.x / state.zoom,
                          seen.y == allowed.y ? here.y : wanted.y - allowed.y / state.zoom};
    const Vec2 goal =
        is_turned ? here + Transform::rotation(state.rotation) * (seen - allowed) / state.zoom : level_goal;

    const float smoothing = state.following.smoothing;
    const float closed =
        smoothing > 0.0F ? 1.0F - exp(-smoothing * static_cast<float>(elapsed.count())) : 1.0F;
    state.position = closed > 0.0F ? lerp(here, goal, closed) : here;

    const Vec2 moved = (camera.position() - here) * state.zoom;
    const Vec2 slipped = (wanted - std::exchange(state.last_aim, wanted)) * state.zoom - moved;
    const auto keeps_pace = [](float distance, float slip) {
        return std::abs(slip) < std::min(std::abs(distance) / 4.0F, 0.5F);
    };
    if (moved != Vec2{}) {
        const Vec2 target = wanted - state.following.offset;
        state.riding = {keeps_pace(moved.x, slipped.x) ? target.x : 0.0F,
                        keeps_pace(moved.y, slipped.y) ? target.y : 0.0F};
    }
}

}  // namespace

Camera::Camera() : Opaque(std::make_unique<detail::CameraState>()) {}
Camera::~Camera() = default;

Vec2 Camera::position() const {
    const Rect limit = inside_->bounds.value_or(inside_->scene_bounds);
    const Vec2 wanted =
        inside_->position.value_or(limit.position() + inside_->view_size / inside_->zoom / 2.0F);
    if (limit.empty()) {
        return wanted;
    }
    const Vec2 size = inside_->size_in_world();
    return {confine(wanted.x, size.x, limit.x, limit.right()),
            confine(wanted.y, size.y, limit.y, limit.bottom())};
}

void Camera::set_position(Vec2 position) {
    inside_->position = require_finite(position, "a camera's position");
    inside_->pan.reset();
    inside_->riding = {};
}

void Camera::pan_to(Vec2 destination, Seconds duration) {
    require_in_range(duration.count(), 0.0, 1e9, "a pan's duration, in seconds,");
    inside_->pan = {position(), require_finite(destination, "a camera's position"), {duration}};
    stop_following();
}

bool Camera::panning() const { return inside_->pan.has_value(); }
float Camera::zoom() const { return inside_->zoom; }

void Camera::set_zoom(float zoom) {
    require_in_range(zoom, min_zoom, max_zoom, "a camera's zoom");
    if (std::exchange(inside_->zoom, zoom) != zoom) {
        zoom_changed.emit(zoom);
    }
}

void Camera::zoom_about(Vec2 fixed, float zoom) {
    require_in_range(zoom, min_zoom, max_zoom, "a camera's zoom");
    set_position(fixed + (position() - fixed) * (inside_->zoom / zoom));
    set_zoom(zoom);
}

Angle Camera::rotation() const { return inside_->rotation; }

void Camera::set_rotation(Angle rotation) {
    require_finite(rotation.degrees(), "a camera's rotation");
    inside_->rotation = rotation;
}

void Camera::follow(const Sprite& target, FollowOptions options) {
    require_in_range(options.smoothing, 0.0F, 1000.0F, "a camera's smoothing");
    require_finite(options.offset, "a camera's offset");
    require_in_range(std::min(options.dead_zone.width, options.dead_zone.height), 0.0F, 1e9F,
                     "a dead zone's size");
    require_finite(options.dead_zone.center(), "a dead zone's position");
    sprite_of(inside_of(target));
    inside_->target = target;
    inside_->following = options;
    set_position(aim_of(*this));
}

void Camera::stop_following() { inside_->target = {}; }

void Camera::set_bounds(std::optional<Rect> bounds) {
    require_finite(bounds.value_or(Rect{}).center(), "each edge of a camera's bounds");
    inside_->bounds = bounds;
}

PixelSnapping Camera::snapping() const { return inside_->snapping; }
void Camera::set_snapping(PixelSnapping snapping) { inside_->snapping = snapping; }

Rect Camera::visible_area() const {
    const Vec2 size = inside_->size_in_world();
    const Vec2 corner = position() - size / 2.0F;
    return {corner.x, corner.y, size.x, size.y};
}

void detail::update_camera(Camera& camera, const Scene& scene, Seconds elapsed) {
    CameraState& state = *inside_of(camera);
    state.scene_bounds = scene.bounds();
    const Seconds head_start = take_spare_time(state.spare_from_panning, elapsed);
    if (state.target.exists() && inside_of(state.target).owner == inside_of(scene).shell()) {
        trail_target(camera, elapsed);
    } else if (state.pan && !state.pan->track.advance(elapsed + head_start)) {
        state.position = lerp(state.pan->from, state.pan->to, smoothed(state.pan->track.progress()));
    } else if (state.pan) {
        state.spare_from_panning = state.pan->track.overshoot();
        camera.set_position(state.pan->to);
    }
}

Vec2 detail::CameraState::size_in_world() const {
    const Vec2 size = view_size / zoom;
    return rotation == Angle{} ? size
                               : Transform::rotation(rotation).bounds_of({0.0F, 0.0F, size.x, size.y}).size();
}

void detail::CameraState::Pan::transfer(Archive& archive) {
    archive.field("from", from);
    archive.field("to", to);
    archive.field("track", track);
}

void detail::CameraState::transfer(Archive& archive) {
    if (keep_whole(archive, *this)) {
        return;
    }
    archive.field("position", position);
    float saved_zoom = zoom;
    archive.field("zoom", saved_zoom);
    require_loaded(archive, "zoom", saved_zoom >= Camera::min_zoom && saved_zoom <= Camera::max_zoom);
    zoom = saved_zoom;
    transfer_unless(archive, "rotation", rotation, {});
    transfer_choice(archive, "snapping", snapping, PixelSnapping::world);
    archive.field("pan", pan);
    archive.field("target", target);
    archive.field("smoothing", following.smoothing);
    archive.field("dead_zone", following.dead_zone);
    archive.field("offset", following.offset);
    archive.field("bounds", bounds);
    store(archive, "spare_from_panning", spare_from_panning);
    store(archive, "last_aim", last_aim);
    store(archive, "riding", riding);
    require_loaded(archive, "smoothing", following.smoothing >= 0.0F);
}

}  // namespace tethys
