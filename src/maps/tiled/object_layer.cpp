#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <optional>

#include <fmt/core.h>

#include "draw/flipping.hpp"
#include "maps/tiled/map_context.hpp"
#include "maps/tiled/objects.hpp"
#include "maps/tiled/text_objects.hpp"
#include "world/collisions/solidity.hpp"

namespace tethys::detail::tiled {
namespace {

struct ReadObject {
    Marker marker;
    std::optional<SpriteOptions> sprite;

    /// Tiled sorts by where it stands on the screen.
    float y() const { return marker.position.y; }
};

/// Gives a tile object's marker its tile and outline, and returns how to show it.
SpriteOptions dress(Marker& marker, const Object& object, const TileNumbering::Found& found,
                    const MapContext& map) {
    const TileDefinition& definition = map.loader.scene.definition(found.tile);
    const Vec2 image = definition.image ? definition.image.size().to_vec2() : Vec2{1.0F, 1.0F};
    marker.tile = found.tile;
    marker.type = marker.type.empty() ? definition.type : marker.type;
    marker.size = {marker.size.x == 0.0F ? image.x : marker.size.x,
                   marker.size.y == 0.0F ? image.y : marker.size.y};

    const bool isometric = map.grid.projection() == Projection::isometric;
    const Vec2 anchor = found.tileset->object_anchor.value_or(Vec2{isometric ? 0.5F : 0.0F, 1.0F});
    const Transform placed = Transform::translation(marker.position) * Transform::rotation(marker.rotation);
    marker.shape = {ShapeKind::rectangle};
    for (const Vec2 corner : {Vec2{}, Vec2{1.0F, 0.0F}, Vec2{1.0F, 1.0F}, Vec2{0.0F, 1.0F}}) {
        marker.shape.points.push_back(placed * ((corner - anchor) * marker.size));
    }

    // The tileset's offset, and the margins of a picture that keeps its shape, both go into the anchor.
    Vec2 scale = found.tileset->scale_into(image, marker.size);
    Vec2 drawn = image * scale;
    Vec2 corner = (marker.size - drawn) / 2.0F - anchor * marker.size + found.tileset->offset * scale;
    if (found.tile.flip.diagonal) {
        // It is scaled first and turned afterwards, about its bottom left corner.
        corner.y += drawn.y - drawn.x;
        std::swap(scale.x, scale.y);
        std::swap(drawn.x, drawn.y);
    }
    const Vec2 shifted{-corner.x / drawn.x, -corner.y / drawn.y};
    if (!std::isfinite(shifted.x + shifted.y)) {
        object.element().fail("is too small to draw");
    }
    // Tiled snaps only what it need not scale. One that is on whole pixels anyway is quicker to draw snapped.
    const auto is_whole = [](Vec2 point) { return point == Vec2{std::round(point.x), std::round(point.y)}; };
    const bool snaps = scale == Vec2{1.0F, 1.0F} || (is_whole(marker.position + corner) && is_whole(drawn));
    return {.tile = {found.tile.id},
            .position = marker.position,
            .anchor = shifted,
            .scale = scale,
            .rotation = marker.rotation,
            .flip = found.tile.flip,
            .tint = colors::white.faded(object.with("opacity").coordinate("opacity", 1.0F)),
            .sampling = snaps ? Sampling::nearest : Sampling::unsnapped,
            .visible = marker.visible};
}

/// An object with a class of its own takes nothing from the class of its tile.
const Properties& passed_on_by(Tile tile, const Object& object, const Loader& loader) {
    const auto set = object.type().empty() ? loader.set_on_tiles.end() : loader.set_on_tiles.find(tile.id);
    return set != loader.set_on_tiles.end() ? set->second : loader.scene.definition(tile).properties;
}

ReadObject read_object(const Element& element, const Layer& layer, const Transform& projection,
                       MapContext& map) {
    const Object object(element, map.loader);
    const TileNumbering::Found found = object.tile(map.numbering);
    ReadObject read{{.id = element.integer("id", 0, std::numeric_limits<int>::max(), 0),
                     .name = std::string(object.with("name").text("name")),
                     .type = object.type(),
                     .position = projection * object.position(),
                     .size = object.size(),
                     .rotation = object.rotation(),
                     .shape = object.shape(projection),
                     .visible = object.with("visible").boolean("visible", true),
                     .properties = object.properties(passed_on_by(found.tile, object, map.loader)),
                     .layer = layer,
                     .text = std::string(object.text().content())},
                    {}};
    if (found.tile) {
        read.sprite = dress(read.marker, object, found, map);
    }
    if (const int id = read.marker.id; id != 0 && !map.object_ids.insert(id).second) {
        map.loader.note_ignored(element,
                                fmt::format("the object id {} is used twice, and finds only the first", id));
    }
    map.loader.allowances.details.spend(
        element, std::ssize(read.marker.name) + std::ssize(read.marker.type) + std::ssize(read.marker.text));
    if (object.text()) {
        read.marker.text_block = add_text_object(object, read.marker, map.loader);
    }
    return read;
}

/// From the pixels of a tile object's picture to the world.
Transform placement_of(const SpriteOptions& sprite, const TileDefinition& tile) {
    const Vec2 size = tile.image.size().to_vec2();
    const Vec2 shown = sprite.flip.diagonal ? Vec2{size.y, size.x} : size;
    return Transform::translation(sprite.position) * Transform::rotation(sprite.rotation) *
           Transform::scaling(sprite.scale) * Transform::translation(-sprite.anchor * shown) *
           flipping(size, sprite.flip);
}

void add_obstacles(const ReadObject& object, const Layer& layer, const Scene& scene) {
    const Marker& marker = object.marker;
    const Property* const solid = marker.properties.find("solid");
    const std::optional<ColliderKind> own = solidity_of(marker.type, marker.properties);
    const std::optional<ColliderKind> kind = own ? own : solidity_of(layer.type(), layer.properties());
    const std::string group = group_of(marker.properties, group_of(layer.properties()));
    const auto add = [&](const Shape& shape, ColliderKind as, const std::string& in) {
        // A point has no outline.
        if (std::ranges::adjacent_find(shape.points, std::not_equal_to()) != shape.points.end()) {
            scene.add_obstacle(shape, as, in, marker.id);
        }
    };
    const TileDefinition& tile = scene.definition(marker.tile);
    if (!layer.collides()) {
        return;
    }
    if (!object.sprite || tile.collision_shapes.empty()) {
        kind ? add(marker.shape, *kind, group) : void();
        return;
    }
    // As tiles do, those of a layer with parallax lie elsewhere than they are seen.
    const bool scenery =
        layer.parallax() != Vec2{1.0F, 1.0F} || (solid != nullptr && solid->as<bool>() == false);
    const Transform placed = placement_of(*object.sprite, tile);
    for (auto [shape, type, properties] :
         kind || !scenery ? tile.collision_shapes : std::vector<CollisionShape>()) {
        std::ranges::transform(shape.points, shape.points.begin(),
                               [&](Vec2 point) { return placed * point; });
        add(shape, solidity_of(type, properties).value_or(kind.value_or(ColliderKind::platform)),
            group_of(properties, group));
    }
}

}  // namespace

void read_objects(const Element& element, const Layer& layer, Vec2 offset, MapContext& map) {
    const Transform projection = Transform::translation(offset) * map.object_projection;
    std::deque<ReadObject> objects;
    std::vector<ReadObject*> shown;
    for (const Element& object : element.children("object")) {
        map.loader.attempt([&] {
            if (ReadObject& read = objects.emplace_back(read_object(object, layer, projection, map));
                read.sprite) {
                shown.push_back(&read);
            }
        });
    }

    if (element.choice("draworder", {"topdown", "index"}) == 0) {
        std::ranges::stable_sort(shown, {}, &ReadObject::y);
    }
    for (ReadObject* const object : shown) {
        Marker& marker = object->marker;
        marker.sprite = layer.add_sprite(object->sprite.value_or(SpriteOptions{}));
        if (!marker.name.empty() || !marker.type.empty()) {
            marker.sprite.set_name(marker.name);
            marker.sprite.set_type(marker.type);
        }
    }
    for (; !objects.empty(); objects.pop_front()) {
        try {
            add_obstacles(objects.front(), layer, map.loader.scene);
        } catch (const Error& error) {
            element.fail(error.what(), error.code());
        }
        map.loader.scene.add_marker(std::move(objects.front().marker));
    }
}

}  // namespace tethys::detail::tiled
