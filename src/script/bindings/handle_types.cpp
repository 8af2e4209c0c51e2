#include "script/bindings/handle_types.hpp"

#include "audio/mixer.hpp"
#include "draw/recording.hpp"
#include "draw/shader_state.hpp"
#include "draw/text/typeface.hpp"
#include "objects/world.hpp"
#include "physics/rigid/rigid_access.hpp"
#include "scene/scene_state.hpp"
#include "scene/sprites/animator_state.hpp"
#include "widgets/node.hpp"

namespace tethys::script {
namespace {

Identity identity_in_scene(const detail::SceneHandle& handle) {
    return {handle.scene, std::uint64_t{handle.id.index} << 32U | handle.id.generation};
}

}  // namespace

Identity identity_by_name(std::string_view name) {
    StateHash hash;
    hash.add(name);
    return {.part = hash.value()};
}

Identity identity_of(const Animation& animation) { return {detail::AnimationAccess::identity(animation)}; }
Identity identity_of(const Animator& animator) { return {detail::AnimationAccess::identity(animator)}; }
Identity identity_of(const Collection& collection) { return {detail::ObjectAccess::identity(collection)}; }
Identity identity_of(const Drawing& drawing) { return {detail::DrawingAccess::identity(drawing)}; }
Identity identity_of(const Drawings& drawings) { return {detail::DrawingAccess::identity(drawings)}; }
Identity identity_of(const Font& font) { return {detail::FontAccess::identity(font)}; }
Identity identity_of(const Layer& layer) { return identity_in_scene(detail::SceneAccess::handle(layer)); }
Identity identity_of(const RigidBody& body) { return {detail::RigidAccess::identity(body)}; }
Identity identity_of(const Scene& scene) { return {detail::SceneAccess::state(scene).weak_from_this()}; }
Identity identity_of(const Shader& shader) { return {detail::ShaderAccess::state(shader)}; }
Identity identity_of(const Sound& sound) { return {detail::AudioAccess::identity(sound)}; }
Identity identity_of(const Sprite& sprite) { return identity_in_scene(detail::SceneAccess::handle(sprite)); }
Identity identity_of(const Voice& voice) { return {detail::AudioAccess::identity(voice)}; }
Identity identity_of(const Widget& widget) { return {detail::WidgetAccess::identity(widget)}; }

Identity identity_of(const GameObject& object) {
    const auto state = detail::ObjectAccess::find(object);
    return state ? Identity{.part = state->serial} : Identity{detail::ObjectAccess::identity(object)};
}

Identity identity_of(const Image& image) {
    const PixelRect& area = detail::ImageAccess::area(image);
    std::uint64_t part = 0;
    for (const int number : {area.y, area.x, area.height, area.width}) {
        part = part << 16U | static_cast<std::uint16_t>(number);
    }
    return {detail::ImageAccess::texture(image).identity(), part};
}

std::size_t weight_of_handle(Tag<Image>, const Image& image) {
    const detail::TextureRegion region = detail::ImageAccess::region(image);
    // The cache of files keeps the others.
    if (region.texture == nullptr || !region.texture->source().path.empty()) {
        return 0;
    }
    const DisplayList* const drawing =
        region.area == region.texture->bounds() ? region.texture->drawing() : nullptr;
    return sizeof(Pixel) * region.area.width * region.area.height +
           (drawing ? drawing->recording().memory_bytes() : 0);
}

std::size_t weight_of_handle(Tag<Animation>, const Animation& animation) {
    return animation.frames().size_bytes();
}

std::size_t weight_of_handle(Tag<AnimationSheet>, const AnimationSheet& sheet) {
    std::size_t bytes = 0;
    for (const AnimationFrame& frame : sheet.all().frames()) {
        bytes += sizeof frame + weight_of_handle(Tag<Image>(), frame.image);
    }
    return bytes;
}

std::size_t weight_of_handle(Tag<Borrowed<Bitmap>>, const Borrowed<Bitmap>& bitmap) {
    return sizeof(Pixel) * bitmap.get().size().width * bitmap.get().size().height;
}

std::size_t weight_of_handle(Tag<Borrowed<TextLayout>>, const Borrowed<TextLayout>& layout) {
    constexpr std::size_t about_one_glyph = 64;
    return about_one_glyph * layout.get().text().size();
}

}  // namespace tethys::script
