#include "scene/scene_state.hpp"

#include <algorithm>
#include <cstdio>

#include "core/describe.hpp"
#include "scene/description.hpp"
#include "scene/sprites/lifetime.hpp"
#include "world/collisions/collisions.hpp"

void tethys::transfer(Archive& archive, SceneEvents& events) {
    archive.field({}, events.scene_layer_added);
    archive.field({}, events.scene_layer_removed);
    archive.field({}, events.sprite_created);
    archive.field({}, events.collision_entered);
    archive.field({}, events.collision_stayed);
    archive.field({}, events.collision_exited);
    archive.field({}, events.map_reloaded);
    archive.field({}, events.scene_disposing);
}

void tethys::transfer(Archive& archive, RigidWorld& world) {
    archive.field({}, world.contact_began);
    archive.field({}, world.contact_ended);
    archive.field({}, world.joint_broke);
}

namespace tethys::detail {

void LayerSide::transfer(Archive& archive) {
    archive.field({}, events.scene_layer_tile_size_changed);
    archive.field({}, events.visible_changed);
    archive.field({}, events.wrapping_changed);
    archive.field({}, events.show_grid_lines_changed);
    archive.field({}, events.show_collision_boxes_changed);
    archive.field({}, events.z_order_changed);
    archive.field({}, events.parallax_changed);
    archive.field({}, events.origin_px_changed);
    archive.field({}, events.disposing);
    archive.field("effects", effects);
    archive.keep(drawings);
}

void SpriteSide::transfer(Archive& archive) {
    archive.field({}, events.sprite_moved);
    archive.field({}, events.resize_complete);
    archive.field({}, events.scripted_movement_started);
    archive.field({}, events.scripted_movement_stopped);
    archive.field({}, events.collision_entered);
    archive.field({}, events.collision_stayed);
    archive.field({}, events.collision_exited);
    archive.field({}, events.crushed);
    archive.field({}, events.disposing);
    archive.keep(drawings);
}

void BodySide::transfer(Archive& archive) {
    archive.field({}, events.collision_entered);
    archive.field({}, events.collision_stayed);
    archive.field({}, events.collision_exited);
}

void AnimatorSide::transfer(Archive& archive) {
    archive.field({}, events.started);
    archive.field({}, events.cycled);
    archive.field({}, events.frame_event);
    archive.field({}, events.stopped);
}

SceneState::SceneState() = default;
SceneState::~SceneState() = default;

Collisions& SceneState::collisions_for(Archive& archive) {
    if (collision_state || is_loading(archive)) {
        return collisions();
    }
    no_collisions = no_collisions ? std::move(no_collisions) : std::make_unique<Collisions>(*this);
    return *no_collisions;
}

std::shared_ptr<void> SceneState::remove_body(Id body) {
    if (!rigid || !rigid->exists(body)) {
        return nullptr;
    }
    rigid->remove(body);
    return body_sides.take(body);
}

void SceneState::remove_layer(LayerRow& layer) {
    // They go last, as the captures of their handlers may run game code.
    std::vector<std::shared_ptr<void>> leaving{layer_sides.take(layer.id)};
    const auto take = [&](std::shared_ptr<void> side) {
        if (side) {
            leaving.push_back(std::move(side));
        }
    };
    for_each_sprite(layer, [&](const SpriteRef& sprite) {
        // Any that has extras now was added by a handler of the layer's last events.
        if (const SpriteExtras* const own = sprite.extras()) {
            take(cut_ties(*this, sprite));
            take(sprite_sides.take(sprite.id()));
            take(animator_sides.take(own->animator));
        }
        erase_parts_of(sprite);
    });
    for (const auto& [cell, animator] : layer.cell_animators) {
        take(animator_sides.take(animator));
        animators.erase(animator);
    }
    erase_layer(layer);
}

void SceneState::remove_sprite(const SpriteRef& sprite) {
    // They go last, as the captures of their handlers may run game code.
    const std::shared_ptr<void> own = sprite_sides.take(sprite.id());
    const std::shared_ptr<void> animators_own =
        animator_sides.take(sprite.extras() ? sprite.extras()->animator : Id{});
    erase_sprite(sprite);
}

void SceneState::dispose() noexcept {
    const auto guarded = [this](const auto& action) {
        try {
            action();
        } catch (...) {
            if (!report_failure || !report_failure(std::current_exception())) {
                std::fprintf(stderr, "while a scene was disposed of: %s\n",
                             describe(std::current_exception()).c_str());
            }
        }
    };
    guarded([this] { events.scene_disposing.emit(); });
    // A handler may remove layers, so no iterator is kept.
    for (std::size_t left = layers.size(); left > 0; left = std::min(left - 1, layers.size())) {
        const Id id = layers[left - 1]->id;
        const Id root = layer_sides[id].drawings;
        if (!std::exchange(layer_rows[id].disposing, true)) {
            guarded([&] { layer_sides[id].events.disposing.emit(); });
        }
        guarded([&] { dispose_sprites_of(*this, id); });
        guarded([&] { drawings->dispose(root); });
    }

    wayfinding.stop();
    navigator.reset();
    clear();
    markers = {};
    terrain_sets = {};
    origin = {};
    view_cache.reset();
    drawings->clear();
    layer_sides.clear();
    sprite_sides.clear();
    animator_sides.clear();
    body_sides.clear();
    release(events);
    release(physics);
}

void SceneState::transfer(Archive& archive) {
    if (walk_of(archive).inspecting()) {
        describe_scene(archive, *this);
        return;
    }
    World::transfer(archive);
    archive.field("drawings", *drawings);
    archive.field("layers", layer_sides);
    archive.field({}, sprite_sides);
    archive.field({}, animator_sides);
    archive.field({}, body_sides);
    archive.field({}, events);
    archive.field({}, physics);
    archive.field("navigation", wayfinding);
    archive.field("markers", markers);
    terrain_sets.keep(archive);
    origin.keep(archive);
    archive.keep(map);
    archive.keep(type);
    archive.keep(properties);
    archive.keep(made_by);
}

}  // namespace tethys::detail
