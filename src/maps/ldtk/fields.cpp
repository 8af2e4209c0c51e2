#include "maps/ldtk/fields.hpp"

namespace tethys::detail::ldtk {
namespace {

PixelRect area_of(const JsonField& rectangle) {
    const auto side = [&](const char* name) { return rectangle[name].whole(0, Bitmap::max_side); };
    return {side("x"), side("y"), side("w"), side("h")};
}

Property read_reference(const JsonField& reference, Loader& loader) {
    const std::string& iid = reference["entityIid"].text();
    loader.expect_entity(reference["entityIid"]);
    Properties read({{"id", loader.marker_id(iid)}, {"iid", iid}});
    if (const Level* const level = loader.project.level_with_id(reference["levelIid"].text())) {
        read.set("level", level->name);
        read.set("path", level->path);
    }
    return read;
}

Property read_field_value(const JsonField& value, std::string_view type, const FieldGrid& grid,
                          Loader& loader) {
    if (!value) {
        return Property::Gap();
    }
    if (type == "Float") {
        return value.real(-1e300, 1e300);
    }
    if (type == "Color") {
        return read_color(value);
    }
    if (type == "FilePath") {
        return value.text().empty() ? "" : loader.project.resolve(value.text());
    }
    if (type == "Point") {
        const Size cell{value["cx"].whole(-farthest, farthest), value["cy"].whole(-farthest, farthest)};
        return grid.corner + (cell.to_vec2() + Vec2{0.5F, 0.5F}) * grid.side;
    }
    if (type == "EntityRef") {
        return read_reference(value, loader);
    }
    if (type == "Tile") {
        const std::string name = name_of_tile_rectangle(value, loader);
        loader.extra_tile(value, name, 0, [&] { return TileDefinition{read_tile_rectangle(value, loader)}; });
        return Properties({{"tileset", name}, {"id", 0}});
    }
    return value.as_property();
}

}  // namespace

Image read_tile_rectangle(const JsonField& rectangle, Loader& loader) {
    const Image& picture = loader.tileset(rectangle["tilesetUid"]).picture;
    const PixelRect area =
        area_of(rectangle).intersection({0, 0, picture.size().width, picture.size().height});
    loader.allowances.tile_pixels.spend(rectangle, area.empty() ? 0 : std::int64_t{area.width} * area.height);
    return area.empty() ? Image() : picture.region(area);
}

std::string name_of_tile_rectangle(const JsonField& rectangle, Loader& loader) {
    const auto [x, y, width, height] = area_of(rectangle);
    return fmt::format("{} {}x{} at {},{}", loader.tileset(rectangle["tilesetUid"]).name, width, height, x,
                       y);
}

Properties read_fields(const JsonField& owner, const FieldGrid& grid, Loader& loader) {
    std::vector<std::pair<std::string, Property>> entries;
    for (const JsonField& field : owner["fieldInstances"].items()) {
        constexpr std::string_view array = "Array<";
        const std::string_view type = field["__type"].text();
        const JsonField value = field["__value"];
        if (type.starts_with(array) && type.ends_with('>')) {
            Property::List list;
            for (const JsonField& item : value.items()) {
                list.push_back(read_field_value(
                    item, type.substr(array.size(), type.size() - array.size() - 1), grid, loader));
                loader.allowances.details.spend(item, weight_of(list.back()));
            }
            entries.emplace_back(field["__identifier"].text(), std::move(list));
        } else if (value) {
            entries.emplace_back(field["__identifier"].text(), read_field_value(value, type, grid, loader));
            loader.allowances.details.spend(value, weight_of(entries.back().second));
        }
    }
    entries.emplace_back("__iid", owner["iid"].text_or(""));
    return Properties(std::move(entries));
}

}  // namespace tethys::detail::ldtk
