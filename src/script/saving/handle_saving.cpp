#include "script/saving/handle_saving.hpp"

#include "audio/mixer.hpp"
#include "scene/scene_state.hpp"
#include "script/bindings/types.hpp"
#include "script/tracks.hpp"

namespace tethys::script {

namespace {

struct Savable {
    const HandleType* type;
    void (*write)(Archive&, lua_State*, void* value);
    void (*load)(Archive&, lua_State*);
};

template <class Type>
constexpr Savable plain{
    &handle_of<Type>,
    [](Archive& archive, lua_State*, void* value) { archive.field({}, *static_cast<Type*>(value)); },
    [](Archive& archive, lua_State* lua) {
        Type value;
        const Type unknown = value;
        const int missing_files = detail::walk_of(archive).save->missing_files;
        archive.field({}, value);
        // Where that leaves nil, the running game keeps what it has.
        bool is_lost = detail::walk_of(archive).save->missing_files != missing_files;
        if constexpr (std::same_as<Type, Scene>) {
            is_lost = value == unknown;
        } else if constexpr (std::same_as<Type, Image>) {
            is_lost = !value;
        }
        is_lost ? lua_pushnil(lua) : push(lua, value);
    }};

constexpr Savable shared_sprite{&handle_of<SharedSprite>,
                                [](Archive& archive, lua_State*, void* value) {
                                    archive.field({}, static_cast<SharedSprite*>(value)->sprite);
                                },
                                [](Archive& archive, lua_State* lua) {
                                    SharedSprite value;
                                    archive.field({}, value.sprite);
                                    push(lua, value);
                                }};

template <class Type>
constexpr Savable box{&handle_of<Borrowed<Type>>,
                      [](Archive& archive, lua_State*, void* value) {
                          archive.field({}, static_cast<Borrowed<Type>*>(value)->get());
                      },
                      [](Archive& archive, lua_State* lua) {
                          Type value{};
                          archive.field({}, value);
                          push(lua, boxed(std::move(value)));
                      }};

/// The calls with which a script gets a part of something: a function of a module, and then a method.
struct Route {
    enum class Start : std::uint8_t {
        nowhere,
        view,
        layer,
        master,
        group,
        gamepad,
        player
    } start = Start::nowhere;
    std::int64_t index = 0;
    std::string name{};
    Layer layer{};

