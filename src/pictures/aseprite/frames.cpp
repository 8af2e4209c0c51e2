// Draws the frames of an Aseprite file from its cels.

#include <algorithm>
#include <tuple>

#include <zlib.h>

#include <tethys/core/error.hpp>

#include "core/binary.hpp"
#include "pictures/aseprite/document.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::detail {
namespace aseprite {
namespace {

class AsepriteFile final : public PictureFile {
public:
    AsepriteFile(std::string_view bytes, std::string file)
        : file_(std::move(file)), document_(read_document(bytes, file_)) {
        show_layers(0, layer_count(), false);
    }

    Size size() const override { return document_.size; }
    int frame_count() const override { return static_cast<int>(document_.frames.size()); }
    const SheetNotes* notes() const override { return &document_.notes; }

    void show_only(std::size_t layer) override {
        show_layers(static_cast<int>(layer), end_of_group(static_cast<int>(layer)), true);
    }

    Frame read_next_frame() override {
        frame_ = &document_.frames[next_++];
        canvas_.size = size();
        canvas_.pixels.assign(static_cast<std::size_t>(size().width) * size().height, colors::transparent);
        draw_layers(first_shown_, end_shown_, canvas_);
        return {canvas_, frame_->duration};
    }

private:
    int layer_count() const { return static_cast<int>(document_.layers.size()); }

    /// One beyond the last layer in it. A layer that is no group has only itself.
    int end_of_group(int group) const {
        int end = group + 1;
        for (; end < layer_count() && document_.layers[end].depth > document_.layers[group].depth; ++end) {
        }
        return end;
    }

    void show_layers(int first, int end, bool even_if_hidden) {
        first_shown_ = first;
        end_shown_ = end;
        shown_.assign(document_.layers.size(), false);
        for (int index = first; index < end;) {
            const Layer& layer = document_.layers[index];
            shown_[index] = (layer.visible && !layer.is_reference) || (even_if_hidden && index == first);
            index = shown_[index] ? index + 1 : end_of_group(index);
        }
    }

    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::malformed) const {
        throw Error(code, {file_}, fmt::format("frame {}: {}", next_, cause));
    }

    /// A small file can ask for a great deal, by compression and by links.
    void spend(std::int64_t pixels, Blend mode = Blend::normal) {
        work_ += pixels * (mode == Blend::normal ? 1 : 8);
        if (pixels > max_picture_pixels / 2 || work_ > 2 * max_picture_pixels) {
            fail(fmt::format("its cels have more than {} pixels, or one has more than {}, which is the limit",
                             2 * max_picture_pixels, max_picture_pixels / 2),
                 ErrorCode::limit_exceeded);
        }
    }

    std::string unpacked(std::string_view data, bool compressed, std::int64_t count, int bytes_each) {
        spend(count);
        const auto size = static_cast<std::size_t>(count * bytes_each);
        std::string bytes = compressed ? std::string(size, '\0') : std::string(data.substr(0, size));
        auto filled = static_cast<uLongf>(bytes.size());
        const bool sound =
            !compressed || size == 0 ||
            uncompress(reinterpret_cast<Bytef*>(bytes.data()), &filled,
                       reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size())) == Z_OK;
        if (!sound || filled != size) {
            fail("the pixels of a cel or of a tileset are damaged");
        }
        spend(std::ssize(data) / 4);
        return bytes;
    }

    Color color_at(const std::string& pixels, std::size_t index, const Layer& layer) const {
        const auto byte = [&](std::size_t offset) {
            return static_cast<std::uint8_t>(pixels[index * document_.bytes_per_pixel + offset]);
        };
        switch (document_.bytes_per_pixel) {
            case 4: return {byte(0), byte(1), byte(2), byte(3)};
            case 2: return {byte(0), byte(0), byte(0), byte(1)};
            default:
                return byte(0) == document_.transparent_index && !layer.is_background
                           ? colors::transparent
                           : (*frame_->palette)[byte(0)];
        }
    }

