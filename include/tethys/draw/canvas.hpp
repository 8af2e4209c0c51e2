#pragma once

#include <memory>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/draw/image.hpp>

namespace tethys {

namespace detail {
class TilePalette;
struct TileSweep;
}  // namespace detail

/// Where and how an image is drawn.
struct ImagePlacement {
    Vec2 position{};
    /// The point of the image that lands on `position` and that it turns about: (0, 0) is its top
    /// left corner and (1, 1) its bottom right.
    Vec2 anchor{};
    Vec2 scale{1.0F, 1.0F};
    Angle rotation{};
    /// Mirrors the picture where it stands.
    Flip flip{};
    /// Multiplies the picture's colours. Its alpha is the opacity.
    Color tint = colors::white;
    Sampling sampling = Sampling::nearest;
};

/// Records one frame as a display list. Later drawing covers earlier.
class Canvas {
public:
    class SavedState;

    /// Passing an earlier frame as `spent` reuses its memory, so that steady frames allocate nothing.
    explicit Canvas(Size size, Color background = colors::transparent, DisplayList spent = {});

    /// Ends the recording. Drawing after this throws.
    DisplayList finish();

    Size size() const { return list_.size(); }

    void fill_rect(const Rect& rect, Color color);

    /// Draws `image` with its top left corner at `position`.
    void draw_image(const Image& image, Vec2 position);
    void draw_image(const Image& image, const ImagePlacement& placement);

    /// Has a surface draw again when `image` is reloaded, as it does for all that was drawn.
    void depend_on(const Image& image);

    /// For the scene's tile layers.
    void draw_tiles(const detail::TileSweep& sweep);
    void depend_on(const std::shared_ptr<const detail::TilePalette>& palette);

    /// Puts the transform and the clip back as they are now when the result goes out of scope.
    [[nodiscard]] SavedState save();

    /// These act on what is drawn next, before the transforms that are already in force.
    void translate(Vec2 offset) { apply(Transform::translation(offset)); }
    void scale(Vec2 factor) { apply(Transform::scaling(factor)); }
    void rotate(Angle angle) { apply(Transform::rotation(angle)); }
    void apply(const Transform& transform) { transform_ = transform_ * transform; }

    /// From what is drawn next to the pixels of the frame.
    const Transform& transform() const { return transform_; }
    void set_transform(const Transform& transform) { transform_ = transform; }

    /// Confines what is drawn next to `rect`; under a rotation, to the upright box around it.
    void clip_to(const Rect& rect);

    /// The pixels of the frame that drawing can reach.
    const PixelRect& clip() const { return clip_; }

private:
    detail::Recording& recording();

    DisplayList list_;
    Transform transform_;
    PixelRect clip_;
};

class Canvas::SavedState {
public:
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

    ~SavedState() {
        canvas_.transform_ = transform_;
        canvas_.clip_ = clip_;
    }

private:
    friend Canvas;

    explicit SavedState(Canvas& canvas)
        : canvas_(canvas), transform_(canvas.transform_), clip_(canvas.clip_) {}

    Canvas& canvas_;
    Transform transform_;
    PixelRect clip_;
};

inline Canvas::SavedState Canvas::save() { return SavedState(*this); }

}  // namespace tethys
