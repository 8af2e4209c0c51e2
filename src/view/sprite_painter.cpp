#include "view/sprite_painter.hpp"

#include <cmath>

#include "draw/filters.hpp"
#include "draw/stamping.hpp"
#include "view/normals.hpp"
#include "world/sprites/systems.hpp"

namespace tethys::detail {
namespace {

/// For a picture that has a margin around `image`, so that this stays where it was.
ImagePlacement with_margin(ImagePlacement placement, const Image& image, int margin) {
    const Vec2 size = flipped_size(ImageAccess::region(image).area, placement.flip) * placement.scale;
    const Vec2 corner = -placement.anchor * size - placement.scale * static_cast<float>(margin);
    placement.position +=
        placement.rotation == Angle{} ? corner : Transform::rotation(placement.rotation) * corner;
    placement.anchor = {};
    return placement;
}

/// So that the tint colours the picture, but not its flash or its outline.
void put_in_matrix(Color tint, Filters& filters) {
    constexpr std::size_t columns = 5;
    std::vector<float>& matrix = filters.color_matrix;
    if (matrix.empty()) {
        matrix = {1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0};
    }
    const std::array channels{tint.red, tint.green, tint.blue};
    for (std::size_t index = 0; index < channels.size() * columns; ++index) {
        matrix[index] *= static_cast<float>(channels[index / columns]) / 255.0F;
    }
}

}  // namespace

/// A frame of an animation takes the size of its tile.
Vec2 SpritePainter::scale_of_tile(const SpriteLook& look) const {
    const Vec2 size = image_of(look).size().to_vec2();
    const Vec2 wanted = job_.scene.tiles.definition(look.tile).image.size().to_vec2();
    return size == Vec2{} ? look.scale : look.scale * Vec2{wanted.x / size.x, wanted.y / size.y};
}

const SpriteTraits& SpritePainter::traits_of(const SpriteLook& look) const {
    const SpriteList& sprites = job_.layer.sprites;
    return job_.scene.extras[sprites.rows()[&look - sprites.looks().data()].extras];
}

float SpritePainter::reach_of(const SpriteLook& look) const {
    const Vec2 size = image_of(look).size().to_vec2();
    const Vec2 scale{std::abs(scale_of(look).x), std::abs(scale_of(look).y)};
    const float reach = std::max(size.x, size.y) * (scale.x * (std::abs(look.anchor.x) + 1.0F) +
                                                    scale.y * (std::abs(look.anchor.y) + 1.0F));
    if (!look.filtered) {
        return reach;
    }
    const Filters& filters = filters_of(traits_of(look));
    const DropShadowOptions shadow = filters.drop_shadow.value_or(DropShadowOptions{.offset = {}});
    const int margin =
        FilteredImages::margin_for(filters) + FilteredImages::margin_for({.blur = shadow.blur});
    return reach + static_cast<float>(margin) * (scale.x + scale.y) + shadow.offset.length();
}

void SpritePainter::draw(const SpriteLook& look, Vec2 position) const {
    ImagePlacement placement = placement_of(look, position);
    placement.tint = job_.tint == colors::white ? placement.tint : placement.tint * job_.tint;
    if (job_.as_normals) {
        draw_normals(look, placement);
        return;
    }
    if (job_.as_silhouette && look.blend_mode != BlendMode::normal) {
        return;
    }
    job_.canvas.set_blend_mode(blend_of(look));
    if (look.filtered && image_of(look).size() != Size{}) {
        draw_filtered(look, placement);
    } else {
        job_.canvas.draw_image(image_of(look), placement, look.shader);
    }
    job_.canvas.set_blend_mode(blend_);
}

StateHash SpritePainter::key_of_filters(const SpriteTraits& sprite) const {
    StateHash key;
    key.add(sprite.filters ? sprite.filters->digest : 0);
    if (const auto& mask = filters_of(sprite).mask) {
        job_.canvas.depend_on(mask->image);
        FilteredImages::add_image(mask->image, key);
    }
    return key;
}

void SpritePainter::draw_filtered(const SpriteLook& look, ImagePlacement placement) const {
    const SpriteTraits& sprite = traits_of(look);
    const Filters& filters = filters_of(sprite);
    const Color flash = sprite.flashing
                            ? faded_flash(sprite.flashing->color, sprite.flashing->track.progress())
                            : colors::transparent;
    Color inner_tint = colors::white;
    if (flash.alpha != 0 || filters.flash.alpha != 0 || filters.outline) {
        inner_tint = {look.tint.red, look.tint.green, look.tint.blue};
        placement.tint = {job_.tint.red, job_.tint.green, job_.tint.blue, placement.tint.alpha};
    }
    StateHash key = key_of_filters(sprite);
    key.add(std::bit_cast<std::uint32_t>(flash));
    key.add(std::bit_cast<std::uint32_t>(inner_tint));
    FilteredImages& images = job_.cache.filtered_images;
    const Image& image = image_of(look);
    const auto& body = images.get(image, key, [&] {
        Filters own = filters;
        own.drop_shadow.reset();
        add_flash(own, flash);
        if (inner_tint != colors::white) {
            put_in_matrix(inner_tint, own);
        }
        return own;
    });
    // It is a picture of its own, as it must fall the same way however the sprite is flipped or turned.
    if (const auto& shadow = filters.drop_shadow) {
        const auto& shape = images.get(
            body.image, key, [blur = shadow->blur] { return Filters{.flash = colors::white, .blur = blur}; });
        ImagePlacement behind = with_margin(placement, image, body.margin + shape.margin);
        behind.position += shadow->offset;
        behind.tint = shadow->color * opacity_of(placement.tint);
        job_.canvas.draw_image(shape.image, behind);
    }
    job_.canvas.draw_image(body.image, with_margin(placement, image, body.margin), look.shader);
}

void SpritePainter::draw_normals(const SpriteLook& look, ImagePlacement placement) const {
    if (look.blend_mode != BlendMode::normal) {
        return;
    }
    const Flip mirrored{look.flip.horizontal != (look.scale.x < 0.0F),
                        look.flip.vertical != (look.scale.y < 0.0F), look.flip.diagonal};
    placement.tint = opacity_of(placement.tint);
    const bool is_masked = look.filtered && filters_of(traits_of(look)).mask;
    Image image = image_of(look);
    // A frame has the normals of its page, unless it was given its own. A mask needs the frame's whole shape.
    if (packing_of(image) != nullptr && normal_map_of(job_.scene, image) == nullptr) {
        const PlacedImage part =
            is_masked ? PlacedImage{as_plain_as_can_be(image), placement} : on_its_page(image, placement);
        image = part.image;
        placement = part.placement;
    }
    Image normals = normals_of(job_.scene, job_.cache, image, mirrored, look.rotation, job_.canvas);
    if (is_masked && normals.size() != Size{}) {
        const auto mask_alone = [&] { return Filters{.mask = filters_of(traits_of(look)).mask}; };
        normals = job_.cache.filtered_images.get(normals, key_of_filters(traits_of(look)), mask_alone).image;
    }
    job_.canvas.draw_image(normals, placement);
}

}  // namespace tethys::detail
