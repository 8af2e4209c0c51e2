#pragma once

#include "view/layer_job.hpp"

namespace tethys::detail {

/// Knows how a layer's sprites look, and draws those that no stamp can stand for.
class SpritePainter {
public:
    explicit SpritePainter(const LayerJob& job) : job_(job), blend_(job.canvas.blend_mode()) {}

    const Image& image_of(const SpriteLook& look) const {
        return look.tile ? job_.scene.tiles.current_image(look.tile) : look.image;
    }

    /// False if it takes more than drawing its image in the layer's own blend mode.
    bool is_plain(const SpriteLook& look) const {
        return !look.shader && !look.filtered && !job_.as_normals && blend_of(look) == blend_;
    }

    /// Without the layer's tint.
    [[gnu::always_inline]] ImagePlacement placement_of(const SpriteLook& look, Vec2 position) const {
        return {.position = position,
                .anchor = look.anchor,
                .scale = scale_of(look),
                .rotation = look.rotation,
                .flip = look.flip,
                .tint = look.opacity == 1.0F ? look.tint : look.tint.faded(look.opacity),
                .sampling = look.sampling};
    }

    /// How far from its position it may draw, however it is turned.
    float reach_of(const SpriteLook& look) const;

    /// `look` is one of the layer's own.
    void draw(const SpriteLook& look, Vec2 position) const;

private:
    BlendMode blend_of(const SpriteLook& look) const {
        return look.blend_mode == BlendMode::normal ? blend_ : look.blend_mode;
    }

    Vec2 scale_of(const SpriteLook& look) const { return look.tile ? scale_of_tile(look) : look.scale; }
    Vec2 scale_of_tile(const SpriteLook& look) const;
    const SpriteTraits& traits_of(const SpriteLook& look) const;

    StateHash key_of_filters(const SpriteTraits& sprite) const;
    void draw_filtered(const SpriteLook& look, ImagePlacement placement) const;
    void draw_normals(const SpriteLook& look, ImagePlacement placement) const;

    const LayerJob& job_;
    BlendMode blend_;
};

}  // namespace tethys::detail
