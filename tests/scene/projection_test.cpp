#include <algorithm>
#include <tuple>

#include "support/errors.hpp"
#include "support/grids.hpp"
#include "support/scenes.hpp"

namespace tethys::test {
namespace {

struct Piece {
    /// Pieces are drawn in the order of this.
    std::tuple<float, int, float> order;
    Image image;
    ImagePlacement placement;
};

/// A random layer, and beside it the same as a plain list of images.
class RandomLayer {
public:
    RandomLayer(Dice& dice, const LayerOptions& options)
        : dice_(dice), options_(options), layer_(scene.add_layer(options)) {
        const Size cell = options.grid.cell_size();
        const int extra = dice.one_in(2) ? 0 : 12;
        for (int i = 0; i < 3; ++i) {
            const Size size{cell.width + dice.between(0, extra), cell.height + dice.between(0, 12)};
            tiles_.push_back(scene.define_tile({.image = Image(noise(dice, size, false))}));
        }
    }

    void add_tiles(const PixelRect& cells) {
        for (int i = 0; i < cells.width * cells.height; ++i) {
            layer_.set_tile({cells.x + i % cells.width, cells.y + i / cells.width}, dice_.pick(tiles_));
        }
        for (int i = 0; i < 70 * 70; ++i) {
            const Cell cell{i % 70 - 35, i / 70 - 35};
            const Vec2 center = options_.grid.cell_center(cell);
            // Tiled draws a skewed grid row by row, and the others line by line down the screen.
            const bool by_row =
                options_.grid.projection() == Projection::oblique && options_.sorting == Sorting::none;
            const float rank = by_row ? static_cast<float>(cell.row) : center.y;
            const float within =
                options_.grid.projection() == Projection::oblique ? static_cast<float>(i) : center.x;
            pieces_.push_back({{rank, 0, within},
                               scene.definition(layer_.tile(cell)).image,
                               {.position = options_.grid.tile_anchor(cell), .anchor = {0.0F, 1.0F}}});
        }
    }

    void add_sprites(int count) {
        const Grid& grid = options_.grid;
        const Vec2 across = grid.tile_anchor({options_.wrapping.columns, 0}) - grid.tile_anchor({});
        const Vec2 down = grid.tile_anchor({0, options_.wrapping.rows}) - grid.tile_anchor({});
        for (int i = 0; i < count; ++i) {
            // Many stand exactly level with a tile or with each other.
            const Vec2 foot = grid.cell_center({dice_.between(-4, 4), dice_.between(-4, 4)}) +
                              Size{0, dice_.between(-1, 1)}.to_vec2();
            const Image image(noise(dice_, {6, 14}, true));
            layer_.add_sprite({.image = image, .position = foot});
            const int copies = options_.wrapping == Wrapping{} ? 0 : 7;
            for (int row = -copies; row <= copies; ++row) {
                for (int column = -copies; column <= copies; ++column) {
                    const Vec2 at =
                        foot + across * static_cast<float>(column) + down * static_cast<float>(row);
                    pieces_.push_back({{at.y, 1 + i, 0.0F}, image, {.position = at, .anchor = {0.5F, 1.0F}}});
                }
            }
        }
    }

    testing::AssertionResult looks_like_the_list() {
        const PixelRect area{dice_.between(-45, -25), dice_.between(-45, -25), 70, 66};
        std::ranges::stable_sort(pieces_, {}, &Piece::order);
        return same_pixels(part_of(scene, area), drawn({area.width, area.height}, [&](Canvas& canvas) {
                               canvas.translate(-area.position());
                               for (const Piece& piece : pieces_) {
                                   canvas.draw_image(piece.image, piece.placement);
                               }
                           }));
    }

    Scene scene;

private:
    Dice& dice_;
    LayerOptions options_;
    Layer layer_;
    std::vector<Tile> tiles_;
    std::vector<Piece> pieces_;
};

TEST(Projections, OverlappingTilesAreDrawnFromBackToFront) {
    for (int seed = 0; seed < 4; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            RandomLayer layer(dice, {.grid = grid});
            layer.add_tiles({-20, -20, 40, 40});

            ASSERT_TRUE(layer.looks_like_the_list())
                << "seed " << seed << ", kind " << int(grid.projection());
        }
    }
}

TEST(Projections, TilesAndSpritesSortTogetherByFootWithStableTiesAtNegativeCellsToo) {
    for (int seed = 0; seed < 4; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            RandomLayer layer(dice, {.grid = grid, .sorting = Sorting::by_foot});
            layer.add_tiles({-20, -20, 40, 40});
            layer.add_sprites(30);

            ASSERT_TRUE(layer.looks_like_the_list())
                << "seed " << seed << ", kind " << int(grid.projection());
        }
    }
}

