#include "tiled/import.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <tethys/tiled/load_map.hpp>

#include "tiled/limits.hpp"
#include "tiled/map_context.hpp"
#include "tiled/properties.hpp"

namespace tethys::detail::tiled {
namespace {

/// A layer's own settings, on top of those of the groups around it.
LayerOptions inherit(const LayerOptions& group, const Element& layer) {
    const LayerOptions options{
        .name = std::string(layer.text("name")),
        .grid = group.grid,
        .origin = group.origin + layer.point("offsetx", "offsety"),
        .parallax = group.parallax * layer.point("parallaxx", "parallaxy", {1.0F, 1.0F}),
        .opacity = group.opacity * std::clamp(layer.coordinate("opacity", 1.0F), 0.0F, 1.0F),
        .tint = group.tint * layer.color("tintcolor").value_or(colors::white),
        .visible = layer.boolean("visible", true) && group.visible,
        .properties = read_properties(layer),
    };
    if (std::max(std::abs(options.parallax.x), std::abs(options.parallax.y)) > limits::coordinate) {
        layer.fail("has a parallax factor that is too large, with those of its groups");
    }
    return options;
}

class MapReader {
public:
    MapReader(ResourceCache& cache, std::string_view path)
        : document_(cache.mounts(), std::string(path), "map"), map_{References(cache)} {}

    ImportedMap read() {
        const Element root = document_.root();
        read_header(root);
        for (const Element& tileset : root.children("tileset")) {
            add_tileset(tileset);
        }
        read_layers(root, {.grid = map_.grid}, 1);

        const Rect cells = map_.scene.bounds();
        return {map_.scene,
                Rect::from_edges(cells.x + least_offset_.x, cells.y + least_offset_.y,
                                 cells.right() + greatest_offset_.x, cells.bottom() + greatest_offset_.y)};
    }

private:
    void read_header(const Element& root) {
        if (root.text("orientation", "orthogonal") != "orthogonal" || root.boolean("infinite", false)) {
            root.fail("is not a finite orthogonal one, the only kind that Tethys reads",
                      ErrorCode::unsupported);
        }
        const Size cell{root.integer("tilewidth", 1, Bitmap::max_side),
                        root.integer("tileheight", 1, Bitmap::max_side)};
        const Size cells{root.integer("width", 1, Grid::max_cell), root.integer("height", 1, Grid::max_cell)};
        const Vec2 size = cells.to_vec2() * cell.to_vec2();
        map_.grid = Grid::orthogonal(cell);
        map_.scene.set_bounds({0.0F, 0.0F, size.x, size.y});
        map_.scene.set_background(root.color("backgroundcolor").value_or(colors::transparent));
        map_.scene.set_parallax_origin(root.point("parallaxoriginx", "parallaxoriginy"));
        map_.scene.properties() = read_properties(root);
    }

    void add_tileset(const Element& reference) {
        std::optional<Document> file;
        if (reference.has("source")) {
            file.emplace(map_.references.mounts(),
                         map_.references.existing_path(document_.root(), reference, "source"), "tileset");
        }
        map_.numbering.add(reference, std::make_shared<Tileset>(read_tileset(file ? file->root() : reference,
                                                                             map_.references, map_.scene)));
    }

    void read_layers(const Element& parent, const LayerOptions& group, int depth) {
        if (depth > limits::depth) {
            parent.fail(fmt::format("is nested more than {} deep, which is the limit", limits::depth - 1),
                        ErrorCode::limit_exceeded);
        }
        for (const Element& element : parent.children()) {
            if (element.kind() == "group") {
                read_layers(element, inherit(group, element), depth + 1);
            } else if (element.kind() == "layer") {
                read_tiles(element, add_layer(element, inherit(group, element)), map_);
            } else if (element.kind() == "imagelayer") {
                read_image_layer(element, inherit(group, element));
            } else if (element.kind() == "objectgroup") {
                read_object_layer(element, inherit(group, element));
            }
        }
    }

    void read_image_layer(const Element& element, LayerOptions options) {
        if (const Element image = element.child("image"); !image.text("source").empty()) {
            options.backdrop = {map_.references.image(element, image), element.boolean("repeatx", false),
                                element.boolean("repeaty", false)};
        }
        add_layer(element, std::move(options));
    }

    void read_object_layer(const Element& element, LayerOptions options) {
        // The offset moves the objects and not the layer, so that a marker's position is right both in
        // the world and for a sprite in this layer.
        const Vec2 offset = options.origin;
        const Layer layer = add_layer(element, std::move(options));
        layer.set_origin({});
        read_objects(element, layer, offset, map_);
    }

    Layer add_layer(const Element& element, LayerOptions options) {
        if (++layers_ > limits::layers) {
            element.fail(fmt::format("takes the map past {} layers, which is the limit", limits::layers),
                         ErrorCode::limit_exceeded);
        }
        const Vec2 offset = options.origin;
        least_offset_ = {std::min(least_offset_.x, std::floor(offset.x)),
                         std::min(least_offset_.y, std::floor(offset.y))};
        greatest_offset_ = {std::max(greatest_offset_.x, std::ceil(offset.x)),
                            std::max(greatest_offset_.y, std::ceil(offset.y))};
        return map_.scene.add_layer(std::move(options));
    }

    Document document_;
    MapContext map_;
    int layers_ = 0;
    Vec2 least_offset_;
    Vec2 greatest_offset_;
};

}  // namespace

ImportedMap import_map(ResourceCache& cache, std::string_view path) { return MapReader(cache, path).read(); }

}  // namespace tethys::detail::tiled

namespace tethys {

Scene load_map(ResourceCache& cache, std::string_view path) {
    return detail::tiled::import_map(cache, path).scene;
}

}  // namespace tethys
