#include "world/tiles/tile_catalog.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/checks.hpp"

namespace tethys::detail {
namespace {

constexpr float farthest = 1e6F;

void check(const TileDefinition& definition) {
    for (const float distance : {definition.offset.x, definition.offset.y}) {
        require_in_range(distance, -farthest, farthest, "a tile's offset");
    }
    for (const float side : {definition.size.x, definition.size.y}) {
        require_in_range(side, 0.0F, farthest, "a tile's size");
    }
    for (const TileFrame& frame : definition.animation) {
        require_in_range(frame.duration.count(), 0.0, 3600.0, "a frame's duration, in seconds,");
    }
}

}  // namespace

Tile TileCatalog::define(TileDefinition definition) {
    if (definitions().size() > max_tiles) {
        throw Error(ErrorCode::limit_exceeded,
                    fmt::format("a scene can have at most {} kinds of tile", max_tiles));
    }
    check(definition);
    const Tile tile{static_cast<std::uint32_t>(definitions().size())};
    kinds_.edit().definitions.emplace_back();
    store(tile, std::move(definition));
    return tile;
}

const TileCatalog::Directory& TileCatalog::directory() {
    for (std::uint32_t& id = directory_.count; id < definitions().size(); ++id) {
        directory_.by_tileset.emplace(
            std::pair<std::string_view, int>(definitions()[id].tileset, definitions()[id].id_in_tileset), id);
        directory_.by_type.emplace(definitions()[id].type, id);
    }
    return directory_;
}

Tile TileCatalog::find(std::string_view tileset, int id) {
    const auto& all = directory().by_tileset;
    const auto found = all.find({tileset, id});
    return found == all.end() ? Tile{} : Tile{found->second};
}

Tile TileCatalog::find_by_type(std::string_view type) {
    const auto& all = directory().by_type;
    const auto found = all.find(type);
    return found == all.end() || type.empty() ? Tile{} : Tile{found->second};
}

void TileCatalog::redefine(Tile tile, TileDefinition definition) {
    directory_ = {};
    lineage_ = new_version();
    store(tile, std::move(definition));
}

void TileCatalog::store(Tile tile, TileDefinition definition) {
    auto& [all, animations] = kinds_.edit();
    const auto place =
        std::ranges::lower_bound(animations, tile.id, {}, &Animation::tile) - animations.begin();
    if (place < std::ssize(animations) && animations[place].tile == tile.id) {
        animations.erase(animations.begin() + place);
        frames_.erase(frames_.begin() + place);
    }
    if (!definition.animation.empty()) {
        Animation& animation = *animations.insert(animations.begin() + place, Animation{tile.id, {}});
        frames_.insert(frames_.begin() + place, 0);
        Nanoseconds end{};
        for (const TileFrame& frame : definition.animation) {
            const auto length = std::chrono::round<Nanoseconds>(frame.duration);
            animation.ends.push_back(end += length);
            if (length == Nanoseconds(0)) {
                animation.stops = true;
                break;
            }
        }
        if (!definition.image) {
            definition.image = definition.animation.front().image;
        }
    }
    all[tile.id] = std::move(definition);
    version_ = new_version();
}

const TileDefinition& TileCatalog::definition(Tile tile) const {
    if (tile.id >= definitions().size()) {
        throw Error(ErrorCode::invalid_argument,
                    fmt::format("tile {} is not defined in this scene, which has {}", tile.id,
                                definitions().size() - 1));
    }
    return definitions()[tile.id];
}

bool TileCatalog::advance(Nanoseconds time) {
    time_ += time;
    bool changed = false;
    for (std::size_t index = 0; const Animation& animation : kinds_->animations) {
        const auto& ends = animation.ends;
        const Nanoseconds reached = animation.stops ? time_ : time_ % ends.back();
        const auto frame = static_cast<std::uint32_t>(
            std::upper_bound(ends.begin(), ends.end() - 1, reached) - ends.begin());
        changed = std::exchange(frames_[index++], frame) != frame || changed;
    }
    frames_version_ += changed ? 1 : 0;
    return changed;
}

const Image& TileCatalog::current_image(Tile tile) const {
    const TileDefinition& kind = definitions()[tile.id];
    if (kind.animation.empty()) {
        return kind.image;
    }
    const std::vector<Animation>& all = kinds_->animations;
    return kind.animation[frames_[std::ranges::lower_bound(all, tile.id, {}, &Animation::tile) - all.begin()]]
        .image;
}

Transform TileCatalog::placement(TileCode code) const {
    const TileDefinition& kind = definitions()[code.index()];
    const TextureRegion region = ImageAccess::region(kind.image);
    return TilePalette::Entry{region, kind.offset, kind.size == Vec2{} ? region.area.size() : kind.size}
        .placement(code);
}

void describe_tile(Archive& archive, TileDefinition& kind) {
    archive.field("image", kind.image);
    archive.field("offset", kind.offset);
    archive.field("size", kind.size);
    transfer_each(archive, "animation", kind.animation, [&](TileFrame& frame) {
        archive.field("image", frame.image);
        archive.field("duration", frame.duration);
    });
    transfer_each(archive, "collision_shapes", kind.collision_shapes, [&](CollisionShape& part) {
        transfer_choice(archive, "kind", part.shape.kind, ShapeKind::polyline);
        archive.field("points", part.shape.points);
        archive.field("type", part.type);
        archive.field("properties", part.properties);
    });
    archive.field("type", kind.type);
    archive.field("properties", kind.properties);
    store(archive, "tileset", kind.tileset);
    store(archive, "id_in_tileset", kind.id_in_tileset);
}

std::uint64_t digest_of_tile(TileDefinition kind) {
    Hasher hasher;
    Archive archive(hasher);
    describe_tile(archive, kind);
    return hasher.hash.value();
}

void TileCatalog::Kinds::transfer(Archive& archive) {
    transfer_each(archive, {}, definitions, [&](TileDefinition& kind) { describe_tile(archive, kind); });
}

void TileCatalog::transfer(Archive& archive) {
    if (walk_of(archive).save) {
        archive.field("time", time_);
        require_loaded(archive, "time", time_ >= Nanoseconds() && time_ < Nanoseconds::max() / 2);
        if (is_loading(archive)) {
            advance({});
        }
        return;
    }
    if (kinds_.field(archive, "definitions")) {
        directory_ = {};
        lineage_ = version_ = new_version();
    }
    archive.keep(frames_);
    archive.field("time", time_);
    frames_version_ += archive.restoring() ? 1 : 0;
}

}  // namespace tethys::detail

void tethys::transfer(Archive& archive, Tile& tile) {
    archive.field("id", tile.id);
    archive.field("flip", tile.flip);
    archive.field("sixth_turns", tile.sixth_turns);
    if (detail::is_loading(archive)) {
        detail::require_loaded(archive, "sixth_turns", tile.sixth_turns <= 5);
        tile.id = detail::walk_of(archive).save->find_tile(tile.id);
    }
}
