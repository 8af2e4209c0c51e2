#include "world/sprites/sprite_fields.hpp"

#include "world/collisions/collisions.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

namespace {

void describe(Archive& archive, SpriteLook& look) {
    archive.field("image", look.image);
    archive.field("shader", look.shader);
    archive.field("tile", look.tile);
    archive.field("tint", look.tint);
    archive.field("scale", look.scale);
    archive.field("rotation", look.rotation);
    archive.field("anchor", look.anchor);
    archive.field("flip", look.flip);
    transfer_choice(archive, "sampling", look.sampling, Sampling::unsnapped);
    transfer_choice(archive, "blend_mode", look.blend_mode, BlendMode::erase);
    archive.field("visible", look.visible);
    transfer_unless(archive, "z_order", look.z_order, 0);
    transfer_unless(archive, "opacity", look.opacity, 1.0F);
    require_loaded(archive, "z_order", look.z_order >= -highest_z_order && look.z_order <= highest_z_order);
    require_loaded(archive, "opacity", look.opacity >= 0.0F && look.opacity <= 1.0F);
}

void describe(Archive& archive, Motion& motion) {
    archive.field("acceleration", motion.acceleration);
    archive.field("damping", motion.damping);
    archive.field("max_speed", motion.max_speed);
    archive.field("max_fall_speed", motion.max_fall_speed);
    require_loaded(archive, "damping",
                   std::min({motion.damping, motion.max_speed, motion.max_fall_speed}) >= 0.0F);
}

void describe(Archive& archive, ScriptedMovement& movement, World& world) {
    using Kind = ScriptedMovement::Kind;
    transfer_choice(archive, "kind", movement.kind, Kind::pursuit);
    archive.field("points", movement.points);
    archive.field("track", movement.track);
    transfer_choice(archive, "playback", movement.playback, Playback::ping_pong);
    archive.field("reached", movement.reached);
    archive.field("speed", movement.pursuit.speed);
    archive.field("offset", movement.pursuit.offset);
    archive.field("distance", movement.pursuit.distance);
    transfer_sprite_link(archive, "target", world, movement.target);
    store(archive, "goal", movement.goal);
    store(archive, "reaching", movement.reaching);
    const std::size_t needed = movement.kind == Kind::timed ? 2 : 1;
    require_loaded(archive, "points", movement.kind == Kind::pursuit || movement.points.size() >= needed);
    require_loaded(archive, "speed", movement.pursuit.speed >= 0.0F);
}

void describe(Archive& archive, Resizing& resizing) {
    archive.field("from", resizing.from);
    archive.field("to", resizing.to);
    archive.field("track", resizing.track);
    transfer_time(archive, "grow", resizing.grow);
    transfer_optional(archive, "pulse", resizing.shrink,
                      [&](Seconds& time) { transfer_time(archive, "shrink", time); });
    archive.field("loop", resizing.loop);
    archive.field("shrinking", resizing.shrinking);
    const Seconds shrink = resizing.shrink.value_or(Seconds());
    require_loaded(archive, "track",
                   resizing.grow >= Seconds() &&
                       (resizing.shrink ? shrink.count() >= 1e-3 : !resizing.loop) &&
                       resizing.track.elapsed <= resizing.grow + shrink + Seconds(1.0));
}

void describe_filters(Archive& archive, SpriteTraits& sprite) {
    if (!transfer_part(archive, "filters", sprite.filters != nullptr, [&] {
            Filters filters = is_loading(archive) ? Filters() : filters_of(sprite);
            archive.field({}, filters);
            sprite.filters = is_loading(archive) ? share_filters(std::move(filters)) : sprite.filters;
        })) {
        sprite.filters = nullptr;
    }
    transfer_optional(archive, "flashing", sprite.flashing, [&](Flashing& flashing) {
        archive.field("color", flashing.color);
        archive.field("track", flashing.track);
    });
}

/// It gives the same whether a sprite has no extras, or has them as they are made.
void describe(Archive& archive, SpriteExtras& extras, const SpriteRef& sprite) {
    transfer_unless(archive, "name", extras.name, {});
    transfer_unless(archive, "type", extras.type, {});
    transfer_unless(archive, "properties", extras.properties, {});
    if (!transfer_part(archive, "motion", extras.motion != Motion{},
                       [&] { describe(archive, extras.motion); })) {
        extras.motion = {};
    }
    transfer_optional(archive, "movement", extras.movement,
                      [&](auto& one) { describe(archive, one, *sprite.world); });
    transfer_optional(archive, "resizing", extras.resizing, [&](auto& one) { describe(archive, one); });
    describe_filters(archive, extras);
    transfer_unless(archive, "spare_from_moving", extras.spare_from_moving, {});
    transfer_unless(archive, "spare_from_resizing", extras.spare_from_resizing, {});
    transfer_optional(archive, "head_start", extras.head_start,
                      [&](Seconds& time) { transfer_time(archive, "time", time); });
    if (walk_of(archive).save) {
        transfer_unless(archive, "announced_position", extras.announced_position, sprite.position());
    }
}

void describe(Archive& archive, Collider& collider) {
    transfer_unless(archive, "name", collider.name, {});
    archive.field("size", collider.size);
    archive.field("offset", collider.offset);
    transfer_choice(archive, "kind", collider.kind, ColliderKind::one_way);
    archive.field("group", collider.group);
    transfer_unless(archive, "hits", collider.hits, {});
    archive.field("walks", collider.walks);
    archive.field("bounce", collider.bounce);
    transfer_optional(archive, "figure", collider.figure, [&](Figure& figure) { archive.field({}, figure); });
    transfer_unless(archive, "turns", collider.turns, false);
    transfer_unless(archive, "scales", collider.scales, false);
    transfer_unless(archive, "step_height", collider.step_height, {});
    transfer_unless(archive, "mass", collider.mass, {});
}

/// What the last step has left in it.
void describe_footing(Archive& archive, const SpriteRef& sprite, SpriteCollider& collider) {
    archive.field("settled", collider.settled);
    require_loaded(archive, "settled",
                   Bounds::of(collider.settled).high.extent() < 1e30 &&
                       std::min(collider.settled.width, collider.settled.height) >= 0.0F);
    archive.field("dropping", collider.dropping);
    archive.field("floor", collider.floor);
    archive.field("touches_floor", collider.sides.floor);
    archive.field("touches_ceiling", collider.sides.ceiling);
    archive.field("touches_left", collider.sides.left);
    archive.field("touches_right", collider.sides.right);
    if (walk_of(archive).save) {
        sprite.world->collisions().describe_form(archive, sprite, collider);
    }
}

void describe_colliders(Archive& archive, const SpriteRef& sprite) {
    std::vector<Collider> colliders = colliders_of(sprite);
    const Membership membership = membership_of(sprite);
    if (is_loading(archive)) {
        take_colliders(sprite);
    }
    Id last;
    transfer_part(archive, "colliders", !colliders.empty(), [&] {
        colliders = is_loading(archive) ? std::vector<Collider>() : colliders;
        transfer_each(archive, {}, colliders, [&](Collider& collider) {
            describe(archive, collider);
            if (is_loading(archive)) {
                require_loaded(archive, "kind", last == Id{} || collider.kind == ColliderKind::trigger);
                give_collider(sprite, collider);
            }
            last = last == Id{} ? sprite.row().collider : sprite.world->colliders[last].next;
            require_loaded(archive, "name", last != Id{});
            describe_footing(archive, sprite, sprite.world->colliders[last]);
        });
    });
    if (is_loading(archive)) {
        set_membership(sprite, membership);
    }
}

void describe_extras(Archive& archive, const SpriteRef& sprite) {
    SpriteExtras plain;
    plain.announced_position = sprite.position();
    describe(archive, sprite.extras() ? *sprite.extras() : plain, sprite);
    const bool is_plain = plain.name.empty() && plain.type.empty() && plain.properties == Properties() &&
                          plain.motion == Motion{} && !plain.movement && !plain.resizing &&
                          !plain.head_start && !plain.filters && !plain.flashing &&
                          plain.spare_from_moving + plain.spare_from_resizing == Seconds();
    if (!is_plain) {
        sprite.extended() = std::move(plain);
    }
}

}  // namespace

