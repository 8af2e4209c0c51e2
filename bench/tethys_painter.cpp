#include <algorithm>

#include <tethys/draw/canvas.hpp>
#include <tethys/raster/cpu_renderer.hpp>
#include <tethys/scene/view.hpp>

#include "painters.hpp"

namespace bench {

using namespace tethys;

void add_map(const Scene& scene, const TileMap& map) {
    std::vector<Tile> tiles;
    for (const Image& image : cells_of(*map.sheet)) {
        tiles.push_back(scene.define_tile({.image = image}));
    }
    const auto speed = static_cast<float>(map.speed);
    const Layer layer = scene.add_layer(
        {.grid = Grid::orthogonal({map.sheet->cell_size, map.sheet->cell_size}), .parallax = {speed, speed}});
    for (int i = 0; i < std::ssize(map.cells); ++i) {
        if (map.cells[i] != TileMap::empty) {
            layer.set_tile({i % TileMap::side, i / TileMap::side}, tiles[map.cells[i]]);
        }
    }
}

namespace {

/// Draws as a game would: sprites on a canvas, and tiles as the layers of a scene with a moving camera.
class TethysPainter final : public Painter {
public:
    TethysPainter(const Pictures& pictures, int threads)
        : pictures_(pictures), cells_(cells_of(*pictures.sheets.front())), renderer_(threads) {
        for (const TileMap& map : pictures.maps) {
            add_map(scene_, map);
        }
        view_.camera().set_zoom(static_cast<float>(pictures.zoom));
        scene_.set_parallax_origin(view_.camera().position());
    }

    Screenful paint(int frame) override {
        Canvas canvas(screen, background, std::move(list_));
        if (pictures_.maps.empty()) {
            record_sprites(pictures_.frames[frame], canvas);
        } else {
            Camera& camera = view_.camera();
            camera.set_position(scene_.parallax_origin() + pictures_.scroll[frame].to_vec2() / camera.zoom());
            view_.draw(scene_, canvas);
        }
        list_ = canvas.finish();
        renderer_.invalidate();
        renderer_.render(list_);
        return {renderer_.pixels().row(0).data(), renderer_.pixels().stride()};
    }

private:
    void record_sprites(const std::vector<Stamp>& stamps, Canvas& canvas) const {
        for (const Stamp& stamp : stamps) {
            const Vec2 position = Size{stamp.x, stamp.y}.to_vec2();
            if (pictures_.transformed) {
                canvas.draw_image(cells_[stamp.cell], {.position = position,
                                                       .anchor = {0.5F, 0.5F},
                                                       .scale = {stamp.scale, stamp.scale},
                                                       .rotation = stamp.angle,
                                                       .sampling = Sampling::bilinear});
            } else {
                canvas.draw_image(cells_[stamp.cell], position);
            }
        }
    }

    const Pictures& pictures_;
    std::vector<Image> cells_;
    Scene scene_;
    View view_{{0, 0, screen.width, screen.height}};
    DisplayList list_;
    CpuRenderer renderer_;
};

}  // namespace

std::unique_ptr<Painter> make_tethys_painter(const Pictures& pictures, int threads) {
    return std::make_unique<TethysPainter>(pictures, threads);
}

}  // namespace bench
