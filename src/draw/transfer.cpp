// What a snapshot and a hash have of pictures, fonts and text. Uniforms lie outside the game.

#include "core/transfer.hpp"

#include <tethys/draw/shader.hpp>
#include <tethys/draw/text.hpp>

#include "draw/text/laid_text.hpp"
#include "draw/texture.hpp"

namespace tethys {

using detail::inspect;

void transfer(Archive& archive, Flip& flip) {
    archive.field("horizontal", flip.horizontal);
    archive.field("vertical", flip.vertical);
    archive.field("diagonal", flip.diagonal);
}

void transfer(Archive& archive, Font& font) { archive.keep(font); }

void transfer(Archive& archive, Image& image) {
    if (detail::keep_whole(archive, image)) {
        // What `replace` has swapped since comes back too.
        const Resource<detail::Texture>& texture = detail::ImageAccess::texture(image);
        std::shared_ptr<const detail::Texture> contents = texture ? texture.snapshot() : nullptr;
        archive.keep(contents);
        if (texture && contents.get() != &*texture) {
            texture.restore(contents);
        }
        return;
    }
    const detail::TextureRegion region = detail::ImageAccess::region(image);
    const std::string_view path = region.texture ? std::string_view(region.texture->source().path) : "";
    // Its folder is spelt differently on different systems.
    detail::inspect_text(archive, "file", path.substr(path.find_last_of("/\\") + 1));
    inspect(archive, "area", region.area);
}

void transfer(Archive& archive, Shader& shader) {
    inspect(archive, {}, static_cast<bool>(shader));
    archive.keep(shader);
}

void TextLayout::transfer(Archive& archive) {
    detail::inspect_text(archive, {}, laid_->text);
    archive.keep(*laid_);
}

}  // namespace tethys
