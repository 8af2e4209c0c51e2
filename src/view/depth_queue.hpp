#pragma once

#include <variant>
#include <vector>

#include "core/compiler.hpp"
#include "draw/stamp.hpp"
#include "view/depth_sort.hpp"

namespace tethys::detail {

struct SpriteLook;
struct TileRun;

/// A sprite that no stamp can stand for. A layer that wraps may show it in several places.
struct PlacedSprite {
    const SpriteLook* look;
    Vec2 position;
};

/// What is in sight in a layer that sorts, waiting for its turn. Most sprites wait as stamps, which are a
/// fraction of their size, as sorting scatters them over memory.
class DepthQueue {
public:
    void clear() {
        depths_.clear();
        z_orders_.clear();
    }

    /// To be filled in.
    template <class Item>
    Item& add(float depth) {
        if (depths_.size() == items_.size()) {
            items_.resize(2 * items_.size() + 64);
        }
        Item& item = items_[depths_.size()].what.template emplace<Item>();
        depths_.add(depth);
        return item;
    }

    /// For each item as it is added, or for none. It counts for more than their depths.
    void add_z_order(int z_order) { z_orders_.push_back(static_cast<float>(z_order)); }

    void sort() {
        order_ = depths_.sorted();
        if (z_orders_.empty()) {
            return;
        }
        stacks_.clear();
        for (const DepthSort::Entry entry : order_) {
            stacks_.add(z_orders_[entry.index], entry.index);
        }
        order_ = stacks_.sorted();
    }

    /// Calls `take` with each, from back to front.
    template <class Take>
    void for_each(const Take& take) const {
        constexpr std::size_t look_ahead = 32;
        for (std::size_t turn = 0; turn < order_.size(); ++turn) {
            if (turn + look_ahead < order_.size()) {
                prefetch(&items_[order_[turn + look_ahead].index]);
            }
            std::visit(take, items_[order_[turn].index].what);
        }
    }

private:
    /// None straddles two cache lines.
    struct alignas(32) Waiting {
        std::variant<Stamp, PlacedSprite, const TileRun*> what;
    };

    /// Only as many are in use as there are depths.
    std::vector<Waiting> items_;
    DepthSort depths_;
    std::vector<float> z_orders_;
    DepthSort stacks_;
    std::span<const DepthSort::Entry> order_;
};

}  // namespace tethys::detail
