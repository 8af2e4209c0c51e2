// What saves of versions 1 and 2 hold. The order of members in each `serialize` is part of those formats.

#pragma once

#include "core/codec.hpp"
#include "world/sprites/sprite_rows.hpp"

namespace tethys::figure {

void serialize(auto& codec, Rectangle& it) {
    codec(it.area.x, it.area.y, it.area.width, it.area.height, it.corner_radius);
}
void serialize(auto& codec, Circle& it) { codec(it.radius, it.center); }
void serialize(auto& codec, Ellipse& it) { codec(it.area.x, it.area.y, it.area.width, it.area.height); }
void serialize(auto& codec, Polygon& it) { codec(it.points); }
void serialize(auto& codec, Polyline& it) { codec(it.points); }
void serialize(auto& codec, Capsule& it) { codec(it.from, it.to, it.radius); }

}  // namespace tethys::figure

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
    /// The serials of the sprites that its movement and its attachment name.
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
    /// Version 1 had an optional, whose bytes are those of a list of none or one.
    std::vector<ColliderRecord> colliders{};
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

struct CameraRecord {
    Vec2 position{};
    float zoom = 1.0F;
};

struct GainRecord {
    /// Nothing for the master.
    std::optional<std::string> group{};
    float gain = 1.0F;
};

/// A part that was not saved is not there.
struct LegacySave {
    std::string map{};
    std::optional<Properties> data{};
    std::optional<std::uint64_t> random{};
    std::optional<std::vector<CameraRecord>> cameras{};
    std::optional<std::vector<GainRecord>> gains{};
    std::optional<SceneRecord> scene{};
};

void serialize(auto& codec, CameraRecord& it) { codec(it.position, it.zoom); }
void serialize(auto& codec, GainRecord& it) { codec(it.group, it.gain); }
void serialize(auto& codec, LegacySave& it) {
    codec(it.map, it.data, it.random, it.cameras, it.gains, it.scene);
}
void serialize(auto& codec, Cell& cell) { codec(cell.column, cell.row); }
void serialize(auto& codec, PixelRect& area) { codec(area.x, area.y, area.width, area.height); }
void serialize(auto& codec, Flip& flip) { codec(flip.horizontal, flip.vertical, flip.diagonal); }
void serialize(auto& codec, Sides& sides) { codec(sides.floor, sides.ceiling, sides.left, sides.right); }
void serialize(auto& codec, PictureRecord& it) { codec(it.path, it.key, it.size, it.pixels); }
void serialize(auto& codec, TileRecord& it) { codec(it.tileset, it.id_in_tileset, it.id); }
void serialize(auto& codec, ArtRecord& it) { codec(it.picture, it.area, it.tile); }
void serialize(auto& codec, AnimationRecord::Frame& it) { codec(it.art, it.duration); }
void serialize(auto& codec, AnimationRecord& it) { codec(it.frames, it.playback, it.next); }
void serialize(auto& codec, AnimatorRecord& it) {
    codec(it.chain, it.link, it.turn, it.into_frame, it.speed, it.playing);
}
void serialize(auto& codec, Motion& it) {
    codec(it.acceleration, it.damping, it.max_speed, it.max_fall_speed);
}
void serialize(auto& codec, Attachment& it) { codec(it.offset, it.scale, it.rotation, it.flip); }
void serialize(auto& codec, BlockRecord& it) { codec(it.corner, it.cells); }
void serialize(auto& codec, LayerRecord& it) { codec(it.name, it.namesakes, it.sprites, it.blocks); }

void serialize(auto& codec, ScriptedMovement& it) {
    codec(it.kind, it.points, it.track.duration, it.track.elapsed, it.track.easing, it.playback, it.reached,
          it.pursuit.speed, it.pursuit.offset, it.pursuit.distance, it.goal, it.reaching);
}

void serialize(auto& codec, Resizing& it) {
    codec(it.from, it.to, it.grow, it.track.elapsed, it.track.easing, it.shrink, it.loop, it.shrinking);
    it.track.duration = it.leg();
}

void serialize(auto& codec, ColliderRecord& it) {
    Collider& own = it.collider;
    codec(own.size, own.offset, own.kind, own.group, own.hits, own.walks, own.bounce, it.sides, it.floor,
          it.dropping);
    if (codec.version >= 2) {
        codec(own.figure, own.name, own.turns, own.scales, own.step_height, own.mass);
    }
}

void serialize(auto& codec, TraitsRecord& it) {
    SpriteTraits& own = it.traits;
    codec(own.name, own.type, own.properties, own.motion, own.movement, own.resizing, own.attachment,
          it.target, it.parent, it.animator, it.spin);
}

void serialize(auto& codec, SpriteRecord& it) {
    SpriteOptions& own = it.options;
    codec(it.serial, it.art, own.position, own.velocity, own.anchor, own.scale, own.rotation, own.flip,
          own.tint, own.sampling, own.blend_mode, own.visible, it.colliders, it.extras);
}

void serialize(auto& codec, SceneRecord& it) {
    codec(it.has_sprites, it.has_tiles, it.sprite_serials, it.pictures, it.tiles, it.animations, it.layers);
}

}  // namespace tethys::detail
