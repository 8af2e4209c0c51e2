#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/core/time.hpp>
#include <tethys/core/transform.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/draw/display_list.hpp>
#include <tethys/draw/filters.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/mesh.hpp>
#include <tethys/draw/paint.hpp>
#include <tethys/draw/path.hpp>
#include <tethys/draw/shader.hpp>
#include <tethys/draw/text.hpp>

namespace tethys {

namespace detail {
class StampPress;
class TilePalette;
struct TileSweep;
struct ImageSwarm;
struct SheetFilter;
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
    /// They come before the shader, and are in the coordinates that the group began with.
    Filters filters{};
};

/// Records one frame as a display list. Later drawing covers earlier.
class Canvas {
public:
    class SavedState;

    static constexpr int max_group_depth = 16;
    static constexpr std::size_t max_points = 65536;

    /// Passing an earlier frame as `spent` reuses its memory, so that steady frames allocate nothing.
    explicit Canvas(Size size, Color background = colors::transparent, DisplayList spent = {});

    /// Ends the recording, and any groups. Drawing after this throws.
    DisplayList finish();

    Size size() const { return list_.size(); }

    /// Its edges snap to whole pixels, as those of images do.
    void fill_rect(const Rect& rect, Color color);

    /// These are anti-aliased, and lie exactly where they are put.
    void draw_rect(const Rect& rect, const ShapeStyle& style, float corner_radius = 0.0F);
    void draw_circle(Vec2 center, float radius, const ShapeStyle& style);
    void draw_ellipse(const Rect& bounds, const ShapeStyle& style);
    void draw_line(Vec2 from, Vec2 to, const Stroke& stroke);
    void draw_polyline(std::span<const Vec2> points, const Stroke& stroke);
    /// It may be concave, and may cross itself: all that it winds around is filled.
    void draw_polygon(std::span<const Vec2> points, const ShapeStyle& style);

    /// The fill treats each piece as closed. A piece that runs the other way round inside another is a hole.
    void draw_path(const Path& path, const ShapeStyle& style);

    /// These two are not anti-aliased, except by `msaa_samples`. A mesh's colours are multiplied by `tint`.
    void draw_mesh(const Mesh& mesh, Color tint = colors::white);
    void draw_rope(std::span<const Vec2> points, const RopeStyle& style);

    /// Draws `image` with its top left corner at `position`.
    void draw_image(const Image& image, Vec2 position);
    void draw_image(const Image& image, const ImagePlacement& placement);
    void draw_image(const Image& image, const ImagePlacement& placement, const Shader& shader);
    /// Draws `image` once for each of `positions`, which are added to that of the placement.
    void draw_images(const Image& image, std::span<const Vec2> positions,
                     const ImagePlacement& placement = {});

    /// Fills `target` with an image whose corners keep their size, and whose sides and middle stretch.
    void draw_nine_slice(const Image& image, const Insets& borders, const Rect& target,
                         Color tint = colors::white);

    /// `position` is the top left corner. For text that stays the same, a layout is faster.
    void draw_text(std::string_view text, Vec2 position, const TextStyle& style = {});

    /// Draws the clusters that lie wholly in the first `bytes` of the text. `time` moves `[wave]` and
    /// `[shake]`.
    void draw_text(const TextLayout& layout, Vec2 position, Color tint = colors::white,
                   std::size_t bytes = TextLayout::max_bytes, Seconds time = {});

    /// Has a surface draw again when `image` is reloaded, as it does for all that was drawn.
    void depend_on(const Image& image);

    /// For soft shadows: each pixel is painted by the share of the outlines that hold it.
    void draw_overlap(const detail::Outlines& outlines, const Paint& paint);
    /// For particles, and for the scene's tile layers.
    void draw_swarm(const detail::ImageSwarm& swarm);
    void draw_tiles(const detail::TileSweep& sweep);
    void depend_on(const std::shared_ptr<const detail::TilePalette>& palette);
    /// For pictures that must meet with no gap and no overlap, however they are turned.
    void draw_quad(const Image& image, const Rect& target, Color tint, Sampling sampling);
    /// For lights and low resolutions: a group that does not count towards the limit.
    [[nodiscard]] SavedState filtered(const detail::SheetFilter& filter);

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
    friend detail::Recording;
    friend detail::StampPress;

    struct State {
        Transform transform;
        PixelRect clip;
        BlendMode blend = BlendMode::normal;
        /// Calls of `group`, and the sheets of all kinds that are open.
        int group_depth = 0;
        int open_sheets = 0;
    };

    detail::Recording& recording();
    bool prepare_to_stamp(const Image& image);
    void begin_stamping();
    void draw_in_full(const Image& image, const ImagePlacement& placement, bool may_shrink = true);
    void draw_turned_tiles(const detail::TileSweep& sweep);
    void open_group(const GroupOptions& options);
    void open_sheet(const detail::SheetFilter& filter, Color tint = colors::white, const Shader& shader = {});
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
        if (canvas_.state_.open_sheets > saved_.open_sheets) {
            canvas_.end_groups(saved_.open_sheets);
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