std::uint64_t serial_of_sprite(World& world, Id sprite) {
    const SpriteRef found = world.find_sprite(sprite);
    return found ? found.row().serial : 0;
}

void transfer_sprite_link(Archive& archive, std::string_view name, World& world, Id& sprite) {
    transfer_link(archive, name, Thing::sprite, sprite, serial_of_sprite(world, sprite));
}

void describe_sprite(Archive& archive, const SpriteRef& sprite) {
    Kinematics& kinematics = sprite.kinematics();
    archive.field("position", kinematics.position);
    transfer_unless(archive, "previous_position", kinematics.previous_position, kinematics.position);
    transfer_unless(archive, "velocity", kinematics.velocity, {});
    if (walk_of(archive).save) {
        transfer_unless(archive, "start_noted", kinematics.start_noted, false);
    }
    // Before its look, so that a frame which is a render target is not taken for one that the game draws
    // into.
    describe_animator(archive, *sprite.world, sprite.extras() ? sprite.extras()->animator : Id{}, [&] {
        return sprite.extended().animator = sprite.world->animators.insert({sprite.id(), {}});
    });
    describe(archive, is_loading(archive) ? sprite.edit_look() : const_cast<SpriteLook&>(sprite.look()));
    describe_extras(archive, sprite);
    if (is_loading(archive)) {
        sprite.layer->sprites.note_z_order(sprite.look().z_order);
        note_new_filters(sprite);
    }
    describe_colliders(archive, sprite);
}

