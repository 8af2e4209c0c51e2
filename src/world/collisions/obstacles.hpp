#pragma once

#include <deque>

#include "draw/texture.hpp"
#include "physics/body.hpp"
#include "physics/spatial_index.hpp"
#include "world/collisions/groups.hpp"

namespace tethys::detail {

/// A scene's fixed shapes that are no tiles.
class Obstacles {
public:
    struct Piece {
        Convex convex;
        std::uint64_t serial;
        std::uint8_t group;
        ColliderKind kind;

        PlacedShape shape() const { return PlacedShape::of(convex, {}); }
    };

    /// They stay where they are while the lineage does.
    const std::deque<Piece>& pieces() const { return all_->pieces; }
    /// The same number means that pieces have only been added.
    std::uint64_t lineage() const { return lineage_; }
    /// When the groups have other numbers.
    void renew_lineage() { lineage_ = new_version(); }

    /// Of all that have ever been added.
    std::size_t count() const { return all_->ids.size(); }
    /// The id that was given to the obstacle of that serial.
    int id_of(std::uint64_t serial) const {
        return all_->ids[static_cast<std::size_t>(serial - first_obstacle_serial)];
    }

    void add(std::vector<Convex> pieces, ColliderKind kind, std::uint8_t group, int id);
    void remove(int id);
    /// Puts all of another scene's in the place of that range of its own, and gives their range.
    std::pair<std::size_t, std::size_t> replace(std::pair<std::size_t, std::size_t> range,
                                                const Obstacles& other, Groups& groups,
                                                const Groups& other_groups);

    /// Appends the pieces that may touch `area`, in order.
    void gather(const Bounds& area, std::vector<Obstacle>& found);

    void transfer(Archive& archive);

private:
    struct All {
        std::deque<Piece> pieces;
        std::vector<int> ids;

        void transfer(Archive& archive);
    };

    SeldomChanged<All> all_;
    std::uint64_t lineage_ = new_version();

    /// Of the first pieces of that lineage. It is made when it is first needed.
    SpatialIndex index_;
    std::uint64_t indexed_lineage_ = 0;
    std::uint32_t indexed_count_ = 0;
    /// Only its memory lasts.
    std::vector<std::uint32_t> numbers_;
};

}  // namespace tethys::detail
