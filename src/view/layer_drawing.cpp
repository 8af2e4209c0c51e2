#include "view/layer_drawing.hpp"

#include <algorithm>
#include <cmath>

#include "core/compiler.hpp"
#include "draw/stamping.hpp"
#include "view/drawing_painter.hpp"
#include "view/light_drawing.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

const DrawingRow& drawings_of(const SceneState& scene, const LayerRow& layer) {
    return scene.drawings->rows[scene.layer_sides.find(layer.id)->drawings];
}

class LayerPainter {
public:
    LayerPainter(const SceneState& scene, SceneCache& cache, const LayerRow& layer, PixelSnapping snapping,
                 Color tint, Canvas& canvas, LayerAccount account)
        : scene_(scene),
          cache_(cache),
          layer_(layer),
          snapping_(snapping),
          canvas_(canvas),
          tint_(tint),
          account_(account) {}

    void draw() {
        const std::size_t before = Recording::of(canvas_).instance_count();
        own_cache_.backdrop.draw(layer_.backdrop, sight_, tint_, canvas_);
        draw_drawings(true);
        draw_tiles_and_sprites();
        draw_drawings(false);
        if (account_.costs) {
            account_.costs->drawables +=
                static_cast<std::int64_t>(Recording::of(canvas_).instance_count() - before);
            count_tiles(*account_.costs);
        }
        charge(&LayerCosts::record);
    }

private:
    void charge(Nanoseconds LayerCosts::* part) const {
        if (account_.costs) {
            account_.costs->*part += account_.laps->take();
        }
    }

    /// Most runs are a whole block, or lie in one that is full or empty, and need no look at their cells.
    static int count_in(const TileRun& run, int in_block, CellMask BlockSummary::Census::* which) {
        constexpr int all = TileBlock::side * TileBlock::side;
        const int cells = run.lattice.columns * run.lattice.rows;
        if (cells == all || in_block == all || in_block == 0) {
            return std::min(cells, in_block);
        }
        return (run.summary->census(**run.block).*which).count_shared(CellMask::of(run.lattice));
    }

    void count_tiles(LayerCosts& costs) const {
        for (const TileRun& run : cache_.tile_runs) {
            const int tiles = count_in(run, run.summary->filled, &BlockSummary::Census::filled);
            costs.tiles += tiles;
            costs.drawables += tiles;
            costs.transformed_tiles +=
                count_in(run, run.summary->transformed, &BlockSummary::Census::transformed);
        }
    }

    void draw_drawings(bool behind) const {
        if (drawings_.child_count() == 0) {
            return;
        }
        const bool as_one = tint_ != colors::white && !has_blending_child(*scene_.drawings, drawings_);
        const auto tinted = as_one ? canvas_.group({.tint = tint_}) : canvas_.save();
        // They are taken to lie within a period of the layer's origin.
        const float reach = periods_.length();
        LightScene around{scene_, canvas_.transform() * Transform::translation(-layer_.origin)};
        periods_.for_each_shift(
            {},
            {sight_.x - reach, sight_.y - reach, sight_.width + 2.0F * reach, sight_.height + 2.0F * reach},
            [&](Vec2 shift) {
                const auto saved = canvas_.save();
                canvas_.translate(shift);
                draw_children(*scene_.drawings, drawings_, canvas_, behind, as_one ? colors::white : tint_,
                              &around);
            });
    }

    void draw_tiles_and_sprites() {
        const bool by_foot = layer_.sorting == Sorting::by_foot;
        std::vector<TileRun>& runs = cache_.tile_runs;
        runs.clear();
        charge(&LayerCosts::record);
        if (!layer_.tiles.used_cells().empty()) {
            canvas_.depend_on(cache_.palettes.current(scene_.tiles));
            find_tile_runs(layer_, own_cache_, *cache_.palettes.last(), sight_,
                           by_foot && !layer_.sprites.empty(), runs);
        }
        if (by_foot) {
            draw_sorted(runs);
            return;
        }
        charge(&LayerCosts::query);
        for (const TileRun& run : runs) {
            draw(&run);
        }
        for_each_in_sight([this](float) -> Stamp& { return press_.next(); },
                          [this](PlacedSprite placed) { draw(placed); });
    }

