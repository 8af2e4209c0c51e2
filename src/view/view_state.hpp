#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <tethys/scene/view_manager.hpp>

#include "core/track.hpp"
#include "scene/frame_time.hpp"
#include "view/drawing_costs.hpp"

namespace tethys::detail {

/// The inside of a `Camera`.
struct CameraState {
    struct Pan {
        Vec2 from;
        Vec2 to;
        Track track;

        void transfer(Archive& archive);
    };

    std::optional<Vec2> position;
    float zoom = 1.0F;
    Angle rotation;
    PixelSnapping snapping = PixelSnapping::screen;
    std::optional<Pan> pan;
    /// What the last cycle had left when a pan ended. One that follows at once gets it.
    Seconds spare_from_panning{};
    Sprite target;
    FollowOptions following;
    Vec2 last_aim;
    /// On an axis along which it keeps pace with its target, where that is; otherwise zero. Snapping counts
    /// from there, so that the target does not flicker between two pixels.
    Vec2 riding;
    std::optional<Rect> bounds;
    Rect scene_bounds;
    Vec2 view_size;

    /// That of the upright box around what it shows, in the world's pixels.
    Vec2 size_in_world() const;

    void transfer(Archive& archive);
};

void update_camera(Camera& camera, const Scene& scene, Seconds elapsed);

/// The inside of a `View`.
struct ViewState {
    PixelRect target_rect;
    /// How many of the display's pixels each of the surface's covers.
    float pixel_ratio = 1.0F;
    Camera camera;
    Shader shader;
    Filters filters;
    /// Grows whenever those change.
    std::uint64_t filters_revision = 0;
    Effects effects;
    /// No other view has had this one.
    std::shared_ptr<DrawingSet> drawings;
    Id root;
    /// Set by the surface for as long as it is measuring a frame.
    DrawingCosts* costs = nullptr;
};

/// Before a frame: moves its drawings and effects on, and raises their events.
void update_drawings(View& view, FrameTime time);
/// The same number means the same picture of those.
std::uint64_t revision_of(const View& view);

/// The inside of a `ViewManager`, with what a render surface does to its views.
struct ViewList {
    struct Entry {
        std::shared_ptr<View> view;
        Rect area;
    };

    std::vector<Entry> entries;
    /// Kept for a while, as a view may be removed by a handler of its own event.
    std::vector<std::shared_ptr<View>> removed;
    Size surface;
    float pixel_ratio = 1.0F;
    Rect scene_bounds;

    /// Lays them out for a surface of this size.
    void resize(Size size, float ratio = 1.0F);
    /// Gives all cameras the bounds of `scene`.
    void enter(const Scene& scene);
    /// The same, and moves them on.
    void update(const Scene& scene, Seconds elapsed);

    std::vector<Entry>::iterator find(const View& view);
    PixelRect pixels_of(const Rect& area) const;
};

void transfer_views(Archive& archive, ViewManager& views);

}  // namespace tethys::detail
