#include "world/sprites/sprite_directory.hpp"

#include "world/world.hpp"

namespace tethys::detail {

const SpriteDirectory::Entries& SpriteDirectory::entries(World& world, LayerRow& layer) {
    if (!entries_) {
        entries_.emplace();
        world.for_each_sprite(layer, [this](const SpriteRef& sprite) { add(sprite); });
    }
    return *entries_;
}

void SpriteDirectory::add(const SpriteRef& sprite) {
    if (entries_ && !(sprite.traits().*label_).empty()) {
        entries_->emplace(key_of(sprite), sprite.id());
    }
}

void SpriteDirectory::remove(const SpriteRef& sprite) {
    if (entries_ && sprite.extras() != nullptr) {
        entries_->erase(key_of(sprite));
    }
}

void SpriteDirectory::relabel(const SpriteRef& sprite, std::string text) {
    remove(sprite);
    sprite.extended().*label_ = std::move(text);
    add(sprite);
}

SpriteDirectory::Key SpriteDirectory::key_of(const SpriteRef& sprite) const {
    return {sprite.traits().*label_, sprite.row().serial, sprite.id().index};
}

}  // namespace tethys::detail
