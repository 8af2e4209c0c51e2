// A sprite's size, and its changes over time.

#include <cmath>

#include "draw/flipping.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

Vec2 unscaled_size_of(const SpriteRef& sprite) {
    const SpriteLook& look = sprite.look();
    const Size size = (look.tile ? sprite.world->tiles.definition(look.tile).image : look.image).size();
    return (look.flip.diagonal ? Size{size.height, size.width} : size).to_vec2();
}

Vec2 size_of(const SpriteRef& sprite) {
    return unscaled_size_of(sprite) * Vec2{std::abs(sprite.look().scale.x), std::abs(sprite.look().scale.y)};
}

Rect bounds_of(const SpriteRef& sprite) {
    const SpriteLook& look = sprite.look();
    const Vec2 size = unscaled_size_of(sprite) * look.scale;
    return (Transform::translation(sprite.position()) * Transform::rotation(look.rotation))
        .bounds_of({-look.anchor.x * size.x, -look.anchor.y * size.y, size.x, size.y});
}

Transform picture_to_layer(const SpriteRef& sprite) {
    const SpriteLook& look = sprite.look();
    const Vec2 shown = unscaled_size_of(sprite);
    return Transform::translation(sprite.position()) * Transform::rotation(look.rotation) *
           Transform::scaling(look.scale) * Transform::translation(-look.anchor * shown) *
           flipping(look.flip.diagonal ? Vec2{shown.y, shown.x} : shown, look.flip);
}

bool advance_resizing(const SpriteRef& sprite, Seconds step) {
    SpriteExtras& extras = *sprite.extras();
    const Seconds head_start = take_spare_time(extras.spare_from_resizing, step);
    if (!extras.resizing) {
        return false;
    }
    Resizing& change = *extras.resizing;
    for (change.track.advance(step + head_start); change.track.over();) {
        ++extras.ended_resizes;
        if (change.shrinking ? !change.loop : !change.shrink) {
            sprite.edit_look().scale = change.shrinking ? change.from : change.to;
            extras.spare_from_resizing = change.track.overshoot();
            extras.resizing.reset();
            return true;
        }
        change.shrinking = !change.shrinking;
        change.track.follow_with(change.leg());
    }
    const float amount = change.track.eased();
    sprite.edit_look().scale = lerp(change.from, change.to, change.shrinking ? 1.0F - amount : amount);
    return true;
}

}  // namespace tethys::detail
