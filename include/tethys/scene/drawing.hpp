#pragma once

#include <memory>

#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/signal.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/scene/sprite.hpp>

namespace tethys {

namespace detail {
struct DrawingSet;
}

/// What every kind of drawing starts with.
struct DrawingOptions {
    /// In the coordinates of its layer, view or composite.
    Vec2 position{};
    /// Directly on a view, `position` counts from this point of it: (1, 1) is its bottom right corner at any
    /// size.
    Vec2 pin{};
    /// In a layer, `position` counts from where this sprite is drawn. The drawing is removed with the
    /// sprite; an emitter stops, and goes with its last particle.
    Sprite attached_to{};
    Vec2 scale{1.0F, 1.0F};
    Angle rotation{};
    /// Higher ones cover lower ones, and among equals the one added later. Below zero, it is behind its
    /// layer's tiles and sprites.
    int z_order = 0;
    float opacity = 1.0F;
    BlendMode blend_mode = BlendMode::normal;
    bool visible = true;
    /// It, and all that it holds, ignores the pause and the time scale, as a menu should.
    bool real_time = false;
};

struct DrawingEvents {
    /// Raised while it still exists: when it is removed, or when what holds it goes.
    Signal<> disposing;
    /// Raised before the frame that first shows the new opacity.
    Signal<> fade_to_completed;
};

/// A handle to something that is drawn in every frame until it is removed. Copies name the same drawing.
///
/// Once it is gone, every call but `exists` and `remove` throws.
class Drawing : public detail::Handle<detail::DrawingSet> {
public:
    Drawing() = default;

    bool exists() const;
    void remove() const;
    /// Removes it in the frame in which that time has passed: for a burst of particles, or what fades away.
    void remove_after(Seconds time) const;
    DrawingEvents& events() const;

    Vec2 position() const;
    void set_position(Vec2 position) const;

    Vec2 scale() const;
    void set_scale(Vec2 scale) const;

    Angle rotation() const;
    void set_rotation(Angle rotation) const;

    int z_order() const;
    void set_z_order(int z_order) const;

    bool visible() const;
    void set_visible(bool visible) const;

    /// Setting it, or starting another fade, ends a fade without its event.
    float opacity() const;
    void set_opacity(float opacity) const;
    void fade_to(float opacity, Seconds duration) const;

    bool operator==(const Drawing& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Drawing& drawing);

}  // namespace tethys
