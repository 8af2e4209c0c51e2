// From a scene to its record.

#include <map>
#include <set>

#include <fmt/core.h>

#include "core/sorting.hpp"
#include "draw/texture.hpp"
#include "history/saving/scene_saving.hpp"
#include "scene/sprites/animator.hpp"
#include "scene/sprites/lifetime.hpp"

namespace tethys::detail {
namespace {

class SceneRecorder {
public:
    SceneRecorder(SceneState& scene, const Rasteriser& rasterise) : scene_(scene), rasterise_(rasterise) {
        for (const Id id : scene.doomed_sprites) {
            doomed_.insert(serial_of(id));
        }
    }

    SceneRecord record(bool with_sprites, bool with_tiles) {
        record_ = {with_sprites, with_tiles, scene_.sprite_serials};
        for (auto& [layer, saved] : identify_layers(scene_)) {
            scene_.for_each_sprite(*layer, [&, &sprites = saved.sprites](const SpriteRef& sprite) {
                if (with_sprites && !is_leaving(sprite)) {
                    sprites.push_back(record_of(sprite));
                }
            });
            saved.blocks = with_tiles ? edits_of(layer->tiles) : std::vector<BlockRecord>();
            if (!saved.sprites.empty() || !saved.blocks.empty()) {
                record_.layers.push_back(std::move(saved));
            }
        }
        return std::move(record_);
    }

private:
    bool is_leaving(const SpriteRef& sprite) const {
        if (doomed_.contains(sprite.row().serial) || (sprite.extras() && sprite.extras()->disposing)) {
            return true;
        }
        return sprite.is_child() &&
               is_leaving(scene_.find_sprite(sprite.extras()->attachment.value_or(Attachment{}).parent));
    }

    std::vector<BlockRecord> edits_of(const TileStore& tiles) {
        std::vector<BlockRecord> blocks;
        for (const Cell corner : tiles.block_corners()) {
            BlockRecord block{corner};
            for (int index = 0;
                 index < TileBlock::side * TileBlock::side && (index > 0 || tiles.is_edited(corner));
                 ++index) {
                const Cell cell{corner.column + index % TileBlock::side,
                                corner.row + index / TileBlock::side};
                const TileCode code = tiles.get(cell);
                block.cells.push_back(code == tiles.original(cell) ? 0 : 1 + code_for(code));
            }
            if (std::ranges::any_of(block.cells, std::identity())) {
                blocks.push_back(std::move(block));
            }
        }
        return blocks;
    }

    /// With its number in the table in place of its index.
    std::uint32_t code_for(TileCode code) {
        if (code == TileCode{}) {
            return 0;
        }
        std::uint32_t& number = tiles_[code.index()];
        if (number == 0) {
            const TileDefinition& tile = scene_.tiles.definition({code.index()});
            record_.tiles.push_back({tile.tileset, tile.id_in_tileset, code.index()});
            number = static_cast<std::uint32_t>(record_.tiles.size());
        }
        return (code.bits & ~TileCode::index_bits) | number;
    }

    std::string bytes_of(const Texture& texture) const {
        const DisplayList* const drawing = texture.drawing();
        return drawing != nullptr ? pixel_bytes(rasterise_(*drawing)) : pixel_bytes(texture.pixels());
    }

    ArtRecord art_for(const Image& image, Tile tile) {
        ArtRecord art{.tile = code_for(TileCode::make(tile.id, tile.flip, tile.sixth_turns))};
        if (const Texture* const texture = ImageAccess::region(image).texture) {
            std::uint32_t& number = pictures_[texture];
            if (number == 0) {
                const auto& [path, key] = texture->source();
                record_.pictures.push_back(
                    {path, key, texture->size(), path.empty() ? bytes_of(*texture) : ""});
                number = static_cast<std::uint32_t>(record_.pictures.size());
            }
            art.picture = number;
            art.area = ImageAccess::area(image);
        }
        return art;
    }

