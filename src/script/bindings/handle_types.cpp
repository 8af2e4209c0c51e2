#include "script/bindings/handle_types.hpp"

#include "draw/recording.hpp"
#include "draw/shader_state.hpp"
#include "draw/text/typeface.hpp"
#include "objects/object_world.hpp"
#include "scene/scene_state.hpp"

namespace tethys::script {
namespace {

/// Gives the number that a hash has of a handle.
class SerialReader final : public detail::Walk {
public:
    SerialReader() : Walk(Purpose::inspect) {}

    void read(std::string_view /*name*/, const detail::Reading& reading) override { serial = reading.bits; }

    std::uint64_t serial = 0;
};

template <class Public>
std::uint64_t serial_of_thing(Public handle) {
    SerialReader reader;
    Archive archive(reader);
    transfer(archive, handle);
    return reader.serial;
}

/// Many have one sprite or layer.
std::uint64_t serial_of_thing(const Animator& /*animator*/) { return 0; }

template <class Public>
Identity identity_of_row(const Public& handle) {
    const auto& [owner, id] = inside_of(handle);
    // They go by their serials, which a load brings back. One that is stale has none.
    const std::uint64_t serial = serial_of_thing(handle);
    return {owner, serial != 0 ? serial : std::uint64_t{1} << 63U | id.generation};
}

}  // namespace

Identity identity_by_name(std::string_view name) {
    StateHash hash;
    hash.add(name);
    return {.part = hash.value()};
}

Identity identity_of(const Animation& animation) { return {inside_of(animation)}; }
Identity identity_of(const Animator& animator) { return identity_of_row(animator); }
Identity identity_of(const Collection& collection) { return identity_of_row(collection); }
Identity identity_of(const Crowd& crowd) { return identity_of_row(crowd); }
Identity identity_of(const Drawing& drawing) { return identity_of_row(drawing); }
Identity identity_of(const Drawings& drawings) { return identity_of_row(drawings); }
Identity identity_of(const Font& font) { return {detail::FontAccess::identity(font)}; }
Identity identity_of(const Joint& joint) { return identity_of_row(joint); }
Identity identity_of(const Layer& layer) { return identity_of_row(layer); }
Identity identity_of(const RigidBody& body) { return identity_of_row(body); }
Identity identity_of(const Scene& scene) { return {inside_of(scene).shell()}; }
Identity identity_of(const Shader& shader) { return {detail::ShaderAccess::state(shader)}; }
Identity identity_of(const Sound& sound) { return {inside_of(sound)}; }
Identity identity_of(const Sprite& sprite) { return identity_of_row(sprite); }
Identity identity_of(const Voice& voice) { return {inside_of(voice)}; }
Identity identity_of(const Widget& widget) { return {inside_of(widget)}; }

Identity identity_of(const GameObject& object) {
    const auto& [world, id] = inside_of(object);
    const detail::ObjectRow* const row = world->object_rows.find(id);
    return row ? Identity{.part = row->serial} : identity_of_row(object);
}

Identity identity_of(const Image& image) {
    const PixelRect& area = detail::ImageAccess::area(image);
    std::uint64_t part = 0;
    for (const int number : {area.y, area.x, area.height, area.width}) {
        part = part << 16U | static_cast<std::uint16_t>(number);
    }
    return {detail::ImageAccess::texture(image).identity(), part};
}

void transfer_contents(Archive& archive, Borrowed<Bitmap>& bitmap) {
    archive.keep(bitmap.get());
    detail::inspect(archive, "size", bitmap.get().size());
}

void transfer_contents(Archive& archive, Borrowed<Random>& random) { archive.field({}, random.get()); }
void transfer_contents(Archive& archive, Borrowed<TextLayout>& layout) { archive.field({}, layout.get()); }
void transfer_contents(Archive& archive, Image& image) { archive.field({}, image); }
void transfer_contents(Archive& archive, Tilesheet& sheet) { archive.field({}, sheet); }

template <>
void transfer_handle<Scene>(Archive& archive, void* value) {
    archive.field({}, *(archive.restoring() ? new (value) Scene() : static_cast<Scene*>(value)));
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

std::size_t weight_of_handle(Tag<Borrowed<Bitmap>>, const Borrowed<Bitmap>& bitmap) {
    return sizeof(Pixel) * bitmap.get().size().width * bitmap.get().size().height;
}

std::size_t weight_of_handle(Tag<Borrowed<TextLayout>>, const Borrowed<TextLayout>& layout) {
    constexpr std::size_t about_one_glyph = 64;
    return about_one_glyph * layout.get().text().size();
}

}  // namespace tethys::script
