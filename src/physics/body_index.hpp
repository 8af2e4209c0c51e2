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
/// such neighbour, so a step hardly ever searches. Bodies that ignore their own kind lie in a realm of their
/// own, in which no pair is ever looked at.
class BodyIndex {
public:
    using Box = SpatialIndex::Box;

    /// A room is larger by so many than its body's way needs.
    static constexpr float spare_slops = 8.0F;

    /// Until `build`, it only collects what is added.
    void clear();
    void build();

    /// For `add`. It holds until the next `clear`. `periods` is null if the body does not repeat.
    std::uint32_t realm_of(const Filter& filter, const Periods* periods) {
        return periods == nullptr && filter.meets(filter) ? 0 : find_realm(filter, periods);
    }

    void add(Body& body, const Bounds& area, std::uint32_t realm) {
        add(body, Box::around(area, spare_slops), realm);
    }
    [[gnu::always_inline]] void add(Body& body, const Box& room, std::uint32_t realm) {
        if (count_ == capacity_) {
            grow();
        }
        const std::uint32_t placement = body.placement = count_++;
        bodies_[placement] = &body;
        rooms_[placement] = room;
        homes_[placement] = realm;
        if (built_) {
            neighbors_[placement] = {};
            insert(placement);
        }
    }
    void remove(Body& body);

    /// Gives it more room, if it has left what it had.
    void follow(Body& body);

    /// Placements are numbered as bodies are added.
    Body& body_at(std::uint32_t placement) const { return *bodies_[placement]; }
    std::uint32_t capacity() const { return capacity_; }
    bool is_crowded(std::uint32_t placement) const { return neighbors_[placement].count != 0; }

    /// True only if no other body's box overlaps its own. It is quick, and may not know.
    bool is_surely_alone(const Body& body) const {
        const Neighbors& near = neighbors_[body.placement];
        const Bounds inner = body.box.grown(-body.box.slop() * 0.5);
        return near.count <= near.list.size() &&
               std::none_of(near.list.begin(), near.list.begin() + near.count, [&](std::uint32_t item) {
                   return bodies_[item] != nullptr && bodies_[item]->box.touches(inner);
               });
    }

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

    /// Appends those that may touch `area`, by their serials. It may leave out those that are in none of the
    /// `groups`; and with a body, that one and those that it does not meet.
    void gather(const Bounds& area, std::vector<Obstacle>& found, const Body* asking,
                std::uint32_t groups = ~0U) const;
    /// The same for all of a body's room.
    void gather_neighbors(const Body& body, std::vector<Obstacle>& found) const;

private:
    /// The bodies that repeat in the same way, and that either have one filter or may meet each other.
    struct Realm {
        Periods periods{};
        /// Of all its bodies, if they ignore each other.
        std::optional<Filter> filter{};
        std::vector<std::uint32_t> members{};
        PackedGrid packed{};
        /// For those that the grid has left out or that came later; and for all that repeat, each by its copy
        /// that is nearest to the origin.
        SpatialIndex index{};
        /// From the origin, on either axis.
        float reach = 0.0F;

        bool may_meet(const Filter& other) const { return !filter || filter->meets(other); }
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

    std::uint32_t find_realm(const Filter& filter, const Periods* periods);
    void grow();
    void pack(Realm& realm);
    void link(std::uint32_t one, std::uint32_t other);
    void link_across(const Realm& smaller, const Realm& larger);
    template <class Visit>
    void for_each_near(const Box& box, const Filter* asking, std::uint32_t groups, const Visit& visit) const;
    void insert(std::uint32_t placement);
    Vec2 shift_of(std::uint32_t placement) const;

    /// The first is for those that neither repeat nor ignore each other. Beyond the count, only memory lasts.
    std::vector<Realm> realms_{1};
    std::uint32_t realm_count_ = 1;
    bool built_ = true;

    std::uint32_t count_ = 0;
    std::uint32_t capacity_ = 0;
    // By placement, up to the count. A body is null once it has been removed or placed anew.
    std::vector<Body*> bodies_;
    std::vector<Box> rooms_;
    std::vector<std::uint32_t> homes_;
    std::vector<Neighbors> neighbors_;

    // Only their memory lasts.
    std::vector<Box> realm_rooms_;
    std::vector<std::uint32_t> left_out_;
};

}  // namespace tethys::detail
