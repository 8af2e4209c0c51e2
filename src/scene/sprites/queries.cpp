// Finding sprites.

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "scene/sprites/sprite_editing.hpp"
#include "scene/wrapping.hpp"

namespace tethys {
namespace {

using namespace detail;

template <class Wanted>
void collect_sprites(SceneState& scene, const LayerData& layer, std::vector<Sprite>& found,
                     const Wanted& wanted) {
    for (const SpriteData& sprite : layer.sprites) {
        if (sprite.id != Id{} && wanted(sprite)) {
            found.push_back(SceneAccess::make<Sprite>(scene, sprite.id));
        }
    }
}

}  // namespace

std::vector<Sprite> Layer::sprites() const {
    const LayerData& layer = layer_data(handle_);
    std::vector<Sprite> found;
    collect_sprites(*handle_.scene, layer, found, [](const SpriteData&) { return true; });
    return found;
}

std::vector<Sprite> Layer::sprites_at(Vec2 point) const {
    detail::require_finite(point, "a point");
    const LayerData& layer = layer_data(handle_);
    const Periods periods = periods_of(layer);
    std::vector<Sprite> found;
    collect_sprites(*handle_.scene, layer, found, [&](const SpriteData& sprite) {
        const Vec2 away =
            point - sprite.course->position - periods.nearest_shift(point - sprite.course->position);
        const Vec2 own =
            (sprite.look().rotation == Angle{} ? away : Transform::rotation(-sprite.look().rotation) * away) *
            Vec2{std::copysign(1.0F, sprite.look().scale.x), std::copysign(1.0F, sprite.look().scale.y)};
        const Vec2 size = size_of(*handle_.scene, sprite);
        return sprite.look().visible &&
               Rect{0.0F, 0.0F, size.x, size.y}.contains(own + sprite.look().anchor * size);
    });
    return found;
}

std::vector<Sprite> Layer::sprites_in(const Rect& area) const {
    const LayerData& layer = layer_data(handle_);
    const Periods periods = periods_of(layer);
    std::vector<Sprite> found;
    collect_sprites(*handle_.scene, layer, found, [&](const SpriteData& sprite) {
        const Rect bounds = SceneAccess::make<Sprite>(*handle_.scene, sprite.id).bounds();
        const Vec2 corner = bounds.position() + periods.nearest_shift(area.center() - bounds.center());
        return sprite.look().visible && area.overlaps({corner.x, corner.y, bounds.width, bounds.height});
    });
    return found;
}

Sprite Scene::sprite(std::string_view name) const {
    std::vector<Sprite> found;
    for (const auto& layer : state_->layers) {
        collect_sprites(*state_, *layer, found, [&](const SpriteData& sprite) {
            return sprite.extras && sprite.extras->name == name;
        });
    }
    if (found.empty()) {
        std::vector<std::string> names;
        for (const auto& layer : state_->layers) {
            collect_sprites(*state_, *layer, found, [](const SpriteData& sprite) {
                return sprite.extras && !sprite.extras->name.empty();
            });
        }
        std::ranges::transform(found, std::back_inserter(names), &Sprite::name);
        throw Error(ErrorCode::not_found,
                    fmt::format("the scene has no sprite \"{}\"{}", name, suggest(name, names)));
    }
    return found.front();
}

std::vector<Sprite> Scene::sprites_of_type(std::string_view type) const {
    std::vector<Sprite> found;
    for (const auto& layer : state_->layers) {
        collect_sprites(*state_, *layer, found, [&](const SpriteData& sprite) {
            return sprite.extras ? sprite.extras->type == type : type.empty();
        });
    }
    return found;
}

}  // namespace tethys
