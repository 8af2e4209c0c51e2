#include "world/collisions/obstacles.hpp"

#include "core/sorting.hpp"

namespace tethys::detail {

void Obstacles::add(std::vector<Convex> pieces, ColliderKind kind, std::uint8_t group, int id) {
    All& all = all_.edit();
    for (Convex& convex : pieces) {
        all.pieces.push_back({std::move(convex), first_obstacle_serial + all.ids.size(), group, kind});
    }
    all.ids.push_back(id);
}

void Obstacles::remove(int id) {
    if (std::erase_if(all_.edit().pieces, [&](const Piece& piece) { return id_of(piece.serial) == id; }) >
        0) {
        lineage_ = new_version();
    }
}

std::pair<std::size_t, std::size_t> Obstacles::replace(std::pair<std::size_t, std::size_t> range,
                                                       const Obstacles& other, Groups& groups,
                                                       const Groups& other_groups) {
    const std::size_t first = count();
    All& all = all_.edit();
    std::erase_if(all.pieces, [&](const Piece& piece) {
        return piece.serial >= first_obstacle_serial + range.first &&
               piece.serial < first_obstacle_serial + range.second;
    });
    lineage_ = new_version();
    all.ids.insert(all.ids.end(), other.all_->ids.begin(), other.all_->ids.end());
    for (Piece piece : other.pieces()) {
        piece.serial += first;
        piece.group = groups.number_of(other_groups.name_of(piece.group));
        all.pieces.push_back(std::move(piece));
    }
    return {first, count()};
}

void Obstacles::gather(const Bounds& area, std::vector<Obstacle>& found) {
    if (std::exchange(indexed_lineage_, lineage_) != lineage_) {
        index_.clear();
        indexed_count_ = 0;
    }
    for (; indexed_count_ < pieces().size(); ++indexed_count_) {
        index_.insert(SpatialIndex::Box::around(pieces()[indexed_count_].shape().bounds, 2.0F),
                      indexed_count_);
    }
    numbers_.clear();
    index_.query(SpatialIndex::Box::around(area, 2.0F),
                 [&](std::uint32_t number) { numbers_.push_back(number); });
    sort_compactly(numbers_);
    for (const std::uint32_t number : numbers_) {
        const Piece& piece = pieces()[number];
        found.push_back({piece.shape(), piece.kind, {piece.serial, {}, {}, piece.group}});
    }
}

void Obstacles::All::transfer(Archive& archive) {
    archive.field("ids", ids);
    for (std::size_t index = 0; Piece & piece : pieces) {
        const FieldGroup item(archive, index++);
        archive.field("points", piece.convex.points);
        archive.field("radius", piece.convex.radius);
        archive.field("group", piece.group);
        archive.field("kind", piece.kind);
    }
}

void Obstacles::transfer(Archive& archive) { lineage_ = all_.field(archive, {}) ? new_version() : lineage_; }

}  // namespace tethys::detail
