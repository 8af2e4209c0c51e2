#include "view/projection.hpp"

#include <cmath>

#include "draw/snapping.hpp"

namespace tethys::detail {

namespace {

/// Halves go up, and so do those that rounding errors have left just short of a half.
Vec2 rounded(Vec2 point) {
    constexpr float half = 0.5F + 1.0F / 128.0F;
    return {std::floor(point.x + half), std::floor(point.y + half)};
}

/// Exactly as the canvas rounds an image at `point`.
Vec2 snapped_as_an_image(Vec2 point, float scale) {
    const Axis axis{static_cast<double>(scale)};
    return Size{snap(axis.map(static_cast<double>(point.x))), snap(axis.map(static_cast<double>(point.y)))}
        .to_vec2();
}

/// The view's rectangle, grown on each side by how far the turned view can move that way within `level`.
Rect with_room_in(const Rect& level, const ViewState& view) {
    const Rect target = Rect::from_edges(view.target_rect.position().x, view.target_rect.position().y,
                                         view.target_rect.position().x + view.target_rect.size().x,
                                         view.target_rect.position().y + view.target_rect.size().y);
    const Transform back = Transform::rotation(view.camera.rotation());
    const Rect sight =
        (Transform::translation(target.center()) * back * Transform::translation(-target.center()))
            .bounds_of(target);
    const auto room = [&](Vec2 way) {
        const auto along = [](float part, float before, float after) {
            return std::max(part < 0.0F ? before : after, 0.0F) / std::max(std::abs(part), 1e-6F);
        };
        const Vec2 turned = back * way;
        const float across = along(turned.x, sight.x - level.x, level.right() - sight.right());
        const float down = along(turned.y, sight.y - level.y, level.bottom() - sight.bottom());
        // It may move along both of its axes at once, and half of each fits.
        return std::min(across, down) / 2.0F;
    };
    return Rect::from_edges(target.x - room({-1.0F, 0.0F}), target.y - room({0.0F, -1.0F}),
                            target.right() + room({1.0F, 0.0F}), target.bottom() + room({0.0F, 1.0F}));
}

}  // namespace

const LayerOptions& world_plane() {
    static const LayerOptions plain;
    return plain;
}

Vec2 translation_of(const ViewState& view, const LayerOptions& layer, Vec2 parallax_origin, float ratio) {
    const CameraState& camera = *inside_of(view.camera);
    const float scale = camera.zoom * ratio;
    const Vec2 center = view.target_rect.center() * ratio;
    const Vec2 position = view.camera.position();
    const Vec2 scrolled = position - (position - parallax_origin) * (Vec2{1.0F, 1.0F} - layer.parallax);

    // Snapped, a layer moves by whole pixels, so all that it holds rounds the same way wherever the camera
    // is.
    const Vec2 riding = layer.parallax == Vec2{1.0F, 1.0F} ? camera.riding : Vec2{};
    const auto scroll = [&](float unit) {
        return snapped_as_an_image(riding, unit) + rounded((scrolled - riding) * unit);
    };
    switch (camera.snapping) {
        case PixelSnapping::off: return center + (layer.origin - scrolled) * scale;
        case PixelSnapping::world:
            return rounded((rounded(center / scale) + rounded(layer.origin) - scroll(1.0F)) * scale);
        case PixelSnapping::screen: break;
    }
    return rounded(center) + snapped_as_an_image(layer.origin, scale) - scroll(scale);
}

Transform turn_of(const ViewState& view, float ratio) {
    const Vec2 center = view.target_rect.center() * ratio;
    return view.camera.rotation() == Angle{}
               ? Transform{}
               : Transform::translation(center) * Transform::rotation(-view.camera.rotation()) *
                     Transform::translation(-center);
}

Rect extent_of(const ViewState& view, const LayerOptions& layer, Vec2 parallax_origin, float ratio) {
    const CameraState& camera = *inside_of(view.camera);
    constexpr Rect endless{-1e7F, -1e7F, 2e7F, 2e7F};
    const Rect level = camera.bounds.value_or(camera.scene_bounds);
    Rect extent = level.empty()
                      ? endless
                      : Rect{level.x - layer.origin.x, level.y - layer.origin.y, level.width, level.height};
    // A distant picture is often only as large as the view.
    if (const Backdrop& backdrop = layer.backdrop; backdrop.image && layer.parallax != Vec2{1.0F, 1.0F}) {
        const Vec2 size = backdrop.image.size().to_vec2();
        extent = {backdrop.repeat_x ? endless.x : 0.0F, backdrop.repeat_y ? endless.y : 0.0F,
                  backdrop.repeat_x ? endless.width : size.x, backdrop.repeat_y ? endless.height : size.y};
    }
    const Vec2 corner =
        translation_of(view, layer, parallax_origin, ratio) / ratio + extent.position() * camera.zoom;
    const Rect upright{corner.x, corner.y, extent.width * camera.zoom, extent.height * camera.zoom};
    return camera.rotation == Angle{} ? upright : with_room_in(upright, view);
}

}  // namespace tethys::detail
