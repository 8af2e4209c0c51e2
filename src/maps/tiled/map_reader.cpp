#include "maps/tiled/map_reader.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "draw/tiles.hpp"
#include "maps/scene_builder.hpp"
#include "maps/tiled/map_context.hpp"
#include "maps/tiled/properties.hpp"

namespace tethys::detail::tiled {
namespace {

/// A layer's own settings, on top of those of the groups around it. One that is wrong does not keep
/// `tethys check` from the others.
LayerOptions inherit(const LayerOptions& group, const Element& layer, Loader& loader) {
    LayerOptions options{.name = std::string(layer.text("name")),
                         .grid = group.grid,
                         .render_order = group.render_order,
                         .type = read_type(layer)};
    loader.attempt([&] {
        // Before layers had offsets, an image layer had a position.
        options.origin =
            group.origin +
            layer.point("offsetx", "offsety", layer.kind() == "imagelayer" ? layer.point("x", "y") : Vec2{});
    });
    loader.attempt([&] {
        const Vec2 parallax = group.parallax * layer.point("parallaxx", "parallaxy", {1.0F, 1.0F});
        if (std::max(std::abs(parallax.x), std::abs(parallax.y)) > limits::coordinate) {
            layer.fail("has a parallax factor that is too large, with those of its groups");
        }
        options.parallax = parallax;
    });
    loader.attempt(
        [&] { options.opacity = group.opacity * std::clamp(layer.coordinate("opacity", 1.0F), 0.0F, 1.0F); });
    loader.attempt([&] { options.tint = group.tint * layer.color("tintcolor").value_or(colors::white); });
    loader.attempt([&] { options.visible = layer.boolean("visible", true) && group.visible; });
    loader.attempt([&] { options.properties = all_properties(layer, loader, group.properties); });
    return options;
}

class MapReader {
public:
    MapReader(const Element& root, Vec2 position, Loader& loader)
        : root_(root), position_(position), loader_(loader), map_{loader} {}

