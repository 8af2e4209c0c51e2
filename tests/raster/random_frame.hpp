#pragma once

#include <functional>
#include <vector>

#include <tethys/draw/canvas.hpp>

#include "draw/tiles.hpp"
#include "support/dice.hpp"

namespace tethys::test {

/// A frame of every kind of command, which can be edited at random and recorded again.
class RandomFrame {
public:
    enum class Kinds : std::uint8_t { all, unfiltered };

    RandomFrame(int seed, Size size, int item_count, Kinds kinds = Kinds::all);

    /// Makes one change: to an item, the order, an image, a tile, the background or the size.
    void edit();

    DisplayList record() const;

private:
    using Item = std::function<void(Canvas&)>;

    Item make_item();
    Item make_group(const Filters& filters);
    Item make_lights();
    Filters make_filters();
    Item make_shape(const Rect& rect);
    Item make_mesh();
    Paint make_paint();
    Item make_image();
    Item make_tiles();
    Bitmap make_pixels();
    Image pick_region();
    Flip pick_flip();
    Vec2 pick_position();
    void make_palette();
    void edit_tile();

    Dice dice_;
    Size size_;
    Kinds kinds_;
    /// Above 1, all is drawn at a low resolution.
    int enlargement_ = 1;
    Color background_;
    std::vector<Image> images_;
    std::vector<detail::TileArt> art_;
    std::shared_ptr<const detail::TilePalette> palette_;
    std::shared_ptr<detail::TileBlock> block_ = std::make_shared<detail::TileBlock>();
    std::vector<Item> items_;
};

}  // namespace tethys::test
