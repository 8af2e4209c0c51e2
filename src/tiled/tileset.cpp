#include "tiled/tileset.hpp"

#include <fmt/core.h>

#include "draw/tiles.hpp"
#include "scene/tile_catalog.hpp"
#include "tiled/properties.hpp"

namespace tethys::detail::tiled {
namespace {

std::optional<Vec2> read_object_anchor(const Element& tileset) {
    const auto index = static_cast<int>(
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                           "right", "bottomleft", "bottom", "bottomright"}));
    return index == 0 ? std::nullopt : std::optional(Size{(index - 1) % 3, (index - 1) / 3}.to_vec2() / 2.0F);
}

class TilesetReader {
public:
    TilesetReader(const Element& element, References& references, const Scene& scene)
        : element_(element),
          references_(references),
          scene_(scene),
          offset_(element.child("tileoffset").point("x", "y")) {
        for (const Element& tile : element.children("tile")) {
            details_[tile.integer("id", 0, TileCode::index_bits)] = tile;
        }
    }

    Tileset read() {
        Tileset tileset{.name = std::string(element_.text("name")),
                        .object_anchor = read_object_anchor(element_)};
        if (const Element image = element_.child("image")) {
            cut_sheet(references_.image(element_, image), tileset);
        } else {
            collect_images(tileset);
        }
        return tileset;
    }

private:
    void cut_sheet(const Image& sheet, Tileset& tileset) {
        const Size size{element_.integer("tilewidth", 1, Bitmap::max_side),
                        element_.integer("tileheight", 1, Bitmap::max_side)};
        const int margin = element_.integer("margin", 0, Bitmap::max_side, 0);
        const int spacing = element_.integer("spacing", 0, Bitmap::max_side, 0);
        // The margin counts once: Tiled does not ask for one on the right or at the bottom.
        const int columns = std::max(0, (sheet.size().width - margin + spacing) / (size.width + spacing));
        const int rows = std::max(0, (sheet.size().height - margin + spacing) / (size.height + spacing));
        tileset.cut_count = columns * rows;
        if (tileset.cut_count > TileCatalog::max_tiles) {
            element_.fail(
                fmt::format("has {} tiles, and the limit is {}", tileset.cut_count, TileCatalog::max_tiles),
                ErrorCode::limit_exceeded);
        }
        for (int id = 0; id < columns * rows; ++id) {
            const Tile tile = define(
                id, sheet.region({margin + id % columns * (size.width + spacing),
                                  margin + id / columns * (size.height + spacing), size.width, size.height}));
            tileset.first_cut = id == 0 ? tile : tileset.first_cut;
        }
    }

    void collect_images(Tileset& tileset) {
        for (const auto& [id, tile] : details_) {
            const Element image = tile.child("image");
            tileset.collected[id] = define(id, image ? references_.image(element_, image) : Image{});
        }
    }

    Tile define(int id, Image image) {
        const auto found = details_.find(id);
        const Element details = found == details_.end() ? Element{} : found->second;
        TileDefinition definition{.image = std::move(image),
                                  .offset = offset_,
                                  .type = read_type(details),
                                  .properties = read_properties(details)};
        try {
            return scene_.define_tile(std::move(definition));
        } catch (const Error& error) {
            element_.fail(fmt::format("cannot be added: {}", error.what()), error.code());
        }
    }

    const Element& element_;
    References& references_;
    const Scene& scene_;
    Vec2 offset_;
    std::map<int, Element> details_;
};

}  // namespace

Tile Tileset::find(std::uint32_t local_id) const {
    if (local_id < cut_count) {
        return {first_cut.id + local_id};
    }
    const auto found = collected.find(local_id);
    return found == collected.end() ? Tile{} : found->second;
}

Tileset read_tileset(const Element& element, References& references, const Scene& scene) {
    return TilesetReader(element, references, scene).read();
}

}  // namespace tethys::detail::tiled
