#include "raster/random_frame.hpp"

#include <array>

#include "draw/sheet_filters.hpp"
#include "support/pictures.hpp"

namespace tethys::test {

using detail::TileBlock;
using detail::TileCode;

RandomFrame::RandomFrame(int seed, Size size, int item_count, Kinds kinds)
    : dice_(seed), size_(size), kinds_(kinds), background_(dice_.color()) {
    enlargement_ = kinds == Kinds::all && seed % 7 == 3 ? dice_.between(2, 19) : 1;
    for (int i = 0; i < 4; ++i) {
        images_.emplace_back(make_pixels());
    }
    Canvas target({dice_.between(1, 70), dice_.between(1, 70)}, dice_.color());
    target.draw_image(pick_region(), dice_.point(-5.0F, 20.0F));
    images_.emplace_back(target.finish());

    art_.resize(1);
    for (int i = 0; i < 5; ++i) {
        art_.push_back({pick_region(), dice_.one_in(2) ? Vec2{} : dice_.point(-4.0F, 4.0F)});
    }
    make_palette();
    for (int i = 0; i < 60; ++i) {
        edit_tile();
    }
    for (int i = 0; i < item_count; ++i) {
        items_.push_back(make_item());
    }
}

void RandomFrame::edit() {
    switch (dice_.between(0, 12)) {
        case 0:
            items_.insert(items_.begin() + dice_.between(0, static_cast<int>(items_.size())), make_item());
            break;
        case 1: dice_.pick(items_) = [](Canvas&) {}; break;
        case 2:
        case 3: std::swap(dice_.pick(items_), dice_.pick(items_)); break;
        case 4: {
            const Image& image = dice_.pick(images_);
            image.replace(dice_.one_in(2) ? make_pixels() : noise(dice_, image.size(), false));
            make_palette();
            break;
        }
        case 5: edit_tile(); break;
        case 9:
            if (const Image& image = dice_.pick(images_);
                detail::ImageAccess::texture(image)->drawing() == nullptr) {
                const Size part{dice_.between(1, image.size().width), dice_.between(1, image.size().height)};
                image.update(image.size().width - part.width, (image.size().height - part.height) / 2,
                             noise(dice_, part, false));
                make_palette();
            }
            break;
        case 6: background_ = dice_.one_in(3) ? dice_.color() : background_; break;
        case 7: size_.width += dice_.one_in(3) ? dice_.between(-3, 3) : 0; break;
        case 8: {
            Item& item = dice_.pick(items_);
            item = [moved = item, by = dice_.point(-1.0F, 1.0F)](Canvas& canvas) {
                canvas.translate(by);
                moved(canvas);
            };
            break;
        }
        default: dice_.pick(items_) = make_item();
    }
}

DisplayList RandomFrame::record() const {
    Canvas canvas(size_, background_);
    const Size corner{size_.width / 9, size_.height / 11};
    if (enlargement_ > 1) {
        canvas.clip_to(
            {corner.to_vec2().x, corner.to_vec2().y, 0.8F * size_.to_vec2().x, 0.8F * size_.to_vec2().y});
    }
    const auto enlarged = enlargement_ > 1
                              ? canvas.filtered({detail::Enlarged{enlargement_, corner.width, corner.height}})
                              : canvas.save();
    canvas.scale(Vec2{1.0F, 1.0F} / static_cast<float>(enlargement_));
    for (const Item& item : items_) {
        const auto saved = canvas.save();
        item(canvas);
    }
    return canvas.finish();
}

RandomFrame::Item RandomFrame::make_item() {
    const Vec2 corner = pick_position();
    const Vec2 size = dice_.point(0.0F, dice_.one_in(4) ? 600.0F : 90.0F);
    const Rect rect{corner.x, corner.y, size.x, size.y};
    switch (dice_.between(kinds_ == Kinds::all ? -3 : 0, 17)) {
        case -3: return make_lights();
        case -2:
        case -1: return make_group(make_filters());
        case 0: return [rect, color = dice_.color()](Canvas& canvas) { canvas.fill_rect(rect, color); };
        case 1: return make_tiles();
        case 2:
            return [rect, inner = dice_.one_in(4) ? make_tiles() : make_image()](Canvas& canvas) {
                canvas.clip_to(rect);
                inner(canvas);
            };
        case 3:
        case 4:
            return [mode = static_cast<BlendMode>(dice_.between(1, 4)), inner = make_item()](Canvas& canvas) {
                canvas.set_blend_mode(mode);
                inner(canvas);
            };
        case 5: return make_group({});
        case 6:
        case 7:
        case 8: return make_shape(rect);
        case 9:
        case 10: return make_mesh();
        default: return make_image();
    }
}

RandomFrame::Item RandomFrame::make_group(const Filters& filters) {
    const GroupOptions options{.tint = dice_.one_in(3) ? colors::white : dice_.color(), .filters = filters};
    const Vec2 corner = pick_position();
    // Something for a palette to find.
    const Color known = filters.palette.empty() ? colors::transparent : filters.palette.back().from;
    return [=, inner = std::array{make_item(), make_item(), make_item()}](Canvas& canvas) {
        const auto group = canvas.group(options);
        canvas.fill_rect({corner.x, corner.y, 30.0F, 20.0F}, known);
        for (const Item& item : inner) {
            const auto saved = canvas.save();
            item(canvas);
        }
    };
}

Filters RandomFrame::make_filters() {
    const auto radius = [this] { return dice_.between(0.0F, dice_.one_in(3) ? 140.0F : 12.0F); };
    Filters filters;
    for (int count = dice_.between(1, 2); count > 0; --count) {
        switch (dice_.between(0, 9)) {
            case 0: filters.palette = {{dice_.color(), dice_.color()}, {dice_.color(), dice_.color()}}; break;
            case 1:
                filters.saturation = dice_.between(0.0F, 1.5F);
                filters.hue = Angle::from_degrees(dice_.between(0.0F, 360.0F));
                break;
            case 2:
                filters.color_matrix.resize(20);
                std::ranges::generate(filters.color_matrix, [this] { return dice_.between(-0.3F, 0.6F); });
                break;
            case 3: filters.flash = dice_.color(); break;
            case 4: filters.outline = {dice_.color(), dice_.between(0.0F, 4.0F)}; break;
            case 5:
                filters.drop_shadow = {dice_.color(), dice_.point(-20.0F, 20.0F),
                                       dice_.one_in(2) ? radius() : 0.0F};
                break;
            case 6: filters.blur = radius(); break;
            case 7: filters.bloom = {radius(), dice_.between(0.0F, 0.7F), dice_.between(0.0F, 2.0F)}; break;
            case 8:
                filters.mask = {.figure = figure::Circle{dice_.between(0.0F, 90.0F), pick_position()},
                                .inverted = dice_.one_in(2)};
                break;
            default:
                filters.mask = {
                    .image = pick_region(), .area = {5.0F, 9.0F, 120.0F, 80.0F}, .inverted = dice_.one_in(2)};
        }
    }
    return filters;
}

RandomFrame::Item RandomFrame::make_lights() {
    const detail::Shaded light{pick_position(), dice_.point(-0.02F, 0.02F), dice_.point(-0.02F, 0.02F)};
    return [light, normals = make_image(), lit = make_shape({5.0F, 5.0F, 150.0F, 100.0F})](Canvas& canvas) {
        const auto layer = canvas.group();
        {
            const auto relief = canvas.filtered({detail::Relief()});
            canvas.fill_rect({-1e4F, -1e4F, 2e4F, 2e4F}, detail::Relief::flat);
            normals(canvas);
        }
        const auto shaded = canvas.filtered({light});
        lit(canvas);
    };
}

RandomFrame::Item RandomFrame::make_shape(const Rect& rect) {
    const ShapeStyle style{make_paint(), {make_paint(), dice_.between(0.0F, 9.0F), dice_.one_in(2)}};
    const std::array points{pick_position(), pick_position(), pick_position(), pick_position(),
                            pick_position()};
    const std::array transforms{Transform{}, Transform{},
                                Transform::rotation(Angle::from_degrees(dice_.between(-50.0F, 50.0F))),
                                Transform::scaling(dice_.point(0.3F, 2.0F))};
    return [=, transform = dice_.pick(transforms), kind = dice_.between(0, 4),
            radius = dice_.between(0.0F, 40.0F)](Canvas& canvas) {
        canvas.apply(transform);
        switch (kind) {
            case 0: canvas.draw_rect(rect, style, radius < 10.0F ? 0.0F : radius); break;
            case 1: canvas.draw_circle(points[0], radius, style); break;
            case 2: canvas.draw_line(points[0], points[1], style.stroke); break;
            case 3: canvas.draw_polyline(points, style.stroke); break;
            default: canvas.draw_polygon(points, style);
        }
    };
}

RandomFrame::Item RandomFrame::make_mesh() {
    Mesh mesh{.image = dice_.one_in(3) ? Image() : pick_region(),
              .sampling = dice_.one_in(2) ? Sampling::bilinear : Sampling::nearest};
    const Color shared = dice_.one_in(2) ? colors::white : dice_.color();
    const bool is_shaded = dice_.one_in(2);
    for (int count = dice_.between(3, 8); count > 0; --count) {
        // Some are far outside, and some on the centres of pixels.
        const Vec2 place = pick_position() * (dice_.one_in(12) ? dice_.between(-30.0F, 30.0F) : 1.0F);
        const Vec2 center{std::floor(place.x) + 0.5F, std::floor(place.y) + 0.5F};
        mesh.vertices.push_back(
            {dice_.one_in(3) ? center : place, dice_.point(-0.2F, 1.2F), is_shaded ? dice_.color() : shared});
    }
    for (int count = 3 * dice_.between(1, 4); count > 0; --count) {
        mesh.indices.push_back(dice_.between(0, static_cast<int>(mesh.vertices.size()) - 1));
    }
    return [mesh](Canvas& canvas) { canvas.draw_mesh(mesh); };
}

Paint RandomFrame::make_paint() {
    const Gradient gradient{{0.0F, dice_.color()}, {0.5F, dice_.color()}, {1.0F, dice_.color()}};
    const std::array ends{pick_position(), pick_position()};
    const std::array paints{
        Paint(), Paint(dice_.color()), Paint::linear(ends[0], ends[1], gradient),
        Paint::radial(ends[0], dice_.between(1.0F, 150.0F), gradient).tinted(dice_.color())};
    return dice_.pick(paints);
}

RandomFrame::Item RandomFrame::make_image() {
    ImagePlacement placement{
        .position = pick_position(), .anchor = dice_.point(0.0F, 1.0F), .flip = pick_flip()};
    const auto zoom = static_cast<float>(dice_.between(2, 5));
    const std::array scales{
        Vec2{1.0F, 1.0F},         Vec2{1.0F, 1.0F},
        Vec2{zoom, zoom},         dice_.point(-3.0F, 3.0F),
        dice_.point(0.01F, 1.0F), Vec2{dice_.between(5.0F, 900.0F), dice_.between(0.1F, 2.0F)}};
    placement.scale = dice_.pick(scales);
    if (dice_.one_in(3)) {
        placement.rotation =
            Angle::from_degrees(dice_.one_in(3) ? 90.0F * zoom : dice_.between(0.0F, 360.0F));
    }
    placement.tint = dice_.one_in(3) ? dice_.color() : colors::white;
    placement.sampling = dice_.one_in(3) ? Sampling::bilinear : Sampling::nearest;
    return [image = pick_region(), placement](Canvas& canvas) { canvas.draw_image(image, placement); };
}

RandomFrame::Item RandomFrame::make_tiles() {
    // Rows and columns in either direction, upright or slanted.
    const bool backwards = dice_.one_in(2);
    const float slant = dice_.one_in(2) ? 0.0F : 5.5F;
    const float direction = backwards ? -1.0F : 1.0F;
    const detail::TileLattice lattice{.first = backwards ? 255 : 0,
                                      .column_stride = backwards ? -1 : 1,
                                      .row_stride = backwards ? -16 : 16,
                                      .columns = dice_.between(1, 16),
                                      .rows = dice_.between(1, 16),
                                      .column_step = Vec2{11.0F, slant} * direction,
                                      .row_step = Vec2{-slant, 9.0F} * direction,
                                      .reach = {-60.0F, -110.0F, 170.0F, 170.0F},
                                      .interlocking = dice_.one_in(2)};
    const float zoom = dice_.one_in(2) ? static_cast<float>(dice_.between(1, 3)) : dice_.between(0.2F, 3.0F);
    const Color tint = dice_.one_in(3) ? dice_.color() : colors::white;
    const Angle turn = Angle::from_degrees(dice_.one_in(3) ? dice_.between(0.0F, 360.0F) : 0.0F);
    return [this, lattice, zoom, tint, turn, position = pick_position()](Canvas& canvas) {
        canvas.translate(position);
        canvas.rotate(turn);
        canvas.scale({zoom, zoom});
        canvas.draw_tiles({block_, palette_, lattice, tint});
    };
}

Bitmap RandomFrame::make_pixels() {
    const Size size{dice_.between(1, 70), dice_.between(1, 70)};
    return noise(dice_, size, dice_.one_in(3));
}

Image RandomFrame::pick_region() {
    const Image& image = dice_.pick(images_);
    const Size whole = image.size();
    // 16 and 32 have loops of their own.
    const std::array widths{whole.width, std::min(16, whole.width), std::min(32, whole.width),
                            dice_.between(1, whole.width)};
    const Size part{dice_.pick(widths), dice_.between(1, whole.height)};
    return dice_.one_in(4)
               ? image
               : image.region({dice_.between(0, whole.width - part.width),
                               dice_.between(0, whole.height - part.height), part.width, part.height});
}

Flip RandomFrame::pick_flip() { return {dice_.one_in(3), dice_.one_in(3), dice_.one_in(3)}; }

Vec2 RandomFrame::pick_position() { return dice_.point(-0.2F, 1.1F) * size_.to_vec2(); }

void RandomFrame::make_palette() { palette_ = std::make_shared<detail::TilePalette>(art_); }

void RandomFrame::edit_tile() {
    block_ = std::make_shared<TileBlock>(TileBlock{block_->cells});
    const int index = dice_.between(0, 5);
    const Flip flip = pick_flip();
    const TileCode code = TileCode::make(index, flip, dice_.one_in(8) ? dice_.between(1, 5) : 0);
    dice_.pick(block_->cells) = code;
}

}  // namespace tethys::test