    /// Blends what `color_of(x, y)` gives, counted from the corner of `area`.
    template <class ColorOf>
    void draw_area(const PixelRect& area, const Layer& layer, const Cel& cel, Picture& target,
                   const ColorOf& color_of) {
        const PixelRect shown = area.intersection(target.bounds());
        if (shown.empty()) {
            return;
        }
        spend(layer.blend == Blend::normal ? 0 : std::int64_t{shown.width} * shown.height, layer.blend);
        const auto opacity = static_cast<std::uint8_t>((layer.opacity * cel.opacity + 127) / 255);
        std::vector<Color> row(shown.width);
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int x = shown.x; x < shown.right(); ++x) {
                row[x - shown.x] = color_of(x - area.x, y - area.y);
            }
            blend_row(target.row(y) + shown.x, row, layer.blend, opacity);
        }
    }

    void draw_pixels(const Layer& layer, const Cel& cel, Picture& target) {
        const std::string pixels =
            unpacked(cel.data, cel.compressed, std::int64_t{cel.area.width} * cel.area.height,
                     document_.bytes_per_pixel);
        draw_area(cel.area, layer, cel, target, [&](int x, int y) {
            return color_at(pixels, static_cast<std::size_t>(y) * cel.area.width + x, layer);
        });
    }

    const std::string& pixels_of(std::uint32_t id, const Tileset& tileset) {
        if (!tile_pixels_.contains(id)) {
            const std::int64_t each = std::int64_t{tileset.tile_size.width} * tileset.tile_size.height;
            spend(each);
            tile_pixels_[id] = unpacked(tileset.data, true, each * tileset.count, document_.bytes_per_pixel);
        }
        return tile_pixels_[id];
    }

    void draw_tiles(const Layer& layer, const Cel& cel, Picture& target) {
        const auto found = document_.tilesets.find(layer.tileset);
        if (found == document_.tilesets.end() || found->second.data.empty()) {
            fail("a tilemap's tileset is not in this file", ErrorCode::unsupported);
        }
        const Tileset& tileset = found->second;
        const Size tile = tileset.tile_size;
        const std::string& pixels = pixels_of(layer.tileset, tileset);
        const std::string cells = unpacked(cel.data, true, std::int64_t{cel.area.width} * cel.area.height, 4);
        // No canvas reaches further.
        const auto span = [](int count, int side) {
            return static_cast<int>(std::min(std::int64_t{count} * side, std::int64_t{1} << 17U));
        };
        const PixelRect area{cel.area.x, cel.area.y, span(cel.area.width, tile.width),
                             span(cel.area.height, tile.height)};
        spend(2 * std::int64_t{std::min(area.width, target.size.width)} *
              std::min(area.height, target.size.height));
        draw_area(area, layer, cel, target, [&](int x, int y) {
            const std::size_t place =
                static_cast<std::size_t>(y / tile.height) * cel.area.width + x / tile.width;
            const auto cell = number_at<std::uint32_t>(cells, 4 * place);
            const std::size_t index = cell & cel.tile_bits.index;
            int column =
                (cell & cel.tile_bits.flip_x) != 0 ? tile.width - 1 - x % tile.width : x % tile.width;
            int row =
                (cell & cel.tile_bits.flip_y) != 0 ? tile.height - 1 - y % tile.height : y % tile.height;
            if ((cell & cel.tile_bits.diagonal) != 0) {
                std::swap(column, row);
            }
            return index < tileset.count && column < tile.width && row < tile.height
                       ? color_at(pixels, (index * tile.height + row) * tile.width + column, layer)
                       : colors::transparent;
        });
    }

    void draw_group(int index, Picture& target) {
        const Layer& group = document_.layers[index];
        const std::int64_t pixels = std::ssize(target.pixels);
        spend(pixels, group.blend);
        Picture own(target.size);
        draw_layers(index + 1, end_of_group(index), own);
        blend_row(target.pixels.data(), own.pixels, group.blend, group.opacity);
    }

    void draw_layers(int first, int end, Picture& target) {
        // The place in the order, the cel's z-index, and the layer.
        std::vector<std::tuple<int, int, int>> order;
        spend(std::int64_t{4} * (end - first));
        for (int index = first, place = 0; index < end; ++place) {
            const bool is_composed =
                document_.composes_groups && document_.layers[index].kind == Layer::Kind::group;
            const auto cel = frame_->cels.find(index);
            if (shown_[index] && (is_composed || cel != frame_->cels.end())) {
                const int z_index = is_composed ? 0 : cel->second.z_index;
                order.emplace_back(place + z_index, z_index, index);
            }
            index = is_composed ? end_of_group(index) : index + 1;
        }
        std::ranges::sort(order);
        for (const auto& [place, z_index, index] : order) {
            switch (const Layer& layer = document_.layers[index]; layer.kind) {
                case Layer::Kind::pixels: draw_pixels(layer, frame_->cels.at(index), target); break;
                case Layer::Kind::tilemap: draw_tiles(layer, frame_->cels.at(index), target); break;
                case Layer::Kind::group: draw_group(index, target); break;
            }
        }
    }

    std::string file_;
    Document document_;
    std::vector<bool> shown_;
    int first_shown_ = 0;
    int end_shown_ = 0;
    std::size_t next_ = 0;
    const aseprite::Frame* frame_ = nullptr;
    std::map<std::uint32_t, std::string> tile_pixels_;
    std::int64_t work_ = 0;
    Picture canvas_;
};

std::unique_ptr<PictureFile> open_aseprite(std::string_view bytes, const std::string& file) {
    return std::make_unique<AsepriteFile>(bytes, file);
}

}  // namespace
}  // namespace aseprite

PictureReader* tethys_aseprite_reader() { return aseprite::open_aseprite; }

}  // namespace tethys::detail
