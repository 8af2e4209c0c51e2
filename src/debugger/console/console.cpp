// The console lies outside the game. It takes its keys before the game or a recording sees them, and only the
// lines that are entered reach the game. So a replay needs no console, and one that was made without it never
// opens it.

#include "debugger/console/console.hpp"

#include <bitset>

#include <fmt/format.h>

#include "core/text.hpp"
#include "debugger/console/completion.hpp"
#include "debugger/console/console_picture.hpp"
#include "engine/engine_state.hpp"
#include "input/input_state.hpp"

namespace tethys::cli {
namespace {

using namespace std::chrono_literals;

/// What outlasts a reboot.
struct ConsoleMemory {
    LineEditor editor;
    bool open = false;
};

class Console {
public:
    Console(script::Runtime& runtime, std::shared_ptr<ConsoleMemory> memory)
        : runtime_(runtime),
          engine_(detail::EngineState::of(runtime.host.engine())),
          memory_(std::move(memory)) {
        engine_.intercept_input = [this](detail::InputReports& reports) { take_input(reports); };
        drawing_ = surface().draw_tools.connect([this](Canvas& canvas) { draw(canvas); });
    }

    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { engine_.intercept_input = nullptr; }

private:
    static constexpr std::size_t lines_in_a_page = 8;

    detail::SurfaceState& surface() const { return *engine_.surfaces.front(); }
    detail::KeyboardState& keyboard() const { return detail::InputState::of(engine_.input).keys; }
    bool control_is_held() const {
        return held_[static_cast<int>(Key::left_control)] || held_[static_cast<int>(Key::right_control)];
    }

    void take_input(detail::InputReports& reports) {
        for (KeyboardReport& report : std::exchange(reports.keyboard, {})) {
            if (!std::visit([this](const auto& one) { return this->takes(one); }, report)) {
                reports.keyboard.push_back(std::move(report));
            }
        }
        if (!open_) {
            return;
        }
        repeater_.fire(engine_.device_time, 30ms, [this](Key key) { press(key); });
        if (std::exchange(game_wants_text_, keyboard().wants_text) && !game_wants_text_) {
            ask_for_text();
        }
        if (std::exchange(lines_seen_, engine_.transcript->count()) != lines_seen_) {
            surface().redraw_requested = true;
        }
    }

    bool takes(const KeyChange& change) {
        const auto index = static_cast<std::size_t>(change.key);
        held_[index] = change.down;
        if (!change.down) {
            repeater_.stop(change.key);
            return taken_[index];
        }
        const bool toggles =
            change.key == Key::grave ? control_is_held() : open_ && change.key == Key::escape;
        taken_[index] = open_ || toggles;
        if (toggles) {
            toggle();
        } else if (open_ && change.key < Key::left_control) {
            press(change.key);
            repeater_.start(change.key, engine_.device_time + 400ms);
        }
        return taken_[index];
    }

    bool takes(const TextEvent& text) {
        if (open_ && !text.composing) {
            editor_.insert(text.text);
            surface().redraw_requested = true;
        }
        return open_;
    }

    bool takes(const FocusChange& /*change*/) {
        held_.reset();
        repeater_ = {};
        return false;
    }

    static bool takes(const auto& /*report*/) { return false; }

    void toggle() {
        open_ = !open_;
        repeater_ = {};
        surface().redraw_requested = true;
        ask_for_text();
    }

    void ask_for_text() const {
        if (const auto adapter = keyboard().adapter; adapter && (open_ || !keyboard().wants_text)) {
            const Rect caret{0.0F, static_cast<float>(surface().display.size.height) / 2.0F, 1.0F, 1.0F};
            adapter->set_text_input(open_ ? std::optional(caret) : std::nullopt);
        }
    }

    void press(Key key) {
        surface().redraw_requested = true;
        hint_.clear();
        if (key == Key::enter || key == Key::keypad_enter) {
            if (std::string line = editor_.enter(); !detail::trim(line).empty()) {
                runtime_.typed_lines.push_back(std::move(line));
            }
            scrolled_ = 0;
        } else if (key == Key::tab) {
            complete_name();
        } else if (key == Key::page_up) {
            scrolled_ += lines_in_a_page;
        } else if (key == Key::page_down) {
            scrolled_ -= std::min(scrolled_, lines_in_a_page);
        } else {
            editor_.press(key, control_is_held());
        }
    }

    void complete_name() {
        constexpr std::size_t most_shown = 60;
        const auto [names, shared] = complete(runtime_, editor_.before_caret());
        editor_.insert(shared);
        if (names.size() > 1) {
            hint_ = fmt::format("{}{}",
                                fmt::join(std::span(names).first(std::min(names.size(), most_shown)), "   "),
                                names.size() > most_shown ? "   …" : "");
        }
    }

    void draw(Canvas& canvas) {
        if (open_) {
            constexpr std::int64_t most_in_sight = 100;
            const std::vector lines =
                engine_.transcript->after(lines_seen_ - most_in_sight - static_cast<std::int64_t>(scrolled_));
            scrolled_ = std::min(scrolled_, lines.size() - std::min<std::size_t>(lines.size(), 1));
            draw_console(canvas, surface().display.density, std::span(lines).first(lines.size() - scrolled_),
                         hint_, editor_);
        }
    }

    script::Runtime& runtime_;
    detail::EngineState& engine_;
    std::shared_ptr<ConsoleMemory> memory_;
    LineEditor& editor_ = memory_->editor;
    bool& open_ = memory_->open;
    /// True at first, so that a console which is open after a reboot asks for text again.
    bool game_wants_text_ = true;
    /// Both by `Key`. A release goes where its press went.
    std::bitset<256> held_;
    std::bitset<256> taken_;
    detail::Repeater<Key> repeater_;
    std::string hint_;
    std::int64_t lines_seen_ = 0;
    std::size_t scrolled_ = 0;
    Connection drawing_;
};

}  // namespace

std::vector<script::ProjectState::ToolMaker> console_for(LaunchOptions& options) {
    if (options.headless) {
        return {};
    }
    if (!options.host.transcript) {
        options.host.transcript = std::make_shared<detail::Transcript>();
    }
    return {[memory = std::make_shared<ConsoleMemory>()](script::Runtime& runtime) {
        return std::make_shared<Console>(runtime, memory);
    }};
}

}  // namespace tethys::cli
