// What a layer is asked about ways.

#include <fmt/core.h>

#include "core/checks.hpp"
#include "navigation/routes.hpp"
#include "scene/navigation/wayfinder.hpp"

namespace tethys {

namespace {

using namespace detail;

Cell on_the_grid(Cell cell) {
    return {require_in_range(cell.column, -Grid::max_cell, Grid::max_cell, "a cell's column"),
            require_in_range(cell.row, -Grid::max_cell, Grid::max_cell, "a cell's row")};
}

/// In the world.
Vec2 on_the_grid(const LayerRow& layer, Vec2 point) {
    on_the_grid(layer.grid.cell_at(point));
    return point + layer.origin;
}

WalkerKind kind_of_walker(const SceneHandle& layer, const Walker& walker) {
    const Vec2 largest = layer_of(layer).grid.cell_size().to_vec2() * 16.0F;
    return {{require_in_range(walker.size.x, 0.0F, largest.x, "a walker's width"),
             require_in_range(walker.size.y, 0.0F, largest.y, "a walker's height")},
            layer.owner->collisions().groups.mask_for_query(walker.hits, layer.owner->warnings)};
}

PathRequest request_for(const SceneHandle& layer, Cell from, Cell to, const PathOptions& options) {
    PathRequest request{layer_of(layer).id, on_the_grid(from), on_the_grid(to), options.cost};
    if (options.walker || !options.cost) {
        request.walker = kind_of_walker(layer, options.walker.value_or(Walker{}));
    }
    request.diagonals = options.diagonals;
    request.max_cells = require_in_range(options.max_cells, 0, 1 << 24, "a search's max_cells");
    return request;
}

[[noreturn]] void throw_gave_up(const PathOptions& options) {
    throw Error(ErrorCode::limit_exceeded,
                fmt::format("the search gave up after {} cells, and there may be more to find: raise "
                            "max_cells, or give the scene bounds",
                            options.max_cells));
}

/// It keeps the scene from ending under a cost function.
struct HeldNavigator {
    explicit HeldNavigator(const SceneHandle& layer) : share(layer.owner), navigator(navigator_of(*share)) {}

    SceneShare share;
    Navigator& navigator;
};

}  // namespace

std::vector<Cell> Layer::find_path(Cell from, Cell to, const PathOptions& options) const {
    PathRequest request = request_for(inside_, from, to, options);
    PathResult result = PathJob::run(HeldNavigator(inside_).navigator, std::move(request));
    if (result.gave_up) {
        throw_gave_up(options);
    }
    return std::move(result.cells);
}

Connection Layer::find_path_later(Cell from, Cell to, std::function<void(const PathResult&)> done,
                                  const PathOptions& options, int cells_per_step) const {
    PathRequest request = request_for(inside_, from, to, options);
    require_in_range(cells_per_step, 1, 1 << 24, "a search's cells_per_step");
    if (!done) {
        throw Error(ErrorCode::invalid_argument, "a search needs a function to give its result to");
    }
    return Wayfinder::of(*inside_.owner).start_search(std::move(request), cells_per_step, std::move(done));
}

std::vector<Vec2> Layer::find_route(Vec2 from, Vec2 to, const PathOptions& options) const {
    PathRequest request = request_for(inside_, {}, {}, options);
    const LayerRow& layer = layer_of(inside_);
    const Vec2 start = layer.origin;
    Route route = detail::find_route(HeldNavigator(inside_).navigator, std::move(request),
                                     on_the_grid(layer, from), on_the_grid(layer, to));
    if (route.gave_up) {
        throw_gave_up(options);
    }
    std::ranges::for_each(route.points, [&](Vec2& point) { point -= start; });
    return std::move(route.points);
}

std::vector<Reach> Layer::reachable(Cell from, float budget, const PathOptions& options) const {
    const PathRequest request = request_for(inside_, from, from, options);
    require_in_range(budget, 0.0F, 1e9F, "a search's budget");
    std::optional<std::vector<Reach>> found =
        find_reachable(HeldNavigator(inside_).navigator, request, budget);
    if (!found) {
        throw_gave_up(options);
    }
    return std::move(*found);
}

int Layer::distance(Cell from, Cell to) const {
    const Lattice lattice(grid(), wrapping());
    return lattice.steps_between(lattice.stored(on_the_grid(from)), lattice.stored(on_the_grid(to)), false)
        .sides;
}

bool Layer::connected(Cell from, Cell to, const Walker& walker) const {
    const WalkerKind kind = kind_of_walker(inside_, walker);
    const std::shared_ptr<Ways> ways = navigator_of(*inside_.owner).ways_of(layer_of(inside_), kind, false);
    const Lattice& lattice = ways->ground.lattice;
    const Regions::Verdict verdict =
        ways->regions.judge(lattice.stored(on_the_grid(from)), lattice.stored(on_the_grid(to)));
    if (verdict == Regions::Verdict::unknown) {
        throw Error(ErrorCode::limit_exceeded,
                    "both cells lie in regions that are too large to compare: give the scene bounds");
    }
    return verdict == Regions::Verdict::connected;
}

Vec2 Layer::direction_to(Vec2 from, Vec2 goal, const Walker& walker) const {
    const WalkerKind kind = kind_of_walker(inside_, walker);
    const LayerRow& layer = layer_of(inside_);
    const Vec2 start = on_the_grid(layer, from);
    const Vec2 end = on_the_grid(layer, goal);
    const std::shared_ptr<Ways> ways = navigator_of(*inside_.owner).ways_of(layer, kind, true);
    FlowField* const field = ways->field_to(end);
    const Vec2 nearest = end - periods_of(layer).nearest_shift(end - start);
    return (field ? field->heading_at(start, nearest) : std::nullopt)
        .value_or(FlowField::Heading{})
        .direction;
}

}  // namespace tethys
