#pragma once

#include <string>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/grid.hpp>
#include <tethys/core/properties.hpp>
#include <tethys/scene/handle.hpp>
#include <tethys/scene/sprite.hpp>
#include <tethys/scene/tile.hpp>

namespace tethys {

/// A picture behind a layer's tiles and sprites, with its top left corner at the layer's origin.
struct Backdrop {
    Image image{};
    bool repeat_x = false;
    bool repeat_y = false;
};

/// What a new layer starts with.
struct LayerOptions {
    std::string name{};
    Grid grid{};
    /// Higher layers cover lower ones. Among equals, the one added later covers.
    int z_order = 0;
    /// Where the layer's own point (0, 0) lies in the world. Its cells and sprites count from there.
    Vec2 origin{};
    /// How fast it scrolls with the camera: 1 as the world does, 0 not at all.
    Vec2 parallax{1.0F, 1.0F};
    float opacity = 1.0F;
    Color tint = colors::white;
    bool visible = true;
    Backdrop backdrop{};
    Properties properties{};
};

/// A handle to one plane of a scene: a backdrop, a boundless grid of tiles, and sprites, drawn in that
/// order. Copies name the same layer.
///
/// Once the layer or its scene is gone, every call but `exists` and `remove` throws.
class Layer {
public:
    Layer() = default;

    bool exists() const;

    /// Removes it, with its sprites.
    void remove() const;

    const std::string& name() const;
    const Properties& properties() const;
    const Grid& grid() const;

    Tile tile(Cell cell) const;
    void set_tile(Cell cell, Tile tile) const;

    Sprite add_sprite(const SpriteOptions& options) const;

    int z_order() const;
    void set_z_order(int z_order) const;

    Vec2 origin() const;
    void set_origin(Vec2 origin) const;

    Vec2 parallax() const;
    void set_parallax(Vec2 parallax) const;

    float opacity() const;
    void set_opacity(float opacity) const;

    Color tint() const;
    void set_tint(Color tint) const;

    bool visible() const;
    void set_visible(bool visible) const;

    bool operator==(const Layer&) const = default;

private:
    friend detail::SceneAccess;

    detail::SceneHandle handle_;
};

}  // namespace tethys
