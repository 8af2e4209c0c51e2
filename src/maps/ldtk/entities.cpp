#include "maps/ldtk/entities.hpp"

#include <algorithm>

#include <tethys/draw/canvas.hpp>

#include "world/collisions/solidity.hpp"

namespace tethys::detail::ldtk {
namespace {

Shape ellipse_in(const Rect& area) {
    Shape shape{ShapeKind::ellipse};
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Angle angle = Angle::from_degrees(static_cast<float>(degrees));
        shape.points.push_back(area.center() + area.size() / 2.0F * Vec2{cos(angle), sin(angle)});
    }
    return shape;
}

/// The part of that size, or as much as there is, towards the pivot.
Image cropped(const Image& image, Vec2 wanted, Vec2 pivot) {
    const Size whole = image.size();
    const Size size{std::clamp(static_cast<int>(wanted.x), 1, whole.width),
                    std::clamp(static_cast<int>(wanted.y), 1, whole.height)};
    const Vec2 corner = (whole.to_vec2() - size.to_vec2()) *
                        Vec2{std::clamp(pivot.x, 0.0F, 1.0F), std::clamp(pivot.y, 0.0F, 1.0F)};
    return image.region({static_cast<int>(corner.x), static_cast<int>(corner.y), size.width, size.height});
}

/// Its middle is repeated, and its borders along their length, as the editor does.
Image tiled_over(const Image& image, Size size, const Insets& borders) {
    struct Band {
        int from;
        int length;
        int to;
    };
    const auto bands = [](int own, int before, int after, int wanted) {
        std::vector<Band> all{{0, before, 0}};
        const int middle = own - before - after;
        for (int to = before; middle > 0 && to < wanted - after; to += middle) {
            all.push_back({before, std::min(middle, wanted - after - to), to});
        }
        all.push_back({own - after, after, wanted - after});
        std::erase_if(all, [](const Band& band) { return band.length == 0; });
        return all;
    };
    Canvas canvas(size);
    const std::vector<Band> columns = bands(image.size().width, borders.left, borders.right, size.width);
    for (const Band& row : bands(image.size().height, borders.top, borders.bottom, size.height)) {
        for (const Band& column : columns) {
            canvas.draw_image(image.region({column.from, row.from, column.length, row.length}),
                              Size{column.to, row.to}.to_vec2());
        }
    }
    return Image(canvas.finish());
}

/// The picture of an entity of that size, at the scale of its tileset.
Image picture_of(const JsonField& entity, const JsonField& definition, Size size, Vec2 pivot,
                 Loader& loader) {
    const Image tile = read_tile_rectangle(entity["__tile"], loader);
    const std::string mode = definition["tileRenderMode"].text_or("Stretch");
    const Vec2 own = tile.size().to_vec2();
    if (tile && (mode == "Repeat" || mode == "NineSlice") && tile.size() != size) {
        const auto border = [&](std::size_t index, int side) {
            return mode == "Repeat"
                       ? 0
                       : std::min(definition["nineSliceBorders"].item(index).whole(0, farthest), side / 2);
        };
        const auto [width, height] = tile.size();
        const Insets borders{border(3, width), border(0, height), border(1, width), border(2, height)};
        const std::int64_t pieces =
            (size.width / std::max(width - borders.left - borders.right, 1) + std::int64_t{3}) *
            (size.height / std::max(height - borders.top - borders.bottom, 1) + 3);
        loader.allowances.details.spend(entity, 4096 + 64 * pieces);
        loader.allowances.pixels.spend(entity, std::int64_t{size.width} * size.height);
        return tiled_over(
            tile, {entity["width"].whole(1, Bitmap::max_side), entity["height"].whole(1, Bitmap::max_side)},
            borders);
    }
    if (tile && mode == "Cover") {
        return cropped(tile, size.to_vec2() / std::max(size.to_vec2().x / own.x, size.to_vec2().y / own.y),
                       pivot);
    }
    return tile && mode == "FullSizeCropped" ? cropped(tile, size.to_vec2(), pivot) : tile;
}

Vec2 scale_of_picture(const std::string& mode, Vec2 own, Vec2 size) {
    const Vec2 stretched{size.x / own.x, size.y / own.y};
    if (mode == "FitInside") {
        return Vec2{1.0F, 1.0F} * std::min(stretched.x, stretched.y);
    }
    return mode.starts_with("FullSize") ? Vec2{1.0F, 1.0F} : stretched;
}

void dress(Entity& read, const JsonField& entity, const JsonField& definition, Size size, Vec2 pivot,
           Loader& loader) {
    const std::string name =
        fmt::format("{} for {:.256} {}x{}", name_of_tile_rectangle(entity["__tile"], loader),
                    read.marker.type, size.width, size.height);
    const Tile tile = loader.extra_tile(
        entity, name, 0, [&] { return TileDefinition{picture_of(entity, definition, size, pivot, loader)}; });
    if (const Vec2 own = loader.scene.definition(tile).image.size().to_vec2(); own != Vec2{}) {
        read.marker.tile = tile;
        read.sprite = SpriteOptions{
            .tile = tile,
            .position = read.marker.position,
            .anchor = pivot,
            .scale = scale_of_picture(definition["tileRenderMode"].text_or("Stretch"), own, size.to_vec2()),
            .name = read.marker.name,
            .type = read.marker.type};
    }
}

}  // namespace

