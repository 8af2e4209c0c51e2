#include <algorithm>
#include <cmath>

#include <tethys/host/app.hpp>

#include "cli/commands.hpp"

namespace tethys::cli {
namespace {

class Viewer final : public GameHost {
public:
    explicit Viewer(std::string map) : map_(std::move(map)) {}

private:
    static constexpr float pan_speed = 480.0F;
    static constexpr float zoom_per_notch = 1.25F;

    void configure_platform() override { config().title = map_ + " - Tethys"; }

    // Before the window opens, so that a bad map does not flash one up.
    void on_initializing() override { set_scene(load_map(map_)); }

    void on_scene_bound() override { show_whole_map(); }

    void update(Seconds elapsed) override {
        const Keyboard& keys = input().keyboard();
        if (keys.pressed(Key::escape)) {
            engine().quit();
        }
        if (keys.pressed(Key::home)) {
            show_whole_map();
        }
        pan(elapsed);
        zoom();
    }

    void pan(Seconds elapsed) {
        const Keyboard& keys = input().keyboard();
        const Vec2 direction{keys.axis(Key::left, Key::right) + keys.axis(Key::a, Key::d),
                             keys.axis(Key::up, Key::down) + keys.axis(Key::w, Key::s)};
        const bool hurrying = keys.held(Key::left_shift) || keys.held(Key::right_shift);
        Camera& camera = view().camera();
        camera.set_position(camera.position() +
                            direction * elapsed * ((hurrying ? 3.0F : 1.0F) * pan_speed / camera.zoom()));
    }

    void zoom() {
        const Keyboard& keys = input().keyboard();
        const float factor = (keys.pressed(Key::equals) ? zoom_per_notch : 1.0F) /
                             (keys.pressed(Key::minus) ? zoom_per_notch : 1.0F);
        Camera& camera = view().camera();
        camera.set_zoom(std::clamp(camera.zoom() * factor, Camera::min_zoom, Camera::max_zoom));
    }

    void show_whole_map() {
        const Rect map = scene().bounds();
        const Vec2 room = view().target_rect().size();
        const float fit = std::min(room.x / map.width, room.y / map.height);
        Camera& camera = view().camera();
        camera.set_bounds(Rect{});
        camera.set_zoom(std::clamp(fit >= 1.0F ? std::floor(fit) : fit, Camera::min_zoom, Camera::max_zoom));
        camera.set_position(map.center());
    }

    std::string map_;
};

}  // namespace

int view_map(const std::string& map, LaunchOptions options) {
    return App().run(std::move(options), [&] { return std::make_unique<Viewer>(map); });
}

}  // namespace tethys::cli
