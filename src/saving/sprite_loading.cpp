// The sprites' part of loading a scene.

#include <unordered_set>

#include "core/codec.hpp"
#include "saving/loading.hpp"
#include "scene/sprites/lifetime.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/sprite_fields.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

void SceneLoader::match_by_names(std::vector<Listed>& live) {
    const bool is_legacy = !node_["map_layers"];
    std::multimap<std::pair<std::uint32_t, std::string_view>, Id> named;
    for (const Listed& row : live) {
        const SpriteRef sprite = state().find_sprite(row.id);
        if (!sprite.traits().name.empty() &&
            (is_legacy || loading_.lineage.is_loose(Thing::sprite, row.origin))) {
            named.emplace(std::pair(sprite.layer->id.index, std::string_view(sprite.traits().name)), row.id);
        }
    }
    for (SavedThing& saved : sprites_.all) {
        if (saved.id != Id{} || saved.dropped || named.empty() || loading_.lineage.waits(saved.origin)) {
            continue;
        }
        const std::pair key(layers_.all[saved.holder].id.index, saved.node["name"].text());
        if (const auto found = named.lower_bound(key); found != named.end() && found->first == key) {
            saved.id = named.extract(found).mapped();
        }
    }
    sprites_.strike_matched(live);
}

void SceneLoader::find_sprites() {
    if (!loading_.parts.sprites) {
        return;
    }
    for (SavedThing& saved : sprites_.all) {
        saved.id = state().find_sprite(saved.id) ? saved.id : Id{};
        saved.dropped = loading_.lineage.is_dropped(saved.origin) || patch->has_removed(saved.origin);
    }
    std::vector<Listed>& live = unmatched_[Thing::sprite] = list_things(state(), Thing::sprite);
    std::erase_if(live, [this](const Listed& row) {
        const SpriteExtras* const extras = state().find_sprite(row.id).extras();
        return extras != nullptr && extras->disposing;
    });
    const auto fits = [this](const SavedThing& saved, const Listed& row, bool same_origin) {
        const SpriteRef sprite = state().find_sprite(row.id);
        return loading_.pins != nullptr || same_origin ||
               (sprite.layer->id == layers_.all[saved.holder].id && sprite.traits().name.empty() &&
                !saved.node["name"] && sprite.traits().type == saved.node["type"].text());
    };
    if (node_["map_layers"]) {
        loading_.match(&state(), Thing::sprite, sprites_, live, fits);
    } else {
        sprites_.match(Thing::sprite, live, nullptr, fits);
    }
    if (loading_.pins == nullptr) {
        match_by_names(live);
    }
    for (SavedThing& saved : sprites_.all) {
        if (saved.id != Id{} || saved.dropped || loading_.lineage.waits(saved.origin)) {
            continue;
        }
        if (const Layer layer = patch->layer_of(saved.origin);
            layer.exists() || layers_.all[saved.holder].id != Id{}) {
            saved.id = state()
                           .add_sprite(state().layer_rows[layer.exists() ? inside_of(layer).id
                                                                         : layers_.all[saved.holder].id],
                                       {})
                           .id();
            saved.made = true;
        }
    }
    patch->point_markers_at(sprites_, Thing::sprite);
}

void SceneLoader::read_sprites() {
    if (!loading_.parts.sprites) {
        return;
    }
    std::unordered_set<std::uint64_t> taken;
    for (const Listed& row :
         loading_.how == Restoring::load ? std::vector<Listed>() : list_things(state(), Thing::sprite)) {
        taken.insert(row.serial);
    }
    const auto is_read = [this](const SavedThing& saved) {
        return saved.id != Id{} && (saved.made || loading_.how != Restoring::add_missing);
    };
    for (const SavedThing& saved : sprites_.all) {
        if (is_read(saved)) {
            const SpriteRef sprite = state().find_sprite(saved.id);
            detach(sprite);
            // With its old serial, the next merge knows it again.
            if (loading_.how == Restoring::load || (saved.made && !taken.contains(saved.serial))) {
                sprite.row().serial = saved.serial;
            }
            state().sprite_serials = std::max(state().sprite_serials, saved.serial);
        }
    }
    for (LayerRow* const layer : state().layers) {
        state().indexes_of(*layer) = {};
    }
    for (const SavedThing& saved : sprites_.all) {
        if (is_read(saved)) {
            loading_.read(saved.node,
                          [&](Archive& archive) { describe_sprite(archive, state().find_sprite(saved.id)); });
            read_pose_of_body(saved);
        }
    }
    for (const SavedThing& saved : sprites_.all) {
        if (saved.id != Id{}) {
            loading_.read(saved.node, [&](Archive& archive) {
                describe_children(archive, state().find_sprite(saved.id));
            });
        }
    }
}

