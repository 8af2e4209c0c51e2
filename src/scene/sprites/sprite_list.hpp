#pragma once

#include <span>
#include <vector>

#include "draw/stencil.hpp"
#include "scene/sprites/sprite_data.hpp"

namespace tethys::detail {

/// A layer's sprites, in drawing order. Removed ones stay, hidden, until they are half of them.
///
/// What each step and each frame read of a sprite lies in arrays of its own, as with many sprites most of the
/// time would go into waiting for memory.
class SpriteList {
public:
    bool empty() const { return sprites_.empty(); }
    std::size_t size() const { return sprites_.size(); }
    std::size_t removed_count() const { return removed_count_; }

    auto begin() { return sprites_.begin(); }
    auto end() { return sprites_.end(); }
    auto begin() const { return sprites_.begin(); }
    auto end() const { return sprites_.end(); }
    SpriteData& operator[](std::size_t index) { return sprites_[index]; }

    std::span<Course> courses() { return courses_; }

    /// A layer that is never drawn has none.
    std::span<Stencil> stencils() {
        steps_undrawn_ = 0;
        stencils_.resize(size());
        return stencils_;
    }

    /// A stencil holds on to its picture, even if the sprite has another by now. So they go if they lie
    /// unused.
    void age_stencils() {
        constexpr int longest_unused = 60;
        if (!stencils_.empty() && ++steps_undrawn_ > longest_unused) {
            stencils_.clear();
        }
    }

    SpriteData& add(const SpriteOptions& options, Id id, std::uint64_t serial);
    /// Leaves a removed one in its place.
    SpriteData take(std::size_t index);

    /// These two change the sprites' indices. The first gives false if it was not worth it.
    bool sweep();
    void sort_by_serial();

private:
    /// Copies each sprite's course to its index in `courses`, and points it there.
    void lay_out(std::vector<Course>& courses);

    std::vector<SpriteData> sprites_;
    std::vector<Course> courses_;
    std::vector<Stencil> stencils_;
    std::size_t removed_count_ = 0;
    int steps_undrawn_ = 0;
};

}  // namespace tethys::detail
