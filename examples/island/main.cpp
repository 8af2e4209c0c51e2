// A scene built in code: an isometric island to walk on, with a minimap. Arrows walk, a click plants a tree.

#include <cstdlib>

#include <tethys/tethys.hpp>

using namespace tethys;

namespace {

constexpr Size cell_size{32, 16};
constexpr int radius = 7;

/// A diamond with a darker rim.
Image ground_image(Color color) {
    Bitmap pixels(cell_size);
    for (int y = 0; y < cell_size.height; ++y) {
        for (int x = 0; x < cell_size.width; ++x) {
            const int from_center = std::abs(2 * x - 31) + 2 * std::abs(2 * y - 15);
            if (from_center <= 32) {
                pixels.set(x, y, from_center >= 29 ? color * Color::rgb(0xE0E0E8) : color);
            }
        }
    }
    return Image(pixels);
}

/// A pine that stands in the middle of its cell, and is three times as tall.
Image tree_image() {
    Bitmap pixels({32, 48});
    for (int y = 0; y < 42; ++y) {
        const int half_width = y < 34 ? 1 + y / 5 + y % 11 / 2 : 2;
        for (int x = 16 - half_width; x < 16 + half_width; ++x) {
            const Color needles = Color::rgb(x < 16 ? 0x3F7D4E : 0x285A48);
            pixels.set(x, y, y < 34 ? needles : Color::rgb(0x6B4236));
        }
    }
    return Image(pixels);
}

void draw_frame(const PixelRect& around, Canvas& canvas) {
    const auto [x, y] = around.position();
    const auto [width, height] = around.size();
    for (const Rect& side : {Rect{x, y, width, 1.0F},
                             {x, y + height - 1.0F, width, 1.0F},
                             {x, y, 1.0F, height},
                             {x + width - 1.0F, y, 1.0F, height}}) {
        canvas.fill_rect(side, Color::rgb(0xFFF4D6));
    }
}

class Island final : public GameHost {
    void configure_platform() override {
        config().title = "Island";
        config().logical_width = 400;
        config().logical_height = 225;
    }

    void create_initial_scene() override {
        const Grid grid = Grid::isometric(cell_size);
        const Layer sea = scene().add_layer({.name = "sea", .grid = grid, .wrapping = {1, 1}});
        ground_ = scene().add_layer({.name = "ground", .grid = grid});
        things_ = scene().add_layer({.name = "things", .grid = grid, .sorting = Sorting::by_foot});

        tree_ = scene().define_tile({.image = tree_image()});
        sea.set_tile({0, 0}, scene().define_tile({.image = ground_image(Color::rgb(0x4A86B8))}));
        raise_land();
    }

    void raise_land() {
        const Tile sand = scene().define_tile({.image = ground_image(Color::rgb(0xE8CF94))});
        const Tile grass = scene().define_tile({.image = ground_image(Color::rgb(0x7DB05A))});
        for (int row = -radius; row <= radius; ++row) {
            for (int column = -radius; column <= radius; ++column) {
                const int inland = radius * radius - row * row - column * column;
                if (inland > 0) {
                    ground_.set_tile({column, row}, inland > 18 ? grass : sand);
                }
                if (inland > 18 && (column * 5 + row * row * 3) % 7 == 2) {
                    things_.set_tile({column, row}, tree_);
                }
            }
        }
    }

    void create_initial_views() override {
        View& minimap = surface().views().add({0.74F, 0.04F, 0.24F, 0.24F});
        minimap.camera().set_zoom(0.2F);
        minimap.camera().set_position({0.0F, 0.0F});
        framing_ = surface().events().render_backbuffer_post_scene.connect(
            [&minimap](Canvas& canvas) { draw_frame(minimap.target_rect(), canvas); });
    }

    void create_sprites() override {
        hero_ = things_.add_sprite({.image = assets().image("hero.png").frame(0, {24, 24})});
        view().camera().follow(hero_, {.smoothing = 5.0F, .dead_zone = {-40.0F, -20.0F, 80.0F, 40.0F}});
    }

    void fixed_update(Seconds dt) override {
        const Keyboard& keys = input().keyboard();
        const Vec2 velocity{keys.axis(Key::left, Key::right) * 70.0F, keys.axis(Key::up, Key::down) * 35.0F};
        hero_.set_velocity(is_free(things_.cell_at(hero_.position() + velocity * dt)) ? velocity : Vec2{});

        if (input().mouse().pressed(MouseButton::left)) {
            const Cell cell = view().cell_at(things_, input().mouse().position());
            if (is_free(cell) && cell != things_.cell_at(hero_.position())) {
                things_.set_tile(cell, tree_);
            }
        }
    }

    bool is_free(Cell cell) const { return ground_.tile(cell) && !things_.tile(cell); }

    Layer ground_;
    Layer things_;
    Tile tree_;
    Sprite hero_;
    Connection framing_;
};

}  // namespace

int main(int argc, char** argv) { return run<Island>(argc, argv); }