/// A load of the sprites alone moves the bodies that they have.
void SceneLoader::read_pose_of_body(const SavedThing& saved) {
    const SpriteRef sprite = state().find_sprite(saved.id);
    if (loading_.parts.rest || !sprite.has_body() || state().rigid->level().id == sprite.extras()->rigid) {
        return;
    }
    BodyState body{
        sprite.position() + sprite.layer->origin, sprite.look().rotation, sprite.kinematics().velocity, {}};
    loading_.read(saved.node["body"], [&](Archive& archive) {
        archive.field("position", body.position);
        archive.field("rotation", body.rotation);
        archive.field("velocity", body.velocity);
        archive.field("spin", body.spin);
    });
    state().rigid->set_pose(sprite.extras()->rigid, body.position, body.rotation);
    state().rigid->set_velocity(sprite.extras()->rigid, body.velocity);
    state().rigid->set_spin(sprite.extras()->rigid, body.spin);
    sprite.position() = body.position - sprite.layer->origin;
    sprite.kinematics().velocity = body.velocity;
    sprite.change(&SpriteLook::rotation, body.rotation);
}

void SceneLoader::finish_sprites() {
    if (!loading_.parts.sprites) {
        return;
    }
    const bool loads = loading_.how == Restoring::load;
    std::uint64_t serials = node_["sprite_serials"].whole();
    ByteReader::require(serials < std::uint64_t{1} << 60U);
    for (const SavedThing& saved : sprites_.all) {
        ByteReader::require(saved.serial <= serials);
        if (const SpriteRef sprite = state().find_sprite(saved.id)) {
            sprite.row().origin = loading_.origin_to_keep(sprite.row().origin, saved.origin);
        }
        if (saved.made) {
            loading_.after_removals(
                [made = handle_in<Sprite>(state(), saved.id)] {
                    if (made.exists()) {
                        inside_of(made).owner->events.sprite_created.emit(made);
                    }
                },
                state().events.sprite_created.has_handlers());
        }
    }
    for (const Listed& live : loads ? unmatched_[Thing::sprite] : std::vector<Listed>()) {
        const SpriteRef sprite = state().find_sprite(live.id);
        if (is_new(Thing::sprite, live)) {
            sprite.row().serial = ++serials;
            sprite.row().origin =
                loading_.origin_to_keep(live.origin, loading_.lineage.final_origin(live.origin));
            for (SpriteCollider* own = sprite.collider(); own != nullptr;
                 own = state().colliders.find(own->next)) {
                own->serial = serials;
            }
            continue;
        }
        // It must not share a serial with one that stays, nor take its body along.
        take_colliders(sprite);
        if (sprite.has_body() && loading_.parts.rest) {
            sprite.extras()->rigid = {};
        }
        loading_.remove_later([held = chosen(), id = live.id] { dispose_sprite(state_of(held), id); },
                              state().sprite_sides.find(live.id) != nullptr);
    }
    state().sprite_serials = loads ? serials : std::max(serials, state().sprite_serials);
    // As they were added. So they are drawn, and move, in the order in which they did.
    for (LayerRow* const layer : state().layers) {
        layer->sprites.sort_by_serial();
        state().indexes_of(*layer) = {};
        state().note_places(*layer);
    }
}

}  // namespace tethys::detail
