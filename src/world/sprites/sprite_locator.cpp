#include "world/sprites/sprite_locator.hpp"

#include <numeric>

#include "core/sorting.hpp"
#include "draw/texture.hpp"
#include "world/sprites/systems.hpp"
#include "world/wrapping.hpp"

namespace tethys::detail {
namespace {

/// Making the index costs about as much as looking at every sprite this often.
constexpr int questions_without_index = 4;
constexpr float far_away = 1e9F;
constexpr SpatialIndex::Box all_of_space{-far_away, -far_away, far_away, far_away};
constexpr SpatialIndex::Box none_of_space{far_away, far_away, -far_away, -far_away};

/// Moved into the period around the origin, with a margin for the rounding of that.
SpatialIndex::Box box_around(const Rect& area, const Periods& periods, Vec2 shift = {}) {
    const Vec2 corner = area.position() - periods.nearest_shift(area.center()) + shift;
    const float margin =
        0.01F + 1e-6F * (std::abs(area.x) + std::abs(area.y) + std::abs(area.width) + std::abs(area.height));
    const Vec2 opposite = corner + area.size();
    return {std::min(corner.x, opposite.x) - margin, std::min(corner.y, opposite.y) - margin,
            std::max(corner.x, opposite.x) + margin, std::max(corner.y, opposite.y) + margin};
}

bool holds(const SpatialIndex::Box& outer, const SpatialIndex::Box& inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

}  // namespace

void SpriteLocator::forget() {
    questions_ = 0;
    built_ = false;
    pictures_.clear();
}

void SpriteLocator::note_change(std::size_t place) {
    if (built_) {
        changed_.push_back(static_cast<std::uint32_t>(place));
        if (changed_.size() > boxes_.size()) {
            forget();
        }
    }
}

void SpriteLocator::build(const LayerRow& layer) {
    built_ = true;
    index_.clear();
    boxes_.clear();
    everywhere_.clear();
    waste_ = 0;
    pictures_checked_at_ = replacement_count<Texture>;
    changed_.resize(layer.sprites.size());
    std::iota(changed_.begin(), changed_.end(), 0U);
}

void SpriteLocator::enter(World& world, LayerRow& layer, std::uint32_t place) {
    boxes_.resize(layer.sprites.size(), none_of_space);
    const SpriteRef sprite{&world, &layer, place};
    if (sprite.id() == Id{}) {
        return;
    }
    const Image whole = ImageAccess::whole(
        sprite.look().tile ? world.tiles.definition(sprite.look().tile).image : sprite.look().image);
    pictures_.try_emplace(ImageAccess::region(whole).texture, whole, whole.size());

    const Periods periods = periods_of(layer);
    const Rect bounds = bounds_of(sprite);
    const Box box = box_around(bounds, periods);
    if (holds(boxes_[place], box) || holds(boxes_[place], all_of_space)) {
        return;
    }
    waste_ += boxes_[place].left <= boxes_[place].right ? 1 : 0;
    // One that is anchored far from its picture may be found more than a period from its box.
    const bool sprawls = periods.nearest_shift((bounds.center() - sprite.position()) * 4.0F) != Vec2{};
    boxes_[place] = holds(all_of_space, box) && !sprawls ? box : all_of_space;
    holds(boxes_[place], all_of_space) ? everywhere_.push_back(place) : index_.insert(box, place);
}

bool SpriteLocator::pictures_keep_their_sizes() {
    const std::uint64_t replacements = replacement_count<Texture>;
    return std::exchange(pictures_checked_at_, replacements) == replacements ||
           std::ranges::all_of(pictures_, [](const auto& entry) {
               const auto& [image, size] = entry.second;
               return image.size() == size && ImageAccess::region(image).texture == entry.first;
           });
}

const std::vector<std::uint32_t>& SpriteLocator::candidates(World& world, LayerRow& layer, const Rect& area) {
    world.locates_sprites = true;
    if (built_ && (waste_ > boxes_.size() || !pictures_keep_their_sizes())) {
        forget();
    }
    const Periods periods = periods_of(layer);
    if (!holds(all_of_space, box_around(area, periods)) ||
        (!built_ && ++questions_ <= questions_without_index)) {
        found_.resize(layer.sprites.size());
        std::iota(found_.begin(), found_.end(), 0U);
        return found_;
    }
    if (!built_) {
        build(layer);
    }
    for (const std::uint32_t place : changed_) {
        enter(world, layer, place);
    }
    changed_.clear();

    found_ = everywhere_;
    periods.for_each_shift_to_a_neighbor([&](Vec2 shift) {
        index_.query(box_around(area, periods, shift), [&](std::uint32_t place) { found_.push_back(place); });
    });
    sort_compactly(found_);
    const auto repeated = std::ranges::unique(found_);
    waste_ += repeated.size();
    found_.erase(repeated.begin(), repeated.end());
    return found_;
}

}  // namespace tethys::detail
