#include <cmath>
#include <cstdio>

#include <fmt/core.h>

#include <tethys/testing/driver.hpp>

#include "core/checks.hpp"
#include "engine/engine_state.hpp"
#include "engine/rollback.hpp"
#include "input/input_state.hpp"
#include "input/random_player.hpp"
#include "testing/puppet_platform.hpp"
#include "testing/save_check.hpp"
#include "testing/screenshots.hpp"
#include "widgets/finding.hpp"

namespace tethys::testing {

struct Driver::State {
    detail::PuppetPlatform platform;
    std::unique_ptr<GameHost> game;
    Vec2 mouse_on_display;
    std::array<bool, Gamepads::slot_count> plugged{};
    std::array<std::array<float, 6>, Gamepads::slot_count> axes{};
    int slots_used = 0;
    /// Since the start, for `expect_same_after_load`.
    detail::InputReports all_input;
    std::function<void()> after_frame;

    detail::EngineState& engine() const { return detail::EngineState::of(game->engine()); }
    detail::SurfaceState& surface() const { return *engine().surfaces.front(); }

    std::int64_t frames_in(Seconds time) const {
        detail::require_in_range(time.count(), 0.0, 1e9, "the seconds that a test advances by");
        return std::llround(time / engine().lockstep_cycle.value_or(engine().timeline.step()));
    }

    void run_frames(std::int64_t count) {
        // The test may have changed the game.
        ++engine().interruptions;
        engine().test_has_run = engine().runs_a_lua_test;
        for (; count > 0 && game->engine().is_running(); --count) {
            game->engine().tick();
            append_reports(all_input, detail::InputState::of(game->input()).reports());
            platform.pump({});
            if (after_frame) {
                after_frame();
            }
        }
    }

    /// Slots fill from the lowest, so those below it that were never used are plugged in too.
    std::array<float, 6>& plug(int slot) {
        detail::require_in_range(slot, 0, Gamepads::slot_count - 1, "a gamepad's slot");
        for (int each = std::min(slot, slots_used); each <= slot; ++each) {
            if (!std::exchange(plugged[each], true)) {
                platform.pads->push(
                    {each, GamepadReport::Connected{"Test gamepad", static_cast<std::uint64_t>(each)}});
            }
        }
        slots_used = std::max(slots_used, slot + 1);
        return axes[slot];
    }

    void tilt(int slot, GamepadAxis axis, float value) {
        plug(slot).at(static_cast<int>(axis)) = value;
        platform.pads->push({slot, GamepadReport::Axis{axis, value}});
    }

    void set(Key key, int /*slot*/, bool down) const { platform.keys->push(KeyChange{key, down}); }

    void set(MouseButton button, int /*slot*/, bool down) const {
        if (button < MouseButton::wheel_up) {
            platform.pointer->push({.position = mouse_on_display, .button = button, .down = down});
        } else if (down) {
            platform.pointer->push({.position = mouse_on_display,
                                    .wheel = {0.0F, button == MouseButton::wheel_up ? 1.0F : -1.0F}});
        }
    }

    void set(GamepadButton button, int slot, bool down) {
        const std::array<float, 6>& tilts = plug(slot);
        const GamepadReport pressing = detail::report_of(slot, button, true);
        const auto* const end = std::get_if<GamepadReport::Axis>(&pressing.change);
        if (end == nullptr) {
            platform.pads->push(detail::report_of(slot, button, down));
        } else if (down || tilts.at(static_cast<int>(end->axis)) * end->value > 0.0F) {
            tilt(slot, end->axis, down ? end->value : 0.0F);
        }
    }

