#include "host/online/game_view.hpp"

#include "core/assigned.hpp"
#include "scene/simulation.hpp"

namespace tethys::detail {
namespace {

/// While it lasts, the sprites of a scene are drawn part of the way through its last step.
class BetweenSteps {
public:
    BetweenSteps(const Scene& scene, float interpolation)
        : scene_(scene), own_(set_interpolation(scene_, interpolation)) {}
    BetweenSteps(const BetweenSteps&) = delete;
    BetweenSteps& operator=(const BetweenSteps&) = delete;
    ~BetweenSteps() { set_interpolation(scene_, own_); }

private:
    Scene scene_;
    float own_;
};

/// While it lasts, a view has another camera and another place.
class BorrowedView {
public:
    BorrowedView(View& view, const PixelRect& area, const CameraState& camera, float pixel_ratio)
        : view_(view),
          own_area_(view.target_rect()),
          camera_(*inside_of(view.camera()), camera),
          ratio_(inside_of(view)->pixel_ratio, pixel_ratio) {
        view.set_target_rect(area);
    }
    BorrowedView(const BorrowedView&) = delete;
    BorrowedView& operator=(const BorrowedView&) = delete;
    ~BorrowedView() { view_.set_target_rect(own_area_); }

private:
    View& view_;
    PixelRect own_area_;
    Assigned<CameraState> camera_;
    Assigned<float> ratio_;
};

/// Where it looks, within its bounds.
Vec2 position_of(const CameraState& state) {
    Camera camera;
    *inside_of(camera) = state;
    return camera.position();
}

}  // namespace

void GameView::follow(const Sprite& target, FollowOptions options) {
    if (target == Sprite()) {
        follower_.reset();
    } else if (target.exists()) {
        Camera checked;
        checked.follow(target, options);
        if (!follower_) {
            follower_ = std::make_unique<Camera>();
            has_placed_follower_ = false;
        }
        inside_of(*follower_)->target = target;
        inside_of(*follower_)->following = options;
    }
}

void GameView::note_cameras(SurfaceState& game) {
    before_step_.clear();
    scene_before_step_ = inside_of(game.scene).shell().get();
    for (const ViewList::Entry& entry : inside_of(game.views)->entries) {
        const Camera& camera = entry.view->camera();
        before_step_.push_back(
            {entry.view.get(), camera.position(), camera.zoom(), inside_of(camera)->riding});
    }
}

GameView::Shown GameView::pose(const std::shared_ptr<View>& view, const PixelRect& area) const {
    Shown shown{view, area, *inside_of(view->camera())};
    CameraState& camera = shown.camera;
    const Vec2 now = view->camera().position();
    const auto before = std::ranges::find(before_step_, view.get(), &Pose::view);
    // A camera that has jumped is not seen on its way.
    if (before != before_step_.end() &&
        (now - before->position).length() < camera.size_in_world().length() / 4.0F) {
        const auto ride = [this](float from, float to) {
            return from == 0.0F || to == 0.0F ? to : std::lerp(from, to, progress_);
        };
        camera.position = lerp(before->position, now, progress_);
        camera.zoom = std::lerp(before->zoom, camera.zoom, progress_);
        camera.riding = {ride(before->riding.x, camera.riding.x), ride(before->riding.y, camera.riding.y)};
    }
    camera.view_size = area.size();
    return shown;
}

void GameView::trail_target(const Scene& scene, CameraState& camera, Seconds elapsed) {
    CameraState& own = *inside_of(*follower_);
    own.zoom = camera.zoom;
    own.rotation = camera.rotation;
    own.bounds = camera.bounds;
    own.scene_bounds = camera.scene_bounds;
    own.view_size = camera.view_size;
    const BetweenSteps between(scene, interpolation_);
    if (own.target.exists() && !std::exchange(has_placed_follower_, true)) {
        follower_->follow(Sprite(own.target), own.following);
    }
    update_camera(*follower_, scene, elapsed);
    camera.position = follower_->position();
    camera.riding = own.riding;
}

void GameView::update(EngineState& shared, SurfaceState& side, float progress, Seconds elapsed) {
    SurfaceState& game = *shared.surfaces.front();
    if (side.logical_size != game.layout.surface || side.scaling != game.scaling) {
        side.surface.set_logical_size(game.layout.surface, game.scaling);
    }
    pixel_ratio_ = side.layout.drawing_scale();
    if (scene_before_step_ != inside_of(game.scene).shell().get()) {
        before_step_.clear();
        has_placed_follower_ = false;
    }
    progress_ = progress;
    // A cycle of a game that is slowed or paused has covered less than a step.
    const auto covered = static_cast<float>(shared.place.game_elapsed / shared.engine.step());
    interpolation_ = std::clamp(shared.place.interpolation - (1.0F - progress) * covered, 0.0F, 1.0F);
    shown_.clear();
    const std::vector<ViewList::Entry>& views = inside_of(game.views)->entries;
    if (const std::size_t index = only_view_.value_or(0); index < views.size() && (only_view_ || follower_)) {
        shown_.push_back(
            pose(views[index].view, {0, 0, game.layout.surface.width, game.layout.surface.height}));
    } else {
        for (const ViewList::Entry& entry : views) {
            shown_.push_back(pose(entry.view, entry.view->target_rect()));
        }
    }
    if (follower_ && !shown_.empty()) {
        trail_target(game.scene, shown_.front().camera, elapsed);
    }
    if (!shown_.empty() && side.views.size() > 0) {
        line_up(side.views[0]);
    }
    side.redraw_requested = true;
}

void GameView::line_up(View& side) {
    const Shown& first = shown_.front();
    Camera& own = side.camera();
    looks_at_ = position_of(first.camera);
    own.set_bounds(Rect{});
    own.set_position(looks_at_);
    own.set_zoom(first.camera.zoom);
    own.set_rotation(first.camera.rotation);
    // In a split screen, the middle of the game's view is not that of the side's.
    if (const PixelRect& area = first.area; area != side.target_rect()) {
        const Vec2 middle = Size{area.x, area.y}.to_vec2() + area.size() / 2.0F;
        own.set_position(looks_at_ * 2.0F - side.to_world(middle));
    }
}

void GameView::draw(SurfaceState& game, Canvas& canvas) const {
    if (!game.render_script) {
        // The game must not hear that its views have moved.
        const Silence silence;
        const BetweenSteps between(game.scene, interpolation_);
        std::vector<ViewList::Entry> entries;
        std::deque<BorrowedView> borrowed;
        for (const Shown& shown : shown_) {
            entries.push_back({shown.view, {}});
            borrowed.emplace_back(*shown.view, shown.area, shown.camera, pixel_ratio_);
        }
        const Assigned only_those(inside_of(game.views)->entries, std::move(entries));
        game.draw_views(canvas);
    }
    if (game.overlay) {
        const Vec2 size = game.layout.surface.to_vec2();
        const Vec2 drawn = game.overlay.size().to_vec2();
        canvas.draw_image(game.overlay, {.scale = {size.x / drawn.x, size.y / drawn.y}});
    }
}

std::optional<Vec2> GameView::locate(const SurfaceState& game, const Sprite& sprite) const {
    const BetweenSteps between(game.scene, interpolation_);
    return game.locate_in_scene(sprite);
}

}  // namespace tethys::detail
