// Finding sprites.

#include <fmt/core.h>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"
#include "world/wrapping.hpp"

namespace tethys {
namespace {

using namespace detail;

template <class Wanted>
void collect_sprites(SceneState& scene, LayerRow& layer, std::vector<Sprite>& found, const Wanted& wanted) {
    scene.for_each_sprite(layer, [&](const SpriteRef& sprite) {
        if (wanted(sprite)) {
            found.push_back(handle_in<Sprite>(scene, sprite.id()));
        }
    });
}

/// The same for those that may lie in `area`.
template <class Wanted>
std::vector<Sprite> collect_near(SceneState& scene, LayerRow& layer, const Rect& area, const Wanted& wanted) {
    std::vector<Sprite> found;
    for (const std::uint32_t place : scene.indexes_of(layer).locator.candidates(scene, layer, area)) {
        if (const SpriteRef sprite{&scene, &layer, place};
            sprite.id() != Id{} && sprite.look().visible && wanted(sprite)) {
            found.push_back(handle_in<Sprite>(scene, sprite.id()));
        }
    }
    return found;
}

/// Those around `name` in the alphabet, so that a miss among many sprites is quick too.
std::vector<std::string> names_near(SceneState& scene, std::string_view name) {
    constexpr int each_way = 32;
    std::vector<std::string> names;
    for (const auto& layer : scene.layers) {
        const SpriteDirectory::Entries& all = scene.indexes_of(*layer).by_name.entries(scene, *layer);
        auto entry = all.lower_bound({name, 0, 0});
        for (int back = 0; back < each_way && entry != all.begin(); ++back) {
            entry = all.lower_bound({std::get<0>(std::prev(entry)->first), 0, 0});
        }
        for (int left = 2 * each_way; left > 0 && entry != all.end(); --left) {
            entry = all.upper_bound({names.emplace_back(std::get<0>(entry->first)), ~std::uint64_t{0}, 0});
        }
    }
    return names;
}

}  // namespace

std::vector<Sprite> Layer::sprites() const {
    LayerRow& layer = layer_of(inside_);
    std::vector<Sprite> found;
    collect_sprites(*inside_.owner, layer, found, [](const SpriteRef&) { return true; });
    return found;
}

std::vector<Sprite> Layer::sprites_at(Vec2 point) const {
    detail::require_finite(point, "a point");
    LayerRow& layer = layer_of(inside_);
    const Periods periods = periods_of(layer);
    return collect_near(*inside_.owner, layer, {point.x, point.y, 0.0F, 0.0F}, [&](const SpriteRef& sprite) {
        const Vec2 away = point - sprite.position() - periods.nearest_shift(point - sprite.position());
        const Vec2 own =
            (sprite.look().rotation == Angle{} ? away : Transform::rotation(-sprite.look().rotation) * away) *
            Vec2{std::copysign(1.0F, sprite.look().scale.x), std::copysign(1.0F, sprite.look().scale.y)};
        const Vec2 size = size_of(sprite);
        return Rect{0.0F, 0.0F, size.x, size.y}.contains(own + sprite.look().anchor * size);
    });
}

std::vector<Sprite> Layer::sprites_in(const Rect& area) const {
    LayerRow& layer = layer_of(inside_);
    const Periods periods = periods_of(layer);
    return collect_near(*inside_.owner, layer, area, [&](const SpriteRef& sprite) {
        const Rect bounds = bounds_of(sprite);
        const Vec2 corner = bounds.position() + periods.nearest_shift(area.center() - bounds.center());
        return area.overlaps({corner.x, corner.y, bounds.width, bounds.height});
    });
}

Sprite Scene::sprite(std::string_view name) const {
    for (const auto& layer : inside_->layers) {
        const SpriteDirectory::Entries& all = inside_->indexes_of(*layer).by_name.entries(*inside_, *layer);
        if (const auto first = all.lower_bound({name, 0, 0});
            first != all.end() && std::get<0>(first->first) == name) {
            return handle_in<Sprite>(*inside_, first->second);
        }
    }
    throw Error(ErrorCode::not_found, fmt::format("the scene has no sprite \"{}\"{}", name,
                                                  suggest(name, names_near(*inside_, name))));
}

std::vector<Sprite> Scene::sprites_of_type(std::string_view type) const {
    std::vector<Sprite> found;
    for (const auto& layer : inside_->layers) {
        if (type.empty()) {
            collect_sprites(*inside_, *layer, found,
                            [](const SpriteRef& sprite) { return sprite.traits().type.empty(); });
            continue;
        }
        const SpriteDirectory::Entries& all = inside_->indexes_of(*layer).by_type.entries(*inside_, *layer);
        for (auto entry = all.lower_bound({type, 0, 0});
             entry != all.end() && std::get<0>(entry->first) == type; ++entry) {
            found.push_back(handle_in<Sprite>(*inside_, entry->second));
        }
    }
    return found;
}

}  // namespace tethys
