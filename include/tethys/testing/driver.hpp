// Plays a game from a test. Link to tethys::testing. Any test framework will do, or none: a failure is a
// `tethys::Error` with the code `check_failed`, and what the game throws passes on.

#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/host/game_host.hpp>

namespace tethys::testing {

struct Options {
    /// Where the game's files are. The last is searched first.
    std::vector<std::string> folders{"."};
    /// In place of the game's own.
    std::optional<Size> size{};
    std::vector<std::string> arguments{};
    std::uint64_t seed = 0;
    /// Zero for one frame in each step.
    int frames_per_second = 0;
    /// By default the game finds none of the player's files, and keeps its own in memory.
    std::string user_folder{};
    /// Each cycle waits up to this long, in real time, for the work of all jobs, and then fails. Zero does
    /// not wait.
    Seconds job_patience{20.0};
    /// For `Engine::flags`. No `App` runs here, so give each that the game reads.
    Properties flags{};
    /// As the flags `--sync-test` and `--random-input`. It never goes back past a call of the test.
    std::optional<int> sync_test{};
    std::optional<std::uint64_t> random_input{};
};

/// How far a screenshot may be from its reference. The CPU renderer draws it, so by default not at all.
struct Tolerance {
    /// A pixel differs if one of its channels does by more than this.
    int levels = 0;
    int pixels = 0;
};

/// A running game on a virtual clock, which moves only when it is told to. Jobs complete in the cycle after
/// they were submitted. Input is seen from the next frame on.
class Driver {
public:
    /// Runs the game's start-up.
    explicit Driver(std::unique_ptr<GameHost> game, const Options& options = {});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    /// Shuts the game down, and prints what that throws.
    ~Driver();

    GameHost& host() const;

    /// False once the game has asked to quit or to reboot. From then on time stands still.
    bool running() const;

    /// To the nearest frame.
    void advance(Seconds time);
    void advance_frames(int count);

    /// Fails if `condition` does not hold within `limit`.
    void run_until(const std::function<bool()>& condition, Seconds limit = Seconds(60.0));

    /// These take a control, the name of an action, for which they use its first binding, or else a
    /// control's. A gamepad is plugged in when it is first used.
    void hold(const Control& control);
    void hold(std::string_view action) { hold(control_of(action)); }
    void release(const Control& control);
    void release(std::string_view action) { release(control_of(action)); }

    /// Holds it for that time, and at least until a step has seen it, and then runs a frame in which it is
    /// released.
    void press(const Control& control, Seconds time = {});
    void press(std::string_view action, Seconds time = {}) { press(control_of(action), time); }

    /// Positions are in the main surface's pixels.
    void move_mouse(Vec2 position);
    void click(Vec2 position, MouseButton button = MouseButton::left);
    /// The button or check box that has that text, after scrolling to it. Fails if a player could not.
    void click_on(std::string_view text);
    void touch(const TouchPoint& point);

    /// The game gets it if it has started text input.
    void type(std::string text);
    void set_axis(GamepadAxis axis, float value, int slot = 0);
    void unplug_gamepad(int slot = 0);
    void set_focused(bool focused);
    /// As if the window were minimised, or the page's tab left.
    void set_hidden(bool hidden);
    void resize(Size size);

    /// Saves the game, loads that into `fresh`, which is another start of the same game, and runs both for
    /// that time with this one's input. Fails with the first field in which they differ.
    void expect_same_after_load(Driver& fresh, Seconds time);

    /// The last frame.
    Bitmap screenshot() const;

    /// Fails unless the last frame is like the PNG file `reference`. It then writes NAME.actual.png to the
    /// working folder, and if the two have one size, NAME.difference.png.
    void expect_screenshot(const std::string& reference, Tolerance tolerance = {}) const;

protected:
    /// For a machine of a match. `prepare` is as in `HostOptions`, and `after_frame` moves the other machines
    /// on.
    Driver(std::unique_ptr<GameHost> game, const Options& options, std::function<void(GameHost&)> prepare,
           std::function<void()> after_frame);

private:
    struct State;

    Control control_of(std::string_view action) const;

    std::unique_ptr<State> state_;
};

/// A driver that knows the game's type: `Driven<MyGame> game; game.press("jump"); game->score();`
template <std::derived_from<GameHost> Game>
class Driven : public Driver {
public:
    explicit Driven(const Options& options = {}) : Driver(std::make_unique<Game>(), options) {}
    Driven(std::unique_ptr<Game> game, const Options& options) : Driver(std::move(game), options) {}

    Game& operator*() const { return static_cast<Game&>(host()); }
    Game* operator->() const { return &**this; }
};

}  // namespace tethys::testing
