// Parents and children.

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "scene/scene_state.hpp"
#include "world/sprites/systems.hpp"

namespace tethys {

using detail::handle_in;
using detail::SpriteRef;

Sprite Sprite::parent() const {
    const std::optional<detail::Attachment>& link = sprite_of(inside_).traits().attachment;
    return link ? handle_in<Sprite>(*inside_.owner, link->parent) : Sprite();
}

void Sprite::set_parent(const Sprite& parent) const {
    const SpriteRef child = sprite_of(inside_);
    const SpriteRef adopter = parent != Sprite() ? sprite_of(parent.inside_) : SpriteRef{};
    if (adopter && adopter.world != child.world) {
        throw Error(ErrorCode::invalid_argument, "a sprite's parent must be in its scene");
    }
    if (adopter && !may_adopt(*child.world, adopter.id(), child.id(), max_ancestors)) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("a sprite cannot be its own ancestor, or have more than {}", max_ancestors));
    }
    detach(child);
    if (adopter) {
        child.extended().attachment = {adopter.id()};
        enlist_child(adopter, child);
    }
    note_new_pose(child, false);
}

std::vector<Sprite> Sprite::children() const {
    std::vector<Sprite> handles;
    std::ranges::transform(children_of(sprite_of(inside_)), std::back_inserter(handles),
                           [&](detail::Id id) { return handle_in<Sprite>(*inside_.owner, id); });
    return handles;
}

}  // namespace tethys
