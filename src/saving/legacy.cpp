#include "saving/legacy.hpp"

#include "draw/texture.hpp"
#include "saving/legacy_records.hpp"
#include "saving/save_writer.hpp"
#include "world/collisions/collisions.hpp"
#include "world/sprites/sprite_fields.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {

namespace {

LegacySave read_legacy_save(std::string_view body, std::uint32_t version) {
    ByteReader reader(body);
    reader.version = version;
    return reader.read<LegacySave>();
}

/// Builds what a record holds in a scene of its own, and writes that as a save has it today.
class SceneUpgrade {
public:
    SceneUpgrade(const SceneRecord& record, bool sprites, ResourceCache& cache) : record_(record) {
        for (std::size_t count = 0; count < record.tiles.size(); ++count) {
            world_.tiles.define({});
        }
        if (sprites) {
            find_pictures(cache);
            find_animations();
        }
        for (const LayerRecord& saved : record.layers) {
            LayerRow& layer = world_.add_layer({.name = saved.name});
            for (const SpriteRecord& sprite :
                 std::span(saved.sprites).first(sprites ? saved.sprites.size() : 0)) {
                add(layer, sprite);
            }
        }
        std::ranges::for_each(sprites_,
                              [this](const auto& entry) { link(*entry.second.saved, entry.second.id); });
    }

    void write(Archive& archive, const std::string& map) {
        const StrictFields strict(archive);
        label(archive, "map", map);
        label(archive, "layer_serials", record_.layers.size());
        label(archive, "sprite_serials", record_.sprite_serials);
        std::vector<TileRecord> tiles = record_.tiles;
        transfer_each(archive, "map_tiles", tiles, [&](const TileRecord& tile) {
            label(archive, "tileset", tile.tileset);
            label(archive, "first", tile.id_in_tileset);
            label(archive, "count", 1);
            label(archive, "id", tile.id);
        });
        const FieldGroup list(archive, "layers");
        for (std::size_t index = 0; index < record_.layers.size(); ++index) {
            const FieldGroup item(archive, index);
            write_layer(archive, record_.layers[index], *world_.layers[index]);
        }
    }

private:
    struct Made {
        const SpriteRecord* saved;
        Id id;
    };

    void find_pictures(ResourceCache& cache) {
        for (const auto& [path, key, size, bytes] : record_.pictures) {
            if (!path.empty()) {
                pictures_.push_back(Image::load(cache, path, key));
                continue;
            }
            ByteReader::require(std::min(size.width, size.height) >= 0 &&
                                std::max(size.width, size.height) <= Bitmap::max_side &&
                                std::int64_t{4} * size.width * size.height == std::ssize(bytes));
            Bitmap pixels(size);
            ByteReader reader(bytes);
            for (int row = 0; row < size.height; ++row) {
                std::ranges::generate(pixels.row(row), [&] { return reader.word(); });
            }
            pictures_.emplace_back(std::move(pixels));
        }
    }

    void find_animations() {
        for (const AnimationRecord& saved : record_.animations) {
            ByteReader::require(saved.next < animations_.size());
            std::vector<AnimationFrame> frames;
            for (const auto& [art, duration] : saved.frames) {
                frames.emplace_back(art_of(art)).duration = duration;
            }
            animations_.push_back(
                Animation(std::move(frames), saved.playback).followed_by(animations_[saved.next]));
        }
    }

    AnimationFrame art_of(const ArtRecord& art) const {
        const auto [x, y, width, height] = art.area;
        const TileCode code{art.tile};
        ByteReader::require(art.picture < pictures_.size() && std::min({x, y, width, height}) >= 0 &&
                            std::max({x, y, width, height}) <= Bitmap::max_side &&
                            code.index() <= record_.tiles.size());
        return {art.picture == 0 ? Image() : ImageAccess::part(pictures_[art.picture], art.area),
                {},
                {code.index(), code.flip(), code.sixth_turns()}};
    }

