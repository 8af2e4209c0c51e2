// The part of restoring that cannot fail.

#include <set>

#include "core/first_failure.hpp"
#include "draw/texture.hpp"
#include "history/saving/scene_saving.hpp"
#include "scene/contacts.hpp"
#include "scene/sprites/animator.hpp"
#include "scene/sprites/lifetime.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys::detail {
namespace {

/// A sprite with a name is known by that, and any other by its serial and its type.
using SpriteKey = std::tuple<std::uint32_t, std::string, std::uint64_t>;

SpriteKey key_of(Id layer, std::uint64_t serial, const SpriteTraits* traits) {
    const bool named = traits != nullptr && !traits->name.empty();
    const std::string type = traits != nullptr ? traits->type : "";
    return {layer.index, named ? traits->name : type, named ? 0 : serial};
}

std::vector<Id> all_sprites(const SceneState& scene) {
    std::vector<Id> ids;
    for (const auto& layer : scene.layers) {
        for (const SpriteRow& sprite : layer->sprites.rows()) {
            if (sprite.id != Id{}) {
                ids.push_back(sprite.id);
            }
        }
    }
    return ids;
}

/// As they were added. So they are drawn, and move, in the order in which they did.
void sort_by_serial(SceneState& scene) {
    for (const auto& layer : scene.layers) {
        layer->sprites.sort_by_serial();
        scene.note_places(*layer);
    }
}

}  // namespace

struct Restoration::Counterpart {
    const SpriteRecord* saved;
    Id layer;
    /// Empty if the scene has none.
    Id id{};
    bool made = false;
};

void Restoration::apply(bool sprites, bool tiles, Restoring how) {
    ++state_.revision;
    if (tiles && record_.has_tiles) {
        restore_tiles(how);
    }
    if (sprites && record_.has_sprites) {
        restore_sprites(how);
    }
}

void Restoration::restore_tiles(Restoring how) const {
    for (std::size_t index = 0; how == Restoring::load && index < state_.layers.size(); ++index) {
        LayerRow& layer = *state_.layers[index];
        // A door that is opening would undo the load. A torch may go on burning.
        for (const auto& [cell, animator] : layer.cell_animators) {
            AnimationProgress& progress = state_.animators[animator].progress;
            progress.playing = progress.playing && progress.link.playback() != Playback::once;
        }
        for (const Cell corner : layer.tiles.block_corners()) {
            if (layer.tiles.is_edited(corner)) {
                for_each_cell_of_block(
                    corner, [&](Cell cell, int) { layer.tiles.set(cell, layer.tiles.original(cell)); });
            }
        }
    }
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        TileStore& tiles = state_.layer_rows[layers_[index]].tiles;
        for (const BlockRecord& block : record_.layers[index].blocks) {
            for_each_cell_of_block(block.corner, [&](Cell cell, int place) {
                if (block.cells[place] != 0 &&
                    (how != Restoring::add_missing || tiles.get(cell) == tiles.original(cell))) {
                    tiles.set(cell, code_of(block.cells[place] - 1));
                }
            });
        }
    }
}

std::vector<Restoration::Counterpart> Restoration::match_sprites() const {
    std::multimap<SpriteKey, Id> present;
    for (const Id id : all_sprites(state_)) {
        const SpriteRef sprite = state_.find_sprite(id);
        if (const SpriteExtras* const extras = sprite.extras(); extras == nullptr || !extras->disposing) {
            present.emplace(key_of(sprite.layer->id, sprite.row().serial, extras), id);
        }
    }
    std::vector<Counterpart> all;
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        for (const SpriteRecord& saved : record_.layers[index].sprites) {
            const SpriteKey key = key_of(layers_[index], saved.serial,
                                         saved.extras.empty() ? nullptr : &saved.extras.front().traits);
            const auto found = present.lower_bound(key);
            all.push_back(
                {&saved, layers_[index],
                 found != present.end() && found->first == key ? present.extract(found).mapped() : Id{}});
        }
    }
    return all;
}

std::map<std::uint64_t, Id> Restoration::make_missing(std::vector<Counterpart>& pairs, Restoring how) const {
    std::set<std::uint64_t> taken;
    for (const Id id : all_sprites(state_)) {
        taken.insert(state_.find_sprite(id).row().serial);
    }
    state_.sprite_serials = std::max(state_.sprite_serials, record_.sprite_serials);
    std::map<std::uint64_t, Id> ids;
    for (Counterpart& one : pairs) {
        one.made = one.id == Id{};
        one.id = one.made ? state_.add_sprite(state_.layer_rows[one.layer], {}).id() : one.id;
        ids[one.saved->serial] = one.id;
        // With its old serial, the next merge knows it again.
        if (how == Restoring::load || (one.made && !taken.contains(one.saved->serial))) {
            state_.find_sprite(one.id).row().serial = one.saved->serial;
        }
    }
    return ids;
}

