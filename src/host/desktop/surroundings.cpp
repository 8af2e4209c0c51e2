#include "host/surroundings.hpp"

#include <cstdio>

#include "debug/debug_server.hpp"
#include "engine/rollback.hpp"
#include "host/desktop/interrupts.hpp"
#include "rewinding/timeline_tool.hpp"

namespace tethys::detail {

namespace {

/// Starts what the flags ask for in each engine of a run.
class SyncFlags final : public Extension {
public:
    explicit SyncFlags(const LaunchOptions& options)
        : sync_test_(options.sync_test), random_input_(options.random_input) {}

    void on_initialize(Engine& engine) override {
        if (sync_test_ && !EngineState::of(engine).is_local_side()) {
            start_sync_test(engine, *sync_test_);
        }
        if (random_input_) {
            start_random_input(engine, *random_input_);
        }
    }

private:
    std::optional<int> sync_test_;
    std::optional<std::uint64_t> random_input_;
};

class TimelineFlags final : public Extension {
public:
    TimelineFlags(std::optional<std::int64_t> seek, std::optional<std::int64_t> frames)
        : seek_(seek), frames_(frames) {}

    void on_initialize(Engine& engine) override {
        EngineState& state = EngineState::of(engine);
        // The others in a match would not wait.
        if (state.is_local_side()) {
            return;
        }
        if (TimelineTool* const tool = TimelineTool::add_to(state);
            tool != nullptr && seek_ && state.journal->replayer &&
            state.journal->replayer->steps() <= *seek_) {
            tool->seek_in_replay(*seek_, frames_);
        }
    }

private:
    std::optional<std::int64_t> seek_;
    std::optional<std::int64_t> frames_;
};

}  // namespace

struct Surroundings::State {
    Interrupts interrupts;
    std::unique_ptr<DebugServer> server;
};

std::function<void(std::string_view)> keep_transcript(LaunchOptions& options) {
    std::shared_ptr<Transcript>& transcript = options.host.transcript;
    if (!transcript && !options.debug_server) {
        return [](std::string_view) {};
    }
    transcript = transcript ? transcript : std::make_shared<Transcript>();
    options.host.log_sink = transcript->tap(std::move(options.host.log_sink));
    return [transcript](std::string_view text) { transcript->note_failure(text); };
}

Surroundings::Surroundings(LaunchOptions& options) : state_(std::make_unique<State>()) {
    if (options.sync_test || options.random_input) {
        options.host.extensions.emplace_back([&options] { return std::make_unique<SyncFlags>(options); });
    }
    if (options.timeline || options.seek) {
        // With no window and no dashboard, nobody could move it.
        const std::optional<std::int64_t> frames =
            options.headless && !options.debug_server ? options.frames.value_or(1) : options.frames;
        options.host.extensions.emplace_back(
            [seek = options.seek, frames] { return std::make_unique<TimelineFlags>(seek, frames); });
    }
    if (options.debug_server) {
        state_->server = std::make_unique<DebugServer>(*options.debug_server, options.host.transcript);
        DebugServer& server = *state_->server;
        options.host.extensions.emplace_back([&server] { return server.make_extension(); });
        options.host.transcript->print("The debug server is at " + server.url() + "\n", Stream::error);
    }
}

Surroundings::~Surroundings() = default;

bool Surroundings::interrupted() { return Interrupts::received(); }

int take_turns(const std::function<std::optional<int>()>& turn) {
    while (true) {
        if (const std::optional<int> status = turn()) {
            return *status;
        }
    }
}

}  // namespace tethys::detail