    void transfer(Archive& archive) {
        detail::transfer_choice(archive, "start", start, Start::player);
        archive.field("index", index);
        archive.field("name", name);
        archive.field("layer", layer);
    }
};

template <class Part>
Route route_to(const Borrowed<Part>& part, GameHost& host) {
    using enum Route::Start;
    const std::shared_ptr<const void> thing = part.identity.thing.lock();
    if constexpr (std::same_as<Part, Gamepad> || std::same_as<Part, Player>) {
        return {std::same_as<Part, Player> ? player : gamepad,
                static_cast<std::int64_t>(part.identity.part) + 1};
    } else if constexpr (std::same_as<Part, SoundGroup>) {
        const auto& groups = inside_of(host.audio())->groups;
        const auto own =
            std::ranges::find(groups, &part.get(), [](const auto& entry) { return &entry.second; });
        return own == groups.end() ? Route{master} : Route{group, 0, own->first};
    } else if (part.scene != nullptr && thing) {
        const void* const erased = part.scene;
        auto& scene = const_cast<detail::SceneState&>(*static_cast<const detail::SceneState*>(erased));
        for (const detail::LayerRow* const row : scene.layers) {
            if (const auto own = detail::handle_in<Layer>(scene, row->id);
                identity_of(own).part == part.identity.part) {
                return {layer, 0, {}, own};
            }
        }
    }
    const ViewManager& views = host.surface().views();
    for (std::size_t index = 0; index < views.size(); ++index) {
        if (identity_of(views[index].drawings()).thing.lock() == thing) {
            return {view, static_cast<std::int64_t>(index) + 1};
        }
    }
    return {};
}

/// Calls a function of a module as the engine has it, with the values on top of the stack. It gives nil if
/// that fails.
void call_binding(lua_State* lua, std::string_view group, std::string_view name, int arguments) {
    push_binding(lua, *Api::get().find(group, name));
    lua_insert(lua, -1 - arguments);
    if (lua_pcall(lua, arguments, 1, 0) != LUA_OK) {
        lua_pop(lua, 1);
        lua_pushnil(lua);
    }
}

template <class Part>
void follow_route(Archive& archive, lua_State* lua) {
    using enum Route::Start;
    Route route;
    archive.field({}, route);
    if (route.start == layer) {
        push(lua, route.layer);
        call_binding(lua, "Layer", "effects", 1);
    } else if (route.start == group || route.start == master) {
        push(lua, route.name);
        call_binding(lua, "audio", route.start == group ? "group" : "master", 1);
    } else if (route.start == gamepad || route.start == player) {
        lua_pushinteger(lua, route.index);
        call_binding(lua, "input", route.start == player ? "player" : "gamepad", 1);
    } else {
        lua_pushinteger(lua, route.index);
        call_binding(lua, "screen", "view", 1);
    }
    if (route.start == view && !std::same_as<Part, View>) {
        call_binding(lua, "View", std::same_as<Part, Camera> ? "camera" : "effects", 1);
    }
}

template <class Part>
constexpr Savable routed{&handle_of<Borrowed<Part>>,
                         [](Archive& archive, lua_State* lua, void* value) {
                             Route route =
                                 route_to(*static_cast<Borrowed<Part>*>(value), Vm::of(lua).runtime.host);
                             archive.field({}, route);
                         },
                         follow_route<Part>};

constexpr std::array savables{
    plain<Animation>, plain<AnimationSheet>,  plain<Animator>,    plain<Collection>,
    plain<Composite>, plain<Crowd>,           plain<Drawing>,     plain<Drawings>,
    plain<Font>,      plain<GameObject>,      plain<Image>,       plain<ImageDrawing>,
    plain<Joint>,     plain<Layer>,           plain<Light>,       plain<MeshDrawing>,
    plain<Rope>,      plain<ParticleEmitter>, plain<RigidBody>,   plain<Scene>,
    plain<Shader>,    plain<ShapeDrawing>,    plain<Sound>,       plain<Sprite>,
    plain<TextBlock>, plain<Tilesheet>,       plain<Voice>,       box<Bitmap>,
    box<Random>,      box<TextLayout>,        routed<Camera>,     routed<Effects>,
    routed<Gamepad>,  routed<Player>,         routed<SoundGroup>, routed<View>,
    shared_sprite};

constexpr std::string_view track_type = "Track";

detail::Track* track_at(lua_State* lua, int index) {
    return track_in(lua_touserdata(lua, index), static_cast<std::size_t>(lua_rawlen(lua, index)));
}

const Savable* savable_at(lua_State* lua, int index) {
    const HandleHeader* const header = header_at(lua, index);
    const auto found = std::ranges::find(savables, header ? header->type : nullptr, &Savable::type);
    return found == savables.end() ? nullptr : &*found;
}

}  // namespace

std::string_view savable_type_of(lua_State* lua, int index) {
    const Savable* const savable = savable_at(lua, index);
    if (savable != nullptr) {
        return savable->type->name;
    }
    return track_at(lua, index) ? track_type : "";
}

void write_handle(Archive& archive, lua_State* lua, int index) {
    const Savable* const savable = savable_at(lua, index);
    savable ? savable->write(archive, lua, header_at(lua, index) + 1)
            : track_at(lua, index)->transfer(archive);
}

void push_loaded_handle(Archive& archive, lua_State* lua, std::string_view type) {
    const detail::StrictFields own(archive);
    const auto savable = std::ranges::find(
        savables, type, [](const Savable& one) { return std::string_view(one.type->name); });
    if (savable != savables.end()) {
        savable->load(archive, lua);
        return;
    }
    detail::require_loaded(archive, "handles", type == track_type);
    push_track(lua, {}).transfer(archive);
}

}  // namespace tethys::script