    void draw_sorted(const std::vector<TileRun>& runs) {
        // With no sprites to go between them, tiles keep the order of their grid.
        const bool mixed = !layer_.sprites.empty();
        DepthQueue& queue = cache_.depth_queue;
        queue.clear();
        for (const TileRun& run : runs) {
            queue.add<const TileRun*>(mixed ? run.foot : 0.0F) = &run;
        }
        for_each_in_sight([&](float depth) -> Stamp& { return queue.add<Stamp>(depth); },
                          [&](PlacedSprite placed) { queue.add<PlacedSprite>(placed.position.y) = placed; });
        charge(&LayerCosts::query);
        queue.sort();
        charge(&LayerCosts::sort);
        queue.for_each([this](const auto& item) { draw(item); });
    }

    /// Each sprite that may show is either made into the stamp that `room(depth)` gives, or passed to `take`.
    template <class Room, class Take>
    [[gnu::noinline, gnu::flatten]] void for_each_in_sight(const Room& room, const Take& take) {
        const bool wraps = layer_.wrapping != Wrapping{};
        const std::span<const Kinematics> sprites = layer_.sprites.kinematics();
        own_cache_.follow(layer_.sprites, scene_.steps);
        const std::span<CachedInstance> instances = own_cache_.instances;
        const std::span<const std::uint16_t> versions = own_cache_.look_versions;
        for (std::size_t index = 0; index < sprites.size(); ++index) {
            const Vec2 position = scene_.drawn_position(sprites[index]);
            if (wraps || versions[index] != sprites[index].look_version ||
                !stamp(instances[index], position, room)) {
                offer_by_its_look(index, position, instances[index], room, take);
            }
        }
    }

    template <class Room>
    [[gnu::always_inline]] bool stamp(const CachedInstance& cached, Vec2 position, const Room& room) const {
        return press_.make(cached, snapped(position), [&]() -> Stamp& { return room(position.y); });
    }

    template <class Room, class Take>
    [[gnu::noinline]] void offer_by_its_look(std::size_t index, Vec2 position, CachedInstance& cached,
                                             const Room& room, const Take& take) {
        prefetch_after(index);
        const SpriteLook& look = layer_.sprites.looks()[index];
        if (!look.visible) {
            cached = {};
            return;
        }
        canvas_.depend_on(image_of(look));
        cache_instance(cached, look.shader || blend_of(look) != blend_ ? no_image_ : image_of(look),
                       placement_of(look, {}));
        // A tile may be animated, and the layer's blend mode may change.
        const bool lasts = !look.tile && look.blend_mode == BlendMode::normal;
        own_cache_.look_versions[index] = lasts ? layer_.sprites.kinematics()[index].look_version : 0;

        const auto offer = [&](Vec2 place) {
            if (!stamp(cached, place, room) && surroundings(look).contains(place)) {
                take(PlacedSprite{&look, place});
            }
        };
        if (layer_.wrapping == Wrapping{}) {
            offer(position);
        } else {
            periods_.for_each_shift(position, surroundings(look),
                                    [&](Vec2 shift) { offer(position + shift); });
        }
    }

    [[gnu::always_inline]] void prefetch_after(std::size_t index) const {
        constexpr std::size_t look_ahead = 24;
        if (index + look_ahead < layer_.sprites.size()) {
            const SpriteLook& soon = layer_.sprites.looks()[index + look_ahead];
            prefetch(&soon.image);
            prefetch(&soon.visible);
        }
    }

    /// The positions from which a sprite may be seen, however it is turned.
    [[gnu::noinline]] Rect surroundings(const SpriteLook& look) const {
        const Image& image = image_of(look);
        const Vec2 size = image.size().to_vec2();
        const Vec2 scale = scale_of(look);
        const float reach = std::max(size.x, size.y) * (std::abs(scale.x) * (std::abs(look.anchor.x) + 1.0F) +
                                                        std::abs(scale.y) * (std::abs(look.anchor.y) + 1.0F));
        return {sight_.x - reach, sight_.y - reach, sight_.width + 2.0F * reach,
                sight_.height + 2.0F * reach};
    }

    const Image& image_of(const SpriteLook& look) const {
        return look.tile ? scene_.tiles.current_image(look.tile) : look.image;
    }

