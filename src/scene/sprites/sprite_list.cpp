#include "scene/sprites/sprite_list.hpp"

#include <algorithm>
#include <utility>

namespace tethys::detail {

SpriteData& SpriteList::add(const SpriteOptions& options, Id id, std::uint64_t serial) {
    if (courses_.size() == courses_.capacity()) {
        std::vector<Course> larger;
        larger.reserve(2 * size() + 4);
        lay_out(larger);
        courses_ = std::move(larger);
    }
    SpriteData& added = sprites_.emplace_back();
    added.course = &courses_.emplace_back();
    added.id = id;
    added.serial = serial;
    added.set_options(options);
    return added;
}

SpriteData SpriteList::take(std::size_t index) {
    SpriteData taken = std::exchange(sprites_[index], {});
    courses_[index] = {};
    sprites_[index].course = std::exchange(taken.course, nullptr);
    if (index < stencils_.size()) {
        stencils_[index] = {};
    }
    ++removed_count_;
    return taken;
}

bool SpriteList::sweep() {
    if (2 * removed_count_ <= size()) {
        return false;
    }
    std::erase_if(sprites_, [](const SpriteData& sprite) { return sprite.id == Id{}; });
    removed_count_ = 0;
    // None moves to a later place, so no course is overwritten before it is copied.
    lay_out(courses_);
    return true;
}

void SpriteList::sort_by_serial() {
    std::ranges::stable_sort(sprites_, {}, &SpriteData::serial);
    std::vector<Course> sorted;
    lay_out(sorted);
    courses_ = std::move(sorted);
}

void SpriteList::lay_out(std::vector<Course>& courses) {
    courses.resize(std::max(courses.size(), size()));
    for (std::size_t index = 0; index < size(); ++index) {
        courses[index] = *std::exchange(sprites_[index].course, &courses[index]);
        courses[index].stencilled = false;
    }
    courses.resize(size());
    stencils_.clear();
}

}  // namespace tethys::detail
