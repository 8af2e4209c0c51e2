// A sprite's size, and its changes over time.

#include "core/checks.hpp"
#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

namespace {

Seconds checked_leg(Seconds duration, double shortest) {
    return Seconds(
        detail::require_in_range(duration.count(), shortest, 1e9, "the seconds that a change of size takes"));
}

}  // namespace

Vec2 Sprite::size() const { return size_of(sprite_of(inside_)); }
Rect Sprite::bounds() const { return bounds_of(sprite_of(inside_)); }

void Sprite::resize_to(Vec2 size, Seconds duration, Easing easing) const {
    const Sprite self = *this;
    const Vec2 own = unscaled_size_of(sprite_of(inside_));
    if (own == Vec2{}) {
        throw Error(ErrorCode::invalid_state, "a sprite with no image cannot be given a size");
    }
    const detail::Resizing change{scale(),
                                  detail::require_finite({size.x / own.x, size.y / own.y}, "a sprite's size"),
                                  {checked_leg(duration, 0.0), easing},
                                  duration};
    set_scale(change.from);
    if (self.exists()) {
        sprite_of(self.inside_).extended().resizing = change;
    }
}

void Sprite::pulse(const PulseOptions& options) const {
    const Sprite self = *this;
    detail::require_in_range(options.scale, 0.0F, 1e6F, "the scale of a pulse");
    const Seconds grow = checked_leg(options.grow, 1e-3);
    const Seconds shrink = checked_leg(options.shrink, 1e-3);
    stop_resizing();
    if (self.exists()) {
        sprite_of(self.inside_).extended().resizing = {
            self.scale(), self.scale() * options.scale, {grow, options.easing}, grow, shrink, options.loop};
    }
}

void Sprite::stop_resizing() const {
    const std::optional<detail::Resizing> change = sprite_of(inside_).traits().resizing;
    set_scale(change && change->shrink ? change->from : scale());
}

}  // namespace tethys
