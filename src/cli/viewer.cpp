#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include <tethys/host/app.hpp>
#include <tethys/widgets/profiler_widget.hpp>

#include "cli/commands.hpp"

namespace tethys::cli {
namespace {

class Viewer final : public GameHost {
public:
    Viewer(std::string title, std::function<Scene(Assets&)> make_scene)
        : title_(std::move(title)), make_scene_(std::move(make_scene)) {}

private:
    /// In view pixels a second.
    static constexpr float pan_speed = 480.0F;
    static constexpr float notches_to_double_zoom = 4.0F;

    // Before the window opens, so that a bad map does not flash one up.
    void on_initializing() override { set_scene(make_scene_(assets())); }

    void configure_platform() override { config().title = title_ + " - Tethys"; }
    void on_scene_bound() override { show_whole_map(); }

    void create_direct_drawings() override {
        const auto own_lines = [this](const ProfilerContext&) {
            return std::vector{
                "Showing: " + title_,
                fmt::format("Tile animation: {} (F4)", scene().animates_tiles() ? "playing" : "paused")};
        };
        profiler_ =
            std::make_unique<ProfilerWidget>(ui(), view(),
                                             ProfilerWidgetOptions{.header_text = "Profiler (F3)",
                                                                   .context_info = ProfilerContextInfo::all,
                                                                   .additional_lines_provider = own_lines});
    }

    void update(Seconds elapsed) override {
        const Mouse& mouse = input().mouse();
        if (!mouse.held(MouseButton::left) || mouse.pressed(MouseButton::left)) {
            on_profiler_ = ui().covers(mouse.position());
        }
        pan(elapsed);
        zoom();
        obey_switches();
    }

    void pan(Seconds elapsed) {
        const Keyboard& keys = input().keyboard();
        const Mouse& mouse = input().mouse();
        const Vec2 direction{keys.axis(Key::left, Key::right) + keys.axis(Key::a, Key::d),
                             keys.axis(Key::up, Key::down) + keys.axis(Key::w, Key::s)};
        const bool hurrying = keys.held(Key::left_shift) || keys.held(Key::right_shift);
        const auto drags = [&](MouseButton button) {
            return (mouse.held(button) || mouse.released(button)) && !mouse.pressed(button) && !on_profiler_;
        };
        const Vec2 dragged =
            drags(MouseButton::left) || drags(MouseButton::middle) ? mouse.movement() : Vec2{};
        Camera& camera = view().camera();
        camera.pan_by((direction * elapsed * ((hurrying ? 3.0F : 1.0F) * pan_speed) - dragged) /
                      camera.zoom());
    }

    void zoom() {
        const Keyboard& keys = input().keyboard();
        const auto typed = [&](Key key, Key on_keypad) {
            return keys.pressed(key) || keys.pressed(on_keypad) ? 1.0F : 0.0F;
        };
        zoom_by(typed(Key::equals, Key::keypad_plus) - typed(Key::minus, Key::keypad_minus),
                view().camera().position());
        zoom_by(on_profiler_ ? 0.0F : input().mouse().wheel().y, view().to_world(input().mouse().position()));
    }

    void zoom_by(float notches, Vec2 fixed) {
        if (notches != 0.0F) {
            Camera& camera = view().camera();
            const float factor = exp(notches * std::numbers::ln2_v<float> / notches_to_double_zoom);
            camera.zoom_about(fixed, std::clamp(camera.zoom() * factor, Camera::min_zoom, Camera::max_zoom));
        }
    }

    void obey_switches() {
        const Keyboard& keys = input().keyboard();
        if (keys.pressed(Key::escape)) {
            engine().quit();
        }
        if (keys.pressed(Key::home)) {
            show_whole_map();
        }
        if (keys.pressed(Key::f3)) {
            profiler_->toggle();
        }
        if (keys.pressed(Key::f4)) {
            scene().set_animates_tiles(!scene().animates_tiles());
        }
        if (keys.pressed(Key::f11)) {
            surface().set_fullscreen(!surface().fullscreen());
        }
        if (keys.pressed(Key::g) || keys.pressed(Key::c)) {
            for (const Layer& layer : scene().layers()) {
                layer.set_show_grid_lines(layer.show_grid_lines() != keys.pressed(Key::g));
                layer.set_show_collision_boxes(layer.show_collision_boxes() != keys.pressed(Key::c));
            }
        }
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

    std::string title_;
    std::function<Scene(Assets&)> make_scene_;
    std::unique_ptr<ProfilerWidget> profiler_;
    /// The mouse is over it, or was when the drag under way began.
    bool on_profiler_ = false;
};

}  // namespace

int view_scene(const std::string& title, const std::function<Scene(Assets&)>& make_scene,
               LaunchOptions options) {
    return App().run(std::move(options), [&] { return std::make_unique<Viewer>(title, make_scene); });
}

}  // namespace tethys::cli
