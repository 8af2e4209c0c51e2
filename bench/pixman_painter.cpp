#include <pixman.h>

#include "peer_screen.hpp"

namespace bench {
namespace {

using tethys::PixelRect;

using PixmanImage = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;

PixmanImage wrap(tethys::Pixel* pixels, int width, int height, std::ptrdiff_t stride) {
    return {pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels, static_cast<int>(stride) * 4),
            pixman_image_unref};
}

class PixmanPainter final : public Painter {
public:
    explicit PixmanPainter(const Pictures& pictures) : pictures_(pictures) {
        pixman_transform_t unzoom;
        pixman_transform_init_scale(&unzoom, pixman_fixed_1 / pictures.zoom, pixman_fixed_1 / pictures.zoom);
        for (const auto& sheet : pictures.sheets) {
            for (int index = 0; index < Sheet::cell_count; ++index) {
                const PixelRect cell = sheet->cell(index);
                cells_.push_back(wrap(&sheet->pixels.row(cell.y)[cell.x], cell.width, cell.height,
                                      sheet->pixels.stride()));
                pixman_image_set_transform(cells_.back().get(), pictures.zoom == 1 ? nullptr : &unzoom);
                pixman_image_set_filter(cells_.back().get(),
                                        pictures.transformed ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST,
                                        nullptr, 0);
            }
        }
    }

    Screenful paint(int frame) override {
        if (pictures_.maps.empty()) {
            pixman_fill(screen_.pixels.data(), screen.width, 32, 0, 0, screen.width, screen.height,
                        background.to_pixel());
        }
        for (const Stamp& stamp : pictures_.frames[frame]) {
            pixman_image_t* const cell = cells_[stamp.cell_number()].get();
            const int side = stamp.sheet->cell_size * pictures_.zoom;
            const PixelRect area =
                pictures_.transformed ? aim(cell, stamp) : PixelRect{stamp.x, stamp.y, side, side};
            pixman_image_composite32(stamp.sheet->opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, cell, nullptr,
                                     target_.get(), 0, 0, 0, 0, area.x, area.y, area.width, area.height);
        }
        return screen_.view();
    }

private:
    /// Sets the transform from the stamp's box on the screen to `cell`, and returns that box.
    static PixelRect aim(pixman_image_t* cell, const Stamp& stamp) {
        const PixelRect box = transformed_bounds(stamp);
        const auto cosine = static_cast<double>(tethys::cos(stamp.angle) / stamp.scale);
        const auto sine = static_cast<double>(tethys::sin(stamp.angle) / stamp.scale);
        const double half = stamp.sheet->cell_size / 2.0;

        pixman_f_transform_t exact;
        pixman_f_transform_init_translate(&exact, box.x - stamp.x, box.y - stamp.y);
        pixman_f_transform_rotate(&exact, nullptr, cosine, -sine);
        pixman_f_transform_translate(&exact, nullptr, half, half);
        pixman_transform_t fixed;
        pixman_transform_from_pixman_f_transform(&fixed, &exact);
        pixman_image_set_transform(cell, &fixed);
        return box;
    }

    PeerScreen screen_;
    const Pictures& pictures_;
    PixmanImage target_ = wrap(screen_.pixels.data(), screen.width, screen.height, screen.width);
    std::vector<PixmanImage> cells_;
};

}  // namespace

std::unique_ptr<Painter> make_pixman_painter(const Pictures& pictures) {
    return std::make_unique<PixmanPainter>(pictures);
}

}  // namespace bench
