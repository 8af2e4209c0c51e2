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
    const Layer layer = scene.add_layer({.grid = map.grid, .parallax = {speed, speed}});
    layer.set_tint(map.tint);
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
        view_.camera().set_zoom(pictures.variation.zoom);
        scene_.set_parallax_origin(view_.camera().position());
    }

    Screenful paint(int frame) override {
        Canvas canvas(size_, background, std::move(list_));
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
        return Screenful::of(renderer_.pixels());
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
                                                       .tint = stamp.tint,
                                                       .sampling = Sampling::bilinear});
            } else if (pictures_.variation.draws_plainly()) {
                canvas.draw_image(cells_[stamp.cell], position);
            } else {
                const float scale =
                    static_cast<float>(stamp.size.width) / static_cast<float>(stamp.sheet->cell_size);
                canvas.draw_image(cells_[stamp.cell], {.position = position,
                                                       .scale = {scale, scale},
                                                       .flip = {.horizontal = stamp.mirrored},
                                                       .tint = stamp.tint});
            }
        }
    }

    const Pictures& pictures_;
    std::vector<Image> cells_;
    Scene scene_;
    Size size_ = pictures_.variation.size;
    View view_{{0, 0, size_.width, size_.height}};
    DisplayList list_;
    CpuRenderer renderer_;
};

}  // namespace

std::unique_ptr<Painter> make_tethys_painter(const Pictures& pictures, int threads) {
    return std::make_unique<TethysPainter>(pictures, threads);
}

}  // namespace bench
