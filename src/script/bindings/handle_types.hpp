// Those of the engine's types that are userdata in Lua.

#pragma once

#include <tethys/host/game_host.hpp>
#include <tethys/testing/driven_match.hpp>

#include "script/convert.hpp"
#include "script/runtime.hpp"

namespace tethys::script {

using Subscription = std::shared_ptr<Connection>;
using ViewRef = Borrowed<View>;
using CanvasRef = Borrowed<Canvas>;
using TestGame = Borrowed<testing::Driver>;
using TestMatch = Borrowed<testing::DrivenMatch>;

/// A sprite of the shared game of a match, as a machine's own side sees it.
struct SharedSprite {
    Sprite sprite;
};

/// Moves a value that a script may change into a handle of its own.
template <class Value>
Borrowed<Value> boxed(Value value, Identity identity = {}) {
    return {[box = std::make_shared<Value>(std::move(value))]() -> Value& { return *box; },
            std::move(identity)};
}

/// For something that the engine keeps for good, under that name.
Identity identity_by_name(std::string_view name);

Identity identity_of(const Animation& animation);
Identity identity_of(const Animator& animator);
Identity identity_of(const Collection& collection);
Identity identity_of(const Crowd& crowd);
Identity identity_of(const Drawing& drawing);
Identity identity_of(const Drawings& drawings);
Identity identity_of(const Font& font);
Identity identity_of(const GameObject& object);
Identity identity_of(const Image& image);
Identity identity_of(const Joint& joint);
Identity identity_of(const Layer& layer);
Identity identity_of(const RigidBody& body);
Identity identity_of(const Scene& scene);
Identity identity_of(const Shader& shader);
Identity identity_of(const Sound& sound);
Identity identity_of(const Sprite& sprite);
Identity identity_of(const Voice& voice);
Identity identity_of(const Widget& widget);

template <class Part>
Identity identity_of(const Borrowed<Part>& part) {
    return part.identity;
}

/// What a handle names that is its own, and may change. The rest is in the tables of the engine.
void transfer_contents(Archive& archive, Borrowed<Bitmap>& bitmap);
void transfer_contents(Archive& archive, Borrowed<Random>& random);
void transfer_contents(Archive& archive, Borrowed<TextLayout>& layout);
void transfer_contents(Archive& archive, Image& image);
void transfer_contents(Archive& archive, Tilesheet& sheet);

template <class Type>
void transfer_handle(Archive& archive, void* value) {
    static constexpr detail::Kind made_anew{sizeof(Type), alignof(Type), detail::construct_copies<Type>,
                                            detail::construct_copies<Type>, detail::destroy_copies<Type>};
    detail::walk_of(archive).copy_objects(value, 1, made_anew);
    Type& handle = *static_cast<Type*>(value);
    if constexpr (requires { transfer_contents(archive, handle); }) {
        transfer_contents(archive, handle);
    } else if constexpr (requires { transfer(archive, handle); }) {
        if (detail::walk_of(archive).inspecting()) {
            transfer(archive, handle);
        }
    }
}

/// A copy would keep the scene from ending.
template <>
void transfer_handle<Scene>(Archive& archive, void* value);

template <class Type, Sameness Same>
constexpr HandleType describe_handle(const char* name, const HandleType* base) {
    HandleType type{name,
                    base,
                    Same,
                    sizeof(Type),
                    [](void* value) { static_cast<Type*>(value)->~Type(); },
                    nullptr,
                    transfer_handle<Type>};
    if constexpr (Same != Sameness::never) {
        type.identify = [](const void* value) { return identity_of(*static_cast<const Type*>(value)); };
    }
    return type;
}

template <class Type>
inline constexpr HandleType handle_of{};

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses
#define TETHYS_HANDLE(Type, name, base, sameness)                                                        \
    template <>                                                                                          \
    inline constexpr HandleType handle_of<Type> = describe_handle<Type, Sameness::sameness>(name, base); \
    constexpr const HandleType& handle_type(Tag<Type>) { return handle_of<Type>; }
#define TETHYS_INTERNED(Type) TETHYS_HANDLE(Type, #Type, nullptr, by_bytes)
#define TETHYS_DERIVED(Type, Base) TETHYS_HANDLE(Type, #Type, &handle_of<Base>, by_bytes)
#define TETHYS_BORROWED(Type) TETHYS_HANDLE(Borrowed<Type>, #Type, nullptr, by_identity)
#define TETHYS_MADE_ONCE(Type) TETHYS_HANDLE(Type, #Type, nullptr, never)
#define TETHYS_BOXED(Type) TETHYS_HANDLE(Borrowed<Type>, #Type, nullptr, never)
// NOLINTEND(bugprone-macro-parentheses)

TETHYS_INTERNED(Animation)
TETHYS_INTERNED(Animator)
TETHYS_INTERNED(Collection)
TETHYS_INTERNED(Crowd)
TETHYS_INTERNED(Drawing)
TETHYS_INTERNED(Drawings)
TETHYS_INTERNED(Font)
TETHYS_INTERNED(GameObject)
TETHYS_INTERNED(Joint)
TETHYS_INTERNED(Layer)
TETHYS_INTERNED(RigidBody)
TETHYS_INTERNED(Scene)
TETHYS_INTERNED(Shader)
TETHYS_INTERNED(Sound)
TETHYS_INTERNED(Sprite)
TETHYS_INTERNED(Voice)
TETHYS_INTERNED(Widget)
TETHYS_DERIVED(Composite, Drawing)
TETHYS_DERIVED(ImageDrawing, Drawing)
TETHYS_DERIVED(Light, Drawing)
TETHYS_DERIVED(MeshDrawing, Drawing)
TETHYS_DERIVED(ParticleEmitter, Drawing)
TETHYS_DERIVED(Rope, Drawing)
TETHYS_DERIVED(ShapeDrawing, Drawing)
TETHYS_DERIVED(TextBlock, Drawing)
TETHYS_DERIVED(Button, Widget)
TETHYS_DERIVED(CheckBox, Widget)
TETHYS_DERIVED(Container, Widget)
TETHYS_DERIVED(CustomWidget, Widget)
TETHYS_DERIVED(DropDown, Widget)
TETHYS_DERIVED(GridBox, Widget)
TETHYS_DERIVED(ImageBox, Widget)
TETHYS_DERIVED(Label, Widget)
TETHYS_DERIVED(ListBox, Widget)
TETHYS_DERIVED(ProgressBar, Widget)
TETHYS_DERIVED(RadioGroup, Widget)
TETHYS_DERIVED(Slider, Widget)
TETHYS_DERIVED(Tabs, Widget)
TETHYS_DERIVED(TextBox, Widget)
TETHYS_DERIVED(ScrollPanel, Container)
TETHYS_BORROWED(Camera)
TETHYS_BORROWED(Effects)
TETHYS_BORROWED(Gamepad)
TETHYS_BORROWED(Player)
TETHYS_BORROWED(SoundGroup)
TETHYS_BORROWED(TelemetryMetric)
TETHYS_BORROWED(View)
TETHYS_MADE_ONCE(AnimationSheet)
TETHYS_MADE_ONCE(SharedSprite)
TETHYS_MADE_ONCE(Subscription)
TETHYS_MADE_ONCE(Tilesheet)
TETHYS_BOXED(Bitmap)
TETHYS_BOXED(Canvas)
TETHYS_BOXED(Random)
TETHYS_BOXED(TextLayout)
TETHYS_HANDLE(Image, "Image", nullptr, by_identity)
TETHYS_HANDLE(TestGame, "Game", nullptr, never)
TETHYS_HANDLE(TestMatch, "Match", nullptr, never)

template <class Type>
bool is_empty_handle(Tag<Type>, const Type& value) {
    // An empty voice is one that has ended, which a script may go on using.
    if constexpr (std::equality_comparable<Type> && !std::same_as<Type, Scene> &&
                  !std::same_as<Type, Voice>) {
        return value == Type();
    }
    return false;
}

/// The bytes outside Lua that a new handle may be alone in keeping alive.
std::size_t weight_of_handle(Tag<Image>, const Image& image);
std::size_t weight_of_handle(Tag<Animation>, const Animation& animation);
std::size_t weight_of_handle(Tag<Borrowed<Bitmap>>, const Borrowed<Bitmap>& bitmap);
std::size_t weight_of_handle(Tag<Borrowed<TextLayout>>, const Borrowed<TextLayout>& layout);

template <>
inline void Convert<Scene>::push(lua_State* lua, const Scene& value) {
    Vm::of(lua).runtime.scenes.hold(value);
    const auto copy = [](void* place, const void* original) {
        new (place) Scene(*static_cast<const Scene*>(original));
    };
    push_handle(lua, handle_of<Scene>, &value, copy);
}

}  // namespace tethys::script