TEST(Projections, AWrappingLayerRepeatsItsTilesAndSprites) {
    for (int seed = 0; seed < 3; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            const Wrapping wrapping{2 * dice.between(3, 10), 2 * dice.between(3, 10)};
            RandomLayer layer(dice, {.grid = grid, .wrapping = wrapping, .sorting = Sorting::by_foot});
            layer.add_tiles({0, 0, wrapping.columns, wrapping.rows});
            layer.add_sprites(3);

            ASSERT_TRUE(layer.looks_like_the_list())
                << "seed " << seed << ", kind " << int(grid.projection());
        }
    }
}

TEST(Projections, CellWorldAndScreenRoundTrip) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        for (const Grid& grid : every_grid(dice)) {
            const Scene scene;
            const Layer layer =
                scene.add_layer({.grid = grid, .origin = Size{dice.between(-50, 50), 7}.to_vec2()});
            View view({dice.between(0, 99), dice.between(0, 99), 321, 200});
            view.camera().set_zoom(dice.between(1.0F, 5.0F));
            view.camera().set_position(dice.point(-900.0F, 900.0F));
            const Cell cell{dice.between(-60, 60), dice.between(-60, 60)};
            const Vec2 world = layer.origin() + grid.cell_center(cell);

            ASSERT_LT((view.to_world(view.to_screen(world)) - world).length(), 0.01F);
            ASSERT_EQ(view.cell_at(layer, view.to_screen(world)), cell)
                << "seed " << seed << ", kind " << int(grid.projection());
        }
    }
}

TEST(Projections, PickingAllowsForParallaxAndWrapping) {
    const Scene scene;
    const Layer layer = scene.add_layer(
        {.grid = Grid::orthogonal({10, 10}), .parallax = {0.5F, 1.0F}, .wrapping = {.columns = 8}});
    View view({0, 0, 100, 100});
    view.camera().set_position({230.0F, 0.0F});

    EXPECT_EQ(view.cell_at(layer, {50.0F, 35.0F}), (Cell{3, -2}));
    EXPECT_ERROR(scene.add_layer({.grid = Grid::staggered({8, 8}), .wrapping = {3, 3}}), invalid_argument,
                 "even number");
}

TEST(Projections, TilesThatFitIntoEachOtherShowNoCracksAtAnyZoom) {
    Dice dice(1);
    for (const Grid& grid :
         {Grid::isometric({16, 8}), Grid::staggered({16, 8}), Grid::hexagonal({14, 12}, 6),
          Grid::hexagonal({12, 14}, 6, {.columns = true}), Grid::oblique({8, 8}, {-4, 0})}) {
        const Rect box = grid.cell_bounds({});
        Bitmap shape({static_cast<int>(box.width), static_cast<int>(box.height)});
        for (int i = 0; i < shape.size().width * shape.size().height; ++i) {
            const Size at{i % shape.size().width, i / shape.size().width};
            const bool inside = grid.cell_at(box.position() + at.to_vec2() + Vec2{0.53F, 0.5F}) == Cell{};
            shape.set(at.width, at.height, ink(inside ? 'a' : '.'));
        }
        const Scene scene;
        const Layer layer = scene.add_layer({.grid = grid, .wrapping = {2, 2}});
        const Tile tile = scene.define_tile(
            {.image = Image(shape), .offset = Vec2{box.x, box.bottom()} - grid.tile_anchor({})});
        for (int i = 0; i < 4; ++i) {
            layer.set_tile({i % 2, i / 2}, tile);
        }

        for (int trial = 0; trial < 60; ++trial) {
            View view({0, 0, 90, 70});
            view.camera().set_zoom(trial % 2 == 0 ? dice.between(0.3F, 4.0F)
                                                  : static_cast<float>(dice.between(2, 16)) / 4.0F);
            view.camera().set_position(dice.point(-3000.0F, 3000.0F));

            ASSERT_TRUE(same_pixels(seen_through(view, scene), Bitmap({90, 70}, ink('a'))))
                << int(grid.projection()) << " at " << view.camera().zoom();
        }
    }
}

}  // namespace
}  // namespace tethys::test