    MapExtent read() {
        auto order = RenderOrder::right_down;
        loader_.attempt([&] { read_projection(root_, position_, map_); });
        loader_.attempt([&] {
            const bool infinite = root_.boolean("infinite", false);
            const int smallest = infinite ? 0 : 1;
            const Size size{root_.integer("width", smallest, Grid::max_cell),
                            root_.integer("height", smallest, Grid::max_cell)};
            map_.size = infinite ? std::nullopt : std::optional(size);
        });
        loader_.attempt([&] {
            order = static_cast<RenderOrder>(
                root_.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"}));
        });
        loader_.attempt([&] { parallax_origin_ += root_.point("parallaxoriginx", "parallaxoriginy"); });
        map_.numbering = TileNumbering(root_, loader_);
        read_layers(root_, {.grid = map_.grid, .render_order = order}, 0);

        const PixelRect extent =
            map_.size ? PixelRect{0, 0, map_.size->width, map_.size->height} : used_blocks();
        const Rect cells = bounds_of_cells(map_.grid, extent);
        SceneBuilder(loader_.scene).add_area(map_.grid, extent, cells);
        return {cells,
                Rect::from_edges(cells.x + least_offset_.x, cells.y + least_offset_.y,
                                 cells.right() + greatest_offset_.x, cells.bottom() + greatest_offset_.y)};
    }

private:
    /// An infinite map is as large as the blocks of 16x16 that have tiles, whatever its chunks are.
    PixelRect used_blocks() const {
        constexpr int last = TileBlock::side - 1;
        return used_cells_.empty() ? PixelRect{0, 0, 1, 1}
                                   : PixelRect::from_edges(used_cells_.x & ~last, used_cells_.y & ~last,
                                                           (used_cells_.right() + last) & ~last,
                                                           (used_cells_.bottom() + last) & ~last);
    }

    void read_layers(const Element& parent, const LayerOptions& group, int depth) {
        if (depth > limits::depth) {
            parent.fail(fmt::format("is nested more than {} deep, which is the limit", limits::depth),
                        ErrorCode::limit_exceeded);
        }
        for (const Element& element : parent.children()) {
            loader_.attempt([&] { read_layer(element, group, depth); });
        }
    }

    void read_layer(const Element& element, const LayerOptions& group, int depth) {
        if (element.kind() == "group") {
            read_layers(element, inherit(group, element, loader_), depth + 1);
        } else if (element.kind() == "layer") {
            const Layer layer = add_layer(element, inherit(group, element, loader_));
            read_tiles(element, layer, map_);
            const CellRect used = layer.used_cells();
            used_cells_ = used_cells_.united({used.column, used.row, used.columns, used.rows});
        } else if (element.kind() == "imagelayer") {
            read_image_layer(element, inherit(group, element, loader_));
        } else if (element.kind() == "objectgroup") {
            read_object_layer(element, inherit(group, element, loader_));
        }
    }

    void read_image_layer(const Element& element, LayerOptions options) {
        if (const Element image = element.child("image");
            !image.text("source").empty() || image.child("data")) {
            options.backdrop = {loader_.image(element, image), element.boolean("repeatx", false),
                                element.boolean("repeaty", false)};
        }
        const Layer layer = add_layer(element, std::move(options));
        layer.set_origin(layer.origin() + position_);
    }

    void read_object_layer(const Element& element, LayerOptions options) {
        // The offset moves the objects and not the layer, so that a marker's position is right both in
        // the world and for a sprite in this layer.
        const Vec2 offset = options.origin;
        const Layer layer = add_layer(element, std::move(options));
        layer.set_origin(parallax_shift(layer.parallax()));
        read_objects(element, layer, offset, map_);
    }

    BlendMode blend_mode_of(const Element& layer) {
        // In the order of the enumeration.
        constexpr std::array<std::string_view, 4> names{"normal", "add", "multiply", "screen"};
        const std::string_view mode = layer.text("mode", "normal");
        if (const auto found = std::ranges::find(names, mode); found != names.end()) {
            return static_cast<BlendMode>(found - names.begin());
        }
        loader_.note_ignored(layer, fmt::format("the blend mode {} is drawn as \"normal\"", in_quotes(mode)));
        return BlendMode::normal;
    }

    Layer add_layer(const Element& element, LayerOptions options) {
        loader_.allowances.layers.spend(element, 1);
        options.blend_mode = blend_mode_of(element);
        const Property* const collides = options.properties.find("collides");
        options.collides = collides == nullptr || collides->as<bool>() != false;
        const Vec2 offset = options.origin;
        least_offset_ = {std::min(least_offset_.x, std::floor(offset.x)),
                         std::min(least_offset_.y, std::floor(offset.y))};
        greatest_offset_ = {std::max(greatest_offset_.x, std::ceil(offset.x)),
                            std::max(greatest_offset_.y, std::ceil(offset.y))};
        options.origin += parallax_shift(options.parallax);
        return loader_.scene.add_layer(std::move(options));
    }

    /// A scene has one parallax origin, but each map of a world has its own. This makes up for the
    /// difference.
    Vec2 parallax_shift(Vec2 parallax) const {
        const Vec2 apart = loader_.scene.parallax_origin() - parallax_origin_;
        return loader_.use == MapUse::game ? apart * (Vec2{1.0F, 1.0F} - parallax) : Vec2{};
    }

    Element root_;
    Vec2 position_;
    Vec2 parallax_origin_ = position_;
    Loader& loader_;
    MapContext map_;
    PixelRect used_cells_;
    Vec2 least_offset_;
    Vec2 greatest_offset_;
};

}  // namespace

MapExtent read_map(const Element& root, Vec2 position, bool first, Loader& loader) {
    loader.attempt([&] {
        if (first) {
            loader.scene.set_background(root.color("backgroundcolor").value_or(colors::transparent));
            loader.scene.set_parallax_origin(position + root.point("parallaxoriginx", "parallaxoriginy"));
            loader.scene.set_type(read_type(root));
            loader.scene.properties() = all_properties(root, loader);
        }
    });
    return MapReader(root, position, loader).read();
}

}  // namespace tethys::detail::tiled
