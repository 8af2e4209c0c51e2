#include "view/layer_drawing.hpp"

#include <cmath>

#include "core/compiler.hpp"
#include "draw/filters.hpp"
#include "draw/stamping.hpp"
#include "scene/effect_channels.hpp"
#include "view/canvas_sight.hpp"
#include "view/drawing_painter.hpp"
#include "view/light_drawing.hpp"
#include "view/normals.hpp"
#include "view/sprite_painter.hpp"
#include "view/tile_painter.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

const DrawingRow& drawings_of(const SceneState& scene, const LayerRow& layer) {
    return scene.drawings->rows[scene.layer_sides.find(layer.id)->drawings];
}

/// Puts a layer's backdrop, tiles, sprites and drawings in their order.
class LayerPainter {
public:
    explicit LayerPainter(const LayerJob& job) : job_(job) {}

    void draw() {
        const std::size_t before = Recording::of(canvas_).instance_count();
        draw_backdrop();
        draw_drawings(true);
        draw_tiles_and_sprites();
        draw_drawings(false);
        if (LayerCosts* const costs = job_.account.costs) {
            costs->drawables += static_cast<std::int64_t>(Recording::of(canvas_).instance_count() - before);
            tiles_.count(*costs);
        }
        charge(&LayerCosts::record);
    }

private:
    void charge(Nanoseconds LayerCosts::* part) const {
        if (job_.account.costs) {
            job_.account.costs->*part += job_.account.laps->take();
        }
    }

    void draw_backdrop() const {
        if (!job_.as_normals) {
            own_cache_.backdrop.draw(layer_.backdrop, sight_, job_.tint, canvas_);
            return;
        }
        Backdrop normals = layer_.backdrop;
        normals.image = normals_of(scene_, job_.cache, normals.image, {}, {}, canvas_);
        own_cache_.backdrop_normals.draw(normals, sight_, opacity_of(job_.tint), canvas_);
    }

    void draw_drawings(bool behind) const {
        if (drawings_.child_count() == 0 || job_.as_normals) {
            return;
        }
        const bool as_one = job_.tint != colors::white && !has_blending_child(*scene_.drawings, drawings_);
        const auto tinted = as_one ? canvas_.group({.tint = job_.tint}) : canvas_.save();
        // They are taken to lie within a period of the layer's origin.
        const float reach = periods_.length();
        LightScene around{scene_, canvas_.transform() * Transform::translation(-layer_.origin),
                          job_.has_normals};
        periods_.for_each_shift({}, around_sight(reach), [&](Vec2 shift) {
            const auto saved = canvas_.save();
            canvas_.translate(shift);
            draw_children(*scene_.drawings, drawings_, canvas_, behind, as_one ? colors::white : job_.tint,
                          &around);
        });
    }

    void draw_tiles_and_sprites() {
        // With no sprites to go between them, tiles keep the order of their grid.
        const bool by_foot = layer_.sorting == Sorting::by_foot && !layer_.sprites.empty();
        charge(&LayerCosts::record);
        const std::span<const TileRun> runs = tiles_.find(sight_, by_foot);
        if (by_foot || layer_.sprites.has_z_orders()) {
            draw_sorted(runs, by_foot);
            return;
        }
        charge(&LayerCosts::query);
        for (const TileRun& run : runs) {
            tiles_.draw(run);
        }
        for_each_in_sight([this](std::size_t, float) -> Stamp& { return press_.next(); },
                          [this](PlacedSprite placed) { draw(placed); });
    }

    void draw_sorted(std::span<const TileRun> runs, bool by_foot) {
        DepthQueue& queue = job_.cache.depth_queue;
        const bool has_z_orders = layer_.sprites.has_z_orders();
        const SpriteLook* const looks = layer_.sprites.looks().data();
        const auto depth_of = [&queue, has_z_orders, by_foot](const SpriteLook* look, float foot) {
            if (!has_z_orders) {
                return foot;
            }
            queue.add_z_order(look ? look->z_order : 0);
            return by_foot ? foot : 0.0F;
        };
        queue.clear();
        for (const TileRun& run : runs) {
            queue.add<const TileRun*>(depth_of(nullptr, run.foot)) = &run;
        }
        for_each_in_sight(
            [&](std::size_t index, float foot) -> Stamp& {
                return queue.add<Stamp>(depth_of(looks + index, foot));
            },
            [&](PlacedSprite placed) {
                queue.add<PlacedSprite>(depth_of(placed.look, placed.position.y)) = placed;
            });
        charge(&LayerCosts::query);
        queue.sort();
        charge(&LayerCosts::sort);
        queue.for_each([this](const auto& item) { draw(item); });
    }

    /// Each sprite that may show is either made into the stamp that `room(index, foot)` gives, or passed to
    /// `take`.
    template <class Room, class Take>
    [[gnu::noinline, gnu::flatten]] void for_each_in_sight(const Room& room, const Take& take) {
        const bool goes_by_looks = layer_.wrapping != Wrapping{} || job_.as_normals || job_.as_silhouette;
        const std::span<const Kinematics> sprites = layer_.sprites.kinematics();
        own_cache_.follow(layer_.sprites, scene_.steps);
        const std::span<CachedInstance> instances = own_cache_.instances;
        const std::span<const std::uint16_t> versions = own_cache_.look_versions;
        for (std::size_t index = 0; index < sprites.size(); ++index) {
            const Vec2 position = scene_.drawn_position(sprites[index]);
            if (goes_by_looks || versions[index] != sprites[index].look_version ||
                !stamp(index, instances[index], position, room)) {
                offer_by_its_look(index, position, instances[index], room, take);
            }
        }
    }

