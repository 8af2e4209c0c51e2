#pragma once

#include <vector>

#include "core/compiler.hpp"
#include "core/periods.hpp"
#include "physics/body.hpp"
#include "physics/packed_grid.hpp"

namespace tethys::detail {

/// Finds the bodies near a place, and their copies if they are in a layer that wraps.
///
/// Each body has a room, which holds all of its way, and knows whose rooms touch that. Most have none or one
/// such neighbour, so a step hardly ever searches.
class BodyIndex {
public:
    /// Until `build`, it only collects what is added.
    void clear();
    void build();

    /// For `add`. It holds until the next `clear`.
    std::uint32_t realm_of(const Periods& periods);

    void add(Body& body, const Bounds& area, std::uint32_t realm);
    void remove(Body& body);

    /// Gives it more room, if it has left what it had.
    void follow(Body& body);

    /// Placements are numbered as bodies are added.
    Body& body_at(std::uint32_t placement) const { return *bodies_[placement]; }
    bool is_crowded(std::uint32_t placement) const { return neighbors_[placement].count != 0; }

    /// For a body whose turn comes soon. Among many, waiting for memory would be most of a step.
    [[gnu::always_inline]] void prefetch(std::uint32_t placement) const {
        const char* const body = reinterpret_cast<const char*>(bodies_[placement]);
        for (const std::size_t offset : {std::size_t{0}, sizeof(Body) / 2, sizeof(Body) - 1}) {
            detail::prefetch(body + (body ? offset : 0));
        }
        detail::prefetch(&rooms_[placement]);
    }

    /// In two stages, as the second needs what the first has fetched.
    [[gnu::always_inline]] void prefetch_neighbors(std::uint32_t later, std::uint32_t sooner) const {
        for (const int which : {0, 1}) {
            detail::prefetch(static_cast<const void*>(&bodies_[neighbors_[later].list[which]]));
            prefetch(neighbors_[sooner].list[which]);
        }
    }

    /// Appends those that may touch `area`, by their serials. With a body, it may leave that one out.
    void gather(const Bounds& area, std::vector<Obstacle>& found, const Body* asking = nullptr) const;

private:
    using Box = SpatialIndex::Box;

    /// The bodies that repeat in the same way, each indexed by its copy that is nearest to the origin.
    struct Realm {
        Periods periods;
        SpatialIndex index{};
        /// From the origin, on either axis.
        float reach = 0.0F;
    };

    struct Neighbors {
        /// Beyond the size of the list, or with copies among them, the index must be searched.
        std::uint32_t count = 0;
        std::array<std::uint32_t, 3> list{};

        void add(std::uint32_t placement) {
            if (count < list.size()) {
                list[count] = placement;
            }
            ++count;
        }
    };

    template <class Visit>
    void for_each_near(const Box& box, const Visit& visit) const;
    void insert(std::uint32_t placement);
    Vec2 shift_of(std::uint32_t placement) const;

    PackedGrid packed_;
    /// The first is for those that do not repeat, and that the grid has left out or that came later.
    std::vector<Realm> realms_{1};
    bool built_ = true;

    // By placement. A body is null once it has been removed or placed anew.
    std::vector<Body*> bodies_;
    std::vector<Box> rooms_;
    std::vector<std::uint32_t> homes_;
    std::vector<Neighbors> neighbors_;

    // Only their memory lasts.
    std::vector<std::uint32_t> left_out_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs_;
};

}  // namespace tethys::detail
