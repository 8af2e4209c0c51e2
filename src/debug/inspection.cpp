#include "debug/inspection.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "engine/engine_state.hpp"
#include "rewinding/timeline_tool.hpp"
#include "scene/scene_state.hpp"

namespace tethys::detail {
namespace {

constexpr std::size_t most_children = 200;

Json node(std::string_view name, std::string_view detail, Json children = Json::array()) {
    constexpr std::size_t longest = 200;
    Json made = Json::object(
        {{"name", first_characters(name, longest)}, {"detail", first_characters(detail, longest)}});
    made.add("children", std::move(children));
    return made;
}

std::string place(std::string_view type, Vec2 position) {
    return fmt::format("{}{}at {:.1f}, {:.1f}", first_characters(type, 100), type.empty() ? "" : " ",
                       position.x, position.y);
}

std::string describe_property(const Property& property) {
    return std::visit(
        []<class Value>(const Value& value) -> std::string {
            if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
                return fmt::format("{}", value);
            } else if constexpr (std::same_as<Value, Vec2>) {
                return fmt::format("{}, {}", value.x, value.y);
            } else if constexpr (std::same_as<Value, Color>) {
                return fmt::format("#{:02x}{:02x}{:02x}{:02x}", value.alpha, value.red, value.green,
                                   value.blue);
            } else {
                return "…";
            }
        },
        property.variant());
}

std::string describe_sprite(const Sprite& sprite) {
    return fmt::format("{}, velocity {:.1f}, {:.1f}, in the layer {}{}",
                       place(sprite.type(), sprite.position()), sprite.velocity().x, sprite.velocity().y,
                       sprite.layer().name(), sprite.visible() ? "" : ", hidden");
}

Json describe_object(const ObjectRow& object, const EngineState& engine) {
    Json parts = Json::array();
    if (object.sprite.exists()) {
        parts.append(node("sprite", describe_sprite(object.sprite)));
    }
    for (const auto& component : object.components) {
        Json state = Json::array();
        if (engine.describe_component != nullptr) {
            for (const auto& [name, value] : engine.describe_component(*component)) {
                state.append(node(name, value));
            }
        }
        parts.append(node(component->id(), "component", std::move(state)));
    }
    Json properties = Json::array();
    for (const auto& [name, value] : object.properties.entries()) {
        if (properties.items().size() < most_children) {
            properties.append(node(name, describe_property(value)));
        }
    }
    if (!properties.items().empty()) {
        parts.append(node("properties", "", std::move(properties)));
    }
    return node(object.id, object.type, std::move(parts));
}

class SceneTree {
public:
    Json describe(const SurfaceState& surface) {
        SceneState& scene = state_of(surface.scene);
        Json children = Json::array();
        for (std::size_t index = 0; index < std::min(surface.views.size(), most_children); ++index) {
            children.append(describe(surface.views[index], index));
        }
        add_some(children, scene.layers, [&](const auto& layer) { return describe(*layer, scene); });
        if (!scene.markers.all().empty()) {
            Json markers = Json::array();
            add_some(markers, scene.markers.all(), [](const Marker& marker) {
                return node(marker.name.empty() ? "marker" : marker.name,
                            place(marker.type, marker.position));
            });
            children.append(node("markers", std::to_string(scene.markers.all().size()), std::move(markers)));
        }
        return node(scene.map.empty() ? "scene" : scene.map,
                    fmt::format("on surface {}, {}x{}", surface.number, surface.layout.surface.width,
                                surface.layout.surface.height),
                    std::move(children));
    }

private:
    /// `describe_one` gives null for one that is to be skipped.
    template <class Items, class Describe>
    void add_some(Json& children, const Items& items, const Describe& describe_one, std::size_t skipped = 0) {
        std::size_t shown = 0;
        for (auto item = items.begin(); item != items.end() && shown < most_children && room_ > 0; ++item) {
            if (Json child = describe_one(*item); !child.is_null()) {
                children.append(std::move(child));
                ++shown;
                --room_;
            }
        }
        if (shown + skipped < items.size()) {
            children.append(node("…", fmt::format("{} more", items.size() - shown - skipped)));
        }
    }