    template <class Room>
    [[gnu::always_inline]] bool stamp(std::size_t index, const CachedInstance& cached, Vec2 position,
                                      const Room& room) const {
        return press_.make(cached, snapped(position), [&]() -> Stamp& { return room(index, position.y); });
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
        const Image& image = sprites_.image_of(look);
        canvas_.depend_on(image);
        cache_instance(cached, sprites_.is_plain(look) ? image : no_image_, sprites_.placement_of(look, {}));
        // A tile may be animated, and the layer's blend mode may change.
        const bool lasts = !look.tile && look.blend_mode == BlendMode::normal;
        own_cache_.look_versions[index] = lasts ? layer_.sprites.kinematics()[index].look_version : 0;

        const auto offer = [&](Vec2 place) {
            if (!stamp(index, cached, place, room) && around_sight(sprites_.reach_of(look)).contains(place)) {
                take(PlacedSprite{&look, place});
            }
        };
        if (layer_.wrapping == Wrapping{}) {
            offer(position);
        } else {
            periods_.for_each_shift(position, around_sight(sprites_.reach_of(look)),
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

    Rect around_sight(float reach) const {
        return {sight_.x - reach, sight_.y - reach, sight_.width + 2.0F * reach,
                sight_.height + 2.0F * reach};
    }

    Vec2 snapped(Vec2 position) const {
        return snapping_ == PixelSnapping::world
                   ? Vec2{std::floor(position.x + 0.5F), std::floor(position.y + 0.5F)}
                   : position;
    }

    void draw(const TileRun* run) const { tiles_.draw(*run); }
    void draw(const Stamp& stamp) { press_.next() = stamp; }
    [[gnu::noinline]] void draw(PlacedSprite placed) const {
        sprites_.draw(*placed.look, snapped(placed.position));
    }

    const LayerJob& job_;
    const SceneState& scene_ = job_.scene;
    const LayerRow& layer_ = job_.layer;
    Canvas& canvas_ = job_.canvas;
    LayerCache& own_cache_ = job_.cache[layer_];
    const DrawingRow& drawings_ = drawings_of(scene_, layer_);
    PixelSnapping snapping_ = job_.snapping;
    Rect sight_ = area_in_sight(canvas_);
    Periods periods_ = periods_of(layer_);
    Image no_image_;
    TilePainter tiles_{job_};
    SpritePainter sprites_{job_};
    StampPress press_{canvas_, job_.tint};
};

bool blends_with_what_is_below(const SceneState& scene, const LayerRow& layer) {
    return has_blending_child(*scene.drawings, drawings_of(scene, layer)) ||
           std::ranges::any_of(layer.sprites.looks(), [](const SpriteLook& look) {
               return look.visible && look.blend_mode != BlendMode::normal;
           });
}

/// As one picture with its flash, the layer would keep its glows and shadows from the layers below.
void draw_with_flash_on_top(LayerJob job, Color flash) {
    LayerPainter(job).draw();
    const auto group = job.canvas.group(
        {.tint = opacity_of(flash), .filters = {.flash = {flash.red, flash.green, flash.blue}}});
    job.as_silhouette = true;
    LayerPainter(job).draw();
}

}  // namespace

void draw_layer(LayerJob job, const std::function<void()>& draw_normals_below) {
    const LayerRow& layer = job.layer;
    Canvas& canvas = job.canvas;
    if (layer.opacity == 0.0F) {
        return;
    }
    const auto saved = canvas.save();
    canvas.set_blend_mode(layer.ambient_light ? BlendMode::multiply : layer.blend_mode);
    const DrawingRow& drawings = drawings_of(job.scene, layer);
    const Color flash = inside_of(job.scene.layer_sides.find(layer.id)->effects)->flash();
    const bool is_one_picture =
        layer.shader || layer.ambient_light || !is_plain(layer.filters) ||
        (job.tint != colors::white && !has_blending_child(*job.scene.drawings, drawings));
    job.tint = layer.tint.faded(layer.opacity) * job.tint;
    if (!is_one_picture && flash.alpha == 0) {
        LayerPainter(job).draw();
        return;
    }
    if (!is_one_picture && blends_with_what_is_below(job.scene, layer)) {
        draw_with_flash_on_top(job, flash);
        return;
    }
    const auto group =
        job.cache.group(canvas, std::exchange(job.tint, colors::white), layer.shader, layer.filters, flash);
    job.has_normals = layer.ambient_light && !job.scene.normal_maps.empty() && drawings.child_count() > 0;
    if (job.has_normals) {
        const auto normals = canvas.filtered({Relief()});
        fill_clip(Relief::flat, canvas);
        draw_normals_below();
    }
    fill_clip(layer.ambient_light.value_or(colors::transparent), canvas);
    LayerPainter(job).draw();
}

void draw_layer_normals(LayerJob job) {
    if (!job.layer.ambient_light && job.layer.blend_mode == BlendMode::normal) {
        job.tint = job.layer.tint.faded(job.layer.opacity) * job.tint;
        job.as_normals = true;
        const std::optional<MaskOptions>& mask = job.layer.filters.mask;
        const auto masked = mask ? job.canvas.group({.filters = {.mask = mask}}) : job.canvas.save();
        LayerPainter(job).draw();
    }
}

}  // namespace tethys::detail
