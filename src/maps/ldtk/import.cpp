// Puts the levels of an LDtk project into a scene.

#include <algorithm>
#include <deque>
#include <tuple>

#include "assets/files.hpp"
#include "core/binary.hpp"
#include "maps/ldtk/backgrounds.hpp"
#include "maps/ldtk/entities.hpp"
#include "maps/ldtk/tile_layers.hpp"
#include "maps/scene_builder.hpp"

namespace tethys::detail {
namespace ldtk {
namespace {

/// The levels of a world share a layer wherever their grids agree, so that it runs through all of them.
class LevelReader {
public:
    explicit LevelReader(Loader& loader) : loader_(loader), project_(loader.project) {}

    /// By itself, it lies at the origin.
    void read_level(const Level& level) {
        const PixelRect area{0, 0, level.area.width, level.area.height};
        if (!loader_.as_exported || project_.root()["exportLevelBg"].boolean(true)) {
            loader_.attempt([&] { loader_.scene.set_background(read_color(level.json["__bgColor"])); });
            loader_.attempt([&] { add_background_picture(level, area, loader_); });
        }
        loader_.attempt([&] { read_contents(level, area); });
        if (!levels_.empty()) {
            loader_.scene.properties() = levels_.front().properties;
        }
        finish();
    }

    /// Floors would cover each other, so only the ground floor is read, or else the one nearest to it.
    void read_world(const std::vector<const Level*>& levels) {
        const int depth =
            std::ranges::min(levels, {}, [](const Level* level) { return std::abs(level->depth); })->depth;
        if (const JsonField color = project_.root()["bgColor"]) {
            loader_.scene.set_background(read_color(color));
        }
        for (const Level* const level : levels) {
            if (level->depth == depth) {
                add_background_color(*level, level->area, loader_);
                add_background_picture(*level, level->area, loader_);
                read_contents(*level, level->area);
            }
        }
        finish();
    }

private:
    /// What becomes one layer of the scene, or a stack of them.
    struct Slot {
        LayerOptions options;
        TileStack tiles{options};
        std::deque<Entity> entities{};
    };

    /// How far from the top it is, negated; and all that two levels' layers must agree in.
    using SlotKey = std::tuple<int, int, float, float, float, bool>;

    void read_contents(const Level& level, const PixelRect& area) {
        const Rect bounds{area.position().x, area.position().y, area.size().x, area.size().y};
        bounds_ = bounds_.united(bounds);
        SceneBuilder(loader_.scene).add_area(Grid::orthogonal({1, 1}), area, bounds);
        project_.with_contents(level, [&](const JsonField& contents) {
            if (!contents["layerInstances"]) {
                contents["layerInstances"].fail_kind("a list");
            }
            for (int place = 0; const JsonField& layer : contents["layerInstances"].items()) {
                loader_.attempt([&] { read_layer(layer, place, bounds); });
                ++place;
            }
            add_level_marker(level, contents, bounds);
        });
    }

    void add_level_marker(const Level& level, const JsonField& contents, const Rect& bounds) {
        const auto side =
            static_cast<float>(project_.root()["defaultGridSize"].whole(1, Bitmap::max_side, 16));
        Properties properties = read_fields(contents, {bounds.position(), side}, loader_);
        Property::List neighbours;
        for (const auto& [other, direction] : project_.neighbours_of(level)) {
            neighbours.emplace_back(Properties({{"level", other->name},
                                                {"path", other->path},
                                                {"direction", direction},
                                                {"offset", other->area.position() - level.area.position()}}));
            loader_.allowances.details.spend(contents, weight_of(neighbours.back()));
        }
        properties.set("__neighbours", std::move(neighbours));
        levels_.push_back({.id = loader_.marker_id(level.json["iid"].text()),
                           .name = level.name,
                           .type = "level",
                           .position = bounds.position(),
                           .size = bounds.size(),
                           .shape = outline_of(bounds),
                           .properties = std::move(properties)});
    }

    /// It is in its place when the camera is at the level's centre.
    Vec2 parallax_of(const JsonField& layer) {
        const JsonField definition = project_.definition("layers", layer["layerDefUid"]);
        const Vec2 factor{static_cast<float>(definition["parallaxFactorX"].real(-1.0, 1.0, 0.0)),
                          static_cast<float>(definition["parallaxFactorY"].real(-1.0, 1.0, 0.0))};
        if (factor.x != 0.0F && definition["parallaxScaling"].boolean(true)) {
            loader_.note_ignored(definition, "a layer with parallax is not scaled by it");
        }
        return Vec2{1.0F, 1.0F} - (loader_.has_parallax ? factor : Vec2{});
    }

