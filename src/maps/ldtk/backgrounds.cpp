#include "maps/ldtk/backgrounds.hpp"

#include <algorithm>
#include <array>

namespace tethys::detail::ldtk {
namespace {

Layer add_background(const Level& level, Size cell, Vec2 origin, Loader& loader) {
    return loader.add_layer(
        level.json,
        {.name = "background", .grid = Grid::orthogonal(cell), .origin = origin, .collides = false});
}

/// Covers `area` with cells of that size, from `first` on, which may lie before it. `picture_of(part)` is for
/// a part of a cell.
template <class PictureOf>
void cover(const Level& level, const PixelRect& area, const PixelRect& first, const std::string& name,
           Loader& loader, const PictureOf& picture_of) {
    const int columns = (area.right() - first.x - 1) / first.width + 1;
    const int rows = (area.bottom() - first.y - 1) / first.height + 1;
    loader.allowances.cells.spend(level.json, 16 * (columns + std::int64_t{16}) * (rows + 16) - 4096);
    const Layer layer = add_background(level, {first.width, first.height}, first.position(), loader);
    std::map<std::array<int, 4>, Tile> kinds;
    for (int index = 0; index < columns * rows; ++index) {
        const Cell cell{index % columns, index / columns};
        const PixelRect within{area.x - first.x - cell.column * first.width,
                               area.y - first.y - cell.row * first.height, area.width, area.height};
        const PixelRect part = within.intersection({0, 0, first.width, first.height});
        Tile& tile = kinds[{part.x, part.y, part.width, part.height}];
        if (!tile) {
            tile = loader.extra_tile(level.json, name, static_cast<int>(kinds.size()), [&] {
                return TileDefinition{picture_of(part), Size{part.x, part.bottom() - first.height}.to_vec2(),
                                      part.size()};
            });
        }
        layer.set_tile(cell, tile);
    }
}

std::string name_for(const Level& level, std::string_view part) {
    return fmt::format("{} of {} {:.256}", part, level.world, level.name);
}

void add_repeated(const Level& level, const PixelRect& area, const Image& picture, Loader& loader) {
    // One copy's pivot lies on the level's.
    const auto start = [&](const char* pivot, int length, int own) {
        const auto before = static_cast<int>(level.json[pivot].real(0.0, 1.0, 0.5) * (length - own));
        return (before % own - own) % own;
    };
    const Size own = picture.size();
    const PixelRect first{area.x + start("bgPivotX", area.width, own.width),
                          area.y + start("bgPivotY", area.height, own.height), own.width, own.height};
    cover(level, area, first, name_for(level, "picture"), loader,
          [&](const PixelRect& part) { return picture.region(part); });
}

}  // namespace

void add_background_color(const Level& level, const PixelRect& area, Loader& loader) {
    const Image dot(Bitmap({1, 1}, read_color(level.json["__bgColor"])));
    const PixelRect first{area.x, area.y, std::min(area.width, Bitmap::max_side),
                          std::min(area.height, Bitmap::max_side)};
    cover(level, area, first, name_for(level, "colour"), loader,
          [&](const PixelRect&) -> const Image& { return dot; });
}

void add_background_picture(const Level& level, const PixelRect& area, Loader& loader) {
    const JsonField place = level.json["__bgPos"];
    if (!level.json["bgRelPath"] || !place) {
        return;
    }
    const Image picture = loader.image(level.json["bgRelPath"]);
    if (level.json["bgPos"].text_or("") == "Repeat") {
        add_repeated(level, area, picture, loader);
        return;
    }
    // What was a whole number may have come out a hair less.
    const auto crop = [&](std::size_t index) {
        return static_cast<int>(place["cropRect"].item(index).real(-1.0, Bitmap::max_side) + 0.001);
    };
    const PixelRect part = PixelRect{crop(0), crop(1), crop(2), crop(3)}.intersection(
        {0, 0, picture.size().width, picture.size().height});
    if (part.empty()) {
        return;
    }
    const auto pair = [&](const char* name, double low) {
        return Vec2{static_cast<float>(place[name].item(0).real(low, farthest)),
                    static_cast<float>(place[name].item(1).real(low, farthest))};
    };
    const Vec2 size = part.size() * pair("scale", 1e-6);
    const Size cell{std::min(area.width, Bitmap::max_side), std::min(area.height, Bitmap::max_side)};
    const Tile tile = loader.extra_tile(level.json, name_for(level, "picture"), 0, [&] {
        loader.allowances.tile_pixels.spend(level.json, std::int64_t{part.width} * part.height);
        return TileDefinition{picture.region(part), {0.0F, size.y - cell.to_vec2().y}, size};
    });
    add_background(level, cell, area.position() + pair("topLeftPx", -farthest), loader).set_tile({}, tile);
}

}  // namespace tethys::detail::ldtk
