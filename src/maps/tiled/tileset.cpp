#include "maps/tiled/tileset.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "maps/tiled/objects.hpp"
#include "maps/tiled/properties.hpp"

namespace tethys::detail::tiled {
namespace {

constexpr int largest_id = TileNumbering::id_bits;

std::optional<Vec2> read_object_anchor(const Element& tileset) {
    const auto index = static_cast<int>(
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                           "right", "bottomleft", "bottom", "bottomright"}));
    return index == 0 ? std::nullopt : std::optional(Size{(index - 1) % 3, (index - 1) / 3}.to_vec2() / 2.0F);
}

class TilesetReader {
public:
    TilesetReader(const Element& element, Loader& loader, Vec2 cell_size)
        : element_(element),
          loader_(loader),
          drawn_size_(element.choice("tilerendersize", {"tile", "grid"}) == 1 ? cell_size : Vec2{}),
          grid_(element.child("grid")),
          tileset_{.name = std::string(element.text("name").substr(0, 256)),
                   .object_anchor = read_object_anchor(element),
                   .offset = element.child("tileoffset").point("x", "y"),
                   .keeps_aspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1} {}

    Tileset read() {
        if (element_.has("source")) {
            element_.fail("is in a file of its own, so it cannot refer to yet another");
        }
        loader_.attempt([&] { properties_ = all_properties(element_, loader_); });
        for (const Element& tile : element_.children("tile")) {
            loader_.attempt([&] { details_[tile.integer("id", 0, largest_id)] = tile; });
        }
        // All pictures come first, as an animation may use any of them.
        const Element sheet = element_.child("image");
        sheet ? cut_sheet(loader_.image(element_, sheet)) : collect_images();
        for (const auto& [id, image] : images_) {
            const Tile tile = define(id, image);
            if (!sheet) {
                tileset_.collected[id] = tile;
            } else if (tileset_.cut_count++ == 0) {
                tileset_.first_cut = tile;
            }
        }
        tileset_.drawn_size = drawn_size_;
        read_terrain_sets(element_, tileset_, loader_);
        return std::move(tileset_);
    }

private:
    void cut_sheet(const Image& sheet) {
        const Size size{element_.integer("tilewidth", 1, Bitmap::max_side),
                        element_.integer("tileheight", 1, Bitmap::max_side)};
        const int margin = element_.integer("margin", 0, Bitmap::max_side, 0);
        const int spacing = element_.integer("spacing", 0, Bitmap::max_side, 0);
        // The margin counts once: Tiled does not ask for one on the right or at the bottom.
        const int columns = std::max(0, (sheet.size().width - margin + spacing) / (size.width + spacing));
        const int rows = std::max(0, (sheet.size().height - margin + spacing) / (size.height + spacing));
        loader_.allowances.tiles.spend(element_, std::int64_t{columns} * rows);
        for (int id = 0; id < columns * rows; ++id) {
            images_.emplace_back(
                id, cut(element_, sheet,
                        {margin + id % columns * (size.width + spacing),
                         margin + id / columns * (size.height + spacing), size.width, size.height}));
        }
    }

    void collect_images() {
        loader_.allowances.tiles.spend(element_, std::ssize(details_));
        for (const auto& entry : details_) {
            Image& image = images_.emplace_back(entry.first, Image()).second;
            loader_.attempt([&] { image = read_own_image(entry.second); });
        }
    }

    Image read_own_image(const Element& tile) {
        const Element source = tile.child("image");
        if (!source) {
            return {};
        }
        Image whole = loader_.image(element_, source);
        if (!tile.has("width") && !tile.has("x")) {
            return whole;
        }
        const Size size = whole.size();
        const int x = tile.integer("x", 0, size.width - 1, 0);
        const int y = tile.integer("y", 0, size.height - 1, 0);
        return cut(tile, whole,
                   {x, y, tile.integer("width", 1, size.width - x, size.width - x),
                    tile.integer("height", 1, size.height - y, size.height - y)});
    }

    Image cut(const Element& user, const Image& whole, const PixelRect& area) {
        loader_.allowances.tile_pixels.spend(user, std::int64_t{area.width} * area.height);
        return whole.region(area);
    }

