#include "navigation/routes.hpp"

namespace tethys::detail {

namespace {

using IsClear = std::function<bool(Vec2, Vec2)>;

/// Leaves out each point that the walker can do without. It finds a far one that is in sight by doubling and
/// halving, so a long straight way costs few tests.
std::vector<Vec2> pulled_taut(const std::vector<Vec2>& points, const IsClear& is_clear) {
    std::vector<Vec2> taut{points.front()};
    const std::size_t last = points.size() - 1;
    for (std::size_t at = 0; at < last;) {
        std::size_t seen = at + 1;
        std::size_t hidden = last + 1;
        for (std::size_t leap = 1; seen + 1 < hidden; leap *= 2) {
            const std::size_t tried = hidden > last ? std::min(seen + leap, last) : (seen + hidden) / 2;
            (is_clear(points[at], points[tried]) ? seen : hidden) = tried;
        }
        at = seen;
        taut.push_back(points[at]);
    }
    return taut;
}

/// Whether a straight way crosses no cell that is blocked, or dearer than those at its ends.
bool is_cheap(const PathRequest& request, const Grid& grid, Wrapping wrapping, Vec2 from, Vec2 to) {
    const auto cost_at = [&](Vec2 point) { return request.cost(wrapped(grid.cell_at(point), wrapping)); };
    const float dearest = std::max(cost_at(from).value_or(1.0F), cost_at(to).value_or(1.0F));
    const int samples = 1 + static_cast<int>(8.0F * from.distance_to(to)) /
                                std::min(grid.cell_size().width, grid.cell_size().height);
    Cell last = grid.cell_at(from);
    for (int sample = 1; sample < samples; ++sample) {
        const Vec2 point = lerp(from, to, static_cast<float>(sample) / static_cast<float>(samples));
        if (const Cell cell = grid.cell_at(point);
            std::exchange(last, cell) != cell && !(cost_at(point).value_or(2e9F) <= dearest)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Route find_route(Navigator& navigator, PathRequest request, Vec2 from, Vec2 to) {
    // A copy, as a cost function may remove the layer.
    LayerRow layer;
    layer.grid = navigator.world.layer_rows[request.layer].grid;
    layer.origin = navigator.world.layer_rows[request.layer].origin;
    layer.wrapping = navigator.world.layer_rows[request.layer].wrapping;
    request.between_cells = !request.cost;
    request.diagonals = true;
    const auto ways = [&] {
        return navigator.ways_of(layer, request.walker.value_or(WalkerKind{}), request.between_cells);
    };
    const Grid grid = request.walker ? ways()->ground.kind.grid : layer.grid.shifted(layer.origin);
    const std::optional<Cell> first = request.walker ? ways()->ground.cell_for(from) : std::nullopt;
    const std::optional<Cell> last = request.walker ? ways()->ground.cell_for(to) : grid.cell_at(to);
    if (!last) {
        return {};
    }
    request.from = first.value_or(grid.cell_at(from));
    request.to = *last;
    const PathResult path = PathJob::run(navigator, request);
    if (path.cells.empty()) {
        return {{}, path.gave_up};
    }

    const IsClear is_clear = [&](Vec2 one, Vec2 other) {
        return (!request.walker || ways()->ground.is_clear(one, other)) &&
               (!request.cost || is_cheap(request, grid, layer.wrapping, one, other));
    };
    std::vector<Vec2> points{from};
    std::ranges::transform(path.cells, std::back_inserter(points),
                           [&](Cell cell) { return grid.cell_center(cell); });
    // On a layer that wraps, the path may end at a copy of the goal. Where the walker has no room, it ends
    // near.
    if (const Vec2 end = to + (points.back() - grid.cell_center(*last)); is_clear(points.back(), end)) {
        points.push_back(end);
    }
    return {pulled_taut(pulled_taut(points, is_clear), is_clear)};
}

}  // namespace tethys::detail
