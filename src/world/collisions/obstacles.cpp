#include "world/collisions/obstacles.hpp"

#include "core/sorting.hpp"

namespace tethys::detail {

namespace {

bool is_in(Obstacles::Range range, const Obstacles::Piece& piece) {
    return piece.serial >= first_obstacle_serial + range.first &&
           piece.serial < first_obstacle_serial + range.second;
}

}  // namespace

void Obstacles::add(std::vector<Convex> pieces, ColliderKind kind, std::uint8_t group, int id) {
    All& all = all_.edit();
    for (Convex& convex : pieces) {
        all.pieces.push_back({std::move(convex), first_obstacle_serial + all.ids.size(), group, kind});
    }
    all.ids.push_back(id);
}

void Obstacles::remove(int id, Range mapped) {
    All& all = all_.edit();
    const auto goes = [&](const Piece& piece) { return id_of(piece.serial) == id; };
    std::ranges::copy_if(all.pieces, std::back_inserter(all.aside),
                         [&](const Piece& piece) { return goes(piece) && is_in(mapped, piece); });
    lineage_ = std::erase_if(all.pieces, goes) > 0 ? new_version() : lineage_;
}

Obstacles::Edits Obstacles::edits(Range mapped) const {
    Edits edits{{}, all_->ids, {}};
    edits.ids.erase(edits.ids.begin() + static_cast<std::ptrdiff_t>(mapped.first),
                    edits.ids.begin() + static_cast<std::ptrdiff_t>(mapped.second));
    std::ranges::transform(all_->aside, std::back_inserter(edits.removed),
                           [this](const Piece& piece) { return id_of(piece.serial); });
    for (const Piece& piece : pieces()) {
        if (const std::uint64_t place = piece.serial - first_obstacle_serial; !is_in(mapped, piece)) {
            edits.pieces.push_back(piece);
            edits.pieces.back().serial =
                place < mapped.first ? place : place - (mapped.second - mapped.first);
        }
    }
    return edits;
}

void Obstacles::set_edits(Range mapped, const Edits& edits) {
    All& all = all_.edit();
    std::vector<Piece> whole = std::exchange(all.aside, {});
    std::ranges::copy_if(all.pieces, std::back_inserter(whole),
                         [&](const Piece& piece) { return is_in(mapped, piece); });
    std::ranges::stable_sort(whole, {}, &Piece::serial);
    const std::set removed(edits.removed.begin(), edits.removed.end());
    all.pieces.clear();
    for (Piece& piece : whole) {
        removed.contains(id_of(piece.serial)) ? all.aside.push_back(std::move(piece))
                                              : all.pieces.push_back(std::move(piece));
    }
    all.ids.resize(mapped.second);
    all.ids.insert(all.ids.end(), edits.ids.begin(), edits.ids.end());
    for (const Piece& piece : edits.pieces) {
        all.pieces.emplace_back(piece).serial += first_obstacle_serial + mapped.second;
    }
    lineage_ = new_version();
}

Obstacles::Range Obstacles::replace(Range range, const Obstacles& other, Groups& groups,
                                    const Groups& other_groups) {
    const std::size_t first = count();
    All& all = all_.edit();
    std::erase_if(all.pieces, [&](const Piece& piece) { return is_in(range, piece); });
    all.aside.clear();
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
        archive.field("kind", piece.kind);
    }
}

void Obstacles::transfer(Archive& archive) {
    lineage_ = all_.field(archive, "obstacles") ? new_version() : lineage_;
}

}  // namespace tethys::detail
