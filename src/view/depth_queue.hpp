#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include <tethys/core/geometry.hpp>

#include "view/depth_sort.hpp"

namespace tethys::detail {

struct SpriteLook;
struct TileRun;

/// A sprite that no stamp can stand for. A layer that wraps may show it in several places.
struct PlacedSprite {
    const SpriteLook* look;
    Vec2 position;
};

/// What is in sight in a layer, waiting for its turn. Most entries are stamps, and name their instances.
class DepthQueue {
public:
    /// What an entry that is no stamp stands for.
    using Other = std::variant<PlacedSprite, const TileRun*>;

    void clear() {
        count_ = 0;
        others_.clear();
    }

    std::span<DepthEntry> entries() { return std::span(room_).first(count_); }

    /// Gives the place of the next entries, with room for `most`.
    DepthEntry* begin(std::size_t most) {
        if (count_ + most > room_.size()) {
            room_.resize(std::max(2 * room_.size(), count_ + most));
        }
        return room_.data() + count_;
    }

    /// Takes in those before `next`.
    void end(const DepthEntry* next) { count_ = static_cast<std::size_t>(next - room_.data()); }

    void add(const DepthEntry& entry) {
        *begin(1) = entry;
        ++count_;
    }

    void add(float depth, const Other& other) {
        add({0, DepthEntry::key_of(depth), first_other + static_cast<std::uint32_t>(others_.size())});
        others_.push_back(other);
    }

    static bool is_stamp(const DepthEntry& entry) { return entry.what < first_other; }
    const Other& other_of(const DepthEntry& entry) const { return others_[entry.what - first_other]; }

    /// These two only keep their memory.
    DepthSort sorter;
    std::vector<DepthEntry> by_z_order;

private:
    static constexpr std::uint32_t first_other = 1U << 31U;

    std::vector<DepthEntry> room_;
    std::size_t count_ = 0;
    std::vector<Other> others_;
};

}  // namespace tethys::detail