    void set(const Control& control, bool down) {
        std::visit([&, this](auto button) { this->set(button, control.slot.value_or(0), down); },
                   control.button);
    }
};

Driver::Driver(std::unique_ptr<GameHost> game, const Options& options)
    : Driver(std::move(game), options, {}, {}) {}

Driver::Driver(std::unique_ptr<GameHost> game, const Options& options, std::function<void(GameHost&)> prepare,
               std::function<void()> after_frame)
    : state_(std::make_unique<State>()) {
    if (!game) {
        throw Error(ErrorCode::invalid_argument, "a driver was given no game");
    }
    detail::require_in_range(options.frames_per_second, 0, 1000, "a test's frames in a second");
    detail::require_in_range(options.job_patience.count(), 0.0, 1e6,
                             "a test's patience with jobs, in seconds,");
    state_->game = std::move(game);
    state_->after_frame = std::move(after_frame);
    host().initialize(state_->platform, {.arguments = options.arguments,
                                         .folders = options.folders,
                                         .size = options.size,
                                         .seed = options.seed,
                                         .user_folder = options.user_folder,
                                         .flags = options.flags,
                                         .prepare = std::move(prepare)});
    state_->engine().job_patience = std::chrono::round<Nanoseconds>(options.job_patience);
    if (options.sync_test) {
        detail::start_sync_test(host().engine(), *options.sync_test);
    }
    if (options.random_input) {
        detail::start_random_input(host().engine(), *options.random_input);
    }
    if (options.frames_per_second > 0) {
        // Rounded down, as a step is rounded up, so that two steps' worth never starts a third.
        state_->engine().lockstep_cycle = Nanoseconds(std::chrono::seconds(1)) / options.frames_per_second;
    }
}

Driver::~Driver() {
    try {
        host().dispose();
    } catch (...) {
        std::fprintf(stderr, "while a driven game shut down: %s\n",
                     detail::describe(std::current_exception()).c_str());
    }
}

GameHost& Driver::host() const { return *state_->game; }
bool Driver::running() const { return host().engine().is_running(); }

void Driver::advance(Seconds time) { state_->run_frames(state_->frames_in(time)); }
void Driver::advance_frames(int count) { state_->run_frames(count); }

void Driver::run_until(const std::function<bool()>& condition, Seconds limit) {
    for (std::int64_t left = state_->frames_in(limit); !condition(); --left) {
        if (left == 0 || !running()) {
            throw Error(ErrorCode::check_failed,
                        fmt::format("the condition did not hold {}, at step {}",
                                    running() ? fmt::format("within {} seconds", limit.count())
                                              : "when the game ended",
                                    host().engine().step_count()));
        }
        state_->run_frames(1);
    }
}

Control Driver::control_of(std::string_view action) const {
    try {
        if (std::ranges::count(host().input().actions().button_names(), action) == 0) {
            return Control::named(action);
        }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the error below offers an action instead.
    }
    const std::vector<Control>& bindings = host().input().actions().bindings(action);
    if (bindings.empty()) {
        throw Error(ErrorCode::check_failed, fmt::format("the action \"{}\" is bound to nothing", action));
    }
    return bindings.front();
}

void Driver::hold(const Control& control) { state_->set(control, true); }
void Driver::release(const Control& control) { state_->set(control, false); }

void Driver::press(const Control& control, Seconds time) {
    const auto one_step = static_cast<std::int64_t>(
        std::ceil(Seconds(state_->engine().timeline.step()) /
                  state_->engine().lockstep_cycle.value_or(state_->engine().timeline.step())));
    hold(control);
    state_->run_frames(std::max(state_->frames_in(time), one_step));
    release(control);
    state_->run_frames(1);
}

void Driver::move_mouse(Vec2 position) {
    state_->mouse_on_display = state_->surface().layout.to_display() * position;
    state_->platform.pointer->push({.position = state_->mouse_on_display});
}

void Driver::click(Vec2 position, MouseButton button) {
    move_mouse(position);
    press(button);
}

void Driver::click_on(std::string_view text) { click(detail::point_to_click(host().ui(), text)); }

void Driver::touch(const TouchPoint& point) {
    state_->platform.fingers->push(
        {point.id, state_->surface().layout.to_display() * point.position, point.phase});
}

void Driver::type(std::string text) { state_->platform.keys->push(TextEvent{std::move(text)}); }
void Driver::set_axis(GamepadAxis axis, float value, int slot) { state_->tilt(slot, axis, value); }

void Driver::unplug_gamepad(int slot) {
    state_->plug(slot) = {};
    state_->plugged[slot] = false;
    state_->platform.pads->push({slot, GamepadReport::Disconnected{}});
}

void Driver::set_focused(bool focused) { state_->platform.keys->push(FocusChange{focused}); }

void Driver::set_hidden(bool hidden) {
    dynamic_cast<detail::LazyAdapter&>(*state_->surface().adapter).hidden = hidden;
}

void Driver::resize(Size size) { state_->surface().adapter->resize(size); }

void Driver::expect_same_after_load(Driver& fresh, Seconds time) {
    fresh.resize(state_->surface().adapter->size());
    fresh.state_->surface().follow_adapter();
    const detail::SaveCheck check(state_->engine(), fresh.state_->engine(), state_->all_input);
    for (std::int64_t left = std::max<std::int64_t>(state_->frames_in(time), 1); left > 0 && running();
         --left) {
        state_->run_frames(1);
        fresh.state_->run_frames(1);
        check.compare();
    }
}

Bitmap Driver::screenshot() const {
    Bitmap frame = host().surface().capture();
    if (frame.bounds().empty()) {
        throw Error(ErrorCode::check_failed, "there is no frame yet: advance the game first");
    }
    return frame;
}

void Driver::expect_screenshot(const std::string& reference, Tolerance tolerance) const {
    detail::compare_with_reference(screenshot(), reference, tolerance);
}

}  // namespace tethys::testing
