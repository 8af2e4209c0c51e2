#pragma once

#include <memory>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/shader.hpp>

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

/// How a group is drawn, as one picture, once all that it holds has been.
struct GroupOptions {
    /// Multiplies its colours. Its alpha is the opacity.
    Color tint = colors::white;
    /// Runs over all of the clip that the group began with.
    Shader shader{};
};

/// Records one frame as a display list. Later drawing covers earlier.
class Canvas {
public:
    class SavedState;

    static constexpr int max_group_depth = 16;

    /// Passing an earlier frame as `spent` reuses its memory, so that steady frames allocate nothing.
    explicit Canvas(Size size, Color background = colors::transparent, DisplayList spent = {});

    /// Ends the recording, and any groups. Drawing after this throws.
    DisplayList finish();

    Size size() const { return list_.size(); }

    void fill_rect(const Rect& rect, Color color);

    /// Draws `image` with its top left corner at `position`.
    void draw_image(const Image& image, Vec2 position);
    void draw_image(const Image& image, const ImagePlacement& placement);
    void draw_image(const Image& image, const ImagePlacement& placement, const Shader& shader);

    /// Has a surface draw again when `image` is reloaded, as it does for all that was drawn.
    void depend_on(const Image& image);

    /// For the scene's tile layers.
    void draw_tiles(const detail::TileSweep& sweep);
    void depend_on(const std::shared_ptr<const detail::TilePalette>& palette);

    /// Puts the transform, the clip and the blend mode back as they are now when the result goes out of
    /// scope.
    [[nodiscard]] SavedState save();

    /// Saves likewise. Until the result goes out of scope, drawing goes onto a transparent sheet, which is
    /// then drawn in the blend mode that is in force now. Inside, the mode starts as `normal`.
    [[nodiscard]] SavedState group(const GroupOptions& options = {});

    BlendMode blend_mode() const { return state_.blend; }
    void set_blend_mode(BlendMode mode) {
        stamping_ = stamping_ && mode == state_.blend;
        state_.blend = mode;
    }

    /// These act on what is drawn next, before the transforms that are already in force.
    void translate(Vec2 offset) { apply(Transform::translation(offset)); }
    void scale(Vec2 factor) { apply(Transform::scaling(factor)); }
    void rotate(Angle angle) { apply(Transform::rotation(angle)); }
    void apply(const Transform& transform) { set_transform(state_.transform * transform); }

    /// From what is drawn next to the pixels of the frame.
    const Transform& transform() const { return state_.transform; }
    void set_transform(const Transform& transform) {
        stamping_ = false;
        state_.transform = transform;
    }

    /// Confines what is drawn next to `rect`; under a rotation, to the upright box around it.
    void clip_to(const Rect& rect);

    /// The pixels of the frame that drawing can reach.
    const PixelRect& clip() const { return state_.clip; }

private:
    struct State {
        Transform transform;
        PixelRect clip;
        BlendMode blend = BlendMode::normal;
        int open_groups = 0;
    };

    detail::Recording& recording();
    bool prepare_to_stamp(const Image& image);
    void draw_in_full(const Image& image, const ImagePlacement& placement);
    void end_groups(int left_open);

    DisplayList list_;
    State state_;
    /// True while the last command is a run of images that was begun in this state.
    bool stamping_ = false;
};

class Canvas::SavedState {
public:
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

    ~SavedState() {
        if (canvas_.state_.open_groups > saved_.open_groups) {
            canvas_.end_groups(saved_.open_groups);
        }
        canvas_.state_ = saved_;
        canvas_.stamping_ = false;
    }

private:
    friend Canvas;

    SavedState(Canvas& canvas, const State& saved) : canvas_(canvas), saved_(saved) {}

    Canvas& canvas_;
    State saved_;
};

inline Canvas::SavedState Canvas::save() { return {*this, state_}; }

}  // namespace tethys