    std::uint32_t number_for(const Animation& animation) {
        std::uint32_t& number = animations_[animation.frames().data()];
        if (number == 0 && animation) {
            AnimationRecord saved{{}, animation.playback(), number_for(animation.next())};
            for (const AnimationFrame& frame : animation.frames()) {
                saved.frames.push_back({art_for(frame.image, frame.tile), frame.duration});
            }
            record_.animations.push_back(std::move(saved));
            number = static_cast<std::uint32_t>(record_.animations.size());
        }
        return number;
    }

    std::uint64_t serial_of(Id id) const {
        const SpriteRef sprite = scene_.find_sprite(id);
        return sprite ? sprite.row().serial : 0;
    }

    TraitsRecord record_of(const SpriteExtras& extras) {
        TraitsRecord saved{static_cast<const SpriteTraits&>(extras),
                           serial_of(extras.movement.value_or(ScriptedMovement{}).target),
                           serial_of(extras.attachment.value_or(Attachment{}).parent)};
        if (const AnimatorRow* const animator = scene_.animators.find(extras.animator)) {
            const auto& [chain, link, turn, track, speed, playing] = animator->progress;
            saved.animator = {number_for(chain), number_for(link), turn, track.elapsed, speed, playing};
        }
        return saved;
    }

    SpriteRecord record_of(const SpriteRef& sprite) {
        const LayerRow& layer = *sprite.layer;
        SpriteRecord saved{sprite.row().serial, art_for(sprite.look().image, sprite.look().tile),
                           sprite.options()};
        for (Collider& collider : colliders_of(sprite)) {
            const Body& first = *sprite.collider();
            saved.colliders.push_back({std::move(collider), first.sides, first.floor, first.dropping});
        }
        if (sprite.extras()) {
            saved.extras.push_back(record_of(*sprite.extras()));
            // The sprite catches up with its body only in a step.
            if (sprite.has_body()) {
                const BodyState body = scene_.rigid->state_of(sprite.extras()->rigid);
                saved.options.position = body.position - layer.origin;
                saved.options.rotation = body.rotation;
                saved.options.velocity = body.velocity;
                saved.extras.back().spin = body.spin;
            }
        }
        if (!is_in_range(saved)) {
            throw Error(
                ErrorCode::invalid_state,
                fmt::format("sprite {} of the layer \"{}\" cannot be saved: a number of it has overflowed",
                            sprite.row().serial, layer.name));
        }
        return saved;
    }

    SceneState& scene_;
    const Rasteriser& rasterise_;
    SceneRecord record_;
    // Only ever looked up.
    std::set<std::uint64_t> doomed_;
    std::map<std::uint32_t, std::uint32_t> tiles_;
    std::map<const Texture*, std::uint32_t> pictures_;
    std::map<const AnimationFrame*, std::uint32_t> animations_;
};

}  // namespace

std::string pixel_bytes(const Bitmap& pixels) {
    std::string bytes;
    ByteWriter writer(bytes);
    for (int row = 0; row < pixels.size().height; ++row) {
        std::ranges::for_each(pixels.row(row), [&](Pixel pixel) { writer.word(pixel); });
    }
    return bytes;
}

std::vector<std::pair<LayerRow*, LayerRecord>> identify_layers(SceneState& scene) {
    std::vector<std::pair<LayerRow*, LayerRecord>> layers;
    std::ranges::transform(scene.layers, std::back_inserter(layers),
                           [](const auto& layer) { return std::pair(layer, LayerRecord{layer->name}); });
    sort_compactly(layers, {}, [](const auto& layer) { return layer.first->sequence; });
    std::map<std::string_view, std::uint32_t> counts;
    for (auto& [layer, record] : layers) {
        record.namesakes = counts[layer->name]++;
    }
    return layers;
}

SceneRecord record_scene(const Scene& scene, bool with_sprites, bool with_tiles,
                         const Rasteriser& rasterise) {
    return SceneRecorder(state_of(scene), rasterise).record(with_sprites, with_tiles);
}

}  // namespace tethys::detail
