#include "maps/ldtk/tile_layers.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace tethys::detail::ldtk {
namespace {

/// LDtk has no mark for what is in the way, but its users have these habits.
bool is_named_for_walls(const std::string& name) {
    const std::string words = to_lower(name.substr(0, 256));
    return std::ranges::any_of(std::array{"collision", "wall", "solid"},
                               [&](const char* word) { return words.find(word) != std::string::npos; });
}

class TileLayerReader {
public:
    TileLayerReader(const JsonField& layer, Cell first_cell, TileStack& stack, Loader& loader)
        : layer_(layer),
          definition_(loader.project.definition("layers", layer["layerDefUid"])),
          side_(layer["__gridSize"].whole(1, Bitmap::max_side)),
          first_cell_(first_cell),
          stack_(stack),
          loader_(loader) {}

    void read_values() {
        stack_.have_values(!layer_["__tilesetDefUid"] && !loader_.as_exported);
        const int columns = layer_["__cWid"].whole(1, Grid::max_cell);
        const std::int64_t count = std::int64_t{columns} * layer_["__cHei"].whole(1, Grid::max_cell);
        const JsonField cells = layer_["intGridCsv"];
        if (std::ssize(cells.json().items()) != count) {
            cells.fail(fmt::format("the IntGrid has {} cells, and its size needs {}",
                                   cells.json().items().size(), count));
        }
        const std::map<int, Tile> kinds = define_values();
        for (int index = 0; index < count; ++index) {
            const int value = cells.item(index).whole(0, 1 << 30);
            const auto kind = kinds.find(value);
            if (value != 0 && kind == kinds.end()) {
                cells.fail(fmt::format(
                    "the IntGrid has, in column {} of row {}, the value {}, which its layer does not define",
                    index % columns, index / columns, value));
            }
            if (value != 0) {
                stack_.set_value(cells,
                                 {first_cell_.column + index % columns, first_cell_.row + index / columns},
                                 kind->second, loader_);
            }
        }
    }

    void read_tiles(const JsonField& tiles, const Rect& level) {
        if (tiles.json().items().empty()) {
            return;
        }
        const Tileset& tileset = loader_.tileset(layer_["__tilesetDefUid"]);
        const auto side = static_cast<float>(side_);
        const Vec2 start = Size{first_cell_.column, first_cell_.row}.to_vec2() * side;
        const Vec2 pivot{static_cast<float>(definition_["tilePivotX"].real(0.0, 1.0, 0.0)),
                         static_cast<float>(definition_["tilePivotY"].real(0.0, 1.0, 0.0))};
        for (const JsonField& tile : tileset.count > 0 ? tiles.items() : std::vector<JsonField>()) {
            const int flips = tile["f"].whole(0, 3, 0);
            const Tile kind{tileset.first.id + tile["t"].whole(0, tileset.count - 1),
                            {flips % 2 == 1, flips >= 2}};
            // One that is not of the grid's size is aligned by the pivot, and flipped with its cell.
            const Vec2 size = loader_.scene.definition(kind).image.size().to_vec2();
            const Vec2 shift = pivot * (side - static_cast<float>(tileset.side));
            const Vec2 corner = start +
                                Size{tile["px"].item(0).whole(-farthest, farthest),
                                     tile["px"].item(1).whole(-farthest, farthest)}
                                    .to_vec2() +
                                Vec2{kind.flip.horizontal ? side - size.x - shift.x : shift.x,
                                     kind.flip.vertical ? side - size.y - shift.y : shift.y};
            // A stamp at the edge may reach beyond it.
            if (level.overlaps({corner.x, corner.y, size.x, size.y})) {
                stack_.add(tile, kind, corner, static_cast<float>(tile["a"].real(0.0, 1.0, 1.0)), loader_);
            }
        }
    }

private:
    std::map<int, Tile> define_values() {
        std::map<int, std::string> groups;
        for (const JsonField& group : definition_["intGridValuesGroups"].items()) {
            loader_.allowances.details.spend(group, 256);
            groups[group["uid"].whole(0, 1 << 30)] = group["identifier"].text_or("").substr(0, 256);
        }
        std::map<int, Tile> kinds;
        const std::string name = definition_["identifier"].text().substr(0, 256);
        const std::string set = loader_.project.has_tileset(name) ? name + " values" : name;
        for (const JsonField& value : definition_["intGridValues"].items()) {
            loader_.allowances.details.spend(value, 256);
            const int number = value["value"].whole(1, 1 << 30);
            kinds[number] = loader_.extra_tile(value, set, number, [&] {
                return define_value(value, groups[value["groupUid"].whole(0, 1 << 30, 0)],
                                    is_named_for_walls(name));
            });
        }
        return kinds;
    }

    TileDefinition define_value(const JsonField& value, const std::string& group, bool among_walls) const {
        TileDefinition kind{.image = Image(Bitmap({1, 1}, read_color(value["color"]))),
                            .size = Size{side_, side_}.to_vec2(),
                            .type = value["identifier"].text_or("")};
        kind.properties.set("value", value["value"].whole(1, 1 << 30));
        if (!group.empty()) {
            kind.properties.set("group", group);
        }
        const std::string own = collision_mark_in(kind.type);
        if (const std::string mark = own.empty() ? collision_mark_in(group) : own; !mark.empty()) {
            kind.properties.set(mark, true);
        } else if (among_walls || is_named_for_walls(kind.type) || is_named_for_walls(group)) {
            kind.properties.set("solid", true);
        }
        return kind;
    }

    JsonField layer_;
    JsonField definition_;
    int side_;
    Cell first_cell_;
    TileStack& stack_;
    Loader& loader_;
};

}  // namespace

void read_tile_layer(const JsonField& layer, const Rect& level, Cell first_cell, TileStack& stack,
                     Loader& loader) {
    TileLayerReader reader(layer, first_cell, stack, loader);
    if (layer["__type"].text() == "IntGrid") {
        reader.read_values();
    }
    reader.read_tiles(layer["autoLayerTiles"], level);
    reader.read_tiles(layer["gridTiles"], level);
}

}  // namespace tethys::detail::ldtk
