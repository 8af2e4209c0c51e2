#include "view/layer_drawing.hpp"

#include "draw/filters.hpp"
#include "draw/stamping.hpp"
#include "scene/effect_channels.hpp"
#include "view/canvas_sight.hpp"
#include "view/drawing_painter.hpp"
#include "view/light_drawing.hpp"
#include "view/normals.hpp"
#include "view/sprite_finder.hpp"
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
        periods_.for_each_shift({}, grown(sight_, reach), [&](Vec2 shift) {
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
        queue_.clear();
        for (const TileRun& run : runs) {
            queue_.add(run.foot, &run);
        }
        SpriteFinder(job_, sprites_, press_, sight_).find();
        charge(&LayerCosts::query);

        const auto record = [this](std::span<const DepthEntry> entries) {
            charge(&LayerCosts::sort);
            draw(entries);
            charge(&LayerCosts::record);
        };
        if (layer_.sprites.has_z_orders()) {
            sort_by_z_order(by_foot, record);
        } else if (by_foot) {
            queue_.sorter.sort(queue_.entries(), sight_.y, sight_.bottom(), record);
        } else {
            draw(queue_.entries());
        }
    }

    /// The z-order counts for more than the foot, so it is sorted by last.
    void sort_by_z_order(bool by_foot, const DepthSort::Take& take) {
        queue_.by_z_order.clear();
        const auto stack = [this](std::span<const DepthEntry> entries) {
            for (const DepthEntry& entry : entries) {
                queue_.by_z_order.push_back(
                    {entry.edges, DepthEntry::key_of(static_cast<float>(z_order_of(entry))), entry.what});
            }
        };
        by_foot ? queue_.sorter.sort(queue_.entries(), sight_.y, sight_.bottom(), stack)
                : stack(queue_.entries());
        queue_.sorter.sort(queue_.by_z_order, -127.0F, 128.0F, take);
    }

    int z_order_of(const DepthEntry& entry) const {
        if (DepthQueue::is_stamp(entry)) {
            return own_cache_.instances.shared()[entry.what].z_order;
        }
        const auto* const sprite = std::get_if<PlacedSprite>(&queue_.other_of(entry));
        return sprite ? sprite->look->z_order : 0;
    }

    void draw(std::span<const DepthEntry> entries) {
        while (!entries.empty()) {
            if (DepthQueue::is_stamp(entries.front())) {
                entries = entries.subspan(draw_stamps(entries));
            } else {
                std::visit([this](auto other) { draw(other); }, queue_.other_of(entries.front()));
                entries = entries.subspan(1);
            }
        }
    }

    /// Up to the first entry that is none. Gives how many they are.
    [[gnu::noinline]] std::size_t draw_stamps(std::span<const DepthEntry> entries) {
        const InstanceCache::Shared* const shared = own_cache_.instances.shared().data();
        Stamp* const stamps = press_.begin(entries.size());
        std::size_t count = 0;
        for (; count < entries.size() && DepthQueue::is_stamp(entries[count]); ++count) {
            copy_to_edges(shared[entries[count].what].stamp, entries[count].edges, stamps[count]);
        }
        press_.end(count);
        return count;
    }

    void draw(const TileRun* run) const { tiles_.draw(*run); }
    void draw(PlacedSprite placed) const {
        sprites_.draw(*placed.look, SpriteFinder::snapped(placed.position, job_.snapping));
    }

    const LayerJob& job_;
    const SceneState& scene_ = job_.scene;
    const LayerRow& layer_ = job_.layer;
    Canvas& canvas_ = job_.canvas;
    LayerCache& own_cache_ = job_.cache[layer_];
    const DrawingRow& drawings_ = drawings_of(scene_, layer_);
    DepthQueue& queue_ = job_.cache.depth_queue;
    Rect sight_ = area_in_sight(canvas_);
    Periods periods_ = periods_of(layer_);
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
