#include "navigation/regions.hpp"

#include <algorithm>
#include <bit>

namespace tethys::detail {

void Regions::forget() {
    parts_.clear();
    labels_.clear();
}

Regions::Verdict Regions::judge(Cell from, Cell to, std::size_t limit) {
    if (from == to || !ground_.is_open(to)) {
        return from == to ? Verdict::connected : Verdict::separate;
    }
    if (ground_.is_open(from)) {
        return judge_open(from, to, limit);
    }
    Verdict verdict = Verdict::separate;
    const unsigned links = ground_.links_of(from);
    for (int direction = 0; direction < 8 && verdict != Verdict::connected; ++direction) {
        if ((links >> direction & 1U) != 0) {
            const Verdict own =
                judge_open(ground_.lattice.stored(ground_.lattice.neighbor(from, direction)), to, limit);
            verdict = own == Verdict::separate ? verdict : own;
        }
    }
    return verdict;
}

Regions::Verdict Regions::judge_open(Cell from, Cell to, std::size_t limit) {
    const std::array ends{part_at(to), part_at(from)};
    const auto is_small = [&](std::uint32_t part) {
        const std::size_t size = parts_[root_of(part)].whole_size;
        return size > 0 && size <= limit;
    };
    if (root_of(ends[0]) == root_of(ends[1])) {
        return Verdict::connected;
    }
    if (std::ranges::any_of(ends, is_small)) {
        return Verdict::separate;
    }
    std::array floods{Flood{++floods_, ends[0], from, 1, {{0, ends[0]}}},
                      Flood{++floods_, ends[1], to, 1, {{0, ends[1]}}}};
    for (const Flood& flood : floods) {
        parts_[flood.first].flood = flood.number;
    }
    for (std::size_t turn = 0; floods[0].size <= limit || floods[1].size <= limit; turn = 1 - turn) {
        Flood& flood = floods[turn];
        if (flood.size <= limit && spread(flood, floods[1 - turn])) {
            return Verdict::connected;
        }
        if (flood.size <= limit && flood.open.empty()) {
            parts_[root_of(flood.first)].whole_size = flood.size;
            return Verdict::separate;
        }
    }
    return Verdict::unknown;
}

bool Regions::spread(Flood& flood, const Flood& other) {
    std::ranges::pop_heap(flood.open);
    const std::uint32_t from = flood.open.back().second;
    flood.open.pop_back();
    // By index, as finding a part may add one.
    for (std::size_t exit = 0; exit < parts_[from].exits.size(); ++exit) {
        const std::uint32_t next = part_at(parts_[from].exits[exit]);
        if (std::exchange(parts_[next].flood, flood.number) == flood.number) {
            continue;
        }
        parts_[root_of(next)].parent = root_of(from);
        if (root_of(from) == root_of(other.first)) {
            return true;
        }
        ++flood.size;
        const std::int64_t columns = parts_[next].corner.column - flood.target.column;
        const std::int64_t rows = parts_[next].corner.row - flood.target.row;
        flood.open.emplace_back(-columns * columns - rows * rows, next);
        std::ranges::push_heap(flood.open);
    }
    return false;
}

std::uint32_t Regions::root_of(std::uint32_t part) {
    while (parts_[part].parent != part) {
        part = parts_[part].parent = parts_[parts_[part].parent].parent;
    }
    return part;
}

std::uint32_t Regions::part_at(Cell cell) {
    const auto [entry, is_new] = labels_.try_emplace(square::key_of(cell));
    auto& labels = entry->second;
    if (is_new) {
        labels.fill(none);
    }
    if (labels[square::index_of(cell)] == none) {
        fill_part(cell, labels);
    }
    return labels[square::index_of(cell)];
}

void Regions::fill_part(Cell start, std::array<std::uint32_t, square::cells>& labels) {
    const Lattice& lattice = ground_.lattice;
    const SquareLinks& links = ground_.square_at(start).links;
    const auto number = static_cast<std::uint32_t>(parts_.size());
    Part& part = parts_.emplace_back(Part{square::corner_of(start), {}, 0, number});
    std::array<Cell, square::cells> open;
    open[0] = start;
    labels[square::index_of(start)] = number;
    for (std::size_t count = 1; count > 0;) {
        const Cell cell = open[--count];
        for (unsigned left = links[square::index_of(cell)] & lattice.sides(); left != 0; left &= left - 1) {
            const Cell next = lattice.stored(lattice.neighbor(cell, std::countr_zero(left)));
            if (!square::is_shared(next, start)) {
                part.exits.push_back(next);
            } else if (std::exchange(labels[square::index_of(next)], number) != number) {
                open[count++] = next;
            }
        }
    }
}

}  // namespace tethys::detail
