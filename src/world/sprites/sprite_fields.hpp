// What a hash and a save have of a sprite. A load reads it back with the same functions.

#pragma once

#include "world/world.hpp"

namespace tethys::detail {

/// Zero if it is gone.
std::uint64_t serial_of_sprite(World& world, Id sprite);
void transfer_sprite_link(Archive& archive, std::string_view name, World& world, Id& sprite);

/// All but its family, its rigid body and its crowd, which a load leaves as they are.
void describe_sprite(Archive& archive, const SpriteRef& sprite);
/// A load adopts only those that have no parent.
void describe_children(Archive& archive, const SpriteRef& parent);

/// `animator` is empty if there is none. A load that needs one has `make` give it.
void describe_animator(Archive& archive, World& world, Id animator, const std::function<Id()>& make);

}  // namespace tethys::detail
