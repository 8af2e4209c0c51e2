// The part of restoring that can fail.

#include <set>

#include <fmt/core.h>

#include "draw/texture.hpp"
#include "history/saving/scene_saving.hpp"
#include "scene/sprites/lifetime.hpp"
#include "world/collisions/collisions.hpp"

namespace tethys::detail {
namespace {

Image picture_from(const PictureRecord& saved) {
    ByteReader::require(saved.size.width >= 0 && saved.size.height >= 0 &&
                        std::int64_t{4} * saved.size.width * saved.size.height == std::ssize(saved.pixels));
    Bitmap pixels(saved.size);
    ByteReader reader(saved.pixels);
    for (int row = 0; row < saved.size.height; ++row) {
        std::ranges::generate(pixels.row(row), [&] { return reader.word(); });
    }
    return Image(std::move(pixels));
}

}  // namespace

Restoration::Restoration(SceneRecord record, const Scene& scene, ResourceCache& cache)
    : record_(std::move(record)), scene_(scene), state_(state_of(scene)) {
    find_tiles();
    find_layers();
    find_pictures(cache);
    find_animations();
    check_sprites();
}

void Restoration::find_layers() {
    std::map<std::pair<std::string, std::uint32_t>, Id> present;
    for (const auto& [layer, identity] : identify_layers(state_)) {
        present[{identity.name, identity.namesakes}] = layer->id;
    }
    for (const LayerRecord& saved : record_.layers) {
        const auto found = present.extract({saved.name, saved.namesakes});
        if (!found) {
            throw Error(ErrorCode::not_found,
                        fmt::format("needs a layer \"{}\" that the scene lacks", saved.name));
        }
        layers_.push_back(found.mapped());
        for (const auto& [corner, cells] : saved.blocks) {
            ByteReader::require(cells.size() == TileBlock().cells.size() &&
                                corner.column >= -Grid::max_cell && corner.column <= Grid::max_cell &&
                                corner.row >= -Grid::max_cell && corner.row <= Grid::max_cell);
            std::ranges::for_each(cells, [this](std::uint32_t cell) { code_of(std::max(cell, 1U) - 1); });
        }
    }
}

void Restoration::find_pictures(ResourceCache& cache) {
    // One that was made in code is still the game's own, if a sprite shows the same pixels.
    std::map<std::string, Image> made;
    std::set<const Texture*> seen;
    for (const auto& layer : state_.layers) {
        for (const SpriteLook& look : layer->sprites.looks()) {
            const Texture* const texture = ImageAccess::region(look.image).texture;
            if (texture != nullptr && texture->source().path.empty() && texture->drawing() == nullptr &&
                seen.insert(texture).second) {
                made.emplace(pixel_bytes(texture->pixels()), ImageAccess::whole(look.image));
            }
        }
    }
    for (const PictureRecord& saved : record_.pictures) {
        const auto same = saved.path.empty() ? made.find(saved.pixels) : made.end();
        if (same != made.end() && same->second.size() == saved.size) {
            pictures_.push_back(same->second);
        } else {
            pictures_.push_back(saved.path.empty() ? picture_from(saved)
                                                   : Image::load(cache, saved.path, saved.key));
        }
    }
}

void Restoration::find_tiles() {
    const auto& defined = state_.tiles.definitions();
    for (const auto& [tileset, id_in_tileset, id] : record_.tiles) {
        if (id > 0 && id < defined.size() && defined[id].tileset == tileset &&
            defined[id].id_in_tileset == id_in_tileset) {
            tiles_.push_back(id);
        } else if (tileset.empty()) {
            throw Error(ErrorCode::not_found,
                        fmt::format("needs tile {}, which the scene has not defined", id));
        } else {
            tiles_.push_back(scene_.tile(tileset, id_in_tileset).id);
        }
    }
}

void Restoration::find_animations() {
    for (const AnimationRecord& saved : record_.animations) {
        ByteReader::require(saved.next < animations_.size() && saved.playback <= Playback::ping_pong);
        std::vector<AnimationFrame> frames;
        for (const auto& [art, duration] : saved.frames) {
            frames.emplace_back(art_of(art)).duration = duration;
        }
        animations_.push_back(
            Animation(std::move(frames), saved.playback).followed_by(animations_[saved.next]));
    }
}

TileCode Restoration::code_of(std::uint32_t saved) const {
    const TileCode code{saved};
    ByteReader::require(code.index() < tiles_.size() && code.sixth_turns() <= 5);
    return TileCode::make(tiles_[code.index()], code.flip(), code.sixth_turns());
}

AnimationFrame Restoration::art_of(const ArtRecord& art) const {
    const auto [x, y, width, height] = art.area;
    ByteReader::require(art.picture < pictures_.size() && std::min({x, y, width, height}) >= 0 &&
                        std::max({x, y, width, height}) <= Bitmap::max_side);
    const TileCode code = code_of(art.tile);
    return {art.picture == 0 ? Image() : ImageAccess::part(pictures_[art.picture], art.area),
            {},
            {code.index(), code.flip(), code.sixth_turns()}};
}

void Restoration::check_sprites() const {
    // Copies, as naming a group makes it.
    PartNames names = state_.collision_state ? state_.collision_state->names : PartNames();
    Groups groups = state_.collision_state ? state_.collision_state->groups : Groups();
    std::set<std::uint64_t> serials;
    for (const LayerRecord& layer : record_.layers) {
        for (const SpriteRecord& sprite : layer.sprites) {
            ByteReader::require(sprite.serial > 0 && sprite.serial <= record_.sprite_serials &&
                                serials.insert(sprite.serial).second);
            check(sprite);
            ByteReader::require(sprite.colliders.size() <= Sprite::max_colliders);
            for (const ColliderRecord& saved : sprite.colliders) {
                ByteReader::require(&saved == sprite.colliders.data() ||
                                    saved.collider.kind == ColliderKind::trigger);
                check_collider(saved.collider);
                groups.number_of(saved.collider.group);
                groups.mask_of(saved.collider.hits);
                names.number_of(saved.collider.name);
            }
        }
    }
    ByteReader::require(record_.sprite_serials < std::uint64_t{1} << 60U);
}

void Restoration::check(const SpriteRecord& sprite) const {
    art_of(sprite.art);
    ByteReader::require(is_in_range(sprite));
    for (const TraitsRecord& extras : sprite.extras) {
        const AnimatorRecord playing = extras.animator.value_or(AnimatorRecord{});
        ByteReader::require(std::max(playing.chain, playing.link) < animations_.size());
    }
}

}  // namespace tethys::detail
