// What a save holds of a scene. The order of members in each `transfer` is part of the format.

#pragma once

#include "core/codec.hpp"
#include "scene/sprites/sprite_data.hpp"

namespace tethys::detail {

/// A file, or else the pixels of one that was made in code.
struct PictureRecord {
    std::string path{};
    std::optional<Color> key{};
    Size size{};
    std::string pixels{};
};

/// A tile is found by its tileset, so that a save survives the adding of others.
struct TileRecord {
    std::string tileset{};
    int id_in_tileset = 0;
    std::uint32_t id = 0;
};

/// An image or a tile. Its numbers count from 1 in the tables, and 0 is none.
struct ArtRecord {
    std::uint32_t picture = 0;
    PixelRect area{};
    /// As a `TileCode`.
    std::uint32_t tile = 0;
};

struct AnimationRecord {
    struct Frame {
        ArtRecord art{};
        Seconds duration{};
    };

    std::vector<Frame> frames{};
    Playback playback = Playback::once;
    /// An earlier one, from 1.
    std::uint32_t next = 0;
};

struct AnimatorRecord {
    std::uint32_t chain = 0;
    std::uint32_t link = 0;
    std::uint64_t turn = 0;
    Seconds into_frame{};
    float speed = 1.0F;
    bool playing = false;
};

struct ColliderRecord {
    Collider collider{};
    Sides sides{};
    std::uint64_t floor = 0;
    bool dropping = false;
};

struct TraitsRecord {
    SpriteTraits traits{};
    /// The serials of the sprites that its script and its attachment name.
    std::uint64_t target = 0;
    std::uint64_t parent = 0;
    std::optional<AnimatorRecord> animator{};
    /// If it has a rigid body.
    std::optional<Angle> spin{};
};

struct SpriteRecord {
    std::uint64_t serial = 0;
    ArtRecord art{};
    /// Without its image, tile and shader.
    SpriteOptions options{};
    std::optional<ColliderRecord> collider{};
    /// None or one. A list, so that it takes no room in those that have none.
    std::vector<TraitsRecord> extras{};
};

struct BlockRecord {
    Cell corner{};
    /// For each cell, 0 if it is as the map has it, and otherwise one more than its code.
    std::vector<std::uint32_t> cells{};
};

struct LayerRecord {
    std::string name{};
    /// How many of that name were added before it.
    std::uint32_t namesakes = 0;
    std::vector<SpriteRecord> sprites{};
    std::vector<BlockRecord> blocks{};
};

struct SceneRecord {
    bool has_sprites = false;
    bool has_tiles = false;
    std::uint64_t sprite_serials = 0;
    std::vector<PictureRecord> pictures{};
    std::vector<TileRecord> tiles{};
    std::vector<AnimationRecord> animations{};
    /// Only those that hold something.
    std::vector<LayerRecord> layers{};
};

void transfer(auto& archive, Cell& cell) { archive(cell.column, cell.row); }
void transfer(auto& archive, PixelRect& area) { archive(area.x, area.y, area.width, area.height); }
void transfer(auto& archive, Flip& flip) { archive(flip.horizontal, flip.vertical, flip.diagonal); }
void transfer(auto& archive, Sides& sides) { archive(sides.floor, sides.ceiling, sides.left, sides.right); }
void transfer(auto& archive, PictureRecord& it) { archive(it.path, it.key, it.size, it.pixels); }
void transfer(auto& archive, TileRecord& it) { archive(it.tileset, it.id_in_tileset, it.id); }
void transfer(auto& archive, ArtRecord& it) { archive(it.picture, it.area, it.tile); }
void transfer(auto& archive, AnimationRecord::Frame& it) { archive(it.art, it.duration); }
void transfer(auto& archive, AnimationRecord& it) { archive(it.frames, it.playback, it.next); }
void transfer(auto& archive, AnimatorRecord& it) {
    archive(it.chain, it.link, it.turn, it.into_frame, it.speed, it.playing);
}
void transfer(auto& archive, Motion& it) {
    archive(it.acceleration, it.damping, it.max_speed, it.max_fall_speed);
}
void transfer(auto& archive, Attachment& it) { archive(it.offset, it.scale, it.rotation, it.flip); }
void transfer(auto& archive, BlockRecord& it) { archive(it.corner, it.cells); }
void transfer(auto& archive, LayerRecord& it) { archive(it.name, it.namesakes, it.sprites, it.blocks); }

void transfer(auto& archive, Script& it) {
    archive(it.kind, it.points, it.duration, it.elapsed, it.easing, it.playback, it.reached, it.pursuit.speed,
            it.pursuit.offset, it.pursuit.distance, it.goal, it.reaching);
}

void transfer(auto& archive, Resizing& it) {
    archive(it.from, it.to, it.duration, it.elapsed, it.easing, it.shrink, it.loop, it.shrinking);
}

void transfer(auto& archive, ColliderRecord& it) {
    Collider& own = it.collider;
    archive(own.size, own.offset, own.kind, own.group, own.hits, own.walks, own.bounce, it.sides, it.floor,
            it.dropping);
}

void transfer(auto& archive, TraitsRecord& it) {
    SpriteTraits& own = it.traits;
    archive(own.name, own.type, own.properties, own.motion, own.script, own.resizing, own.attachment,
            it.target, it.parent, it.animator, it.spin);
}

void transfer(auto& archive, SpriteRecord& it) {
    SpriteOptions& own = it.options;
    archive(it.serial, it.art, own.position, own.velocity, own.anchor, own.scale, own.rotation, own.flip,
            own.tint, own.sampling, own.blend_mode, own.visible, it.collider, it.extras);
}

void transfer(auto& archive, SceneRecord& it) {
    archive(it.has_sprites, it.has_tiles, it.sprite_serials, it.pictures, it.tiles, it.animations, it.layers);
}

}  // namespace tethys::detail
