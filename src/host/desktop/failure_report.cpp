#include "host/failure_report.hpp"

#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include <tethys/engine/plugin.hpp>

#include "assets/files.hpp"
#include "core/describe.hpp"
#include "history/release.hpp"
#include "host/desktop/crashes.hpp"
#include "host/desktop/kept_replay.hpp"
#include "host/desktop/message_box.hpp"
#include "platform/user_folder.hpp"

namespace tethys::detail {
namespace {

/// Formats without allocating, and cuts off what does not fit.
class FixedText {
public:
    template <class... Values>
    explicit FixedText(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to_n(text_.data(), text_.size() - 1, format, std::forward<Values>(values)...);
    }

    const char* c_str() const { return text_.data(); }

private:
    std::array<char, 4096> text_{};
};

class StackReserve final : public Extension {
    void on_pre_cycle(Engine& /*engine*/) override { reserve_stack_for_crashes(); }
};

std::string path_in(const std::string& folder, std::string_view name) {
    const std::u8string path = (to_path(folder) / name).make_preferred().u8string();
    return folder.empty() ? "" : std::string(path.begin(), path.end());
}

}  // namespace

struct FailureReport::State {
    /// A process has one set of handlers, however many apps it runs.
    static inline std::atomic<State*> watching = nullptr;

    std::string program;
    bool headless;
    bool leaves_files;
    std::string heading = fmt::format("{}\n{}\n", program, made_with());
    /// Empty until the game is identified.
    std::string report_path{};
    std::string replay_path{};
    KeptReplay replay{};
    std::string uncaught{};
    std::atomic<bool> told = false;
    std::terminate_handler earlier_terminate = nullptr;

    static void on_crash(std::string_view cause, std::span<void* const> calls) {
        if (State* const state = watching) {
            cause = state->uncaught.empty() ? cause : state->uncaught;
            write_plainly(2, FixedText("{}: {}\n", state->program, cause).c_str());
            state->tell(cause, calls);
        }
    }

    /// The abort that follows would not say what was thrown.
    [[noreturn]] static void on_terminate() {
        State* const state = watching;
        if (const std::exception_ptr thrown = std::current_exception(); thrown && state) {
            state->uncaught = "nothing caught this exception: " + describe(thrown);
        }
        std::abort();
    }

    void tell(std::string_view cause, std::span<void* const> calls) {
        if (told.exchange(true)) {
            return;
        }
        const FixedText where = leaves_files ? leave_files(cause, calls) : FixedText("");
        write_plainly(2, where.c_str());
        if (!headless) {
            // A box grows with its text, until its button is off the screen.
            tell_player(FixedText("{} has stopped", program).c_str(),
                        FixedText("{:.1000}\n\n{}", cause, where.c_str()).c_str());
        }
    }

    /// Gives the lines that say where they are.
    FixedText leave_files(std::string_view cause, std::span<void* const> calls) {
        const bool has_replay =
            !replay_path.empty() && !replay.is_empty() && replay.write(replay_path.c_str());
        if (report_path.empty()) {
            find_paths(user_folder_for(program));
        }
        if (!has_replay) {
            // It is of an earlier failure.
            std::remove(replay_path.c_str());
        }
        if (!write_report(cause, calls, has_replay)) {
            return FixedText("No report could be written to \"{}\".\n", report_path);
        }
        return has_replay
                   ? FixedText("A report is in {}\nA replay of the run is in {}\n", report_path, replay_path)
                   : FixedText("A report is in {}\n", report_path);
    }

    bool write_report(std::string_view cause, std::span<void* const> calls, bool has_replay) const {
        const int file = create_plainly(report_path.c_str());
        const bool written = write_plainly(file, heading) && write_plainly(file, "\n") &&
                             write_plainly(file, cause) && write_plainly(file, "\n");
        if (has_replay) {
            write_plainly(file, FixedText("\nTo see {}: {} --replay \"{}\"\n",
                                          replay.is_full() ? "the start of this long run" : "the run again",
                                          program, replay_path)
                                    .c_str());
        }
        write_plainly(file, calls.empty() ? "" : "\nThe calls, innermost first:\n");
        for (const void* const address : calls) {
            const CodePlace place = find_code(address);
            write_plainly(file, FixedText("  {}+{:#x}\n", place.file, place.offset).c_str());
        }
        close_plainly(file);
        return written;
    }

    void find_paths(const std::string& folder) {
        report_path = path_in(folder, "error.log");
        replay_path = path_in(folder, "error.replay");
    }
};

FailureReport::FailureReport(LaunchOptions& options)
    : state_(new State{options.program, options.headless, options.reports_failures && !options.replay}) {
    if (State* none = nullptr; options.reports_failures && !options.replay &&
                               State::watching.compare_exchange_strong(none, state_.get())) {
        watch_for_crashes(State::on_crash);
        state_->earlier_terminate = std::set_terminate(State::on_terminate);
        reserve_stack_for_crashes();
        options.host.extensions.emplace_back([] { return std::make_unique<StackReserve>(); });
    }
}

FailureReport::~FailureReport() {
    if (State::watching == state_.get()) {
        std::set_terminate(state_->earlier_terminate);
        watch_for_crashes(nullptr);
        State::watching = nullptr;
    }
}

void FailureReport::identify(const std::string& heading, const std::string& folder) {
    state_->heading = heading;
    state_->find_paths(folder);
}

void FailureReport::keep(std::string_view bytes) { state_->replay.add(bytes); }

void FailureReport::tell(const std::string& message) {
    std::fflush(stderr);
    if (state_->leaves_files || vanishes_unread()) {
        state_->tell(message, {});
    }
}

}  // namespace tethys::detail
