#include <queue>
#include <stdexcept>

#include "stepped_scene.hpp"
#include "workloads.hpp"

namespace bench {

namespace {

using namespace tethys;

constexpr int map_side = 512;
constexpr Cell path_start{1, 1};
constexpr Cell path_goal{map_side - 2, map_side - 2};
constexpr Cell walled_in{300, 300};

/// Walls across the map, open at alternate ends, with a fifth of the rest blocked at random.
std::vector<std::uint8_t> make_walls() {
    Random random(1);
    std::vector<std::uint8_t> walls(std::size_t{map_side} * map_side);
    for (int index = 0; index < map_side * map_side; ++index) {
        const int column = index % map_side;
        const int row = index / map_side;
        const auto distance_to = [&](Cell cell) {
            return std::max(std::abs(column - cell.column), std::abs(row - cell.row));
        };
        const bool across = row % 64 == 32 && (row / 64 % 2 == 0 ? column < map_side - 16 : column >= 16);
        const bool spared =
            std::min({distance_to(path_start), distance_to(path_goal), distance_to(walled_in)}) <= 3;
        walls[index] = across || distance_to(walled_in) == 4 || (random.fraction() < 0.2F && !spared) ? 1 : 0;
    }
    return walls;
}

/// As a game would write it: a binary heap, and arrays that are kept between searches.
class PlainSearch {
public:
    explicit PlainSearch(const std::vector<std::uint8_t>& walls) : walls_(walls) {}

    /// The number of the path's cells.
    std::size_t find(Cell from, Cell to) {
        spent_.assign(walls_.size(), std::numeric_limits<int>::max());
        before_.resize(walls_.size());
        std::priority_queue<std::pair<int, int>> open;
        const auto reach = [&](int column, int row, int spent, int before) {
            const int index = row * map_side + column;
            if (column >= 0 && row >= 0 && column < map_side && row < map_side && walls_[index] == 0 &&
                spent < spent_[index]) {
                spent_[index] = spent;
                before_[index] = before;
                open.emplace(-spent - std::abs(to.column - column) - std::abs(to.row - row), index);
            }
        };
        for (reach(from.column, from.row, 0, -1); !open.empty();) {
            const auto [total, index] = open.top();
            open.pop();
            const Cell cell{index % map_side, index / map_side};
            if (cell == to) {
                return length_to(index);
            }
            if (-total == spent_[index] + std::abs(to.column - cell.column) + std::abs(to.row - cell.row)) {
                for (const auto [columns, rows] : {Cell{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
                    reach(cell.column + columns, cell.row + rows, spent_[index] + 1, index);
                }
            }
        }
        return 0;
    }

private:
    std::size_t length_to(int index) const {
        std::size_t length = 0;
        for (; index >= 0; index = before_[index]) {
            ++length;
        }
        return length;
    }

    const std::vector<std::uint8_t>& walls_;
    std::vector<int> spent_;
    std::vector<int> before_;
};

std::vector<Time> measure_path(Effort effort) {
    const std::vector<std::uint8_t> walls = make_walls();
    const SteppedScene own;
    const Tile wall = own.define_wall();
    const Rect bounds{0.0F, 0.0F, 16.0F * map_side, 16.0F * map_side};
    own.scene.set_bounds(bounds);
    for (int index = 0; index < map_side * map_side; ++index) {
        own.layer.set_tile({index % map_side, index / map_side}, walls[index] != 0 ? wall : Tile{});
    }
    PlainSearch peer(walls);
    const std::size_t length = peer.find(path_start, path_goal);
    const auto search = [&](Cell goal, std::size_t expected) {
        if (own.layer.find_path(path_start, goal).size() != expected || length < 4000) {
            throw std::runtime_error("the two searches do not agree on a long path");
        }
    };
    const auto after_an_edit = [&](int turn) {
        own.layer.set_tile({0, map_side - 1}, turn % 2 == 0 ? wall : Tile{});
        search(path_goal, length);
    };
    // Other bounds make it forget all that it knows of the map.
    const auto first_search = [&](int turn) {
        own.scene.set_bounds({0.0F, 0.0F, bounds.width + static_cast<float>(1 - turn % 2), bounds.height});
        search(path_goal, length);
    };
    return race({{"tethys", [&](int) { search(path_goal, length); }},
                 {"plain", [&](int) { peer.find(path_start, path_goal); }},
                 {"walled_in", [&](int) { search(walled_in, 0); }},
                 {"after_an_edit", after_an_edit},
                 {"first_search", first_search}},
                2, effort);
}

}  // namespace

Workload path_workload() { return {"path", measure_path}; }

}  // namespace bench
