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
        std::uint64_t serial = 0;
        std::uint8_t group = 0;
        ColliderKind kind = ColliderKind::platform;

        PlacedShape shape() const { return PlacedShape::of(convex, {}); }
    };

    /// Of obstacles, as they were added: from the first to one beyond the last.
    using Range = std::pair<std::size_t, std::size_t>;

    /// What a game has done to those of its map, and added to them.
    struct Edits {
        std::vector<int> removed;
        std::vector<int> ids;
        /// Their serials are places among those ids.
        std::vector<Piece> pieces;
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
    /// Those that are `mapped` are kept aside, for a load that brings them back.
    void remove(int id, Range mapped);
    Edits edits(Range mapped) const;
    void set_edits(Range mapped, const Edits& edits);
    /// Puts all of another scene's in the place of that range of its own, and gives their range.
    Range replace(Range range, const Obstacles& other, Groups& groups, const Groups& other_groups);

    /// Appends the pieces that may touch `area`, in order.
    void gather(const Bounds& area, std::vector<Obstacle>& found);

    void transfer(Archive& archive);

private:
    struct All {
        std::deque<Piece> pieces;
        std::vector<int> ids;
        std::vector<Piece> aside;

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
