// The land: what it costs to cross, and where a unit can go.

#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "art.hpp"

namespace hex {

class Board {
public:
    /// The map's tiles have no pictures, so each gets a painted twin, in a layer of its own.
    explicit Board(const Scene& scene) : scene_(scene), units_(scene.layer("units")) {
        const Layer plan = scene.layer("plan");
        ground_ = scene.add_layer({.name = "ground", .grid = plan.grid(), .z_order = -1});
        for (int id = 0; id < 4; ++id) {
            TileDefinition twin = scene.definition(scene.tile("land", id));
            twin.image = hexagon_image(grid(), twin.properties.get<Color>("color"));
            twin.tileset = "painted";
            scene.define_tile(twin);
        }
        const CellRect used = plan.used_cells();
        for (int row = used.row; row < used.row + used.rows; ++row) {
            for (int column = used.column; column < used.column + used.columns; ++column) {
                if (const Tile tile = plan.tile({column, row})) {
                    ground_.set_tile({column, row},
                                     scene.tile("painted", scene.definition(tile).id_in_tileset));
                }
            }
        }
        units_.set_sorting(Sorting::by_foot);
    }

    const Layer& ground() const { return ground_; }
    const Grid& grid() const { return ground_.grid(); }
    const TileDefinition& land(Cell cell) const { return scene_.definition(ground_.tile(cell)); }
    Cell cell_of(const Sprite& sprite) const { return ground_.cell_at(sprite.position()); }
    void turn_to_grass(Cell cell) const { ground_.set_tile(cell, scene_.tile("painted", 0)); }

    Sprite occupant(Cell cell) const {
        const std::vector<Sprite> found = units_.sprites_at(grid().cell_center(cell));
        return found.empty() ? Sprite() : found.front();
    }

    bool anyone_is_marching() const {
        return std::ranges::any_of(units_.sprites(), &Sprite::scripted_movement_running);
    }

    /// Zero for a cell that cannot be entered.
    int cost(Cell cell) const {
        return occupant(cell).exists() ? 0 : land(cell).properties.get_or("cost", 0);
    }

    /// The cheapest way. Its goal may be occupied, so that a unit can be hunted.
    std::vector<Cell> path(Cell from, Cell to) const {
        const auto entering = [&](Cell cell) -> std::optional<float> {
            const int points = cell == to ? 1 : cost(cell);
            return points > 0 ? std::optional(static_cast<float>(points)) : std::nullopt;
        };
        return ground_.find_path(from, to, {.cost = entering});
    }

    /// The free cells that cost at most `moves` to reach.
    std::vector<Cell> range(Cell from, int moves) const {
        std::vector<Cell> reached;
        spread(from, moves, reached);
        return reached;
    }

    void highlight(Cell cell, Color color) const {
        ground_.drawings().add_shape({.figure = figure::Polygon{outline_of(grid(), cell)},
                                      .style = {.fill = color.faded(0.3F), .stroke = {color, 2}}});
    }

private:
    void spread(Cell from, int moves, std::vector<Cell>& reached) const {
        for (const Cell next : grid().neighbors(from)) {
            if (const int points = cost(next); points > 0 && points <= moves) {
                if (std::ranges::count(reached, next) == 0) {
                    reached.push_back(next);
                }
                spread(next, moves - points, reached);
            }
        }
    }

    Scene scene_;
    Layer units_;
    Layer ground_;
};

}  // namespace hex
