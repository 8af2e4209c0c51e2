#include "world/sprites/sprite_list.hpp"

#include <algorithm>
#include <numeric>

#include "core/sorting.hpp"

namespace tethys::detail {

void SpriteList::add(const SpriteOptions& options, Id id, std::uint64_t serial) {
    note_z_order(options.z_order);
    // First, as `options` may lie in it.
    looks_.push_back(SpriteLook::of(options));
    kinematics_.push_back({options.position, options.position, options.velocity});
    rows_.push_back({.id = id, .serial = serial, .origin = Making::next(Thing::sprite)});
}

void SpriteList::remove(std::size_t index) {
    edit_look(index) = {};
    kinematics_[index] = {{}, {}, {}, kinematics_[index].look_version};
    rows_[index] = {};
    ++removed_count_;
}

bool SpriteList::sweep() {
    if (2 * removed_count_ <= size()) {
        return false;
    }
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        if (rows_[index].id != Id{}) {
            rows_[kept] = rows_[index];
            kinematics_[kept] = kinematics_[index];
            std::swap(looks_[kept++], looks_[index]);
        }
    }
    rows_.resize(kept);
    kinematics_.resize(kept);
    looks_.resize(kept);
    removed_count_ = 0;
    arrangement_ = new_version();
    return true;
}

void SpriteList::sort_by_serial() {
    std::vector<std::size_t> order(size());
    std::iota(order.begin(), order.end(), 0);
    sort_compactly(order, {}, [&](std::size_t index) { return std::pair(rows_[index].serial, index); });
    const SpriteList unsorted = *this;
    for (std::size_t index = 0; index < size(); ++index) {
        rows_[index] = unsorted.rows_[order[index]];
        kinematics_[index] = unsorted.kinematics_[order[index]];
        looks_[index] = unsorted.looks_[order[index]];
    }
    arrangement_ = new_version();
}

void SpriteList::transfer(Archive& archive) {
    archive.keep(rows_);
    archive.keep(kinematics_);
    archive.keep(looks_);
    archive.keep(removed_count_);
    archive.keep(has_z_orders_);
    arrangement_ = archive.restoring() ? new_version() : arrangement_;
}

}  // namespace tethys::detail
