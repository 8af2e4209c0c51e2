#include "pictures.hpp"

#include <algorithm>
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

const Sheet* add_sheet(Pictures& pictures, int cell_size, bool opaque) {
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
                sheet.pixels.set(cell.x + x, cell.y + y,
                                 color.faded(opaque ? 1.0F : disc_coverage(x, y, cell_size)));
            }
        }
    }
    return &sheet;
}

Pictures scatter_discs(int count, bool transformed) {
    Pictures pictures;
    pictures.transformed = transformed;
    const Sheet* const sheet = add_sheet(pictures, 32, false);
    const int to_corner = transformed ? 0 : sheet->cell_size / 2;
    Dice dice;
    pictures.frames.resize(frame_count);
    for (std::vector<Stamp>& frame : pictures.frames) {
        for (int i = 0; i < count; ++i) {
            Stamp& stamp = frame.emplace_back(Stamp{sheet, dice.below(Sheet::cell_count),
                                                    dice.below(screen.width) - to_corner,
                                                    dice.below(screen.height) - to_corner});
            if (transformed) {
                stamp.angle = Angle::from_degrees(360.0F * dice.fraction());
                stamp.scale = 0.5F + 1.5F * dice.fraction();
            }
        }
    }
    return pictures;
}

void stamp_visible_tiles(const TileMap& map, Size scroll, int step, std::vector<Stamp>& frame) {
    const int left = scroll.width * map.speed;
    const int top = scroll.height * map.speed;
    for (int row = top / step; row * step < top + screen.height; ++row) {
        for (int column = left / step; column * step < left + screen.width; ++column) {
            if (const int cell = map.cells[row * TileMap::side + column]; cell != TileMap::empty) {
                frame.push_back({map.sheet, cell, column * step - left, row * step - top});
            }
        }
    }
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

Pictures make_sprites() { return scatter_discs(10'000, false); }

Pictures make_transformed() { return scatter_discs(2'000, true); }

Pictures make_tiles(int zoom) {
    constexpr int tile_size = 16;
    Pictures pictures;
    pictures.zoom = zoom;
    const Sheet* const ground = add_sheet(pictures, tile_size, true);
    const Sheet* const discs = add_sheet(pictures, tile_size, false);
    Dice dice;
    for (int speed = 1; speed <= 3; ++speed) {
        TileMap& map = pictures.maps.emplace_back(TileMap{speed == 1 ? ground : discs, speed, {}});
        for (int i = 0; i < TileMap::side * TileMap::side; ++i) {
            map.cells.push_back(map.sheet->opaque || dice.below(10) < 3 ? dice.below(Sheet::cell_count)
                                                                        : TileMap::empty);
        }
    }
    for (int frame = 0; frame < frame_count; ++frame) {
        pictures.scroll.push_back({5 + 7 * frame, 3 + 5 * frame});
        pictures.frames.emplace_back();
        for (const TileMap& map : pictures.maps) {
            stamp_visible_tiles(map, pictures.scroll.back(), tile_size * zoom, pictures.frames.back());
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

PixelRect transformed_bounds(const Stamp& stamp) {
    const float spread = std::abs(tethys::cos(stamp.angle)) + std::abs(tethys::sin(stamp.angle));
    const auto reach = static_cast<int>(
        std::ceil(static_cast<float>(stamp.sheet->cell_size + 1) / 2.0F * stamp.scale * spread));
    return PixelRect{stamp.x - reach, stamp.y - reach, 2 * reach, 2 * reach}.intersection(
        {0, 0, screen.width, screen.height});
}

}  // namespace bench