    void read_layer(const JsonField& layer, int place, const Rect& level) {
        const std::string& kind = layer["__type"].text();
        const bool has_entities = kind == "Entities";
        if (!has_entities && kind != "IntGrid" && kind != "Tiles" && kind != "AutoLayer") {
            layer["__type"].fail_kind("IntGrid, Entities, Tiles or AutoLayer");
        }
        const int side = layer["__gridSize"].whole(1, Bitmap::max_side);
        const Vec2 offset = Size{layer["__pxTotalOffsetX"].whole(-farthest, farthest, 0),
                                 layer["__pxTotalOffsetY"].whole(-farthest, farthest, 0)}
                                .to_vec2();
        const Grid grid = Grid::orthogonal({side, side});
        const Cell first = grid.cell_at(level.position());
        const Vec2 slack = level.position() - Size{first.column * side, first.row * side}.to_vec2();
        const Vec2 parallax = parallax_of(layer);
        const Vec2 origin = has_entities ? Vec2{} : offset + slack;
        LayerOptions options;
        options.name = layer["__identifier"].text().substr(0, 256);
        options.type = kind;
        options.grid = grid;
        options.origin = origin + level.center() * (parallax - Vec2{1.0F, 1.0F});
        options.parallax = parallax;
        options.opacity = static_cast<float>(layer["__opacity"].real(0.0, 1.0, 1.0));
        // The export has hidden layers, and no entities.
        options.visible = loader_.as_exported ? !has_entities : layer["visible"].boolean(true);
        Slot& slot = slot_for(layer, place, options);
        if (!has_entities) {
            read_tile_layer(layer, {level.x - origin.x, level.y - origin.y, level.width, level.height}, first,
                            slot.tiles, loader_);
        }
        for (const JsonField& entity : layer["entityInstances"].items()) {
            loader_.attempt([&] {
                slot.entities.push_back(
                    read_entity(entity, {level.position() + offset, static_cast<float>(side)}, loader_));
            });
        }
    }

    Slot& slot_for(const JsonField& layer, int place, const LayerOptions& options) {
        const SlotKey key{-place,           options.grid.cell_size().width,
                          options.origin.x, options.origin.y,
                          options.opacity,  options.visible};
        const auto [slot, is_new] = slots_.try_emplace(key, Slot{options});
        // So that too many are refused before they are all read.
        unmade_layers_.spend(layer, is_new ? 1 : 0);
        return slot->second;
    }

    void finish() {
        const Scene& scene = loader_.scene;
        for (Marker& level : levels_) {
            scene.add_marker(std::move(level));
        }
        for (auto& [key, slot] : slots_) {
            if (slot.options.type != "Entities") {
                slot.tiles.add_layers(project_.root(), loader_);
                continue;
            }
            const Layer layer = loader_.add_layer(project_.root(), slot.options);
            for (; !slot.entities.empty(); slot.entities.pop_front()) {
                add_entity(std::move(slot.entities.front()), layer, scene);
            }
        }
        scene.set_bounds(bounds_);
    }

    Loader& loader_;
    Project& project_;
    std::map<SlotKey, Slot> slots_;
    Allowance unmade_layers_ = Allowances().layers;
    std::vector<Marker> levels_;
    Rect bounds_;
};

/// A path's project, and what follows its "#".
struct OpenProject {
    OpenProject(const ResourceCache& cache, std::string_view path)
        : file(to_text(to_path(path.substr(0, ldtk_file_length(path))).lexically_normal())),
          name(bytes_at(path, ldtk_file_length(path) + 1)),
          project(cache.mounts(), file, allowances) {}

    std::string file;
    std::string name;
    Allowances allowances;
    Project project;
};

ImportedMap import_project(ResourceCache& cache, std::string_view path, MapUse use) {
    OpenProject open(cache, path);
    const auto [levels, is_world] = open.project.choose(open.name);
    Loader loader(cache, open.project, open.allowances, nullptr);
    loader.has_parallax = use == MapUse::game;
    loader.as_exported = use == MapUse::picture && !is_world;
    LevelReader reader(loader);
    is_world ? reader.read_world(levels) : reader.read_level(*levels.front());
    SceneBuilder(loader.scene)
        .finish(open.name.empty() ? open.file : open.file + '#' + open.name, std::move(open.project.files));
    return {loader.scene, loader.scene.bounds()};
}

std::vector<WorldMap> list_levels(ResourceCache& cache, std::string_view path) {
    const OpenProject open(cache, path);
    std::vector<WorldMap> maps;
    for (const Level* const level : open.project.choose(open.name).levels) {
        const PixelRect& area = level->area;
        maps.push_back({level->path, {area.position().x, area.position().y, area.size().x, area.size().y}});
    }
    return maps;
}

void check_project(ResourceCache& cache, std::string_view path, Findings& findings) {
    OpenProject open(cache, path);
    // One loader, so that each tileset is read once. Its scene is thrown away.
    Loader loader(cache, open.project, open.allowances, &findings);
    for (const Level& level : open.project.levels()) {
        LevelReader(loader).read_level(level);
        for (const Layer& layer : loader.scene.layers()) {
            layer.remove();
        }
        // The limits are for one load.
        open.allowances.layers = Allowances().layers;
    }
    if (findings.problems.empty()) {
        loader.note_missing_entities();
    }
}

}  // namespace
}  // namespace ldtk

const MapFormat* tethys_ldtk_reader() {
    static constexpr MapFormat format{ldtk::import_project, ldtk::list_levels, ldtk::check_project};
    return &format;
}

}  // namespace tethys::detail
