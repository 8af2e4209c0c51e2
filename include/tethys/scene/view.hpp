#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <tethys/core/geometry.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/scene/camera.hpp>
#include <tethys/scene/layer.hpp>
#include <tethys/scene/scene.hpp>

namespace tethys {

class Canvas;

namespace detail {
struct ViewState;
}

/// What of a view is drawn.
struct ViewParts {
    /// In this order, if they are visible. Nothing means all, from back to front.
    std::optional<std::vector<Layer>> layers{};
    /// The scene's.
    bool background = true;
    /// The view's own.
    bool drawings = true;
};

/// A rectangle of a surface, and the camera that fills it.
class View : public detail::Opaque<std::unique_ptr<detail::ViewState>> {
public:
    explicit View(PixelRect target_rect = {});
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    ~View();

    Camera& camera();
    const Camera& camera() const;

    /// In surface pixels. A `ViewManager` sets this for its own views.
    PixelRect target_rect() const;
    void set_target_rect(PixelRect rect);

    /// Over the scene, in surface pixels from the view's top left corner. They stay when the scene changes.
    Drawings drawings() const;
    Effects& effects() const;

    /// Runs over the picture of the whole view.
    const Shader& shader() const;
    void set_shader(Shader shader);

    /// On the picture of the whole view, in surface pixels from its top left corner.
    const Filters& filters() const;
    void set_filters(const Filters& filters);

    /// Between surface pixels, such as the mouse's position, and the world.
    Vec2 to_world(Vec2 screen) const;
    Vec2 to_screen(Vec2 world) const;

    /// The point of `layer` that shows at `screen`, allowing for its origin and parallax.
    Vec2 to_layer(const Layer& layer, Vec2 screen) const;

    /// The cell of `layer` that shows at `screen`.
    Cell cell_at(const Layer& layer, Vec2 screen) const { return layer.cell_at(to_layer(layer, screen)); }

    /// Moves the camera on. A render surface calls this and `draw` for its own views.
    void update(const Scene& scene, Seconds elapsed);

    /// The canvas may be moved and evenly scaled, but not rotated. `backing` goes behind the scene's
    /// background.
    void draw(const Scene& scene, Canvas& canvas, Color backing = colors::transparent,
              const ViewParts& parts = {}) const;

    /// With the new rectangle.
    Signal<PixelRect> target_rect_changed;
};

/// For `Archive::field`, on a view that is no surface's.
void transfer(Archive& archive, View& view);

}  // namespace tethys
