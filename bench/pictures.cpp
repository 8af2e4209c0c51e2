#include "pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "swarm.hpp"

namespace bench {
namespace {

using tethys::Angle;
using tethys::Color;
using tethys::PixelRect;
using tethys::Size;

constexpr int gutter = 2;

/// The standard fixes this generator's output, but not that of its distributions.
class Dice {
public:
    int below(int limit) { return static_cast<int>(generator_() % static_cast<unsigned>(limit)); }
    float fraction() { return static_cast<float>(below(1 << 20)) / (1 << 20); }

private:
    std::mt19937 generator_{2026};
};

/// Of a disc's cell, about 65% is opaque, 10% translucent and 25% clear.
float disc_coverage(int x, int y, int size) {
    const auto side = static_cast<float>(size);
    const float radius =
        (Size{x, y}.to_vec2() - tethys::Vec2{side - 1.0F, side - 1.0F} / 2.0F).length() / side;
    return (0.489F - radius) / (0.489F - 0.455F);
}

/// The outline of a cube whose top is a diamond, twice as wide as it is high.
float cube_coverage(int x, int y, int size) {
    const int from_side = std::min(x, size - 1 - x);
    return std::min(y, size - 1 - y) + from_side / 2 + 1 >= size / 4 ? 1.0F : 0.0F;
}

/// Of discs, or of ground that tiles without gaps.
const Sheet* add_sheet(Pictures& pictures, int usual_size, bool ground) {
    const Variation& variation = pictures.variation;
    const int cell_size = variation.cell_size > 0 ? variation.cell_size : usual_size;
    const bool opaque = ground && !variation.isometric;
    const auto coverage = [&](int x, int y) {
        if (ground) {
            return opaque ? 1.0F : cube_coverage(x, y, cell_size);
        }
        return std::min(disc_coverage(x, y, cell_size), 1.0F) * (variation.translucent ? 0.6F : 1.0F);
    };
    const int side = 4 * (cell_size + 2 * gutter);
    const auto number = static_cast<int>(pictures.sheets.size());
    Sheet& sheet = *pictures.sheets.emplace_back(
        std::make_unique<Sheet>(Sheet{number, cell_size, opaque, tethys::Bitmap({side, side})}));
    for (int index = 0; index < Sheet::cell_count; ++index) {
        const PixelRect cell = sheet.cell(index);
        for (int y = 0; y < cell_size; ++y) {
            for (int x = 0; x < cell_size; ++x) {
                const Color color{static_cast<std::uint8_t>(index * 8 + 120 * x / cell_size),
                                  static_cast<std::uint8_t>(index % 5 * 30 + 120 * y / cell_size),
                                  static_cast<std::uint8_t>(250 - index * 13)};
                sheet.pixels.set(cell.x + x, cell.y + y, color.faded(coverage(x, y)));
            }
        }
    }
    return &sheet;
}

int zoomed(int length, float zoom) {
    return static_cast<int>(std::lround(length * static_cast<double>(zoom)));
}

Color some_tint(const Variation& variation, int number) {
    constexpr std::array tints{Color::rgb(0xFFC080), Color::rgb(0x80C0FF), Color::rgb(0xA0FFA0)};
    return variation.tinted ? tints[number % tints.size()] : tethys::colors::white;
}

Pictures scatter_discs(int usual_count, bool transformed, const Variation& variation) {
    constexpr int usual_size = 32;
    Pictures pictures;
    pictures.variation = variation;
    pictures.transformed = transformed;
    const Sheet* const sheet = add_sheet(pictures, usual_size, false);
    const int side = zoomed(sheet->cell_size, variation.zoom);
    const auto [width, height] = variation.size;
    const std::int64_t count = std::int64_t{usual_count} * usual_size * usual_size * width * height /
                               (std::int64_t{screen.width} * screen.height * side * side);
    const int to_corner = transformed ? 0 : side / 2;
    Dice dice;
    pictures.frames.resize(frame_count);
    for (std::vector<Stamp>& frame : pictures.frames) {
        for (int i = 0; i < count; ++i) {
            Stamp& stamp = frame.emplace_back(Stamp{sheet,
                                                    dice.below(Sheet::cell_count),
                                                    dice.below(width) - to_corner,
                                                    dice.below(height) - to_corner,
                                                    {side, side},
                                                    some_tint(variation, i),
                                                    variation.mirrored && i % 2 == 1});
            if (transformed) {
                stamp.angle = Angle::from_degrees(360.0F * dice.fraction());
                stamp.scale = 0.5F + 1.5F * dice.fraction();
            }
        }
    }
    return pictures;
}

void stamp_visible_tiles(const TileMap& map, const Variation& variation, Size scroll,
                         std::vector<Stamp>& frame) {
    const int side = map.sheet->cell_size;
    const auto across = [&](int x) { return zoomed(x, variation.zoom) - scroll.width * map.speed; };
    const auto down = [&](int y) { return zoomed(y, variation.zoom) - scroll.height * map.speed; };
    for (int i = 0; i < std::ssize(map.cells); ++i) {
        const tethys::Vec2 anchor = map.grid.tile_anchor({i % TileMap::side, i / TileMap::side});
        const auto left = static_cast<int>(anchor.x);
        const auto bottom = static_cast<int>(anchor.y);
        const PixelRect area =
            PixelRect::from_edges(across(left), down(bottom - side), across(left + side), down(bottom));
        if (map.cells[i] != TileMap::empty &&
            !area.intersection({0, 0, variation.size.width, variation.size.height}).empty()) {
            frame.push_back({map.sheet, map.cells[i], area.x, area.y, {area.width, area.height}, map.tint});
        }
    }
}

tethys::Grid grid_for(const Variation& variation, int side) {
    if (!variation.isometric) {
        return tethys::Grid::orthogonal({side, side});
    }
    const tethys::Grid grid = tethys::Grid::isometric({side, side / 2});
    return grid.shifted(variation.size.to_vec2() / 2.0F -
                        grid.cell_center({TileMap::side / 2, TileMap::side / 2}));
}

}  // namespace

PixelRect Sheet::cell(int index) const {
    const int pitch = cell_size + 2 * gutter;
    return {index % 4 * pitch + gutter, index / 4 * pitch + gutter, cell_size, cell_size};
}

std::vector<tethys::Image> cells_of(const Sheet& sheet) {
    const tethys::Image whole(sheet.pixels);
    std::vector<tethys::Image> cells;
    cells.reserve(Sheet::cell_count);
    for (int index = 0; index < Sheet::cell_count; ++index) {
        cells.push_back(whole.region(sheet.cell(index)));
    }
    return cells;
}

Pictures make_sprites(const Variation& variation) { return scatter_discs(10'000, false, variation); }

Pictures make_transformed(const Variation& variation) { return scatter_discs(2'000, true, variation); }

Pictures make_tiles(const Variation& variation) {
    constexpr int tile_size = 16;
    Pictures pictures;
    pictures.variation = variation;
    const Sheet* const ground = add_sheet(pictures, tile_size, true);
    const Sheet* const discs = add_sheet(pictures, tile_size, false);
    Dice dice;
    for (int speed = 1; speed <= 3; ++speed) {
        TileMap& map = pictures.maps.emplace_back(TileMap{speed == 1 ? ground : discs,
                                                          speed,
                                                          grid_for(variation, ground->cell_size),
                                                          some_tint(variation, speed),
                                                          {}});
        for (int i = 0; i < TileMap::side * TileMap::side; ++i) {
            map.cells.push_back(speed == 1 || dice.below(10) < 3 ? dice.below(Sheet::cell_count)
                                                                 : TileMap::empty);
        }
    }
    for (int frame = 0; frame < frame_count; ++frame) {
        pictures.scroll.push_back({5 + 7 * frame, 3 + 5 * frame});
        pictures.frames.emplace_back();
        for (const TileMap& map : pictures.maps) {
            stamp_visible_tiles(map, variation, pictures.scroll.back(), pictures.frames.back());
        }
    }
    return pictures;
}

Swarm make_swarm() {
    Swarm swarm;
    add_sheet(swarm.art, 16, false);
    Dice dice;
    for (int i = 0; i < 100'000; ++i) {
        swarm.movers.push_back({dice.below(Sheet::cell_count),
                                Size{dice.below(screen.width) - 8, dice.below(screen.height) - 8}.to_vec2(),
                                Size{dice.below(5) - 2, dice.below(5) - 2}.to_vec2()});
    }
    return swarm;
}

PixelRect transformed_bounds(const Stamp& stamp, Size size) {
    const float spread = std::abs(tethys::cos(stamp.angle)) + std::abs(tethys::sin(stamp.angle));
    const auto reach = static_cast<int>(
        std::ceil(static_cast<float>(stamp.sheet->cell_size + 1) / 2.0F * stamp.scale * spread));
    return PixelRect{stamp.x - reach, stamp.y - reach, 2 * reach, 2 * reach}.intersection(
        {0, 0, size.width, size.height});
}

}  // namespace bench