    static Json describe(const View& view, std::size_t index) {
        const PixelRect area = view.target_rect();
        return node(fmt::format("view {}", index),
                    fmt::format("{}x{}, {}, zoom {:.3g}", area.width, area.height,
                                place("camera", view.camera().position()), view.camera().zoom()));
    }

    static Json describe(const SpriteRef& sprite) {
        return node(
            sprite.traits().name.empty() ? "sprite" : sprite.traits().name,
            place(sprite.traits().type, sprite.position()) + (sprite.look().visible ? "" : ", hidden"));
    }

    Json describe(const LayerRow& layer, SceneState& scene) {
        Json sprites = Json::array();
        add_some(
            sprites, layer.sprites.rows(),
            [&](const SpriteRow& sprite) {
                return sprite.id == Id{} ? Json() : describe(scene.find_sprite(sprite.id));
            },
            layer.sprites.removed_count());
        const PixelRect cells = layer.tiles.used_cells();
        return node(layer.name.empty() ? "layer" : layer.name,
                    fmt::format("z {}, {}x{} cells, {} sprites, {} drawings{}", layer.z_order, cells.width,
                                cells.height, layer.sprites.size() - layer.sprites.removed_count(),
                                scene.drawings->rows[scene.layer_sides[layer.id].drawings].child_count(),
                                layer.visible ? "" : ", hidden"),
                    std::move(sprites));
    }

    /// How many more nodes there may be.
    int room_ = 2000;
};

}  // namespace

Json describe_state(Engine& engine) {
    Json state = Json::object({{"title", engine.config().title.get()},
                               {"paused", engine.paused()},
                               {"controllable", may_be_controlled(engine)},
                               {"step", engine.step_count()},
                               {"time", engine.time().count()}});
    if (const TimelineTool* const tool = TimelineTool::of(EngineState::of(engine));
        tool != nullptr && !tool->playhead().past().empty()) {
        const Past& past = tool->playhead().past();
        state.add("timeline", Json::object({{"first", past[past.first()].step},
                                            {"last", past[past.last()].step},
                                            {"held", EngineState::of(engine).held_by_timeline}}));
    }
    return state;
}

Json describe_scenes(Engine& engine) {
    SceneTree tree;
    Json scenes = Json::array();
    for (const auto& surface : EngineState::of(engine).surfaces) {
        scenes.append(tree.describe(*surface));
    }
    return scenes;
}

Json describe_objects(Engine& engine, std::string_view wanted) {
    const EngineState& state = EngineState::of(engine);
    const std::string lower = to_lower(wanted);
    std::size_t room = most_children;
    Json collections = Json::array();
    for (const auto& collection : state.objects->collections) {
        Json objects = Json::array();
        std::size_t found = 0;
        for (const Id id : collection->objects) {
            const ObjectRow* const object = &state.objects->object_rows[id];
            const bool fits = !object->doomed &&
                              (lower.empty() ||
                               to_lower(object->id + '\n' + object->type).find(lower) != std::string::npos);
            if (found += fits ? 1 : 0; fits && room > 0) {
                objects.append(describe_object(*object, state));
                --room;
            }
        }
        if (const std::size_t shown = objects.items().size(); shown < found) {
            objects.append(node("…", fmt::format("{} more", found - shown)));
        }
        collections.append(node(collection->name,
                                fmt::format("{} object{}{}", found, found == 1 ? "" : "s",
                                            collection->enabled ? "" : ", disabled"),
                                std::move(objects)));
    }
    return collections;
}

Bitmap capture_frame(Engine& engine) {
    const auto& surfaces = EngineState::of(engine).surfaces;
    return surfaces.empty() ? Bitmap() : surfaces.front()->surface.capture();
}

bool may_be_controlled(Engine& engine) {
    const Journal& journal = *EngineState::of(engine).journal;
    return !journal.recorder && !journal.replayer;
}

}  // namespace tethys::detail
