#include "maps/ldtk/loader.hpp"

#include <tethys/core/state_hash.hpp>

#include "core/text.hpp"

namespace tethys::detail::ldtk {

Color read_color(const JsonField& field) {
    const std::optional<Color> color = Color::parse(field.text());
    if (!color) {
        field.fail_kind("a colour such as \"#ff8000\"");
    }
    return *color;
}

std::string collision_mark_in(const std::string& name) {
    const std::string word = to_lower(name.substr(0, 16));
    if (word == "one_way" || word == "oneway") {
        return "one_way";
    }
    return word == "solid" || word == "trigger" ? word : "";
}

Image Loader::image(const JsonField& reference) {
    Image& image = images_[reference.text()];
    if (!image) {
        const std::string path = project.find_file(reference);
        try {
            image = Image::load(cache_, path);
        } catch (const Error& error) {
            reference.fail(fmt::format("needs {}", error.what()), error.code());
        }
        allowances.pixels.spend(reference, std::int64_t{image.size().width} * image.size().height);
    }
    return image;
}

const Tileset& Loader::tileset(const JsonField& uid) {
    const JsonField definition = project.definition("tilesets", uid);
    if (const auto known = tilesets_.find(&definition.json()); known != tilesets_.end()) {
        return known->second;
    }
    Tileset tileset{definition["identifier"].text().substr(0, 256)};
    if (definition["relPath"]) {
        attempt([&] {
            tileset.picture = image(definition["relPath"]);
            cut_tiles(definition, tileset);
        });
    } else if (definition["embedAtlas"]) {
        note_ignored(definition["embedAtlas"], "the icons that are built into LDtk are not drawn");
    }
    return tilesets_[&definition.json()] = std::move(tileset);
}

void Loader::cut_tiles(const JsonField& definition, Tileset& tileset) {
    const int side = tileset.side = definition["tileGridSize"].whole(1, Bitmap::max_side);
    const int padding = definition["padding"].whole(0, Bitmap::max_side, 0);
    const int pitch = side + definition["spacing"].whole(0, Bitmap::max_side, 0);
    // Tiles are numbered by the size that the picture had when the project was saved.
    const int columns = definition["__cWid"].whole(0, Bitmap::max_side);
    const int count = columns * definition["__cHei"].whole(0, Bitmap::max_side);
    allowances.tiles.spend(definition, count);

    std::vector<TileDefinition> kinds(count);
    for (const JsonField& tag : definition["enumTags"].items()) {
        const std::string& name = tag["enumValueId"].text();
        for (const JsonField& id : tag["tileIds"].items()) {
            // The editor keeps the tags of tiles that have gone.
            if (const int index = id.whole(0, 1 << 30); index < count) {
                TileDefinition& kind = kinds[index];
                allowances.details.spend(
                    id, 2 * std::ssize(name) + 64 * (2 + std::ssize(kind.properties.entries())));
                kind.type = kind.type.empty() ? name : kind.type;
                kind.properties.set(name, true);
                kind.properties.set(collision_mark_in(name).empty() ? name : collision_mark_in(name), true);
            }
        }
    }
    for (const JsonField& entry : definition["customData"].items()) {
        if (const int index = entry["tileId"].whole(0, 1 << 30); index < count) {
            kinds[index].properties.set("data", entry["data"].text());
        }
    }
    const Size size = tileset.picture.size();
    for (TileDefinition& kind : kinds) {
        const int id = tileset.count;
        const PixelRect area =
            PixelRect{padding + id % columns * pitch, padding + id / columns * pitch, side, side}
                .intersection({0, 0, size.width, size.height});
        allowances.tile_pixels.spend(definition, area.empty() ? 0 : std::int64_t{area.width} * area.height);
        kind.image = area.empty() ? Image() : tileset.picture.region(area);
        kind.tileset = tileset.name;
        kind.id_in_tileset = id;
        const Tile tile = define(definition, std::move(kind));
        tileset.first = tileset.count++ == 0 ? tile : tileset.first;
    }
}

Tile Loader::define(const JsonField& user, TileDefinition definition) const {
    try {
        return scene.define_tile(std::move(definition));
    } catch (const Error& error) {
        user.fail(fmt::format("has a tile that cannot be added: {}", error.what()), error.code());
    }
}

Tile Loader::extra_tile(const JsonField& user, const std::string& name, int id,
                        const std::function<TileDefinition()>& make) {
    Tile& tile = extra_tiles_[{name, id}];
    if (!tile) {
        allowances.tiles.spend(user, 1);
        TileDefinition definition = make();
        definition.tileset = name;
        definition.id_in_tileset = id;
        allowances.details.spend(
            user, 2 * std::ssize(name) + std::ssize(definition.type) + weight_of(definition.properties));
        tile = define(user, std::move(definition));
    }
    return tile;
}

int Loader::marker_id(const std::string& iid) {
    for (StateHash hash;;) {
        hash.add(iid);
        const int id = static_cast<int>(hash.value() % 0x7FFF'FFFFU) + 1;
        if (iids_.try_emplace(id, iid).first->second == iid) {
            return id;
        }
    }
}

void Loader::meet_entity(const JsonField& iid) {
    if (!entities_.insert(iid.text()).second) {
        note_ignored(iid, fmt::format(R"(several entities have the iid "{:.64}")", iid.text()));
    }
}

void Loader::note_missing_entities() {
    for (const auto& [iid, place] : expected_) {
        if (!entities_.contains(iid)) {
            note(place, fmt::format(R"(a field refers to the entity "{:.64}", which no level has)", iid));
        }
    }
}

Layer Loader::add_layer(const JsonField& user, LayerOptions options) {
    allowances.layers.spend(user, 1);
    return scene.add_layer(std::move(options));
}

}  // namespace tethys::detail::ldtk
