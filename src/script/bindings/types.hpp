// What each of the engine's types is in Lua.

#pragma once

#include <tethys/host/game_host.hpp>
#include <tethys/testing/driver.hpp>

#include "script/binder.hpp"
#include "script/bindings/bindings.hpp"
#include "script/runtime.hpp"

namespace tethys::script {

// Words.

#define TETHYS_ENUM(Type, words) \
    constexpr EnumInfo enum_info(Tag<Type>) { return {#Type, words}; }

TETHYS_ENUM(BlendMode, "normal add multiply screen erase")
TETHYS_ENUM(BodyKind, "fixed kinematic dynamic")
TETHYS_ENUM(ColliderKind, "solid ghost trigger platform one_way")
TETHYS_ENUM(Direction, "left right up down")
TETHYS_ENUM(
    Easing,
    "linear smoothstep smootherstep in_quad out_quad in_out_quad in_cubic out_cubic in_out_cubic in_quart "
    "out_quart in_out_quart in_quint out_quint in_out_quint in_sine out_sine in_out_sine in_expo out_expo "
    "in_out_expo in_circ out_circ in_out_circ in_back out_back in_out_back in_elastic out_elastic "
    "in_out_elastic in_bounce out_bounce in_out_bounce")
TETHYS_ENUM(Effect, "fade slide wipe zoom shake")
TETHYS_ENUM(GamepadAxis, "left_x left_y right_x right_y left_trigger right_trigger")
TETHYS_ENUM(ImageFit, "stretch contain cover nine_slice")
TETHYS_ENUM(JointKind, "hinge slider wheel weld rod rope")
TETHYS_ENUM(KeyAction, "pressed repeated released")
TETHYS_ENUM(PixelSnapping, "off screen world")
TETHYS_ENUM(Playback, "once repeat ping_pong")
TETHYS_ENUM(Projection, "orthogonal isometric isometric_axial staggered hexagonal oblique")
TETHYS_ENUM(RevealUnit, "character word")
TETHYS_ENUM(Sampling, "nearest bilinear")
TETHYS_ENUM(SavePart, "data random sprites tiles cameras audio")
TETHYS_ENUM(Cursor, "arrow text hand crosshair move resize_horizontal resize_vertical wait forbidden hidden")
TETHYS_ENUM(Scaling, "letterbox whole")
TETHYS_ENUM(ShapeKind, "rectangle ellipse capsule point polygon polyline")
TETHYS_ENUM(Sorting, "none by_foot")
TETHYS_ENUM(SpawnShape, "rectangle ellipse ring cloud")
TETHYS_ENUM(StackAlign, "stretch start center end")
TETHYS_ENUM(TelemetryMetricKind, "sample gauge lifetime_counter")
TETHYS_ENUM(TextAlign, "start end left center right justify")
TETHYS_ENUM(TouchPhase, "began moved ended cancelled")

// Numbers that go together.

template <class Part, std::size_t Count>
struct PartNames {
    using Number = Part;

    const char* type_name;
    std::array<const char*, Count> names;
};

constexpr PartNames<float, 2> part_names(Tag<Vec2>) { return {"Point", {"x", "y"}}; }
constexpr PartNames<int, 2> part_names(Tag<Cell>) { return {"Cell", {"column", "row"}}; }
constexpr PartNames<int, 2> part_names(Tag<Size>) { return {"Size", {"width", "height"}}; }
constexpr PartNames<int, 2> part_names(Tag<Wrapping>) { return {"Wrapping", {"columns", "rows"}}; }
constexpr PartNames<float, 4> part_names(Tag<Rect>) { return {"Rect", {"x", "y", "width", "height"}}; }
constexpr PartNames<int, 4> part_names(Tag<PixelRect>) { return {"Rect", {"x", "y", "width", "height"}}; }
constexpr PartNames<int, 4> part_names(Tag<CellRect>) {
    return {"CellRect", {"column", "row", "columns", "rows"}};
}
constexpr PartNames<int, 4> part_names(Tag<Insets>) { return {"Insets", {"left", "top", "right", "bottom"}}; }

// Handles.

using Subscription = std::shared_ptr<Connection>;
using ViewRef = Borrowed<View>;
using CanvasRef = Borrowed<Canvas>;
using TestGame = Borrowed<testing::Driver>;

template <class Type>
void destroy_handle(void* value) {
    static_cast<Type*>(value)->~Type();
}

template <class Type>
inline constexpr HandleType handle_of{};

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses
#define TETHYS_HANDLE(Type, name, base, interned)                                                          \
    template <>                                                                                            \
    inline constexpr HandleType handle_of<Type>{name, base, interned, sizeof(Type), destroy_handle<Type>}; \
    constexpr const HandleType& handle_type(Tag<Type>) { return handle_of<Type>; }
// NOLINTEND(bugprone-macro-parentheses)
/// The engine hands these out again and again.
#define TETHYS_INTERNED(Type) TETHYS_HANDLE(Type, #Type, nullptr, true)
#define TETHYS_PLAIN(Type) TETHYS_HANDLE(Type, #Type, nullptr, false)
#define TETHYS_DERIVED(Type, Base) TETHYS_HANDLE(Type, #Type, &handle_of<Base>, false)

TETHYS_INTERNED(Scene)
TETHYS_INTERNED(Layer)
TETHYS_INTERNED(Sprite)
TETHYS_INTERNED(RigidBody)
TETHYS_INTERNED(Image)
TETHYS_INTERNED(Shader)
TETHYS_INTERNED(Animation)
TETHYS_INTERNED(Sound)
TETHYS_INTERNED(Voice)
TETHYS_INTERNED(GameObject)
TETHYS_INTERNED(Collection)
TETHYS_PLAIN(AnimationSheet)
TETHYS_PLAIN(Animator)
TETHYS_PLAIN(Drawing)
TETHYS_PLAIN(Drawings)
TETHYS_PLAIN(Font)
TETHYS_PLAIN(Gamepad)
TETHYS_PLAIN(Joint)
TETHYS_PLAIN(Subscription)
TETHYS_PLAIN(TelemetryMetric)
TETHYS_PLAIN(Widget)
TETHYS_DERIVED(Composite, Drawing)
TETHYS_DERIVED(ImageDrawing, Drawing)
TETHYS_DERIVED(Light, Drawing)
TETHYS_DERIVED(ParticleEmitter, Drawing)
TETHYS_DERIVED(ShapeDrawing, Drawing)
TETHYS_DERIVED(TextBlock, Drawing)
TETHYS_DERIVED(Container, Widget)
TETHYS_DERIVED(ListBox, Widget)
TETHYS_DERIVED(ProgressBar, Widget)
TETHYS_DERIVED(RadioGroup, Widget)
TETHYS_DERIVED(ScrollPanel, Container)
TETHYS_DERIVED(Slider, Widget)
TETHYS_DERIVED(TextBox, Widget)
TETHYS_HANDLE(Button, "Button", &handle_of<Widget>, true)
TETHYS_HANDLE(CheckBox, "CheckBox", &handle_of<Widget>, true)
TETHYS_HANDLE(Label, "Label", &handle_of<Widget>, true)
TETHYS_HANDLE(ViewRef, "View", nullptr, false)
TETHYS_HANDLE(CanvasRef, "Canvas", nullptr, false)
TETHYS_HANDLE(TestGame, "Game", nullptr, false)
TETHYS_HANDLE(Borrowed<Camera>, "Camera", nullptr, false)
TETHYS_HANDLE(Borrowed<Effects>, "Effects", nullptr, false)
TETHYS_HANDLE(Borrowed<SoundGroup>, "SoundGroup", nullptr, false)

template <class Type>
bool is_empty_handle(Tag<Type>, const Type& value) {
    if constexpr (std::equality_comparable<Type> && !std::same_as<Type, Scene>) {
        return value == Type();
    }
    return false;
}

/// The collector may take one of these and the engine hand it out anew, so they bring an order of their own.
std::uint64_t order_of_handle(Tag<Sprite>, const Sprite& sprite);
std::uint64_t order_of_handle(Tag<Layer>, const Layer& layer);
std::uint64_t order_of_handle(Tag<GameObject>, const GameObject& object);

template <class Type>
std::uint64_t order_of_handle(Tag<Type>, const Type&) {
    return 0;
}

/// The bytes outside Lua that a new handle may be alone in keeping alive.
std::size_t weight_of_handle(Tag<Image>, const Image& image);
std::size_t weight_of_handle(Tag<Animation>, const Animation& animation);
std::size_t weight_of_handle(Tag<AnimationSheet>, const AnimationSheet& sheet);

template <>
inline void Convert<Scene>::push(lua_State* lua, const Scene& value) {
    Vm::of(lua).runtime.scenes.hold(value);
    const auto copy = [](void* place, const void* original) {
        new (place) Scene(*static_cast<const Scene*>(original));
    };
    push_handle(lua, handle_of<Scene>, &value, copy, 0);
}

// What functions get without an argument.

#define TETHYS_INJECTED(Type, expression) \
    inline Type& injected(Tag<Type>, Vm& vm) { return expression; }  // NOLINT(bugprone-macro-parentheses)

TETHYS_INJECTED(Runtime, vm.runtime)
TETHYS_INJECTED(GameHost, vm.runtime.host)
TETHYS_INJECTED(Engine, vm.runtime.host.engine())
TETHYS_INJECTED(Assets, vm.runtime.host.assets())
TETHYS_INJECTED(Audio, vm.runtime.host.audio())
TETHYS_INJECTED(Input, vm.runtime.host.input())
TETHYS_INJECTED(Actions, vm.runtime.host.input().actions())
TETHYS_INJECTED(Keyboard, vm.runtime.host.input().keyboard())
TETHYS_INJECTED(Mouse, vm.runtime.host.input().mouse())
TETHYS_INJECTED(Touch, vm.runtime.host.input().touch())
TETHYS_INJECTED(Log, vm.runtime.host.engine().log())
TETHYS_INJECTED(Objects, vm.runtime.host.objects())
TETHYS_INJECTED(Window, vm.runtime.host.window())
TETHYS_INJECTED(RenderSurface, vm.runtime.host.surface())
TETHYS_INJECTED(RuntimeProfiler, vm.runtime.host.engine().profiler())
TETHYS_INJECTED(Saves, vm.runtime.host.saves())
TETHYS_INJECTED(Ui, vm.runtime.host.ui())

// Values with a form of their own.

#define TETHYS_VALUE(Type, type_name)                           \
    template <>                                                 \
    struct Convert<Type> {                                      \
        static std::string name(Catalog&) { return type_name; } \
        static Type get(lua_State* lua, int index);             \
        static void push(lua_State* lua, const Type& value);    \
    };

/// A place in a list, which Lua counts from 1.
struct Index {
    int from_zero = 0;

    /// Gives that, or throws in Lua's way of counting if there are only `count`.
    int among(std::int64_t count, std::string_view what) const;
};

TETHYS_VALUE(Angle, "number")
TETHYS_VALUE(Color, "Color")
TETHYS_VALUE(Control, "string")
TETHYS_VALUE(Index, "integer")
TETHYS_VALUE(Properties, "table")
TETHYS_VALUE(Seconds, "number")
TETHYS_VALUE(Tile, "integer")

template <>
struct Convert<Gradient> {
    static std::string name(Catalog&) { return "Color[]"; }
    static Gradient get(lua_State* lua, int index);
};

template <>
struct Convert<Paint> {
    static std::string name(Catalog& catalog);
    static Paint get(lua_State* lua, int index);
};

template <class Value>
struct Convert<Range<Value>> {
    static std::string name(Catalog&) { return "number|number[]"; }

    static Range<Value> get(lua_State* lua, int index) {
        if (!lua_istable(lua, index)) {
            return {Convert<Value>::get(lua, index)};
        }
        std::array<Value, 2> ends{};
        read_parts(lua, index, std::array{"low", "high"},
                   [&](std::size_t end) { ends.at(end) = Convert<Value>::get(lua, -1); });
        return {ends[0], ends[1]};
    }
};

/// Pushes a copy of a message's table. It throws for a function or a proxy, and past the limits.
void push_copy(lua_State* lua, int index);
/// As `Convert<Properties>::get`, but leaves out what properties cannot hold, and lists its paths.
Properties plain_part_of(lua_State* lua, int index, std::vector<std::string>& left_out);

// Tables. Each is defined with TETHYS_FIELDS beside the functions that use it.

template <class Self, class Base, class Value>
Field field_of(const char* name, Value Base::* member) {
    static const Self sample{};
    Field field{name, Convert<Value>::name, nullptr, nullptr,
                reinterpret_cast<const char*>(&(sample.*member)) - reinterpret_cast<const char*>(&sample)};
    // A view of a string would not outlast the reading.
    if constexpr (Gettable<Value> && !std::same_as<Value, std::string_view>) {
        field.read = [](lua_State* lua, int index, void* place) {
            if constexpr (Struct<Value>) {
                // Over what is there, as the struct that holds it may give it defaults of its own.
                read_struct(lua, index, Convert<Value>::info(), place);
            } else {
                *static_cast<Value*>(place) = Convert<Value>::get(lua, index);
            }
        };
    }
    if constexpr (Pushable<Value>) {
        field.push = [](lua_State* lua, const void* place) {
            Convert<Value>::push(lua, *static_cast<const Value*>(place));
        };
        field.initial = &(sample.*member);
    }
    return field;
}

/// One that `Set`, a lambda without captures, puts into the struct.
template <class Self, class Value, class Set>
Field field_set_by(const char* name, Set /*set*/) {
    const auto read = [](lua_State* lua, int index, void* self) {
        Set()(*static_cast<Self*>(self), Convert<Value>::get(lua, index));
    };
    return {name, Convert<Value>::name, read, nullptr, 0};
}

/// Throws if another field has already given the table its figure.
Figure& unchosen(Figure& figure);
/// Likewise, but a circle is given by two fields.
figure::Circle& circle_in(Figure& figure);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define TETHYS_STRUCT(Type) const StructInfo& struct_info(Tag<Type>)
#define TETHYS_NAMED_FIELDS(Type, name, ...)               \
    TETHYS_STRUCT(Type) {                                  \
        using Self = Type;                                 \
        static const StructInfo info{name, {__VA_ARGS__}}; \
        return info;                                       \
    }
#define TETHYS_FIELDS(Type, ...) TETHYS_NAMED_FIELDS(Type, #Type, __VA_ARGS__)
#define FIELD(member) field_of<Self>(#member, &Self::member)
#define FIELD_AS(name, Value, statement) \
    field_set_by<Self, Value>(#name, [](Self& self, const Value& name) { statement; })
#define FIGURE_FIELDS                                                                           \
    FIELD_AS(rect, Rect, self.figure = figure::Rectangle{rect}),                                \
        FIELD_AS(corner_radius, float,                                                          \
                 std::get<figure::Rectangle>(self.figure).corner_radius = corner_radius),       \
        FIELD_AS(radius, float, circle_in(self.figure).radius = radius),                        \
        FIELD_AS(center, Vec2, circle_in(self.figure).center = center),                         \
        FIELD_AS(ellipse, Rect, unchosen(self.figure) = figure::Ellipse{ellipse}),              \
        FIELD_AS(polygon, std::vector<Vec2>, unchosen(self.figure) = figure::Polygon{polygon}), \
        FIELD_AS(polyline, std::vector<Vec2>, unchosen(self.figure) = figure::Polyline{polyline})
// NOLINTEND(bugprone-macro-parentheses)

TETHYS_STRUCT(Contact);
TETHYS_STRUCT(Flip);
TETHYS_STRUCT(Marker);
TETHYS_STRUCT(RigidShape);
TETHYS_STRUCT(Shape);
TETHYS_STRUCT(ShapeOptions);
TETHYS_STRUCT(SpriteOptions);
TETHYS_STRUCT(TextStyle);
TETHYS_STRUCT(Transition);

// Events.

template <class... Arguments>
using Handler = Callback<void, Arguments...>;

/// The scene that holds something's handlers, for comparing. Null if none does.
const void* scene_of(const Scene& scene);
const void* scene_of(const Sprite& sprite);
const void* scene_of(const Animator& animator);
const void* scene_of(const Drawing& drawing);

template <class Part>
const void* scene_of(const Borrowed<Part>& part) {
    return part.scene;
}

/// Connects a script's function until the script ends. It is not called once the script's object is removed.
template <class... Arguments>
Subscription subscribe(Runtime& runtime, Signal<Arguments...>& signal,
                       const std::type_identity_t<std::function<void(Arguments...)>>& handler) {
    return runtime.keep(signal.connect([handler, object = runtime.owner().object](Arguments... arguments) {
        if (object.exists()) {
            handler(arguments...);
        }
    }));
}

/// The same for a signal of `self`, which may be in a scene.
template <class Self, class Event, class Call>
Subscription subscribe_to(Runtime& runtime, const Self& self, Event& signal, const Call& handler) {
    if constexpr (requires { scene_of(self); }) {
        runtime.scenes.note_handler(scene_of(self), handler.function);
    }
    return subscribe(runtime, signal, handler);
}

template <class Events, class... Arguments>
auto handler_for(Signal<Arguments...> Events::*) -> Handler<Arguments...>;

/// The function "on_event(handler)" for a signal of `Self` or of its `events()`.
template <class Self, auto Event>
Subscription on(Self& self, const decltype(handler_for(Event))& handler, Runtime& runtime) {
    if constexpr (requires { self.*Event; }) {
        return subscribe_to(runtime, self, self.*Event, handler);
    } else {
        return subscribe_to(runtime, self, self.events().*Event, handler);
    }
}

/// A pointer to the function of that name, for `Group::property`.
#define GET_SET(Type, name) &Type::name, &Type::set_##name

}  // namespace tethys::script