    Tile define(int id, const Image& image) {
        loader_.allowances.details.spend(element_, weight_of(properties_));
        TileDefinition definition{.image = image,
                                  .offset = tileset_.offset,
                                  .properties = properties_,
                                  .tileset = tileset_.name,
                                  .id_in_tileset = id};
        if (const Vec2 own = image.size().to_vec2(); drawn_size_ != Vec2{} && image) {
            const Vec2 scale = tileset_.scale_into(own, drawn_size_);
            definition.size = own * scale;
            definition.offset = tileset_.offset * scale + (drawn_size_ - definition.size) * Vec2{0.5F, -0.5F};
        }
        std::optional<Properties> set;
        if (const auto found = details_.find(id); found != details_.end()) {
            loader_.attempt([&] {
                read_details(found->second, definition);
                if (!definition.type.empty()) {
                    set.emplace(properties_).set_all(read_properties(found->second, loader_));
                }
            });
        }
        try {
            const Tile tile = loader_.scene.define_tile(std::move(definition));
            if (set) {
                loader_.set_on_tiles[tile.id] = std::move(*set);
            }
            return tile;
        } catch (const Error& error) {
            element_.fail(fmt::format("cannot be added: {}", error.what()), error.code());
        }
    }

    void read_details(const Element& tile, TileDefinition& definition) {
        definition.type = read_type(tile);
        definition.properties = all_properties(tile, loader_, properties_);
        loader_.allowances.details.spend(tile, weight_of(definition.properties));

        for (const Element& frame : tile.child("animation").children("frame")) {
            const int id = frame.integer("tileid", 0, largest_id);
            const auto shown = std::ranges::lower_bound(images_, id, {}, &std::pair<int, Image>::first);
            const bool exists = shown != images_.end() && shown->first == id;
            if (!exists) {
                loader_.note_ignored(
                    frame, fmt::format("{} has no tile with the id {}, so that frame shows the tile itself",
                                       element_.title(), id));
            }
            definition.animation.push_back(
                {exists ? shown->second : definition.image,
                 std::chrono::milliseconds(frame.integer("duration", 0, 3'600'000))});
        }

        for (const Element& element : tile.child("objectgroup").children("object")) {
            const Object object(element, loader_);
            definition.collision_shapes.push_back(
                {object.shape(shape_projection(definition.image)), object.type(), object.properties()});
        }
    }

    /// A tileset may have its shapes drawn on one isometric cell, at the bottom of the picture.
    Transform shape_projection(const Image& image) const {
        if (grid_.choice("orientation", {"orthogonal", "isometric"}) == 0) {
            return {};
        }
        const Vec2 cell =
            Size{grid_.integer("width", 1, Bitmap::max_side), grid_.integer("height", 1, Bitmap::max_side)}
                .to_vec2();
        const float slant = cell.x / cell.y / 2.0F;
        return {{slant, 0.5F}, {-slant, 0.5F}, {cell.x / 2.0F, image.size().to_vec2().y - cell.y}};
    }

    const Element& element_;
    Loader& loader_;
    Vec2 drawn_size_;
    Element grid_;
    Tileset tileset_;
    /// They pass to its tiles.
    Properties properties_;
    std::map<int, Element> details_;
    /// By id.
    std::vector<std::pair<int, Image>> images_;
};

}  // namespace

Tile Tileset::find(std::uint32_t local_id) const {
    if (local_id < cut_count) {
        return {first_cut.id + local_id};
    }
    const auto found = collected.find(local_id);
    return found == collected.end() ? Tile{} : found->second;
}

Vec2 Tileset::scale_into(Vec2 image, Vec2 box) const {
    const Vec2 scale{box.x / image.x, box.y / image.y};
    const float smaller = std::min(scale.x, scale.y);
    return keeps_aspect ? Vec2{smaller, smaller} : scale;
}

Tileset read_tileset(const Element& element, Loader& loader, Vec2 cell_size) {
    return TilesetReader(element, loader, cell_size).read();
}

}  // namespace tethys::detail::tiled
