#include "scene/scene_state.hpp"

#include <algorithm>

namespace tethys::detail {

void SceneState::sort_layers() {
    std::ranges::sort(layers, {},
                      [](const auto& layer) { return std::pair(layer->z_order, layer->sequence); });
}

void SceneState::remove_layer(const LayerData& layer) {
    for (const SpriteData& sprite : layer.sprites) {
        sprite_places.erase(sprite.id);
    }
    layer_ids.erase(layer.id);
    layers.erase(std::ranges::find(layers, &layer, &std::unique_ptr<LayerData>::get));
    ++revision;
}

void SceneState::remove_sprite(SpritePlace place) {
    std::vector<SpriteData>& sprites = place.layer->sprites;
    sprite_places.erase(sprites[place.index].id);
    sprites[place.index] = {};
    ++revision;

    if (2 * ++place.layer->removed_sprites > sprites.size()) {
        std::erase_if(sprites, [](const SpriteData& sprite) { return sprite.id == Id{}; });
        place.layer->removed_sprites = 0;
        for (std::size_t index = 0; index < sprites.size(); ++index) {
            if (SpritePlace* const moved = sprite_places.find(sprites[index].id)) {
                moved->index = index;
            }
        }
    }
}

void SceneState::dispose() {
    layer_ids = {};
    sprite_places = {};
    layers.clear();
    tiles = {};
    markers.clear();
}

}  // namespace tethys::detail
