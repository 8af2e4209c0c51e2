// The CPU workloads, described without reference to any renderer.

#pragma once

#include <memory>
#include <vector>

#include <tethys/core/grid.hpp>
#include <tethys/core/math.hpp>
#include <tethys/draw/image.hpp>

namespace bench {

inline constexpr tethys::Size screen{1920, 1080};
inline constexpr tethys::Color background = tethys::Color::rgb(0x203040);
inline constexpr int frame_count = 4;

/// How a scene differs from the plain one of its kind.
struct Variation {
    tethys::Size size = screen;
    /// 0 for the usual one. There are as many sprites as cover the screen as often.
    int cell_size = 0;
    float zoom = 1.0F;
    /// No texel of a disc is opaque.
    bool translucent = false;
    bool tinted = false;
    /// Every other sprite is.
    bool mirrored = false;
    /// The tiles are cubes on a grid of diamonds.
    bool isometric = false;

    bool draws_plainly() const { return zoom == 1.0F && !tinted && !mirrored; }
};

/// A picture of sixteen square cells, with transparent gutters between them.
struct Sheet {
    static constexpr int cell_count = 16;

    /// Its place among the workload's sheets.
    int number = 0;
    int cell_size = 0;
    bool opaque = false;
    tethys::Bitmap pixels;

    tethys::PixelRect cell(int index) const;
};

std::vector<tethys::Image> cells_of(const Sheet& sheet);

/// One cell on the screen: by its top left corner or, in a transformed workload, by its centre.
struct Stamp {
    const Sheet* sheet = nullptr;
    int cell = 0;
    int x = 0;
    int y = 0;
    /// On the screen, before any `scale`.
    tethys::Size size{sheet->cell_size, sheet->cell_size};
    tethys::Color tint = tethys::colors::white;
    bool mirrored = false;
    tethys::Angle angle{};
    float scale = 1.0F;

    tethys::PixelRect area() const { return {x, y, size.width, size.height}; }

    /// Its place among the cells of all sheets.
    int cell_number() const { return sheet->number * Sheet::cell_count + cell; }
};

struct TileMap {
    static constexpr int side = 256;
    static constexpr int empty = -1;

    const Sheet* sheet = nullptr;
    /// How many times as far as the first it scrolls.
    int speed = 1;
    tethys::Grid grid;
    tethys::Color tint;
    std::vector<int> cells;
};

struct Pictures {
    Variation variation;
    std::vector<std::unique_ptr<Sheet>> sheets;
    /// What each frame shows, from back to front.
    std::vector<std::vector<Stamp>> frames;
    bool transformed = false;

    /// For tile workloads: the maps that the stamps were taken from, and by how
    /// many pixels each frame scrolls the first.
    std::vector<TileMap> maps;
    std::vector<tethys::Size> scroll;

    bool hides_background() const { return !maps.empty(); }
};

/// 10,000 soft discs of 32x32.
Pictures make_sprites(const Variation& variation = {});

/// 2,000 of them, rotated, scaled by 0.5 to 2, and filtered.
Pictures make_transformed(const Variation& variation = {});

/// Three scrolling layers of 16x16 tiles: one opaque and full, two with discs in 30% of their cells.
Pictures make_tiles(const Variation& variation = {});

/// The pixels of the screen that a transformed stamp can touch.
tethys::PixelRect transformed_bounds(const Stamp& stamp, tethys::Size size);

}  // namespace bench
