// The drawings that are a shape, an image, a mesh, a rope or a light.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tethys/core/figure.hpp>
#include <tethys/draw/mesh.hpp>
#include <tethys/draw/paint.hpp>
#include <tethys/draw/path.hpp>
#include <tethys/scene/drawing.hpp>

namespace tethys {

struct ShapeOptions {
    /// In the drawing's own coordinates.
    Figure figure{};
    ShapeStyle style{};
    /// Unless it is empty, it is drawn in place of the figure.
    Path path{};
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

class MeshDrawing : public Drawing {
public:
    const Mesh& mesh() const;
    void set_mesh(Mesh mesh) const;
};

struct RopeOptions {
    /// In the drawing's own coordinates.
    std::vector<Vec2> points{};
    RopeStyle style{};
    /// Above zero, it is a trail: its points are where the drawing has been for that long, up to a minute.
    Seconds trail{};
};

/// A picture that is bent along points, or that trails behind what it is attached to.
class Rope : public Drawing {
public:
    /// A trail's are in the coordinates of what holds it, from the newest on.
    const std::vector<Vec2>& points() const;
    /// A trail can only be given none, which starts it anew.
    void set_points(std::vector<Vec2> points) const;

    const RopeStyle& style() const;
    void set_style(const RopeStyle& style) const;
};

/// What casts a light's shadows, and how they look. All lengths are in the world's pixels.
struct ShadowOptions {
    /// Nothing that is further from a light casts a shadow.
    static constexpr float max_radius = 8192.0F;

    /// The collision groups whose tiles, obstacles and colliders cast shadows. With none, all that are solid
    /// do.
    std::vector<std::string> groups{};
    /// The radius of what shines, up to 256. At zero the shadows are hard.
    float softness = 0.0F;
    /// How far the light goes into what it falls on, up to 256, so that the faces of walls are lit.
    float depth = 0.0F;
};

struct LightOptions {
    /// Where it has faded to nothing.
    float radius = 100.0F;
    Color color = colors::white;
    /// How much of its radius it may lose for a moment, from 0 to 1.
    float flicker = 0.0F;
    /// How wide it shines, up to 360 degrees. The middle points to the right, and turns with the drawing.
    Angle cone = Angle::from_degrees(360.0F);
    /// Only a light in a layer casts them.
    std::optional<ShadowOptions> shadows{};
    /// How far above the scene it hangs, in the world's pixels, from 1 on. A low one brings out normal maps.
    float height = 32.0F;
};

/// Adds its colour to what is behind it. In a layer with an ambient light, it lights the layers below.
class Light : public Drawing {
public:
    const LightOptions& options() const;
    void set_options(const LightOptions& options) const;
};

}  // namespace tethys