Shape outline_of(const Rect& area) {
    return {
        ShapeKind::rectangle,
        {area.position(), {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}}};
}

Entity read_entity(const JsonField& entity, const FieldGrid& grid, Loader& loader) {
    loader.allowances.objects.spend(entity, 1);
    const JsonField definition = loader.project.definition("entities", entity["defUid"]);
    const Size size{entity["width"].whole(1, farthest), entity["height"].whole(1, farthest)};
    const Vec2 pivot{static_cast<float>(entity["__pivot"].item(0).real(-4096.0, 4096.0)),
                     static_cast<float>(entity["__pivot"].item(1).real(-4096.0, 4096.0))};
    const Vec2 position = grid.corner + Size{entity["px"].item(0).whole(-farthest, farthest),
                                             entity["px"].item(1).whole(-farthest, farthest)}
                                            .to_vec2();
    const Vec2 corner = position - pivot * size.to_vec2();
    const Rect area{corner.x, corner.y, size.to_vec2().x, size.to_vec2().y};
    const std::string& type = entity["__identifier"].text();
    const std::string look = definition["renderMode"].text_or("");

    loader.meet_entity(entity["iid"]);
    Entity read{{.id = loader.marker_id(entity["iid"].text()),
                 .name = type,
                 .type = type,
                 .position = position,
                 .size = area.size(),
                 .shape = look == "Ellipse" ? ellipse_in(area) : outline_of(area),
                 .properties = read_fields(entity, grid, loader)}};
    Properties& properties = read.marker.properties;
    for (const char* const field : {"Name", "name"}) {
        if (const Property* const name = properties.find(field)) {
            read.marker.name = name->as<std::string>().value_or(read.marker.name);
        }
    }
    properties.set("__tags", entity["__tags"] ? entity["__tags"].as_property() : Property::List());
    for (const JsonField& tag : entity["__tags"].items()) {
        if (const std::string mark = collision_mark_in(tag.text()); !mark.empty()) {
            properties.set(mark, true);
        }
    }
    if (look == "Tile" && entity["__tile"]) {
        dress(read, entity, definition, size, pivot, loader);
    }
    return read;
}

void add_entity(Entity entity, const Layer& layer, const Scene& scene) {
    Marker& marker = entity.marker;
    marker.layer = layer;
    if (entity.sprite) {
        marker.sprite = layer.add_sprite(*entity.sprite);
    }
    if (const std::optional<ColliderKind> kind =
            solidity_of(collision_mark_in(marker.type), marker.properties)) {
        scene.add_obstacle(marker.shape, *kind, group_of(marker.properties), marker.id);
    }
    scene.add_marker(std::move(marker));
}

}  // namespace tethys::detail::ldtk
