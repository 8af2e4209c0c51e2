#include <cmath>
#include <new>
#include <numeric>
#include <span>

#include <nanosvg.h>
#include <nanosvgrast.h>

#include <tethys/core/error.hpp>

#include "pictures/picture_file.hpp"
#include "pictures/svg/plain_svg.hpp"

namespace tethys::detail {
namespace {

/// What drawing takes at the natural size, in units of the work for one pixel.
struct SvgCost {
    /// About a second.
    static constexpr double most = 2e8;

    /// The part that grows with the square of the scale, and the part that grows with the scale.
    double areas = 0.0;
    double edges = 0.0;

    void add(const NSVGshape& shape, Vec2 size) {
        double points = 0.0;
        double length = 0.0;
        for (const NSVGpath* path = shape.paths; path != nullptr; path = path->next) {
            const std::span numbers(path->pts, 2 * static_cast<std::size_t>(path->npts));
            for (std::size_t index = 0; index < numbers.size(); ++index) {
                // So that a point far away counts, though it is joined to none.
                length +=
                    static_cast<double>(std::abs(numbers[index] - numbers[index < 2 ? index : index - 2]) +
                                        std::abs(numbers[index]) / 64.0F);
            }
            points += path->npts;
        }
        const float pen = shape.stroke.type == NSVG_PAINT_NONE ? 0.0F : std::abs(shape.strokeWidth);
        if (const std::span dashes(shape.strokeDashArray, static_cast<std::size_t>(shape.strokeDashCount));
            pen > 0.0F && !dashes.empty()) {
            const auto period = static_cast<double>(std::accumulate(dashes.begin(), dashes.end(), 0.0F));
            points += 8.0 * length * static_cast<double>(dashes.size()) / std::abs(period);
        }
        const auto side = [&](std::size_t axis, float whole) {
            return static_cast<double>(std::min(shape.bounds[axis + 2] - shape.bounds[axis] + pen, whole)) +
                   1.0;
        };
        areas += side(0, size.x) * side(1, size.y);
        // The library clears a whole row for each, and keeps the edges that cross it sorted.
        edges += static_cast<double>(size.y) * (4.0 + static_cast<double>(size.x) / 256.0) + 8.0 * length +
                 points * (16.0 + static_cast<double>(pen)) + points * std::min(points, length) / 64.0;
    }
};

/// Icons draw a dot as the caps of a line or a dash that has no length. The library would leave those out.
void lengthen_dots(NSVGshape& shape) {
    constexpr float least = 0.05F;
    if (shape.stroke.type == NSVG_PAINT_NONE || shape.strokeLineCap == NSVG_CAP_BUTT) {
        return;
    }
    for (NSVGpath* path = shape.paths; path != nullptr; path = path->next) {
        if (path->bounds[2] - path->bounds[0] + path->bounds[3] - path->bounds[1] < least) {
            path->pts[2 * path->npts - 2] += least;
            path->closed = 0;
        }
    }
    for (int dash = 0; dash + 1 < shape.strokeDashCount; dash += 2) {
        if (shape.strokeDashArray[dash] < least && shape.strokeDashArray[dash + 1] > 2.0F * least) {
            shape.strokeDashArray[dash + 1] -= least;
            shape.strokeDashArray[dash] += least;
        }
    }
}

class SvgShapes final : public VectorPicture {
public:
    SvgShapes(std::string_view bytes, const std::string& file) {
        constexpr float pixels_per_inch = 96.0F;
        std::string text = plain_svg(bytes, file);
        image_.reset(nsvgParse(text.data(), "px", pixels_per_inch));
        if (!image_) {
            throw std::bad_alloc();
        }
        const Vec2 size{image_->width, image_->height};
        if (const bool has_size = size.x > 0.0F && size.y > 0.0F && size.x + size.y < 1e9F; !has_size) {
            throw Error(ErrorCode::malformed, {file},
                        "has no size: give it a width and a height, or a viewBox");
        }
        // Millimetres seldom come out exactly.
        const auto pixels = [](float side) { return std::max(static_cast<int>(std::ceil(side - 0.01F)), 1); };
        size_ = {pixels(size.x), pixels(size.y)};
        require_picture_size(size_.width, size_.height, file);

        SvgCost cost;
        for (NSVGshape* shape = image_->shapes; shape != nullptr; shape = shape->next) {
            lengthen_dots(*shape);
            cost.add(*shape, size);
        }
        if (const bool is_light = cost.areas + cost.edges <= 2.0 * SvgCost::most; !is_light) {
            throw Error(
                ErrorCode::limit_exceeded, {file},
                "would take over two seconds to draw, which is the limit; simplify it, or export a PNG");
        }
        const double room =
            std::min(std::sqrt(SvgCost::most / (cost.areas + 1.0)), SvgCost::most / (cost.edges + 1.0));
        largest_scale_ = static_cast<float>(std::max(room, 1.0));
    }

    Size size() const { return size_; }
    float largest_scale() const override { return largest_scale_; }

    Picture draw(const PixelRect& area, float scale, Size size) const override {
        const std::unique_ptr<NSVGrasterizer, decltype(&nsvgDeleteRasterizer)> rasteriser(
            nsvgCreateRasterizer(), nsvgDeleteRasterizer);
        if (!rasteriser) {
            throw std::bad_alloc();
        }
        Picture picture(size);
        const Vec2 shift = -area.position() * scale;
        nsvgRasterize(rasteriser.get(), image_.get(), shift.x, shift.y, scale,
                      reinterpret_cast<unsigned char*>(picture.pixels.data()), size.width, size.height,
                      4 * size.width);
        return picture;
    }

private:
    std::unique_ptr<NSVGimage, decltype(&nsvgDelete)> image_{nullptr, nsvgDelete};
    Size size_;
    float largest_scale_ = 1.0F;
};

class SvgFile final : public PictureFile {
public:
    SvgFile(std::string_view bytes, const std::string& file)
        : shapes_(std::make_shared<SvgShapes>(bytes, file)) {}

    Size size() const override { return shapes_->size(); }
    std::shared_ptr<const VectorPicture> shapes() const override { return shapes_; }

    Frame read_next_frame() override {
        picture_ = shapes_->draw({}, 1.0F, size());
        return {picture_};
    }

private:
    std::shared_ptr<const SvgShapes> shapes_;
    Picture picture_;
};

std::unique_ptr<PictureFile> open_svg(std::string_view bytes, const std::string& file) {
    return std::make_unique<SvgFile>(bytes, file);
}

}  // namespace

PictureReader* tethys_svg_reader() { return open_svg; }

}  // namespace tethys::detail
