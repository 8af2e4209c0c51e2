// Adding, cloning and removing sprites.

#include "scene/sprites/lifetime.hpp"

#include "core/checks.hpp"
#include "core/first_failure.hpp"
#include "draw/filters.hpp"
#include "scene/sprites/animator.hpp"

namespace tethys {

namespace detail {
namespace {

/// With its descendants, whose handles it appends to `made` after its own. `parent` may be empty.
void copy_sprite(SceneState& scene, const SpriteRef& original, const SpriteRef& parent,
                 std::vector<Sprite>& made) {
    const SpriteRef copy = scene.add_sprite(*original.layer, original.options());
    made.push_back(handle_in<Sprite>(scene, copy.id()));
    if (const SpriteExtras* const source = original.extras()) {
        SpriteExtras& extras = copy.extended();
        static_cast<SpriteTraits&>(extras) = static_cast<const SpriteTraits&>(*source);
        extras.name.clear();
        note_new_filters(copy);
        scene.indexes_of(*copy.layer).by_type.add(copy);
        if (parent && extras.attachment) {
            extras.attachment->parent = parent.id();
            enlist_child(parent, copy);
        } else {
            extras.attachment.reset();
        }
        if (const AnimatorRow* const animator = scene.animators.find(source->animator)) {
            resume_animator(scene, animator_of(copy), animator->progress);
        }
    }
    for (const Collider& collider : colliders_of(original)) {
        give_collider(copy, collider);
    }
    set_membership(copy, membership_of(original));
    for (const Id child : children_of(original)) {
        copy_sprite(scene, scene.find_sprite(child), copy, made);
    }
}

/// Null once the sprite has gone, or if it has none.
SpriteExtras* extras_of(SceneState& scene, Id id) {
    const SpriteRef sprite = scene.find_sprite(id);
    return sprite ? sprite.extras() : nullptr;
}

/// False if it has none left.
bool lose_last_drawing(SceneState& scene, Id id, FirstFailure& outcome) {
    SpriteSide* const side = scene.find_sprite(id) ? scene.sprite_sides.find(id) : nullptr;
    if (side == nullptr || side->drawings.empty()) {
        return false;
    }
    const RowOf<DrawingSet> drawing = inside_of(side->drawings.back());
    side->drawings.pop_back();
    outcome.attempt([&] { drawing.owner->lose_sprite(drawing.id); });
    return true;
}

}  // namespace

std::shared_ptr<void> cut_ties(SceneState& scene, const SpriteRef& sprite) {
    detach(sprite);
    for (const Id child : children_of(sprite)) {
        detach(sprite.world->find_sprite(child));
    }
    return scene.remove_body(sprite.extras()->rigid);
}

void dispose_sprite(SceneState& scene, Id id) {
    FirstFailure outcome;
    if (SpriteExtras* const extras = extras_of(scene, id);
        extras != nullptr && !std::exchange(extras->disposing, true)) {
        outcome.attempt([&] { scene.tell(id, &SpriteEvents::disposing); });
    }
    while (lose_last_drawing(scene, id, outcome)) {
    }
    // A child that is gone has left the list.
    while (extras_of(scene, id) != nullptr && extras_of(scene, id)->last_child != Id{}) {
        outcome.attempt([&] { dispose_sprite(scene, extras_of(scene, id)->last_child); });
    }
    if (const SpriteRef sprite = scene.find_sprite(id)) {
        const std::shared_ptr<void> bodys_handlers = sprite.extras() ? cut_ties(scene, sprite) : nullptr;
        scene.remove_sprite(sprite);
    }
    outcome.rethrow();
}

void dispose_sprites_of(SceneState& scene, Id layer) {
    std::vector<Id> ids;
    if (const LayerRow* const row = scene.layer_rows.find(layer)) {
        for (const SpriteRow& sprite : row->sprites.rows()) {
            if (sprite.extras != Id{}) {
                ids.push_back(sprite.id);
            }
        }
    }
    FirstFailure outcome;
    for (const Id id : ids) {
        outcome.attempt([&] { dispose_sprite(scene, id); });
    }
    outcome.rethrow();
}

}  // namespace detail

Sprite Layer::add_sprite(const SpriteOptions& options) const {
    detail::LayerRow& data = detail::layer_of(inside_);
    detail::SceneState& scene = *inside_.owner;
    scene.tiles.definition(options.tile);
    detail::require_finite(options.position, "a sprite's position");
    detail::require_finite(options.velocity, "a sprite's velocity");
    detail::require_finite(options.anchor, "a sprite's anchor");
    detail::require_finite(options.scale, "a sprite's scale");
    detail::require_finite(options.rotation.degrees(), "a sprite's rotation");
    detail::require_in_range(options.opacity, 0.0F, 1.0F, "a sprite's opacity");
    detail::require_in_range(options.z_order, -Sprite::max_z_order, Sprite::max_z_order,
                             "a sprite's z-order");
    const bool filtered = !detail::is_plain(detail::checked(options.filters));

    const detail::SpriteRef sprite = scene.add_sprite(data, options);
    auto added = detail::handle_in<Sprite>(scene, sprite.id());
    if (!options.name.empty() || !options.type.empty()) {
        scene.indexes_of(data).by_name.relabel(sprite, options.name);
        scene.indexes_of(data).by_type.relabel(sprite, options.type);
    }
    if (filtered) {
        added.set_filters(options.filters);
    }
    if (options.collider) {
        // Its size may be that of the sprite, so it cannot be checked sooner.
        try {
            added.set_collider(*options.collider);
        } catch (const Error&) {
            added.remove();
            throw;
        }
    }
    scene.events.sprite_created.emit(added);
    return added;
}

void Sprite::remove() const {
    if (exists()) {
        // A copy, as a handler may overwrite this handle.
        const detail::SceneHandle doomed = inside_;
        if (const auto* const extras = sprite_of(doomed).extras(); !extras || !extras->disposing) {
            detail::dispose_sprite(*doomed.owner, doomed.id);
        }
    }
}

void Sprite::remove_later() const {
    const detail::Id id = sprite_of(inside_).id();
    inside_.owner->doomed_sprites.push_back(id);
}

Sprite Sprite::clone() const {
    const detail::SpriteRef original = sprite_of(inside_);
    const std::shared_ptr<detail::SceneState> scene = inside_.owner;
    std::vector<Sprite> made;
    detail::copy_sprite(*scene, original, {}, made);
    for (const Sprite& sprite : made) {
        if (sprite.exists()) {
            scene->events.sprite_created.emit(sprite);
        }
    }
    return made.front();
}

}  // namespace tethys