    void add(LayerRow& layer, const SpriteRecord& saved) {
        SpriteOptions options = saved.options;
        options.image = art_of(saved.art).image;
        options.tile = art_of(saved.art).tile;
        const SpriteRef sprite = world_.add_sprite(layer, options);
        sprite.row().serial = saved.serial;
        ByteReader::require(sprites_.emplace(saved.serial, Made{&saved, sprite.id()}).second &&
                            saved.extras.size() <= 1);
        for (const ColliderRecord& collider : saved.colliders) {
            ByteReader::require(collider.collider.kind <= ColliderKind::one_way &&
                                (collider.collider.figure || collider.collider.size != Vec2{}));
            give_collider(sprite, collider.collider);
            sprite.collider()->sides = collider.sides;
            sprite.collider()->floor = collider.floor;
            sprite.collider()->dropping = collider.dropping;
        }
        for (const TraitsRecord& traits : saved.extras) {
            SpriteExtras& extras = sprite.extended();
            static_cast<SpriteTraits&>(extras) = traits.traits;
            extras.attachment.reset();
            const auto [chain, link, turn, into_frame, speed, playing] =
                traits.animator.value_or(AnimatorRecord{});
            ByteReader::require(std::max(chain, link) < animations_.size());
            extras.animator = world_.animators.insert(
                {sprite.id(),
                 {},
                 {animations_[chain], animations_[link], turn, {.elapsed = into_frame}, speed, playing}});
        }
    }

    void link(const SpriteRecord& sprite, Id id) {
        const auto id_of = [&](std::uint64_t serial) {
            return sprites_.contains(serial) ? sprites_.at(serial).id : Id{};
        };
        for (const TraitsRecord& saved : sprite.extras) {
            SpriteExtras& extras = world_.find_sprite(id).extended();
            if (extras.movement) {
                extras.movement->target = id_of(saved.target);
            }
            if (const Id parent = id_of(saved.parent);
                parent != Id{} && may_adopt(world_, parent, id, most_ancestors)) {
                extras.attachment.emplace(saved.traits.attachment.value_or(Attachment{})).parent = parent;
                enlist_child(world_.find_sprite(parent), world_.find_sprite(id));
            }
        }
    }

    void write_layer(Archive& archive, const LayerRecord& saved, LayerRow& layer) {
        label_thing(archive, layer.sequence, {});
        label(archive, "name", saved.name);
        label(archive, "namesakes", saved.namesakes);
        {
            const FieldGroup tiles(archive, "tiles");
            std::vector<BlockRecord> blocks = saved.blocks;
            transfer_each(archive, "blocks", blocks, [&](const BlockRecord& block) {
                std::string cells;
                std::ranges::for_each(block.cells, [&](std::uint32_t cell) { ByteWriter{cells}(cell); });
                label(archive, "corner", block.corner);
                label(archive, "cells", cells);
            });
        }
        const FieldGroup list(archive, "sprites");
        world_.for_each_sprite(layer, [&](const SpriteRef& sprite) {
            const FieldGroup item(archive, sprite.index);
            label_thing(archive, sprite.row().serial, {});
            describe_sprite(archive, sprite);
            describe_children(archive, sprite);
            if (const auto& extras = sprites_.at(sprite.row().serial).saved->extras; !extras.empty()) {
                const FieldGroup body(archive, "body");
                label(archive, "spin", extras.front().spin.value_or(Angle()));
            }
        });
    }

    const SceneRecord& record_;
    World world_;
    /// They start with none.
    std::vector<Image> pictures_{1};
    std::vector<Animation> animations_{1};
    std::map<std::uint64_t, Made> sprites_;
};

}  // namespace

SaveHead head_of_legacy_save(std::string_view body, std::uint32_t version) {
    const LegacySave saved = read_legacy_save(body, version);
    return {saved.map, saved.data.value_or(Properties()), saved.data.has_value()};
}

std::string upgrade_legacy_save(std::string_view body, std::uint32_t version, bool sprites,
                                SaveServices& services) {
    LegacySave saved = read_legacy_save(body, version);
    SaveWriter writer(services);
    Archive& archive = writer.archive;
    transfer_optional(archive, "random", saved.random,
                      [&](std::uint64_t state) { label(archive, {}, state); });
    transfer_optional(archive, "cameras", saved.cameras, [&](std::vector<CameraRecord>& cameras) {
        transfer_each(archive, {}, cameras, [&](const CameraRecord& camera) {
            label(archive, "position", camera.position);
            label(archive, "zoom", camera.zoom);
        });
    });
    transfer_optional(archive, "gains", saved.gains, [&](std::vector<GainRecord>& gains) {
        transfer_each(archive, {}, gains, [&](const GainRecord& gain) {
            label(archive, "group", gain.group);
            label(archive, "gain", gain.gain);
        });
    });
    if (saved.scene) {
        label(archive, "has_sprites", saved.scene->has_sprites);
        label(archive, "has_tiles", saved.scene->has_tiles);
        const FieldGroup scenes(archive, "scenes");
        const FieldGroup item(archive, 0);
        const Making nobody;
        SceneUpgrade(*saved.scene, sprites, services.cache).write(archive, saved.map);
    }
    return writer.finish();
}

}  // namespace tethys::detail
