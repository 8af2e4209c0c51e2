#include "view/sprite_finder.hpp"

#include "core/compiler.hpp"
#include "view/canvas_sight.hpp"

namespace tethys::detail {
namespace {

bool is_transparent(const Stamp& stamp) { return stamp.tint == 0; }

}  // namespace

void SpriteFinder::find() {
    job_.cache[job_.layer].follow(sprites_, job_.scene.steps);
    drawing_ = instances_.begin_drawing(sprites_.size());
    const bool goes_by_looks = job_.layer.wrapping != Wrapping{} || job_.as_normals || job_.as_silhouette;
    for (std::size_t index = 0; index < sprites_.size(); ++index) {
        if (!goes_by_looks &&
            instances_.uses()[index].look_version == sprites_.kinematics()[index].look_version) {
            index = find_by_instances(index);
        }
        if (index < sprites_.size()) {
            find_by_look(index);
        }
    }
}

[[gnu::noinline]] std::size_t SpriteFinder::find_by_instances(std::size_t first) {
    // These are copies, which stay in registers while entries are written.
    const std::span<const Kinematics> sprites = sprites_.kinematics();
    const InstanceCache::Use* const uses = instances_.uses().data();
    InstanceCache::Shared* const all_shared = instances_.shared().data();
    const Stamper stamper = press_.stamper();
    const float interpolation = job_.scene.interpolation;
    const PixelSnapping snapping = job_.snapping;
    const std::uint32_t drawing = drawing_;

    DepthEntry* next = queue_.begin(sprites.size() - first);
    std::size_t index = first;
    for (; index < sprites.size() && uses[index].look_version == sprites[index].look_version; ++index) {
        InstanceCache::Shared& shared = all_shared[uses[index].shared];
        const CachedInstance& instance = shared.instance;
        if (shared.drawing != drawing) [[unlikely]] {
            if (!press_.prepare(instance, shared.stamp)) {
                break;
            }
            shared.drawing = drawing;
        }
        const Vec2 position = lerp(sprites[index].previous_position, sprites[index].position, interpolation);
        const Stamper::Edges edges =
            stamper.edges(snapped(position, snapping) + instance.corner, instance.size);
        if (edges.valid) [[likely]] {
            // Which sprites show is too hard to foresee for a branch.
            *next = {edges.word, DepthEntry::key_of(position.y), uses[index].shared};
            next += static_cast<int>(stamper.shows(edges)) & static_cast<int>(!is_transparent(shared.stamp));
        } else if (grown(sight_, instance.size.x + instance.size.y + 1.0F)
                       .contains(position + instance.corner)) {
            break;
        }
    }
    queue_.end(next);
    return index;
}

void SpriteFinder::find_by_look(std::size_t index) {
    constexpr std::size_t look_ahead = 24;
    const SpriteLook& soon = sprites_.looks()[std::min(index + look_ahead, sprites_.size() - 1)];
    prefetch(&soon.image);
    prefetch(&soon.visible);

    const SpriteLook& look = sprites_.looks()[index];
    if (!look.visible) {
        instances_.hide(index, sprites_.kinematics()[index].look_version);
        return;
    }
    const std::uint32_t place = renew_instance(index);
    const auto offer = [&](Vec2 position) {
        const InstanceCache::Shared& shared = instances_.shared()[place];
        const Stamper::Edges edges =
            place == InstanceCache::none
                ? Stamper::Edges{}
                : press_.stamper().edges(snapped(position, job_.snapping) + shared.instance.corner,
                                         shared.instance.size);
        if (edges.valid && press_.stamper().shows(edges) && !is_transparent(shared.stamp)) {
            queue_.add({edges.word, DepthEntry::key_of(position.y), place});
        } else if (!edges.valid && grown(sight_, painter_.reach_of(look)).contains(position)) {
            queue_.add(position.y, PlacedSprite{&look, position});
        }
    };
    const Vec2 position = job_.scene.drawn_position(sprites_.kinematics()[index]);
    if (job_.layer.wrapping == Wrapping{}) {
        offer(position);
    } else {
        periods_.for_each_shift(position, grown(sight_, painter_.reach_of(look)),
                                [&](Vec2 shift) { offer(position + shift); });
    }
}

std::uint32_t SpriteFinder::renew_instance(std::size_t index) {
    const SpriteLook& look = sprites_.looks()[index];
    const Image& image = painter_.image_of(look);
    job_.canvas.depend_on(image);
    if (job_.as_normals) {
        return InstanceCache::none;
    }
    const ImagePlacement placement = painter_.placement_of(look, {});
    if (!painter_.is_plain(look) || !suits_a_stamp(placement)) {
        return instances_.assign(index, {}, 0, 0);
    }
    cache_instance(made_, image, placement);
    // A tile may be animated, and the layer's blend mode may change.
    const bool lasts = !look.tile && look.blend_mode == BlendMode::normal;
    const std::uint32_t place =
        instances_.assign(index, made_, look.z_order, lasts ? sprites_.kinematics()[index].look_version : 0);
    InstanceCache::Shared& shared = instances_.shared()[place];
    if (shared.drawing != drawing_ && !press_.prepare(shared.instance, shared.stamp)) {
        return InstanceCache::none;
    }
    shared.drawing = drawing_;
    return place;
}

}  // namespace tethys::detail
