// What a snapshot, a hash and a save have of pictures, fonts and text. Uniforms lie outside the game.

#include <tethys/draw/shader.hpp>
#include <tethys/draw/text.hpp>

#include "core/codec.hpp"
#include "core/save_tree.hpp"
#include "draw/paint_access.hpp"
#include "draw/shader_state.hpp"
#include "draw/text/laid_text.hpp"
#include "draw/texture.hpp"

namespace tethys {

namespace {

using namespace detail;

std::string bytes_of(const Bitmap& pixels) {
    std::string bytes;
    for (int row = 0; row < pixels.size().height; ++row) {
        bytes.append(reinterpret_cast<const char*>(pixels.row(row).data()), pixels.row(row).size_bytes());
    }
    return bytes;
}

std::uint64_t digest_of_pixels(const Bitmap& pixels) {
    StateHash hash;
    hash.add(pixels.size().width);
    hash.add(bytes_of(pixels));
    return hash.value();
}

/// For one that was made in code.
void describe_pixels(Archive& archive, Image& whole) {
    SaveContext& save = *walk_of(archive).save;
    const Texture* const texture = ImageAccess::region(whole).texture;
    const bool is_made = texture != nullptr && texture->source().path.empty();
    Bitmap pixels;
    if (is_made) {
        pixels = texture->drawing() ? save.rasterise(*texture->drawing()) : texture->pixels();
        save.offer_picture(whole, digest_of_pixels(pixels));
    }
    archive.field("pixels", pixels);
    if (!is_loading(archive)) {
        return;
    }
    // One that looks the same is still the game's own, and the game may go on drawing into a render target.
    const Image* const same = save.find_picture(digest_of_pixels(pixels));
    const bool is_target = is_made && texture->drawing() != nullptr && texture->size() == pixels.size();
    if (same != nullptr || !is_target) {
        whole = same ? *same : Image(std::move(pixels));
    }
}

void describe_picture(Archive& archive, Image& whole) {
    Texture::Source source =
        is_loading(archive) ? Texture::Source{} : ImageAccess::region(whole).texture->source();
    transfer_unless(archive, "path", source.path, {});
    transfer_unless(archive, "key", source.key, {});
    transfer_unless(archive, "frame", source.frame, {});
    transfer_unless(archive, "layer", source.layer, {});
    if (source.path.empty()) {
        describe_pixels(archive, whole);
        return;
    }
    std::optional<Bitmap> edited;
    transfer_part(archive, "edited", source.unedited != nullptr, [&] {
        archive.field("pixels",
                      edited.emplace(source.unedited ? ImageAccess::texture(whole)->pixels() : Bitmap()));
    });
    if (!is_loading(archive)) {
        return;
    }
    SaveContext& save = *walk_of(archive).save;
    save.load_file(source.path, [&](const std::string& path) {
        if (!source.frame.empty()) {
            whole = save.image_of_sheet(path, source.layer, source.frame);
            return;
        }
        whole = Image::load(save.cache(), path, source.key);
        if (edited) {
            whole.replace(std::move(*edited));
        } else if (const auto unedited = ImageAccess::texture(whole)->source().unedited) {
            ImageAccess::texture(whole).restore(unedited);
        }
    });
}

void describe_image(Archive& archive, Image& image) {
    Image whole = ImageAccess::whole(image);
    PixelRect area = ImageAccess::area(image);
    transfer_pooled(archive, ImageAccess::region(whole).texture, whole,
                    [&](Image& one) { describe_picture(archive, one); });
    transfer_unless(archive, "area", area, {});
    require_loaded(archive, "area",
                   std::min({area.x, area.y, area.width, area.height}) >= 0 &&
                       std::max({area.x, area.y, area.width, area.height}) <= Bitmap::max_side);
    image = whole ? ImageAccess::part(whole, area) : Image();
}

}  // namespace

void transfer(Archive& archive, Bitmap& bitmap) {
    Size size = bitmap.size();
    inspect(archive, "size", size);
    archive.keep(bitmap);
    if (walk_of(archive).save == nullptr) {
        return;
    }
    std::string bytes = is_loading(archive) ? "" : bytes_of(bitmap);
    archive.field("size", size);
    archive.field("bytes", bytes);
    if (is_loading(archive)) {
        require_loaded(archive, "size",
                       std::min(size.width, size.height) >= 0 &&
                           std::max(size.width, size.height) <= Bitmap::max_side &&
                           std::int64_t{4} * size.width * size.height == std::ssize(bytes));
        bitmap = Bitmap(size);
        ByteReader reader(bytes);
        for (int row = 0; row < size.height; ++row) {
            std::ranges::generate(bitmap.row(row), [&] { return reader.word(); });
        }
    }
}

void transfer(Archive& archive, Flip& flip) {
    unsigned flags = (flip.horizontal ? 1U : 0U) | (flip.vertical ? 2U : 0U) | (flip.diagonal ? 4U : 0U);
    archive.field({}, flags);
    flip = {(flags & 1U) != 0, (flags & 2U) != 0, (flags & 4U) != 0};
}

void transfer(Archive& archive, Font& font) {
    archive.keep(font);
    if (walk_of(archive).save == nullptr) {
        return;
    }
    transfer_pooled(archive, FontAccess::identity(font).lock().get(), font, [&](Font& one) {
        std::vector<std::string> paths = FontAccess::paths(one);
        archive.field("paths", paths);
        if (paths != FontAccess::paths(one)) {
            one = {};
            for (const std::string& path : paths) {
                SaveContext& save = *walk_of(archive).save;
                Font next;
                if (!path.empty()) {
                    save.load_file(path,
                                   [&](const std::string& now) { next = Font::load(save.cache(), now); });
                }
                one = &path == paths.data() ? next : one.with_fallback(next);
            }
        }
    });
}

void transfer(Archive& archive, Image& image) {
    if (walk_of(archive).save) {
        describe_image(archive, image);
        return;
    }
    if (keep_whole(archive, image)) {
        // What `replace` has swapped since comes back too.
        const Resource<Texture>& texture = ImageAccess::texture(image);
        std::shared_ptr<const Texture> contents = texture ? texture.snapshot() : nullptr;
        archive.keep(contents);
        if (texture && contents.get() != &*texture) {
            texture.restore(contents);
        }
        return;
    }
    const TextureRegion region = ImageAccess::region(image);
    const std::string_view path = region.texture ? std::string_view(region.texture->source().path) : "";
    // Its folder is spelt differently on different systems.
    inspect_text(archive, "file", path.substr(path.find_last_of("/\\") + 1));
    inspect(archive, "area", region.area);
    if (region.texture != nullptr && region.texture->packing() != nullptr) {
        inspect_text(archive, "frame", region.texture->source().frame);
    }
}

void transfer(Archive& archive, Shader& shader) {
    inspect(archive, {}, static_cast<bool>(shader));
    archive.keep(shader);
    if (walk_of(archive).save == nullptr) {
        return;
    }
    // Code is not stored, so one that is from no file comes back only where the game has put it again.
    transfer_pooled(archive, shader ? ShaderAccess::state(shader).get() : nullptr, shader, [&](Shader& one) {
        const std::string own = one ? ShaderAccess::state(one)->path : "";
        std::string path = own;
        archive.field("path", path);
        if (SaveContext& save = *walk_of(archive).save; path != own && !path.empty()) {
            save.load_file(path, [&](const std::string& now) { one = Shader::load(save.cache(), now); });
        }
    });
}

void Gradient::transfer(Archive& archive) {
    store(archive, "ramp", ramp_);
    if (is_loading(archive) && ramp_) {
        const TextureRegion region = ImageAccess::region(ramp_);
        require_loaded(archive, "ramp",
                       region.texture->drawing() == nullptr && region.texture->source().path.empty() &&
                           region.area == region.texture->bounds() &&
                           ramp_.size() == Size{Brush::ramp_length, 1});
    }
}

void Paint::transfer(Archive& archive) {
    archive.field("tint", tint_);
    archive.field("gradient", gradient_);
    archive.field("radial", radial_);
    archive.field("from", from_);
    archive.field("to", to_);
}

void transfer(Archive& archive, TextStyle& style) {
    archive.field("font", style.font);
    archive.field("size", style.size);
    archive.field("color", style.color);
    archive.field("width", style.width);
    archive.field("wrap", style.wrap);
    transfer_choice(archive, "align", style.align, TextAlign::justify);
    archive.field("line_spacing", style.line_spacing);
    archive.field("kerning", style.kerning);
    archive.field("bold", style.bold);
    archive.field("italic", style.italic);
    archive.field("underline", style.underline);
    archive.field("strikeout", style.strikeout);
    archive.field("crisp", style.crisp);
    archive.field("outline_width", style.outline_width);
    archive.field("outline_color", style.outline_color);
    archive.field("shadow_offset", style.shadow_offset);
    archive.field("shadow_color", style.shadow_color);
    transfer_unless(archive, "height", style.height, 0.0F);
    transfer_unless(archive, "markup", style.markup, false);
    archive.field("fonts", style.fonts);
    archive.field("pictures", style.pictures);
}

void TextLayout::transfer(Archive& archive) {
    inspect_text(archive, {}, text());
    archive.keep(*laid_);
    if (walk_of(archive).save) {
        std::string shown = text();
        TextStyle look = style();
        archive.field("text", shown);
        archive.field("style", look);
        if (is_loading(archive)) {
            set(shown, look);
        }
    }
}

}  // namespace tethys