    BlendMode blend_of(const SpriteLook& look) const {
        return look.blend_mode == BlendMode::normal ? blend_ : look.blend_mode;
    }

    /// A frame of an animation takes the size of its tile.
    [[gnu::noinline]] Vec2 scale_of_tile(const SpriteLook& look) const {
        const Vec2 size = image_of(look).size().to_vec2();
        const Vec2 wanted = scene_.tiles.definition(look.tile).image.size().to_vec2();
        return size == Vec2{} ? look.scale : look.scale * Vec2{wanted.x / size.x, wanted.y / size.y};
    }

    Vec2 scale_of(const SpriteLook& look) const { return look.tile ? scale_of_tile(look) : look.scale; }

    Vec2 snapped(Vec2 position) const {
        return snapping_ == PixelSnapping::world
                   ? Vec2{std::floor(position.x + 0.5F), std::floor(position.y + 0.5F)}
                   : position;
    }

    /// Without the layer's tint.
    [[gnu::always_inline]] ImagePlacement placement_of(const SpriteLook& look, Vec2 position) const {
        return {.position = position,
                .anchor = look.anchor,
                .scale = scale_of(look),
                .rotation = look.rotation,
                .flip = look.flip,
                .tint = look.tint,
                .sampling = look.sampling};
    }

    void draw(const TileRun* run) const {
        const BlockSummary& summary = *run->summary;
        const bool solid = summary.opaque && summary.uniform &&
                           layer_.grid.projection() == Projection::orthogonal &&
                           summary.reach.size() == layer_.grid.cell_size().to_vec2();
        // Only blocks that have an animated tile change with the animations, so only they are redrawn.
        const auto& palette =
            summary.animated ? cache_.palettes.animated(scene_.tiles) : cache_.palettes.last();
        canvas_.draw_tiles({*run->block, palette, run->lattice, tint_, solid});
    }

    void draw(const Stamp& stamp) { press_.next() = stamp; }

    [[gnu::noinline]] void draw(PlacedSprite placed) const {
        const SpriteLook& look = *placed.look;
        ImagePlacement placement = placement_of(look, snapped(placed.position));
        placement.tint = tint_ == colors::white ? look.tint : look.tint * tint_;
        canvas_.set_blend_mode(blend_of(look));
        canvas_.draw_image(image_of(look), placement, look.shader);
        canvas_.set_blend_mode(blend_);
    }

    const SceneState& scene_;
    SceneCache& cache_;
    const LayerRow& layer_;
    LayerCache& own_cache_ = cache_[layer_];
    const DrawingRow& drawings_ = drawings_of(scene_, layer_);
    PixelSnapping snapping_;
    Canvas& canvas_;
    Rect sight_ = area_in_sight(canvas_);
    Color tint_;
    LayerAccount account_;
    BlendMode blend_ = canvas_.blend_mode();
    Periods periods_ = periods_of(layer_);
    Image no_image_;
    StampPress press_{canvas_, tint_};
};

}  // namespace

Rect area_in_sight(const Canvas& canvas) {
    const Transform& transform = canvas.transform();
    const Vec2 corner = (canvas.clip().position() - transform.origin) / transform.x_axis.x;
    const Vec2 size = canvas.clip().size() / transform.x_axis.x;
    return {corner.x, corner.y, size.x, size.y};
}

void draw_layer(const SceneState& scene, SceneCache& cache, const LayerRow& layer, PixelSnapping snapping,
                float fade, Canvas& canvas, LayerAccount account) {
    if (layer.opacity == 0.0F) {
        return;
    }
    const auto saved = canvas.save();
    canvas.set_blend_mode(layer.ambient_light ? BlendMode::multiply : layer.blend_mode);
    const Color tint = layer.tint.faded(layer.opacity);
    if (!layer.shader && !layer.ambient_light &&
        (fade == 1.0F || has_blending_child(*scene.drawings, drawings_of(scene, layer)))) {
        LayerPainter(scene, cache, layer, snapping, tint.faded(fade), canvas, account).draw();
        return;
    }
    const auto group = canvas.group({tint.faded(fade), layer.shader});
    canvas.fill_rect(area_in_sight(canvas), layer.ambient_light.value_or(colors::transparent));
    LayerPainter(scene, cache, layer, snapping, colors::white, canvas, account).draw();
}

}  // namespace tethys::detail
