// The drawings that are a shape, an image or a light.

#pragma once

#include <cstdint>

#include <tethys/core/figure.hpp>
#include <tethys/draw/paint.hpp>
#include <tethys/scene/drawing.hpp>

namespace tethys {

struct ShapeOptions {
    /// In the drawing's own coordinates.
    Figure figure{};
    ShapeStyle style{};
};

class ShapeDrawing : public Drawing {
public:
    const ShapeOptions& options() const;
    void set_options(ShapeOptions options) const;
};

enum class ImageFit : std::uint8_t {
    stretch,
    /// These two keep its shape, and centre it. One shows all of it, and the other fills all of the size.
    contain,
    cover,
    nine_slice,
};

struct ImageOptions {
    Image image{};
    /// Zero for the image's own. A side that alone is zero keeps the image's shape.
    Vec2 size{};
    ImageFit fit = ImageFit::stretch;
    /// For `nine_slice`.
    Insets borders{};
    /// The point of it that stands on the drawing's position, from (0, 0) at its top left to (1, 1).
    Vec2 anchor{};
    Color tint = colors::white;
    Sampling sampling = Sampling::nearest;
};

class ImageDrawing : public Drawing {
public:
    const ImageOptions& options() const;
    void set_options(ImageOptions options) const;
};

struct LightOptions {
    /// Where it has faded to nothing.
    float radius = 100.0F;
    Color color = colors::white;
    /// How much of its radius it may lose for a moment, from 0 to 1.
    float flicker = 0.0F;
};

/// Adds its colour to what is behind it. In a layer with an ambient light, it lights the layers below.
class Light : public Drawing {
public:
    const LightOptions& options() const;
    void set_options(const LightOptions& options) const;
};

}  // namespace tethys