void describe_children(Archive& archive, const SpriteRef& parent) {
    World& world = *parent.world;
    std::vector<Id> children = children_of(parent);
    transfer_part(archive, "children", !children.empty(), [&] {
        transfer_each(archive, {}, children, [&](Id& id) {
            transfer_sprite_link(archive, "sprite", world, id);
            const SpriteRef child = world.find_sprite(id);
            Attachment link =
                child ? child.traits().attachment.value_or(Attachment{parent.id()}) : Attachment{};
            archive.field("offset", link.offset);
            archive.field("scale", link.scale);
            archive.field("rotation", link.rotation);
            archive.field("flip", link.flip);
            if (child && !child.is_child() && may_adopt(world, parent.id(), id, most_ancestors)) {
                child.extended().attachment = link;
                enlist_child(parent, child);
            }
        });
    });
}

void describe_animator(Archive& archive, World& world, Id animator, const std::function<Id()>& make) {
    const AnimatorRow* const row = world.animators.find(animator);
    AnimationProgress progress = row != nullptr && !is_loading(archive) ? row->progress : AnimationProgress{};
    const bool used = transfer_part(archive, "animator", progress.link || progress.speed != 1.0F, [&] {
        store(archive, "chain", progress.chain);
        archive.field("link", progress.link);
        archive.field("turn", progress.turn);
        transfer_time(archive, "elapsed", progress.track.elapsed);
        archive.field("speed", progress.speed);
        archive.field("playing", progress.playing);
        require_loaded(archive, "speed", progress.speed >= 0.0F && progress.speed <= 100.0F);
        require_loaded(archive, "link", progress.link || !progress.playing);
    });
    if (!is_loading(archive) || (!used && row == nullptr)) {
        return;
    }
    for (Animation link = progress.link; link; link = link.next()) {
        std::ranges::for_each(link.frames(),
                              [&](const AnimationFrame& frame) { world.tiles.definition(frame.tile); });
    }
    resume_animator(world, row ? animator : make(), progress);
}

}  // namespace tethys::detail
