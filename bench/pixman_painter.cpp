#include <map>
#include <tuple>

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
        for (const std::vector<Stamp>& stamps : pictures.frames) {
            std::vector<Call>& calls = frames_.emplace_back();
            for (const Stamp& stamp : stamps) {
                calls.push_back({&stamp, source_for(stamp)});
            }
        }
    }

    Screenful paint(int frame) override {
        const auto [width, height] = screen_.size();
        if (!pictures_.hides_background()) {
            pixman_fill(screen_.pixels(), width, 32, 0, 0, width, height, background.to_pixel());
        }
        for (const auto& [stamp, source] : frames_[frame]) {
            const PixelRect area = pictures_.transformed ? aim(source, *stamp) : stamp->area();
            pixman_image_composite32(stamp->sheet->opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, source, nullptr,
                                     target_.get(), 0, 0, 0, 0, area.x, area.y, area.width, area.height);
        }
        return screen_.view();
    }

private:
    struct Call {
        const Stamp* stamp;
        pixman_image_t* source;
    };

    /// One for each way that a cell is stretched, mirrored and tinted, so that none is set up while it is
    /// timed.
    pixman_image_t* source_for(const Stamp& stamp) {
        const std::tuple key(stamp.cell_number(), stamp.size.width, stamp.size.height, stamp.mirrored,
                             stamp.tint.to_pixel());
        if (const auto known = sources_.find(key); known != sources_.end()) {
            return known->second.get();
        }
        tethys::Bitmap& art = pictures_.sheets[stamp.sheet->number]->pixels;
        const PixelRect cell = stamp.sheet->cell(stamp.cell);
        PixmanImage source = wrap(&art.row(cell.y)[cell.x], cell.width, cell.height, art.stride());
        if (stamp.mirrored || stamp.tint != tethys::colors::white) {
            source = prepared(source.get(), cell, stamp);
        }
        // Rounded up, so that a centre on the border of two texels takes the second, as the reference does.
        const auto step = [&](int length) { return (pixman_int_to_fixed(cell.width) + length - 1) / length; };
        pixman_transform_t stretch;
        pixman_transform_init_scale(&stretch, step(stamp.size.width), step(stamp.size.height));
        pixman_image_set_transform(source.get(), &stretch);
        pixman_image_set_filter(
            source.get(), pictures_.transformed ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST, nullptr, 0);
        return sources_.emplace(key, std::move(source)).first->second.get();
    }

    /// A copy that is mirrored and tinted.
    static PixmanImage prepared(pixman_image_t* plain, const PixelRect& cell, const Stamp& stamp) {
        if (stamp.mirrored) {
            pixman_transform_t mirror;
            pixman_transform_init_scale(&mirror, -pixman_fixed_1, pixman_fixed_1);
            mirror.matrix[0][2] = pixman_int_to_fixed(cell.width);
            pixman_image_set_transform(plain, &mirror);
        }
        const tethys::Color tint = stamp.tint;
        const auto wide = [](std::uint8_t level) { return static_cast<std::uint16_t>(level * 257); };
        const pixman_color_t color{wide(tint.red), wide(tint.green), wide(tint.blue), wide(tint.alpha)};
        const PixmanImage mask(pixman_image_create_solid_fill(&color), pixman_image_unref);
        pixman_image_set_component_alpha(mask.get(), 1);
        PixmanImage copy = wrap(nullptr, cell.width, cell.height, 0);
        pixman_image_composite32(PIXMAN_OP_SRC, plain, mask.get(), copy.get(), 0, 0, 0, 0, 0, 0, cell.width,
                                 cell.height);
        return copy;
    }

    /// Sets the transform from the stamp's box on the screen to `cell`, and returns that box.
    PixelRect aim(pixman_image_t* cell, const Stamp& stamp) const {
        const PixelRect box = transformed_bounds(stamp, screen_.size());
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

    const Pictures& pictures_;
    PeerScreen screen_{pictures_.variation.size};
    PixmanImage target_ =
        wrap(screen_.pixels(), screen_.size().width, screen_.size().height, screen_.size().width);
    std::map<std::tuple<int, int, int, bool, tethys::Pixel>, PixmanImage> sources_;
    std::vector<std::vector<Call>> frames_;
};

}  // namespace

std::unique_ptr<Painter> make_pixman_painter(const Pictures& pictures) {
    return std::make_unique<PixmanPainter>(pictures);
}

}  // namespace bench