void Restoration::restore_sprites(Restoring how) {
    for (const auto& layer : state_.layers) {
        state_.indexes_of(*layer).by_name.forget();
        state_.indexes_of(*layer).by_type.forget();
    }
    std::vector<Counterpart> pairs = match_sprites();
    std::vector<Id> extra;
    if (how == Restoring::load) {
        std::set<std::uint32_t> kept;
        for (const Counterpart& one : pairs) {
            kept.insert(one.id == Id{} ? ~0U : one.id.index);
        }
        std::ranges::copy_if(all_sprites(state_), std::back_inserter(extra),
                             [&](Id id) { return !kept.contains(id.index); });
        state_.doomed_sprites.clear();
    }

    const std::map<std::uint64_t, Id> ids = make_missing(pairs, how);
    std::erase_if(pairs, [&](const Counterpart& one) { return !one.made && how == Restoring::add_missing; });
    std::ranges::for_each(pairs, [this](const Counterpart& one) { overwrite(*one.saved, one.id); });
    std::ranges::for_each(pairs, [&](const Counterpart& one) { link(one, ids); });

    if (how == Restoring::load) {
        // Those that are about to go must not share a serial with those that stay.
        state_.sprite_serials = record_.sprite_serials;
        for (const Id id : extra) {
            handle_in<Sprite>(state_, id).remove_collider();
        }
        forget_contacts(state_);
    }
    sort_by_serial(state_);

    FirstFailure outcome;
    for (const Id id : extra) {
        outcome.attempt([&] { dispose_sprite(state_, id); });
    }
    for (const Counterpart& one : pairs) {
        if (one.made && state_.find_sprite(one.id)) {
            outcome.attempt([&] { state_.events.sprite_created.emit(handle_in<Sprite>(state_, one.id)); });
        }
    }
    outcome.rethrow();
}

void Restoration::overwrite(const SpriteRecord& saved, Id id) const {
    const SpriteRef sprite = state_.find_sprite(id);
    SpriteOptions options = saved.options;
    const AnimationFrame art = art_of(saved.art);
    const Texture* const shown = ImageAccess::region(sprite.look().image).texture;
    // The game may go on drawing into a render target, so a sprite stays with it, unless it is a mere frame.
    const bool animated = !saved.extras.empty() && saved.extras.front().animator.has_value();
    const bool stays = shown != nullptr && shown->drawing() != nullptr && !animated &&
                       saved.art.picture != 0 && record_.pictures[saved.art.picture - 1].path.empty() &&
                       art.image.size() == sprite.look().image.size();
    options.image = stays ? sprite.look().image : art.image;
    options.tile = art.tile;
    options.shader = sprite.look().shader;
    sprite.set_options(options);
    detach(sprite);

    const Membership membership = membership_of(sprite);
    take_colliders(sprite);
    for (const ColliderRecord& collider : saved.colliders) {
        state_.collisions().invalidate();
        give_collider(sprite, collider.collider);
        sprite.collider()->sides = collider.sides;
        sprite.collider()->floor = collider.floor;
        sprite.collider()->dropping = collider.dropping;
    }
    set_membership(sprite, membership);
    if (saved.extras.empty() && !sprite.extras()) {
        return;
    }

    const TraitsRecord traits = saved.extras.empty() ? TraitsRecord{} : saved.extras.front();
    SpriteExtras& extras = sprite.extended();
    static_cast<SpriteTraits&>(extras) = traits.traits;
    extras.attachment.reset();
    extras.spare_from_moving = extras.spare_from_resizing = {};
    extras.head_start.reset();
    extras.announced_position = sprite.position();
    if (traits.animator || extras.animator != Id{}) {
        const auto [chain, link, turn, into_frame, speed, playing] =
            traits.animator.value_or(AnimatorRecord{});
        resume_animator(
            state_, animator_of(sprite),
            {animations_[chain], animations_[link], turn, {.elapsed = into_frame}, speed, playing});
    }
    if (sprite.has_body() && state_.rigid->level().id != extras.rigid) {
        // A body refuses more, and nothing may fail here.
        const auto within = [](Vec2 value) {
            return Vec2{std::clamp(value.x, -1e9F, 1e9F), std::clamp(value.y, -1e9F, 1e9F)};
        };
        const Vec2 turning =
            within({sprite.look().rotation.degrees(), traits.spin.value_or(Angle()).degrees()});
        state_.rigid->set_pose(extras.rigid, within(sprite.position() + sprite.layer->origin),
                               Angle::from_degrees(turning.x));
        state_.rigid->set_velocity(extras.rigid, within(sprite.kinematics().velocity));
        state_.rigid->set_spin(extras.rigid, Angle::from_degrees(turning.y));
    }
}

void Restoration::link(const Counterpart& one, const std::map<std::uint64_t, Id>& ids) const {
    const auto id_of = [&](std::uint64_t serial) { return ids.contains(serial) ? ids.at(serial) : Id{}; };
    for (const TraitsRecord& saved : one.saved->extras) {
        SpriteExtras& extras = state_.find_sprite(one.id).extended();
        if (std::optional<ScriptedMovement>& movement = extras.movement) {
            movement->target = id_of(saved.target);
        }
        // A merge may have turned a family upside down.
        if (const Id parent = id_of(saved.parent);
            parent != Id{} && may_adopt(state_, parent, one.id, Sprite::max_ancestors)) {
            extras.attachment.emplace(saved.traits.attachment.value_or(Attachment{})).parent = parent;
            enlist_child(state_.find_sprite(parent), state_.find_sprite(one.id));
        }
    }
}

}  // namespace tethys::detail
