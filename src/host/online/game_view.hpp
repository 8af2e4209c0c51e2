#pragma once

#include "engine/engine_state.hpp"
#include "view/view_state.hpp"

namespace tethys::detail {

/// Shows a shared game on the surface of a machine's own side: between two of its steps, and through cameras
/// that only this machine has. Whatever it changes of the game for that, it changes back.
class GameView {
public:
    /// See `Net`.
    void follow(const Sprite& target, FollowOptions options);
    void show_view(std::optional<std::size_t> index) { only_view_ = index; }

    /// Before each of the game's steps.
    void note_cameras(SurfaceState& game);

    /// Places the cameras for a frame that lies `progress` of the way through the game's last cycle. The
    /// side's surface gets the game's size, and its first camera looks where the game is seen.
    void update(EngineState& shared, SurfaceState& side, float progress, Seconds elapsed);
    void draw(SurfaceState& game, Canvas& canvas) const;
    /// The point of the world in the middle of the first view that is shown.
    Vec2 looks_at() const { return looks_at_; }
    /// Where in the game's world `draw` puts a sprite. None if it is in another scene.
    std::optional<Vec2> locate(const SurfaceState& game, const Sprite& sprite) const;

private:
    struct Pose {
        const View* view = nullptr;
        Vec2 position;
        float zoom = 1.0F;
        Vec2 riding;
    };

    struct Shown {
        std::shared_ptr<View> view;
        PixelRect area;
        CameraState camera;
    };

    Shown pose(const std::shared_ptr<View>& view, const PixelRect& area) const;
    void line_up(View& side);
    void trail_target(const Scene& scene, CameraState& camera, Seconds elapsed);

    std::optional<std::size_t> only_view_;
    /// Null unless it follows something.
    std::unique_ptr<Camera> follower_;
    bool has_placed_follower_ = false;
    std::vector<Pose> before_step_;
    const void* scene_before_step_ = nullptr;
    std::vector<Shown> shown_;
    Vec2 looks_at_;
    float progress_ = 1.0F;
    /// The same moment, as a part of the last step.
    float interpolation_ = 1.0F;
    float pixel_ratio_ = 1.0F;
};

}  // namespace tethys::detail
